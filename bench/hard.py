"""The cases of hard_tilings.tsv, beside the best of three peers. SSXCC and DLX6 are the paths of Knuth's programs."""
import csv
import math
import os
import subprocess
import time
from pathlib import Path
from typing import Optional

from clauses import as_cnf
from measure import ROOT, Bench, Command, report

LIMITS = ["--time-limit", "20", "--memory-limit", "2000"]
VERDICTS = {0: "solvable", 1: "impossible", 3: "undecided"}

# A peer is stopped after this long, or after twice our time if that is longer.
PEER_SECONDS = 6

# A longer DLX text is past the sizes that Knuth's programs are built with, and makes too large a formula.
MOST_DLX_BYTES = 12_000_000


def job_of(bench: Bench, case: dict[str, str]) -> list[str]:
    job = [str(bench.program), "tile", *case["options"].split()]
    if case["map"]:
        job.append(str(bench.save("map.txt", case["map"].replace("/", "\n"))))
    if case["pieces"]:
        job += ["--piece-file", str(bench.save("pieces.txt", case["pieces"].replace("/", "\n") + "\n"))]
    return job


def time_ours(job: list[str], expected: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(job + LIMITS, text=True, capture_output=True)
    seconds = time.perf_counter() - start

    is_count = "--count" in job and done.returncode == 0
    answer = done.stdout.strip() if is_count else VERDICTS.get(done.returncode)
    if answer != expected:
        raise RuntimeError(f"{answer}, not {expected}, from {job}")
    return seconds


def dlx_of(job: list[str]) -> Optional[str]:
    words = [word for word in job if word not in ("--count", "--distinct")]
    with subprocess.Popen([*words, "--export", "dlx"], stdout=subprocess.PIPE, text=True) as export:
        assert export.stdout
        text = export.stdout.read(MOST_DLX_BYTES)
        export.kill()
    return text if len(text) < MOST_DLX_BYTES else None


def time_peer(command: Command, source: Path, limit: float) -> float:
    """Infinite if it was stopped, or if it failed."""
    with source.open() as given:
        start = time.perf_counter()
        try:
            done = subprocess.run([str(word) for word in command], stdin=given, stdout=subprocess.DEVNULL,
                                  stderr=subprocess.DEVNULL, timeout=limit)
        except subprocess.TimeoutExpired:
            return math.inf
        seconds = time.perf_counter() - start
    return seconds if done.returncode in (0, 10, 20) else math.inf  # 10 and 20 are a SAT solver's verdicts


def time_peers(bench: Bench, job: list[str], limit: float) -> dict[str, float]:
    """Knuth's two programs read no multiplicities, and CaDiCaL does not count."""
    dlx = dlx_of(job)
    if dlx is None:
        return {}

    times = {}
    counts = "--count" in job
    has_multiplicities = any(word != "|" and "|" in word for word in dlx.partition("\n")[0].split())
    for name in ("SSXCC", "DLX6"):
        if name in os.environ and not has_multiplicities:
            command = [os.environ[name]] if counts else [os.environ[name], "t1"]
            times[name] = time_peer(command, bench.save("job.dlx", dlx), limit)
    if not counts:
        times["CaDiCaL"] = time_peer(["cadical", "-q"], bench.save("job.cnf", as_cnf(dlx)), limit)
    return times


def compare(ours: float, peers: dict[str, float], limit: float) -> str:
    if not peers:
        return "no peer takes it"

    best = min(peers, key=lambda name: peers[name])
    if peers[best] == math.inf:
        return f"over {limit / ours:.1f}x {', '.join(peers)} (stopped at {limit:.0f} s)"
    return f"{peers[best] / ours:.1f}x {best} ({peers[best]:.3f} s)"


def run(bench: Bench) -> None:
    if "SSXCC" not in os.environ or "DLX6" not in os.environ:
        print("set SSXCC and DLX6 to have Knuth's programs among the peers")

    with (ROOT / "bench/hard_tilings.tsv").open() as cases:
        for case in csv.DictReader(cases, delimiter="\t"):
            job = job_of(bench, case)
            ours = time_ours(job, case["expected"])
            if ours < 2:
                ours = min(ours, *(time_ours(job, case["expected"]) for _ in range(2)))

            limit = max(PEER_SECONDS, 2 * ours)
            title = f"{case['options']} {case['pieces']}"[:50]
            report(title, f"{ours:.3f} s, {compare(ours, time_peers(bench, job, limit), limit)}", "1x past 0.1 s")
