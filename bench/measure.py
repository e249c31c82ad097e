"""Timing whole processes, with their output going to a file in memory."""
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence

ROOT = Path(__file__).resolve().parents[1]
Command = Sequence[object]


@dataclass
class Bench:
    build: Path
    scratch: Path

    @property
    def program(self) -> Path:
        return self.build / "gridwright"

    def save(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def output(self, *words: object) -> str:
        return subprocess.run([str(word) for word in (self.program, *words)], check=True, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout

    def once(self, command: Command, source: Optional[Path] = None) -> float:
        with tempfile.TemporaryFile(dir=self.scratch) as sink, open(source or os.devnull) as given:
            start = time.perf_counter()
            done = subprocess.run([str(word) for word in command], stdin=given, stdout=sink, stderr=subprocess.DEVNULL)
            seconds = time.perf_counter() - start
        if done.returncode not in (0, 10):  # 10 is a SAT solver's "satisfiable"
            raise RuntimeError(f"exit status {done.returncode} from {command}")
        return seconds

    def best(self, *words: object, runs: int = 5) -> float:
        return min(self.once([self.program, *words]) for _ in range(runs))

    def ratio(self, words: Command, reference: Command, runs: int = 5) -> float:
        """The two run in turn, and their best times are compared."""
        pairs = [(self.once([self.program, *words]), self.once(reference)) for _ in range(runs)]
        return min(ours for ours, _ in pairs) / min(theirs for _, theirs in pairs)

    def peak_bytes(self, command: Command, source: Optional[Path] = None) -> int:
        """By GNU time, since a child of this process would start with its peak."""
        with open(source or os.devnull) as given:
            done = subprocess.run([str(shutil.which("time")), "-f", "%M", *map(str, command)], stdin=given, text=True,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return 1024 * int(done.stderr.split()[-1])


def report(work: str, figure: str, aim: str = "") -> None:
    print(f"{work:<52} {figure}" + (f"  (aim: {aim})" if aim else ""), flush=True)
