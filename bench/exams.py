"""An exam day beside CP-SAT, and how its time grows. ORTOOLS_PYTHON may name a Python that has OR-Tools."""
import json
import os
import random
import subprocess
from dataclasses import asdict, replace

from exam_day import COSTS, Day, Row, as_csv, change_day, crowd_day, from_csv, make_day, make_student, make_tight_day
from measure import ROOT, Bench, report

CAP_SECONDS = 60
SEEDS = (1, 2, 3)


def in_words(costs: list[int]) -> str:
    return ", ".join(f"{name} {cost}" for cost, name in zip(costs, COSTS) if cost) or "no cost"


def compare(bench: Bench, work: str, day: Day) -> list[Row]:
    """Returns our plan."""
    words = day.arguments(bench.scratch / "day")
    plan = from_csv(bench.output(*words))
    seconds = bench.best(*words)
    ours = f"{1000 * seconds:.1f} ms for {in_words(day.costs(plan))}"
    if "ORTOOLS_PYTHON" not in os.environ:
        report(work, f"{ours}; set ORTOOLS_PYTHON for a ratio", "100x")
        return plan

    case = asdict(day) | {"ours": day.costs(plan), "cap": CAP_SECONDS}
    command = [os.environ["ORTOOLS_PYTHON"], str(ROOT / "bench/exam_cp_sat.py")]
    version, theirs, costs = json.loads(subprocess.check_output(command, input=json.dumps(case), text=True))
    report(work, f"{theirs / seconds:.0f}x: {ours}; CP-SAT {version}, {theirs:.1f} s for "
           f"{in_words(costs) if costs else 'no plan'}", "100x, and no worse")
    return plan


def time_day(bench: Bench, copies: int) -> tuple[float, float]:
    """Of the plan, and of its revision."""
    day = make_day(1, copies)
    words = day.arguments(bench.scratch / f"days{copies}")
    later = change_day(day, from_csv(bench.output(*words)), 1)
    return bench.best(*words), bench.best(*later.arguments(bench.scratch / f"later{copies}"))


def time_rooms(bench: Bench, count: int) -> float:
    """Rooms of 30 desks, each with 27 students, of whom one is left-handed and ten are given that room."""
    chance = random.Random(count)
    labels = [[f"{row}{column}" for column in range(1, 7)] for row in "ABCDE"]
    drawing = "".join(f"{row[0]} +left,{','.join(row[1:])}\n" for row in labels)
    maps = [bench.save(f"room{i}.csv", drawing) for i in range(count)]

    students = [make_student(i, chance.choice("ABCDE")) for i in range(27 * count)]
    for i, student in enumerate(students):
        student.update(needs="left" * (i % 27 == 0), room=f"room{i // 27}" * (i % 27 >= 17))
    roster = bench.save("roster.csv", as_csv(students))
    return bench.best("colour", *maps, "--labelled", "--people", roster, "--group-by", "course", "--format", "csv")


def run(bench: Bench) -> None:
    for seed in SEEDS:
        day = make_day(seed)
        plan = compare(bench, f"600 students under every rule, seed {seed}", day)
        compare(bench, "  the same, revised", change_day(day, plan, seed))
        compare(bench, "  the same, in any rooms", replace(day, fewest_rooms=False))

    for seed in SEEDS:
        day = make_tight_day(seed)
        plan = from_csv(bench.output(*day.arguments(bench.scratch / "tight")))
        compare(bench, f"20 late for a course that is nearly full, seed {seed}", crowd_day(day, plan))

    small, large = time_day(bench, 1), time_day(bench, 10)
    report("ten times the students and rooms", f"{large[0] / small[0]:.1f}x the time; revised, "
           f"{large[1] / small[1]:.1f}x", "15x")
    report("1,000 rooms of 27 students", f"{time_rooms(bench, 1000) / time_rooms(bench, 100):.1f}x the time of 100",
           "15x")
