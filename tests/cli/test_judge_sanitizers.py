"""A crash is told by its fault and its line, and so is a fault that a C or C++ solution gets away with."""
import subprocess

from harness import thorough
from judging import JudgeTest

# A fault, and the words for it.
C_FAULTS = [
    ("volatile char *copy = malloc(n); copy[n] = 0", "it writes outside a block of memory"),
    ("char copy[8]; strcpy(copy, top); puts(copy)", "it writes past the end of the array 'copy'"),
    ("char *volatile row = top; n = row[100001]; putchar(n)", "it reads past the end of the array 'top'"),
    ("char *volatile gone = malloc(n); free(gone); putchar(*gone)", "it reads memory that was freed"),
    ("volatile char *huge = malloc(3 - n); *huge = 0", "it asks for more memory than there can be"),
    ("putchar(top[-n])", "index -4 out of bounds"),
    ('printf("%d", n * 1000000000)', "signed integer overflow: 4 * 1000000000"),
    ('for (int i = 0; i < 9999; i++) fputs("much debugging\\n", stderr); putchar(top[-n])', "index -4"),
]

# The same, after the one header that the fault needs, since each takes long to compile.
CPP_FAULTS = [
    ("vector", "std::vector<int> counts(n); counts[n] = 1", "an index is out of range in a string or a container"),
    ("array", "std::array<int, 2>().at(n)", "it throws std::out_of_range: array::at"),
    ("cassert", "assert(n < 4)", "its assertion fails: n < 4"),
]
OVERRUN = "volatile char *copy = malloc(2 * n); copy[2 * n] = 0"


class Sanitizers(JudgeTest):
    def expect_headline(self, source, words):
        report = self.judge_one(source, "--sanitize", status=1)
        self.assertIn(f"{source}, line {self.line}: {words}", report["reason"])
        self.assertEqual((report["verdict"], report["source_line"]), ("runtime-error", self.line))

    def expect_warning(self, when, start, *options, text=""):
        """`start` is that of the input which the warning gives."""
        report = self.json("judge abcd", *options, self.broken(f"if ({when}) {{ {OVERRUN}; }}"), text=text)
        self.assertEqual((report["verdict"], len(report["warnings"])), ("accepted", 1))
        self.assertIn(f"line {self.line}: it writes outside", report["warnings"][0])
        self.assertIn(" ".join(start.split()), report["warnings"][0])
        self.assertTrue(report["sanitized"]["input"].startswith(start), when)

    def test_with_sanitize_the_headline_is_the_fault_and_its_line(self):
        for fault, words in C_FAULTS:
            self.expect_headline(self.broken(fault), words)
        for header, fault, words in CPP_FAULTS:
            self.expect_headline(self.solution("pairs.c", fault + ";", "mine.cpp", f"#include <{header}>\n"), words)

    def test_an_accepted_solution_is_warned_of_its_fault(self):
        self.expect_warning("n > 2", "3\nABDACA\n", "--input -", text="3\nABDACA\n")

    @thorough
    def test_an_accepted_solution_is_warned_of_its_fault_at_any_size(self):
        self.expect_warning("n == 50000", "50000\n")
        self.expect_warning('!strcmp(top, "ABDACA")', "3\nABDACA\n")

    def test_the_warning_has_a_shrunk_input_and_can_be_repeated(self):
        report = self.call("judge abcd", self.broken(f"if (n > 1) {{ {OVERRUN}; }}")).splitlines()
        self.assertRegex(report[0], "^accepted: 1380 tests")
        self.assertRegex(report[1], f"^warning: .*line {self.line}: ")
        self.assertIn(r"printf '2\nABAB\n' |", report[-1])

        again = subprocess.run(report[-1], shell=True, capture_output=True, text=True)
        self.assertEqual(again.returncode, 1)
        self.assertRegex(again.stdout, f"^runtime-error on test 1: .*line {self.line}: ")

    def test_a_rejected_solution_is_told_the_likely_cause(self):
        for fault, verdict in (("*(volatile char *)(long)n = 0", "runtime-error"),
                               (OVERRUN + "; bottom[0] = 0", "wrong-answer")):
            report = self.judge_one(self.broken(fault), status=1)
            self.assertEqual(report["verdict"], verdict)
            self.assertIn(f"line {self.line}: it writes", report["warnings"][0])

    def test_an_answer_that_changes_under_them_is_a_warning(self):
        report = self.judge_one(self.broken("volatile char *unset = malloc(99); bottom[0] += unset[50]"))
        self.assertIn("Built with the sanitizers, it gives a wrong answer", report["warnings"][0])

    def test_their_own_larger_frames_are_no_fault(self):
        deep = ("static int deep(int n) { volatile char a[1], b[1], c[1], d[1]; a[0] = b[0] = c[0] = d[0] = 0;\n"
                "return n ? deep(n - 1) + a[n < 0] + b[n < 0] + c[n < 0] + d[n < 0] : 0; }\n")
        source = self.solution("pairs.c", "bottom[0] += deep(300000);", head=deep)
        report = self.judge_one(source, "--memory-limit 32 --time-limit 5")
        self.assertNotIn("sanitized", report)

    def test_a_compiler_without_them_is_said_to_be_so(self):
        self.put_on_path("plain-cc", 'case "$*" in *sanitize*) echo "cannot find -lasan" >&2; exit 1; esac; cc "$@"')
        self.use_environment(CC="plain-cc")
        source = self.broken("")

        self.assertRegex(self.judge_one(source)["warnings"][0], "could not check it.*cannot find -lasan")
        self.assertIn("libasan", self.judge_one(source, "--sanitize", status=4)["reason"])
