"""--check judges the answer, and nothing else: not its size, nor the job's own faults."""
from harness import EXAMPLES, CommandTest

# The first is held in memory, and the second is checked as a stream. Both have 3k + 1 cells.
SMALL, LARGE = (8, 14), (2048, 2051)


def merge_two_pieces(text):
    """Gives the piece at the start of the first row the letter of the next one."""
    next_letter = text.lstrip(text[0])[0]
    rows = text.split("\n")
    return "\n".join([row[:2].replace(text[0], next_letter) + row[2:] for row in rows[:2]] + rows[2:])


# How an answer is changed, and whether it is then still right. Its hole is its last cell.
CHANGES = {
    "small letters": (str.lower, True),
    "Windows": (lambda text: "\ufeff" + text.replace("\n", "\r\n"), True),
    "old Mac": (lambda text: text.replace("\n", "\r"), True),
    "no mark for the hole": (lambda text: text.replace(".\n", ""), True),
    "spaces": (lambda text: text.replace(".", " ").replace("\n", "  \n") + "\n\n", True),
    "no-break spaces": (lambda text: text.replace(".", "\xa0").replace("\n", "\xa0\n"), True),
    "UTF-16": (lambda text: text.encode("utf-16"), True),
    "CSV": (lambda text: "\n".join(map(",".join, text.replace(".", "").split())), True),
    "an empty line above": (lambda text: "\n" + text, False),
    "indented": (lambda text: " " + text, False),
    "two rows on a line": (lambda text: text.replace("\n", " ", 1), False),
    "a row short": (lambda text: text[:text.rindex("\n", 0, -1)], False),
    "a letter after the end": (lambda text: text + "A\n", False),
    "one small letter": (lambda text: text[0].lower() + text[1:], False),
    "two pieces merged": (merge_two_pieces, False),
}


class Verdicts(CommandTest):
    def test_a_tiling_has_the_same_verdict_at_any_size(self):
        for height, width in (SMALL, LARGE):
            job = f"tile --size {height}x{width} --hole {height},{width}"
            right = self.call(job)
            for name, (change, is_right) in CHANGES.items():
                with self.subTest(name, width=width):
                    self.call(job, "--check", self.save("answer", change(right)), status=int(not is_right))

    def test_a_contest_answer_has_the_same_verdict_at_any_size(self):
        for given in ("8 1 1", "2050 1 1"):
            right = self.call("tile", text=given)
            self.call("tile --check", self.save("answer", right.encode("utf-16")), text=given)
            self.call("tile --check", self.save("answer", right.lower()), text=given, status=1)

    def test_our_own_answers_pass(self):
        self.save("north.txt", "---\n-.-\n")
        self.save("south.txt", "..--\n----\n")
        self.save("strip.txt", ".\n-\n-\n.\n-\n")
        self.save("names.csv", 'name\nlight blue\nblue\n"red, dark"\nlight\n')
        hall = self.save("Hall, east wing.txt", "--\n--\n")
        for job in (["colour --size 9x14 --apart dye:sides --stock", EXAMPLES / "colour/quilt.csv"],
                    ["colour", EXAMPLES / "colour/wall.txt", "--stock", EXAMPLES / "colour/tiles.csv"],
                    ["colour north.txt south.txt --use 9 --colours ré,+1,王"],
                    ["colour north.txt south.txt"],
                    ["colour north.txt", hall],
                    ["colour north.txt", hall, "--fewest"],
                    ["colour strip.txt north.txt --fewest"],
                    ["colour strip.txt --colours red,green"],
                    ["colour --size 30x1 --fewest --apart column"],
                    ["colour --size 2x2 --hole 1,2 --hole 2,2 --fewest"],
                    ["colour --size 30x2 --fewest --apart column", *(f"--hole {row},2" for row in range(1, 31))],
                    ["colour --size 2x3 --colours a;b,c,d"],
                    ["colour --size 1x30 --fewest --apart row"],
                    ["colour --size 30x2 --hole 1,1 --fewest --apart column"],
                    ["colour --size 4x4 --fewest --colours a,b,green"],
                    ["colour --size 4x4 --fewest --colours red,b,c"],
                    ["colour --size 5x1 --stock names.csv"],
                    ["colour --size 4x4 --stock names.csv"],
                    ["tile --size 8x1 --pieces domino"],
                    ["tile strip.txt --partial --pieces domino=1"],
                    ["tile --size 9x9 --pieces monomino"]):
            self.call(*job, "-o a.txt -o a.csv")
            for name in ("a.txt", "a.csv"):
                self.assertEqual(self.call(*job, "--check", name), "valid\n")

    def test_our_own_contest_answers_pass_as_csv(self):
        for problem, job in (("airline", "seat"), ("abcd", "colour"), ("lshapes", "tile")):
            given, other = (self.call("contest generate", problem, "--size 8 --seed", seed) for seed in (1, 2))
            self.call(job, "-o a.csv", text=given)
            self.call(job, "--check a.csv", text=given)
            self.call(job, "--check a.csv", text=other, status=1)

    def test_a_faulty_contest_input_is_not_the_answers_fault(self):
        for problem, job, given in (("abcd", "colour", "2\nAABD\n"), ("abcd", "colour", "2\nABD\n"),
                                    ("lshapes", "tile", "3\n1 1\n"), ("lshapes", "tile", "5\n1 2\n"),
                                    ("lshapes", "tile", "4\n5 1\n"), ("airline", "seat", "2 1\n")):
            self.save("in", given)
            for answer in (self.save("out", "CDCB\n"), self.save("out.csv", "C,D\n")):
                self.assertEqual(self.json(job, "in --check", answer, status=2)["status"], "error")
            self.call("contest check", problem, "in out", status=3)

    def test_an_answer_past_our_limits_is_not_called_wrong(self):
        wide = self.save("answer", "A" * (2 ** 20 + 1))
        for job in ("tile", "colour"):
            self.assertEqual(self.json(job, "--size 2x3 --check", wide, status=2)["code"], "limit")

    def test_a_board_with_no_free_cell_points_to_the_option(self):
        for job, text, status in (("tile", "ooo\nooo\n", 0), ("tile --pieces domino --count", "....\n.XX.\n", 0),
                                  ("tile", "...\n", 2), ("tile", "o,o\no,o\n", 0), ("colour", "oo\noo\n", 2),
                                  ("colour --colours orange,blue", "oo\noo\n", 1)):
            self.call(job, "--quiet", text=text, status=status)
            self.assertIn("--free", self.errors)
        self.call("tile --quiet --free o", text="ooo\nooo\n")
        self.assertEqual(self.errors, "")
