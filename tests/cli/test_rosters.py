"""Rosters and stock as people bring them."""
from harness import CommandTest
from samples import workbook


class Rosters(CommandTest):
    def plan(self, rows, *options, status=0):
        path = self.save("list.xlsx", rows) if isinstance(rows, bytes) else self.lines(rows)
        return self.json("colour --size 4x4 --people", path, *options, status=status)

    def names(self, rows, *options):
        return " / ".join(person["name"] for person in self.plan(rows, *options)["people"])

    def test_only_people_get_desks(self):
        for foot in ("Total: 2 students,", "Class average,8 / Max,9 / Min,7", " / Mean,8 / Median,8", "2 students,",
                     "Durchschnitt,8", "Moyenne de la classe,8", "Promedio,8", "Printed 3 May 2026,", "#N/A,",
                     "---,---", "Total enrolled,2", "Number of students,2", "Class mean,8", "Notendurchschnitt,8",
                     "Average score (out of 10),8", "Nota media,8", "Last updated: today,"):
            with self.subTest(foot):
                rows = f"name,quiz / Ada,7 / Bo,9 / {foot}"
                self.assertEqual(self.names(rows), "Ada / Bo")
                self.assert_warns(self.plan(rows), "skipped")
        self.assertEqual(self.names("Last Name,First Name,Lab / Date,,4 Mar / Points,,20 / Holm,Ida,17"), "Ida Holm")

    def test_people_whose_names_are_like_totals(self):
        for people in ("Ada / Max", "Max / Min / Ada", "Mean Sokha / Total Ndlovu / Sum Yi", "Max",
                       "Ann / Máximo / Page, Jimmy (2) / Bo"):
            self.assertEqual(self.names(f"name / {people}"), people)
        self.assertEqual(self.names("name,id / Ada,1 / Max,2 / Total,"), "Ada / Max")
        self.assertEqual(self.names("name,id / Ada,1 / Max Marks,2 / Bo,3 / Total,3"), "Ada / Max Marks / Bo")
        self.assert_warns(self.plan("name,quiz / Ada,7 / Bo,9 /  / Keskiarvo,8"), "'Keskiarvo' was taken as a person")
        for last in ("Mean,,8", "Total for the week,,8", "Keskiarvo,,8"):
            self.assert_warns(self.plan(f"name,id,quiz / Ada,1,7 / Bo,2,9 / {last}"), "was taken as a person")
        self.assert_warns(self.plan("name / Ada / Max"))

    def test_a_bare_list(self):
        for rows, people, told in (("Ada Holm / Bo Vey", "Ada Holm / Bo Vey", "as one of them"),
                                   ("Holm, Ada / Vey, Bo", "Holm, Ada / Vey, Bo", "as one of them"),
                                   ("Sid / Ann / Roll", "Sid / Ann / Roll", "as one of them"),
                                   ("Class 7B / Ada / Bo", "Ada / Bo", "as a heading"),
                                   ("Students / Ada / Bo", "Ada / Bo", "as the header")):
            self.assertEqual(self.names(rows), people)
            self.assert_warns(self.plan(rows), told)
        self.call("colour --size 4x4 --quiet --people", self.lines("Ada / Bo"))
        self.assertIn("its first line, 'Ada'", self.errors)

    def test_the_students_own_number_is_kept(self):
        for rows in ("First Name,Last Name,SID,Email / Ida,Holm,A501,x",
                     'Student,ID,SIS User ID,SIS Login ID / Points Possible,,, / "Ida Holm",9041,A501,x',
                     "OrgDefinedId,Username,Last Name,First Name / A501,x,Holm,Ida",
                     "Last Name,First Name,Username,Student ID / Holm,Ida,x,A501",
                     "Last Name,First Name,Username,Student ID / Holm,Ida,A501,",
                     "Student #,First Name,Last Name / A501,Ida,Holm",
                     "S.No,Roll No.,Name of the Student / x,A501,Ida Holm",
                     "First name,Surname,ID number,Institution / Ida,Holm,A501,x",
                     "Vorname;Nachname;ID-Nummer;Institution / Ida;Holm;A501;x",
                     "Prénom,Nom,Numéro d’identification,Institution / Ida,Holm,A501,x",
                     "Nombre,Apellido(s),Número de ID,Institución / Ida,Holm,A501,x"):
            with self.subTest(rows):
                answer = self.plan(rows)
                person = answer["people"][0]
                self.assertEqual(person["name"], "Ida Holm")
                self.assertIn("A501", person.values())
                self.assertNotIn("x", person.values())
                self.assert_warns(answer)

    def test_a_plan_with_either_of_two_ids_is_judged(self):
        job = "colour --size 1x2 --people", self.lines("Student,ID,SIS User ID,Username / Ida,1,A1,a / Ida,2,A2,b")
        for header, one, other in (("ID", 1, 2), ("SIS User ID", "A1", "A2"), ("Username", "a", "b")):
            rows = f"Student,{header},place,colour / Ida,{one},R1C1,A / Ida,{{}},R1C2,B"
            self.call(*job, "--check", self.lines(rows.format(other), "plan.csv"))
            self.call(*job, "--check", self.lines(rows.format(one), "plan.csv"), status=1)

    def test_doubles_are_reported(self):
        self.assert_warns(self.plan("name,id / Ada,7 / Bo,8 / Ada H,7"), "lines 2 and 4 both have the ID 7")
        self.assert_warns(self.plan("name,ID,SIS User ID / Ada,1,A / Ada,2,A"), "the ID A")
        self.assert_warns(self.plan("name,tag / Ada,1 / Ada,2"), "--column id=HEADER")
        self.assert_warns(self.plan("id,who / 1,Ada"), "--column name=HEADER")
        self.assert_warns(self.plan("name,id / Ada, / Bo, / Cy,n/a / Di,n/a"))

    def test_columns_can_be_named(self):
        self.assertEqual(self.plan("who,tag / Ida,A1", "--column name=WHO --column id=tag")["people"][0]["tag"], "A1")
        self.assertIn("among who, tag; say which is which with --column",
                      self.plan("who,tag / Ida,A1", status=2)["reason"])
        self.assertIn("no column 'nom'", self.plan("id,tag / 1,A1", "--column name=nom", status=2)["reason"])
        self.assertIn("ROLE=HEADER", self.plan("name / Ida", "--column name", status=2)["reason"])
        self.refuses("tile --size 2x3 --column name=who", "has none")

        job = "colour --labelled", self.lines("A1,A2", "hall.csv"), "--people", self.lines("name,Room / Ida,7B")
        self.call(*job, status=2)
        self.assertIn("--column room=", self.errors)
        plan = self.call(*job, "--column room= --keep Room --format csv")
        self.assertIn("Ida,7B,hall", plan)
        self.call(*job, "--column room= --check", self.save("plan.csv", plan))

    def test_merged_groups_and_headings(self):
        rows = [["course", "name"], ["Morning"], ["PH", "Ada"], ["", "Bo"], ["MA", "Cy"]]
        answer = self.plan(workbook(rows, merges="A2:B2 A3:A4"), "--group-by course")
        self.assertEqual(answer["counts"], {"PH": 2, "MA": 1})
        self.assert_warns(answer, "'Morning' is merged")
        self.assertEqual(self.names(workbook([["name", "note"], ["Ada", "x"], ["", "y"]], merges="A2:A3")), "Ada")
        self.assertEqual(self.names(workbook([["name", "Bring a pen"], ["Ada"], ["Bo"]], merges="B1:B3")), "Ada / Bo")
        self.assertEqual(self.names(workbook([["name", "id", "x"], ["7A"], ["Bo", "1"]], merges="A2:B2")), "Bo")

    def test_an_error_is_no_group(self):
        self.assertIn("formula's error", self.plan("name,set / Ada,#N/A", "--group-by set", status=2)["reason"])
        self.assert_warns(self.plan("name,set,place / Ada,#N/A,R1C1", "--group-by set"), "#N/A")


class Stock(CommandTest):
    def fill(self, rows, *options, status=0):
        return self.json("colour --size 10x20 --stock", self.lines(rows), *options, status=status)

    def test_percentages(self):
        for header, navy, gold, *told in (("percent", 40, 20), ("%", 40, 20), ("Share (%)", 40, 20),
                                          ("count", "40%", "20%"),
                                          ("amount (%)", "40.0", "20%"), ("Percentage", 0.4, 0.2, "fractions"),
                                          ("share", 0.4, 0.2, "fractions"), ("share", 80, 40, "numbers of cells"),
                                          ("% of quilt", 40, 20, "percentage of the cells"),
                                          ("count,percent", "80,41", "40,21")):
            with self.subTest(header):
                answer = self.fill(f"name,{header} / navy,{navy} / gold,{gold} / white / teal")
                self.assertEqual(answer["counts"], {"navy": 80, "gold": 40, "white": 40, "teal": 40})
                self.assert_warns(answer, *told)

    def test_a_share_that_comes_to_a_hundred(self):
        rows = "name,share / a,40 / b,30 / c,30 / Total,100"
        self.assertEqual(self.fill(rows)["counts"], {"a": 80, "b": 60, "c": 60})
        self.assert_warns(self.fill(rows), "as percentages", "as a total")
        self.fill(rows, "--column count=share", status=(1, 2))

    def test_what_cannot_be_meant_is_told(self):
        self.assertIn("not a percentage", self.fill("name,percent / a,140 / b,", status=2)["reason"])
        self.assertIn("numbers of cells", self.fill("name,max (%) / a,60 / b,60", status=2)["reason"])
        self.assertIn("formula", self.fill("name / a / #REF!", status=2)["reason"])
        self.assert_warns(self.fill("name,Stück / a,100 / b,60 / c,40"), "count=Stück")
        self.assertEqual(self.fill("name,Stück / a,90 / b,70 / c,40", "--column count=Stück")["counts"]["a"], 90)

    def test_a_number_of_colours_given_twice(self):
        self.assert_warns(self.json("colour --size 4x4 --colours 3 --colours 4"), "one of 2 colours")
        self.assert_warns(self.json("colour --size 4x4 --colours red --colours blue"))
