"""Files as people save them."""
import shutil
import subprocess
import unicodedata
import unittest

from harness import EXAMPLES, CommandTest
from samples import workbook

CABIN = "AB.CD\n1 --.-- exit\n2 --.--\n"
LIST = 'PNR,Name,DOB,Seat\nK,"Zoë, O\'Neil",1990-04-25,\nK,José,2020-03-01,\nL,=1+1,1980-01-01,1a\n'


class Files(CommandTest):
    def read(self, name, content, options="", status=0):
        rows = self.table("seat --date 2027-01-01 --bookings", self.save(name, content), options, text=CABIN,
                          status=status)
        return [[value for key, value in row.items() if key.lower() != "dob"] for row in rows]

    def test_every_form_of_a_table_reads_the_same(self):
        clean, tabs = self.read("a.csv", LIST), LIST.replace(",", "\t").replace("ë\t", "ë,")
        self.assertEqual([row[1] for row in clean], ["Zoë, O'Neil", "José", "'=1+1"])
        for form in (tabs.encode("utf-16"), tabs.encode("utf-16-be"), tabs.replace("\t", ";").encode("cp1252"),
                     LIST.replace("\n", "\r"), f"```csv\n{LIST}```\n",
                     "Flight 1\n\n" + LIST.replace("\n", ",,\r\n") + ",,,\n",
                     unicodedata.normalize("NFD", LIST), LIST.replace("PNR,Name", " booking , PASSENGER"),
                     LIST.replace("1990-04-25", "4/25/90").replace("2020-03-01", "01MAR20"),
                     LIST.replace("1990-04-25", "32988").replace("=1+1", "'=1+1")):
            self.assertEqual(self.read("b.csv", form), clean, form)

    def test_what_is_ambiguous_is_refused(self):
        for content, words in (("name,born\nAnn,03/04/2015\n", "could be swapped"),
                               ("name,born\nAnn,99999999/04/15\n", "is not a date"),
                               ('name,age\n"Ann,3\nBo,4\n', "line 2"),
                               ("name,age\nDoe, Ann,3\n", "has 3 cells"), ("age,age\n1,2\n", "both"),
                               (b"\xd0\xcf\x11\xe0", "save it as .xlsx"), (workbook([["name"]])[:-30], "damaged"),
                               ("name\nZoë\n".encode() + b"Jos\xe9\n", "line 3")):
            self.read("a.csv", content, status=2)
            self.assertIn(words, self.errors)
        self.assertEqual(self.read("a.csv", "name\nDoe, Ann\n")[0][0], "Doe, Ann")
        self.refuses("tile", "--free", "-#\n--\n")

    def test_an_exponent_needs_a_number_before_it(self):
        self.call("colour --size 3x3 --stock", self.save("a.csv", "name,max\nred,1E+01\nblue,9\n"))
        self.save("a.csv", "name,max\nred,E5\nblue,9\ngreen,9\n")
        self.refuses("colour --size 3x3 --stock a.csv", "'E5' under 'max' is not plainly a whole number")

    def test_an_editors_dashes_and_ellipses(self):
        self.assertEqual(self.call("colour", text="—-…\n–––---\n"), self.call("colour", text="---...\n------\n"))
        self.refuses("tile", "long dashes", "——\n——\n")

    def test_numbers_and_dates_in_a_workbook(self):
        book = self.save("a.xlsx",
                         workbook([["name", "bag", "born"], ["Ann", "0.1", 36585.5], ["Bo", 1.1000000000000001, 1]]))
        rows = self.table("seat --date 2027-01-01 --bookings", f"{book.name}:list", text=CABIN)
        self.assertEqual([(row["bag"], row["born"]) for row in rows], [("0.1", "2000-02-29"), ("1.1", "1900-01-01")])
        self.refuses("seat --bookings a.xlsx:Other", "choose one of List", CABIN)

    @unittest.skipUnless(shutil.which("soffice"), "needs LibreOffice")
    def test_workbooks_saved_by_libreoffice(self):
        self.save("out.csv",
                  self.call("seat --date 2027-01-01 --format csv --bookings", self.save("a.csv", LIST), text=CABIN))
        for kind, files in (("xlsx", ["out.csv", *EXAMPLES.glob("colour/*.csv")]), ("ods", ["out.csv"])):
            subprocess.run(["soffice", f"-env:UserInstallation=file://{self.folder}/profile", "--headless",
                            "--infilter=CSV:44,34,76", "--convert-to", kind, *files],
                           cwd=self.folder, check=True, capture_output=True)
        back = self.json("seat --date 2027-01-01 --bookings out.xlsx", text=CABIN)["passengers"]
        self.assertEqual([(row["Name"], row["DOB"]) for row in back],
                         [("Zoë, O'Neil", "1990-04-25"), ("José", "2020-03-01"), ("=1+1", "1980-01-01")])
        self.assertEqual(self.table("colour hall.xlsx --labelled --people roster.xlsx"),
                         self.table("colour", EXAMPLES / "colour/hall.csv", "--labelled --people",
                                    EXAMPLES / "colour/roster.csv"))
        self.refuses("seat --bookings out.ods", "OpenDocument", CABIN)

    def test_control_characters_never_reach_the_terminal(self):
        shown = self.call("seat --bookings", self.save("a.csv", "name,\x1b[2J\nA\x1b[31m\x9b,1\n"), text=CABIN)
        self.assertNotRegex(shown + self.errors, "[\x1b\x9b]")

    def test_limits(self):
        self.refuses("colour --size 9000x9000", "limit")
        self.refuses("tile --size 2x2000000", "limit")
        self.refuses("colour --size 4x4 --colours 5000", "limit")
        self.refuses("seat --passengers 99999999", "limit", CABIN)
        self.refuses("tile --size 600x600 --format svg", "PNG")
