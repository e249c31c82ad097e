"""Flights in a cabin with one aisle, and what a seating of one is worth. Nothing here is the product's code."""
import csv
import json
import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

LETTERS = "ABCDEF"
INFANT_UNDER, CHILD_UNDER, EXIT_AGE, ADULT_AGE = 2, 12, 15, 18
ADULT, TEENAGER, CHILD, INFANT = 40, 13, 7, 1
SIZE_WEIGHTS = (25, 40, 12, 15, 5, 3)  # of parties of one to six

Seat = tuple[int, int]  # its row from 1, and its column from 0
Seating = list[list[Seat]]  # of each party, in the order of its members; an infant has its adult's seat


def seat_name(seat: Seat) -> str:
    return f"{seat[0]}{LETTERS[seat[1]]}"


def seat_named(name: str) -> Seat:
    return int(name[:-1]), LETTERS.index(name[-1])


def is_run(seats: list[Seat]) -> bool:
    return min(seats)[0] == max(seats)[0] and max(seats)[1] - min(seats)[1] == len(seats) - 1


def is_child(age: int) -> bool:
    """One with a seat of their own."""
    return INFANT_UNDER <= age < CHILD_UNDER


def seats_needed(ages: list[int]) -> int:
    return sum(age >= INFANT_UNDER for age in ages)


def seats_of(ages: list[int], seats: list[Seat], least_age: int) -> list[Seat]:
    return [seat for age, seat in zip(ages, seats) if age >= least_age]


@dataclass
class Worth:
    moves: int
    in_one_run: int  # parties that need two seats or more
    beside: int  # children beside an adult of theirs


@dataclass
class Flight:
    rows: int
    exits: list[int]
    parties: list[list[int]]  # ages
    taken: list[str] = field(default_factory=list)
    earlier: list[list[str]] = field(default_factory=list)  # each party's seats in the aircraft that was swapped
    side: int = 3  # seats on each side of the aisle

    def free_seats(self) -> list[Seat]:
        seats = [(row, column) for row in range(1, self.rows + 1) for column in range(2 * self.side)]
        return [seat for seat in seats if seat_name(seat) not in self.taken]

    def block(self, seat: Seat) -> tuple[int, int]:
        return seat[0], seat[1] // self.side

    def are_beside(self, one: Seat, other: Seat) -> bool:
        return self.block(one) == self.block(other) and abs(one[1] - other[1]) == 1

    def are_near(self, one: Seat, other: Seat) -> bool:
        same_side = self.block(one)[1] == self.block(other)[1]
        return one != other and (one[0] == other[0] or (same_side and abs(one[0] - other[0]) == 1))

    def group_count(self) -> int:
        return sum(seats_needed(ages) > 1 for ages in self.parties)

    def child_count(self) -> int:
        return sum(is_child(age) for ages in self.parties for age in ages)

    def drawing(self) -> str:
        free = set(self.free_seats())
        lines = [f"   {LETTERS[:self.side]}.{LETTERS[self.side:2 * self.side]}\n"]
        for row in range(1, self.rows + 1):
            marks = "".join("-" if (row, column) in free else "#" for column in range(2 * self.side))
            lines.append(f"{row:2} {marks[:self.side]}.{marks[self.side:]}{' exit' * (row in self.exits)}\n")
        return "".join(lines)

    def table(self) -> str:
        lines = ["booking,name,age,seat\n"]
        for party, ages in enumerate(self.parties):
            for member, age in enumerate(ages):
                seat = self.earlier[party][member] if self.earlier else ""
                lines.append(f"B{party},P{party}-{member},{age},{seat}\n")
        return "".join(lines)

    def arguments(self, folder: Path) -> list[object]:
        """Writes the job's files."""
        (folder / "cabin.txt").write_text(self.drawing())
        (folder / "people.csv").write_text(self.table())
        role = "--from" if self.earlier else "--bookings"
        return ["seat", folder / "cabin.txt", role, folder / "people.csv", "--format", "csv"]

    def read_seating(self, answer: str) -> Seating:
        seats = {row["name"]: seat_named(row["seat"]) for row in csv.DictReader(answer.splitlines())}
        return [[seats[f"P{party}-{member}"] for member in range(len(ages))] for party, ages in enumerate(self.parties)]

    def party_keeps_rules(self, ages: list[int], seats: list[Seat]) -> bool:
        adults = seats_of(ages, seats, ADULT_AGE)
        for age, seat in zip(ages, seats):
            if seat[0] in self.exits and (age < EXIT_AGE or min(ages) < CHILD_UNDER):
                return False
            if age < INFANT_UNDER and seat not in adults:
                return False
            if is_child(age) and not any(self.are_near(seat, adult) for adult in adults):
                return False
        return True

    def keeps_rules(self, seating: Seating) -> bool:
        people = [person for ages, seats in zip(self.parties, seating) for person in zip(ages, seats)]
        used = [seat for age, seat in people if age >= INFANT_UNDER]
        laps = [self.block(seat) for age, seat in people if age < INFANT_UNDER]
        if len(set(used) & set(self.free_seats())) < len(used) or len(set(laps)) < len(laps):
            return False
        return all(map(self.party_keeps_rules, self.parties, seating))

    def worth(self, seating: Seating) -> Worth:
        if not self.keeps_rules(seating):
            raise RuntimeError(f"this seating breaks a rule: {seating}")

        worth = Worth(0, 0, 0)
        for names, seats in zip(self.earlier, seating):
            worth.moves += sum(name != seat_name(seat) for name, seat in zip(names, seats))
        for ages, seats in zip(self.parties, seating):
            adults = seats_of(ages, seats, ADULT_AGE)
            children = [seat for age, seat in zip(ages, seats) if is_child(age)]
            worth.in_one_run += seats_needed(ages) > 1 and is_run(seats_of(ages, seats, INFANT_UNDER))
            worth.beside += sum(any(self.are_beside(child, adult) for adult in adults) for child in children)
        return worth


def read_swaps(path: Path) -> list[tuple[Flight, int]]:
    """Each with the fewest moves that keep every party in one run. A party is written as "40@3A 13@3B"."""
    cases: list[dict[str, Any]] = [json.loads(line) for line in path.read_text().splitlines()]
    swaps = []
    for case in cases:
        parties = [[word.split("@") for word in party.split()] for party in case["parties"]]
        ages = [[int(age) for age, _ in party] for party in parties]
        seats = [[seat for _, seat in party] for party in parties]
        swaps.append((Flight(case["rows"], case["exits"], ages, earlier=seats), case["fewest_moves"]))
    return swaps


def make_party(chance: random.Random, size: int) -> list[int]:
    """One pair in eight is a parent and a child, and most larger parties are families."""
    is_family = size > 1 and chance.random() < (0.125 if size == 2 else 0.6)
    if not is_family:
        return [ADULT] * size + [INFANT] * (size <= 2 and chance.random() < 0.06)

    adults = 1 if size == 2 or (size <= 4 and chance.random() < 0.25) else 2
    young = chance.choices((CHILD, TEENAGER), (4, 1), k=size - adults)
    return [ADULT] * adults + young + [INFANT] * (chance.random() < 0.2)


def make_scattered_flight(seed: int) -> Flight:
    """Of 180 seats, 60 are taken at random, and the bookings bring that to 162."""
    chance = random.Random(seed)
    flight = Flight(30, [14, 15], [])
    seats = flight.free_seats()
    flight.taken = [seat_name(seat) for seat in chance.sample(seats, len(seats) // 3)]

    left = round(0.9 * len(seats)) - len(flight.taken)
    while left:
        size = min(left, chance.choices(range(1, 7), SIZE_WEIGHTS)[0])
        flight.parties.append(make_party(chance, size))
        left -= size
    return flight
