"""Prints each figure as a ratio to a peer in the same run: python3 bench/run.py BUILD [GROUP]."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import colouring
import contest
import exams
import hard
import looks
import seating
import tiling
from measure import ROOT, Bench


def web(bench: Bench) -> None:
    if (bench.build / "web/index.html").exists():
        subprocess.run(["node", "bench.js", bench.build], cwd=ROOT / "web", check=True)
    else:
        print("run `make test-web` first, which builds the page and installs a browser")


GROUPS = {"contest": contest.run, "tile": tiling.finding, "count": tiling.counting, "hard": hard.run,
          "colour": colouring.run, "looks": looks.run, "exams": exams.run, "seat": seating.run, "web": web}

for name in sys.argv[2:] or GROUPS:
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as scratch:
        print(f"== {name}", flush=True)
        GROUPS[name](Bench(Path(sys.argv[1]).resolve(), Path(scratch)))
