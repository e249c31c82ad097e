"""An option that has nothing to act on is not passed over in silence."""
import re

from harness import CommandTest


class Idle(CommandTest):
    def test_looks_that_no_output_shows(self):
        self.lines("name / Ann / Bo")
        plan = "colour --size 2x2 --people list.csv"
        for words, option in (("--title T", "title"), ("--bare -o a.csv", "bare"), ("--print door -o a.svg", "print"),
                              ("--bare --title T -o a.html", "bare")):
            self.call(plan, "--quiet", words)
            self.assertEqual(re.findall(r"^warning: --(\w+) does nothing", self.errors, re.M), [option])

    def test_a_best_effort_does_not_seek_the_fewest_rooms(self):
        self.lines("name,needs / Ann,left")
        answer = self.json("colour --size 2x2 --people list.csv --fewest-rooms --best-effort", status=1)
        self.assert_warns(answer, "does not seek the fewest rooms")

    def test_options_of_another_action_of_contest(self):
        self.refuses("contest generate abcd --standard legacy", "--standard is an option of package")
        self.refuses("contest package abcd folder --format text", "--format is an option of explain")
        self.refuses("contest explain abcd --seed 1", "--seed does not go with explain", "1 AB")

    def test_free_characters_with_no_map(self):
        self.call("tile --size 2x3 --free o")
        self.assertIn("--free does nothing, as no map is read", self.errors)
        self.call("tile --free o", text="ooo\nooo\n")
        self.assertNotIn("does nothing", self.errors)

    def test_a_title_with_no_picture_and_an_encoding_with_no_file(self):
        self.call("colour --size 2x2 --colours 1 --best-effort --title x -o grid.csv", status=1)
        self.assertIn("--title does nothing", self.errors)
        self.call("colour --size 2x2 --colours 1 --title x -o grid.csv", status=1)
        self.assertNotIn("does nothing", self.errors)

        self.call("tile --size 2x3 --encoding latin1")
        self.assertIn("--encoding does nothing, as no file is read", self.errors)
        self.call("tile --encoding latin1", text="---\n---\n")
        self.assertNotIn("does nothing", self.errors)
