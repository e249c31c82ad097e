"""How colourings look: spreading, runs, shifted rows and tight rules. tests/cross/ holds each against an oracle."""
import itertools
import math
import re
from collections import Counter

from harness import EXAMPLES, CommandTest, as_csv

WALL = "--size 20x30 --colours white=60%,blue=30%,navy=10% --may-touch white,blue"


def cells_of(grid, value=lambda name: name):
    return {(r, c): value(name) for r, row in enumerate(grid) for c, name in enumerate(row) if name}


def middle(cell, shifted):
    row, column = cell
    return (row * math.sqrt(3) / 2, column + row % 2 / 2) if shifted else cell


def nearest_twins(at, shifted=False):
    return min(math.dist(middle(one, shifted), middle(other, shifted))
               for one, other in itertools.combinations(at, 2) if at[one] == at[other])


def longest_run(at, shifted=False):
    at = {(r, c - r // 2 * shifted): name for (r, c), name in at.items()}
    ways = [(0, 1), (1, 0), (1, -1)] + [(1, 1)] * (not shifted)
    return max(next(n for n in itertools.count(1) if at.get((r + n * down, c + n * across)) != name)
               for (r, c), name in at.items() for down, across in ways)


def in_windows(at, name):
    height, width = max(at)
    counts = [sum(at[r + i, c + j] == name for i in range(5) for j in range(5))
              for r in range(height - 3) for c in range(width - 3)]
    return min(counts), max(counts)


def strongest_repeat(at):
    def share(down, across):
        pairs = [name == at[r + down, c + across] for (r, c), name in at.items() if (r + down, c + across) in at]
        return sum(pairs) / len(pairs)
    return max(share(down, across) for down in range(7) for across in range(-6, 7) if (down, across) > (0, 0))


def told(answer, figure):
    return float(re.search(figure + r": ([\d.]*\d)", " ".join(answer["summary"]))[1])


class Spread(CommandTest):
    def spread(self, *job):
        return self.json("colour --spread --time-limit 0", *job)

    def test_a_scrap_quilt_has_its_twins_far_apart_and_no_repeat(self):
        at = cells_of(self.spread("--size 12x15 --colours 20")["grid"])
        self.assertEqual(set(Counter(at.values()).values()), {9})
        self.assertGreater(nearest_twins(at), 3.6)
        self.assertLess(strongest_repeat(at), 0.3)

    def test_five_colours_do_not_settle_into_their_perfect_lattice(self):
        self.assertLess(strongest_repeat(cells_of(self.spread("--size 15x15 --colours 5")["grid"])), 0.45)

    def test_a_mix_is_even_right_up_to_the_edges(self):
        at = cells_of(self.spread(WALL, "--max-run 5")["grid"])
        white, navy = in_windows(at, "white"), in_windows(at, "navy")
        self.assertTrue(12 <= white[0] and white[1] <= 18 and 1 <= navy[0] and navy[1] <= 5, (white, navy))
        self.assertLessEqual(longest_run(at), 5)
        on_edge = sum(name == "navy" for (r, c), name in at.items() if r in (0, 19) or c in (0, 29))
        self.assertAlmostEqual(on_edge, 9.6, delta=3)

    def test_streaks_are_short_even_with_no_rule(self):
        self.assertLessEqual(longest_run(cells_of(self.spread(WALL)["grid"])), 8)

    def test_an_accent_reaches_the_edges_and_makes_no_rows(self):
        grid = self.spread("--size 40x60 --colours white=98%,navy=2% --may-touch white")["grid"]
        accents = {cell: name for cell, name in cells_of(grid).items() if name == "navy"}
        self.assertGreater(nearest_twins(accents), 5)
        self.assertAlmostEqual(sum(min(r, c, 39 - r, 59 - c) < 3 for r, c in accents), 11.3, delta=4)
        self.assertGreater(len({row for row, _ in accents}), 22)

    def test_rooms_are_evened_out_together(self):
        rooms = [self.save(f"{name}.txt", "----------\n" * 6) for name in "abc"]
        answer = self.spread(*rooms, "--colours white=174,gold=6 --may-touch white --seed 3")
        self.assertEqual([sum(row.count("gold") for row in room["grid"]) for room in answer["rooms"]], [2, 2, 2])

    def test_an_attribute_is_even_and_no_chequerboard(self):
        self.save("stock.csv", as_csv([dict(name=k, count=9, value="ld"[k % 2], shop=k, width=44) for k in range(20)]))
        answer = self.spread("--size 12x15 --stock stock.csv")
        at = cells_of(answer["grid"], lambda name: int(name) % 2)
        least, most = in_windows(at, 1)
        self.assertTrue(10 <= least and most <= 15, (least, most))
        self.assertLess(strongest_repeat(at), 0.75)
        self.assertIn("used: name, count, value; attributes that no rule names: shop, width", answer["summary"][-1])

    def test_too_many_attributes_are_told_of(self):
        rows = [{"name": f"f{k}"} | {f"a{i}": k % 2 for i in range(9)} for k in range(4)]
        self.assert_warns(self.spread("--size 2x2 --stock", self.save("stock.csv", as_csv(rows))), "first 8", "'a8'")

    def test_hexagons_and_empty_cells(self):
        at = cells_of(self.spread("--size 12x15 --colours 20 --layout hexagon")["grid"])
        self.assertGreater(nearest_twins(at, shifted=True), 3.4)
        grid = self.spread("--size 12x12 --colours 6 --use 132")["grid"]
        self.assertGreater(nearest_twins({(r, c): 0 for r in range(12) for c in range(12) if grid[r][c] == ""}), 2)

    def test_the_seed_repeats_it(self):
        first, again, other = (self.spread("--size 5x6 --colours 8 --seed", seed)["grid"] for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_limit_leaves_a_legal_layout_and_says_so(self):
        job = "colour --size 200x200 --colours 200"
        answer = self.json(job, "--spread --memory-limit 8 -o layout.csv")
        self.assert_warns(answer, "A limit came while the grid was being improved")
        self.call(job, "--check layout.csv")

    def test_versions_are_spread_in_a_hall(self):
        job = (EXAMPLES / "colour/hall.csv", "--labelled --colours 8 --people", EXAMPLES / "colour/roster.csv")
        answer = self.spread(*job, "-o plan.csv")
        self.assertGreaterEqual(nearest_twins(cells_of(answer["grid"])), 2)
        self.call("colour", *job, "--check plan.csv")


class Figures(CommandTest):
    def test_the_summary_and_the_check_give_what_a_count_by_hand_does(self):
        for layout, colours, used in itertools.product(("square", "brick"), (4, 30, 60), (70, 117)):
            job = f"colour --size 9x13 --colours {colours} --layout {layout} --use {used}"
            solved = self.json(job, "--seed", self.random.randrange(999), "-o layout.csv")
            at = cells_of(solved["grid"])
            for answer in solved, self.json(job, "--check layout.csv"):
                self.assertAlmostEqual(told(answer, "Nearest twins"), nearest_twins(at, layout == "brick"), delta=0.051)
                self.assertEqual(told(answer, "Longest run"), longest_run(at, layout == "brick"))

    def test_a_background_counts_for_runs_but_not_as_twins(self):
        self.save("wall.txt", "AAAB\nAAAA\nABAA\n")
        answer = self.json("colour --size 3x4 --colours A,B=2 --may-touch A --max-run 3 --check wall.txt", status=1)
        self.assertEqual(answer["summary"], [
            "Nearest twins: 2.8 cells apart (B, at row 1, column 4 and row 3, column 2).",
            "Longest run: 4 (A, from row 2, column 1)."])
        self.assertIn("a run of 4, which breaks the rule 'max-run 3'", answer["reason"])

    def test_no_twins(self):
        self.assertIn("Nearest twins: there are none.", self.json("colour --size 2x2")["summary"])


class Runs(CommandTest):
    def test_a_large_wall_has_no_streak(self):
        for layout in "square", "brick":
            grid = self.json("colour", WALL.replace("20x30", "60x90"), "--max-run 3 --layout", layout)["grid"]
            self.assertLessEqual(longest_run(cells_of(grid), layout == "brick"), 3)

    def test_runs_so_short_that_only_a_pattern_has_them(self):
        grid = self.json("colour --size 60x60 --colours 2 --may-touch A,B --max-run 2")["grid"]
        self.assertEqual(longest_run(cells_of(grid)), 2)

    def test_a_gap_or_an_empty_cell_ends_a_run(self):
        self.call("colour --colours A --may-touch A --max-run 2", text="--.--\n")
        self.assertEqual(self.call("colour --size 1x5 --colours A --may-touch A --max-run 2 --use 4"), "AA-AA\n")

    def test_impossible_says_why_and_what_works(self):
        answer = self.json("colour", WALL, "--max-run 1", status=1)
        self.assertIn("white needs 360 cells, but at most 300 fit under the rule 'max-run 1'", answer["reason"])
        self.refuses("colour --size 90x90 --colours 2 --max-run 3", "even the 5 x 5 block", status=1)
        self.refuses("colour --may-touch A --max-run 2", "pins clash", text="AAA-\n----\n----\n", status=1)

        self.save("stock.csv", "name,count,value\na,2,dark\nb,2,dark\nc,1,light\n")
        answer = self.json("colour --size 1x5 --stock stock.csv --max-run value:1", status=1)
        self.assertEqual(answer["advice"][0], {"text": "allow runs of 2 in value", "options": {"max-run": ["value:2"]}})

    def test_a_best_effort_lists_a_run_by_its_ends(self):
        answer = self.json("colour --size 1x4 --colours A --may-touch A --max-run 2 --best-effort", status=1)
        self.assertEqual([(clash["rule"], clash["cells"]) for clash in answer["clashes"]],
                         [("max-run 2", [[1, 1], [1, 4]])])

    def test_what_is_refused(self):
        for options, saying in (
                ("--max-run 0", "a whole number from 1"), ("--max-run many", "a whole number from 1"),
                ("--max-run value:3", "give the colours with --stock"), ("--max-run 2 " * 33, "limit of 32"),
                ("--layout round", "square, brick or hexagon"),
                ("--layout brick --apart diagonals", "for square cells"),
                ("--layout hexagon --apart line=2", "for square cells"), ("--layout brick --apart column", "use sides"),
                ("--layout brick --people class.csv", "does not go with --people"),
                ("--people class.csv --no-versions --spread", "--no-versions")):
            self.lines("name / Ann", "class.csv")
            self.refuses("colour --size 4x4 " + options, saying)


class TightRules(CommandTest):
    def assert_apart(self, grid, distance):
        at = cells_of(grid)
        steps = [step for step in itertools.product(range(-distance, distance + 1), repeat=2) if step > (0, 0)]
        self.assertFalse(any(at.get((r + down, c + across)) == name
                             for (r, c), name in at.items() for down, across in steps))

    def test_ten_colours_within_two(self):
        for size in "100x100", "47x61":
            answer = self.json("colour --colours 10 --apart within=2 --size", size)
            self.assert_apart(answer["grid"], 2)
            self.assertLessEqual(max(answer["counts"].values()) - min(answer["counts"].values()), 1)

    def test_a_pattern_keeps_pins_and_attributes(self):
        self.save("stock.csv", as_csv([dict(name=name, dye=k // 2) for k, name in enumerate("ABCDEFGHIJKLMNOPQRST")]))
        drawn = "".join("-" * r + "-Q"[r == 30] + "-" * (59 - r) + "\n" for r in range(60))
        grid = self.json("colour --stock stock.csv --apart dye:within=2", text=drawn)["grid"]
        self.assertEqual(grid[30][30], "Q")
        self.assert_apart([[1 + (ord(name) - ord("A")) // 2 for name in row] for row in grid], 2)

    def test_the_fewest_colours_are_proven(self):
        for job, fewest in (("20x20 --apart within=2", 10), ("20x21 --apart within=2", 9),
                            ("24x24 --apart within=3", 16), ("28x28 --apart within=2 --layout hexagon", 7),
                            ("20x20 --apart within=2 --layout hexagon", 8), ("11x11 --apart within=2 --hole 5,5", 10),
                            ("90x90 --layout brick", 3), ("91x91 --layout brick", 4)):
            answer = self.json("colour --fewest --size", job)
            self.assertEqual((len(answer["counts"]), answer["proven_fewest"]), (fewest, True), job)

    def test_bounds_for_squares_are_not_used_on_shifted_rows(self):
        self.call("colour --size 7x7 --colours 7 --apart within=2 --layout brick")
        self.call("colour --size 7x7 --colours 7 --apart within=2", status=1)
        self.refuses("colour --size 30x30 --colours a=40%,b,c,d --layout brick", "at most 300", status=1)
