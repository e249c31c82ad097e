"""Takes the allowed additions to types out of a description: python3 without_additions.py RELEASED < TODAY.

What is left must equal the release, so abidiff can be told to forgive nothing.
Left to itself, it forgives changes that break a program's source, such as a field's new name.
"""
import sys
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

# Only the library makes these, and their headers say that they may grow.
GROWING_STRUCTS = ("gw_option", "gw_problem", "gw_advice", "gw_person", "gw_move", "gw_seating", "gw_clash")


def drop_new_enumerators(today: Element, released: Element) -> None:
    known = {enumerator.get("name") for enumerator in released.iter("enumerator")}
    for enum in today.iter("enum-decl"):
        for enumerator in enum.findall("enumerator"):
            if enumerator.get("name") not in known:
                enum.remove(enumerator)


def drop_last_fields(today: Element, released: Element, name: str) -> None:
    """Goes by position, so a field put in the middle pushes a released one out, and that shows."""
    definition = f"abi-instr/class-decl[@name='{name}'][@size-in-bits]"
    before, after = released.find(definition), today.find(definition)
    if before is not None and after is not None and len(after) > len(before):
        del after[len(before):]
        after.set("size-in-bits", before.attrib["size-in-bits"])


def main() -> None:
    released = ElementTree.parse(sys.argv[1]).getroot()
    today = ElementTree.parse(sys.stdin).getroot()

    drop_new_enumerators(today, released)
    for name in GROWING_STRUCTS:
        drop_last_fields(today, released, name)
    print(ElementTree.tostring(today, encoding="unicode"))


if __name__ == "__main__":
    main()
