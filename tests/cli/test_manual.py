"""The README and the manual are true. pages.py says how a page shows a command, its exit status and its output."""
import fnmatch
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from harness import PROGRAM, ROOT, CommandTest
from pages import PAGES, PROJECT_COMMAND, Page

BUILD = Path(PROGRAM).parent

# What cannot run here as it is written: a part of a command, what runs in its place, and why.
STAND_INS = [
    ("oj test --judge-command 'gridwright contest check abcd'",
     "gridwright contest check abcd problems/abcd/data/sample/1.in <(gridwright colour problems/abcd/data/sample/1.in)",
     "oj is somebody else's program; it adds the files to our command"),
    ("verifyproblem abcd -t 0.3",
     "test -f abcd/problem_statement/problem.en.tex",
     "it is somebody else's program; it wants a package of the legacy standard"),
    ("bt all",
     "test -f statement/problem.en.tex",
     "it is somebody else's program; it wants a package of the 2025-09 standard"),
    ("zip -qr ../abcd.zip .",
     "python3 -m zipfile -c ../abcd.zip *",
     "the tests do not need zip to be installed"),
    ("cc examples/colour/quilt.c $(pkg-config --cflags --libs gridwright) -o quilt",
     "ln -s build/tests/example_quilt quilt",
     "the library is not installed; tests/install/run builds the examples in this way"),
    ("cc examples/seat/booking_desk.c $(pkg-config --cflags --libs gridwright) -o desk",
     "ln -s build/tests/example_booking_desk desk",
     "the same"),
]

# Options that a page names, and that are not gridwright's.
OTHERS_OPTIONS = {
    "--static": "pkg-config",
    "--test": "node",
    "--edition": "rustc",
    "--cfg": "rustc",
    "--sshloginfile": "GNU parallel",
    "--return": "GNU parallel",
    "--cleanup": "GNU parallel",
    "--basefile": "GNU parallel",
}

# Its C is what the reader is to add inside the library, and so is in no example.
GUIDE = "docs/architecture.md"
GUIDES_SKETCHES = ("dominoes", "markdown")

CMAKE_FILES = ["CMakeLists.txt", "*/CMakeLists.txt", "cmake/*"]
READ_BY_EVERY_TARGET = ["Makefile", "scripts/deps", *CMAKE_FILES]
READ_BY_TARGET = {"test": ["tests/run.py", "tests/cross/rig/*"], "soak": ["tests/*.py"],
                  "lint": ["scripts/lint"], "bench": ["bench/*.py"], "test-web": ["web/test/*.js"]}


def text_of(patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file()]
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def with_stand_ins(text):
    for written, stand_in, _ in STAND_INS:
        text = text.replace(written, stand_in)
    return text


def pattern_for(transcript):
    pattern = ""
    for line in transcript.rstrip("\n").splitlines():
        if line == "...":
            pattern += r"(?:.*\n)+"
        else:
            pattern += ".+".join(map(re.escape, line.split("..."))) + r" *\n"
    return pattern + r"\n*"


class Commands(CommandTest):
    def make_checkout(self, page):
        """A folder that looks to a reader like the project after `make`."""
        checkout = self.folder / page.path.stem
        for name in ("examples", "problems"):
            shutil.copytree(ROOT / name, checkout / name)
        (checkout / "build").symlink_to(BUILD)
        return checkout

    def run_in_one_shell(self, commands, checkout):
        """Returns each one's exit status, standard output and standard error. A transcript has both streams in one."""
        kept = checkout.with_suffix(".kept")
        kept.mkdir()
        script = "set -o pipefail\n"
        for number, command in enumerate(commands):
            stem = shlex.quote(str(kept / str(number)))
            errors = "&1" if command.transcript is not None else f"{stem}.errors"
            script += f": >{stem}.errors; {{ {with_stand_ins(command.text)}\n}} >{stem}.output 2>{errors}\n"
            script += f"echo $? >{stem}.status\n"

        environment = {"PATH": f"{BUILD}:{os.environ['PATH']}", "TMPDIR": str(self.folder), "PARALLEL_HOME": str(kept)}
        subprocess.run(["bash", "-c", script], cwd=checkout, stdin=subprocess.DEVNULL, env=os.environ | environment,
                       timeout=self.seconds_a_call, check=True)
        return [[(kept / f"{number}.{part}").read_text(encoding="utf-8") for part in ("status", "output", "errors")]
                for number in range(len(commands))]

    def assert_as_shown(self, command, status, output, errors):
        self.assertEqual(int(status), command.status, output + errors)
        self.assertNotIn("Sanitizer", errors)
        if command.prints is not None:
            self.assertEqual(output.strip(), command.prints)
        if command.transcript is not None:
            self.assertTrue(re.fullmatch(pattern_for(command.transcript), output), "It prints:\n" + output)

    def test_each_pages_commands_do_as_it_says(self):
        for page in PAGES:
            commands = [command for command in page.commands() if not PROJECT_COMMAND.match(command.text)]
            if not commands:
                continue

            outcomes = self.run_in_one_shell(commands, self.make_checkout(page))
            for command, outcome in zip(commands, outcomes):
                with self.subTest(page=page.name, command=command.text):
                    self.assert_as_shown(command, *outcome)

    def test_no_command_is_in_a_block_that_is_not_run(self):
        self.assertEqual([command for page in PAGES for command in page.stray_commands()], [])

    def test_every_stand_in_is_still_needed(self):
        written = "\n".join(command.text for page in PAGES for command in page.commands())
        self.assertEqual([part for part, _, _ in STAND_INS if part not in written], [])

    def test_the_records_begin_with_what_their_commands_print(self):
        sections = Page(ROOT / "docs/records.md").text.split("\n## A")[1:]
        self.assertEqual(len(sections), 3)
        for section in sections:
            commands = re.findall(r"^gridwright (tile --size (\d+)x[^#\n]*)", section, re.M)
            self.assertTrue(commands)
            for words, side in commands:
                self.assertRegex(section, rf"\n\| {side} \|.*\| {self.call(words).strip()} \|")


class ProjectCommands(CommandTest):
    """These cannot run inside `make test`. So what they name must exist, and must read the variables that they set."""

    def sources_of_make(self, words):
        targets = [word for word in words if "=" not in word]
        for target in targets:
            self.assertRegex(text_of(["Makefile"]), rf"\n{re.escape(target)}:")
        return READ_BY_EVERY_TARGET + [pattern for target in targets for pattern in READ_BY_TARGET.get(target, [])]

    def sources_of_cmake(self, words):
        if "--target" in words:
            target = words[words.index("--target") + 1]
            self.assertTrue(f"add_custom_target({target}" in text_of(CMAKE_FILES), "There is no such target.")
        return CMAKE_FILES

    def sources_of_script(self, path, words):
        self.assertTrue((ROOT / path).is_file(), "There is no such script.")
        text = text_of([path])
        for word in words:
            if path == "scripts/deps":
                self.assertTrue(f" {word}) " in text, f"There is no task {word}.")
            elif word.startswith("--"):
                self.assertTrue(word in text, f"There is no option {word}.")
        return [path]

    def sources_of(self, program, *words):
        """Checks what the command names, and returns the files in which its variables should be read."""
        if program == "make":
            return self.sources_of_make(words)
        if program == "cmake":
            return self.sources_of_cmake(words)
        if program == "npm":
            self.assertIn(words[-1], json.loads(text_of(["web/package.json"]))["scripts"])
            return ["web/test/*.js"]
        if program == "python3":
            return self.sources_of_script(words[0], words[1:])
        if program.startswith("build/tests/"):
            self.assertTrue(list(ROOT.glob(f"tests/*/{Path(program).name}.c")), "There is no such test.")
            return READ_BY_TARGET["test"]
        return self.sources_of_script(program, words)

    def assert_could_run(self, text):
        words = [word.strip("[]") for word in shlex.split(text) if word != "sudo"]
        while "=" in words[0]:
            words.pop(0)
        sources = text_of(self.sources_of(*words))

        for variable in re.findall(r"(?:-D|\b)([A-Z][A-Z_]+)=", text):
            is_cmakes_own = variable.startswith("CMAKE_") and f"-D{variable}" in text
            self.assertTrue(is_cmakes_own or re.search(rf"\b{variable}\b", sources), f"Nothing reads {variable}.")

    def test_they_name_real_targets_scripts_and_variables(self):
        for page in PAGES:
            for command in page.commands():
                if not PROJECT_COMMAND.match(command.text):
                    continue
                for part in command.text.replace("\\\n", "").split("&&"):
                    with self.subTest(page=page.name, command=part):
                        self.assert_could_run(part)


class Prose(CommandTest):
    def test_every_link_and_picture_leads_somewhere(self):
        for page in PAGES:
            for link in page.relative_links():
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = (page.path.parent / name).resolve() if name else page.path
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, Page(target).anchors())

    def test_the_guide_names_files_that_exist(self):
        folders = ("src", "cli", "include", "tests", "scripts", "problems", "web/src", "web/engine", "web/test")
        paths = [f"/{path.relative_to(ROOT)}{'/' if path.is_dir() else ''}"
                 for folder in folders for path in [ROOT / folder, *(ROOT / folder).rglob("*")]]
        named = re.findall(r"`([\w/*-]+(?:\.(?:c|h|py|ts|\[ch\])|/))`", Page(ROOT / GUIDE).text)
        self.assertGreater(len(named), 100)

        real = [name for name in named if not any(sketch in name for sketch in GUIDES_SKETCHES)]
        self.assertEqual([name for name in real if not fnmatch.filter(paths, "*/" + name.replace("JOB", "*"))], [])

    def test_all_c_is_quoted_from_an_example(self):
        examples = " ".join(text_of(["examples/*/*.c"]).split())
        blocks = [block for page in PAGES if page.name != GUIDE for block in page.blocks("c")]
        self.assertTrue(blocks)
        self.assertEqual([block for block in blocks if " ".join(block.split()) not in examples], [])

    def is_taken(self, option):
        for command in ("colour", "seat", "tile", "judge", "contest"):
            self.call(command, option, status=(0, 2))
            if "has no option" not in self.errors:
                return True
        return False

    def test_every_option_exists(self):
        manual_page = self.call("help --manual").replace("\\-", "-")
        listed = set(re.findall(r"--[\w-]+", manual_page))
        named = set().union(*(page.options() for page in PAGES))

        # Another spelling, such as --colors, is taken but not listed.
        unknown = {option for option in named - listed if not self.is_taken(option)}
        self.assertEqual(unknown, set(OTHERS_OPTIONS))
