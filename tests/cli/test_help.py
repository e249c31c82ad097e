"""Help, the manual page and completion."""
import json
import re
import shlex
import subprocess

from harness import EXAMPLES, CommandTest
from samples import DUFFEL, workbook

JOBS = ("colour", "seat", "tile")
COMMANDS = (*JOBS, "judge", "contest", "help")
GROUPS = ["The grid", "What goes in it", "Rules", "What to ask for", "Input and output", "The search"]


class Help(CommandTest):
    def groups(self, words):
        """Each heading, with its options."""
        blocks = re.findall(r"^([A-Z][a-z ]+):\n(  -.*?)\n\n", self.call(words) + "\n", re.M | re.S)
        return [(heading, re.findall(r"^  (?:-., )?(--[\w-]+)", text, re.M)) for heading, text in blocks]

    def examples(self, command):
        _, *lines = self.call("help", command).split("\n\n")[0].splitlines()
        self.assertTrue(lines, f"{command} has no examples")
        return [line.strip() for line in lines]

    def completions(self, *words):
        self.save("completion", self.call("help --completion"))
        script = ('. ./completion; COMP_WORDS=(gridwright "$@"); COMP_CWORD=$#; '
                  '_gridwright gridwright "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[@]}"')
        return subprocess.check_output(["bash", "-c", script, "bash", *words], cwd=self.folder, text=True).split()

    def test_help_fits_two_screens(self):
        for command in ("", *COMMANDS):
            lines = self.call(command, "--help").splitlines()
            self.assertEqual(lines[0], "Examples:")
            self.assertLessEqual(len(lines), 60, command)
            self.assertLessEqual(max(map(len, lines)), 80 if command in JOBS else 100, command)

    def test_a_job_gives_each_option_one_line_and_points_to_the_rest(self):
        for job in JOBS:
            _, options, end = re.split(r"\n\n(?=The grid:|For more)", self.call(job, "--help"))
            for line in options.splitlines():
                self.assertRegex(line, r"^$|^[A-Z].*:$|^  -\S+( \S+)*  +\S")
            self.assertIn(f"gridwright help {job}", end)

    def test_every_job_has_the_same_groups_and_each_option_is_in_one(self):
        for job in JOBS:
            groups = self.groups(f"{job} --help")
            self.assertEqual([heading for heading, _ in groups], GROUPS)
            self.assertEqual(self.groups(f"help {job}"), groups)
            listed = [option for _, options in groups for option in options]
            self.assertCountEqual(["--help", *listed], self.completions(job, "-"))

    def test_options_are_grouped_by_purpose(self):
        groups = dict(self.groups("colour --help"))
        self.assertLessEqual({"--print", "--title", "--output", "--quiet"}, set(groups["Input and output"]))
        self.assertLessEqual({"--apart", "--separate", "--reserve"}, set(groups["Rules"]))
        self.assertEqual(list(dict(self.groups("judge --help"))), ["Options"])

    def test_the_full_help_has_all_that_the_manual_has(self):
        manual = self.call("help --manual").replace("\\-", "-").replace("\\(aq", "'")
        self.assertIn("(default: chart,door)", manual)

        for command in COMMANDS:
            section = manual.split(f".SS {command}\n")[1].split("\n.S")[0]
            self.assertEqual(re.findall(r"^\.I\n\\&(.*)", section, re.M), list(dict(self.groups(f"help {command}"))))

            full = " ".join(self.call("help", command).split())
            for line in re.findall(r"^\\&(.*)", section, re.M):
                self.assertIn(" ".join(line.split()), full)

    def save_the_files_of_the_examples(self):
        self.save("day.xlsx", workbook([["A1", "A2"]], others=[("Gym", [["A1", "A2"]])]))
        self.lines("A1,A2,A3 / B1,B2,B3", "hall.csv")
        for name in ("roster.csv", "old.csv", "new.csv", "class.csv"):
            self.lines("name,exam,talks,team / Ann,Law,loud,red / Bo,Art,loud, / Cy,Art,,red", name)
        self.save("blocks.csv", (EXAMPLES / "colour/quilt.csv").read_bytes())

        self.lines("AB.C / 1 --.- / 2 --.-", "cabin.txt")
        self.lines("AB / 2 -- / 3 --", "new-aircraft.txt")
        self.lines("booking,name / K,Ann / K,Bo / L,Cy", "bookings.csv")
        self.save("seatmap.json", json.dumps(DUFFEL))
        self.lines("2 1 / ........... / ---.---.--- / ........... / ---.---.--- / ...........", "airline.in")
        self.lines("---- / ----", "floor.txt")

    def test_the_examples_run(self):
        self.save_the_files_of_the_examples()
        for example in (line for command in (*JOBS, "contest") for line in self.examples(command)):
            if example.startswith("oj "):
                continue
            piped, words = re.fullmatch(r"(?:echo (.*) \| )?gridwright (.*)", example).groups("")
            self.call(*shlex.split(words), text=piped)

    def test_the_examples_of_judge_get_as_far_as_the_solution(self):
        for example in self.examples("judge"):
            words = example.removeprefix("gridwright ").replace("-- node", "-- ./missing")
            self.refuses(words, "missing" if "-- " in words else words.split()[-1])

    def test_an_option_with_one_dash_is_not_sent_to_another_job(self):
        self.refuses("colour -size 2x2", "did you mean --size?")
        self.refuses("tile -seed 2", "did you mean --seed?")
        self.refuses("tile --spread", "--spread is an option of colour, not of tile")

    def test_completion_of_the_parts_to_print(self):
        self.assertEqual(self.completions("colour", "--print", ""), ["chart", "door", "register", "cards", "summary"])
        self.assertEqual(self.completions("colour", "--print", "door,c"), ["door,chart", "door,cards"])
        self.assertEqual(self.completions("colour", "--apart", "di"), ["diagonals"])
