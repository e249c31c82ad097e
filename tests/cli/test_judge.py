"""Wrong solutions are caught and shrunk, and the protocols are spoken."""
import os
import signal
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, ROOT, CommandTest

HEADERS = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
# A fault, the verdict, and the N that it shrinks to.
FAULTS = [
    ('printf("Enter N: ")', "wrong-answer", 1),
    ('if (!strcmp(top, "ABDACA")) bottom[0] = top[0]', "wrong-answer", 3),
    ('if (strstr(top, "BCDCBADA")) bottom[1] = top[1]', "wrong-answer", 4),
    ("if (n >= 777) bottom[n] = 0", "wrong-answer", 777),
    ("bottom[0] += 32", "wrong-answer", 1),
    ("if (n % 8 == 0) abort()", "runtime-error", 8),
    ("if (n > 5) return 3", "runtime-error", 6),
    ("for (volatile int spin = n > 1; spin;) {}", "time-limit", 2),
    ("sleep(99)", "time-limit", 1),
    ('for (;;) fputs("flood flood flood flood flood flood flood flood", stdout)', "output-limit", 1),
    ("for (;;) *(volatile char *)malloc(4000) = 1", "memory-limit", 1),
    ("for (int i = 0; i < 100; i++) if (!fork()) break; sleep(99)", "runtime-error", 1),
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


class Judge(CommandTest):
    def broken(self, fault):
        return self.save("mine.c", HEADERS + accepted("abcd").read_text().replace("puts(", fault + "; puts("))

    def test_right_solutions_are_accepted(self):
        for problem in ("airline", "abcd", "lshapes"):
            self.assertEqual(self.json("judge", problem, accepted(problem))["verdict"], "accepted")

    def test_each_kind_of_wrong_solution_is_caught_and_shrunk(self):
        for fault, verdict, size in FAULTS:
            report = self.json("judge abcd --memory-limit 128 --time-limit 1", self.broken(fault), status=1)
            self.assertEqual((report["verdict"], int(report["input"].split()[0])), (verdict, size), fault)
            self.call("contest validate abcd", text=report["input"])

    def test_an_overrun_shows_under_sanitize(self):
        text = accepted("abcd").read_text().replace("top[100001]", "top[100000]").replace("%100000s", "%s")
        source = self.save("mine.c", text)
        report = self.json("judge abcd --sanitize", source, status=1)
        self.assertEqual((report["verdict"], report["input"][:6]), ("runtime-error", "50000\n"))

    def test_the_other_problems_shrink(self):
        for problem, old, new, start in (("airline", "lean >= 0", "lean > 0", "2 1\n"),
                                         ("lshapes", "(top + left) / 2 % 2", "0", "4\n")):
            source = self.save("mine.c", accepted(problem).read_text().replace(old, new))
            self.assertTrue(self.json("judge", problem, source, status=1)["input"].startswith(start))

    def test_the_report_marks_the_fault_and_can_be_repeated(self):
        report = self.call("judge abcd --threads 1", self.broken("bottom[1] = top[1]"), status=1)
        self.assertIn("    CB\n     ^\n", report)
        again = subprocess.run(report.splitlines()[-1], shell=True, capture_output=True, text=True)
        self.assertEqual((again.returncode, again.stdout.splitlines()[0]), (1, report.splitlines()[0]))
        self.assertEqual(self.json("judge abcd", self.save("mine.py", "def"), status=1)["verdict"], "compile-error")

    def test_nothing_outlives_an_interrupt(self):
        mark = b"77.%d" % os.getpid()
        words = [PROGRAM, "judge", "abcd", "--time-limit", "9", "--", "sh", "-c", b"setsid sleep %s & wait" % mark]
        with subprocess.Popen(words, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as judge:
            while not survivors(mark) and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
            self.assertEqual(judge.wait(), -signal.SIGINT)
        self.assertEqual(survivors(mark), [])

    def test_protocols(self):
        self.save("in", "2\nABAD\n")
        self.save("ans", "BCDC\n")
        for output, status in (("CDBC \r\n", 0), ("BCDB", 1), ("BC", 2)):
            self.call("contest check abcd --testset tests in", self.save("out", output), "ans log -appes",
                      status=status)
            self.call("contest check abcd --protocol kattis in ans .", text=output, status=43 if status else 42)
        self.assertIn("presentation-error", (self.folder / "log").read_text())
        self.assertIn("2 characters", (self.folder / "judgemessage.txt").read_text())
        self.call("contest check abcd in ans out", status=3)
        self.call("contest validate abcd --group 1", text="2\nABAD \n", status=3)

    def test_a_package_builds_with_a_compiler_alone(self):
        self.call("contest package lshapes p")
        tests = sorted(self.folder.glob("p/data/*/*.in"))
        self.assertEqual(len(tests), 52)
        for name in ("input", "output"):
            subprocess.run(["cc", "-o", self.folder / name, *self.folder.glob(f"p/{name}_validators/*/*.c")],
                           check=True)
        for test in tests:
            answer = test.with_suffix(".ans")
            self.assertEqual(subprocess.run([self.folder / "input"], input=test.read_bytes()).returncode, 42)
            checked = subprocess.run([self.folder / "output", test, answer, self.folder], input=answer.read_bytes())
            self.assertEqual(checked.returncode, 42)
        self.refuses("contest package lshapes p", "already has files")
