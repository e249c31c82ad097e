"""An output that cannot be made is refused, and before the search."""
import os
import subprocess

from harness import PROGRAM, CommandTest

# Each search would end as undecided, with exit 3, if it were begun.
NO_TIME = "--time-limit 0.000000001"


class Outputs(CommandTest):
    def test_an_ending_that_names_another_format(self):
        for name, advice in (("plan.pdf", ".html"), ("plan.XLSX", ".csv"), ("a.b.docx", ".html"), ("plan.jpg", ".png")):
            self.refuses(f"colour --size 3x3 -o good.txt -o {name}", "write " + advice)
        self.assertEqual(os.listdir(self.folder), [])

    def test_an_ending_that_names_none_gives_text(self):
        (self.folder / "old.pdf").mkdir()
        for name in ("1.ans", "plan", "old.pdf/plan"):
            self.call("tile --size 2x3 -o", name)
            self.assertEqual((self.folder / name).read_text(), self.call("tile --size 2x3"))

    def test_what_cannot_be_made_costs_no_search(self):
        long_cabin = "ABC.DEF\n" + "".join(f"{row} ---.---\n" for row in range(1, 30000))
        for job, name, words, text in (
                ("colour --size 600x600", "a.html", "write a PNG", ""),
                ("tile --size 600x600 --pieces T4", "a.svg", "write a PNG", ""),
                ("seat --passengers 9", "a.svg", "write a PNG", long_cabin),
                ("tile --size 20x20 --count --pieces domino=any,L3=any", "a.png", "a count has no picture", "")):
            self.call(job, NO_TIME, text=text, status=3)
            self.refuses(f"{job} {NO_TIME} -o good.txt -o {name}", words, text)
        self.refuses("tile --size 2x3 --export dlx -o a.csv", "text only")
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_name_that_cannot_be_used_costs_no_search(self):
        job = f"tile --size 20x20 --count --pieces domino=any,L3=any {NO_TIME}"
        self.refuses(job + " --output=", "empty name")
        self.refuses(job + " -o " + "x" * 300, "too long", status=4)
        self.refuses(job + " -o nowhere/count.txt", "make its folder", status=4)

    def test_a_contact_sheet_is_refused_before_the_list_is_made(self):
        self.refuses("tile --size 10x10 --pieces domino --all -o - -o sheet.svg", "add --limit")

    def test_two_lists_on_one_stream_are_not_mixed(self):
        job = "tile --size 2x3 --pieces domino --all"
        text, json = self.call(job), self.call(job, "--format json")
        self.assertEqual(self.call(job, "-o - -o -"), text + text)
        self.assertEqual(self.call(job, "-o /dev/stdout --format json"), text + json)

    def test_a_verdict_never_replaces_an_input(self):
        answer = self.save("tiling.txt", "AAB\nABB\n")
        (self.folder / "link.txt").symlink_to(answer)
        for name in ("tiling.txt", "./tiling.txt", "link.txt"):
            self.refuses(f"tile --size 2x3 --check tiling.txt -o {name}", "would replace an input")
        self.assertEqual(answer.read_text(), "AAB\nABB\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["link.txt", "tiling.txt"])

        region = self.save("region.txt", "---\n---\n")
        self.refuses("tile region.txt --check tiling.txt -o region.txt", "would replace an input")
        self.assertEqual(region.read_text(), "---\n---\n")

        with answer.open() as given:
            piped = subprocess.run([PROGRAM, "tile", region, "--check", "-", "-o", answer], stdin=given,
                                   capture_output=True)
        self.assertEqual((piped.returncode, answer.read_text()), (2, "AAB\nABB\n"))

        verdict = self.save("verdict.txt", "old")
        self.call("tile --size 2x3 --check tiling.txt -o verdict.txt")
        self.assertEqual(verdict.read_text(), "valid\n")
