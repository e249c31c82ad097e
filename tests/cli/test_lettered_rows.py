"""Cabins whose rows go by letters, as in a theatre."""
from harness import EXAMPLES, CommandTest, as_csv


class LetteredRows(CommandTest):
    def seats(self, drawing):
        answer = self.json("seat --passengers 0", text=drawing.replace(" / ", "\n"))
        return {seat["seat"]: seat for seat in answer["cabin"]["seats"]}

    def names(self, drawing):
        return " ".join(self.seats(drawing))

    def tagged(self, drawing, tag):
        return " ".join(name for name, seat in self.seats(drawing).items() if tag in seat["tags"])

    def test_seats_are_counted_from_the_left(self):
        self.assertEqual(self.names("a -.- / ... / BB .x#-. / X xx"), "A1 A2 BB1 BB2 BB3 X1 X2")
        self.assertEqual(self.names("AB.CD / A .-.-- / 7 -..-."), "A1 A2 A3 7A 7C")

    def test_a_heading_of_digits_numbers_the_columns(self):
        self.assertEqual(self.names("31.24 / A .-.-- / B --.-."), "A1 A2 A4 B3 B1 B2")
        self.assertEqual(self.names("89.01 / A --.-- / 1098 / B ----"), "A8 A9 A10 A11 B11 B10 B9 B8")

    def test_a_heading_of_digits_is_no_contest_input(self):
        for drawing in ("31.24\nA --.--\n", "\n  1234 \r\n\r\n  ....\r\nb ----\r\n"):
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
                with self.subTest(drawing=drawing, encoding=encoding):
                    self.save("hall.txt", drawing.encode(encoding))
                    self.call("seat hall.txt --passengers 2 -o seats.csv")
                    self.assertEqual(self.json("seat hall.txt --check seats.csv")["status"], "valid")

        for mistyped in ("2 x --", "2x --", "2 1\nA --", "2\nx\n--", "2\nx \n", "2\nx ", "2\nx--", "2\n-- --"):
            with self.subTest(mistyped):
                self.assertEqual(self.json("seat", text=mistyped, status=2)["code"], "malformed")

    def test_listed_numbers_get_the_rows_letters(self):
        self.assertEqual(self.names("A ---- names=3,a1,02,Box / B ---- names=103-101,7"),
                         "A3 A1 A2 Box B103 B102 B101 B7")

    def test_tags_for_some_seats(self):
        self.assertEqual(self.tagged("A ------------ paid:1,a3,10-12", "paid"), "A1 A3 A10 A11 A12")
        self.assertEqual(self.tagged("A ---- exit:1-2,Box names=3,1,2,Box", "exit"), "A1 A2 Box")
        self.assertEqual(self.tagged("AB.CD / A --.-- class=box:BC", "class=box"), "A2 A3")

    def test_a_held_seat_may_be_typed_in_several_ways(self):
        for typed in ("C12", "c12", "C 12", "C-12", "C012", "c - 12"):
            self.save("b.csv", as_csv([dict(name="Ann", seat=typed)]))
            self.assertEqual(self.table("seat --bookings b.csv", text="C " + "-" * 12)[0]["seat"], "C12")
        self.refuses("seat --bookings b.csv", "no seat 'c - 12'", text="C " + "-" * 11)

    def test_names_in_numbered_rows_are_taken_as_they_are(self):
        self.assertEqual(self.names("ABCD / 1 ---- names=A1,A01,A-1,1-4"), "A1 A01 A-1 1-4")

    def test_only_dots_between_seats_are_aisles(self):
        self.save("b.csv", as_csv([dict(booking="K", age=40), dict(booking="K", age=5)]))
        self.call("seat --bookings b.csv", text="A .-#.#-.")
        self.call("seat --bookings b.csv", text="A -.#.-", status=1)

    def test_text_output_is_read_as_the_same_cabin(self):
        drawings = [(EXAMPLES / "seat/theatre.txt").read_text(), "31.24 / A .-.-- paid:2 / AB / 1 -- / ZZZ -x",
                    "A .--. / .... / B ---- names=4-2,Box exit:Box,3"]
        for drawing in drawings:
            written = self.call("seat --passengers 0", text=drawing.replace(" / ", "\n"))
            self.assertEqual(self.seats(written), self.seats(drawing))

    def test_mistakes_are_explained(self):
        for drawing, saying in (("A " + "-" * 32, "32 columns, past the limit of 31"),
                                ("1234567890" * 4, "40 columns, past the limit of 31"),
                                ("STAGE / A ------", "the heading STAGE on line 1 has 5"),
                                ("A --- ---", "write a dot for an aisle"),
                                ("A---", "its number or letters and a space"),
                                ("Row A ---", "as in 'A ---.---'"),
                                ("ABC DEF / 1 ---.---", "dots, not spaces"),
                                ("A -?-", "column 2 has '?'"),
                                ("A -- / a --", "a second seat is named A1"),
                                ("A -- / 1 --", "before any line of letters"),
                                ("12 / A -- / 1 --", "before any line of letters"),
                                ("AB / 1 -- / 2", "'2' is a row with no seats"),
                                ("12 / 1 --", "head numbered rows with letters"),
                                ("1 2 3 / A ---", "one digit a column"),
                                ("1123 / A ----", "do not tell the seats' numbers"),
                                ("A --- paid:2-4", "row A has no seat '2-4'"),
                                ("A --- paid:B", "row A has no seat 'B'"),
                                ("A --- names=1-2", "each of the row's 3 seats"),
                                ("A --- names=1-999999999", "each of the row's 3 seats")):
            with self.subTest(drawing):
                self.refuses("seat --passengers 1", saying, text=drawing.replace(" / ", "\n"))
