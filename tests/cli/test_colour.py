"""Colourings against a plain oracle, and rosters."""
from collections import Counter

from harness import EXAMPLES, CommandTest, as_csv

RULES = {"sides": lambda r, c: r + c == 1, "diagonals": lambda r, c: max(r, c) == 1, "row": lambda r, c: r == 0,
         "line=2": lambda r, c: r * c == 0 and r + c <= 2, "column": lambda r, c: c == 0}


def colourings(cells, rule, choices, filled=()):
    if len(filled) == len(cells):
        yield filled
        return
    (row, column), mark = cells[len(filled)]
    near = {colour for ((r, c), _), colour in zip(cells, filled)
            if any(RULES[name](abs(r - row), abs(c - column)) for name in ("sides", rule))}
    for colour in choices if mark == "-" else mark:
        if colour == "-" or colour not in near:
            yield from colourings(cells, rule, choices, (*filled, colour))


class Colour(CommandTest):
    def test_small_jobs_agree_with_the_oracle(self):
        choose = self.random.choice
        for _ in range(150):
            names, rule, spare = "ABCD"[:choose((2, 3, 4))], choose(sorted(RULES)), choose((0, 0, 1, 2))
            rows = ["-" + "".join(choose("-" * 12 + ".." + names) for _ in range(2)) for _ in range(3)]
            cells = [((r, c), mark) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."]
            ranges = {name: choose((None, None, (0, 9), (1, 2), (3, 3), (0, 1))) for name in names}

            def fits(filled):
                counts = Counter(filled)
                shares = [counts[name] for name in names if not ranges[name]] or [0]
                return (counts["-"] == spare and max(shares) - min(shares) <= 1 and
                        all(bounds[0] <= counts[name] <= bounds[1] for name, bounds in ranges.items() if bounds))

            right = set(filter(fits, colourings(cells, rule, names + "-" * bool(spare))))
            job = ("colour --colours",
                   ",".join(name + ("=%d..%d" % ranges[name] if ranges[name] else "") for name in names),
                   "--apart", rule, "--use", len(cells) - spare)
            answer = self.call(*job, text="\n".join(rows), status=0 if right else (1, 2))
            if right:
                self.assertIn(tuple(answer.replace("\n", "").replace(".", "")), right)
                changed = answer.replace(choose(names), choose(names), 1)
                is_right = tuple(changed.replace("\n", "").replace(".", "")) in right
                self.call(*job, "--check", self.save("answer", changed), text="\n".join(rows), status=int(not is_right))

    def test_quantities(self):
        self.assertEqual(self.json("colour --size 3x3 --colours a=33.3%,b=33.3%,c=33.4%")["counts"],
                         dict(a=3, b=3, c=3))
        self.assertEqual(self.json("colour --size 10x10 --colours a=..80,b=..60,c=..40,d=..20")["counts"],
                         dict(a=40, b=30, c=20, d=10))
        self.refuses("colour --size 4x4 --colours a=9,b=9", "add up to 18, but there are 16")

    def test_impossible_says_why_and_what_works(self):
        self.refuses("colour --size 21x21 --apart diagonals", "use 5 colours", status=1)
        self.call("colour --size 21x21 --apart diagonals --use", self.errors.split("--use ")[1].split(")")[0])
        self.refuses("colour --size 10x10 --colours red=60,b,c", "red needs 60 cells, but at most 50", status=1)
        self.assertEqual(self.json("colour", text="-AA-\n----", status=1)["cells"], [[1, 2], [1, 3]])
        self.refuses("colour --colours red,blue", "did you mean blue", "-,bleu\n")

    def test_fewest_and_best_effort(self):
        answer = self.json("colour --size 5x7 --fewest --apart diagonals")
        self.assertEqual((len(answer["counts"]), answer["proven_fewest"]), (5, True))
        answer = self.json("colour --size 4x4 --colours A=9,B=4,C=3 --best-effort", status=1)
        self.assertEqual((answer["counts"], len(answer["clashes"])), (dict(A=9, B=4, C=3), 2))

    def test_every_form_of_answer_passes_the_check(self):
        self.save("north.txt", "---\n-.-\n")
        self.save("south.txt", "..--\n----\n")
        for job in (["--size 9x14 --apart dye:sides --apart pattern:line=2 --stock", EXAMPLES / "colour/quilt.csv"],
                    [EXAMPLES / "colour/wall.txt", "--apart diagonals --stock", EXAMPLES / "colour/tiles.csv"],
                    ["north.txt south.txt --use 9 --colours ré,=1,王".replace("=1", "+1")], ["north.txt south.txt"]):
            self.call("colour", *job, "-o a.txt -o a.csv")
            for name in ("a.txt", "a.csv"):
                self.call("colour", *job, "--check", name)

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
