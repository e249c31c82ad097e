"""Fails if the tests left a function of an engine or a checker unrun. It reads gcovr's JSON on standard input."""
import json
import sys
from collections import Counter
from typing import Any

WATCHED = ("src/tile/", "src/colour/", "src/seat/", "src/grid/", "src/sat/", "src/contest/")
CHECKERS = ("/check.c", "/check_grid.c", "/check_list.c")


def calls_in(report: dict[str, Any]) -> Counter[tuple[str, str]]:
    """By file and function. One that a header has is counted over all its copies."""
    calls: Counter[tuple[str, str]] = Counter()
    for source in report["files"]:
        path = source["file"]
        if path.startswith(WATCHED) or path.endswith(CHECKERS):
            for function in source["functions"]:
                calls[path, function["name"]] += function["execution_count"]
    return calls


def main() -> bool:
    calls = calls_in(json.load(sys.stdin))
    unrun = [place for place, count in sorted(calls.items()) if not count]
    for path, name in unrun:
        print(f"{path}: {name} was never run")
    print(f"engines and checkers: {len(calls) - len(unrun)} of {len(calls)} functions run")
    return bool(unrun) or not calls


if __name__ == "__main__":
    sys.exit(main())
