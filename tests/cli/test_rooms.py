"""Rooms, boards and pieces as people draw them."""
import gzip

from harness import CommandTest
from samples import workbook


class Rooms(CommandTest):
    def read(self, rows, name="hall.csv", status=0):
        path = self.save("hall.xlsx", rows) if isinstance(rows, bytes) else self.lines(rows, name)
        return self.json("colour --labelled", path, status=status)

    def desks(self, rows, name="hall.csv"):
        """Its desks, as a drawing with no margins."""
        grid = ["".join("." if cell is None else "#" for cell in row) for row in self.read(rows, name)["grid"]]
        filled = [row for row in grid if "#" in row]
        left = min(row.index("#") for row in filled)
        return " / ".join(row[left:].rstrip(".") for row in filled)

    def test_titles_and_footers_are_captions(self):
        for title in ("Lecture Theatre 2", "CS101 Final,,2026-06-03", "Hörsaal 3", "LT2", "2026", "Capacity,6",
                      "Room:,B12", "Exam starts 9:30", "Level 1 / Level 2", "第3教室 座席表", "#DIV/0!"):
            for chart in ("A1,A2,A3 / B1,B2,B3", "1,2,3 / 4,5,6", "Desk 1,Desk 2,Desk 3 / Desk 4,Desk 5,Desk 6"):
                for rows in (f"{title} / {chart}", f"{chart} /  / {title}"):
                    with self.subTest(rows):
                        self.assertEqual(self.desks(rows), "### / ###")
                        self.assert_warns(self.read(rows), "taken as captions")

    def test_numbers_round_a_chart_are_captions(self):
        for rows in (",1,2,3 / A,A1,A2,A3 / B,B1,B2,B3", "1,1A,1B,1C,1 / 2,2A,2B,2C,2", "A1,A2,A3 / B1,B2,B3 / 3,2,1",
                     "11,13,15 / A11,A13,A15 / B11,B13,B15", ",1,2,3 / 1,1,2,3 / 2,4,5,6", ",1,2,3 / A,1,2,3 / B,4,5,6",
                     "1,101,102,103 / 2,201,202,203", "Seat 1,Seat 2,Seat 3 / A1,A2,A3 / B1,B2,B3",
                     "Reihe 1,A1,A2,A3 / Reihe 2,B1,B2,B3", ",1,2,3 / 1,A1,A2,A3 / 2,B1,B2,B3"):
            with self.subTest(rows):
                self.assertEqual(self.desks(rows), "### / ###")
        self.assertEqual(self.desks("1A,1B,1,1C / 2A,2B,2,2C"), "##.# / ##.#")

    def test_desks_stay_desks(self):
        for rows in ("1,2,3 / 4,5,6", "1,3,5 / 2,4,6", "6,5,4 / 1,2,3", "1,2,3 / 11,12,13", "A,1,2,3 / B,4,5,6",
                     "A1,A2,A3 / 101,102,103", "1 1,1 2,1 3 / 2 1,2 2,2 3", "A 1,A 2,A 3 / B 1,B 2,B 3",
                     "Z1,Z2,Z3 / AA1,AA2,AA3", "A1,A2,A2a / B1,B2,B3",
                     "Left 1,Left 2,Right 1+ / Left 3,Left 4,Right 2+",
                     "Row 1 Seat 1,Row 1 Seat 2,Row 1 Seat 3 / Row 2 Seat 1,Row 2 Seat 2,Row 2 Seat 3",
                     "Window,Desk,Door / A1,A2,A3 / B1,B2,B3", "Board,Teacher,Desk / 1,2,3 / 4,5,6",
                     "Row,Seats,, / A,A1,A2,A3 / B,B1,B2,B3", "Theatre 2: / A1,A2,A3 / B1,B2,B3"):
            with self.subTest(rows):
                self.assertEqual(self.desks(rows), "### / ###")
                self.assert_warns(self.read(rows))
        self.assertEqual(self.desks("A1,A2 / B1,B2 / C1"), "## / ## / #")

    def test_a_guess_is_told_and_can_be_overruled(self):
        self.assertEqual(self.desks("Scribe desk 1+ / A1,A2"), "# / ##")
        self.assert_warns(self.read("A1,A2,A3 / B1,Table 7,B3"), "unlike the others: Table 7")
        for odd in (" / ACC1", ",Exit2", " /  / v2"):
            self.assert_warns(self.read(f"A1,A2 / B1,B2{odd}"), "unlike the others")
        self.assert_warns(self.read("B12 / A1,A2,A3"), "unlike the others: B12")
        self.assert_warns(self.read(workbook([["A1", "", "A2"]], merges="A1:B1")), "merged")

    def test_labels_with_spaces_between(self):
        for rows, drawn in (("A1 A2 A3 / B1 B2 B3", "### / ###"), ("1 2 3 / 4 5 6", "### / ###"),
                            ("A1 A2    A3 A4 /    B2    B3", "##.## / .#.#"),
                            ("A8 A9 A10 A11 / B1 B2 B3 B4", "#### / ####"),
                            (" 8   9  10 / 11  12  13", "### / ###"),
                            ("Great Hall 2 / FRONT / Row 1  A1 A2 x A4 / Row 10 J1 . J3 J4", "##.# / #.##"),
                            ("A  A1 A2 / B  B1 B2 / C  C1", "## / ## / #"), ("| / A1 | A2 | A3", "###"),
                            ("Desk 1  Desk 2 / Desk 3  Desk 4", "## / ##"), ("A1 +left A2 / B1 B2", "## / ##"),
                            ("A1 A2,,A3 A4 / B1 B2,,B3 B4", "##.## / ##.##")):
            with self.subTest(rows):
                self.assertEqual(self.desks(rows, "hall.txt"), drawn)
        self.assertEqual(self.call("tile --labelled --pieces domino --count --hole Jan --hole 1",
                                   self.lines("Jan Feb Mar / 1   2   3", "days.txt")), "2\n")

    def test_a_stored_plan_keeps_a_place_that_looks_like_a_caption(self):
        job = "colour --labelled", self.lines("Theatre 2,, / A1,A2,A3", "hall.csv"), "--people"
        answer = self.json(*job, self.lines("name,room,place,row,column / Ada,hall,Theatre 2,1,1"))
        self.assertEqual(answer["people"][0]["place"], "Theatre 2")
        self.assert_warns(answer, "unlike the others: Theatre 2")
        self.call(*job, self.lines("name,place / Ada,Theatre 2"), status=2)

    def test_a_stored_plan_keeps_such_places_when_its_only_room_is_renamed(self):
        people = self.lines("name / Ada")
        for drawing, place in (("Theatre 2,, / A1,A2,A3", "Theatre 2,1,1"), ("seat / A1 / A2", "A2,3,1")):
            plan = self.lines(f"name,room,place,row,column / Ada,hall,{place}", "plan.csv")
            job = "colour --labelled --people", people, "--from", plan, self.lines(drawing, "renamed.csv")
            self.assertEqual(self.json(*job)["moves"], [])

        self.refuses(" ".join(map(str, (*job, self.lines("B1,B2", "other.csv")))), "a list of seats")

    def test_a_stored_plan_with_a_line_of_labels_for_a_place_still_opens(self):
        job = "colour --labelled", self.lines("A1 A2 A3", "hall.txt"), "--people"
        answer = self.json(*job, self.lines("name,place / Ada,A1 A2 A3"))
        self.assertRegex(answer["people"][0]["place"], "^A.$")
        self.assert_warns(answer, "another was given")

    def test_the_summary_does_not_narrate_each_room(self):
        self.call("colour --labelled", self.lines("Front,, / A1,x,A3", "hall.csv"))
        self.assertNotIn("hall.csv", self.errors)
        self.call("colour --labelled", *(self.lines("A1 A2 A3", f"room{i}.txt") for i in range(10)))
        self.assertEqual(self.errors.count("read as separate places"), 3)
        self.assertIn("7 more rooms", self.errors)

    def test_a_list_of_seats_is_no_room(self):
        for rows in ("seat / A1 / A2 / A3", "Row,Seat / A,1 / A,2", "Room,Seat No,x,y / H,1,0,0 / H,2,1,0",
                     "Hall plan / label,row,column / A1,1,1 / A2,1,2", "A1 / A2 / B1 / B2"):
            with self.subTest(rows):
                self.assertIn("a list of seats", self.read(rows, status=2)["reason"])
        self.assert_warns(self.read("1 / 2 / 3 / 4 / 5 / 6"), "in one column")
        self.assert_warns(self.read("A1,A2,B1,B2"), "in one row")
        self.refuses("colour", "a list of seats", "seat,row\nA1,1\nA2,1\n")

    def test_other_solvers_files_are_refused_for_what_they_are(self):
        exported = self.call("tile --size 2x3 --export dlx")
        puzzle = '<?xml version="1.0"?>\n<puzzle version="2"></puzzle>\n'
        for name, content, saying in (("a.dlx", exported, "DLX"), ("a.txt", exported, "DLX"),
                                      ("a.txt", puzzle, "BurrTools"),
                                      ("a.xmpuzzle", gzip.compress(puzzle.encode()), "BurrTools")):
            self.save(name, content)
            self.refuses(f"tile {name}", saying)
            self.refuses(f"tile --size 2x3 --piece-file {name}", saying)

    def test_a_merged_pin_fills_its_range(self):
        path = self.save("a.xlsx", workbook([["-", "-"], ["-"]], merges="B1:B2"))
        self.assertEqual(self.call("tile --pieces domino --count", path), "2\n")

    def test_a_map_typed_with_spaces(self):
        self.assert_warns(self.json("colour", text="- - A\n- . -\n"), "spaces between")
        self.assert_warns(self.json("colour", text="- -\n---\n"))

    def test_pieces_in_ones_and_zeros(self):
        def count(pieces, status=0):
            return self.json("tile --size 4x4 --count --piece-file", self.lines(pieces, "pieces.txt"), status=status)

        self.assertEqual(count("T=any / 111 / 010")["count"], count("T=any / ### / .#.")["count"])
        self.assertEqual(count("O=any / 00 / 00")["count"], count("O=any / ## / ##")["count"])
        self.assertIn("none between", count("T / 1 1 1 / 0 1 0", status=2)["reason"])
        self.assert_warns(count("110 / 011"), "'110' was taken as a piece's name")
