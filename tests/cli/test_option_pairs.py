"""Every pair of the options that came after 1.0, and each of them with the older ones that change the kind of run.

A pair works, or is in its job's table of refusals. To work is to end well, to give an answer that --check accepts with
the same options, and to show the sign of both.
"""
import json
import math
import re
from dataclasses import dataclass
from itertools import combinations, product
from typing import Callable

from harness import CommandTest
from samples import workbook

ONE_ANSWER = "--format json -o answer.csv"
GREEK = "iso-8859-7"


@dataclass(frozen=True)
class Sample:
    """An option in use. It is listed under the option's name, and a word more if the option has several."""
    words: str
    sign: Callable = None  # of a Run: does it show that the option took effect?
    needs: str = ""  # the names of other samples, with commas between
    grid: str = ""  # in place of the job's own
    outputs: str = ONE_ANSWER
    status: int = 0
    is_in_pictures: bool = False  # where its sign shows
    is_about_reading: bool = False  # so that in a check, the summary and the warnings show it


def differs_without(name):
    return lambda run: run.result != run.without(name).result


def says(pattern):
    return lambda run: re.search(pattern, run.printed + run.errors)


def is_bare(run):
    return run.svg.count("<text") < run.without("bare").svg.count("<text")


EVERY_JOB = {
    "encoding": Sample(f"--encoding {GREEK}", lambda run: "Windows-1252" not in run.errors, is_about_reading=True),
    "title": Sample("--title Finals", lambda run: "Finals" in run.svg and "Finals" in run.html, is_in_pictures=True),
    "bare": Sample("--bare", is_bare, is_in_pictures=True),
}
COMMON = {
    "check": Sample(""),  # every answer is checked
    "output": Sample("--output more.json"), "format": Sample("--format json"), "quiet": Sample("--quiet"),
    "seed": Sample("--seed 3"), "time-limit": Sample("--time-limit 0"), "memory-limit": Sample("--memory-limit 99"),
    "threads": Sample("--threads 2"),
}
BY_THE_STATEMENT = "its statement sets the rules"


class Run:
    """One call of the command, with some of a job's samples. The files of the one that is `left_out` stay."""

    def __init__(self, test, names, left_out=None, seed=None, outputs=None):
        self.test, self.names, self.seed = test, names, seed
        samples = [test.samples[name] for name in names]
        self.expected_status = max(sample.status for sample in samples)

        grid = [test.grid, *(sample.grid for sample in samples if sample.grid)][-1]
        words = " ".join(test.samples[name].words for name in names if name != left_out)
        self.job = f"{test.command} {grid} {words}" + (f" --seed {seed}" if seed else "")

        # Each sample's outputs are a start of ONE_ANSWER, so the shortest suit them all.
        shortest = min((sample.outputs for sample in samples), key=len)
        self.outputs = shortest if outputs is None else outputs

        wants_pictures = any(sample.is_in_pictures for sample in samples)
        pictures = "-o out.svg -o out.html" if wants_pictures else ""

        self.printed = test.call(self.job, self.outputs, pictures, status=(0, 1, 2))
        self.status, self.errors = test.status, test.errors
        self.svg, self.html = (test.take(name) if wants_pictures else "" for name in ("out.svg", "out.html"))

    def without(self, name):
        return Run(self.test, self.names, name, self.seed, self.outputs.replace("-o answer.csv", ""))

    @property
    def answer(self):
        return json.loads(self.printed)

    @property
    def result(self):
        """What was printed, less what is only said about it."""
        return re.sub(r'"(summary|warnings)": ?\[(\s*"(\\.|[^"\\])*",?)*\s*\]', "", self.printed)


class PairTests:
    """A job gives its `command`, its `grid`, its `files`, and these tables."""
    new = {}
    changing = {}  # older options that change the kind of run; "contest" stands for a contest input
    others = {}  # tried only alone
    refused = {}  # the reason, by pair; that refuses too the samples that need either
    signless = {}  # (option, other): why the first has nothing to show beside the second

    def setUp(self):
        super().setUp()
        self.samples = self.new | self.changing | self.others | COMMON
        self.saved = {}

    def take(self, name):
        path = self.folder / name
        text = path.read_text() if path.exists() else ""
        path.unlink(missing_ok=True)
        return text

    def with_needs(self, names):
        needed = [need for name in names for need in self.samples[name].needs.split(",") if need]
        return list(dict.fromkeys([*needed, *names]))

    def suit_each_other(self, one, other):
        """False for a sample that is only there to meet some options."""
        return True

    def refusals_of(self, names):
        options = {name.split()[0] for name in names}
        return {pair: reason for pair, reason in self.refused.items() if options.issuperset(pair)}

    def save_files(self, names):
        for name, content in self.files(names).items():
            if isinstance(content, str):
                content = content.replace(" / ", "\n").encode(GREEK if "encoding" in names else "utf-8") + b"\n"
            if self.saved.get(name) != content:
                self.saved[name] = content
                self.save(name, content)

    def save_earlier_answer(self, names):
        """The first half of another answer to the job, so that the other option still has something to decide."""
        Run(self, names, "from", seed=99)
        lines = self.take("answer.csv").splitlines(keepends=True)
        self.save("earlier.csv", "".join(lines[:len(lines) // 2 + 1]))

    def prepare(self, names):
        self.save_files(names)
        if "from" in names and self.refusals_of(names):
            self.save("earlier.csv", "A\n")
        elif "from" in names:
            self.save_earlier_answer(names)

    def assert_refused(self, run, refusals):
        def is_told(pair, reason):
            words = ["contest problem" if option == "contest" else f"--{option}" for option in pair]
            return all(re.search(word + r"(?![\w-])", run.errors) for word in words) and reason in run.errors

        self.assertEqual(run.status, 2, run.job)
        told = [pair for pair, reason in refusals.items() if is_told(pair, reason)]
        self.assertTrue(told, (run.job, run.errors))
        return told

    def assert_works(self, run, pair):
        self.assertEqual(run.status, run.expected_status, (run.job, run.errors))
        self.assertNotIn("does nothing", run.errors, run.job)
        if run.outputs == ONE_ANSWER and run.status == 0:
            self.assertEqual(self.json(run.job, "--check answer.csv")["status"], "valid")

        for name, other in zip(pair, reversed(pair)):
            sign = self.samples[name].sign
            if sign:
                is_expected = (name.split()[0], other.split()[0]) not in self.signless
                self.assertEqual(bool(sign(run)), is_expected, f"the sign of {name}, in: {run.job}\n{run.errors}")

    def try_together(self, *pair):
        """Returns the refusals that were told."""
        names = self.with_needs(pair)
        self.prepare(names)
        run = Run(self, names)
        if self.refusals_of(names):
            return self.assert_refused(run, self.refusals_of(names))

        self.assert_works(run, pair)
        return []

    def changes_a_check(self, name, names):
        """Does the option change the verdict, or its pictures, on an answer that was made with it or without?"""
        for seed, left_out in product(range(1, 4), (name, None)):
            if Run(self, names, left_out, seed).status != 0:
                continue

            checks = [Run(self, names, out, outputs="--check answer.csv") for out in (None, name)]
            if self.samples[name].is_about_reading and checks[0].errors != checks[1].errors:
                return True
            if len({(check.status, check.svg, check.html) for check in checks}) == 2:
                return True
        return False

    def test_every_option_has_a_sample(self):
        listed = re.findall(r"^  (?:-., )?--([\w-]+)", self.call(self.command, "--help"), re.M)
        self.assertEqual(set(listed), {name.split()[0] for name in self.samples} - {"contest"})

    def test_each_sample_alone(self):
        for name in self.samples:
            with self.subTest(name):
                self.try_together(name)

    def test_each_option_with_check(self):
        for name in self.new:
            with self.subTest(name):
                names = self.with_needs([name])
                self.prepare(names)
                refusals = self.refusals_of([*names, "check"])
                if refusals:
                    self.save("answer.csv", "")
                    self.assert_refused(Run(self, names, outputs="--check answer.csv"), refusals)
                else:
                    self.assertEqual(self.changes_a_check(name, names), (name, "check") not in self.signless)

    def test_a_sign_can_be_missing(self):
        for name, sample in self.new.items():
            names = self.with_needs([name])
            if self.refusals_of(names):
                continue

            self.prepare(names)
            runs = (Run(self, names, name, seed) for seed in range(1, 6))
            self.assertFalse(all(sample.sign(run) for run in runs), name)

    def test_each_pair_works_or_is_refused(self):
        told = set()
        for pair in (*combinations(self.new, 2), *product(self.new, self.changing)):
            is_one_option = pair[0].split()[0] == pair[1].split()[0]
            if not is_one_option and self.suit_each_other(*pair):
                with self.subTest(pair):
                    told.update(self.try_together(*pair))
        self.assertEqual(told, {pair for pair in self.refused if "check" not in pair})


def sharers(run, column):
    """Each two people who have the same value there."""
    value_of = {person["id"]: person[column] for person in PEOPLE}
    pairs = combinations(run.answer["people"], 2)
    return [(one, other) for one, other in pairs if value_of[one["id"]] == value_of[other["id"]]]


def distance(one, other):
    if one["room"] != other["room"]:
        return math.inf
    return max(abs(one["row"] - other["row"]), abs(one["column"] - other["column"]))


def rooms_used(run):
    return {person["room"] for person in run.answer["people"]}


def has_no_twins_on_shifted_rows(run):
    """The two neighbours that a square lacks are on the right in rows 2, 4, 6, ..., and else on the left."""
    for grid in (room["grid"] for room in run.answer["rooms"]):
        for row, (upper, lower) in enumerate(zip(grid, grid[1:])):
            neighbours = zip(upper, lower[1:]) if row % 2 else zip(upper[1:], lower)
            if any(one and one == other for one, other in neighbours):
                return False
    return True


def is_of_hexagons(run):
    return has_no_twins_on_shifted_rows(run) and "<polygon" in run.svg


def nothing_moves(run):
    return run.answer.get("moves") == [] or run.answer.get("changed") == 0


PEOPLE = [{"id": str(n), "name": f"Name {n}", "who": f"Who {n}", "talks": f"t{n % 6}", "team": f"m{n // 2}",
           "course": f"c{n % 4}"} for n in range(12)]
DESKS = [[f"{row}{column}" for column in range(1, 7)] for row in "ΑΒΓΔ"]
DAY = workbook(DESKS, others=[("gym", DESKS[:1])])
NO_COLOURS = "a plain seating chart has no colours"


class Colour(PairTests, CommandTest):
    command = "colour"
    grid = "hall.csv gym.csv annex.csv --labelled"
    new = EVERY_JOB | {
        "column of a roster": Sample("--column name=who", says("Who 3"), "people", is_about_reading=True),
        "column of a stock": Sample("--column item=shade", says('"red"'), "stock"),
        "from": Sample("--from earlier.csv", nothing_moves),
        "reserve": Sample("--reserve gym", lambda run: "gym" not in rooms_used(run), "people"),
        "separate": Sample("--separate talks=3",
                           lambda run: all(distance(*two) > 3 for two in sharers(run, "talks")), "people"),
        "together": Sample("--together team",
                           lambda run: all(distance(*two) == 1 for two in sharers(run, "team")), "people"),
        "fewest-rooms": Sample("--fewest-rooms", lambda run: len(rooms_used(run)) == 1, "people"),
        "all-sheets": Sample("--all-sheets", lambda run: len(run.answer["rooms"]) == 3,
                             grid="day.xlsx annex.csv --labelled"),
        "no-versions": Sample("--no-versions", lambda run: not run.answer["counts"], "people"),
        "print": Sample("--print register", lambda run: "Register" in run.html, "people",
                        is_in_pictures=True),
        "spread": Sample("--spread", differs_without("spread")),
        "max-run": Sample("--max-run 2", says(r"Longest run: [12]\b")),
        "layout brick": Sample("--layout brick", has_no_twins_on_shifted_rows),
        "layout hexagon": Sample("--layout hexagon", is_of_hexagons, is_in_pictures=True),
    }
    changing = {
        "best-effort of a plan": Sample("--best-effort", says("This is a best effort"), "people", status=1),
        "best-effort of a grid": Sample("--best-effort --apart row", says("This is a best effort"), status=1),
        "fewest": Sample("--fewest", says("proven_fewest")),
        "people": Sample("--people roster.csv", says('"people"')),
        "group-by": Sample("--group-by course", says('"c3": ?3'), "people"),
        "use": Sample("--use 30", lambda run: sum(run.answer["counts"].values()) == 30),
        "contest": Sample("", grid="abcd.in"),
    }
    others = {
        "size": Sample("", grid="--size 3x4"), "hole": Sample("--hole hall:1,1"), "labelled": Sample("--labelled"),
        "free": Sample("--free o", grid="wall.txt"), "colours": Sample("--colours 5"),
        "stock": Sample("--stock stock.csv"), "apart": Sample("--apart sides"), "may-touch": Sample("--may-touch A"),
        "keep": Sample("--keep course", needs="people"),
    }
    refused = {
        ("from", "fewest"): "could change every cell",
        ("layout", "people"): "desks stand in rows and columns",
        ("people", "use"): "the roster says how many",
        ("stock", "group-by"): "each of them gives the colours",
        **{("no-versions", other): NO_COLOURS for other in ("spread", "max-run", "fewest", "group-by", "stock")},
        **{(option, "contest"): BY_THE_STATEMENT
           for option in ("from", "all-sheets", "spread", "max-run", "layout", "people", "stock")},
    }
    signless = {
        ("spread", "check"): "a check judges the rules, and not the aims",
        ("fewest-rooms", "check"): "the same",
        ("from", "check"): "the same",
        ("spread", "fewest"): "two colours can only alternate",
        ("fewest-rooms", "best-effort"): "a best effort does not seek them, and says so",
    }

    def suit_each_other(self, one, other):
        return other != "best-effort of a grid" or one.split()[0] in ("from", "spread", "max-run", "layout")

    def files(self, names):
        hall, gym, annex = (" / ".join(map(",".join, rows)) for rows in (DESKS, DESKS[:1], DESKS[:1]))
        unmet = "left" if "best-effort of a plan" in names else ""
        rows = [",".join([*person.values(), unmet if person is PEOPLE[-1] else ""]) for person in PEOPLE]
        return {
            "hall.csv": hall, "gym.csv": gym, "annex.csv": annex, "wall.txt": "ooo / ooo", "abcd.in": "2 / ABAD",
            "day.xlsx": DAY,
            "roster.csv": " / ".join([",".join([*PEOPLE[0], "needs"]), *rows]),
            "stock.csv": "name,shade / A,red / B,gold / C,teal / D,navy",
        }


class Seat(PairTests, CommandTest):
    command = "seat"
    grid = "cabin.txt --bookings bookings.csv"
    new = EVERY_JOB | {
        "column": Sample("--column name=who", says("columns used: booking, who"), "bookings", is_about_reading=True),
        "from": Sample("--from earlier.csv", nothing_moves, is_about_reading=True),
    }
    changing = {
        "as-booked": Sample("--as-booked", says("booking by booking|new bookings in turn")),
        "best-effort": Sample("--best-effort", says("does not fit"), status=1),
        "passengers": Sample("--passengers 5", lambda run: len(run.answer["passengers"]) == 5, grid="cabin.txt"),
        "contest": Sample("", grid="airline.in"),
    }
    others = {
        "bookings": Sample("--bookings bookings.csv", grid="cabin.txt"), "segment": Sample("--segment 1"),
        "date": Sample("--date 2030-01-02"), "date-order": Sample("--date-order dmy"),
        "exit-age": Sample("--exit-age 18"), "child-under": Sample("--child-under 10"),
    }
    refused = {
        ("bookings", "passengers"): "each of them gives the passengers",
        ("bookings", "contest"): BY_THE_STATEMENT,
        ("from", "contest"): BY_THE_STATEMENT,
    }

    def files(self, names):
        count = 14 if "best-effort" in names else 8
        rows = [f"B{n // 2},Ζωή {n},Who {n}" for n in range(count)]
        return {
            "cabin.txt": "AB.CD / 1 --.-- class=πρώτη / 2 --.-- class=πρώτη / 3 --.-- class=πρώτη",
            "bookings.csv": " / ".join(["booking,name,who", *rows]),
            "airline.in": "2 1 / ........... / ---.---.--- / ........... / ---.---.--- / ...........",
        }


ANOTHER_RESULT = "each asks for a different result"


class Tile(PairTests, CommandTest):
    command = "tile"
    grid = "4x4.txt --piece-file own.txt"
    new = EVERY_JOB | {
        "column": Sample("--column name=who"),
        "most": Sample("--most", says('"proven_most": ?true'), grid="3x3.txt --piece-file own.txt"),
        "pieces of 7": Sample("--pieces heptominoes=0..2", differs_without("pieces of 7"),
                              grid="2x7.txt --piece-file own.txt"),
        "pieces of 8": Sample("--pieces octominoes=0..2", differs_without("pieces of 8"),
                              grid="2x8.txt --piece-file own.txt"),
        "export": Sample("--export dlx", says("1,1 1,2"), outputs=""),
    }
    changing = {
        "count": Sample("--count", says(r'"count": ?"\d'), outputs="--format json"),
        "all": Sample("--all", lambda run: run.printed.count("\n") > 2, outputs="--format json"),
        "limit": Sample("--limit 2", lambda run: run.printed.count("\n") == 2, outputs="--format json"),
        "distinct": Sample("--distinct", differs_without("distinct"), "all", outputs="--format json"),
        "part": Sample("--part 1/2", says("share 1 of 2"), "count", outputs="--format json"),
        "partial": Sample("--partial", differs_without("partial"), grid="3x3.txt --piece-file own.txt"),
        "list-pieces": Sample("--list-pieces", says("oct369"), outputs=""),
        "contest": Sample("", grid="lshapes.in"),
    }
    others = {
        "size": Sample("", grid="--size 2x3"), "hole": Sample("--hole 1,1", grid="--size 2x2"),
        "free": Sample("--free -"), "labelled": Sample("--labelled", grid="days.csv"),
        "piece-file": Sample("--piece-file own.txt", grid="4x4.txt"),
        "no-flip": Sample("--no-flip"), "no-rotate": Sample("--no-rotate"),
    }
    refused = {
        ("column",): "this job has none",
        ("export", "check"): "takes one tiling",
        **{pair: "there is then no picture" for pair in product(("title", "bare"), ("count", "export", "list-pieces"))},
        **{pair: ANOTHER_RESULT for pair in product(("most", "export"), ("count", "all", "limit", "list-pieces"))},
        ("most", "export"): ANOTHER_RESULT,
        **{(option, "contest"): BY_THE_STATEMENT for option in ("most", "pieces", "export")},
    }
    signless = {
        ("partial", "most"): "--most lets cells stay uncovered already",
        ("pieces", "list-pieces"): "the list has every name",
        **{("bare", other): "a contact sheet in SVG has no letters anyway" for other in ("all", "limit", "distinct")},
    }

    def files(self, names):
        sizes = ((4, 4), (3, 3), (2, 7), (2, 8))
        regions = {f"{rows}x{columns}.txt": " / ".join(["-" * columns] * rows) for rows, columns in sizes}
        return regions | {"own.txt": "δύο=0..8 / ##", "days.csv": "Mo,Tu,We / Th,Fr,Sa", "lshapes.in": "4 1 2"}
