"""Invented files in other people's formats."""
import io
import zipfile

STYLES = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 14, 22, 20, 46))
DATE_AND_TIME, TIME, DURATION = 2, 3, 4


def styled(number, style):
    return f'<c s="{style}"><v>{number}</v></c>'


def worksheet(rows, merges=""):
    def cell(value, column):
        if not isinstance(value, str):
            return styled(value, int(column == 2))
        return value if value.startswith("<c") else f'<c t="inlineStr"><is><t>{value}</t></is></c>'

    data = "".join(f"<row>{''.join(cell(v, c) for c, v in enumerate(row))}</row>" for row in rows)
    ranges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merges.split())
    return f"<worksheet><sheetData>{data}</sheetData><mergeCells>{ranges}</mergeCells></worksheet>"


def workbook(rows, merges="", others=(), settings="", target="s.xml", slash="/"):
    """A small .xlsx, not compressed. A cell is text, a number, or its own XML; numbers in the third column are dates.

    `others` has the name and the rows of each later sheet, and `target` is how the first is linked to.
    """
    link = '<Relationship Id="{}" Type="x/{}" Target="{}"/>'.format
    sheets = '<sheet name="List" r:id="s"/>' + "".join(f'<sheet name="{name}" r:id="{name}"/>' for name, _ in others)
    links = link("s", "worksheet", target) + "".join(link(name, "worksheet", f"{name}.xml") for name, _ in others)
    parts = {"_rels/.rels": f"<R>{link('a', 'officeDocument', 'xl/workbook.xml')}</R>",
             "xl/workbook.xml": f'<workbook xmlns:r="r">{settings}<sheets>{sheets}</sheets></workbook>',
             "xl/_rels/workbook.xml.rels": f"<R>{links}{link('t', 'styles', 't.xml')}</R>",
             "xl/t.xml": f"<styles><cellXfs>{STYLES}</cellXfs></styles>",
             "xl/s.xml": worksheet(rows, merges)} | {f"xl/{name}.xml": worksheet(own) for name, own in others}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name.replace("/", slash)), text)
    return packed.getvalue()


def amadeus_seat(name, x, y, *codes, status="AVAILABLE"):
    return {"number": name, "cabin": "ECONOMY", "characteristicsCodes": codes, "coordinates": {"x": x, "y": y},
            "travelerPricing": [{"seatAvailabilityStatus": status}]}


def duffel_row(*sections):
    def element(name):
        if name[0].isdigit():
            return {"type": "seat", "designator": name.strip("#"), "available_services": [] if "#" in name else [{}]}
        return {"type": name, "designator": None}

    return {"sections": [{"elements": [element(name) for name in section.split()]} for section in sections]}


AMADEUS = {"data": [{"decks": [{"deckConfiguration": {"exitRowsX": [1]}, "seats": [
    amadeus_seat("1A", 0, 0, "1A"), amadeus_seat("1C", 0, 2, "IE", status="OCCUPIED"),
    amadeus_seat("2A", 1, 0), amadeus_seat("2C", 1, 2, "L", status="BLOCKED"),
    amadeus_seat("3A", 2, 0, "E"), amadeus_seat("3C", 2, 2)]}]}]}
DUFFEL = [{"cabins": [{"cabin_class": "economy", "rows": [
    duffel_row("1A 1B#", "restricted_seat_general 1D"), duffel_row("exit_row", "exit_row"),
    duffel_row("2A 2B", "2C"), duffel_row("3A 3B", "3C")]}]}]
