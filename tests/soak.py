"""Runs the cross-checks for so many minutes, on fresh jobs: python3 tests/soak.py BUILD MINUTES [PART-OF-A-NAME]."""
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CROSS = Path(__file__).resolve().parent / "cross"

# A checker's jobs are far quicker than those of the methods, so it needs less of the time.
METHODS_WEIGHT, CHECKER_WEIGHT = 4, 1


def weight_of(name):
    return METHODS_WEIGHT if name.endswith("methods") else CHECKER_WEIGHT


def soak(program, seed, seconds):
    return subprocess.run([program], env=os.environ | {"SEED": str(seed), "SOAK_SECONDS": str(seconds)},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")


def soak_in_turn(build, names, seed, seconds):
    """One core's share: every check in turn. Returns how many failed."""
    failures = 0
    for name in names:
        share = max(1, round(seconds * weight_of(name) / sum(map(weight_of, names))))
        done = soak(build / "tests" / name, seed, share)
        failures += done.returncode != 0
        print(f"{name}, SEED={seed}, {share} s\n{done.stdout}", flush=True)
    return failures


def main():
    build, seconds, part = Path(sys.argv[1]).resolve(), float(sys.argv[2]) * 60, "".join(sys.argv[3:4])
    names = [path.stem for path in sorted(CROSS.glob("test_*.c")) if part in path.stem]
    first_seed = int(os.environ.get("SEED") or random.randrange(10 ** 9))
    seeds = range(first_seed, first_seed + os.cpu_count())

    with ThreadPoolExecutor(len(seeds)) as workers:
        failures = sum(workers.map(lambda seed: soak_in_turn(build, names, seed, seconds), seeds))
    print(f"{len(names) * len(seeds) - failures} passed, {failures} failed")
    return failures > 0 or not names


if __name__ == "__main__":
    sys.exit(main())
