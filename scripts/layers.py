"""Fails if the code breaks the layers of docs/architecture.md. Its argument is a folder with the command built."""
import re
import subprocess
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# Each may include only its own files and the public headers.
TREES = ("include", "src", "cli")

# Lowest first. A file may include from its own folder and from lower layers, but not from the others of its layer.
LAYERS = [
    ["base"],
    ["grid", "sat", "linear", "options"],
    ["tile", "colour", "seat", "format/text"],
    ["contest", "format/table", "draw"],
    ["format/map", "output"],
    ["format"],
    ["format/tile", "format/colour", "format/seat"],
    ["job"],
]
SAME_PART = {"format/xlsx": "format/table"}
HEIGHTS = {part: height for height, layer in enumerate(LAYERS) for part in layer}
NAME_NO_FLAGS = ("base", "grid", "sat", "linear", "tile", "colour", "seat")


def part_of(path: str) -> str:
    """Of a path from src/, as an include has it."""
    folders = path.split("/")[:-1]
    part = "/".join(folders[:2]) if folders[0] == "format" else folders[0]
    return SAME_PART.get(part, part)


def faults_in_source(path: Path) -> Iterator[str]:
    name = path.relative_to(ROOT / "src").as_posix()
    part = part_of(name)
    text = path.read_text(encoding="utf-8")

    for included in re.findall(r'^#include "(\w+/.*)"', text, re.M):
        other = part_of(included)
        if other not in ("gridwright", part) and HEIGHTS[other] >= HEIGHTS[part]:
            yield f"src/{name} includes {included}, which is not below it"

    if part in NAME_NO_FLAGS:
        for flag in re.findall(r'"[^"\n]*(?<![\w-])(--[a-z][a-z-]+)', text):
            yield f"src/{name} names the flag {flag}"


def includes_of(path: Path) -> Iterator[tuple[str, Path | None]]:
    """Each name in quotes, and the project's file that the compiler takes for it."""
    for name in re.findall(r'^#include "(.*)"', path.read_text(encoding="utf-8"), re.M):
        places = [folder / name for folder in (path.parent, ROOT / "include", ROOT / "src", ROOT / "cli")]
        yield name, next((place.resolve() for place in places if place.exists()), None)


def faults_between_trees(paths: list[Path]) -> Iterator[str]:
    for path in paths:
        tree = path.relative_to(ROOT).parts[0]
        for name, included in includes_of(path):
            if not included or included.relative_to(ROOT).parts[0] not in (tree, "include"):
                yield f"{path.relative_to(ROOT)} includes {name}, which is neither public nor in {tree}/"


def ring_in(uses: dict[Path, set[Path]], verb: str) -> Iterator[str]:
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as ring:
        yield f"these files {verb} each other in a ring: " + ", ".join(path.name for path in ring.args[1])


def rings_of_includes(paths: list[Path]) -> Iterator[str]:
    return ring_in({path: {included for _, included in includes_of(path) if included} for path in paths}, "include")


def symbols(path: Path, kind: str) -> list[str]:
    return subprocess.run(["nm", "--extern-only", "--just-symbols", kind, path], check=True, capture_output=True,
                          text=True).stdout.split()


def rings_of_calls(build: Path) -> Iterator[str]:
    folders = [build / "CMakeFiles/gridwright_objects.dir/src", build / "cli/CMakeFiles/gridwright_command.dir"]
    sources = [ROOT / "src", ROOT / "cli"]

    # The object of a file that has been moved or deleted may still lie in the build.
    objects = [path for folder, source in zip(folders, sources) for path in folder.rglob("*.c.o")
               if (source / path.relative_to(folder).with_suffix("")).exists()]
    if not objects:
        yield f"there are no object files in {build}"

    homes = {symbol: path for path in objects for symbol in symbols(path, "--defined-only")}
    uses = {path: {homes[symbol] for symbol in symbols(path, "--undefined-only") if symbol in homes}
            for path in objects}
    yield from ring_in(uses, "call")


def main() -> bool:
    faults = [fault for path in sorted(ROOT.glob("src/**/*.[ch]")) for fault in faults_in_source(path)]

    paths = [path for tree in TREES for path in sorted((ROOT / tree).rglob("*.[ch]"))]
    faults += faults_between_trees(paths)
    faults += rings_of_includes(paths)
    faults += rings_of_calls(Path(sys.argv[1]))

    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
