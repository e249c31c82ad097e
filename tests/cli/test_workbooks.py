"""What a workbook's cells mean, and what text is encoded in."""
import io
import zipfile

from harness import CommandTest
from samples import DATE_AND_TIME, DURATION, TIME, styled, workbook

CABIN = "AB.CD\n1 --.--\n"
FORMULA = "<c><f>1+1</f></c>"


class Workbooks(CommandTest):
    def read(self, content, *options, status=0):
        return self.json("seat --bookings", self.save("a.xlsx", content), *options, text=CABIN, status=status)

    def test_values(self):
        for cell, shown in ((styled(46115.607638888891, DATE_AND_TIME), "2026-04-03 14:35"),
                            (styled(0.39583333333333331, TIME), "09:30"), (styled(1.5, DURATION), "36:00"),
                            ('<c t="d"><v>2026-04-03T14:35:00</v></c>', "2026-04-03 14:35"),
                            ("Ren_x00E9_e", "Renée"), ("_xD83D__xDE00_", "😀"), ("_x005F_x0041_", "_x0041_"),
                            ("a_x12_", "a_x12_"), ('<c t="b"><v>false</v></c>', "FALSE"),
                            ('<c t="b"><v>1</v></c>', "TRUE")):
            with self.subTest(cell):
                self.assertEqual(self.read(workbook([["name", "when"], ["Ann", cell]]))["passengers"][0]["when"], shown)

    def test_days_from_1904(self):
        rows = [["name", "born", "joined"], ["Ann", 30000, 30000]]
        answer = self.read(workbook(rows, settings='<workbookPr date1904="true"/>'), "--date 2027-01-01")
        self.assertEqual([answer["passengers"][0][key] for key in ("born", "joined")], ["1986-02-19"] * 2)

    def test_paths_in_the_archive(self):
        for form in (dict(slash="\\"), dict(target="../xl/s.xml"), dict(target="./s.xml"), dict(target="/xl/s.xml")):
            self.assertEqual(self.read(workbook([["name"], ["Ann"]], **form))["passengers"][0]["name"], "Ann", form)

    def test_a_formula_with_no_value_matters_only_where_it_is_used(self):
        roster = self.save("a.xlsx", workbook([["name", "sum"], ["Ann", FORMULA]]))
        self.call("colour --size 2x2 --people", roster)
        self.refuses("colour --size 2x2 --people a.xlsx --group-by sum", "column 2 was never computed")
        self.assertIn("never computed", self.read(workbook([["name", "age"], ["Ann", FORMULA]]), status=2)["reason"])
        self.save("a.xlsx", workbook([["-", FORMULA]]))
        self.refuses("colour a.xlsx", "never computed")

    def test_sheets_that_are_passed_over_are_named(self):
        book = workbook([["name"], ["Ann"]], others=[("Later", [["name"], ["Bo"]]), ("Blank", [])])
        self.assert_warns(self.read(book), "and not Later.")
        self.assert_warns(self.json("seat --bookings a.xlsx:Later", text=CABIN))

    def test_a_damaged_archive_is_refused(self):
        book = workbook([["name"], ["Ann"]])
        entry = book.rindex(b"PK\x01\x02")  # the sheet's, in the directory
        for offset, replacement, saying in ((book.index(b"Ann"), b"Bob", "damaged"),  # the checksum
                                            (entry, b"XX", "damaged"), (entry + 10, b"\x63", "damaged"),  # the method
                                            (entry + 24, (256 << 20).to_bytes(4, "little"), "limit of 256 MiB")):
            damaged = book[:offset] + replacement + book[offset + len(replacement):]
            self.assertIn(saying, self.read(damaged, status=2)["reason"])

    def test_the_longest_name_of_a_part(self):
        for size, status in ((255, 0), (256, 2)):
            name = "n" * (size - len("xl/.xml"))
            self.save("a.xlsx", workbook([], others=[(name, [["name"], ["Ann"]])]))
            self.call("seat --bookings", f"a.xlsx:{name}", text=CABIN, status=status)


def edited(book, part, old, new):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as before, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            text = before.read(name).decode()
            after.writestr(name, text.replace(old, new) if name.startswith(part) else text)
    return packed.getvalue()


def rows_of(text):
    return [line.split(",") for line in text.split(" / ")]


DESKS = rows_of("A1,A2 / B1,B2")


class AllSheets(CommandTest):
    def book(self, **sheets):
        """Its first sheet is the room List."""
        return workbook(DESKS, others=[(name, rows_of(text)) for name, text in sheets.items()])

    def read(self, book, *options, status=0):
        return self.json("colour --all-sheets --labelled", self.save("day.xlsx", book), *options, status=status)

    def assert_rooms(self, answer, *names):
        self.assertEqual([room["name"] for room in answer["rooms"]], list(names))

    def test_each_sheet_is_a_room_among_the_other_maps(self):
        self.save("more.xlsx", self.book(Gym="A1,A2", Lab="A1,A2"))
        answer = self.read(self.book(Zoo="1,2,3", Annex="Row A,A1 +left,x,A3", Office="A1"),
                           self.lines("A1,A2", "hall.csv"), "more.xlsx:Lab")
        self.assert_rooms(answer, "List", "Zoo", "Annex", "Office", "hall", "Lab")
        self.assert_warns(answer)

    def test_hidden_and_empty_sheets_are_passed_over(self):
        book = edited(self.book(Old="A1,A2", Spare="", Gym="A1,A2"), "xl/workbook", 'name="Old"',
                      'name="Old" state="hidden"')
        self.assert_rooms(self.read(book), "List", "Gym")
        self.assert_warns(self.read(book))
        self.assert_rooms(self.read(book, "day.xlsx:Old"), "List", "Gym", "Old")

    def test_the_sheet_of_another_option_is_passed_over(self):
        answer = self.read(self.book(Students="name,id / Ann,1 / Bo,2", Gym="A1,A2"), "--people ./day.xlsx:students")
        self.assert_rooms(answer, "List", "Gym")
        self.assert_warns(answer)

    def test_a_sheet_that_is_no_room_is_passed_over_with_a_warning(self):
        for text in ("No phones", "Bring 2 pens / Call 4411 for help", "1,No phones / 2,No bags",
                     "name,id / Student 1,7700001 / Student 2,7700002", "Ann,7700001,LAW101 / Bo,7700002,LAW101",
                     "Name,Test 1,Test 2 / Ann,55,62 / Bo,71,48", "Room,Seats,Left / Hall,120,8 / Gym,80,4",
                     "LAW101,2026-06-03,09:00,12:00 / ART200,2026-06-04,09:00,12:00", "seat,row / A1,1 / A2,1"):
            with self.subTest(text):
                answer = self.read(self.book(Notes=text, Gym="A1,A2"))
                self.assert_rooms(answer, "List", "Gym")
                self.assert_warns(answer, "not looking like a room: Notes.", "day.xlsx:SHEET")

    def test_a_guess_is_told_and_can_be_overruled(self):
        self.assert_warns(self.read(self.book(Quiet="Front / A1")), "taken as rooms", "Quiet")
        answer = self.read(self.book(Odd="Door,A1 / Window,B1"), "day.xlsx:Odd")
        self.assert_rooms(answer, "List", "Odd")
        self.assert_warns(answer)

    def test_sheets_that_are_not_labelled(self):
        self.save("a.xlsx", workbook([["-", "A"]], others=[("Done", [["B", "C"]]), ("Notes", [["No phones"]])]))
        answer = self.json("colour a.xlsx --all-sheets")
        self.assert_rooms(answer, "List", "Done")
        self.assert_warns(answer, "no free cell", "Notes")
        self.save("a.xlsx", self.book())
        self.refuses("colour a.xlsx --all-sheets", "add --labelled")

    def test_refusals_name_the_sheet(self):
        for text, saying in (("A1,A2,A1", "day.xlsx:Gym, line 1"), (FORMULA, "day.xlsx:Gym, line 1"),
                             ("<c><v>", "day.xlsx:Gym: this workbook is damaged")):
            self.assertIn(saying, self.read(self.book(Gym=text), status=2)["reason"])
        answer = self.read(self.book(Gym="A1,A2"), self.lines("A1,A2", "gym.csv"), status=2)
        self.assertRegex(answer["reason"], "day.xlsx:Gym and .*gym.csv would both be")
        self.assertIn("no sheet is a room", self.read(workbook([]), status=2)["reason"])

    def test_the_limit_of_rooms(self):
        sheets = {f"R{i}": "A1,A2" for i in range(999)}
        self.assertEqual(len(self.read(self.book(**sheets, Spare=""))["rooms"]), 1000)
        self.assertIn("limit of 1000 rooms", self.read(self.book(**sheets, Last="A1,A2"), status=2)["reason"])

    def test_the_sheets_share_the_limit_on_what_they_hold(self):
        book = self.book(**{f"R{i}": "far" for i in range(20)})
        far = edited(book, "xl/R", "<row>", '<row r="1048576">')
        self.assertIn("limit of 256 MiB", self.read(far, status=2)["reason"])
        self.read(edited(book, "xl/R", "</sheetData>", '<row r="1048576"/></sheetData>'))

    def test_it_says_when_it_does_nothing(self):
        self.save("day.xlsx", self.book(Gym="A1,A2"))
        for grid in ("--size 2x2", "day.xlsx:Gym --labelled"):
            self.assert_warns(self.json("colour --all-sheets", grid), "does nothing")

    def test_it_is_offered_only_for_the_maps_of_colour(self):
        self.save("a.xlsx", workbook([["-", "-"]], others=[("Gym", [["-"]])]))
        self.save("b.xlsx", workbook([["name"], ["Ann"]], others=[("Gym", [["-"]])]))
        self.assert_warns(self.json("colour a.xlsx"), "--all-sheets")
        for job in ("tile a.xlsx --pieces domino", "colour --size 2x2 --people b.xlsx"):
            self.assertRegex(self.json(job)["warnings"][0], r"and not Gym.*SHEET\.$")


class Encodings(CommandTest):
    def read(self, content, *options, status=0):
        return self.json("colour --size 2x2 --people", self.save("a.csv", content), *options, status=status)

    def test_the_named_encoding_is_used(self):
        for name, encoding in (("Łukasz Wałęsa", "cp1250"), ("Иван", "koi8-r"), ("山田", "shift_jis"),
                               ("Zoë", "utf-16le")):
            answer = self.read(f"name\n{name}\n".encode(encoding), "--encoding", encoding)
            self.assertEqual(answer["people"][0]["name"], name)
            self.assert_warns(answer)
        self.assertEqual(self.read("\ufeffname\nZoë\n", "--encoding cp1250")["people"][0]["name"], "Zoë")

    def test_an_assumed_encoding_is_a_warning(self):
        self.assert_warns(self.read("name\nBo\nWałęsa\n".encode("cp1250")), "--encoding", "'Wa³êsa'")

    def test_a_wrong_encoding_is_refused(self):
        self.assertIn("no encoding 'klingon'", self.read("name\nBo\n", "--encoding klingon", status=2)["reason"])
        self.assertIn("line 2", self.read("name\nZoë\n".encode("cp1252"), "--encoding UTF-8", status=2)["reason"])
