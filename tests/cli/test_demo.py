"""`make demo` fits each job in a screen, and writes its pictures."""
import math
import subprocess
from pathlib import Path

from harness import PROGRAM, ROOT, CommandTest

SCREEN_LINES, SCREEN_COLUMNS = 24, 100


class Demo(CommandTest):
    def test_each_job_fits_a_screen_and_has_a_picture(self):
        done = subprocess.run([ROOT / "scripts/demo", PROGRAM, self.folder], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

        *jobs, pictures = [part.splitlines() for part in done.stdout.split("\n==== ")[1:]]
        self.assertEqual([lines[0].partition(":")[0] for lines in jobs], ["seat", "colour", "tile"])
        for lines in jobs:
            height = sum(max(1, math.ceil(len(line) / SCREEN_COLUMNS)) for line in lines)
            self.assertLess(height, SCREEN_LINES, lines[0])

        self.assertEqual(len(pictures[1:]), 5)
        for name in pictures[1:]:
            self.assertIn("<svg", Path(name).read_text(encoding="utf-8"))
