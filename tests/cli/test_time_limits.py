"""The time limit ends every kind of work, a best effort included.

Each of these jobs would run for minutes or hours if some part of it went on past the limit. So no test here is a race:
they only have to end before the harness gives up on them."""
from harness import CommandTest, as_csv

NO_TIME = "--time-limit 0.000000001"


def long_cabin(rows):
    return "ABC.DEF\n" + "".join(f"{row} ---.---\n" for row in range(1, rows + 1))


def one_large_booking(pairs):
    return "booking,name,age,with\n" + "".join(f"K,A{i},40,\nK,C{i},6,A{i}\n" for i in range(pairs))


class TimeLimits(CommandTest):
    seconds_a_call = 120

    def test_a_colouring_has_its_best_effort_however_little_time_there_is(self):
        for limit in (NO_TIME, "--time-limit 0.3"):
            job = "colour --size 400x400 --colours 320 --apart row --apart column --best-effort"
            answer = self.json(job, limit, status=(1, 3))
            self.assertEqual(set(answer["counts"].values()), {500})
            self.assertGreater(answer["clash_count"], 0)

    def test_a_hurried_best_effort_leaves_room_for_the_pins(self):
        for seed in range(1, 21):
            answer = self.json(f"colour --colours A,B=1..3,C=0..2 --best-effort --seed {seed}", NO_TIME,
                               text="C\nC\n-\n", status=(1, 3))
            self.assertEqual(answer["counts"], {"A": 0, "B": 1, "C": 2})

    def test_billions_of_clashes_are_not_counted_once_time_is_up(self):
        self.call("colour --size 1000x1000 --colours 5 --apart within=200 --best-effort", NO_TIME, status=(1, 3))
        self.assertRegex(self.errors, r"has at least \d+ clashes")

    def test_a_wide_determinant(self):
        self.refuses("tile --size 1000x1000 --pieces domino --count --time-limit 0.5", "time limit", status=3)

    def test_one_large_booking(self):
        bookings = self.save("b.csv", one_large_booking(15000))
        for mode in ("", "--as-booked", "--best-effort", "--as-booked --best-effort"):
            answer = self.json("seat --time-limit 0.1 --bookings", bookings, mode, text=long_cabin(5100), status=3)
            self.assertEqual(answer["code"], "time-limit")

    def test_one_large_booking_leaves_time_for_the_others(self):
        bookings = self.save("b.csv", one_large_booking(15000) + "L,Late,40,\n")
        answer = self.json("seat --time-limit 1 --as-booked --best-effort --bookings", bookings, text=long_cabin(5100),
                           status=3)
        self.assertEqual([person["name"] for person in answer["passengers"] if person["seat"]], ["Late"])

    def test_a_best_effort_that_seats_everyone_is_an_answer(self):
        bookings = self.save("b.csv", as_csv([dict(booking="K", age=40), dict(booking="K", age=6)]))
        self.call("seat --bookings", bookings, NO_TIME, text=long_cabin(3), status=3)
        answer = self.json("seat --best-effort --bookings", bookings, NO_TIME, text=long_cabin(3))
        self.assertEqual(answer["status"], "solved")
        self.assertIn("Seated 2 of 2", self.errors)
