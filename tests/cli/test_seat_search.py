"""What the search makes of real cabins: swaps against their optima, comforts, large groups and paid seats."""
import json
import re
import string

from harness import ROOT, CommandTest, as_csv


def cabin(rows, letters="ABC.DEF", tags=None, marks=None):
    plain = re.sub("[A-Z]", "-", letters)
    lines = (f"{n} {(marks or {}).get(n, plain)} {(tags or {}).get(n, '')}\n" for n in range(1, rows + 1))
    return letters + "\n" + "".join(lines)


def place(one):
    return int(one["seat"][:-1]), ord(one["seat"][-1])


def split_parties(answer):
    seats = {}
    for one in answer["passengers"]:
        seats.setdefault(one["booking"], set()).add(place(one))
    return [booking for booking, own in seats.items()
            if min(own)[0] != max(own)[0] or max(own)[1] - min(own)[1] != len(own) - 1]


def moved(answer):
    return {move["name"]: move["to"] for move in answer["moves"]}


def school_trip(adults, children, booking="S"):
    return [{"booking": booking, "name": f"{booking}{i}", "age": 40 if i < adults else 9}
            for i in range(adults + children)]


class SearchTest(CommandTest):
    def seat(self, drawing, people, *options, role="--bookings", status=0):
        table = self.lines(people) if isinstance(people, str) else self.save("list.csv", as_csv(people))
        return self.json("seat", role, table, *options, text=drawing, status=status)

    def reseat(self, drawing, people, *options, status=0):
        return self.seat(drawing, people, *options, role="--from", status=status)


class Swaps(SearchTest):
    def test_the_stored_swaps_come_near_their_optima(self):
        moves = fewest = 0
        for case in map(json.loads, (ROOT / "bench/reseatings.jsonl").read_text().splitlines()):
            people = [{"booking": f"B{k}", "age": word.split("@")[0], "seat": word.split("@")[1]}
                      for k, party in enumerate(case["parties"]) for word in party.split()]
            drawing = cabin(case["rows"], tags=dict.fromkeys(case["exits"], "exit"))
            answer = self.reseat(drawing, people, f"--seed {self.random.randrange(1000)}")

            self.assertEqual(split_parties(answer), [])
            self.assertTrue(len(answer["moves"]) == case["fewest_moves"] or not answer["proven_fewest_moves"])
            moves += len(answer["moves"])
            fewest += case["fewest_moves"]
        self.assertLessEqual(moves, 1.05 * fewest)

    def test_a_single_makes_way_for_a_couple(self):
        people = "booking,name,seat / K,Ann,3A / K,Bo,3B / L,Cy,1B / M,Di,2B / M,Ed,2C"
        answer = self.reseat(cabin(2, "ABC"), people)
        self.assertEqual(sorted(moved(answer)), ["Ann", "Bo", "Cy"])
        self.assertEqual(split_parties(answer), [])

    def test_a_party_shifts_past_a_broken_seat(self):
        answer = self.reseat(cabin(2, "ABCD", marks={1: "x---"}), "booking,name,seat / K,Ann,1A / K,Bo,1B / K,Cy,1C")
        self.assertEqual(moved(answer), {"Ann": "1D"})
        self.assertTrue(answer["proven_fewest_moves"])

    def test_newcomers_are_split_rather_than_move_anybody(self):
        earlier = self.lines("booking,name,seat / K,Ann,1B", "earlier.csv")
        answer = self.seat(cabin(1, "ABC"), "booking,name / K,Ann / L,Bo / L,Cy", "--from", earlier)
        self.assertEqual((moved(answer), split_parties(answer)), ({}, ["L"]))

    def test_newcomers_move_somebody_where_the_rules_leave_no_other_way(self):
        earlier = self.lines("booking,name,seat / K,Ann,2A", "earlier.csv")
        today = "booking,name,age / K,Ann,30 / L,Bo,30 / L,Cy,5"
        self.assertEqual(list(moved(self.seat(cabin(2, "AB", {1: "exit"}), today, "--from", earlier))), ["Ann"])
        self.seat(cabin(2, "AB", {1: "exit"}), today, "--as-booked --from", earlier, status=1)

    def test_those_whose_seats_have_gone_are_left_before_earlier_buyers(self):
        people = "booking,name,seat / K,Ann,2A / L,Bo,1A / M,Cy,2B / M,Di,2C / N,Ed,1B"
        refusal = self.reseat(cabin(1, "ABC"), people, status=1)
        self.assertIn("leave out Cy (booking M), Di (booking M), as", refusal["reason"])

        answer = self.reseat(cabin(1, "ABC"), people, "--best-effort", status=1)
        self.assertEqual(moved(answer), {"Ann": "1C", "Cy": "", "Di": ""})

    def test_in_turn_a_best_effort_leaves_out_newcomers_first(self):
        earlier = self.lines("booking,name,seat / M,Di,2A", "earlier.csv")
        today = "booking,name / K,Ann / K,Bo / L,Cy / M,Di"
        answer = self.seat(cabin(1, "AB"), today, "--as-booked --best-effort --from", earlier, status=1)
        self.assertEqual([one["name"] for one in answer["passengers"] if one["seat"]], ["Cy", "Di"])

    def test_too_many_left_for_one_message_are_all_in_the_warnings(self):
        people = [{"name": f"Passenger number {row}{letter}", "seat": f"{row}{letter}"}
                  for row in range(1, 21) for letter in "ABC"]
        refusal = self.reseat(cabin(1, "ABC"), people, status=1)
        self.assertRegex(refusal["reason"], r"leave out Passenger number 2A, .*, and \d+ more, as a best effort does$")
        self.assertEqual([line for line in refusal["warnings"] if "no seat for" in line],
                         [f"There is no seat for {one['name']}." for one in people[3:]])

    def test_a_school_trip_stays_but_for_its_lost_row(self):
        seated = self.seat(cabin(12), school_trip(4, 20))["passengers"]
        lost = max(place(one)[0] for one in seated)
        answer = self.reseat(cabin(12, marks={lost: "xxx.xxx"}), seated)
        self.assertLessEqual(len(answer["moves"]), 12)

    def test_a_child_stays_with_an_adult_who_is_listed_far_away(self):
        people = [{"booking": "K", "age": 30, "seat": f"{row}{letter}"} for row in range(4, 24) for letter in "AB"]
        people = [{"booking": "K", "age": 5, "seat": "1A"}, *people, {"booking": "K", "age": 30, "seat": "1B"}]
        self.assertEqual(self.reseat(cabin(23, "AB"), people)["moves"], [])

    def test_a_long_cabin(self):
        people = [{"booking": f"B{row}{pair}", "seat": f"{row}{letter}"}
                  for row in range(1, 301) for pair in ("AB", "EF") for letter in pair]
        answer = self.reseat(cabin(300, marks=dict.fromkeys(range(10, 301, 10), "x--.---")), people)
        self.assertEqual(split_parties(answer), [])
        self.assertEqual({move["to"][-1] for move in answer["moves"]}, {"C"})


class Comforts(SearchTest):
    def test_the_largest_party_is_split_so_that_two_need_not_be(self):
        drawing = cabin(7, "ABCD", marks={1: "----", 2: "-#-#", 3: "#-#-", **dict.fromkeys(range(4, 8), "####")})
        people = "booking" + " / K" * 4 + " / L" * 2 + " / M" * 2
        self.assertEqual(split_parties(self.seat(drawing, people)), ["K"])

    def test_a_party_leaves_the_only_window_to_whoever_wishes_for_it(self):
        answer = self.seat(cabin(1, "ABCD", marks={1: "---#"}), "booking,prefers / K, / K, / L,window")
        self.assertEqual(answer["passengers"][2]["seat"], "1A")

    def test_a_party_leaves_the_legroom_to_whoever_wishes_for_it(self):
        answer = self.seat(cabin(9, "AB", {5: "legroom"}), "booking,prefers / K, / K, / L,legroom")
        self.assertEqual(place(answer["passengers"][2])[0], 5)


class LargeGroups(SearchTest):
    def test_the_bound_is_met_and_never_passed(self):
        for letters, rows, adults, most in (("AB.CD", 13, 4, 28), ("ABC.DEF", 30, 5, 55), ("ABC.DEFG.HJK", 20, 3, 51)):
            for options in ("", "--as-booked"):
                self.seat(cabin(rows, letters), school_trip(adults, most), options)
                refusal = self.seat(cabin(rows, letters), school_trip(adults, most + 1), options, status=1)
                self.assertIn(f"{adults} adults can be near at most {most} ", refusal["reason"])

    def test_a_coach_is_filled(self):
        self.seat(cabin(13, "AB.CD"), school_trip(7, 45))

    def test_two_groups_that_fit_only_alone(self):
        drawing = cabin(7, "AB.CD", marks={4: "-#.#-", 6: "#-.-#", 7: "-#.#-"})
        self.seat(drawing, school_trip(1, 7))
        refusal = self.seat(drawing, school_trip(1, 7) + school_trip(1, 7, "T"), status=1)
        self.assertIn("it and the other bookings have 14 children", refusal["reason"])

    def test_a_group_takes_few_rows_with_its_adults_among_the_children(self):
        for adults, children, row_count in ((5, 31, 6), (10, 21, 6), (6, 14, 4), (23, 47, 12), (45, 91, 23)):
            seated = self.seat(cabin(30), school_trip(adults, children))["passengers"]
            rows = {place(one)[0] for one in seated}
            self.assertEqual(max(rows) - min(rows) + 1, row_count)
            self.assertEqual(sum(one["reason"].startswith("beside") for one in seated), 2 * adults)

    def test_a_pupil_with_a_wheelchair(self):
        people = school_trip(4, 28)
        people[9]["needs"] = "WCHR"
        answer = self.seat(cabin(30, "AB.CD", {20: "accessible:C"}), people)
        self.assertEqual(answer["passengers"][9]["seat"], "20C")

    def test_an_accessible_seat_that_the_group_cannot_take(self):
        people = school_trip(5, 85)
        people[9]["needs"] = "WCHR"
        for options in ("", "--as-booked"):
            answer = self.seat(cabin(40, "ABC.DEFG.HJK", {1: "accessible:A"}), people, options)
            self.assert_warns(answer, "S9 (booking S)", "no accessible seat")

    def test_with_too_many_aisles_for_the_bound_the_complete_search_decides(self):
        drawing = cabin(3, "AB.CD.EF.GH.JK")
        self.seat(drawing, school_trip(1, 9))
        refusal = self.seat(drawing, school_trip(1, 10), status=1)
        self.assertIn("a complete search found no free seats", refusal["reason"])

    def test_a_group_that_is_too_large_for_a_proof_is_left_undecided(self):
        tags = {1: "class=first", 3: "class=first", 4: "paid"}
        marks = {1: "-" + "#" * 25, 3: "-" + "#" * 25}
        drawing = cabin(8000, string.ascii_uppercase, tags, marks)
        people = "booking,name,age,class,seat,with / K,Ann,30,first,1A, / K,Bo,5,first,,Ann / L,Cy,30,,,"
        people += " / K,,30,,," * 20
        for options in ("", "--as-booked"):
            rows = self.table("seat --best-effort --bookings", self.lines(people), options, text=drawing, status=3)
            self.assertIn("too large to prove that there is none", self.errors)
            self.assertEqual([row["name"] for row in rows if row["seat"]], ["Ann", "Cy"])

    def test_pupils_with_teachers_of_their_own(self):
        people = school_trip(5, 35)
        for i, pupil in enumerate(people[5:]):
            pupil["with"] = f"S{i % 5}"
        self.seat(cabin(13, "AB.CD"), people)


class PaidSeats(SearchTest):
    def paid_row(self, answer):
        return sorted(one["name"] for one in answer["passengers"] if place(one)[0] == 1)

    def test_a_party_is_split_before_a_paid_seat_is_given_away(self):
        drawing = cabin(3, "ABC", {1: "paid"}, {2: "-#-", 3: "###"})
        for options in ("", "--as-booked"):
            self.assertEqual(self.paid_row(self.seat(drawing, "booking,name / K,Ann / K,Bo", options)), [])
            self.assertEqual(len(self.paid_row(self.seat(drawing, "booking,name / K,Ann / K,Bo / K,Cy", options))), 1)

    def test_a_payer_sits_apart_from_a_party_that_has_not_paid(self):
        answer = self.seat(cabin(4, tags={1: "paid"}), "booking,name,paid / K,Ann,yes / K,Bo, / K,Cy,no")
        self.assertEqual(self.paid_row(answer), ["Ann"])

    def test_a_child_comes_before_its_adults_payment(self):
        drawing = cabin(3, "AB", {1: "paid"}, {2: "##"})
        self.assertEqual(self.paid_row(self.seat(drawing, "booking,name,age,paid / K,Ann,30,yes / K,Bo,5,")), [])

    def test_a_revision_follows_the_payments(self):
        people = "booking,name,paid,seat / K,Ann,,1A / L,Bo,yes,2A / M,Cy,,2B"
        answer = self.reseat(cabin(3, "AB", {1: "paid"}), people)
        self.assertEqual((self.paid_row(answer), sorted(moved(answer))), (["Bo"], ["Ann", "Bo"]))
