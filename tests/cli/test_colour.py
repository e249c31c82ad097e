"""Colourings and rosters from the command line. tests/cross/ holds each method against an oracle."""
from pathlib import Path

from harness import EXAMPLES, CommandTest, as_csv


class Colour(CommandTest):
    def test_a_usage_error_is_not_called_impossible(self):
        for colours, status, code in (("A=3,B=1", 1, "capacity"), ("A=3,B=2", 2, "counts"), ("A=1,B=..2", 2, "counts"),
                                      ("A=2..1,B", 2, "quantity"), ("A=2,B", 0, None)):
            self.assertEqual(self.json("colour --size 2x2 --colours", colours, status=status).get("code"), code)

    def test_each_rule_by_name(self):
        """Twins at the first cell and at one other break just the rules that reach so far."""
        reached = {"sides": {(0, 1), (1, 0)}, "diagonals": {(1, 1)}, "row": {(0, 2), (0, 3)}, "column": {(2, 0)},
                   "line=2": {(0, 2), (2, 0)}, "within=2": {(0, 2), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)}}
        for rule, cells in reached.items():
            for twin in [(row, column) for row in range(3) for column in range(4)][1:]:
                text = "".join("".join(".A"[(r, c) in ((0, 0), twin)] for c in range(4)) + "\n" for r in range(3))
                self.call("colour --colours A=2 --apart", rule, text=text, status=int(twin in cells | reached["sides"]))

    def test_quantities(self):
        self.assertEqual(self.json("colour --size 3x3 --colours a=33.3%,b=33.3%,c=33.4%")["counts"],
                         dict(a=3, b=3, c=3))
        self.assertEqual(self.json("colour --size 10x10 --colours a=..80,b=..60,c=..40,d=..20")["counts"],
                         dict(a=40, b=30, c=20, d=10))
        self.refuses("colour --size 4x4 --colours a=9,b=9", "add up to 18, but there are 16")

    def test_a_mistyped_number_of_colours_is_not_called_too_many(self):
        for typed, saying in ("3 4", "give one number"), (" ", "gives no colours"), ("9" * 30, "past the limit"):
            self.call("colour --size 4x4 --colours", Path(typed), status=2)  # a path is not split into words
            self.assertIn(saying, self.errors)

    def test_impossible_says_why_and_what_works(self):
        self.refuses("colour --size 21x21 --apart diagonals", "use 5 colours", status=1)
        self.call("colour --size 21x21 --apart diagonals --use", self.errors.split("--use ")[1].split()[0])
        self.refuses("colour --size 10x10 --colours red=60,b,c", "red needs 60 cells, but at most 50", status=1)
        self.assertEqual(self.json("colour", text="-AA-\n----", status=1)["cells"], [[1, 2], [1, 3]])
        self.refuses("colour --colours red,blue", "did you mean blue", "-,bleu\n")

    def test_fewest_and_best_effort(self):
        answer = self.json("colour --size 5x7 --fewest --apart diagonals")
        self.assertEqual((len(answer["counts"]), answer["proven_fewest"]), (5, True))
        answer = self.json("colour --size 4x4 --colours A=9,B=4,C=3 --best-effort", status=1)
        self.assertEqual((answer["counts"], len(answer["clashes"])), (dict(A=9, B=4, C=3), 2))

    def test_a_roster_keeps_grades_out_and_a_late_student_moves_nobody(self):
        job = ("colour", EXAMPLES / "colour/hall.csv", "--labelled --apart diagonals --people")
        first = self.table(*job, EXAMPLES / "colour/roster.csv")
        self.assertNotIn("Midterm", first[0])
        self.assertEqual({person["place"] for person in first if person["needs"] == "left"}, {"B1", "E1"})
        self.call(*job, EXAMPLES / "colour/roster.csv", "--check", self.save("plan.csv", as_csv(first)))
        second = self.table(*job, self.save("late.csv", as_csv(first + [{"First name": "Late"}])))
        self.assertEqual((second[:-1], len({person["place"] for person in second})), (first, 49))
        first[0]["place"] = first[1]["place"]
        self.call(*job, EXAMPLES / "colour/roster.csv", "--check", self.save("plan.csv", as_csv(first)), status=1)

    def test_a_canvas_export_and_groups_with_needs(self):
        self.save("canvas.csv", 'Student,ID,Section,needs,Quiz (12)\n,,,,Manual Posting\n    Points Possible,,,,10\n'
                  '"Abara, Ada",1,X,left,9\n"Holt, Bo",2,X,left,8\n"Pell, Cy",3,Y,,7\n"Student, Test",4,X,,\n')
        job = "colour --labelled --people canvas.csv --group-by section"
        people = self.table(job, text="1a +left,1b +left,1c +left\n")
        self.assertEqual([(p["Student"], p["place"] == "1b") for p in people],
                         [("Abara, Ada", False), ("Holt, Bo", False), ("Pell, Cy", True)])
        self.call(job, text="1a +left,1b +left,1c\n", status=1)
        self.refuses(job, "2 people need a place tagged left", "1a +left,1b,1c\n", status=1)

    def test_maps_that_are_too_large_side_by_side(self):
        self.save("wide.txt", "-" * 24000 + "\n")
        self.save("tall.txt", "-\n" * 24000)
        self.refuses("colour wide.txt tall.txt", "colour them one at a time")

    def test_a_best_effort_that_keeps_every_rule_is_an_answer(self):
        self.assertIn(self.call("colour --size 1x2 --colours 2 --best-effort --time-limit 0.000000001"),
                      ("AB\n", "BA\n"))

    def test_the_fewest_colours_include_one_that_somebody_asks_for(self):
        answer = self.json("colour --size 1x5 --fewest --people", self.lines("name,colour / Ann,C / Bo,"))
        self.assertEqual((list(answer["counts"]), answer["counts"]["C"]), (list("ABC"), 1))

    def test_too_many_sets_of_rooms_to_try_leave_the_fewest_unproven(self):
        rooms = [self.save(f"{name}.txt", "--\n") for name in "abcdefghijkl"]
        self.save("list.csv", as_csv([dict(name=f"P{i}", feud="all") for i in range(6)]))
        answer = self.json("colour", *rooms, "--no-versions --separate feud --fewest-rooms --people list.csv")
        self.assertEqual(sorted(person["room"] for person in answer["people"]), list("abcdef"))
        self.assertFalse(answer["proven_fewest_rooms"])

    def test_parties_of_several_sizes_fill_the_rows(self):
        teams = "aabbbccddd"
        self.save("list.csv", as_csv([dict(name=f"P{i}", team=team) for i, team in enumerate(teams)]))
        people = self.table("colour --size 2x5 --no-versions --together team --people list.csv")
        for team in set(teams):
            places = sorted((person["row"], int(person["column"])) for person in people if person["team"] == team)
            row, first = places[0]
            self.assertEqual(places, [(row, first + i) for i in range(teams.count(team))])


class Refusals(CommandTest):
    def test_a_party_with_too_many_of_one_group(self):
        self.lines("name,course,team / Ann,X,t / Bo,X,t / Cy,X,t / Di,Y,t")
        self.refuses("colour --size 3x4 --people list.csv --group-by course --together team",
                     "3 of them have X, and such people may not sit side by side", status=1)

    def test_a_place_that_would_suit_is_pinned_to_another_group(self):
        self.lines("name,course,place / Ann,X, / Bo,Y, / Cy,X,R1C3")
        self.refuses("colour --people list.csv --group-by course", "none will do: R1C1 is pinned to Y",
                     "Y,-,-,-\n", status=1)

    def test_kept_places_that_no_colours_fit(self):
        self.lines("name,place / Ann,R1C1 / Bo,R1C2 / Cy,R2C1")
        self.refuses("colour --size 3x3 --colours 2 --apart diagonals --people list.csv",
                     "no way to give everyone a colour, with twins kept apart, while 3 people keep", status=1)

    def test_a_check_compares_every_two_of_a_large_company(self):
        places = [f"R{row}C{column}" for row in range(1, 40) for column in range(1, 40)]
        self.save("list.csv", as_csv([dict(name="P" + place, feud="all") for place in places]))
        self.save("plan.csv", as_csv([dict(name="P" + place, place=place) for place in places]))
        self.call("colour --size 40x40 --no-versions --separate feud=40 --people list.csv --check plan.csv", status=1)
        self.assertIn("PR1C1 in R1C1 and PR1C2 in R1C2 are to be kept apart", self.errors)

    def test_requests_past_the_fourth_are_only_counted(self):
        """Five people in a ring of quarrels cannot be parted between two rooms."""
        rooms = [self.save(name + ".txt", "---\n") for name in "ab"]
        self.lines("name,feud / Ann,1;2 / Bo,2;3 / Cy,3;4 / Di,4;5 / Ed,5;1")
        self.call("colour", *rooms, "--no-versions --separate feud=9 --people list.csv", status=1)
        self.assertRegex(self.errors, r"(keep \w+ and \w+ apart, and [a-z ]*){4}meet 1 more request\b")
