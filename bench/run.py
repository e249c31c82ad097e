"""Prints each figure as a ratio to a peer in the same run: python3 bench/run.py BUILD [GROUP]."""
import os
import sys
import tempfile
from pathlib import Path

import colouring
import contest
import seating
import tiling
from measure import Bench

GROUPS = {"contest": contest.run, "tile": tiling.finding, "count": tiling.counting, "colour": colouring.run,
          "seat": seating.run}

for name in sys.argv[2:] or GROUPS:
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as scratch:
        print(f"== {name}")
        GROUPS[name](Bench(Path(sys.argv[1]).resolve(), Path(scratch)))
