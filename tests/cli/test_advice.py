"""Advice: that it works, comes nearest first, and is put in the command's terms. And the manual's list of codes."""
import re
import shlex
from pathlib import Path

from harness import ROOT, CommandTest


def flags_of(options):
    """Paths are not split into words, so each value is passed as one."""
    words = []
    for name, values in options.items():
        for value in values:
            words += [f"--{name}"] if value == "true" else [f"--{name}", Path(value)]
    return words


class Advice(CommandTest):
    def mends(self, command, status=1, **given):
        """Each mend's options, once it has been followed."""
        options = {name.replace("_", "-"): [value] if isinstance(value, str) else value
                   for name, value in given.items()}
        advice = self.json(command, *flags_of(options), status=status)["advice"]
        for mend in advice:
            self.assertNotIn("--", mend["text"])
            self.call(command, *flags_of(options | mend["options"]))
        return [mend["options"] for mend in advice]

    def test_a_rule_is_eased_before_the_stock_is_changed(self):
        self.assertEqual(self.mends("colour", size="4x4", colours="2", apart="diagonals"),
                         [{"apart": []}, {"colours": ["4"]}, {"use": ["8"]}])
        self.assertEqual(self.mends("colour", size="6x6", colours="9", apart="within=3")[0], {"apart": ["within=2"]})
        self.assertEqual(self.mends("colour", size="2x6", colours="4", apart=["diagonals", "row"])[0],
                         {"apart": ["diagonals"]})
        self.assertEqual(self.mends("colour", size="4x4", colours="2", apart=["row", "column"])[0], {"apart": []})

    def test_the_nearest_mend_does_not_wait_for_the_search_for_others(self):
        self.assertEqual(self.mends("colour", size="250x250", colours="3", apart="diagonals")[0], {"apart": []})

    def test_no_more_colours_than_are_needed(self):
        self.assertIn({"colours": ["16"]}, self.mends("colour", size="8x8", colours="5", apart="within=3"))

    def test_a_background_may_touch(self):
        mends = self.mends("colour", size="6x6", colours="white=60%,red,blue")
        self.assertEqual(mends[0], {"may-touch": ["white"]})
        self.assertRegex(mends[1]["colours"][0], r"^white=1\d,red=\d+,blue=\d+$")

    def test_named_colours_get_company(self):
        self.assertIn({"colours": ["red,blue,new1,new2"]},
                      self.mends("colour", size="4x4", colours="red,blue", apart="diagonals"))

    def test_what_no_option_can_change_is_in_the_reason(self):
        self.save("stock.csv", "name\nred\nblue\n")
        self.refuses("colour --size 4x4 --stock stock.csv --apart diagonals", "a stock of 4 colours would do", status=1)
        self.save("class.csv", "name\nAnn\nBo\nCy\nDi\n")
        self.refuses("colour --size 2x2 --people class.csv --colours 3 --apart diagonals",
                     "all but 1 of the people would fit", status=1)

    def test_moving_people_keeps_the_columns_that_were_named(self):
        self.save("class.csv", "who,place,colour\nAnn,R1C1,A\nBo,R1C2,A\n")
        self.assertEqual(self.mends("colour --people class.csv", size="1x3", column="name=who")[0],
                         {"from": ["class.csv"], "column": ["name=who", "place=", "colour="]})

    def test_tilings(self):
        self.assertEqual(self.mends("tile", size="9x9", pieces="pentominoes"), [{"partial": ["true"]}])
        self.assertEqual(self.mends("tile", size="5x11", pieces="pentominoes")[0], {"pieces": ["pentominoes=0..1"]})
        self.assertEqual(self.mends("tile", size="8x8", pieces="domino", hole=["1,1", "8,8"]),
                         [{"pieces": ["domino=any,monomino=2"]}])
        self.assertEqual(self.mends("tile", size="2x3", no_rotate="true", no_flip="true", all="true")[0],
                         {"no-rotate": []})
        self.assertEqual(self.mends("tile", size="2x3", pieces="domino=2..5,L3=1")[0],
                         {"pieces": ["domino=0..5,L3=0..1"]})

    def test_a_stock_that_fits_by_area_alone(self):
        self.assertEqual(self.mends("tile", size="10x10", pieces="I4=25"), [{"partial": ["true"], "pieces": ["I4=24"]}])

    def test_monominoes_join_those_of_the_stock(self):
        self.assertEqual(self.mends("tile", size="10x10", pieces="I4=any,monomino=0..1"),
                         [{"pieces": ["I4=any,monomino=0..4"]}])

    def test_drawn_pieces(self):
        self.save("pieces.txt", "bar=1\n###\n")
        self.assertEqual(self.mends("tile --piece-file pieces.txt", size="2x3"),
                         [{"partial": ["true"]}, {"pieces": ["bar=any"]}])

    def test_seats_are_never_found_by_easing_a_safety_rule(self):
        self.save("cabin.txt", "AB\n1 -- exit\n2 --\n")
        self.save("late.csv", "booking,age\nA,30\nA,30\nB,30\nB,5\n")
        self.save("scattered.txt", "AB\n1 --\n2 ##\n3 -#\n4 ##\n5 #-\n")
        self.save("young.csv", "age\n13\n13\n13\n")
        self.assertEqual(self.mends("seat cabin.txt --bookings young.csv"), [])
        self.assertEqual(self.mends("seat cabin.txt", passengers="9"), [{"passengers": ["4"]}])
        self.assertEqual(self.mends("seat scattered.txt --bookings late.csv", as_booked="true"), [{"as-booked": []}])

    def test_an_undecided_job_has_the_field_too(self):
        mends = self.mends("tile --count --time-limit 0.05", status=3, size="40x40", pieces="pentominoes=any")
        self.assertEqual(mends, [])

    def test_a_contest_input_takes_no_options_and_so_gets_no_advice(self):
        self.assertEqual(self.json("tile", text="3 1 1", status=1)["advice"], [])

    def test_the_command_words_advice_so_that_it_can_be_pasted(self):
        self.call("colour --size 6x6 --colours", Path("it's $white=60%,red,blue"), status=1)
        flags = re.search(r"^It works if you let it's \$white touch itself.*: add (.*)$", self.errors, re.M)[1]
        self.assertEqual(shlex.split(flags), ["--may-touch", "it's $white"])
        self.assertIn("replace --colours with --colours '", self.errors)
        self.assertIn("--best-effort gives", self.errors)

    def test_the_manual_lists_every_code(self):
        names = re.findall(r'\] = "([a-z-]+)"', (ROOT / "src/base/codes.c").read_text(encoding="utf-8"))
        manual = (ROOT / "docs/reasons.md").read_text(encoding="utf-8")
        header = (ROOT / "include/gridwright/codes.h").read_text(encoding="utf-8")
        listed = re.findall(r"^\| `([a-z-]+)` \|", manual.split("## Codes")[1], re.M)
        enumerators = re.findall(r"^    GW_CODE_([A-Z_]+)", header, re.M)
        self.assertEqual(sorted(listed), sorted(names))
        self.assertEqual(sorted(name.lower().replace("_", "-") for name in enumerators[1:]), sorted(names))
