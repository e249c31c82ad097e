"""Invented files in other people's formats."""
import io
import zipfile


def workbook(rows):
    """A small .xlsx with inline strings, not compressed. Its third column is styled as dates."""
    def cell(value, column):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c s="{int(column == 2)}"><v>{value}</v></c>'

    data = "".join(f"<row>{''.join(cell(v, c) for c, v in enumerate(row))}</row>" for row in rows)
    link = '<Relationship Id="{}" Type="x/{}" Target="{}"/>'.format
    parts = {"_rels/.rels": f"<R>{link('a', 'officeDocument', 'xl/workbook.xml')}</R>",
             "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="List" r:id="s"/></sheets></workbook>',
             "xl/_rels/workbook.xml.rels": f"<R>{link('s', 'worksheet', 's.xml')}{link('t', 'styles', 't.xml')}</R>",
             "xl/t.xml": '<styles><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styles>',
             "xl/s.xml": f"<worksheet><sheetData>{data}</sheetData></worksheet>"}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text)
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
