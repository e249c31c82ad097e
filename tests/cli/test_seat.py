"""Cabins and bookings from the command line. tests/cross/ holds the hard rules against an oracle."""
import json

from harness import EXAMPLES, CommandTest, as_csv
from samples import AMADEUS, DUFFEL


def cabin(letters, rows):
    seats = "".join("." if letter == "." else "-" for letter in letters)
    return letters + "\n" + "".join(f"{n} {seats}\n" for n in range(1, rows + 1))


def party(size, booking="K", **columns):
    return [dict(booking=booking, name=f"{booking}{i}", age=30, **columns) for i in range(size)]


class Seat(CommandTest):
    def seats(self, text, people, *options, status=0):
        rows = self.table("seat --bookings", self.save("b.csv", as_csv(people)), *options, text=text, status=status)
        return [row["seat"] for row in rows]

    def test_an_accessible_seat_is_owed_only_where_the_booking_can_take_it(self):
        for text, age in (("ABC.DEF\n1 ---.--- accessible:C no-infant\n2 ---.---\n3 ---.---\n", 0),
                          ("ABC.DEF\n1 ##-.### accessible:C\n2 ###.---\n3 ---.---\n", 6)):
            people = party(1, needs="WCHR") + [dict(booking="K", name="Tim", age=age)]
            for mode in ("", "--as-booked", "--best-effort"):
                seats = self.seats(text, people, mode, "--quiet")
                self.assertEqual(seats[0][0], seats[1][0])
                self.assertRegex(self.errors, "K0 .* has reduced mobility, but no accessible seat")

    def test_an_accessible_seat_never_draws_an_adult_away_from_a_child_whose_seat_is_held(self):
        people = party(1, needs="WCHR") + [dict(booking="K", name="Tim", age=6, seat="4A")]
        self.assertEqual(self.seats("AB\n1 -- accessible\n2 --\n3 --\n4 --\n", people), ["4B", "4A"])

    def test_a_seat_is_not_owed_if_another_bookings_held_child_would_lose_their_adult(self):
        for second_row, childs_seat, status in (("##", "1B", 0), ("-#", "1B", 1), ("##", "5B", 1)):
            text = f"AB\n1 -- accessible:A no-medical:B\n2 {second_row}\n3 -#\n4 ##\n5 --\n"
            self.lines(f"booking,name,age,needs,seat / K,Ann,30,WCHR, / L,Bo,30,, / L,Cy,5,,{childs_seat}", "b.csv")
            self.lines(f"booking,name,seat / K,Ann,5A / L,Bo,1A / L,Cy,{childs_seat}", "a.csv")
            self.call("seat --bookings b.csv --check a.csv", text=text, status=status)
            self.assertIn("did not get the accessible seat 1A" if status else "no way was found", self.errors)

    def test_an_infant_with_a_seat_is_a_child_whatever_the_age_in_the_rule(self):
        people = party(1) + [dict(booking="K", name="Tim", type="INS")]
        self.save("b.csv", as_csv(people))
        self.call("seat --child-under 0 --bookings b.csv", text="A\n1 -\n2 #\n3 -\n", status=1)
        self.assertIn("booking K cannot be seated", self.errors)

    def test_a_seat_that_is_not_owed_costs_the_other_parties_nothing(self):
        text = cabin("ABC.DEF", 12).replace("1 ---.---", "1 ---.--- accessible:C no-infant", 1)
        people = party(1, needs="WCHR") + [dict(booking="K", name="Tim", age=0)]
        for family in range(15):
            people += party(1, f"F{family}") + [dict(booking=f"F{family}", age=6)] * 2
        self.seats(text, people)
        self.assertIn("16 of 16 parties sit in one run", self.errors)

    def test_a_child_gets_the_one_accessible_seat_that_a_child_may_have(self):
        text = "A.B.CDE\n1 -.#.### accessible:A\nABC\n2 --# accessible:B no-child:B\n3 -#-\n"
        people = party(2) + [dict(booking="K", name="Tim", age=5, needs="WCHR")]
        people[0]["needs"] = "WCHR"
        seats = self.seats(text, people)
        self.assertEqual((seats[0], seats[2]), ("2B", "1A"))

    def test_an_adult_makes_way_for_a_child_who_can_use_only_their_accessible_seat(self):
        text = "AB.CD\n1 --.-- accessible:AC no-child:A\n2 --.--\n"
        people = party(1, needs="WCHC") + [dict(booking="K", name="Tim", age=5, needs="WCHC")]
        answer = self.save("a.csv", as_csv([people[0] | dict(seat="1C"), people[1] | dict(seat="1D")]))
        for mode in ("", "--as-booked"):
            self.assertEqual(self.seats(text, people, mode), ["1A", "1C"])
            self.call("seat --bookings b.csv --check", answer, mode, text=text, status=1)

    def test_more_laps_than_the_accessible_seats_have_blocks(self):
        text = "ABC.DEF\n" + "".join(f"{n} ---.--- {'accessible:BCDE' * (n <= 6)}\n" for n in range(1, 16))
        people = []
        for i in range(13):
            people += party(1, f"K{i}", needs="WCHR") + [dict(booking=f"K{i}", age=0)]
        seats = self.seats(text, people, "--time-limit 0")
        self.assertEqual(sum(int(seat[:-1]) <= 6 and seat[-1] in "BCDE" for seat in seats[::2]), 12)

    def test_two_infants_held_on_one_lap_leave_the_other_lap_free(self):
        people = [dict(booking="K", age=age, seat="1A") for age in (30, 0, 0)]
        people += [dict(booking="K", age=age) for age in (30, 0)]
        self.assertEqual(self.seats("A.B\n1 -.-\n", people)[3:], ["1B", "1B"])
        self.assertIn("second infant", self.errors)

    def test_an_infant_joins_an_adult_who_holds_a_blocked_seat(self):
        people = party(1, seat="1B") + [dict(booking="K", name="Tim", age=0)]
        self.assertEqual(self.seats("AB\n1 -x\n", people), ["1B", "1B"])
        self.assertRegex(self.errors, "K0 .* has a seat that is blocked; the seat is held")

    def test_blocks_are_near_only_where_they_overlap(self):
        text = "A.C.DEF\n1 #.-.###\nABC.D.F\n2 ###.-.#\n"
        people = party(1) + [dict(booking="K", name="Tim", age=6)]
        self.seats(text, people, status=1)
        answer = self.save("a.csv", as_csv([people[0] | dict(seat="1C"), people[1] | dict(seat="2D")]))
        self.assertEqual(self.json("seat --check", answer, text=text, status=1)["code"], "child")

    def test_cases_that_other_allocators_get_wrong(self):
        for mode in ("", "--as-booked"):
            self.assertEqual(len({seat[0] for seat in self.seats(cabin("ABC.DEFG.HJK", 3), party(9), mode)}), 1)
            split = self.seats("ABC.DEF\n1 ---.--#\n2 ---.#-#\n3 -#-.#-#\n", party(6), mode)
            self.assertEqual(sorted(split), ["1A", "1B", "1C", "2A", "2B", "2C"])
            self.assertNotEqual(sorted(self.seats(cabin("ABCD", 1), party(2), mode)), ["1B", "1C"])
            self.assertEqual(self.seats(cabin("AB", 1), party(1) + party(1, "H", seat="1a"), mode), ["1B", "1A"])

    def test_classes_wishes_and_own_adults(self):
        text = "AB.CD\n1 --.-- class=business\n2 --.--\n3 --.-- legroom\n4 --.--\n"
        people = (party(1, "B", **{"class": "Business"}) + party(1, "W", prefers="window") +
                  party(1, "L", prefers="legroom") + party(1, "F", prefers="front"))
        business, window, legroom, front = self.seats(text, people)
        self.assertEqual((business[0], window[1] in "AD", legroom[0], front[0]), ("1", True, "3", "2"))
        family = party(3) + [{"booking": "K", "name": "Kid", "age": 4, "with": "k2"}]
        seats = self.seats(text, family)
        self.assertIn(sorted(seats[2][1] + seats[3][1]), (["A", "B"], ["C", "D"]))

    def test_the_output_is_the_state(self):
        for name in ("a320", "twin-aisle", "coach"):
            job = ("seat", EXAMPLES / f"seat/{name}.txt", "--bookings")
            first = self.table(*job, EXAMPLES / f"seat/{name}-bookings.csv")
            second = self.table(*job, self.save("b.csv", as_csv(first + party(1, "LATE"))))
            self.assertEqual([row["seat"] for row in second[:-1]], [row["seat"] for row in first])
        self.assertEqual(self.seats(cabin("ABC.DEF", 9), party(1, seat="7F") + party(1)), ["7F", "7E"])

    def test_a_child_never_passes_for_an_adult_in_silence(self):
        self.seats(cabin("AB", 2), [dict(name="Ann", wiek=5)], "--quiet")
        self.assertIn("no age", self.errors)
        for column in (dict(age="18 months"), dict(type="CHD"), dict(SSR="CHLD"), dict(age=40, type="CHD")):
            self.seats("AB\n1 -- exit\n", party(1) + [dict(booking="K", **column)], status=1)
            self.assertIn("booking K", self.errors)
        self.seats(cabin("AB", 2), [dict(age="child")], status=2)

    def test_a_companion_leaves_an_accessible_seat_for_someone_who_needs_it(self):
        people = party(1, needs="WCHR") + party(1) + party(1, "L", needs="WCHC")
        seats = self.seats("AB\n1 -- accessible\n2 --\n", people)
        self.assertEqual([seat[0] for seat in seats], ["1", "2", "1"])

    def test_a_very_large_party(self):
        people = [dict(booking="TOUR", age=8 if i % 3 else 40) for i in range(150)]
        self.assertEqual(len(set(self.seats(cabin("ABC.DEF", 30), people))), 150)

    def test_vendors(self):
        self.refuses("seat", "no seats", '{"decks": []}')

        def read(response):
            seats = self.json("seat", text=json.dumps(response))["cabin"]["seats"]
            return {seat["seat"]: " ".join([seat["state"], *seat["tags"][:-1]]) for seat in seats}

        self.assertEqual(read(AMADEUS), {"1A": "free no-infant", "1C": "taken no-child", "2A": "free exit",
                                         "2C": "blocked exit legroom", "3A": "free exit", "3C": "free exit"})
        self.assertEqual(read({"data": DUFFEL}), {"1A": "free", "1B": "taken", "1D": "free", "2A": "free exit",
                                                  "2B": "free exit", "2C": "free exit", "3A": "free", "3B": "free",
                                                  "3C": "free"})
