"""What worked with a release still works. The cases are in tests/released/, whose README gives their form."""
import csv
import io
import json
import os
import re
import shutil
import subprocess

from harness import PROGRAM, ROOT, CommandTest

RELEASED = ROOT / "tests/released"
SECONDS_A_CASE = 120

# The search for leaks at each exit would be a third of the time of these many short runs. The other tests make it.
DEFAULT_ENVIRONMENT = {"ASAN_OPTIONS": "detect_leaks=0"}

ABSENT = object()
TYPE_NAMES = {dict: "object", list: "list", str: "string", int: "integer", float: "number", bool: "boolean",
              type(None): "null", object: "absent"}

OPTION = re.compile(r"(?<![\w-])--?[a-zA-Z][\w-]*")

# It says why a passenger has a seat, which is "held" once the plan is opened again.
REWRITTEN_COLUMN = "reason"


def lines_of(name):
    lines = (RELEASED / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def cases_in(name):
    """Each command, with the lines that are pinned under it."""
    cases = []
    for line in lines_of(name):
        if line.startswith("$ "):
            cases.append((line.removeprefix("$ "), []))
        else:
            cases[-1][1].append(line)
    return cases


def options_in_manual(manual):
    """Each command with each of its options. An option is named on the line after `.B`, under its command's heading."""
    found = set()
    for section in manual.replace("\\-", "-").split("\n.SS ")[1:]:
        command = section.split()[0]
        for line in re.findall(r"^\.B\n\\&(.*)", section, re.M):
            found |= {(command, option) for option in OPTION.findall(line)}
    return found


def options_in_cases(name):
    """Each command with each option that a case gives it."""
    found = set()
    for line, _ in cases_in(name):
        for command, words in re.findall(r"\bgridwright (\w+)([^|&;]*)", line):
            found |= {(command, option) for option in OPTION.findall(words)}
    return found


def code_names():
    """The name of each code, by its enumerator."""
    table = (ROOT / "src/base/codes.c").read_text(encoding="utf-8")
    return dict(re.findall(r'\[(GW_CODE_\w+)\] = "([^"]+)"', table))


def objects_in(output):
    """A list of tilings has an object a line, and any other JSON is one line."""
    return [json.loads(line) for line in output.splitlines() if line.startswith('{"')]


def values_at(path, values):
    for step in re.findall(r"\[\]|\.[^.\[]+", path):
        if step == "[]":
            values = [item for value in values for item in (value if isinstance(value, list) else [ABSENT])]
        else:
            values = [value.get(step[1:], ABSENT) if isinstance(value, dict) else ABSENT for value in values]
    return values


def types_at(path, values):
    return {TYPE_NAMES[type(value)] for value in values_at(path, values)}


def paths_in(value, path=""):
    if path:
        yield path
    if isinstance(value, dict):
        for key, field in value.items():
            yield from paths_in(field, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from paths_in(item, f"{path}[]")


def pins_for(status, output):
    """The lines that would pin a run, for whoever adds a case."""
    objects = objects_in(output)
    pins = [f"exit {status}"]
    for path in dict.fromkeys(path for one in objects for path in paths_in(one)):
        if path in (".status", ".code", ".verdict"):
            pins.append(f"{path} = {json.dumps(values_at(path, objects))[1:-1]}")
        else:
            pins.append(f"{path} is {' or '.join(sorted(types_at(path, objects)))}")
    return pins


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


class Released(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED / "files", self.folder, dirs_exist_ok=True)

    def shell(self, command):
        search_path = os.pathsep.join([os.path.dirname(os.path.abspath(PROGRAM)), os.environ["PATH"]])
        environment = DEFAULT_ENVIRONMENT | dict(os.environ, PATH=search_path, TMPDIR=str(self.folder))
        return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder, stdin=subprocess.DEVNULL,
                              capture_output=True, encoding="utf-8", errors="replace", timeout=SECONDS_A_CASE,
                              env=environment)

    def assert_keeps(self, name, output):
        stored = rows_in((self.folder / name).read_text(encoding="utf-8"))
        opened = rows_in(output)
        self.assertGreaterEqual(len(opened), len(stored), "somebody is lost")
        for before, after in zip(stored, opened):
            self.assertLessEqual(before.keys(), after.keys(), "a column is lost")
            kept = before.keys() - {REWRITTEN_COLUMN}
            self.assertEqual({column: after[column] for column in kept}, {column: before[column] for column in kept})

    def assert_pin(self, pin, done):
        word, _, rest = pin.partition(" ")
        if word == "exit":
            self.assertEqual(done.returncode, int(rest), done.stderr)
        elif word == "prints":
            self.assertIn(rest, done.stdout)
        elif word == "keeps":
            self.assert_keeps(rest, done.stdout)
        elif field := re.fullmatch(r"(\..+?) = (.+)", pin):
            self.assertEqual(values_at(field[1], objects_in(done.stdout)), json.loads(f"[{field[2]}]"), pin)
        elif field := re.fullmatch(r"(\..+?) is (.+)", pin):
            found = types_at(field[1], objects_in(done.stdout))
            self.assertTrue(found - {"absent"}, f"{field[1]} is gone")
            self.assertLessEqual(found, set(field[2].split(" or ")), pin)
        else:
            self.fail(f"'{pin}' is no kind of pin")

    def run_cases(self, name):
        cases = cases_in(name)
        self.assertTrue(cases)
        for command, pins in cases:
            with self.subTest(command):
                done = self.shell(command)
                self.assertNotIn("Sanitizer", done.stderr)
                if not pins:
                    self.fail("\n".join(["nothing is pinned; this run gave:", *pins_for(done.returncode, done.stdout)]))
                for pin in pins:
                    self.assert_pin(pin, done)

    def test_options(self):
        self.run_cases("options.txt")

    def test_exit_statuses(self):
        self.run_cases("statuses.txt")

    def test_json_fields(self):
        self.run_cases("fields.txt")

    def test_reason_codes(self):
        self.run_cases("codes.txt")

    def test_stored_files(self):
        self.run_cases("stored.txt")

    def test_codes_that_no_input_reaches_are_still_in_the_source(self):
        paths = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("cli/**/*.[ch]")]
        source = "".join(path.read_text(encoding="utf-8") for path in paths)
        names = code_names()
        with_status = {f"{status} {names[code]}"
                       for status, code in re.findall(r"(GW_[A-Z_]+),\s+(GW_CODE_[A-Z_]+)", source) if code in names}
        chosen = {names.get(code) for code in re.findall(r"\? (GW_CODE_[A-Z_]+) :", source)}
        self.assertEqual(set(lines_of("codes-in-source.txt")) - with_status - chosen, set())

    def test_every_option_is_pinned(self):
        listed = options_in_manual(self.call("help --manual"))
        self.assertEqual({command for command, _ in listed}, {"seat", "colour", "tile", "judge", "contest", "help"})
        self.assertEqual(listed - options_in_cases("options.txt"), set(), "these need a case in options.txt")

    def test_every_code_is_pinned(self):
        by_case = {json.loads(pin.removeprefix(".code = "))
                   for _, pins in cases_in("codes.txt") for pin in pins if pin.startswith(".code = ")}
        by_source = {line.split()[-1] for line in lines_of("codes-in-source.txt")}
        self.assertEqual(set(code_names().values()), by_case | by_source, "each code needs a case in codes.txt")
