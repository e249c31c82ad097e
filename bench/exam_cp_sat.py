"""The peer for an exam day. Reads it and our costs as JSON, and prints OR-Tools' version, its seconds and its costs.

Students who ask for the same are one class, with a variable for each desk that suits it. The search is stopped as soon
as it has a plan that is as good as ours, so it is not charged for a proof.
"""
import importlib
import json
import sys
from collections import Counter, defaultdict
from typing import Any

from exam_day import DISTANCE, Day, Desk, Row, lateness

cp_model = importlib.import_module("ortools.sat.python.cp_model")

CLASS_COLUMNS = ("course", "needs", "prefers", "room", "watch", "scribe")
WORKERS = 8

# Each cost outweighs all that come after it.
WEIGHTS = (10 ** 11, 10 ** 9, 10 ** 7, 10 ** 5, 10 ** 3, 1)

Spot = tuple[str, int, int]


def class_of(student: Row) -> tuple[str, ...]:
    return tuple(student[column] for column in CLASS_COLUMNS)


class Model:
    def __init__(self, day: Day) -> None:
        self.day = day
        self.model = cp_model.CpModel()
        self.sits: dict[tuple[tuple[str, ...], Spot], Any] = {}
        self.by_value: dict[tuple[str, str], dict[Spot, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self.missed_wishes: list[Any] = []
        self.spare_tags: list[Any] = []

        self.add_classes()
        for (column, value), at in self.by_value.items():
            if column == "desk":
                self.at_most_one_in(at, 1, 1)
            if column == "course" and day.diagonals:
                self.at_most_one_in(at, 2, 2)
            elif column == "course":
                self.at_most_one_in(at, 1, 2)
                self.at_most_one_in(at, 2, 1)
            if column == "watch":
                self.at_most_one_in(at, DISTANCE + 1, DISTANCE + 1)
            if column == "scribe" and sum(student["scribe"] == value for student in day.students) == 2:
                self.keep_pair_together(at)

    def suits(self, student: Row, desk: Desk) -> bool:
        reserved = {desk.room, desk.tag} & set(self.day.reserved)
        return (student["needs"] in ("", desk.tag) and student["room"] in ("", desk.room)
                and reserved <= {student["needs"], student["room"]})

    def add_classes(self) -> None:
        for key, count in Counter(map(class_of, self.day.students)).items():
            student = dict(zip(CLASS_COLUMNS, key))
            places = [self.add_place(student, desk) for desk in self.day.desks if self.suits(student, desk)]
            self.model.Add(sum(places) == count)

    def add_place(self, student: Row, desk: Desk) -> Any:
        spot = (desk.room, desk.row, desk.column)
        sits = self.sits[class_of(student), spot] = self.model.NewBoolVar("")
        self.by_value["desk", ""][spot].append(sits)
        for column in ("course", "watch", "scribe"):
            if student[column]:
                self.by_value[column, student[column]][spot].append(sits)

        if student["prefers"] not in ("", desk.tag):
            self.missed_wishes.append(sits)
        if desk.tag not in ("", student["needs"], student["prefers"]):
            self.spare_tags.append(sits)
        return sits

    def at_most_one_in(self, at: dict[Spot, list[Any]], height: int, width: int) -> None:
        for desk in self.day.desks:
            box = [(desk.room, desk.row + i, desk.column + j) for i in range(height) for j in range(width)]
            self.model.AddAtMostOne(sits for spot in box for sits in at.get(spot, []))

    def keep_pair_together(self, at: dict[Spot, list[Any]]) -> None:
        for (room, row, column), here in at.items():
            beside = at.get((room, row, column - 1), []) + at.get((room, row, column + 1), [])
            self.model.Add(sum(here) <= sum(beside))

    def rooms_used(self, at: dict[Spot, list[Any]]) -> list[Any]:
        used = {room: self.model.NewBoolVar("") for room in self.day.rooms}
        for spot, here in at.items():
            self.model.Add(sum(here) <= used[spot[0]])
        return list(used.values())

    def moves(self) -> Any:
        spots = {(desk.room, desk.label): (desk.room, desk.row, desk.column) for desk in self.day.desks}
        homes = {row["id"]: spots.get((row["room"], row["place"]), ("", 0, 0)) for row in self.day.earlier}
        return sum(1 - self.sits.get((class_of(student), homes[student["id"]]), 0)
                   for student in self.day.students if student["id"] in homes)

    def costs(self) -> list[Any]:
        about_rooms = [0, 0, 0]
        if self.day.fewest_rooms:
            used = self.rooms_used(self.by_value["desk", ""])
            splits = sum(sum(self.rooms_used(at)) for (column, _), at in self.by_value.items() if column == "course")
            about_rooms = [sum(used), lateness(used), splits]
        return [self.moves(), *about_rooms, sum(self.missed_wishes), sum(self.spare_tags)]


def weigh(costs: list[Any]) -> Any:
    return sum(weight * cost for weight, cost in zip(WEIGHTS, costs))


def main() -> None:
    case = json.load(sys.stdin)
    built = Model(Day([Desk(**desk) for desk in case["desks"]], case["students"], case["earlier"],
                      case["fewest_rooms"], case["diagonals"]))
    costs = built.costs()
    built.model.Minimize(weigh(costs))

    def stop_if_as_good(callback: Any) -> None:
        if callback.ObjectiveValue() <= weigh(case["ours"]):
            callback.StopSearch()

    stopper = type("Stopper", (cp_model.CpSolverSolutionCallback,), {"on_solution_callback": stop_if_as_good})
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = case["cap"]
    solver.parameters.num_workers = WORKERS
    has_plan = solver.Solve(built.model, stopper()) in (cp_model.OPTIMAL, cp_model.FEASIBLE)

    found = [solver.Value(cost) for cost in costs] if has_plan else None
    print(json.dumps([importlib.import_module("ortools").__version__, solver.WallTime(), found]))


if __name__ == "__main__":
    main()
