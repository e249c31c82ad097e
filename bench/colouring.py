"""Colouring beside CP-SAT. ORTOOLS_PYTHON may name a Python that has OR-Tools."""
import csv
import itertools
import json
import os
import random
import statistics
import subprocess
from dataclasses import dataclass, field

from measure import ROOT, Bench, report

BOXES = {"sides": [(1, 2), (2, 1)], "diagonals": [(2, 2)], "line=2": [(1, 3), (3, 1)], "within=2": [(3, 3)]}
CAP_SECONDS = 10


@dataclass
class Case:
    rows: list[str]
    counts: list[int]
    rules: list[str]
    stock: list[dict[str, str]] = field(default_factory=list)

    def options(self) -> list[str]:
        lines = [list(row) for row in self.stock[:1]] + [list(row.values()) for row in self.stock]
        table = "".join(",".join(line) + "\n" for line in lines)
        colours = ",".join(f"{chr(65 + k)}={count}" for k, count in enumerate(self.counts))
        rules = [word for rule in self.rules for word in ("apart", rule)]
        return (["stock", table] if self.stock else ["colours", colours]) + rules

    def model(self) -> dict[str, object]:
        height, width, rules = len(self.rows), len(self.rows[0]), []
        for rule in self.rules:
            attribute, _, name = rule.rpartition(":")
            keys = [row[attribute] for row in self.stock] if attribute else list(map(str, range(len(self.counts))))
            cliques = [[(r + i) * width + c + j for i in range(down) for j in range(across)]
                       for down, across in BOXES[name] for r in range(height - down + 1)
                       for c in range(width - across + 1)]
            rules.append([cliques, [[k for k, other in enumerate(keys) if other == key] for key in sorted(set(keys))]])
        pins = [ord(mark) - 65 if mark.isalpha() else -1 for mark in "".join(self.rows)]
        return {"pins": pins, "counts": self.counts, "rules": rules, "cap": CAP_SECONDS}


def planted(size: int, colours: int, rule: str) -> Case:
    """A tenth of a hidden answer is pinned. That answer is a pattern, stirred by legal changes."""
    chance, places = random.Random(size + colours), list(itertools.product(range(size), repeat=2))
    steps = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if (i or j) and (rule != "sides" or not (i and j))]
    hidden = {(r, c): (r + c) % 2 if rule == "sides" else r % 2 * 2 + c % 2 for r, c in places}
    for r, c in chance.choices(places, k=12 * len(places)):
        near = {hidden.get((r + i, c + j)) for i, j in steps}
        hidden[r, c] = chance.choice([k for k in range(colours) if k not in near])
    rows = ["".join(chr(65 + hidden[r, c]) if chance.random() < 0.1 else "-" for c in range(size)) for r in range(size)]
    return Case(rows, [list(hidden.values()).count(k) for k in range(colours)], [rule])


def compare(bench: Bench, work: str, cases: list[Case], aim: str, in_total: bool = False) -> None:
    ours = []
    for case in cases:
        command = [str(bench.build / "bench/time_job"), "\n".join(case.rows), *case.options()]
        status, seconds = subprocess.check_output(command).split()
        if int(status) > 1:
            raise RuntimeError(f"a case was not decided: {case}")
        ours.append(float(seconds))
    if "ORTOOLS_PYTHON" not in os.environ:
        return report(work, f"{1000 * sum(ours):.1f} ms in all; set ORTOOLS_PYTHON for a ratio", aim)
    version, theirs = json.loads(subprocess.check_output([os.environ["ORTOOLS_PYTHON"], str(ROOT / "bench/cp_sat.py")],
                                                         input=json.dumps([case.model() for case in cases]), text=True))
    ratios = [b / a for a, b in zip(ours, theirs)]
    figure = (f"{sum(ours):.2f} s in all, {sum(theirs) / sum(ours):.1f}x" if in_total else
              f"{', '.join(f'{ratio:.0f}x' for ratio in ratios)} (median {statistics.median(ratios):.0f}x)")
    report(work, f"{figure} CP-SAT {version}, which {theirs.count(CAP_SECONDS)} times hit its {CAP_SECONDS} s cap", aim)


def run(bench: Bench) -> None:
    kinds = ((3, "sides"), (4, "sides"), (5, "diagonals"), (6, "diagonals"))
    compare(bench, "20 x 20, 3 to 6 colours, a tenth pinned", [planted(20, *kind) for kind in kinds], "50x")
    compare(bench, "100 x 100, the same", [planted(100, *kind) for kind in kinds], "1,000x")
    stock = list(csv.DictReader((ROOT / "examples/colour/quilt.csv").read_text().splitlines()))
    quilts = [Case(["-" * 14] * 9, [6] * 21, ["dye:sides", "pattern:line=2"], stock),
              Case(["-" * 18] * 18, [27] * 12, ["within=2"]), Case(["-" * 12] * 12, [8] * 18, ["diagonals"])]
    compare(bench, "quilts with attributes and distances", quilts, "10x")
    lines = (ROOT / "bench/colourings.jsonl").read_text().splitlines()
    tight = [Case(case["map"], case["counts"], [case["apart"]]) for case in map(json.loads, lines)]
    compare(bench, f"{len(tight)} small and tight cases", tight, "1x", in_total=True)
    job = ["colour", "--colours", "6", "--apart", "diagonals", "--size"]
    ratio = bench.ratio([*job, "3162x3162"], [bench.program, *job, "1000x1000"], 2)
    size = bench.peak_bytes([bench.program, *job, "3162x3162"]) / 3162**2
    report("10 million cells", f"{ratio:.1f}x the time of 1 million, {size:.1f} bytes a cell", "linear, 16 bytes")
