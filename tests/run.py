"""Runs the unit tests, the cross-checks and the command's tests: python3 tests/run.py BUILD [PART-OF-A-NAME...].

A part that starts with - leaves those tests out. With DIGESTS=store, the cross-checks' digests are stored.
"""
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import suite

CHANGED = ("Its answers pass, but are not those of tests/cross/digests.txt. If they were meant to change, run\n"
           "`DIGESTS=store make test ONLY={name}`.")


def compare_digests(outcome: suite.Outcome, stored: dict[str, str]) -> None:
    for key, digest in outcome.digests.items():
        if os.environ.get("DIGESTS") == "store":
            stored[key] = digest
            suite.store_digests(stored)
        elif key not in stored:
            outcome.output += f" ... skipped 'no digest is stored for {key}'\n"
        elif stored[key] != digest:
            outcome.output += CHANGED.format(name=outcome.name)
            outcome.status = 1


def report(outcome: suite.Outcome) -> str:
    if outcome.failed:
        return f"FAILED {outcome.name}\n{outcome.output}"
    skips = "".join(f"\n  skipped: {why}" for why in dict.fromkeys(outcome.skips))
    return f"ok  {outcome.name} ({outcome.passed}, {outcome.seconds:.1f} s){skips}"


def is_chosen(name: str, parts: list[str]) -> bool:
    wanted = [part for part in parts if not part.startswith("-")]
    unwanted = [part[1:] for part in parts if part.startswith("-")]
    return any(part in name for part in wanted or [""]) and not any(part in name for part in unwanted)


def main() -> bool:
    build = Path(sys.argv[1]).resolve()
    sources = [path for path in suite.sources() if is_chosen(path.stem, sys.argv[2:])]
    stored = suite.stored_digests()

    passed = failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as workers:
        for outcome in workers.map(lambda source: suite.run(build, source), sources):
            if not outcome.failed:
                compare_digests(outcome, stored)
            passed += outcome.passed
            failed += outcome.failed
            print(report(outcome), flush=True)

    print(f"{passed} passed, {failed} failed")
    return failed > 0 or passed == 0


if __name__ == "__main__":
    sys.exit(main())
