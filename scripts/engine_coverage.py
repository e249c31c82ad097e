"""Fails if the tests ran too little of an engine or a checker. It reads gcovr's JSON on standard input."""
import json
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

ENGINES = {
    "tile": ("src/tile/",),
    "colour": ("src/colour/", "src/grid/", "src/linear/", "src/sat/"),
    "seat": ("src/seat/",),
}
LEAST_PERCENT = {"lines": 98, "branches": 90}

Source = dict[str, Any]


def is_engine_or_checker(path: str) -> bool:
    folders = tuple(folder for folders in ENGINES.values() for folder in folders)
    return path.startswith((*folders, "src/contest/")) or path.rpartition("/")[2].startswith("check")


def unrun_functions(sources: list[Source]) -> Iterator[str]:
    """One that a header has is counted over all its copies."""
    calls: Counter[tuple[str, str]] = Counter()
    for source in sources:
        for function in source["functions"]:
            calls[source["file"], function["name"]] += function["execution_count"]

    for (path, name), count in sorted(calls.items()):
        if not count and is_engine_or_checker(path):
            yield f"{path}: {name} was never run"


def percents_run(sources: list[Source]) -> dict[str, float]:
    lines = [line for source in sources for line in source["lines"]
             if not line.get("gcovr/noncode") and not line.get("gcovr/excluded")]
    branches = [branch for line in lines for branch in line["branches"]]
    return {name: 100 * sum(part["count"] > 0 for part in parts) / len(parts)
            for name, parts in (("lines", lines), ("branches", branches))}


def main() -> bool:
    sources = json.load(sys.stdin)["files"]
    faults = list(unrun_functions(sources))

    for engine, folders in ENGINES.items():
        percents = percents_run([source for source in sources if source["file"].startswith(folders)])
        print(f"{engine}: " + ", ".join(f"{percent:.2f}% of {name}" for name, percent in percents.items()))
        faults += [f"{engine}: under {least}% of its {name} were run"
                   for name, least in LEAST_PERCENT.items() if percents[name] < least]

    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
