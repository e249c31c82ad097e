"""One-line faults in the engines, checkers and readers, drawn at random."""
from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDERS = ("tile", "colour", "seat", "grid", "linear", "sat", "contest", "format")

# What those folders have besides: writers, lessons, generators of cases, and packages.
LEFT_OUT = re.compile(r"""/(write|pack|picture|package)/ | lesson | _cases | contest/(rounds|shrinker)
                      | format/(tile|colour|seat)/\w*(advice|dlx|json|manifest|moves|scene|shortfalls|summary|text|view
                                                     |words|tidy_rows)\.""", re.X)

# The slips that people make: a bound off by one, a wrong operator, a lost negation, a lost statement.
SLIPS = [(re.compile(pattern), replacement) for pattern, replacement in [
    (" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "),
    (" == ", " != "), (" != ", " == "),
    (" &&", " ||"), (r" \|\|", " &&"),
    (r" \+ ", " - "), (" - ", " + "), (r" \+= ", " -= "), (" -= ", " += "),
    (r" [+-] 1\b", ""),
    (r"!(?=[\w(*])", ""),
    (r"\btrue\b", "false"), (r"\bfalse\b", "true"),
    (r"\bMIN\(", "MAX("), (r"\bMAX\(", "MIN("),
]]

# A call, an assignment or a jump that is a whole line. A declaration has a space before any of these signs.
STATEMENT = re.compile(r"^ +(?!return\b)(break|continue|\*?[\w.>\[\]-]+(\(.*\)| [-+|&^]?= .*|\+\+|--));\s*$")

# Comments, strings, characters, assertions and the preprocessor's lines.
NOT_CODE = re.compile(r"""/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\b(_Static_)?assert\(.*?\);|^#(\\\n|[^\n])*""",
                      re.S | re.M)


@dataclass(frozen=True)
class Fault:
    path: str  # from the top of the project
    number: int  # of the line, from 1
    right: str
    wrong: str

    def put_in(self, text: str) -> str:
        lines = text.split("\n")
        assert lines[self.number - 1] == self.right
        lines[self.number - 1] = self.wrong
        return "\n".join(lines)


def code_of(text: str) -> str:
    """The text with spaces for all that is not code, so that the rest keeps its lines and columns."""
    return NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def slips_in(line: str, code: str) -> Iterator[str]:
    for pattern, replacement in SLIPS:
        for found in pattern.finditer(code):
            yield line[:found.start()] + replacement + line[found.end():]

    if STATEMENT.match(code) and code.count("(") == code.count(")"):
        yield line[:len(line) - len(line.lstrip())] + ";"


def faults_by_line(root: Path) -> Iterator[list[Fault]]:
    for source in sorted(path for folder in FOLDERS for path in (root / "src" / folder).rglob("*.[ch]")):
        path = source.relative_to(root).as_posix()
        if LEFT_OUT.search(path):
            continue

        text = source.read_text(encoding="utf-8")
        for number, (line, code) in enumerate(zip(text.split("\n"), code_of(text).split("\n")), start=1):
            if faults := [Fault(path, number, line, wrong) for wrong in slips_in(line, code)]:
                yield faults


def drawn(root: Path, seed: int) -> Iterator[Fault]:
    """Every line that can have a fault is as likely, and none comes twice."""
    chance = random.Random(seed)
    lines = list(faults_by_line(root))
    chance.shuffle(lines)
    return (chance.choice(faults) for faults in lines)
