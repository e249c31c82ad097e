"""Patterns are drawn in their own shapes, with or without labels, and can be laid from."""
import html
import math
import re
import struct
import zlib
from collections import Counter
from xml.etree import ElementTree

from harness import EXAMPLES, CommandTest, as_csv
from test_pictures import on_terminal

SVG = "{http://www.w3.org/2000/svg}"
LAYOUTS = ("square", "brick", "hexagon")
SHIFTED = ("brick", "hexagon")
FILLS = {"navy": "#000080", "gold": "#ffd700", "teal": "#008080", "pink": "#ffc0cb", "lime": "#00ff00"}
COLOURS = "--colours " + ",".join(FILLS)
PAPER, FAULT = "#ffffff", "#d50000"
WALL = "-------\n--...--\n--.----\n-------\n-------\n"
CROWDED = "--colours navy=90%,gold=10% --best-effort --time-limit 2"
NO_ANSWER = (1, 3)


class Image:
    def __init__(self, data):
        self.width, self.height = struct.unpack_from(">II", data, 16)
        packed, at = b"", 8
        while at < len(data):
            size, kind = struct.unpack_from(">I4s", data, at)
            packed += data[at + 8:at + 8 + size] if kind == b"IDAT" else b""
            at += size + 12

        raw, step = zlib.decompress(packed), 1 + 3 * self.width
        assert len(raw) == step * self.height
        self.lines = []
        for start in range(0, len(raw), step):
            line = raw[start + 1:start + step]
            assert raw[start] in (0, 2), "only the filters none and up are known here"
            if raw[start] and self.lines:
                line = bytes((byte + above) & 255 for byte, above in zip(line, self.lines[-1]))
            self.lines.append(line)

    def at(self, x, y):
        return "#" + self.lines[int(y)][3 * int(x):3 * int(x) + 3].hex()

    def colours_in(self, left, top, width, height):
        return Counter(self.at(left + x, top + y) for x in range(width) for y in range(height))


class Placement:
    """Where a PNG has its cells. They end at its right margin, under any numbers."""

    def __init__(self, image, layout, grid, size, top):
        self.width, self.height, self.step = size
        self.shift = self.width // 2 if layout in SHIFTED else 0
        self.left = image.width - 16 - len(grid[0]) * self.width - self.shift
        self.top = top

    def corner(self, row, column):
        return self.left + column * self.width + row % 2 * self.shift, self.top + row * self.step

    def middle(self, row, column):
        x, y = self.corner(row, column)
        return x + self.width // 2, y + self.height // 2


def corners(shape):
    if shape.tag == SVG + "polygon":
        return [tuple(map(int, point.split(","))) for point in shape.get("points").split()]
    x, y, width, height = (int(shape.get(name)) for name in ("x", "y", "width", "height"))
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def middle(shape):
    points = corners(shape)
    return tuple(sum(values) / len(points) for values in zip(*points))


def chart(svg):
    return ElementTree.fromstring(svg).find(SVG + "g[@class='grid']")


def shapes(svg, kind=None):
    return [e for e in chart(svg).iter() if e.tag in (SVG + "rect", SVG + "polygon") and e.get("class") == kind]


def places(grid):
    return [(row, column) for row, names in enumerate(grid) for column, name in enumerate(names) if name is not None]


def clashing(answer):
    return {(row - 1, column - 1) for clash in answer["clashes"] for row, column in clash["cells"]}


def plain(shown):
    return re.sub("\x1b.*?m", "", shown).splitlines()


def listed_rows(page):
    """Each row's heading and its groups. A group is its positions and its entries' texts."""
    def text(markup):
        return html.unescape(re.sub("<.*?>", "", markup)).strip()

    def groups(row):
        return [(at, [text(entry) for entry in re.findall('<span class="entry.*?</span>', entries)])
                for at, entries in re.findall('class="at">(.*?)</span>(.*)', row)]

    return [(text(row.partition("</h4>")[0]), groups(row)) for row in page.split('<div class="row">')[1:]]


class PatternTest(CommandTest):
    def draw(self, ending, *words, status=0):
        answer = self.json("colour", *words, "-o a." + ending, status=status)
        data = (self.folder / ("a." + ending)).read_bytes()
        return answer, Image(data) if ending == "png" else data.decode()


class Shapes(PatternTest):
    def test_each_cell_is_in_its_place_in_svg(self):
        for layout, noun in zip(LAYOUTS, ("cells", "bricks", "hexagons")):
            answer, svg = self.draw("svg", self.save("wall.txt", WALL), COLOURS, "--use 28 --layout", layout)
            self.assertIn(f"28 {noun} in 5 colours", svg)

            cells = shapes(svg)
            self.assertEqual(len(cells), 31)
            (left, top), width = middle(cells[0]), middle(cells[1])[0] - middle(cells[0])[0]
            step = middle(cells[7])[1] - top
            self.assertAlmostEqual(step / width, {"square": 1, "brick": 0.5, "hexagon": 0.866}[layout], delta=0.01)

            for cell, (row, column) in zip(cells, places(answer["grid"])):
                shift = row % 2 / 2 if layout in SHIFTED else 0
                self.assertEqual(middle(cell), (left + (column + shift) * width, top + row * step))
                self.assertEqual(cell.get("fill"), FILLS.get(answer["grid"][row][column], PAPER))

    def test_hexagons_are_regular_and_share_their_corners(self):
        for rows, columns in ((4, 5), (101, 100)):
            _, svg = self.draw("svg", f"--size {rows}x{columns} --layout hexagon", COLOURS)
            cells = [corners(cell) for cell in shapes(svg)]
            sides = [math.dist(cells[0][i - 1], cells[0][i]) for i in range(6)]
            self.assertLess(max(sides) / min(sides), 1.02)
            self.assertEqual([y for _, y in cells[0]].count(0), 1)

            uses = Counter(point for cell in cells for point in cell)
            self.assertEqual([uses[point] for point in cells[columns + 1]], [3] * 6)
            self.assertEqual(svg.count("<polygon"), rows * columns + len(FILLS))

    def test_a_labelled_map_keeps_the_shapes_and_names_its_places(self):
        _, svg = self.draw("svg", self.lines("p1,p2 / p3,p4"), "--labelled --layout hexagon", COLOURS)
        self.assertEqual([len(corners(cell)) for cell in shapes(svg)], [6] * 4)
        self.assertIn(">p3</text>", svg)

    def test_a_png_has_each_colour_in_the_middle_of_its_cell(self):
        cases = (("square", 14, (40, 40, 40), 36), ("brick", 14, (64, 32, 32), 36), ("hexagon", 14, (42, 48, 36), 36),
                 ("brick", 200, (10, 5, 5), 16), ("hexagon", 200, (10, 12, 9), 16),
                 ("brick", 900, (2, 1, 1), 16), ("hexagon", 500, (4, 4, 3), 16), ("hexagon", 900, (2, 2, 2), 16))
        for layout, columns, size, top in cases:
            answer, image = self.draw("png", f"--size 5x{columns} --bare --layout", layout, COLOURS)
            cells = Placement(image, layout, answer["grid"], size, top)
            for row, column in places(answer["grid"]):
                self.assertEqual(image.at(*cells.middle(row, column)), FILLS[answer["grid"][row][column]])

            left, top = cells.middle(0, 1)
            inside = image.colours_in(left, top, (columns - 2) * cells.width, 4 * cells.step)
            self.assertNotIn(PAPER, inside, (layout, columns))

    def test_the_largest_grids_have_a_pixel_a_cell(self):
        for layout in SHIFTED:
            answer, image = self.draw("png", "--size 3x1200 --layout", layout, COLOURS)
            self.assertEqual((image.width, image.height), (1200, 3))
            self.assertEqual([image.at(x, 1) for x in range(1200)], [FILLS[name] for name in answer["grid"][1]])

    def test_a_png_has_labels_and_numbers(self):
        for layout, size in zip(LAYOUTS, ((40, 40, 40), (50, 25, 25), (42, 48, 36))):
            answer, image = self.draw("png", "--size 3x40 --colours 30 --layout", layout)
            cells = Placement(image, layout, answer["grid"], size, 36)
            for row, column in places(answer["grid"]):
                x, y = cells.middle(row, column)
                self.assertEqual(len(image.colours_in(x - 6, y - 6, 12, 12)), 2)

                left, _ = cells.corner(row, 0)
                self.assertEqual(len(image.colours_in(left - 16, y - 6, 10, 12)), 2)
                self.assertEqual(len(image.colours_in(cells.corner(0, column)[0], 16, cells.width, 14)), 2)

    def test_a_png_has_numbers_for_labels_that_it_cannot_show(self):
        _, image = self.draw("png", "--size 1x2 --colours 王,李")
        one, other = (image.colours_in(left + 4, 40, 32, 32) for left in (32, 72))
        self.assertNotEqual(sorted(one.values()), sorted(other.values()))

    def test_a_terminal_shifts_rows_and_numbers_them(self):
        for layout, width in (("brick", 4), ("hexagon", 2)):
            job = f"colour --size 10x6 --colours 5 --layout {layout}"
            lines = plain(on_terminal(job, 60))
            for row, names in enumerate(self.json(job)["grid"]):
                cells = "".join(f"{name:^{width}}" for name in names)
                self.assertEqual(lines[row], f"{row + 1:2} " + " " * (row % 2 * width // 2) + cells)

    def test_shifted_rows_fit_the_window(self):
        for columns in (3, 5, 22, 23, 42, 43, 44):
            lines = plain(on_terminal("colour --size 4x10 --colours 5 --layout brick", columns))
            self.assertLessEqual(max(map(len, lines[:4])), columns)
            self.assertEqual("Clipped" in lines[4], columns < 23)


class Bare(PatternTest):
    JOBS = (["colour --size 4x5 --colours 5"], ["colour --size 4x5 --colours 5 --layout hexagon"],
            ["colour", EXAMPLES / "colour/hall.csv", "--labelled --colours 4"],
            ["colour", EXAMPLES / "colour/hall.csv", "--labelled --people", EXAMPLES / "colour/roster.csv"],
            ["tile --size 6x10 --pieces pentominoes"])

    def test_cells_have_no_text(self):
        def words(*job):
            texts = [e.text for e in chart(self.call(*job, "--format svg")).iter() if e.text and e.text.strip()]
            return [text for text in texts if not re.fullmatch(r"\d+|Row .|Front|Door", text)]

        for job in self.JOBS:
            self.assertTrue(words(*job))
            self.assertEqual(words(*job, "--bare"), [])

    def test_a_cabin_keeps_only_its_row_numbers_and_letters(self):
        svg = self.call("seat", EXAMPLES / "seat/coach.txt", "--passengers 9 --bare --format svg")
        self.assertEqual("".join(text.text for text in chart(svg).iter(SVG + "text")), "ABCD123456ABCDE7")

    def test_the_legend_stays_with_bare_samples(self):
        _, svg = self.draw("svg", "--size 4x5 --bare", COLOURS)
        samples = [group for group in ElementTree.fromstring(svg).findall(SVG + "g") if not group.get("class")]
        self.assertEqual([[e.get("fill") for e in sample] for sample in samples], [[fill] for fill in FILLS.values()])
        self.assertIn("navy: 4", svg)

    def test_a_terminal_has_only_colours(self):
        for job in ("colour --size 4x5 --colours 5", "tile --size 4x6"):
            self.assertEqual("".join(plain(on_terminal(job + " --bare", 60))[:4]).strip(), "")

    def test_a_pack_keeps_its_names(self):
        job = self.JOBS[3]
        self.assertEqual(self.call(*job, "--format html --bare"), self.call(*job, "--format html"))

    def test_many_fills_are_unlike(self):
        _, svg = self.draw("svg", "--size 12x15 --colours 30 --bare")
        fills = {bytes.fromhex(cell.get("fill")[1:]) for cell in shapes(svg)}
        self.assertEqual(len(fills), 30)
        self.assertGreater(min(math.dist(one, other) for one in fills for other in fills - {one}), 30)


class Faults(PatternTest):
    def test_every_clash_is_framed_in_svg(self):
        for layout in LAYOUTS:
            answer, svg = self.draw("svg", "--size 20x30 --bare --layout", layout, CROWDED, status=NO_ANSWER)
            cells = shapes(svg)
            frames = [frame for frame in shapes(svg, "fault") if frame.get("stroke") == FAULT]
            self.assertGreater(len(frames), 256)
            self.assertEqual({frame.tag for frame in frames}, {cells[0].tag})
            self.assertEqual({middle(frame) for frame in frames},
                             {middle(cells[30 * row + column]) for row, column in clashing(answer)})

    def test_a_tiny_cell_shows_both_its_frame_and_its_colour(self):
        for layout, size in zip(LAYOUTS, ((10, 10, 10), (10, 5, 5), (10, 12, 9))):
            answer, image = self.draw("png", "--size 3x200 --layout", layout, CROWDED, status=NO_ANSWER)
            cells = Placement(image, layout, answer["grid"], size, 16)
            faulty = clashing(answer)
            for row, column in places(answer["grid"]):
                x, y = cells.middle(row, column)
                self.assertEqual(image.at(x, y), FILLS[answer["grid"][row][column]])
                self.assertEqual(image.at(cells.corner(row, column)[0], y) == FAULT, (row, column) in faulty)

    def test_every_clash_is_marked_on_a_page_and_a_terminal(self):
        job = "colour --size 20x20 --colours 2 --apart diagonals --best-effort --time-limit 2"
        count = len(clashing(self.json(job, "-o a.html", status=1)))
        self.assertGreater(count, 256)

        page = (self.folder / "a.html").read_text()
        self.assertEqual((page.count('class="fault"'), page.count('class="entry wrong"')), (2 * count, count))
        self.assertEqual(on_terminal(job, 80).count("48;5;160m"), count)

    def test_every_clash_between_people_is_marked(self):
        people = self.save("people.csv", as_csv([{"name": f"Pupil {i}"} for i in range(400)]))
        job = ("--size 20x20 --colours 2 --apart diagonals --best-effort --time-limit 2 --people", people)
        for ending in ("svg", "html"):
            answer, drawn = self.draw(ending, *job, status=1)
            self.assertEqual(drawn.count('class="fault"'), 2 * len(clashing(answer)))


class RowByRow(PatternTest):
    def test_entries_match_the_chart(self):
        answer, page = self.draw("html", "--size 9x14 --layout brick --stock", EXAMPLES / "colour/quilt.csv")
        labels = dict(re.findall(r"<title>([^<]*)</title><rect[^>]*><text[^>]*>(\d+)<", page))
        rows = listed_rows(page)
        self.assertEqual([heading for heading, _ in rows[:3]], ["Row 1", "Row 2 starts half a cell in", "Row 3"])

        self.assertEqual(len(rows), 9)
        for (_, groups), names in zip(rows, answer["grid"]):
            entries = [f"{labels[name]} {name}" for name in names]
            self.assertEqual(groups, [("1–5", entries[:5]), ("6–10", entries[5:10]), ("11–14", entries[10:])])

    def test_a_run_of_gaps_or_empty_cells_is_said_once(self):
        _, page = self.draw("html", self.save("map.txt", "A.B........AB---.A\n"), "--colours A=3,B=2 --use 5")
        groups = [("1–11", ["A", "gap", "B", "8 gaps"]), ("12–16", ["A", "B", "3 empty"]), ("17–18", ["gap", "A"])]
        self.assertEqual(listed_rows(page), [("Row 1", groups)])

    def test_names_stay_text_and_outlast_the_legend(self):
        names = [f"<i>{i}</i> & שלום" for i in range(250)]
        stock = self.save("stock.csv", as_csv([{"name": name, "count": 1} for name in names]))
        for option in ("", "--bare"):
            answer, page = self.draw("html", "--size 10x25 --stock", stock, option)
            listed = [entry for _, groups in listed_rows(page) for _, entries in groups for entry in entries]
            laid = [name for row in answer["grid"] for name in row]
            self.assertEqual(listed, laid if option else [f"{names.index(name) + 1} {name}" for name in laid])
            self.assertNotIn("<i>", page)

    def test_each_room_has_its_own_rows(self):
        _, page = self.draw("html", self.save("North.txt", "--\n"), self.save("South.txt", "--\n--\n"), COLOURS)
        self.assertEqual(re.findall("<h[34]>(?:<bdi>)?([^<]*)", page), ["North", "Row 1", "South", "Row 1", "Row 2"])
