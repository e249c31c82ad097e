"""An exam day and a classroom, from the command line. tests/cross/ holds each method against an oracle."""
import itertools
from collections import Counter

from harness import EXAMPLES, CommandTest, as_csv

DAY = EXAMPLES / "colour/exam-day"
CLASSROOM = EXAMPLES / "colour/classroom"
ROOMS = [DAY / f"{room}.csv" for room in ("Hall", "Theatre", "Library", "Seminar", "Annex")]
RULES = "--labelled --group-by course --fewest-rooms --reserve Annex --reserve step-free --separate watch=4"


def steps_between(one, other):
    if one["room"] != other["room"]:
        return float("inf")
    return max(abs(int(one[way]) - int(other[way])) for way in ("row", "column"))


class ExamTest(CommandTest):
    def small(self, roster, options="", room="A1 +left,A2,A3 / B1,B2,B3", **how):
        return self.json("colour --labelled", self.lines(room, "room.csv"), "--people", self.lines(roster), options,
                         **how)

    def students(self, **courses):
        names = self.random.sample(list(courses), sum(courses.values()), counts=list(courses.values()))
        return [{"name": f"S{i}", "course": course} for i, course in enumerate(names)]

    def seat(self, people, *words, **how):
        return self.json("colour --people", self.save("people.csv", as_csv(people)), *words, **how)


class ExamDay(ExamTest):
    def test_a_party_of_two_courses_in_rooms_that_hold_less_than_they_seem_to(self):
        people = [{"name": f"P{i}", "course": course, "party": "p" * (i < 2)} for i, course in enumerate("WXZWXZXZXWX")]
        rooms = [self.save(f"{name}.txt", "---\n" * 3) for name in "ab"]
        rules = "--group-by course --together party --fewest-rooms --apart diagonals"
        plan = self.seat(people, *rooms, rules)["people"]

        self.assertEqual((steps_between(*plan[:2]), plan[0]["row"]), (1, plan[1]["row"]))
        for one, other in itertools.combinations(plan, 2):
            self.assertTrue(one["course"] != other["course"] or steps_between(one, other) > 1)

    def test_the_example_keeps_every_rule_and_is_revised_with_few_moves(self):
        job = ("colour", *ROOMS, RULES, "--people")
        plan = self.table(*job, DAY / "students.csv", "-o plan.csv")
        rooms = Counter(row["room"] for row in plan)
        self.assertEqual((set(rooms), rooms["Annex"]), ({"Hall", "Theatre", "Library", "Annex"}, 24))
        for one, other in itertools.combinations([row for row in plan if row["Watch"]], 2):
            self.assertTrue(one["Watch"] != other["Watch"] or steps_between(one, other) > 4)

        on_left_desks = [row for row in plan if row["room"] != "Annex" and row["place"][1:] == "1"
                         and row["place"][0] in "ACEGIKMO"]
        self.assertEqual(sum("left" in (row["Needs"], row["Prefers"]) for row in on_left_desks), 17)
        self.call(*job, DAY / "students.csv", "--check plan.csv")

        monday = self.json(*job, DAY / "students-monday.csv", "--from plan.csv")
        movers = [monday["people"][move["person"]] for move in monday["moves"]]
        self.assertIn("step-free", [person["Needs"] for person in movers])
        self.assertLessEqual(len(movers), 3)  # one for the new need, and at most that desk's two neighbours
        self.assertTrue(monday["proven_fewest_moves"])
        self.assertTrue(monday["summary"][0].startswith("Seated 599 people"))

    def test_the_example_classroom_has_names_and_no_versions(self):
        job = ("colour", CLASSROOM / "Room-12.csv", "--labelled --no-versions --separate apart --together partners",
               "--people", CLASSROOM / "class.csv")
        answer = self.json(*job, "-o plan.csv")
        self.assert_warns(answer)
        self.assertEqual((answer["counts"], {person["colour"] for person in answer["people"]}), ({}, {""}))
        for person in answer["people"]:
            self.assertEqual(answer["grid"][person["row"] - 1][person["column"] - 1], person["name"])
        self.call(*job, "--check plan.csv")
        self.assertNotIn("Version", self.call(*job, "--print chart,door,register,summary --format html"))

    def test_only_the_csv_says_why_people_are_apart(self):
        self.lines("name,feud,pals / Ann,secret1,secret2 / Bo,secret1, / Cy,,secret2")
        job = "colour --size 4x5 --people list.csv --separate feud --together pals"
        for form in ("json", "text", "svg", "html --print chart,door,register,cards,summary"):
            self.assertNotIn("secret", self.call(job, "--format", form) + self.errors)
        self.assertEqual([(row["feud"], row["pals"]) for row in self.table(job)],
                         [("secret1", "secret2"), ("secret1", ""), ("", "secret2")])

    def test_values_are_read_as_people_type_them(self):
        roster = "name,feud / Ann,X; - / Bo, x ;x / Cy,FALSE / Di,FALSE / Ed,#N/A / Flo,Ann;Bo"
        answer = self.small(roster, "--separate feud=1 --no-versions")
        self.assertEqual(steps_between(*answer["people"][:2]), 2)
        self.assert_warns(answer, "nobody shares a value with Flo, so")

        self.assert_warns(self.small("name,x / Ann,0 / Bo,0 / Cy,", "--separate x=1"), "most people have 0")
        self.assert_warns(self.small("name,prefers / Ann,lft"), "Ann prefers 'lft', but no place is tagged so")

    def test_everyone_whose_wish_is_not_met_is_named(self):
        people = [dict(person, prefers="left") for person in self.students(A=30)]
        answer = self.seat(people, "--no-versions", self.lines(" / ".join(["- +left,-,-,-,-,-,-,-"] * 4), "room.csv"))
        told = " ".join(answer["warnings"])
        self.assertEqual([person["column"] != 1 for person in answer["people"]],
                         [f"{person['name']} (left)" in told for person in people])
        self.assertIn("Wishes met: 4 of 30.", answer["summary"])

    def test_large_halls_take_tight_rules(self):
        people = self.students(A=320)
        for i, person in enumerate(people):
            person.update(team=f"t{i // 2}", school=f"s{i % 8}")
        answer = self.seat(people, "--size 16x20 --apart diagonals --together team --separate school=1")
        self.assertEqual({steps_between(*answer["people"][i:i + 2]) for i in range(0, 320, 2)}, {1})

    def test_groups_are_gathered_in_the_earliest_rooms_that_will_do(self):
        answer = self.seat(self.students(A=140, B=140, C=100, D=100), *reversed(ROOMS),
                           "--labelled --group-by course --fewest-rooms")
        self.assertEqual({(person["room"], person["colour"]) for person in answer["people"]},
                         {("Hall", "A"), ("Hall", "B"), ("Theatre", "C"), ("Theatre", "D")})
        answer = self.seat(self.students(A=20, B=20), *reversed(ROOMS), "--labelled --group-by course --fewest-rooms")
        self.assertEqual({person["room"] for person in answer["people"]}, {"Annex"})

    def test_options_that_make_no_sense_are_refused(self):
        self.lines("name,feud / Ann,x / Bo,x")
        self.lines("A1 +left,A2", "room.csv")
        job = "colour room.csv --labelled --people list.csv "
        for words, saying in ((job + "--reserve lefty", "each --reserve: left, room"),
                              (job + "--separate feud=0", "COLUMN=N"), (job + "--together pals", "no column 'pals'"),
                              (job + "--no-versions --colours 3", "do not go together"),
                              (job + "--print doors", "choose from"), (job + "--from list.csv", "no plan"),
                              (job + "--from list.csv --fewest", "with --colours"),
                              ("colour --size 2x2 --fewest-rooms", "needs --people")):
            self.refuses(words, saying)


class Refusals(ExamTest):
    def assert_names(self, answer, code, *words):
        self.assertEqual(answer["code"], code)
        for word in words:
            self.assertIn(word, answer["reason"])

    def test_reasons_name_people_and_desks(self):
        grouped = "--group-by course"
        for roster, options, code, words in (
                ("name,course,needs,place / Ann,LAW,,A2 / Larry,LAW,left,", grouped, "dead-cell",
                 ["Larry needs a place tagged left; A1 is the only one", "beside Ann (LAW) in A2"]),
                ("name,course,place / Ann,LAW,A2 / Bo,LAW,B2", grouped, "pins", ["Ann (LAW) in A2 and Bo (LAW) in B2"]),
                ("name,needs / Ann,left / Bo,left", "", "needs", ["Ann and Bo", "(A1)"]),
                ("name / A / B / C / D / E / F", "--reserve left", "needs", ["not reserved", "only 5"]),
                ("name,x,place / Ann,1,A1 / Bo,1,B3", "--separate x", "company", ["Ann in A1 and Bo in B3"]),
                ("name,x / Ann,1 / Bo,1 / Cy,1", "--separate x=1", "company", ["Ann, Bo and Cy", "at most 2"]),
                ("name,x / A,1 / B,1 / C,1 / D,1", "--together x", "company", ["no row has 4"]),
                ("name,x,course / Ann,1,LAW / Bo,1,LAW", "--together x " + grouped, "company", ["Ann and Bo", "LAW"]),
                ("name,x / Ann,1 / Bo,1", "--together x --separate x=1", "company", ["also to be kept apart"])):
            self.assert_names(self.small(roster, options, status=1), code, *words)

    def test_more_teams_than_the_rows_hold_are_counted(self):
        people = [dict(person, team=i // 4) for i, person in enumerate(self.students(A=160))]
        self.assert_names(self.seat(people, "--size 12x14 --no-versions --together team", status=1), "company",
                          "40 parties of 4", "only 36")
        self.seat(people[:144], "--size 12x14 --no-versions --together team")

    def test_a_pin_is_not_taken_for_a_person(self):
        answer = self.small("name,needs,colour / Ann,left,red / Bo,,", "--colours red,blue", room="A1 +left,red,A3",
                            status=1)
        self.assert_names(answer, "dead-cell", "beside the pin red in R1C2; free a pin")
        answer = self.small("name / Ann / Bo / Cy", "--colours red,blue", room="red,red,A3", status=1)
        self.assertTrue(answer["reason"].startswith("two pins clash"), answer["reason"])
        answer = self.small("name,place,colour / Ann,A1,red / Bo,A2,red", "--colours red,blue", status=1)
        self.assert_names(answer, "pins", "two places that are kept clash", "Ann", "Bo")
        answer = self.small("name,place,colour / Ann,A2,red / Bo,, / Cy,,", "--colours red,blue", room="red,A2,A3",
                            status=1)
        self.assert_names(answer, "pins", "a pin and a place that is kept clash", "Ann")

    def test_advice_never_empties_a_reserved_room(self):
        self.lines("X1,X2", "annex.csv")
        self.lines("N1 +left,N2", "north.csv")
        answer = self.small("name,needs,room,place / Ann,,annex,X1 / Bo,left,north,N1 / Cy,,room,A1 / Larry,left,,",
                            "annex.csv north.csv --reserve annex", room="A1 +left", status=1)
        self.assertFalse([mend for mend in answer["advice"] if "room=" in mend["options"].get("column", [])])
        self.assertIn("revise the plan", answer["reason"])

    def test_a_complete_search_blames_only_those_concerned(self):
        roster = "name,needs,pals,feud / Ann,left,x, / Bo,,x,a / Cy,,,a / Di,,y, / Ed,,y,"
        answer = self.small(roster, "--no-versions --together pals --separate feud=1", status=1)
        self.assert_names(answer, "exhausted", "give Ann a place tagged left", "keep Bo and Cy apart",
                          "seat Ann and Bo together")
        self.assertNotIn("Di", answer["reason"])

    def test_the_advice_moves_as_few_as_it_takes_for_a_late_student(self):
        answer = self.small("name,course,needs,place / Ann,LAW,,A2 / Bo,ART,,B3 / Larry,LAW,left,", "--group-by course",
                            status=1)
        mend = answer["advice"][0]
        self.assertEqual(mend["text"], "let as few people move as it takes to seat Larry")

        changes = [f"--{name} {value}" for name, values in mend["options"].items() for value in values]
        answer = self.json("colour room.csv --labelled --people list.csv --group-by course", *changes)
        self.assertEqual([(move["name"], move["from"]) for move in answer["moves"]], [("Ann", "A2")])
        self.assertIn("including Larry, without moving", " ".join(answer["summary"]))

    def test_a_best_effort_seats_everyone_and_says_what_it_breaks(self):
        answer = self.small("name,needs,x / Ann,left,1 / Bo,left,1 / Cy,,1", "--separate x=1 --best-effort", status=1)
        self.assertEqual(len({person["place"] for person in answer["people"]}), 3)
        self.assert_warns(answer, "lacks what they need (left)", "are to be kept apart")

    def test_a_best_effort_with_the_fewest_versions_has_enough_of_them(self):
        people = [dict(person, needs="ramp" * (i == 0)) for i, person in enumerate(self.students(A=12))]
        answer = self.seat(people, "--size 4x6 --fewest --apart diagonals --best-effort", status=1)
        self.assertEqual((answer["counts"], answer.get("clashes")), ({"A": 6, "B": 6}, None))

    def test_a_best_effort_clashes_at_corners_before_sides(self):
        for job in (["--size 8x10"], ["--size 8x10 --people", self.save("all.csv", as_csv(self.students(A=76)))]):
            answer = self.json("colour --colours 2 --apart diagonals --best-effort", *job, status=1)
            self.assertEqual({clash["rule"] for clash in answer["clashes"]}, {"diagonals"})


class Revising(ExamTest):
    def revise(self, before, roster, options="", **how):
        answer = self.small(roster, f"--from {self.lines(before, 'old.csv')} {options}", **how)
        return answer, {person["name"]: person["place"] for person in answer["people"]}

    def test_people_are_known_by_id_and_then_by_name(self):
        before = "name,id,place / Ann Lee,007,A2 / Bo,,A3 / Bo,,B1 / Cy,9,B2"
        answer, _ = self.revise(before, "name,id / Cy,10 / Bo,3 / Ann Holt,7 / bo,", "--no-versions")
        self.assertEqual([person["place"] for person in answer["people"][1:]], ["A3", "A2", "B1"])
        self.assertEqual(answer["moves"], [])
        self.assertIn("Nobody moves. 1 is new, and 1 has gone.", answer["summary"])

    def test_a_desk_is_known_by_its_label_on_a_new_map(self):
        before = "name,room,place,row,column / Ann,old,A2,1,2 / Bo,old,A3,1,3"
        answer, places = self.revise(before, "name / Ann / Bo", room="Front / B1,B2 / A2,x")
        self.assertEqual((places["Ann"], [move["name"] for move in answer["moves"]]), ("A2", ["Bo"]))
        self.assert_warns(answer, "the room old, which was taken to be room")

    def test_absences_change_no_version_but_a_new_version_is_used(self):
        before = "name,place,colour / Ann,A1,A / Bo,A2,B / Cy,A3,A / Di,B1,B / Ed,B2,A / Flo,B3,B"
        answer, _ = self.revise(before, "name / Ann / Cy / Ed", "--colours 2 -o new.csv")
        self.assertEqual((answer["moves"], answer["counts"]), ([], {"A": 3, "B": 0}))
        self.call("colour room.csv --labelled --people list.csv --colours 2 --from old.csv --check new.csv")

        answer, _ = self.revise(before, "name / Ann / Bo / Cy / Di / Ed / Flo", "--colours 3")
        changes = [(move["from"] == move["to"], move["to_colour"]) for move in answer["moves"]]
        self.assertEqual(changes, [(True, "C")] * 2)

    def test_a_closed_room_moves_only_its_own_people(self):
        people = self.students(A=150, B=140, C=120, D=90)
        before = self.seat(people, *ROOMS, "--labelled --group-by course -o plan.csv")["people"]
        answer = self.seat(people, *ROOMS[:2], *ROOMS[3:], "--labelled --group-by course --from plan.csv -o plan.html")

        displaced = [person["name"] for person in before if person["room"] == "Library"]
        self.assertEqual([(move["name"], move["from_room"]) for move in answer["moves"]],
                         [(name, "Library") for name in displaced])
        self.assertEqual(sum(" moves from Library " in line for line in answer["summary"]), len(displaced))
        self.assertIn(f"{len(displaced)} changes since the earlier plan", (self.folder / "plan.html").read_text())

    def test_a_late_student_in_a_tight_hall_moves_few(self):
        """The one empty desk is the first, between two of LAW, who have every other desk of the first four rows."""
        def course(row, column):
            return "LAW" if (row + column) % 2 and row <= 4 else f"C{column % 2}{row % 2}"

        before = [{"name": f"S{row}-{column}", "course": course(row, column), "place": f"R{row}C{column}"}
                  for row in range(1, 13) for column in range(1, 17)][1:]
        self.save("old.csv", as_csv(before))

        people = [{"name": person["name"], "course": person["course"]} for person in before]
        people.append({"name": "Late", "course": "LAW"})
        answer = self.seat(people, "--size 12x16 --group-by course --from old.csv")
        self.assertEqual((len(answer["moves"]), answer["proven_fewest_moves"]), (1, True))

    def seat_many_late_students(self, pairs):
        """Whole runs of a course have to shift. Returns the number of moves, and whether it is proven."""
        rows = """
            DFCEDADBDBCBEBCA CABACECECF.ACA.B .EDE.BAB.EDEBECA ACFADCECDAFACABF
            BDECBABAECBDBEDA AFA.FCD.BAF.CAB. C.DBA.AFCEBABEFA ABACDFEDAFDCDADB
            ECDBABCBEBABFC.A .BAC.EDA.FED.DBE ACDFDACBDACBACAD BFABCBDACBFDEBFC
        """.split()
        before = [{"name": f"S{row}-{column}", "course": course, "place": f"R{row}C{column}"}
                  for row, line in enumerate(rows, 1) for column, course in enumerate(line, 1) if course != "."]
        self.save("old.csv", as_csv(before))

        people = [{"name": person["name"], "course": person["course"]} for person in before]
        people += [{"name": f"Late {i}", "course": course} for i, course in enumerate("AAAAABBBBCCD")]
        for person in people:
            person["pair"] = pairs.get(person["name"], "")

        options = "--size 12x16 --group-by course --apart diagonals --from old.csv"
        answer = self.seat(people, options, "--together pair" * bool(pairs))
        return len(answer["moves"]), answer["proven_fewest_moves"]

    def test_many_late_students_in_a_tight_hall_move_no_more_than_they_must(self):
        """CP-SAT 9.6 proves that no plan has fewer than 12 moves."""
        self.assertEqual(self.seat_many_late_students({}), (12, True))

    def test_the_fewest_moves_are_proven_where_a_pair_is_in_the_way(self):
        """With these two pairs, CP-SAT 9.6 proves 13."""
        pairs = {"S12-1": "p", "S12-2": "p", "S12-7": "q", "S12-8": "q"}
        self.assertEqual(self.seat_many_late_students(pairs), (13, True))

    def test_a_plan_that_a_spreadsheet_has_saved_still_fits(self):
        self.lines("01,02", "007.csv")
        self.lines("A1,A2", "1.10.csv")
        self.lines("name,id / Ann,001 / Bo,002")
        job = "colour 007.csv 1.10.csv --labelled --no-versions --people list.csv"

        self.lines("name,id,room,place,row,column / Ann,1,7,2,1,2 / Bo,2,1.1,A1,1,1", "old.csv")
        answer = self.json(job, "--from old.csv")
        self.assertEqual((answer["moves"], [person["place"] for person in answer["people"]]), ([], ["02", "A1"]))
        self.call(job, "--check", self.lines("name,id,room,place / Ann,1,1.1,A2 / Bo,2,1.1,A1", "edited.csv"))

    def test_a_guess_at_what_changed_is_told(self):
        self.lines("N1,N2", "north.csv")
        answer, _ = self.revise("name,room,place / Ann,room,A2 / Bo,nord,N1", "name / Ann / Bo", "north.csv")
        self.assert_warns(answer, "people in nord", "now called north")
        answer, _ = self.revise("name,place / Ann,A2 / Ann,B3", "name / Ann")
        self.assert_warns(answer, "more people called Ann")

    def test_the_wrong_file_is_noticed(self):
        answer, _ = self.revise("name,place / Zed,A1", "name / Ann")
        self.assert_warns(answer, "Nobody in")
