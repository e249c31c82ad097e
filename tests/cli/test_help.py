"""Help, the manual page and completion."""
import re
import subprocess

from harness import CommandTest
from samples import workbook

JOBS = ("colour", "seat", "tile")


class Help(CommandTest):
    def groups(self, job):
        """Each heading, with its options."""
        blocks = re.findall(r"^([A-Z][a-z ]+):\n(  -.*?)\n\n", self.call(job, "--help") + "\n", re.M | re.S)
        return [(heading, re.findall(r"^  (?:-., )?(--[\w-]+)", text, re.M)) for heading, text in blocks]

    def completions(self, *words):
        self.save("completion", self.call("help --completion"))
        script = ('. ./completion; COMP_WORDS=(gridwright "$@"); COMP_CWORD=$#; '
                  '_gridwright gridwright "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[@]}"')
        return subprocess.check_output(["bash", "-c", script, "bash", *words], cwd=self.folder, text=True).split()

    def test_no_option_runs_into_its_description(self):
        for job in "seat", "colour", "tile":
            for line in self.call(job, "--help").splitlines():
                if line.startswith("  --"):
                    self.assertEqual(line[30], " ", line)

    def test_every_option_is_in_one_group(self):
        for job in JOBS:
            groups = self.groups(job)
            self.assertEqual(len(dict(groups)), len(groups))
            self.assertNotIn("Options", dict(groups))
            listed = [option for _, options in groups for option in options]
            self.assertCountEqual(["--help", *listed], self.completions(job, "-"))

    def test_options_are_grouped_by_purpose(self):
        groups = dict(self.groups("colour"))
        self.assertLessEqual({"--print", "--title", "--output", "--quiet"}, set(groups["Output"]))
        self.assertLessEqual({"--apart", "--separate", "--reserve"}, set(groups["Rules"]))
        self.assertEqual(list(dict(self.groups("judge"))), ["Options"])

    def test_the_manual_has_the_same_groups(self):
        manual = self.call("help --manual")
        for job in JOBS:
            section = manual.split(f".SS {job}\n")[1].split("\n.S")[0]
            self.assertEqual(re.findall(r"^\.I\n\\&(.*)", section, re.M), list(dict(self.groups(job))))

    def test_the_examples_with_people_run(self):
        self.save("day.xlsx", workbook([["A1", "A2"]], others=[("Gym", [["A1", "A2"]])]))
        self.lines("A1,A2,A3 / B1,B2,B3", "hall.csv")
        roster = "name,exam,talks,team / Ann,Law,loud,red / Bo,Art,loud, / Cy,Art,,red"
        for name in ("roster.csv", "list.csv", "new.csv", "class.csv"):
            self.lines(roster, name)

        examples = re.findall(r"^  gridwright (.*--people.*)", self.call("colour --help"), re.M)
        self.assertEqual(len(examples), 4)
        for example in examples:
            self.call(example)

    def test_completion_of_the_parts_to_print(self):
        self.assertEqual(self.completions("colour", "--print", ""), ["chart", "door", "register", "cards", "summary"])
        self.assertEqual(self.completions("colour", "--print", "door,c"), ["door,chart", "door,cards"])
        self.assertEqual(self.completions("colour", "--apart", "di"), ["diagonals"])
