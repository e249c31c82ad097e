"""A cabin's picture and its lists say what the answer says, and one thing each."""
import html
import re
import struct
import zlib
from collections import namedtuple
from xml.etree import ElementTree

from harness import EXAMPLES, CommandTest, as_csv
from test_pictures import on_terminal

SVG = "{http://www.w3.org/2000/svg}"
Seat = namedtuple("Seat", "party marks")
NEEDS = [dict(booking="A", name="Zoë", age=70, needs="WCHR"), dict(booking="A", name="adam", age=0),
         dict(booking="B", name="Émile", age=30, needs="DEAF"), dict(booking="C", name="Bo", age=9, needs="UMNR"),
         dict(booking="D", name="Fay", age=30, needs="VGML")]


def example(name):
    return [EXAMPLES / f"seat/{name}.txt", "--bookings", EXAMPLES / f"seat/{name}-bookings.csv"]


def groups(picture, kind):
    return [group for group in ElementTree.fromstring(picture).iter(SVG + "g") if group.get("class") == kind]


def seats_in(picture):
    found = {}
    for seat in groups(picture, "seat"):
        name, *party = (text.text for text in seat.iter(SVG + "text"))
        found[name] = Seat("".join(party), {part.get("class") for part in seat} - {None})
    return found


def lists_in(page):
    found = {}
    for title, table in re.findall("<h2>(.*?)</h2>(.*?)</table>", page, re.S):
        headers, *rows = ([html.unescape(cell) for cell in re.findall("<t[hd]>(.*?)</t[hd]>", row)]
                          for row in re.findall("<tr>.*?</tr>", table))
        found[title] = [dict(zip(headers, row)) for row in rows]
    return found


def legend_of(page):
    return re.findall("</svg><bdi>(.*?)</bdi></li>", page)


def plain(shown):
    return re.sub("\033\\[[0-9;]*m", "", shown)


class SeatPictures(CommandTest):
    def test_odd_names_are_not_drawn_alike(self):
        def png(name):
            path = self.folder / "one.png"
            self.call("seat -o", path, "--passengers 1", text=f"AB\n1 -x names={name},B\n")
            return path.read_bytes()

        names = ("e1", "é1", "è1", "Ü1", "U1", "Ç1", "C1", "Ж1")
        self.assertEqual(len({png(name) for name in names}), len(names))
        self.assertEqual(png("Ж1"), png("Ж2"), "a name that cannot be drawn is left out whole")

        picture = self.call("seat --passengers 1 --format svg", text="AB\n1 -- names=LONGSEATNAME123,LONGSEATNAME124\n")
        self.assertEqual(list(seats_in(picture)), ["LONGSEATNAME123", "LONGSEATNAME124"])
        self.assertEqual(picture.count("scale(0."), 2)

    def test_every_seat_shows_its_own_name_and_every_party_its_own_letters(self):
        for name in ("coach", "theatre", "a320", "twin-aisle"):
            answer = self.json("seat", *example(name))
            seats = seats_in(self.call("seat", *example(name), "--format svg"))
            self.assertEqual(list(seats), [seat["seat"] for seat in answer["cabin"]["seats"]])

            pairs = {(row["booking"], seats[row["seat"]].party) for row in answer["passengers"]}
            self.assertTrue(len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values())))
            self.assertTrue(all(re.fullmatch("[a-z]{2}", letters) for _, letters in pairs))

            for listed in lists_in(self.call("seat", *example(name), "--format html")).values():
                self.assertEqual({(row["Booking"], row["Party"]) for row in listed}, pairs)

    def test_letters_are_never_used_twice(self):
        cabin = "ABCDEF\n" + "".join(f"{row} ------\n" for row in range(1, 101))
        seats = seats_in(self.call("seat --passengers 600 --format svg", text=cabin))
        self.assertEqual(len({seat.party for seat in seats.values()}), 600)

    def test_classes_have_banners_and_a_line_where_a_row_has_two(self):
        cabin = "A ---- class=box:1\nB ---- class=box:1-2\nC ---- class=box:1-2\n....\nD ----\nE ---- paid:2\n"
        picture = self.call("seat --passengers 0 --format svg", text=cabin)
        self.assertEqual(["".join(banner.itertext()) for banner in groups(picture, "banner")],
                         ["box | standard", "box | standard", "standard"])
        self.assertEqual({name: seat.marks for name, seat in seats_in(picture).items() if seat.marks},
                         dict(A2={"divide"}, B3={"divide"}, C3={"divide"}, E2={"fold"}))

    def test_the_legend_has_what_the_picture_uses(self):
        self.assertEqual(legend_of(self.call("seat --passengers 1 --format html", text="A -#")), ["party", "taken"])
        self.assertEqual(legend_of(self.call("seat --passengers 0 --format html", text="A -x paid:1")),
                         ["free", "blocked", "paid seat"])

    def test_assistance_is_marked_also_after_a_round_trip(self):
        cabin = self.save("cabin.txt", "A -.-.-.-\n")
        self.call("seat", cabin, "--bookings", self.save("first.csv", as_csv(NEEDS)), "-o second.csv")
        wanted = [("adam (infant)", ""), ("Bo (child)", "unaccompanied minor"), ("Émile", "medical or other need"),
                  ("Fay", ""), ("Zoë", "reduced mobility")]

        for bookings in ("first.csv", "second.csv"):
            job = ["seat", cabin, "--bookings", bookings]
            by_name = lists_in(self.call(*job, "--format html"))["Manifest by name"]
            self.assertEqual([(row["Name"], row["Assistance"]) for row in by_name], wanted)
            self.assertNotIn("Class", by_name[0])

            seats = seats_in(self.call(*job, "--format svg"))
            self.assertEqual([seats[row["Seat"]].marks for row in by_name[1:]],
                             [{"badge", "dot"}, {"badge"}, set(), {"badge", "ring"}])
            self.assertEqual(self.call(*job).count("[assistance: "), 3)

    def test_those_without_a_seat_are_listed_apart(self):
        job = ["seat --best-effort --bookings", self.save("b.csv", as_csv(NEEDS))]
        page = self.call(*job, "--format html", text="A ---", status=1)
        self.assertEqual(next(iter(lists_in(page).items())), ("Without a seat", [dict(Name="Fay", Booking="D")]))
        self.assertIn("1 without a seat", page)
        self.assertTrue(self.call(*job, text="A ---", status=1).endswith("\nWithout a seat:\n  Fay, booking D\n"))

    def test_a_revision_has_a_checklist_and_marks_who_moved(self):
        before = [dict(booking=name, name=name, seat=seat) for name, seat in zip("PQR", ("A1", "A2", "A3"))]
        job = ["seat", self.save("cabin.txt", "A ---\n"), "--from", self.save("before.csv", as_csv(before)),
               "--bookings", self.save("b.csv", as_csv([before[0] | dict(seat="A2"), before[1] | dict(seat="A1"),
                                                        before[2]]))]
        steps = lists_in(self.call(*job, "--format html"))["Moves, in this order"]
        self.assertEqual([(step["Name"], step["From"], step["To"]) for step in steps],
                         [(move["name"], move["from"], move["to"]) for move in self.json(*job)["moves"]])
        self.assertIn("exchange", steps[0]["Note"])

        seats = seats_in(self.call(*job, "--format svg"))
        self.assertEqual([name for name, seat in seats.items() if "changed" in seat.marks], ["A1", "A2"])

    def test_a_long_cabin_is_printed_in_strips(self):
        self.assertEqual(self.call("seat", *example("a320"), "--format html").count("<clipPath"), 2)
        self.assertNotIn("<clipPath", self.call("seat", *example("coach"), "--format html"))

    def test_a_terminal_shows_every_name_whole_in_any_window(self):
        names = [seat["seat"] for seat in self.json("seat", *example("theatre"))["cabin"]["seats"]]
        for columns in (120, 40):
            shown = plain(on_terminal(" ".join(map(str, ["seat", *example("theatre")])), columns))
            chart = shown[:shown.index("party")]
            self.assertCountEqual(re.findall("[A-Z]*[0-9]+", chart), names)
            self.assertLessEqual(max(map(len, chart.splitlines())), columns)
            for part in ("box | circle", "|BB5", "+=", "#$"):
                self.assertIn(part, chart)

    def pixels(self, cabin, people):
        self.call("seat -o a.png --bookings", self.save("b.csv", as_csv(people)), text=cabin)
        data = (self.folder / "a.png").read_bytes()
        width = struct.unpack_from(">I", data, 16)[0]
        rows = zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4:])
        return rows[:(3 * width + 1) * 130]  # which leaves out the legend

    def test_a_png_draws_every_difference(self):
        adult = dict(booking="K", age=30, seat="A1")
        cases = [("A --- " + tags, [adult]) for tags in ("", "paid:2", "accessible:2", "names=1,5,6", "class=a",
                                                         "class=b", "class=b:1")]
        cases += [("A -x-", [adult]), ("A -#-", [adult]), ("A ---", [adult | dict(needs="WCHR")]),
                  ("A ---", [adult, dict(booking="K", age=0)]), ("A ---", [adult, adult | dict(seat="A2")]),
                  ("A ---", [adult, adult | dict(age=5, seat="A2")])]
        self.assertEqual(len({self.pixels(cabin + "\nB ---", people) for cabin, people in cases}), len(cases))
