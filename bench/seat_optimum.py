"""Swaps, crowded flights and large groups, beside CP-SAT. ORTOOLS_PYTHON may name a Python that has OR-Tools."""
import json
import os
import subprocess
import time
from dataclasses import asdict, dataclass
from typing import Iterable

from measure import ROOT, Bench, report
from seat_flights import ADULT, CHILD, Flight, Worth, make_scattered_flight, read_swaps

CAP_SECONDS = 10
SCATTERED_FLIGHTS = 20
NO_PEER = "set ORTOOLS_PYTHON for CP-SAT's"

# Workers, and whether to presolve. The first is usually the fastest on these models.
SETTINGS = ((1, False), (1, True), (8, True))

# Adults and children. On a coach one adult can be near 7 children, and in the aircraft near 11.
COACH_TRIPS = ((2, 14), (2, 15), (4, 28), (4, 30), (6, 36), (6, 43))
AIRCRAFT_TRIPS = ((2, 10), (5, 30), (5, 55), (5, 56), (12, 120), (10, 120))
VERDICTS = {0: "possible", 1: "impossible"}  # by exit status


@dataclass
class Answer:
    version: str
    seconds: float
    is_proven: bool
    figures: list[int]  # none if it found no seating


def has_peer() -> bool:
    return "ORTOOLS_PYTHON" in os.environ


def ask_peer(flight: Flight, question: str, is_timed: bool = True) -> Answer:
    """The fastest proof under any of the settings; or the first proof, if its time does not matter."""
    command = [os.environ["ORTOOLS_PYTHON"], str(ROOT / "bench/seat_cp_sat.py")]
    answers: list[Answer] = []
    for workers, presolve in SETTINGS:
        proofs = [answer.seconds for answer in answers if answer.is_proven]
        if proofs and not is_timed:
            break
        case = {"flight": asdict(flight), "question": question, "workers": workers, "presolve": presolve,
                "cap": min([CAP_SECONDS, *proofs])}
        answers.append(Answer(**json.loads(subprocess.check_output(command, input=json.dumps(case), text=True))))
    return min(answers, key=lambda answer: (not answer.is_proven, not answer.figures, answer.seconds))


def ours(bench: Bench, flight: Flight) -> tuple[Worth, float]:
    words = flight.arguments(bench.scratch)
    return flight.worth(flight.read_seating(bench.output(*words))), bench.best(*words)


def unproven(answers: Iterable[Answer]) -> str:
    count = sum(not answer.is_proven for answer in answers)
    return f"; {count} not proven in {CAP_SECONDS} s" if count else ""


def time_swaps(work: str, question: str, swaps: list[tuple[Flight, int]], times: list[float]) -> None:
    answers = [ask_peer(flight, question) for flight, _ in swaps]
    if any(answer.is_proven and answer.figures != [fewest] for answer, (_, fewest) in zip(answers, swaps)):
        raise RuntimeError("CP-SAT's optimum is not the stored one")

    theirs = [answer.seconds for answer in answers]
    least = min(peer / own for peer, own in zip(theirs, times))
    report(work, f"{sum(theirs) / sum(times):.0f}x, and at least {least:.0f}x; CP-SAT {answers[0].version}, "
           f"{1000 * min(theirs):.0f} to {1000 * max(theirs):.0f} ms{unproven(answers)}", "30x")


def run_swaps(bench: Bench) -> None:
    swaps = read_swaps(ROOT / "bench/reseatings.jsonl")
    results = [ours(bench, flight) for flight, _ in swaps]
    times = [seconds for _, seconds in results]

    moves = sum(worth.moves for worth, _ in results)
    fewest = sum(fewest for _, fewest in swaps)
    split = sum(flight.group_count() for flight, _ in swaps) - sum(worth.in_one_run for worth, _ in results)
    report(f"{len(swaps)} aircraft swaps", f"{moves} moves, where {fewest} are the fewest; {split} parties split; "
           f"{1000 * min(times):.1f} to {1000 * max(times):.1f} ms", "within 5%, and none split")

    if not has_peer():
        report("  their time", NO_PEER, "30x")
        return
    time_swaps("  beside a variable for each party and run", "moves", swaps, times)
    time_swaps("  beside one that pools the parties that move", "pooled moves", swaps, times)


def run_scattered(bench: Bench) -> None:
    flights = [make_scattered_flight(seed) for seed in range(1, SCATTERED_FLIGHTS + 1)]
    groups = sum(flight.group_count() for flight in flights)
    children = sum(flight.child_count() for flight in flights)

    results = [ours(bench, flight) for flight in flights]
    in_one_run = sum(worth.in_one_run for worth, _ in results)
    beside = sum(worth.beside for worth, _ in results)
    report("90% full, with a third taken at random", f"{in_one_run / groups:.1%} in one run, {beside / children:.1%} "
           f"of children beside an adult; at most {1000 * max(seconds for _, seconds in results):.1f} ms",
           "within 2 points")

    if not has_peer():
        report("  the optimum", NO_PEER)
        return
    for work, question in (("  the optimum, children first", "children, then runs"), ("  of runs alone", "runs")):
        answers = [ask_peer(flight, question, is_timed=False) for flight in flights]
        in_one_run, beside = map(sum, zip(*(answer.figures for answer in answers if answer.figures)))
        about_children = f", {beside / children:.1%} of children beside an adult" * (question != "runs")
        seconds = sum(answer.seconds for answer in answers) / len(answers)
        report(work, f"{in_one_run / groups:.1%} in one run{about_children}; {seconds:.1f} s each{unproven(answers)}")


def decide(bench: Bench, flight: Flight) -> tuple[str, float]:
    command = [str(word) for word in (bench.program, *flight.arguments(bench.scratch), "--time-limit", CAP_SECONDS)]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.perf_counter() - start

    if done.returncode == 0 and not flight.keeps_rules(flight.read_seating(done.stdout)):
        raise RuntimeError(f"a rule is broken by {command}")
    return VERDICTS.get(done.returncode, "undecided"), seconds


def run_trip(bench: Bench, work: str, flight: Flight) -> None:
    verdict, seconds = decide(bench, flight)
    figure = f"{verdict} in {1000 * seconds:.1f} ms"
    if has_peer():
        answer = ask_peer(flight, "any")
        theirs = "possible" if answer.figures else "impossible" if answer.is_proven else "undecided"
        if {verdict, theirs} == set(VERDICTS.values()):
            raise RuntimeError(f"CP-SAT finds {work} {theirs}")
        figure += f"; CP-SAT, {theirs} in {1000 * answer.seconds:.0f} ms"
    report(work, figure, "1 s")


def run(bench: Bench) -> None:
    run_swaps(bench)
    run_scattered(bench)
    for adults, children in COACH_TRIPS:
        flight = Flight(13, [], [[ADULT] * adults + [CHILD] * children], side=2)
        run_trip(bench, f"{adults} adults and {children} children on a coach", flight)
    for adults, children in AIRCRAFT_TRIPS:
        flight = Flight(30, [14, 15], [[ADULT] * adults + [CHILD] * children])
        run_trip(bench, f"{adults} adults and {children} children in an aircraft", flight)
