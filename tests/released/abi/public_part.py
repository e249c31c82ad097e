"""Cuts a description by abidw down to what the public headers show: python3 public_part.py < WHOLE > PUBLIC.

abidw's own ways fall short. --headers-dir compares base names, so it takes src/job/job.h for the public job.h.
A suppression that drops a type also drops every parameter that points to it.
"""
import sys
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

PUBLIC_HEADERS = "include/gridwright/*.h"
PLACE_IN_SOURCE = ("filepath", "line", "column")


def hide_private_structs(corpus: Element) -> None:
    """Leaves a bare declaration, which is all that a caller sees of gw_job or FILE."""
    for struct in corpus.findall("abi-instr/class-decl"):
        if PurePosixPath(struct.get("filepath", "")).match(PUBLIC_HEADERS):
            continue
        del struct[:]
        struct.text = None
        struct.attrib.pop("size-in-bits", None)
        struct.set("is-declaration-only", "yes")


def unqualify_parameters(corpus: Element, types: dict[str, Element]) -> None:
    """A definition may call its own copy of a parameter const, which no caller can tell."""
    for parameter in corpus.iterfind(".//parameter[@type-id]"):
        while (given := types[parameter.attrib["type-id"]]).tag == "qualified-type-def":
            parameter.set("type-id", given.attrib["type-id"])


def types_reached(exports: list[Element], types: dict[str, Element]) -> list[Element]:
    reached: set[str] = set()
    waiting = list(exports)
    while waiting:
        named = {part.attrib["type-id"] for part in waiting.pop().iter() if "type-id" in part.attrib}
        waiting += [types[key] for key in named - reached]
        reached |= named
    return [types[key] for key in sorted(reached)]


def require_debug_information(corpus: Element, exports: list[Element]) -> None:
    """Without it abidiff compares only names, and passes whatever became of the types."""
    symbols = {symbol.attrib["name"] for symbol in corpus.iter("elf-symbol")}
    missing = sorted(symbols - {export.attrib["name"] for export in exports})
    if missing:
        sys.exit(f"{len(missing)} of {len(symbols)} exports have no debug information, such as {missing[0]}; "
                 "build with -g")


def main() -> None:
    corpus = ElementTree.parse(sys.stdin).getroot()
    exports = corpus.findall("abi-instr/*[@elf-symbol-id]")
    types = {entry.attrib["id"]: entry for entry in corpus.iterfind("abi-instr/*[@id]")}
    require_debug_information(corpus, exports)
    hide_private_structs(corpus)
    unqualify_parameters(corpus, types)

    # One sorted unit, so that moving code between files changes nothing.
    units = corpus.findall("abi-instr")
    for unit in units:
        corpus.remove(unit)
    public = ElementTree.SubElement(corpus, "abi-instr", {"address-size": units[0].attrib["address-size"],
                                                          "path": "gridwright.h", "language": "LANG_C11"})
    public.extend(sorted(types_reached(exports, types) + exports, key=lambda entry: (entry.tag, entry.get("name", ""))))

    for entry in corpus.iter():
        for attribute in PLACE_IN_SOURCE:
            entry.attrib.pop(attribute, None)
    ElementTree.indent(corpus)
    print(ElementTree.tostring(corpus, encoding="unicode"))


if __name__ == "__main__":
    main()
