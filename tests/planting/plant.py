"""Plants faults one at a time in a copy of the project, and says which of them the tests catch.

The faults and their verdicts are kept in BUILD/faults-SEED.json. So a run that was stopped goes on where it was, and
--again tries those that got through once more, after tests have been added.
"""
from __future__ import annotations

import argparse
import json
import os
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, replace
from pathlib import Path

import suite
from planting.faults import Fault, drawn

ROOT = suite.TESTS.parent
CORES = os.cpu_count() or 1

CAUGHT, DIGEST, MISSED = "caught", "caught by a digest alone", "MISSED"

# A test that takes this much longer than it did without the fault has hung.
HUNG_FACTOR, HUNG_SECONDS = 4, 20

# A test that has caught a fault in a folder is then ordered as if it were about so many times as quick.
WEIGHT_OF_A_CATCH = 20


class Copy:
    """The project's files, built as `make test` builds them."""

    def __init__(self, folder: Path) -> None:
        self.root = folder
        self.build = folder / "build"
        self.seconds: dict[Path, float] = {}
        self.catches: Counter[tuple[Path, Path]] = Counter()

    def refresh(self) -> None:
        """Files that are the same are left alone, and so are not compiled again."""
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = subprocess.run(listing, cwd=ROOT, check=True, capture_output=True, text=True).stdout.split("\0")
        wanted = {self.root / name: ROOT / name for name in names if (ROOT / name).is_file()}

        for path in self.root.rglob("*"):
            if path.is_file() and path not in wanted and self.build not in path.parents:
                path.unlink()
        for path, original in wanted.items():
            if not path.exists() or path.read_bytes() != original.read_bytes():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(original.read_bytes())
            path.chmod(original.stat().st_mode)

        subprocess.run(["cmake", "-S", self.root, "-B", self.build], check=True, stdout=subprocess.DEVNULL)

    def compiles(self) -> bool:
        command = ["cmake", "--build", str(self.build), "--parallel", str(CORES), "--target", "all", "tests"]
        return subprocess.run(command, capture_output=True).returncode == 0

    def time_tests(self) -> None:
        if not self.compiles():
            raise SystemExit("The project does not build.")

        sources = suite.sources(self.root / "tests")
        with ThreadPoolExecutor(CORES) as workers:
            for source, outcome in zip(sources, workers.map(lambda source: suite.run(self.build, source), sources)):
                if outcome.failed or has_new_digest(outcome):
                    raise SystemExit(f"{outcome.name} fails, or has a new digest, with no fault.\n{outcome.output}")
                self.seconds[source] = outcome.seconds

    def run_test(self, source: Path) -> suite.Outcome:
        return suite.run(self.build, source, self.seconds[source] * HUNG_FACTOR + HUNG_SECONDS)

    def test(self, folder: Path) -> tuple[str, str]:
        """The verdict, and the test that gave it. Those that are quick, or have caught others here, go first."""
        def cost(source: Path) -> float:
            return self.seconds[source] / (1 + WEIGHT_OF_A_CATCH * self.catches[folder, source])

        verdict = MISSED, ""
        with ThreadPoolExecutor(CORES) as workers:
            runs = {workers.submit(self.run_test, source): source for source in sorted(self.seconds, key=cost)}
            for run in as_completed(runs):
                outcome = run.result()
                if outcome.failed:
                    self.catches[folder, runs[run]] += 1
                    workers.shutdown(cancel_futures=True)
                    return CAUGHT, outcome.name + (", which hangs" if outcome.is_overdue else "")
                if has_new_digest(outcome):
                    verdict = DIGEST, outcome.name
        return verdict

    def try_fault(self, fault: Fault) -> tuple[str, str] | None:
        """None if it does not compile."""
        path = self.root / fault.path
        text = path.read_text(encoding="utf-8")
        path.write_text(fault.put_in(text), encoding="utf-8")
        try:
            return self.test(Path(*Path(fault.path).parts[:2])) if self.compiles() else None
        finally:
            path.write_text(text, encoding="utf-8")


def has_new_digest(outcome: suite.Outcome) -> bool:
    stored = suite.stored_digests()
    return any(stored.get(key, digest) != digest for key, digest in outcome.digests.items())


def found_again(fault: Fault) -> Fault | None:
    """The same fault, where its line is now. None if that line is gone."""
    path = ROOT / fault.path
    lines = path.read_text(encoding="utf-8").split("\n") if path.exists() else []
    numbers = [number for number, line in enumerate(lines, start=1) if line == fault.right]
    return replace(fault, number=min(numbers, key=lambda number: abs(number - fault.number))) if numbers else None


class Record:
    def __init__(self, path: Path) -> None:
        self.path = path
        rows = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
        self.verdicts = {Fault(**fault): (verdict, test) for fault, verdict, test in rows}

    def add(self, fault: Fault, verdict: tuple[str, str]) -> None:
        self.verdicts[fault] = verdict
        rows = [(asdict(fault), *verdict) for fault, verdict in self.verdicts.items()]
        self.path.write_text(json.dumps(rows, indent=1), encoding="utf-8")

        result, test = verdict
        by_whom = f" ({test})" if test else ""
        print(f"{fault.path}:{fault.number}: {result}{by_whom}")
        print(f"    - {fault.right.strip()}\n    + {fault.wrong.strip()}", flush=True)


def plant_new(copy: Copy, record: Record, seed: int, count: int) -> None:
    for fault in drawn(copy.root, seed):
        if len(record.verdicts) >= count:
            return
        if fault not in record.verdicts and (verdict := copy.try_fault(fault)):
            record.add(fault, verdict)


def plant_again(copy: Copy, record: Record) -> None:
    for fault in [fault for fault, (verdict, _) in record.verdicts.items() if verdict == MISSED]:
        moved = found_again(fault)
        verdict = copy.try_fault(moved) if moved else None
        record.add(fault, verdict or ("gone, with its line", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("count", type=int)
    parser.add_argument("--again", action="store_true")
    asked = parser.parse_args()

    os.environ.pop("SEED", None)  # the tests take their usual cases
    copy = Copy(asked.build.resolve() / "copy")
    copy.refresh()
    copy.time_tests()

    record = Record(asked.build / f"faults-{asked.seed}.json")
    if asked.again:
        plant_again(copy, record)
    plant_new(copy, record, asked.seed, asked.count)

    for verdict, count in Counter(verdict for verdict, _ in record.verdicts.values()).most_common():
        print(f"{count} of {len(record.verdicts)} {verdict}")


if __name__ == "__main__":
    main()
