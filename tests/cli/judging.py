"""Right solutions to abcd, from solutions/, with a fault put in."""
import json
import os
import re
import subprocess
from pathlib import Path
from unittest import mock

from harness import CommandTest

SOLUTIONS = Path(__file__).resolve().parent / "solutions"
C_HEADERS = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"


class JudgeTest(CommandTest):
    def solution(self, model, fault="", name=None, head=""):
        """Saves it, and leaves the number of the fault's line in `line`."""
        text = head + (SOLUTIONS / model).read_text()
        slot = re.search(r"(//|#) FAULT", text)
        self.line = text.count("\n", 0, slot.start()) + 1
        return self.save(name or model, text.replace(slot.group(), fault))

    def broken(self, fault):
        return self.solution("pairs.c", fault + ";", "mine.c", C_HEADERS)

    def compiled(self, source):
        """To judge after --, which spares a test the judge's own build, and its second one with the sanitizers."""
        program = self.folder / source.stem
        subprocess.run(["cc", "-w", "-o", program, source], check=True)
        return program

    def judge_program(self, *words, program, text=""):
        """One that is to be rejected."""
        return json.loads(self.call("judge", *words, "--format json --", program, text=text, status=1))

    def judge_one(self, source, *options, status=0):
        """On one input, with N = 4."""
        return self.json("judge abcd --input -", *options, source, text="4\nABDACADB\n", status=status)

    def use_environment(self, **values):
        patch = mock.patch.dict(os.environ, values)
        patch.start()
        self.addCleanup(patch.stop)

    def put_on_path(self, name, script):
        tools = self.folder / "tools"
        tools.mkdir(exist_ok=True)
        (tools / name).write_text("#!/bin/sh\n" + script + "\n")
        (tools / name).chmod(0o755)
        self.use_environment(PATH=f"{tools}:{os.environ['PATH']}")
