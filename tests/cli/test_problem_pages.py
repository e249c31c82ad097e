"""Each problem's page of the manual is true: its sample, and the inputs that it gives for the usual mistakes."""
import re

from harness import ROOT
from judging import JudgeTest

JOBS = {"airline": "seat", "abcd": "colour", "lshapes": "tile"}
MISTAKE = re.compile(r"^\| \[.*?\]\(\.\./(problems/.*?)\) \| (.*?) \|", re.M)


def page(problem):
    return (ROOT / f"docs/{problem}.md").read_text()


def as_input(problem, words):
    if problem != "airline":
        return f"{words[0]}\n{' '.join(words[1:])}\n"

    rows = [row.replace("full", "###.###.###") for row in words[2:]]
    exit_row, half = "." * 11, len(rows) // 2
    return "\n".join([" ".join(words[:2]), exit_row, *rows[:half], exit_row, *rows[half:], exit_row, ""])


class ProblemPages(JudgeTest):
    def test_the_samples_are_solved_as_shown(self):
        for problem, job in JOBS.items():
            heading, *lines = re.search(r"```\n(input .*?)```", page(problem), re.S)[1].splitlines()
            column = re.match(r"input +", heading).end()
            given = " ".join(line[:column] for line in lines)
            self.assertEqual(self.call(job, text=given).split(), [line[column:] for line in lines if line[column:]])

    def test_every_wrong_submission_is_listed(self):
        for problem in JOBS:
            listed = {ROOT / path for path, _ in MISTAKE.findall(page(problem))}
            self.assertEqual(listed, set(ROOT.glob(f"problems/{problem}/submissions/[!a]*/*")))

    def test_each_mistake_fails_its_input_and_the_judge_finds_none_smaller(self):
        tried = 0
        for problem in JOBS:
            for path, cell in MISTAKE.findall(page(problem)):
                if "`" not in cell:
                    continue

                given = as_input(problem, cell.split("`")[1].split())
                for linked in re.findall(r"\(\.\./(.*)\)", cell):
                    self.assertEqual((ROOT / linked).read_text(), given)

                program = self.compiled(ROOT / path)
                report = self.judge_program(problem, "--time-limit 0.1 --input -", program=program, text=given)
                verdict = report["verdict"]
                self.assertEqual(verdict, "wrong-answer" if "wrong_answer" in path else "time-limit")
                if verdict == "wrong-answer":
                    found = self.judge_program(problem, program=program)["input"]
                    self.assertEqual((found.split("\n")[0], found.count("-")), (given.split("\n")[0], given.count("-")))
                tried += 1
        self.assertEqual(tried, 12)
