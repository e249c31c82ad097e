"""What a workbook's cells mean, and what text is encoded in."""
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
