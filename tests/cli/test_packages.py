"""Packages build as contest systems build them, and their tests tell their submissions apart."""
import functools
import html
import itertools
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, CommandTest, thorough

PROBLEMS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.yaml"))
VALIDATOR = "input_validators/validator/validator.c"
CHECKER = "output_validator/checker.c"
LEGACY_CHECKER = "output_validators/checker/checker.c"
RIGHT, WRONG = 42, 43
OTHER_TIE_ORDER = "other_tie_order"  # traps for look_ahead.c with its letters renamed, which is no submission

# Packages and programs are made once, and shared by the tests.
SHARED = tempfile.TemporaryDirectory()
unittest.addModuleCleanup(SHARED.cleanup)


@functools.cache
def package(problem, standard="2025-09"):
    folder = Path(SHARED.name, standard, problem)
    subprocess.run([PROGRAM, "contest", "package", problem, folder, "--standard", standard], check=True,
                   capture_output=True)
    return folder


@functools.cache
def built(source):
    """This is DOMjudge's command for a validator that has no build script, with warnings made errors."""
    folder = Path(tempfile.mkdtemp(dir=SHARED.name))
    (folder / source.name).write_bytes(source.read_bytes())
    subprocess.run(["gcc", "-Wall", "-O2", "-std=gnu11", source.name, "-o", "run", "-lm", "-Werror"], cwd=folder,
                   check=True)
    return folder / "run"


def inputs(folder):
    return sorted(folder.glob("data/*/*.in"))


def submissions(problem, verdict):
    return sorted(package(problem).glob(f"submissions/{verdict}/*.c"))


def traps(problem):
    """Pairs of a submission's name and an input."""
    lines = (ROOT / "problems" / problem / "traps.txt").read_text().splitlines()
    pairs = [line.split(" ", 1) for line in lines if line and not line.startswith("#")]
    return [(name, given.replace("/", "\n") + "\n") for name, given in pairs]


def output_of(source, given):
    return subprocess.run([built(source)], input=given, stdout=subprocess.PIPE, check=True).stdout


def checker_status(problem, test, output):
    words = [built(package(problem) / CHECKER), test, test.with_suffix(".ans"), SHARED.name]
    return subprocess.run(words, input=output).returncode


def verdict(problem, source, test):
    return checker_status(problem, test, output_of(source, test.read_bytes()))


def needs_over_a_second(source, test):
    """Of CPU time, so that a busy machine makes no difference."""
    words = ["sh", "-c", 'ulimit -c 0; ulimit -S -t 1; exec "$0"', built(source)]
    return subprocess.run(words, input=test.read_bytes(), stdout=subprocess.DEVNULL).returncode == -signal.SIGXCPU


def all_differ(one, other):
    return all(a != b for a, b in zip(one, other))


def top_rows(most_n):
    for n in range(1, most_n + 1):
        yield from ("".join(row) for row in itertools.product("ABCD", repeat=2 * n) if all_differ(row, row[1:]))


def is_bottom_row(top, bottom):
    has_equal_shares = sorted(top + bottom) == sorted("ABCD" * (len(top) // 2))
    return has_equal_shares and all_differ(top, bottom) and all_differ(bottom, bottom[1:])


class Layout(CommandTest):
    def test_the_standard_is_legacy_unless_another_is_named(self):
        self.call("contest package airline p")
        self.assertEqual((self.folder / "p/problem.yaml").read_text(),
                         (package("airline", "legacy") / "problem.yaml").read_text())
        self.refuses("contest package airline p", "already has files")

        self.refuses("contest package airline q --standard 2023-07", "it must be legacy or 2025-09")
        self.assertFalse((self.folder / "q").exists())

    def test_a_legacy_package_has_what_domjudge_reads(self):
        for problem, seconds, comparison in (("abcd", "0.3", "validation: custom"),
                                             ("airline", "1.0", "validator_flags: case_sensitive"),
                                             ("lshapes", "1.0", "validation: custom")):
            folder = package(problem, "legacy")
            self.assertEqual((folder / "domjudge-problem.ini").read_text(), f"timelimit = {seconds}\n")
            self.assertIn(f"\n{comparison}\n", (folder / "problem.yaml").read_text())
            self.assertTrue((folder / "problem_statement/problem.en.tex").exists())

            checkers = [] if problem == "airline" else [folder / LEGACY_CHECKER]
            self.assertEqual(list(folder.glob("output_validator*/*/*")), checkers)

    def test_a_2025_09_package_has_nothing_of_the_legacy_form(self):
        folder = package("abcd")
        self.assertEqual(sorted(path.name for path in folder.iterdir()),
                         ["data", "input_validators", "output_validator", "problem.html", "problem.yaml", "statement",
                          "submissions"])
        self.assertIn("case_sensitive", (folder / "data/valid_output/test_group.yaml").read_text())

        settings = (folder / "problem.yaml").read_text()
        for line in ("problem_format_version: 2025-09", "  time_limit: 0.3", "  time_resolution: 0.1",
                     "  memory: 1536"):
            self.assertIn(line, settings.splitlines())
        self.assertNotIn("validat", settings)

    def test_the_standards_have_the_same_contents(self):
        """So the other tests need look at only one."""
        for problem in PROBLEMS:
            old, new = package(problem, "legacy"), package(problem)
            patterns = ("data/s*/*", "submissions/*/*", "problem.html", VALIDATOR)
            pairs = [(old / path.relative_to(new), path) for pattern in patterns for path in new.glob(pattern)]
            pairs += [(path, new / CHECKER) for path in old.glob(LEGACY_CHECKER)]
            for one, other in pairs:
                self.assertTrue(one.read_bytes() == other.read_bytes(), one)

    def test_each_problem_has_a_class_that_judges_its_package(self):
        self.assertCountEqual([tests.problem for tests in Judging.__subclasses__()], PROBLEMS)

    def test_each_validator_is_one_whole_source(self):
        for problem in PROBLEMS:
            sources = [package(problem) / VALIDATOR, package(problem) / CHECKER]
            done = subprocess.run(["gcc", "-Wall", "-std=gnu11", "-fsyntax-only", *sources], capture_output=True)
            self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_the_page_has_the_words_of_the_latex_and_the_samples(self):
        for problem in PROBLEMS:
            folder = package(problem)
            body = (folder / "problem.html").read_text().split("<body>")[1]
            text, samples = body.split("<h2>Samples</h2>")

            shown = html.unescape(re.sub(r"<[^>]*>", "", text))
            latex = (folder / "statement/problem.en.tex").read_text()
            written = re.sub(r"\\[a-z]+|\{enumerate\}", "", latex)
            self.assertEqual(re.findall(r"\w+", shown), re.findall(r"\w+", written))

            files = [folder / f"data/sample/{name}" for name in ("1.in", "1.ans", "2.in", "2.ans")]
            self.assertEqual(re.findall(r"<pre>(.*?)</pre>", samples, re.S), [path.read_text() for path in files])


class Judging:
    """The tests of one problem's package. A class below has them for each `problem`."""

    def test_every_input_is_valid_and_none_is_repeated(self):
        validator = built(package(self.problem) / VALIDATOR)
        texts = [test.read_bytes() for test in inputs(package(self.problem))]
        self.assertGreater(len(texts), 50)
        self.assertEqual(len(set(texts)), len(texts))

        for text in texts:
            self.assertEqual(subprocess.run([validator], input=text).returncode, RIGHT, text[:40])
        self.assertEqual(subprocess.run([validator], input=texts[0] + b"\n", capture_output=True).returncode, WRONG)

    def test_accepted_submissions_pass_every_test(self):
        [source] = submissions(self.problem, "accepted")
        for test in inputs(package(self.problem)):
            self.assertEqual(verdict(self.problem, source, test), RIGHT, test)

    def test_letters_in_the_other_case_are_wrong(self):
        test = inputs(package(self.problem))[0]
        self.assertEqual(checker_status(self.problem, test, test.with_suffix(".ans").read_bytes().swapcase()), WRONG)
        self.assertIn("may be there", Path(SHARED.name, "judgemessage.txt").read_text())

    def test_wrong_submissions_pass_one_test_and_fail_another(self):
        self.assertGreaterEqual(len(submissions(self.problem, "wrong_answer")), 3)
        for source in submissions(self.problem, "wrong_answer"):
            tests = inputs(package(self.problem))
            self.assertTrue(any(verdict(self.problem, source, test) == RIGHT for test in tests), source)
            self.assertTrue(any(verdict(self.problem, source, test) == WRONG for test in tests), source)

    def test_slow_submissions_are_right_but_run_out_of_time(self):
        [source] = submissions(self.problem, "time_limit_exceeded")
        tests = inputs(package(self.problem))
        self.assertEqual(verdict(self.problem, source, tests[0]), RIGHT, source)
        self.assertTrue(any(needs_over_a_second(source, test) for test in reversed(tests)), source)

    def test_each_trap_catches_its_submission_whatever_the_seed(self):
        self.call("contest package", self.problem, self.problem, "--seed", self.random.randrange(1, 2**64))
        tests = {test.read_text(): test for test in inputs(self.folder / self.problem)}
        self.assertNotEqual(set(tests), {test.read_text() for test in inputs(package(self.problem))})

        for name, given in traps(self.problem):
            if name == OTHER_TIE_ORDER:
                continue
            [source] = package(self.problem).glob(f"submissions/*/{name}.c")
            if source.parent.name == "wrong_answer":
                self.assertEqual(verdict(self.problem, source, tests[given]), WRONG, (name, given))
            else:
                self.assertTrue(needs_over_a_second(source, tests[given]), (name, given))


@thorough
class Airline(Judging, CommandTest):
    problem = "airline"


@thorough
class Lshapes(Judging, CommandTest):
    problem = "lshapes"


class Abcd(Judging, CommandTest):
    problem = "abcd"

    def test_the_package_has_every_trap(self):
        given = {text for _, text in traps("abcd")}
        self.assertIn("3\nABDACA\n", given)
        self.assertLessEqual(given, {test.read_text() for test in inputs(package("abcd"))})

    @thorough
    def test_the_traps_are_every_input_up_to_n_3_that_a_wrong_submission_fails(self):
        given_rows = {f"{len(top) // 2}\n{top}\n": top for top in top_rows(3)}
        failures = {(source.stem, given)
                    for source in submissions("abcd", "wrong_answer") for given, top in given_rows.items()
                    if not is_bottom_row(top, output_of(source, given.encode()).decode().strip())}

        self.assertIn(("look_ahead", "3\nABDACA\n"), failures)
        rare = {given for name, given in failures if name == "look_ahead"}
        renamed = {given.translate(str.maketrans("ABCD", "".join(order)))
                   for given in rare for order in itertools.permutations("ABCD")}
        failures |= {(OTHER_TIE_ORDER, given) for given in renamed - rare}

        self.assertEqual(failures, set(traps("abcd")))
