"""Reads the README and the manual: their commands, links, headings and C.

A command is a line of a `sh` block, a line after `$ ` in a `console` block, or a whole command in backquotes. It should
exit with 0, unless its comment says "exits with N". In a `console` block, the lines under a command are all that it
prints, with `...` for what is left out. Elsewhere, a comment that ends "prints TEXT" gives its standard output."""
import re
from dataclasses import dataclass
from typing import Optional

from harness import ROOT

BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.M | re.S)
BLOCK_OR_SPAN = re.compile(BLOCK.pattern + r"|`([^`]+)`", re.M | re.S)

# A command goes on after a backslash, and to the end of a here-document.
COMMAND = r"(?:.*\\\n)*(?:.*<<'END'\n(?:.*\n)*?END|.+)"
COMMAND_AND_OUTPUT = re.compile(rf"^\$ ({COMMAND})\n((?:(?!\$ ).*\n)*)", re.M)
COMMENT = re.compile(r"(?:^| +)# ([^\n]*)\Z")

# The start of a command that builds, installs or tests the project itself.
PROJECT_PROGRAM = r"make\b|cmake |npm |scripts/|\.ci/|build/tests/|tests/install/|python3 bench/"
PROJECT_COMMAND = re.compile(rf"(?:sudo )?(?:\w+=\S+ )*(?:{PROJECT_PROGRAM})")
OUR_COMMAND = re.compile(r"(?:^|[ '])(?:build/)?gridwright (.*)")
MERE_NAME = re.compile(r"(?:contest )?\w+")
PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b|\.\.\.")


@dataclass
class Command:
    text: str
    status: int = 0
    prints: Optional[str] = None
    transcript: Optional[str] = None


def command_from(written, transcript=None):
    comment = COMMENT.search(written)
    if not comment:
        return Command(written, transcript=transcript)

    status = re.search(r"exits with (\d+)", comment[1])
    prints = re.search(r"\bprints (.*)", comment[1])
    return Command(written[:comment.start()], int(status[1]) if status else 0, prints and prints[1], transcript)


def is_whole_command(span):
    """Not a name, such as `gridwright judge`, nor a form, such as `gridwright COMMAND --help`."""
    if PROJECT_COMMAND.match(span):
        return True
    ours = OUR_COMMAND.search(span)
    return bool(ours) and not MERE_NAME.fullmatch(ours[1]) and not PLACEHOLDER.search(ours[1])


class Page:
    def __init__(self, path):
        self.path = path
        self.name = str(path.relative_to(ROOT))
        self.text = path.read_text(encoding="utf-8")
        self.prose = BLOCK.sub("", self.text)

    def commands(self):
        found = []
        for language, block, span in BLOCK_OR_SPAN.findall(self.text):
            span = span.replace("\n", " ").replace("\\|", "|")
            if block.startswith("$ "):
                found += [command_from(written, output) for written, output in COMMAND_AND_OUTPUT.findall(block)]
            elif language == "sh":
                found += [command_from(written) for written in re.findall(COMMAND, block)]
            elif is_whole_command(span):
                found.append(Command(span))
        return [command for command in found if command.text]

    def blocks(self, language):
        return [block for its_language, block in BLOCK.findall(self.text) if its_language == language]

    def stray_commands(self):
        """Those in a block that is neither `sh` nor a transcript, which `commands` would miss."""
        others = [block for language, block in BLOCK.findall(self.text) if language != "sh" and block[0] != "$"]
        return re.findall(r"^(?:build/)?gridwright .*", "".join(others), re.M)

    def options(self):
        """Those that the prose names. One in a command is tested by running it."""
        spans = [span for span in re.findall(r"`([^`]+)`", self.prose) if not is_whole_command(span)]
        return {option for span in spans for option in re.findall(r"(?<![\w.-])--[a-z][a-zA-Z-]*[a-z]", span)}

    def relative_links(self):
        targets = re.findall(r"\]\(([^)]+)\)", self.prose)
        return [target for target in targets if "://" not in target]

    def anchors(self):
        """As GitHub makes them."""
        headings = re.findall(r"^#+ (.*)", self.prose, re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


PAGES = [Page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]]
