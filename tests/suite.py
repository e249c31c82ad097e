"""The files of tests, and running one of them."""
from __future__ import annotations

import os
import platform
import re
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent
DIGESTS = TESTS / "cross/digests.txt"
PATTERNS = ("cross/test_*.c", "cli/test_*.py", "unit/test_*.c")


@dataclass
class Outcome:
    name: str
    output: str
    status: int
    seconds: float
    is_overdue: bool = False

    @property
    def passed(self) -> int:
        # If a test's own child prints, unittest's "ok" comes on a later line.
        return len(re.findall(r"^\[ +OK \]| \.\.\. ok$|^ok$", self.output, re.M))

    @property
    def failed(self) -> int:
        return len(re.findall(r" \.\.\. (?:FAIL|ERROR)$", self.output, re.M)) or int(self.status != 0)

    @property
    def skips(self) -> list[str]:
        return re.findall(r" \.\.\. skipped (.*)", self.output)

    @property
    def digests(self) -> dict[str, str]:
        """Of a cross-check's answers, by all that they depend on. See cross/rig/digest.h."""
        found = re.findall(r"^digest (\w+) with (.*)", self.output, re.M)
        return {f"{self.name} {solver} {platform.machine()}": digest for digest, solver in found}


def sources(tests: Path = TESTS) -> list[Path]:
    return [path for pattern in PATTERNS for path in sorted(tests.glob(pattern))]


def stored_digests() -> dict[str, str]:
    pairs = (line.rpartition(" ") for line in DIGESTS.read_text(encoding="utf-8").splitlines())
    return {key: digest for key, _, digest in pairs}


def store_digests(digests: dict[str, str]) -> None:
    DIGESTS.write_text("".join(f"{key} {digests[key]}\n" for key in sorted(digests)), encoding="utf-8")


def run(build: Path, source: Path, most_seconds: float | None = None) -> Outcome:
    command = [sys.executable, "-m", "unittest", "-v", source.stem]
    if source.suffix == ".c":
        program = build / "tests" / source.stem
        if not program.exists():
            return Outcome(source.stem, f"{source.stem} is not built; `make test ONLY={source.stem}` builds it", 1, 0)
        command = [str(program)]

    # One that may be stopped has a process group of its own, so that its children stop with it.
    started = time.monotonic()
    with subprocess.Popen(command, cwd=source.parent, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace",
                          env=os.environ | {"GRIDWRIGHT": str(build / "gridwright")},
                          start_new_session=most_seconds is not None) as child:
        try:
            output, _ = child.communicate(timeout=most_seconds)
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, signal.SIGKILL)
            return Outcome(source.stem, "", child.wait(), time.monotonic() - started, is_overdue=True)
    return Outcome(source.stem, output, child.returncode, time.monotonic() - started)
