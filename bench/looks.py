"""How even --spread is, and what it costs: beside the plain answer, and beside a shuffle with repair."""
import itertools
import json
import math
import random
from typing import Callable

from measure import Bench, report

Layout = dict[tuple[int, int], str]

SEEDS = range(20)
WINDOW = 5
LONGEST_REPEAT = 6


def solve(bench: Bench, job: str) -> Layout:
    grid = json.loads(bench.output("colour", *job.split(), "--format", "json"))["grid"]
    return {(row, column): name for row, names in enumerate(grid) for column, name in enumerate(names)}


def shuffle_and_repair(layout: Layout, may_touch: set[str], seed: int) -> Layout:
    """What a maker or a short script would do: deal at random, and swap each twin that touches with any cell."""
    chance, cells, names = random.Random(seed), list(layout), list(layout.values())
    chance.shuffle(names)
    dealt = dict(zip(cells, names))

    def touches(cell: tuple[int, int]) -> bool:
        row, column = cell
        sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return dealt[cell] not in may_touch and any(dealt.get(side) == dealt[cell] for side in sides)

    for cell in cells:
        while touches(cell):
            other = chance.choice(cells)
            dealt[cell], dealt[other] = dealt[other], dealt[cell]
            if touches(cell) or touches(other):
                dealt[cell], dealt[other] = dealt[other], dealt[cell]
    return dealt


def nearest_twins(layout: Layout) -> float:
    pairs = itertools.combinations(layout, 2)
    return min(math.dist(one, other) for one, other in pairs if layout[one] == layout[other])


def strongest_repeat(layout: Layout) -> float:
    def share(down: int, across: int) -> float:
        pairs = [name == layout[row + down, column + across] for (row, column), name in layout.items()
                 if (row + down, column + across) in layout]
        return sum(pairs) / len(pairs)

    steps = itertools.product(range(LONGEST_REPEAT + 1), range(-LONGEST_REPEAT, LONGEST_REPEAT + 1))
    return max(share(*step) for step in steps if step > (0, 0))


def in_windows(layouts: list[Layout], names: list[str]) -> str:
    height, width = (last + 1 for last in max(layouts[0]))
    windows = [[layout[top + row, left + column] for row in range(WINDOW) for column in range(WINDOW)]
               for layout in layouts for top in range(height - WINDOW + 1) for left in range(width - WINDOW + 1)]
    counts = [window.count(name) for window in windows for name in names]
    return f"{min(counts)}-{max(counts)}"


def describe_quilts(layouts: list[Layout]) -> str:
    return f"{min(map(nearest_twins, layouts)):.1f} apart, repeat {max(map(strongest_repeat, layouts)):.0%}"


def describe_walls(layouts: list[Layout]) -> str:
    return f"{in_windows(layouts, ['white'])} white, {in_windows(layouts, ['navy'])} navy"


def describe_mixes(layouts: list[Layout]) -> str:
    return in_windows(layouts, sorted(set(layouts[0].values())))


def compare(bench: Bench, work: str, job: str, sizes: tuple[str, str], describe: Callable[[list[Layout]], str],
            aim: str) -> None:
    """Each figure is the worst over the seeds. The second size has ten times the cells."""
    usual, large = (f"--size {size} {job}" for size in sizes)
    may_touch = set(job.partition("--may-touch ")[2].split(","))
    plain = [solve(bench, f"{usual} --seed {seed}") for seed in SEEDS]
    shuffled = [shuffle_and_repair(plain[0], may_touch, seed) for seed in SEEDS]
    spread = [solve(bench, f"{usual} --seed {seed} --spread") for seed in SEEDS]
    report(work, f"{describe(spread)}; plain {describe(plain)}; shuffled {describe(shuffled)}", aim)

    spreading = ["colour", *usual.split(), "--spread"]
    cost = bench.ratio(spreading, [bench.program, "colour", *usual.split()])
    report("  its time", f"{bench.best(*spreading):.3f} s, {cost:.0f}x the plain solve", "200x at most")
    growth = bench.ratio(["colour", *large.split(), "--spread"], [bench.program, *spreading], 3)
    report("  ten times the cells", f"{growth:.1f}x the time", "12x at most")


def revise(bench: Bench) -> None:
    """A pin of any colour is put anywhere, so it often clashes with its neighbours."""
    job = "--colours 7 --apart diagonals"
    with_from, without, seconds = [], [], []
    for seed in SEEDS:
        before = solve(bench, f"--size 9x12 {job} --seed {seed} -o {bench.scratch}/before.csv")
        chance = random.Random(seed)
        pinned = chance.choice(list(before))
        pin = chance.choice(sorted(set(before.values()) - {before[pinned]}))
        rows = ["".join(pin if (row, column) == pinned else "-" for column in range(12)) for row in range(9)]
        drawn = bench.save("map.txt", "\n".join(rows))
        edited = f"{drawn} {job} --seed {seed}"
        revised = f"{edited} --from {bench.scratch}/before.csv"

        with_from.append(len(before.items() - solve(bench, revised).items()))
        without.append(len(before.items() - solve(bench, edited).items()))
        seconds.append(bench.best("colour", *revised.split(), runs=1))

    figure = f"{min(with_from)} to {max(with_from)} change, in at most {max(seconds):.3f} s"
    report("one new pin in 108 blocks", f"{figure}; without --from, {min(without)} to {max(without)}", "a few")


def run(bench: Bench) -> None:
    compare(bench, "20 fabrics on 12 x 15: nearest twins", "--colours 20", ("12x15", "40x45"), describe_quilts,
            "3.6, 30%")
    compare(bench, "60/30/10 on 20 x 30: in any 5 x 5", "--colours white=60%,blue=30%,navy=10% --may-touch white,blue",
            ("20x30", "60x100"), describe_walls, "12-18 white, 1-5 navy")
    compare(bench, "8 colours on 25 x 40: each in any 5 x 5", "--colours 8", ("25x40", "100x100"), describe_mixes,
            "1-6")
    revise(bench)

    for work, job in (("10 colours within=2 on 100 x 100", "--size 100x100 --colours 10"),
                      ("the fewest colours within=2 on 20 x 20", "--size 20x20 --fewest")):
        report(work, f"{bench.best('colour', '--apart', 'within=2', *job.split()):.3f} s")
