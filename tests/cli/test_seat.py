"""Cabins and bookings: the hard rules against a plain oracle, and then the comforts."""
import itertools
import json

from harness import EXAMPLES, CommandTest, as_csv
from samples import AMADEUS, DUFFEL


def cabin(letters, rows):
    seats = "".join("." if letter == "." else "-" for letter in letters)
    return letters + "\n" + "".join(f"{n} {seats}\n" for n in range(1, rows + 1))


def party(size, booking="K", **columns):
    return [dict(booking=booking, name=f"{booking}{i}", age=30, **columns) for i in range(size)]


def keeps_rules(people, seats, tags, free):
    """A seat is (row, column) in a cabin AB.C, whose blocks are its columns 0 and 1, and its column 3."""
    sitting = [seat for person, seat in zip(people, seats) if person["age"] >= 2]
    laps = [(seat[0], seat[1] < 2) for person, seat in zip(people, seats) if person["age"] < 2]
    if len(set(sitting)) < len(sitting) or len(set(laps)) < len(laps):
        return False
    for person, (row, column) in zip(people, seats):
        own = [(other["age"], seat) for other, seat in zip(people, seats) if other["booking"] == person["booking"]]
        adults, age = [seat for age, seat in own if age >= 18], person["age"]
        near = any(r == row or (abs(r - row) == 1 and (c < 2) == (column < 2)) for r, c in adults)
        served = {seat for other, seat in zip(people, seats) if other["needs"]}
        if ((tags[row] == "exit" and (age < 15 or person["needs"] or min(own)[0] < 12)) or
                (age < 12 and tags[row] == "no-child") or (age < 2 and ((row, column) not in adults)) or
                (age < 12 and adults and not near) or
                (person["needs"] and tags[row] != "accessible"
                 and any(tags[r] == "accessible" for r, _ in free - served))):
            return False
    return True


class Seat(CommandTest):
    def seats(self, text, people, *options, status=0):
        rows = self.table("seat --bookings", self.save("b.csv", as_csv(people)), *options, text=text, status=status)
        return [row["seat"] for row in rows]

    def test_the_hard_rules_agree_with_the_oracle(self):
        choose = self.random.choice
        for _ in range(150):
            tags = [choose(("", "", "", "exit", "no-child", "accessible")) for _ in range(3)]
            free = set(self.random.sample(list(itertools.product(range(3), (0, 1, 3))), 5))
            text = "AB.C\n" + "".join(f"{r + 1} " + "".join("." if c == 2 else "#-"[(r, c) in free] for c in range(4)) +
                                      f" {tags[r]}\n" for r in range(3))
            ages = choose(([30, 5], [30, 1], [30, 5, 5], [13])), choose(([30], [30, 7], [30, 1], [30, 30]))
            people = [dict(booking=b, name=f"P{b}{i}", age=age, needs=choose(("", "", "", "WCHR")) * (age > 17))
                      for b, some in enumerate(ages) for i, age in enumerate(some)]
            options = list(itertools.product(sorted(free), repeat=len(people)))
            right = {seats for seats in options if keeps_rules(people, seats, tags, free)}
            names = {(r, c): f"{r + 1}{'AB.C'[c]}" for r, c in free}
            given = self.seats(text, people, status=int(not right))
            self.assertTrue(not right or given in [[names[seat] for seat in seats] for seats in right], (text, people))
            for seats in (choose(options), choose(sorted(right) or options)):
                answer = self.save("a.csv", as_csv([p | dict(seat=names[s]) for p, s in zip(people, seats)]))
                self.call("seat --bookings b.csv --check", answer, text=text, status=int(seats not in right))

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
        self.seats(cabin("AB", 2), [dict(name="Ann", Alter=5)], "--quiet")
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
