"""What Duffel's and Amadeus's seat maps say of who may sit where."""
import json

from harness import CommandTest
from samples import amadeus_seat


def duffel(*rows):
    """A row is the passengers that its two seats are offered to, and their disclosures."""
    def seat(name, passengers, disclosures):
        return {"type": "seat", "designator": name, "disclosures": disclosures,
                "available_services": [{"passenger_id": who} for who in passengers]}

    return {"cabins": [{"rows": [{"sections": [{"elements": [seat(f"{number}{letter}", *row) for letter in "AB"]}]}
                                 for number, row in enumerate(rows, 1)]}]}


def amadeus(*rows):
    return {"decks": [{"seats": [amadeus_seat(f"{x + 1}A", x, 0, *codes.split()) for x, codes in enumerate(rows)]}]}


class Vendors(CommandTest):
    def read(self, seat_map, *options, status=0):
        return self.json("seat", *options, text=json.dumps(seat_map), status=status)

    def first_seat(self, seat_map):
        seat = self.read(seat_map)["cabin"]["seats"][0]
        return seat["state"], " ".join(tag for tag in seat["tags"] if "=" not in tag)

    def test_a_duffel_seat_is_free_only_if_it_is_offered_to_all(self):
        answer = self.read(duffel(("aa", []), ("ba", []), ("b", []), ("", [])))
        self.assertEqual([seat["state"] for seat in answer["cabin"]["seats"][::2]],
                         ["blocked", "free", "blocked", "taken"])
        self.assert_warns(answer, "1A, 1B, 3A, 3B")

    def test_disclosures(self):
        for sentence, tags in (("Adults only", "no-child no-minor"),
                               ("Passenger must be an adult", "no-child no-minor"),
                               ("Must be 16 years or older", "no-child no-minor"),
                               ("Nur für Erwachsene", "no-child no-minor"),
                               ("Suitable for adults only", "no-child no-minor"),
                               ("Priority boarding. Minimum age 15", "no-child no-minor"),
                               ("Extra 5 inches legroom over standard", "legroom"),
                               ("Window seat, toddlers not allowed", "no-child"),
                               ("Minimum age 12", "no-child"),
                               ("Do not seat children in exit row seats", "exit no-child"),
                               ("Unsuitable for children", "no-child"),
                               ("Not available to adults with an infant", "no-infant"),
                               ("Do not seat unaccompanied minors here", "no-unaccompanied"),
                               ("Not for passengers with reduced mobility", "no-medical"),
                               ("You must be willing to assist in an emergency", "exit"),
                               ("Extra leg room", "legroom"),
                               ("Bassinet seat, suitable for infants", ""),
                               ("Seat does not recline", "")):
            with self.subTest(sentence):
                self.assertEqual(self.first_seat(duffel(("a", [sentence]))), ("free", tags))
                self.assert_warns(self.read(duffel(("a", [sentence]))))

    def test_a_disclosure_that_is_not_understood_is_told(self):
        for sentence in ("Passenger must speak English", "Tylko dla dorosłych", "Only for those with children",
                         "Extra legroom for able-bodied passengers", "Must be sixteen or older, extra legroom"):
            self.assert_warns(self.read(duffel(("a", [sentence]))), sentence)
        self.assertEqual(self.first_seat(duffel(("a", ["Passenger must speak English"])))[1],
                         "no-child no-minor no-medical")

    def test_amadeus_codes(self):
        for codes, wanted in (("1B", ("free", "no-medical")), ("1C W", ("free", "no-unaccompanied")),
                              ("1 1A", ("free", "no-infant")), ("CH 1A_AQC_PREMIUM_SEAT 1D", ("free", "")),
                              *((code, ("blocked", "")) for code in "C V 8 DE BR GN LA 1 GR".split())):
            with self.subTest(codes):
                self.assertEqual(self.first_seat(amadeus(codes)), wanted)
        self.assert_warns(self.read(amadeus("1", "QQ")), "not to whom: 1A", "taken to bar nobody: QQ")

    def test_whom_the_tags_bar(self):
        for codes, rows, status in (("1B", "age,SSR / 40,MEDA", 1), ("1B", "age,SSR / 40,WCHS", 1),
                                    ("1B", "age,SSR / 40,sprained wrist", 1), ("1B", "age,SSR / 40,PETC", 0),
                                    ("1C", "age,SSR / 13,UMNR", 1), ("1C", "age / 16", 1), ("1C", "age / 18", 0),
                                    ("1C", "booking,age / K,16 / K,40", 0)):
            with self.subTest(rows):
                self.read(amadeus(codes, codes), "--bookings", self.lines(rows), status=status)
        self.read(duffel(("a", ["Adults only"])), "--bookings", self.lines("booking,age / K,17 / K,40"), status=1)

    def test_the_drawing_keeps_the_tags(self):
        drawing = self.call("seat", text=json.dumps(amadeus("1B 1C", "")))
        self.assertEqual([seat["tags"][:2] for seat in self.json("seat", text=drawing)["cabin"]["seats"]][0],
                         ["no-unaccompanied", "no-medical"])
