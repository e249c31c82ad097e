"""Each language is built, whatever its file is called, and its start-up is not charged."""
import os
import shutil
import sys
import unittest

from harness import PROGRAM, thorough
from judging import C_HEADERS, JudgeTest

# It uses 0.12 s of CPU time, however fast the machine is.
BURNER = "#include <time.h>\nint main(void) { while (clock() < 0.12 * CLOCKS_PER_SEC) {} return 0; }\n"


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"needs {tool}: scripts/deps languages")


class Languages(JudgeTest):
    def setUp(self):
        """A version manager's python3 takes several times as long to start as the Python that it stands for."""
        super().setUp()
        self.put_on_path("python3", f'exec "{sys.executable}" "$@"')

    def expect_crash(self, source, words, verdict="runtime-error"):
        report = self.judge_one(source, "--time-limit 5", status=1)
        self.assertEqual((report["verdict"], report["source_line"]), (verdict, self.line))
        self.assertIn(words, report["reason"])

    def expect_compile_error(self, source, words):
        report = self.judge_one(source, status=1)
        self.assertEqual(report["verdict"], "compile-error")
        self.assertIn(words, report["errors"])

    @needs("javac")
    def test_java(self):
        """The file is named after no class, has a package, and was saved by Notepad. Another class has a main too."""
        source = self.solution("Pairs.java", "bottom[0] += (new byte[200 << 20])[n];", "my answer-1.java")
        other = b"class Aid { public static void main(String[] words) {} } // caf\xe9\n"
        source.write_bytes(b"\xef\xbb\xbf" + source.read_bytes().replace(b"\n", b"\r\n") + other)
        report = self.judge_one(source, "--time-limit 5 --memory-limit 256")
        self.assertEqual(report["verdict"], "accepted")
        self.assertGreater(report["startup_seconds"], 0)

    @thorough
    @needs("javac")
    def test_java_that_crashes_or_has_no_main(self):
        wrapped = "try { bottom[8] = 0; }\ncatch (Exception fault) { throw new RuntimeException(fault); }"
        threaded = f"new Thread(() -> {{ {wrapped} }}).start(); if (n > 0) return;"
        self.expect_crash(self.solution("Pairs.java", threaded, "mine.java"), "it throws java.lang.ArrayIndex",
                          "wrong-answer")
        self.expect_compile_error(self.save("mine.java", "class Idle {}"), "no class has public static void main")

    @needs("rustc")
    def test_rust(self):
        self.assertEqual(self.judge_one(self.solution("pairs.rs", name="my answer.v2.rs"))["warnings"], [])
        threaded = "let mut row = bottom.clone(); std::thread::spawn(move || row[8] = 0)\n.join().unwrap();"
        self.expect_crash(self.solution("pairs.rs", threaded), "index out of bounds")
        self.expect_compile_error(self.solution("pairs.rs", "bottom = 1;"), "mismatched types")

    @needs("go")
    def test_go(self):
        self.save("go.mod", "module example\n\ngo 1.999\n")
        self.assertEqual(self.judge_one(self.solution("pairs.go", name="my_test.go"))["verdict"], "accepted")
        self.expect_crash(self.solution("pairs.go", "bottom[8] = 0"), "index out of range [8]")
        self.expect_compile_error(self.save("library.go", "package library\n"), "main package")

    def test_python(self):
        self.expect_crash(self.solution("pairs.py", "import json; json.loads(top)"), "raises json.decoder.JSONDecode")
        self.expect_compile_error(self.solution("pairs.py", "print top"), "Missing parentheses")

    def test_a_python_thread_that_dies_is_named_after_any_debugging(self):
        fault = "print('debugging\\n' * 999, file=sys.stderr); Thread(target=lambda: top[8]).start(); sys.exit()"
        source = self.solution("pairs.py", fault, head="import sys\nfrom threading import Thread\n")
        self.expect_crash(source, "it raises IndexError", "wrong-answer")
        self.assertRegex(self.call("judge abcd --input -", source, text="1\nAB\n", status=1),
                         "from the crash:\n    Exception in thread")

    def test_what_did_not_end_the_program_is_not_blamed(self):
        caught = "try:\n    1 / 0\nexcept ZeroDivisionError:\n    import traceback; traceback.print_exc(); exit(3)"
        for source, status in ((self.solution("pairs.py", caught), 3),
                               (self.broken('fputs("fatal error: no", stderr); return 1'), 1)):
            self.assertIn(f"it exited with status {status}", self.judge_one(source, status=1)["reason"])

    def test_another_version_of_the_language_is_tried_and_named(self):
        source = self.solution("pairs.c", "auto same = [](auto x) requires true { return x; }; n = same(n);", "NEW.CXX")
        self.use_environment(CXX="c++ -std=gnu++17")
        self.assertIn("compiles only with -std=gnu++2b", self.judge_one(source)["warnings"][0])

    def test_a_missing_compiler_is_named_with_its_package(self):
        tools = self.folder / "few-tools"
        tools.mkdir()
        for tool in ("sh", "cat"):
            (tools / tool).symlink_to(shutil.which(tool))
        self.use_environment(PATH=str(tools), CC="", CXX="")

        for name, package in (("a.c", "build-essential"), ("a.cpp", "g++"), ("a.py", "python3"), ("a.rs", "rustc"),
                              ("a.java", "default-jdk-headless"), ("a.go", "golang-go")):
            report = self.judge_one(self.save(name, ""), status=4)
            self.assertRegex(report["reason"], "^judging .* needs ")
            self.assertTrue(report["reason"].endswith(f"install the package {package}"), report["reason"])

    def test_a_broken_compiler_is_not_the_fault_of_the_solution(self):
        self.put_on_path("rustc", "echo 'error: no toolchain is installed' >&2; exit 1")
        self.assertIn("no toolchain is installed", self.judge_one(self.solution("pairs.rs"), status=4)["reason"])

    def test_nothing_is_left_behind(self):
        source = self.solution("pairs.c", head=C_HEADERS)
        before = os.listdir(self.folder)
        self.judge_one(source)
        self.assertCountEqual(os.listdir(self.folder), before)


class StartUp(JudgeTest):
    """The python3 here is slow to start, and runs its source as a shell script."""

    def use_runtime(self, starting):
        checks_syntax = '[ -z "$3" ] || exit 0'
        runs = 'case "$1" in -c | */idle.py) ;; *) exec sh "$1" ;; esac'
        self.put_on_path("python3", f"{checks_syntax}; {starting}; {runs}")

    def test_the_runtime_is_not_charged_but_the_solution_is(self):
        burner = self.compiled(self.save("burn.c", BURNER))
        self.use_runtime(burner)
        right = self.save("right.py", "echo CDBCBDAC\n")
        self.assertAlmostEqual(self.judge_one(right, "--time-limit 0.1")["startup_seconds"], 0.16, delta=0.05)
        self.call("judge abcd --time-limit 0.1 --input - -- python3", right, text="4\nABDACADB\n")

        slow = self.save("slow.py", f"{burner}; {burner}; echo CDBCBDAC\n")
        self.assertEqual(self.judge_one(slow, "--time-limit 0.1", status=1)["verdict"], "time-limit")

    def assert_has_every_size(self, log):
        sizes = [int(line) for line in (self.folder / log).read_text().split() if line.isdigit()]
        self.assertLessEqual({*range(1, 65), 100, 1024, 49999}, set(sizes))
        self.assertEqual(sizes.count(50000), 16)

    def test_a_slow_start_gets_every_size_first(self):
        """It fails the first test after the largest, which ends the judging."""
        logs = 'if (n == 1) usleep(20000); fprintf(fopen("sizes", "a"), "%d\\n", n); '
        fails = 'if (n == 50000) fopen("largest", "w"); else if (fopen("largest", "r")) return 3'
        report = self.judge_program("abcd --threads 1", program=self.compiled(self.broken(logs + fails)))
        self.assert_has_every_size("sizes")
        self.assertLessEqual(report["tests"], 121)

    @thorough
    def test_a_slow_start_gets_a_shorter_suite_with_every_size(self):
        self.use_runtime("sleep 0.1")
        source = self.save("logged.py", f"tee -a inputs | {PROGRAM} colour\n")
        report = self.json("judge abcd --threads 1", source)

        self.assert_has_every_size("inputs")
        self.assertTrue(report["shortened"])
        self.assertIn(f"{report['tests']} of the 1380 tests, with every kind and size. --all-tests",
                      report["summary"][-1])

    def test_all_tests_keeps_the_whole_suite_in_its_order(self):
        self.use_runtime("sleep 0.02")
        source = self.save("faulty.py", f"sed s/^BD$/AB/ | {PROGRAM} colour\n")
        self.assertEqual(self.json("judge abcd --threads 1 --all-tests", source, status=1)["tests"], 6)
