"""The three contest problems, and the command round them."""
import itertools
import os
import signal
import subprocess
import time

from harness import PROGRAM, ROOT, CommandTest


class Contest(CommandTest):
    def test_airline_and_lshapes_agree_with_the_plain_solutions(self):
        for problem, job, sizes in (("airline", "seat", (2, 6, 50)), ("lshapes", "tile", (1, 8, 256))):
            plain = self.folder / problem
            subprocess.run(["cc", "-o", plain, *ROOT.glob(f"problems/{problem}/submissions/accepted/*.c")], check=True)
            for seed, size in itertools.product(range(15), sizes):
                given = self.call("contest generate", problem, "--seed", seed, "--size", size)
                wanted = subprocess.run([plain], input=given, capture_output=True, text=True).stdout
                self.assertEqual(self.call(job, text=given), wanted)
                self.assertEqual(self.call(job, "--check", self.save("answer", wanted), text=given), "valid\n")

    def test_the_abcd_checker_takes_every_right_answer_and_no_other(self):
        for bottom in map("".join, itertools.product("ABCD", repeat=4)):
            right = (sorted("ABAD" + bottom) == sorted("ABCD" * 2) and all(map(str.__ne__, "ABAD", bottom))
                     and all(map(str.__ne__, bottom, bottom[1:])))
            self.call("colour --check", self.save("answer", bottom), text="2 ABAD", status=int(not right))

    def test_a_wrong_answer_names_the_place_and_the_rule(self):
        cabin = "2 1\n...........\n---.---.---\n...........\n###.###.###\n...........\n"
        for job, given, answer, words, cell in (
                ("seat", cabin, cabin[4:].replace("---.---", "---.--a"), "the left comes first", [2, 7]),
                ("colour", "2 ABAD", "BCDD", "column 4 has D in both rows", [1, 4]),
                ("tile", "4 1 1", ".BBB\nAAAC\nBBBC\nAAAC\n", "patch", [1, 2])):
            report = self.json(job, "--check", self.save("answer", answer), text=given, status=1)
            self.assertIn(words, report["reason"])
            self.assertEqual((report["status"], report["cells"][0]), ("invalid", cell))

    def test_input_as_typed_reads_the_same(self):
        for job, given in (("tile", "8\n6 7\n"), ("colour", "3\nCADBDA\n")):
            for form in ("\ufeff" + given.replace("\n", " \r\n\r\n"), given.strip(), given.encode("utf-16")):
                self.assertEqual(self.call(job, text=form), self.call(job, text=given))

    def test_bad_input_gives_the_line_and_the_cause(self):
        self.refuses("tile", "line 2: the hole's column C is '9'", "8\n1 9\n")
        self.refuses("tile", "'5' follows", "8 3 4 5")
        self.refuses("tile", "from 1 to 1048576", "9" * 40 + " 1 1")
        self.refuses("colour", "line 2: the top row has 'E' in column 2", "1\nAE")
        self.refuses("colour", "has 2 characters", "99999999 AB")
        self.refuses("seat", "only 1 empty seat", "2 2 ........... -##.###.### ........... ###.###.### ...........")
        self.refuses("seat", "it must be a seat row", "2 1 ........... ----.--.--- ........... ###.###.### ...........")
        self.refuses("seat", "it must be an exit row",
                     "2 1 ---.---.--- ---.---.--- ........... ###.###.### ...........")

    def test_help_and_suggestions(self):
        for command in ("seat", "color", "tile", "judge", "contest"):
            self.assertTrue(self.call(command, "--help").startswith("Examples:\n  "))
        self.assertRegex(self.call("--version"), r"gridwright \d")
        self.refuses("tiel", "did you mean tile?")
        self.refuses("tile --peices L3", "did you mean --pieces?")
        self.assertEqual(self.json("tile --size 0x3", status=2)["status"], "error")

    def test_an_old_file_outlives_every_failure(self):
        old = self.save("out.txt", "old")
        endless = [PROGRAM, "tile", "--size", "8x20", "--pieces", "tetrominoes=any", "--all", "-o", old]
        self.call("tile --size 3x3 -o out.txt", status=1)
        self.call(*endless[1:], "--time-limit 0.05", status=3)
        self.assertEqual(subprocess.run(["sh", "-c", 'ulimit -f 8; exec "$@" 2>/dev/null', "sh", *endless]).returncode,
                         4)
        with subprocess.Popen(endless, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as job:
            while len(os.listdir(self.folder)) < 2:
                time.sleep(0.01)
            job.send_signal(signal.SIGINT)
            self.assertEqual(job.wait(), -signal.SIGINT)
        with subprocess.Popen([*endless, "-o", "-", "--limit", "9999"], stdout=subprocess.PIPE) as job:
            job.stdout.close()
            self.assertEqual(job.wait(), 4)
        self.assertEqual((os.listdir(self.folder), old.read_text()), (["out.txt"], "old"))
