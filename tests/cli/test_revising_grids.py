"""--from for a grid with no people: reading the earlier answer, and showing what changed."""
import re

from harness import EXAMPLES, CommandTest


def count_changes(before, after):
    return sum(old != new for old_row, new_row in zip(before, after) for old, new in zip(old_row, new_row))


class Revising(CommandTest):
    def test_one_new_pin_changes_a_few_blocks(self):
        for height, width in (9, 12), (40, 50):
            job = "colour --colours 7 --apart diagonals"
            before = self.json(job, f"--size {height}x{width} -o before.txt --seed", self.random.randrange(999))["grid"]
            row, column, name = next(
                (r, c, name) for r in range(1, height - 1) for c in range(1, width - 1) for name in "ABCDEFG"
                if all(name not in near[c - 1:c + 2] for near in before[r - 1:r + 2]))
            drawn = "".join("".join(name if (r, c) == (row, column) else "-" for c in range(width)) + "\n"
                            for r in range(height))

            answer = self.json(job, "--from before.txt", text=drawn)
            self.assertEqual(answer["grid"][row][column], name)
            self.assertEqual(answer["changed"], count_changes(before, answer["grid"]))
            self.assertIn(answer["changed"], (1, 2, 3))
            self.assertIn(f"Now {name}, not {before[row][column]}: row {row + 1}, column {column + 1}.",
                          answer["summary"])

    def test_a_clash_in_a_large_grid_is_mended_nearby(self):
        """There are more cells than one step tries, so it must look among the neighbours and those that changed."""
        job = "colour --colours 6 --apart diagonals"
        grid = [list(row) for row in self.call(job, "--size 24x24").split()]
        grid[12][12] = grid[12][13]
        self.save("before.txt", "".join("".join(row) + "\n" for row in grid))
        self.assertIn(self.json(job, "--size 24x24 --from before.txt")["changed"], (1, 2, 3))

    def test_a_pin_does_not_melt_a_tight_pattern(self):
        job = "colour --colours 10 --apart within=2 --time-limit 0"
        before = self.json(job, "--size 20x24 --spread -o before.csv")["grid"]
        drawn = "".join("-" * 18 + (before[7][20] if row == 7 else "-") + "-" * 5 + "\n" for row in range(20))
        self.assertLess(self.json(job, "--from before.csv", text=drawn)["changed"], 100)

    def test_the_same_job_changes_nothing_in_any_form(self):
        quilt = ("--size 9x14 --apart dye:sides --stock", EXAMPLES / "colour/quilt.csv")
        for job in quilt, ("--size 6x7 --colours 30 --use 35 --layout brick",), ("--size 4x1 --colours red,blue",):
            before = self.json("colour", *job, "-o a.csv -o a.txt")["grid"]
            self.save("b.csv", (self.folder / "a.csv").read_text().replace(",", ";").replace("\n", "\r\n").upper())
            for name in "a.csv", "a.txt", "b.csv":
                answer = self.json("colour", *job, "--seed 5 --spread --from", name)
                self.assertEqual((answer["grid"], answer["changed"]), (before, 0), name)
                self.assert_warns(answer)

    def test_a_grid_too_large_for_the_swaps_still_stays_as_it_was(self):
        job = "colour --size 300x300 --colours 400"
        self.call(job, "-o before.csv")
        self.assertEqual(self.json(job, "--seed 1 --from before.csv")["changed"], 0)

    def test_new_rows_and_columns_move_nothing(self):
        before = self.json("colour --size 6x8 --colours 6 -o before.csv")["grid"]
        answer = self.json("colour --size 8x9 --colours 6 --from before.csv")
        self.assertEqual((count_changes(before, answer["grid"]), answer["changed"]), (0, 0))
        self.assertIn("24 cells are new. The earlier answer was laid on from the top left.", answer["summary"])

    def test_a_colour_that_has_gone_keeps_its_cells_in_line(self):
        self.save("before.txt", "dark blue  red        blue\nred        dark blue  red\n")
        answer = self.json("colour --size 2x3 --colours red=3,blue=1,tan=2 --from before.txt")
        self.assertEqual((answer["grid"], answer["changed"]), ([["tan", "red", "blue"], ["red", "tan", "red"]], 2))
        self.assert_warns(answer, "a colour that this job lacks", "dark blue")

    def test_a_title_numbers_and_empty_lines_are_passed_over(self):
        for saved in ("My quilt / cut in May /  / A,B,C / B,C,A", ",1,2,3 / 1,A,B,C / 2,B,C,A", "A,B,C / ,, / B,C,A"):
            answer = self.json("colour --size 2x3 --colours 3 --from", self.lines(saved))
            self.assertEqual((answer["grid"], answer["changed"]), ([list("ABC"), list("BCA")], 0), saved)
            self.assert_warns(answer)
            self.assertIn("passed over", answer["summary"][-1])

    def test_an_empty_line_that_fits_is_a_new_row_and_what_sticks_out_is_told(self):
        answer = self.json("colour --size 3x2 --colours A=any,B=any,C=any --from", self.lines(",, / A,B,C / B,C,A"))
        self.assertEqual(answer["grid"][1:], [list("AB"), list("BC")])
        self.assertIn("list.csv has 2 cells that the map lacks.", answer["summary"][-1])

    def test_letters_are_read_when_the_new_job_has_longer_names(self):
        answer = self.json("colour --size 2x2 --colours A=2,B=1,gold=1 --from", self.save("before.txt", "AB\nBA\n"))
        self.assertEqual((answer["grid"][0][0], answer["grid"][1][1], answer["changed"]), ("A", "A", 1))

    def test_rooms_go_by_name(self):
        for name, drawn in ("a", "---\n---\n"), ("north wall", "----\n"), ("new", "--\n"), ("renamed", "---\n---\n"):
            self.save(name + ".txt", drawn)
        north, job = self.folder / "north wall.txt", "--colours A=any,B=any,C=any --seed 9 --from"
        before = self.json("colour a.txt", north, "--colours 3 -o b.txt -o b.csv")["rooms"]
        for name in "b.txt", "b.csv":
            self.assertEqual(self.json("colour", north, "new.txt a.txt", job, name)["rooms"][::2], before[::-1])
            self.assertEqual(self.json("colour", north, job, name)["grid"], before[1]["grid"])
            self.assertEqual(self.json("colour renamed.txt", job, name)["grid"], before[0]["grid"])

    def test_a_first_row_of_one_cell_is_no_heading(self):
        self.save("a.txt", "-.\n--\n")
        answer = self.json("colour a.txt --colours A=2,B=1 --from", self.save("before.csv", "A,\nB,A\n"))
        self.assertEqual(answer["changed"], 0)

    def test_a_stricter_rule_and_a_best_effort(self):
        before = self.json("colour --size 12x15 --colours 7 -o before.csv")["grid"]
        answer = self.json("colour --size 12x15 --colours 7 --apart diagonals --from before.csv")
        self.assertLess(answer["changed"], 60)
        self.assertIn("A picture marks the cells that change.", answer["summary"])

        drawn = "AA" + "-" * 13 + "\n" + ("-" * 15 + "\n") * 11
        answer = self.json("colour --colours 7 --best-effort --from before.csv", text=drawn, status=1)
        self.assertEqual((answer["clash_count"], answer["changed"]), (1, count_changes(before, answer["grid"])))
        self.assertLess(answer["changed"], 10)

    def test_a_picture_marks_what_changed(self):
        self.save("before.txt", "ABC\nBCA\n")
        self.call("colour --colours A=any,B=any,C=any,D=any --from before.txt -o a.svg -o a.html", text="D--\n--D\n")
        picture, page = ((self.folder / name).read_text() for name in ("a.svg", "a.html"))
        self.assertEqual(picture.count('class="changed"'), 2 + 1)  # and one in the legend
        self.assertIn("changed: 2", picture)
        self.assertEqual(len(re.findall('class="entry changed"', page)), 2)

    def test_a_file_that_is_no_layout_of_this_job(self):
        self.save("other.csv", "red,blue\nblue,red\n")
        self.refuses("colour --size 2x2 --from other.csv", "none of its cells has a colour of this job, for it has red")
        self.call("colour --size 2x2 --from", self.save("empty.txt", ""), status=2)
        self.lines("name,room,place,row,column,colour / Ann,,R1C1,1,1,A", "plan.csv")
        self.refuses("colour --size 2x2 --from plan.csv", "give the roster with --people")
        self.refuses("colour --size 2x2 --fewest --from other.csv", "could change every cell")
