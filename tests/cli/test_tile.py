"""Finding, counting and listing tilings, against a plain oracle and published counts."""
import itertools
import json
import subprocess

from harness import EXAMPLES, PROGRAM, CommandTest

SHAPES = dict(monomino="#", domino="##", I3="#/#/#", L3="#/##", O4="##/##", T4="###/.#", S4=".##/##", Z4="##/.##",
              L4="#/#/##", J4=".#/.#/##", P5="##/##/#")
MOTIONS = list(itertools.product((False, True), (1, -1), (1, -1)))


def moved(cells, motion):
    transposes, down, across = motion
    return [(c * down, r * across) if transposes else (r * down, c * across) for r, c in cells]


def normal(cells):
    first = min(cells)
    return frozenset((r - first[0], c - first[1]) for r, c in cells)


def forms_of(name, flips):
    cells = [(r, c) for r, row in enumerate(SHAPES[name].split("/")) for c, mark in enumerate(row) if mark == "#"]
    return frozenset(normal(moved(cells, m)) for m in MOTIONS if flips or (m[1] == m[2]) != m[0])


def tilings(free, stock, partial, laid=()):
    """`stock` maps a set of forms to its least and most."""
    used = [kind for kind, _ in laid]
    if not free:
        if all(used.count(kind) >= least for kind, (least, _) in stock.items()):
            yield frozenset(cells for _, cells in laid)
        return
    row, column = min(free)
    for kind in stock:
        for form in kind if used.count(kind) < stock[kind][1] else ():
            cells = frozenset((row + r, column + c) for r, c in form)
            if cells <= free:
                yield from tilings(free - cells, stock, partial, (*laid, (kind, cells)))
    if partial:
        yield from tilings(free - {(row, column)}, stock, partial, laid)


def classes(region, stock, found):
    def image(cells, motion):
        return frozenset((r - top, c - left) for top, left in [min(moved(region, motion))] for r,
                         c in moved(cells, motion))

    group = [m for m in MOTIONS if image(region, m) == normal(region) and
             stock == {frozenset(normal(moved(form, m)) for form in kind): bounds for kind, bounds in stock.items()}]
    return len({frozenset(frozenset(image(cells, m) for cells in tiling) for m in group) for tiling in found})


class Tile(CommandTest):
    def random_job(self):
        choose = self.random.choice
        height, width, flips, partial = choose((2, 3, 4)), choose((3, 4)), choose((1, 1, 0)), choose((0, 0, 0, 1))
        region = set(itertools.product(range(height), range(width)))
        region -= set(self.random.sample(sorted(region), choose((0, 0, 1, 2))))
        stock, words, many = {}, [], choose((1, 2, 3, 4, 9))
        for name in self.random.sample(sorted(SHAPES), many):
            bounds = choose([(0, 1)] * 5 + [(1, 1)] if many > 4
                            else [(1, 1), (0, 2), (2, 2)] + [(0, 16)] * 4 * (1 - partial))
            if forms_of(name, flips) not in stock and (name != "monomino" or bounds[1] < 3):
                stock[forms_of(name, flips)] = bounds
                words.append("%s=%d..%d" % (name, *bounds))
        text = "".join("".join(".-"[(r, c) in region] for c in range(width)) + "\n" for r in range(height))
        options = f"tile --pieces {','.join(words)}" + " --no-flip" * (1 - flips) + " --partial" * partial
        return (options, text, region, stock, partial) if words else self.random_job()

    def test_every_question_agrees_with_the_oracle(self):
        for _ in range(120):
            options, text, region, stock, partial = self.random_job()
            found = set(tilings(frozenset(region), stock, partial))
            distinct = classes(region, stock, found)
            answer = self.call(options, text=text, status=int(not found))
            self.assertEqual(int(self.call(options, "--count", text=text)), len(found), (options, text))
            self.assertEqual(int(self.call(options, "--count --distinct", text=text)), distinct, (options, text))
            if not found:
                continue
            self.call(options, "--check", self.save("answer", answer), text=text)
            lines = self.call(options, "--all --format json", text=text).splitlines()
            listed = [frozenset(frozenset((r - 1, c - 1) for r, c in piece["cells"])
                                for piece in json.loads(line)["pieces"])
                      for line in lines]
            self.assertEqual((len(listed), set(listed)), (len(found), found), (options, text))
            for mode, total in (("", len(found)), ("--distinct", distinct)):
                shares = [int(self.call(options, mode, f"--count --part {i}/2", text=text)) for i in (1, 2)]
                share = self.call(options, mode, "--all --part 2/2 --format json", text=text).splitlines()
                self.assertEqual((sum(shares), len(share)), (total, shares[1]), (options, text))

    def test_published_counts(self):
        for options, count in (("--size 16x16 --pieces domino", 2444888770250892795802079170816),  # OEIS A004003
                               ("--size 11x11 --hole 6,6 --pieces domino", 28838245503008),  # OEIS A143659
                               ("--size 12x12", 2033502499954),  # OEIS A233807
                               ("--size 6x8 --pieces tetrominoes=any", 22483347),  # OEIS A230031
                               ("--size 5x10 --pieces Y5", 10),  # the SageMath documentation
                               ("--size 6x10 --pieces pentominoes --distinct", 2339)):  # Polyform Puzzler
            self.assertEqual(int(self.call("tile --count", options)), count)

    def test_the_determinant_and_the_frontier_agree_round_holes(self):
        for _ in range(8):
            holes = " ".join(f"--hole {self.random.randint(1, 12)},{self.random.randint(1, 12)}" for _ in range(4))
            counts = {self.call("tile --size 12x12 --count", holes, "--pieces", pieces)
                      for pieces in ("domino", "domino=any,13x1=any")}
            self.assertEqual(len(counts), 1, holes)

    def test_the_table_of_rectangles_agrees_with_the_search(self):
        for height, width in ((2, 8), (5, 5), (5, 8), (4, 4)):
            for hole in itertools.product(range(1, height + 1), range(1, width + 1)):
                job = f"tile --size {height}x{width} --hole %d,%d" % hole
                self.call(job, status=(0, 1))
                self.call(job, "--pieces L3=any,9x9=any", status=self.status)

    def test_a_streamed_rectangle_has_the_same_pieces_in_json(self):
        rows = self.call("tile --size 20x29 --hole 9,17").split()
        pieces = self.json("tile --size 20x29 --hole 9,17")["pieces"]
        self.assertEqual(len({tuple(cell) for piece in pieces for cell in piece["cells"]}), 3 * 193)
        self.assertTrue(all(rows[r - 1][c - 1] == piece["letter"] for piece in pieces for r, c in piece["cells"]))

    def test_large_regions_with_other_pieces(self):
        for pieces in ("domino", "I3", "tetrominoes=any", "pentominoes=any", "pentominoes=60", "L3=any,monomino=3"):
            answers = {self.call("tile --size 60x60 --pieces", pieces, "--seed", seed) for seed in (1, 2)}
            self.assertEqual(len(answers), 2)
        for rigid in ("--size 120x120 --pieces 2x3", "--size 30x40 --pieces Y5", "--size 15x15 --pieces Y5"):
            self.call("tile", rigid, "--time-limit 0 --check", self.save("a", self.call("tile --time-limit 0", rigid)))
        self.call("tile", EXAMPLES / "tile/floor.txt")

    def test_impossible_says_why(self):
        for options, words in (("--size 9x9 --pieces pentominoes", "--partial"),
                               ("--size 5x11 --pieces pentominoes", "one piece too many"),
                               ("--size 30x30 --pieces I4", "225 dark cells"),
                               ("--size 14x15 --pieces hexominoes", "even number"),
                               ("--size 8x8 --hole 1,1 --hole 8,8 --pieces domino", "chessboard"),
                               ("--size 5x5 --pieces X5", "row 1, column 1"),
                               ("--size 6x10 --pieces pentominoes --no-flip", "the cause is --no-flip")):
            self.refuses("tile " + options, words, status=1)
        self.refuses("tile", "cut off", "--.--\n--...\n", status=1)
        self.refuses("tile", "no cells", "...\n")

    def test_dlx_text(self):
        self.assertEqual(self.call("tile --size 1x3 --pieces domino=1,monomino=0..1 --export dlx"),
                         "domino 1,1 1,2 1,3 | monomino\ndomino 1,1 1,2\nmonomino 1,1\ndomino 1,2 1,3\nmonomino 1,2\n"
                         "monomino 1,3\n")
        self.refuses("tile --size 4x4 --pieces domino=2,L3=4 --export dlx", "another quantity")

    def test_a_count_that_was_cut_short_is_not_printed(self):
        for limit in ("--time-limit 0.1", "--memory-limit 8"):
            self.refuses(f"tile --size 40x40 --pieces pentominoes=any --count {limit}", limit.split()[0], status=3)

    def test_shares_on_gnu_parallel_can_be_resumed(self):
        recipe = ["parallel", "--will-cite", "--joblog", "log", "--resume-failed",
                  PROGRAM + " tile --size 5x12 --pieces pentominoes --count -q --part {}/6 -o share-{}.txt", ":::"]
        subprocess.run(recipe + list("123"), cwd=self.folder, check=True)
        done = (self.folder / "share-1.txt").stat().st_ino
        subprocess.run(recipe + list("123456"), cwd=self.folder, check=True)
        self.assertEqual((self.folder / "share-1.txt").stat().st_ino, done)
        self.assertEqual(sum(int(path.read_text()) for path in self.folder.glob("share-*.txt")), 4040)
