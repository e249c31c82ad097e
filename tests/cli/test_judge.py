"""Wrong solutions are caught and shrunk."""
import contextlib
import json
import os
import pty
import signal
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, ROOT, thorough
from judging import JudgeTest

# A fault, the verdict, and the N that it shrinks to.
FAULTS = [
    ('printf("Enter N: ")', "wrong-answer", 1),
    ('if (!strcmp(top, "ABDACA")) bottom[0] = top[0]', "wrong-answer", 3),
    ("bottom[0] += 32", "wrong-answer", 1),
    ("if (n % 2 == 0) abort()", "runtime-error", 2),
    ('for (;;) fputs("flood flood flood flood flood flood flood flood", stdout)', "output-limit", 1),
    ("for (;;) *(volatile char *)malloc(4000) = 1", "memory-limit", 1),
    ("for (int i = 0; i < 100; i++) if (!fork()) break; sleep(99)", "runtime-error", 1),
]

# These show only on larger inputs. A slow first test gets a solution the suite in rounds, where those come soon.
SLOW_START = "if (n == 1) usleep(20000); "
LATE_FAULTS = [
    ('if (strstr(top, "BCDCBADA")) bottom[1] = top[1]', "wrong-answer", 4),
    ("if (n >= 777) bottom[n] = 0", "wrong-answer", 777),
    ("if (n > 5) return 3", "runtime-error", 6),
]


def accepted(problem):
    return next(ROOT.glob(f"problems/{problem}/submissions/accepted/*.c"))


def survivors(mark):
    def command_line(path):
        try:
            return path.read_bytes()
        except OSError:
            return b""

    return [path for path in Path("/proc").glob("[0-9]*/cmdline") if command_line(path) == b"sleep\0%s\0" % mark]


def read_until_closed(screen):
    shown = b""
    with open(screen, "rb", buffering=0) as stream, contextlib.suppress(OSError):
        while more := stream.read(4096):
            shown += more
    return shown.decode()


class Judge(JudgeTest):
    def expect_accepted(self, problem):
        report = self.json("judge", problem, accepted(problem))
        self.assertEqual((report["verdict"], report["shortened"], report["warnings"]), ("accepted", False, []))
        self.assertIn("The sanitizers found no fault", report["summary"][0])

    def expect_shrunk(self, fault, verdict, size, options):
        report = self.judge_program("abcd --threads 1", options, program=self.compiled(self.broken(fault)))
        self.assertEqual((report["verdict"], int(report["input"].split()[0])), (verdict, size), fault)
        self.call("contest validate abcd", text=report["input"])

    def test_a_right_solution_is_accepted(self):
        self.expect_accepted("abcd")

    @thorough
    def test_right_solutions_to_the_other_problems_are_accepted(self):
        self.expect_accepted("airline")
        self.expect_accepted("lshapes")

    def test_each_kind_of_wrong_solution_is_caught_and_shrunk(self):
        for fault, verdict, size in FAULTS:
            self.expect_shrunk(fault, verdict, size, "--memory-limit 64 --time-limit 1")
        self.expect_shrunk("for (volatile int spin = n > 1; spin;) {}", "time-limit", 2, "--time-limit 0.05")

    def test_a_fault_on_a_large_input_is_shrunk(self):
        for fault, verdict, size in LATE_FAULTS:
            self.expect_shrunk(SLOW_START + fault, verdict, size, "--time-limit 1")

    def test_a_wrong_airline_answer_comes_with_its_first_wrong_step(self):
        program = self.compiled(ROOT / "problems/airline/submissions/wrong_answer/sides_counted_once.c")
        report = self.judge_program("airline", program=program)
        steps = self.json("contest explain airline", text=report["input"])["steps"]
        self.assertEqual(report["step"], steps[1])
        self.assertIn("at step 2, passenger b", report["reason"])
        self.assertIn("astray at this step:\nStep 2. Passenger b.\n    Rule 1:",
                      self.call("judge airline --input - --", program, text=report["input"], status=1))

    def test_a_step_is_blamed_only_if_it_was_missed(self):
        cabin = "2 3\n...........\n##-.##-.-##\n...........\n###.###.###\n...........\n"
        for edit, number in (("s/c/a/", 1), ("s/b/-/", 2), ("s/#b/b-/", 2), ("s/c/z/", 3), ("4s/#/-/", None),
                             ("1d", None), ("s/[.]/,/", None)):
            words = ["judge airline --format json --input - -- sh -c", Path('"$0" seat | sed "$1"'), PROGRAM]
            report = json.loads(self.call(*words, edit, text=cabin, status=1))
            self.assertEqual(report.get("step", {}).get("number"), number, edit)

    def test_a_starved_solution_is_slow_and_not_idle(self):
        """It shares one core with a busy loop, at the lowest priority, so that it has under 2% of the time. Only a
        run that was found slow is given a second chance, so that one need not be starved."""
        core = {min(os.sched_getaffinity(0))}
        spin = ["sh", "-c", "while :; do :; done"]
        starve_once = 'mkdir "$0" && exec nice -n 19 "$@"; exec "$@"'
        words = [PROGRAM, *"judge abcd --format json --time-limit 0.03 --input - -- sh -c".split(), starve_once,
                 self.folder / "has-run", *spin]
        with subprocess.Popen(spin, preexec_fn=lambda: os.sched_setaffinity(0, core)) as hog:
            try:
                done = subprocess.run(words, input=b"1\nAB\n", capture_output=True,
                                      preexec_fn=lambda: os.sched_setaffinity(0, core))
            finally:
                hog.kill()
        self.assertEqual(json.loads(done.stdout)["reason"], "it used more than 0.03 s of CPU time")

    def test_a_sleeping_solution_is_called_so(self):
        report = json.loads(self.call("judge abcd --format json --time-limit 0.03 -- sleep 99", status=1))
        self.assertEqual((report["verdict"], report["input"]), ("time-limit", "1\nAB\n"))
        self.assertIn("asleep or waiting", report["reason"])

    def test_progress_shows_only_on_a_terminal(self):
        screen, terminal = pty.openpty()
        source = self.broken("if (n > 1) bottom[0] = 0")
        words = [PROGRAM, "judge", "abcd", "--threads", "1", source]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=terminal):
            os.close(terminal)
            shown = read_until_closed(screen)
        self.assertRegex(shown, r"(?s)\rcompiling.*\rtesting: \d+ of 1380.*\rshrinking.*\r\033\[K$")

        self.judge_program("abcd", program=self.compiled(source))
        self.assertEqual(self.errors, "")

    def test_the_report_marks_the_fault_and_can_be_repeated(self):
        report = self.call("judge abcd --threads 1", self.broken("bottom[1] = top[1]"), status=1)
        self.assertIn("    CB\n     ^\n", report)
        again = subprocess.run(report.splitlines()[-1], shell=True, capture_output=True, text=True)
        self.assertEqual((again.returncode, again.stdout.splitlines()[0]), (1, report.splitlines()[0]))
        self.assertEqual(self.json("judge abcd", self.save("mine.py", "def"), status=1)["verdict"], "compile-error")

    def test_an_input_that_cannot_be_read_is_not_called_empty(self):
        with open(self.folder / "input.txt", "w") as only_for_writing:
            done = subprocess.run([PROGRAM, *"judge abcd --input - -- true".split()], stdin=only_for_writing,
                                  capture_output=True, text=True)
        self.assertEqual(done.returncode, 4)
        self.assertIn("standard input: cannot read it", done.stderr)

    def test_nothing_outlives_an_interrupt(self):
        mark = b"77.%d" % os.getpid()
        words = [PROGRAM, "judge", "abcd", "--time-limit", "9", "--", "sh", "-c", b"setsid sleep %s & wait" % mark]
        with subprocess.Popen(words, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as judge:
            while not survivors(mark) and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
            self.assertEqual(judge.wait(), -signal.SIGINT)
        self.assertEqual(survivors(mark), [])
