"""The peer for seating. Reads a flight and a question as JSON, and prints OR-Tools' version, seconds and answer.

Both models choose among runs of free seats, of which no two may share a seat. Parties that are alike share their
variables wherever they can, which spares the solver their symmetry.
"""
import importlib
import json
import sys
from collections import Counter, defaultdict
from itertools import permutations
from typing import Any, Optional

from seat_flights import ADULT_AGE, EXIT_AGE, INFANT_UNDER, Flight, Seat, is_child, seat_named, seats_needed

cp_model = importlib.import_module("ortools.sat.python.cp_model")

Run = tuple[Seat, ...]
Block = tuple[int, int]


class Cabin:
    def __init__(self, flight: Flight) -> None:
        self.flight = flight
        self.free = flight.free_seats()
        self.model = cp_model.CpModel()
        self.users: dict[Seat, list[Any]] = defaultdict(list)
        self.laps: dict[Block, list[Any]] = defaultdict(list)

    def runs(self, size: int, shuns_exit: bool) -> list[Run]:
        allowed = {seat for seat in self.free if not (shuns_exit and seat[0] in self.flight.exits)}
        runs = (tuple((row, column + i) for i in range(size)) for row, column in self.free)
        return [run for run in runs if allowed.issuperset(run)]

    def take(self, run: Run) -> Any:
        is_taken = self.model.NewBoolVar("")
        for seat in run:
            self.users[seat].append(is_taken)
        return is_taken

    def take_seats(self, count: Any, shuns_exit: bool) -> dict[Seat, Any]:
        seats = {run[0]: self.take(run) for run in self.runs(1, shuns_exit)}
        self.model.Add(sum(seats.values()) == count)
        return seats

    def forbid_sharing(self) -> None:
        for users in (*self.users.values(), *self.laps.values()):
            self.model.AddAtMostOne(users)


class Swap(Cabin):
    """Every party takes one run. If `is_pooled`, those that keep no seat are only counted, by their kind."""

    def __init__(self, flight: Flight, is_pooled: bool) -> None:
        super().__init__(flight)
        kept = []
        leavers: dict[tuple[int, bool], list[Any]] = defaultdict(list)
        for ages, names in zip(flight.parties, flight.earlier):
            kind = (len(ages), min(ages) < EXIT_AGE)
            homes = set(map(seat_named, names))
            choices = {run: self.take(run) for run in self.runs(*kind) if not is_pooled or homes.intersection(run)}
            kept += [len(homes.intersection(run)) * is_taken for run, is_taken in choices.items()]

            leaves = self.model.NewBoolVar("") if is_pooled else False
            self.model.AddExactlyOne([leaves, *choices.values()])
            leavers[kind].append(leaves)

        if is_pooled:
            for kind, parties in leavers.items():
                self.model.Add(sum(map(self.take, self.runs(*kind))) == sum(parties))
        self.forbid_sharing()
        self.moves = sum(map(len, flight.parties)) - sum(kept)


class Plan(Cabin):
    """A party takes one run, or else is split and takes its seats one by one. None has more than one infant."""

    def __init__(self, flight: Flight, counts_beside: bool) -> None:
        super().__init__(flight)
        self.counts_beside = counts_beside
        self.in_one_run: list[Any] = []
        self.beside: list[Any] = []

        loose: dict[bool, list[Any]] = defaultdict(list)  # those who need nobody near, by whether they shun the exits
        for members, count in Counter(tuple(sorted(ages)) for ages in flight.parties).items():
            ages = list(members)
            runs = self.add_runs(ages) if seats_needed(ages) > 1 else []
            splits = [self.model.NewBoolVar("") for _ in range(count)]
            self.model.Add(sum(runs) + sum(splits) == count)
            self.in_one_run += runs
            for is_split, is_next_split in zip(splits, splits[1:]):
                self.model.AddImplication(is_next_split, is_split)

            is_family = is_child(ages[0]) or ages[0] < INFANT_UNDER
            for is_split in splits:
                if is_family:
                    self.add_split_family(ages, is_split)
                for age in ages:
                    if not is_family or not (is_child(age) or age < INFANT_UNDER or age >= ADULT_AGE):
                        loose[is_family or age < EXIT_AGE].append(is_split)

        for shuns_exit, people in loose.items():
            self.take_seats(sum(people), shuns_exit)
        self.forbid_sharing()

    def best_orders(self, ages: list[int], run: Run) -> dict[Optional[Block], int]:
        """The most children beside an adult in this run, for each block that the infant could be in."""
        best: dict[Optional[Block], int] = defaultdict(int)
        for order in set(permutations(age for age in ages if age >= INFANT_UNDER)):
            adults = [seat for age, seat in zip(order, run) if age >= ADULT_AGE]
            children = [seat for age, seat in zip(order, run) if is_child(age)]
            beside = sum(any(self.flight.are_beside(child, adult) for adult in adults) for child in children)
            for seat in adults:
                lap = self.flight.block(seat) if min(ages) < INFANT_UNDER else None
                best[lap] = max(best[lap], beside)
        return best

    def add_runs(self, ages: list[int]) -> list[Any]:
        choices = []
        for run in self.runs(seats_needed(ages), min(ages) < EXIT_AGE):
            for lap, beside in self.best_orders(ages, run).items():
                is_taken = self.take(run)
                choices.append(is_taken)
                self.beside.append(beside * is_taken)
                if lap:
                    self.laps[lap].append(is_taken)
        return choices

    def add_split_family(self, ages: list[int], is_split: Any) -> None:
        adults = self.take_seats(sum(age >= ADULT_AGE for age in ages) * is_split, True)
        if any(map(is_child, ages)):
            children = self.take_seats(sum(map(is_child, ages)) * is_split, True)
            for seat, has_child in children.items():
                self.add_child(seat, has_child, adults)

        if min(ages) < INFANT_UNDER:
            laps = {seat: self.model.NewBoolVar("") for seat in adults}
            self.model.Add(sum(laps.values()) == is_split)
            for seat, has_infant in laps.items():
                self.model.AddImplication(has_infant, adults[seat])
                self.laps[self.flight.block(seat)].append(has_infant)

    def add_child(self, seat: Seat, has_child: Any, adults: dict[Seat, Any]) -> None:
        near = [has_adult for other, has_adult in adults.items() if self.flight.are_near(seat, other)]
        self.model.Add(has_child <= sum(near))
        if not self.counts_beside:
            return

        neighbours = [has_adult for other, has_adult in adults.items() if self.flight.are_beside(seat, other)]
        is_beside = self.model.NewBoolVar("")
        self.model.AddImplication(is_beside, has_child)
        self.model.Add(is_beside <= sum(neighbours))
        self.beside.append(is_beside)


def build(flight: Flight, question: str) -> tuple[Any, list[Any]]:
    """Returns the model, and the figures to report. The question "any" asks only for a legal seating."""
    if question in ("moves", "pooled moves"):
        swap = Swap(flight, question == "pooled moves")
        swap.model.Minimize(swap.moves)
        return swap.model, [swap.moves]

    plan = Plan(flight, question == "children, then runs")
    in_one_run, beside = sum(plan.in_one_run), sum(plan.beside)
    if question == "runs":
        plan.model.Maximize(in_one_run)
    if question == "children, then runs":
        plan.model.Maximize((flight.group_count() + 1) * beside + in_one_run)
    return plan.model, [in_one_run, beside]


def main() -> None:
    case = json.load(sys.stdin)
    model, figures = build(Flight(**case["flight"]), case["question"])

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = case["cap"]
    solver.parameters.num_workers = case["workers"]
    solver.parameters.cp_model_presolve = case["presolve"]
    solver.parameters.linearization_level = 2  # the bounds come from the linear relaxation
    status = solver.Solve(model)

    has_answer = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    print(json.dumps({"version": importlib.import_module("ortools").__version__, "seconds": solver.WallTime(),
                      "is_proven": status in (cp_model.OPTIMAL, cp_model.INFEASIBLE),
                      "figures": [solver.Value(figure) for figure in figures] if has_answer else []}))


if __name__ == "__main__":
    main()
