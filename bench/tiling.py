"""Finding and counting tilings. SSXCC and DLX6 may be the paths of Knuth's programs of those names."""
import itertools
import math
import os
import random
import statistics
import subprocess
from pathlib import Path

from clauses import as_cnf
from contest import ZEROS
from measure import ROOT, Bench, report


def floor_plan(area: int) -> str:
    """A wavy outline, with a pillar for about every 150 cells."""
    chance, radius = random.Random(area), math.sqrt(area / math.pi)
    middle = int(radius * 1.4) // 2 * 2
    rows = [["."] * (2 * middle) for _ in range(2 * middle)]
    for r, c in itertools.product(range(2 * middle), repeat=2):
        down, across = r // 2 * 2 - middle, c // 2 * 2 - middle
        angle = math.atan2(down, across)
        if math.hypot(down, across) < radius * (1 + 0.2 * math.sin(3 * angle) + 0.1 * math.sin(7 * angle + 1)):
            rows[r][c] = "-"
    cells, pillars = sum(row.count("-") for row in rows), 0
    while pillars < area // 150 or (cells - pillars) % 3:
        r, c = chance.randrange(3, 2 * middle - 3), chance.randrange(3, 2 * middle - 3)
        if all(rows[r + i][c - 3:c + 4] == ["-"] * 7 for i in range(-3, 4)):
            rows[r][c] = "."
            pillars += 1
    return "".join("".join(row) + "\n" for row in rows)


def export(bench: Bench, job: list[object]) -> Path:
    return bench.save("job.dlx", bench.output(*job, "--export", "dlx"))


def beside(bench: Bench, variable: str, job: list[object], ours: float, *options: str) -> str:
    if variable not in os.environ:
        return f"{ours:.3f} s; set {variable} for a ratio"
    theirs = bench.once([os.environ[variable], *options], export(bench, job))
    return f"{ours:.3f} s, {theirs / ours:.1f}x {variable} ({theirs:.2f} s)"


def finding(bench: Bench) -> None:
    small, large = (bench.save(f"floor{area}", floor_plan(area)) for area in (100_000, 1_000_000))
    formula = bench.save("floor.cnf", as_cnf(bench.output("tile", small, "--export", "dlx")))
    ours = bench.best("tile", small)
    report("L-trominoes on a floor of 100,000 cells", f"{bench.once(['cadical', '-q', formula]) / ours:.0f}x CaDiCaL",
           "200x")
    report("a floor of 1,000,000", f"{bench.best('tile', large) / ours:.1f}x the time", "linear")
    ring = bench.save("ring", ("-" * 15 + "\n") * 6 + "-----.....-----\n" * 3 + ("-" * 15 + "\n") * 6)
    job: list[object] = ["tile", ring, "--pieces", "hexominoes"]
    times = [bench.best(*job, "--seed", seed, runs=1) for seed in range(100)]
    report("the 35 hexominoes, median of 100 seeds", beside(bench, "SSXCC", job, statistics.median(times), "t1"),
           "1x SSXCC")
    report("the slowest of those seeds", f"{max(times):.3f} s", "within 10x SSXCC's time")
    ratio = bench.ratio(["tile", "--size", "16381x16387", "--hole", "900,77"], ZEROS)
    report("16,381 x 16,387 with a hole", f"{ratio:.2f}x writing zeros", "1.5x")


def counting(bench: Bench) -> None:
    job: list[object] = ["tile", "--size", "6x10", "--pieces", "pentominoes"]
    baseline = bench.once([bench.build / "bench/plain_dlx"], export(bench, job))
    one, two = (bench.best(*job, "--count", "--threads", threads) for threads in (1, 2))
    report("count the pentomino tilings of 6 x 10", f"{baseline / one:.0f}x plain dancing links, and "
           f"{baseline / two:.0f}x on two threads", "170x and 270x")
    report("list them, on two threads", f"{baseline / bench.best(*job, '--all', '--threads', 2):.0f}x")
    listing = bench.ratio([*job, "--all", "--threads", 1], [bench.program, *job, "--count", "--threads", 1], runs=20)
    report("list them, on one thread", f"{listing:.2f}x counting them", "2x")
    peers = bench.build / "peers"
    subprocess.run(["npm", "install", "--silent", "--prefix", peers, "dancing-links@2"], check=True)
    script = ["env", f"NODE_PATH={peers}/node_modules", "node", ROOT / "bench/dancing_links.cjs"]
    report("count them, on one thread", f"{bench.once(script, export(bench, job)) / one:.0f}x npm's dancing-links")
    for size, piece, runs, aim in (("12x12", "L3", 9, "10x DLX6"), ("15x15", "Y5", 1, "5x DLX6")):
        job = ["tile", "--size", size, "--pieces", piece]
        ours = bench.best(*job, "--count", "--threads", 1, runs=runs)
        report(f"count {piece} on {size}, on one thread", beside(bench, "DLX6", job, ours), aim)
    report("its memory", f"{bench.peak_bytes([bench.program, *job, '--count']) / 1e6:.0f} MB", "a quarter of DLX6's")
    used_once(bench)
    dense(bench)


def used_once(bench: Bench) -> None:
    def job_with(extra: str) -> list[object]:
        return ["tile", "--size", "8x8", "--pieces", f"pentominoes,{extra}", "--count", "--threads", 1]

    def each_tiling(extra: str) -> float:
        return bench.best(*job_with(extra)) / int(bench.output(*job_with(extra)))

    report("8 x 8, the pentominoes and T4, a tiling", f"{each_tiling('T4') / each_tiling('O4'):.2f}x as with O4", "2x")
    ratio = bench.ratio([*job_with("O4"), "--distinct"], [bench.program, *job_with("O4")])
    report("with O4, the distinct tilings", f"{ratio:.2f}x the plain count", "1x")


def dense(bench: Bench) -> None:
    job = ["tile", "--size", "18x18", "--pieces", "domino=any,L3=any", "--count", "--threads"]
    baseline = [bench.build / "bench/baseline_dense", 18, "domino"]
    if not (bench.build / "bench/baseline_dense").exists():
        report("count dominoes and L3 on 18 x 18", f"{bench.best(*job, 1):.3f} s; its peer needs x86-64")
        return

    one, two = (1 / bench.ratio([*job, threads], baseline) for threads in (1, 2))
    report("count dominoes and L3 on 18 x 18", f"{one:.1f}x the plain array, and {two:.1f}x on two threads",
           "4x and 6x")
