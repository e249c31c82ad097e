"""Seating on rows of 3-3, beside a baseline: each party takes the first run of free seats from the front."""
import csv
import random
from pathlib import Path

import live_cabin
import seat_optimum
from measure import Bench, report
from seat_flights import is_run

Seats = list[list[tuple[int, int]]]  # of each party, as row and column
FLIGHTS = 20


def parties(chance: random.Random, load: float, rows: int = 30) -> list[list[int]]:
    """Ages, in parties that are cut from whole rows, so that a perfect seating exists."""
    found = []
    for row in range(1, rows + 1):
        left = 6
        while left:
            size = min(left, chance.choices(range(1, 7), (25, 40, 12, 15, 5, 3))[0])
            left -= size
            has_child = size in (3, 4) and row not in (14, 15) and chance.random() < 0.5
            found.append([40] * (size - has_child) + [7] * has_child)
    chance.shuffle(found)
    return found[:round(load * len(found))]


def job(bench: Bench, ages: list[list[int]], rows: int = 30) -> list[object]:
    cabin = "ABC.DEF\n" + "".join(f"{n} ---.---{' exit legroom' * (n in (14, 15))}\n" for n in range(1, rows + 1))
    table = "booking,age\n" + "".join(f"B{k},{age}\n" for k, party in enumerate(ages) for age in party)
    return ["seat", bench.save(f"{rows}.txt", cabin), "--format", "csv", "--bookings", bench.save(f"{rows}.csv", table)]


def ours(bench: Bench, ages: list[list[int]], *options: str) -> Seats:
    seats = (row["seat"] for row in csv.DictReader(bench.output(*job(bench, ages), *options).splitlines()))
    return [[(int(seat[:-1]), ord(seat[-1]) - 65) for _, seat in zip(party, seats)] for party in ages]


def first_fit(ages: list[list[int]]) -> Seats:
    free, seats = [(row, column) for row in range(1, 31) for column in range(6)], []
    for party in ages:
        runs = (free[i:i + len(party)] for i in range(len(free) - len(party) + 1))
        seats.append(next((run for run in runs if is_run(run)), free[:len(party)]))
        free = [seat for seat in free if seat not in seats[-1]]
    return seats


def quality(flights: list[list[list[int]]], seatings: list[Seats]) -> str:
    runs = [is_run(party) for seats in seatings for party in seats if len(party) > 1]
    beside = [any(r == party[-1][0] and abs(c - party[-1][1]) == 1 and c // 3 == party[-1][1] // 3 for r, c in party)
              for ages, seats in zip(flights, seatings) for some, party in zip(ages, seats) if some[-1] < 12]
    everyone = [[seat for party in seats for seat in party] for seats in seatings]
    lean = max(abs(sum(1 if column < 3 else -1 for _, column in seats)) for seats in everyone)
    front = [sum(row <= 15 for row, _ in seats) / len(seats) for seats in everyone]
    return (f"{sum(runs) / len(runs):.1%} in one run, {sum(beside) / len(beside):.1%} of children beside an adult, "
            f"sides within {lean}, {min(front):.0%} to {max(front):.0%} in front")


def run(bench: Bench) -> None:
    chance = random.Random(1)
    for work, load, aim in (("full, planned", 1.0, "99%"), ("85%, as booked", 0.85, "95%"),
                            ("half, planned", 0.5, "every child, 4, 40 to 60%"), ("half, as booked", 0.5, "the same")):
        options = ["--as-booked"] if "as booked" in work else []
        flights = [parties(chance, load) for _ in range(FLIGHTS)]
        report(work, quality(flights, [ours(bench, ages, *options) for ages in flights]), aim)
        report("  the baseline", quality(flights, [first_fit(ages) for ages in flights]))
    full = job(bench, parties(chance, 1))
    report("planning a full flight", f"{bench.ratio(full, ['cat', Path(str(full[-1]))], 20):.1f}x cat", "10x")
    small, large = ([*job(bench, parties(chance, 0.8, rows), rows), "--as-booked"] for rows in (5_000, 50_000))
    report("50,000 rows, as booked", f"{bench.ratio(large, [bench.program, *small], 2):.1f}x 5,000", "15x")
    live_cabin.run(bench)
    seat_optimum.run(bench)
