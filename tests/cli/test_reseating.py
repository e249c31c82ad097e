"""What `seat --from` reads and writes, and the column `paid`. Held seats force the moves that are to be listed."""
from harness import EXAMPLES, ROOT, CommandTest, as_csv
from samples import workbook

SMALL = "AB.CD\n1 --.--\n2 --.--\n3 --.--\n"
TWO_CLASSES = "AB.CD\n1 --.-- class=business\n2 --.--\n3 --.--\n"
WITH_PAID_ROW = "AB.CD\n1 --.-- paid\n2 --.--\n"


def moves_of(answer):
    return [(move["name"], move["from"], move["to"]) for move in answer["moves"]]


def seats_of(answer):
    return [one["seat"] for one in answer["passengers"]]


def summary_of(answer):
    return "\n".join(answer["summary"])


class Revision(CommandTest):
    def revise(self, earlier, bookings=None, options="", cabin=SMALL, status=0):
        given = ["--bookings", self.lines(bookings, "bookings.csv")] if bookings else []
        return self.json("seat --from", self.lines(earlier, "earlier.csv"), *given, options, text=cabin, status=status)


class Matching(Revision):
    def origins(self, earlier, bookings, options=""):
        """Each passenger's earlier seat. All hold one in row 3, so all who are found have moved."""
        header, *rows = bookings.split(" / ")
        held = " / ".join([header + ",seat"] + [f"{row},3{letter}" for row, letter in zip(rows, "ABCD")])
        self.answer = self.revise(earlier, held, options)
        found = {move["person"]: move["from"] for move in self.answer["moves"]}
        return [found.get(i) for i in range(len(rows))]

    def test_by_booking_and_name_with_namesakes_in_order(self):
        earlier = "booking,name,seat / K,Ann,1A / L,Ann,1B / L,Ann,1C / M,Bo,1D"
        today = "PNR,Passenger / L,ANN / N,Bo / L,Ann / K,Ann"
        self.assertEqual(self.origins(earlier, today), ["1B", None, "1C", "1A"])
        self.assertIn("1 is new, and 1 has gone", summary_of(self.answer))

    def test_an_id_outlasts_a_new_name_and_a_new_booking(self):
        earlier = "booking,name,Ticket no,seat / K,Ann,007,1A / K,Ann,008,1B / L,Bo,009,1C"
        today = "booking,name,ticket number / K,Ann,8 / X,Anne Lee,7 / L,Bo,10"
        self.assertEqual(self.origins(earlier, today), ["1B", "1A", "1C"])

    def test_namesakes_with_other_ids_and_no_booking_are_other_people(self):
        self.assertEqual(self.origins("name,id,seat / Ann,1,1A / Bo,2,1B", "name,id / Ann,3 / Bo,2"), [None, "1B"])

    def test_an_id_can_be_named_or_passed_over(self):
        earlier = "name,FF,id,seat / Ann,x,1,1A / Bo,y,2,1B / Cy,z,3,1C"
        self.assertEqual(self.origins(earlier, "name,FF / Robert,y", "--column id=FF"), ["1B"])

        renumbered = "name,id / Bo,1 / Cy,2"
        self.assertEqual(self.origins(earlier, renumbered), ["1A", "1B"])
        self.assert_warns(self.answer, "--column id=")
        self.assertEqual(self.origins(earlier, renumbered, "--column id="), ["1B", "1C"])

    def test_a_kind_of_ticket_is_no_id(self):
        earlier = "name,ticket,seat / Ann,Saver,1A / Bo,Saver,1B"
        self.assertEqual(self.origins(earlier, "name,ticket / Cy,Saver / Bo,Saver"), [None, "1B"])

    def test_the_two_files_may_have_other_headers(self):
        self.assertEqual(self.origins("name,seat / Ann,1A / Bo,1B", "Who / Bo", "--column name=Who"), ["1B"])
        self.assertEqual(self.origins("Who,seat / Ann,1A / Bo,1B", "Who / Bo", "--column name=Who"), ["1B"])

        answer = self.revise("name,Sitz / Ann,9A", "name / Ann", "--column seat=Sitz", cabin="A\n1 -\n")
        self.assertEqual(moves_of(answer), [("Ann", "9A", "1A")])

    def test_counted_passengers_are_matched_in_order(self):
        answer = self.revise("name,seat / Ann,7A / Bo,8A / Cy,9A", options="--passengers 2")
        self.assertEqual(sorted(move[:2] for move in moves_of(answer)), [("Passenger 1", "7A"), ("Passenger 2", "8A")])

    def test_a_workbook_is_read(self):
        earlier = self.save("old.xlsx", workbook([["Flight 12"], [], ["Passenger", "Seat"], ["Ann", "9 c"]]))
        self.assertEqual(moves_of(self.json("seat --from", earlier, text="A\n1 -\n")), [("Ann", "9 c", "1A")])

    def test_a_plan_of_the_first_release_is_read(self):
        earlier = ROOT / "tests/released/files/1.0/seats-coach.csv"
        answer = self.json("seat", EXAMPLES / "seat/a320.txt", "--from", earlier)
        self.assertEqual(len(answer["moves"]), len(answer["passengers"]))
        self.assertEqual([key for key in answer["passengers"][0] if key.startswith("reason")], ["reason"])

    def test_ids_and_payments_change_no_other_table(self):
        answer = self.json("seat --bookings", self.lines("name,id,id,paid,paid / Ann,1,2,yes,no"), text=SMALL)
        self.assertIn("carried through: id, id (2), paid, paid (2)", summary_of(answer))
        self.assertNotIn("moves", answer)
        self.assertNotIn("paid", answer["passengers"][0]["reason"])


class Mistakes(Revision):
    def test_a_file_that_is_no_seating_is_refused(self):
        self.refuses(f"seat --from {self.lines('name / Ann')}", "no column 'seat'", text=SMALL)

    def test_a_mistyped_header_is_refused(self):
        self.refuses(f"seat --column age=Years --from {self.lines('name,Yrs,seat / Ann,4,1A')}", "'Years'", text=SMALL)

    def test_a_held_seat_must_still_exist(self):
        plan = self.lines("name,seat / Ann,9A")
        self.refuses(f"seat --from {plan} --bookings {plan}", "only one in --from may move", text=SMALL)
        self.assertEqual(len(self.json(f"seat --from {plan} --bookings {plan} --column seat=", text=SMALL)["moves"]), 1)

    def test_warnings(self):
        plan = "name,seat / Ann,1A / Bo,1B"
        self.assert_warns(self.revise(plan))
        self.assert_warns(self.revise(plan, "name / Cy"), "Nobody in", "is in the bookings")
        self.assert_warns(self.revise("name,seat / Ann,"), "has a seat")
        self.assert_warns(self.revise(plan, plan), "leave out --bookings")
        self.assert_warns(self.revise(plan, cabin=SMALL.replace("1 --", "1 ##")), "2 of the seats", "show as taken")
        self.assert_warns(self.revise("name,seat / Ann,1A / Bo,1a"), "lines 2 and 3 both have the seat")
        self.assert_warns(self.revise("booking,name,age,seat / K,Mi,0,1A / K,Ann,30,1A"))


class Classes(Revision):
    def plan(self, bookings, cabin):
        self.call("seat -o plan.csv --bookings", self.lines(bookings), text=cabin)
        return "seat --from plan.csv"

    def rows(self, answer):
        return "".join(seat[:1] or "-" for seat in seats_of(answer))

    def test_a_class_is_kept_wherever_it_now_is(self):
        again = self.plan("name,seat / Ann,1A / Bo,2A", TWO_CLASSES)
        self.assertEqual(self.rows(self.json(again, text="AB\n1 --\n2 -- class=business\n")), "21")

    def test_the_only_class_was_economy(self):
        again = self.plan("name,seat / Ann,1A", SMALL)
        self.assertEqual(self.rows(self.json(again, text="AB\n1 -- class=business\n2 -- class=main\n")), "2")

    def test_a_cell_wins(self):
        again = self.plan("name,seat / Ann,2A", TWO_CLASSES)
        answer = self.json(again, "--bookings", self.lines("name,class / Ann,business"), text=TWO_CLASSES)
        self.assertEqual(self.rows(answer), "1")

    def test_a_newcomer_joins_their_booking(self):
        again = self.plan("booking,name,seat / K,Ann,1A", TWO_CLASSES)
        answer = self.json(again, "--bookings", self.lines("booking,name,age / K,Ann,30 / K,Bo,4"), text=TWO_CLASSES)
        self.assertEqual(self.rows(answer), "11")

    def test_with_no_reasons_it_is_that_of_todays_seat(self):
        answer = self.revise("name,seat / Ann,1A / Bo,9A", cabin="AB\n1 x- class=business\n2 --\n3 --\n")
        self.assertIn(self.rows(answer), ("12", "13"))

    def test_a_guess_parts_no_child_from_its_adult(self):
        answer = self.revise("booking,age,seat / K,30,2A / K,4,1A", cabin="AB\n1 -- class=business\n..\n2 --\n")
        self.assertEqual(self.rows(answer), "22")

    def test_a_seats_class_that_has_gone_is_told(self):
        answer = self.json(self.plan("name,seat / Ann,1A / Bo,2A", TWO_CLASSES), text=SMALL)
        self.assert_warns(answer, "no class 'business'", "1 passenger cannot keep their class: Ann.")

    def test_a_booked_class_that_has_gone_leaves_its_passengers(self):
        earlier = "booking,name,class,seat / K,Ann,business,1A / L,Bo,,2A"
        self.assert_warns(self.revise(earlier, status=1), "no class 'business'", "--column class=")
        self.assertNotIn("", seats_of(self.revise(earlier, options="--column class=")))

        answer = self.revise(earlier, options="--best-effort", status=1)
        self.assertEqual([bool(seat) for seat in seats_of(answer)], [False, True])
        self.assertIn(("Ann", "1A", ""), moves_of(answer))
        self.assertIn("Left without a seat in business (1): Ann (booking K).", summary_of(answer))

    def test_a_newcomers_unknown_class_is_a_slip(self):
        self.lines("name,seat / Ann,1A", "earlier.csv")
        self.lines("name,class / Bo,busness", "today.csv")
        self.refuses("seat --from earlier.csv --bookings today.csv", "busness", text=SMALL)

    def test_a_column_of_fares_is_refused(self):
        earlier = self.lines("class,seat" + "".join(f" / Fare {i},{i}A" for i in range(20)))
        self.refuses(f"seat --from {earlier}", "--column class=", text=SMALL)

    def test_someone_left_over_keeps_their_class_for_the_next_aircraft(self):
        again = self.plan("name,seat / Ann,1A / Bo,1B", TWO_CLASSES)
        self.call(again, "--best-effort -o short.csv", text="AB\n1 -x class=business\n2 --\n", status=1)
        self.assertEqual(self.rows(self.json("seat --from short.csv", text=TWO_CLASSES)), "11")

    def test_all_who_are_left_are_named(self):
        told = summary_of(self.json("seat --passengers 32 --best-effort", text=SMALL, status=1))
        for number in range(13, 33):
            self.assertRegex(told, rf"Left without a seat \(20\).* Passenger {number}\b")


class Moves(Revision):
    def test_a_chain_starts_at_its_free_end(self):
        answer = self.revise("name,seat / Ann,1A / Bo,2A / Cy,3A", "name,seat / Ann,2A / Bo,3A / Cy,3B")
        self.assertEqual(moves_of(answer), [("Cy", "3A", "3B"), ("Bo", "2A", "3A"), ("Ann", "1A", "2A")])
        self.assertIn("Bo moves from 2A to 3A.", answer["summary"])

    def test_a_ring_is_explained(self):
        answer = self.revise("name,seat / Ann,1A / Bo,2A", "name,seat / Ann,2A / Bo,1A")
        self.assertEqual([(move["name"], move["starts_ring"]) for move in answer["moves"]],
                         [("Bo", True), ("Ann", False)])
        self.assertIn("first take Ann off 1A", summary_of(answer))

    def test_a_booking_moves_at_one_go_and_an_infant_with_its_lap(self):
        earlier = "booking,name,age,seat / K,Mi,0,1A / K,Ann,30,1A / K,Bo,30,1B / L,Cy,30,2B / L,Di,30,2C"
        today = "booking,name,age,seat / K,Mi,0,2A / K,Ann,30,2A / K,Bo,30,2B / L,Cy,30,3B / L,Di,30,3C"
        self.assertEqual([move[0] for move in moves_of(self.revise(earlier, today))], ["Cy", "Di", "Ann", "Mi", "Bo"])

    def test_any_list_can_be_worked_down(self):
        cabin = "ABC.DEF\n" + "".join(f"{row} ---.---\n" for row in range(1, 7))
        seats = [f"{row}{letter}" for row in range(1, 7) for letter in "ABCDEF"]
        for _ in range(30):
            count = self.random.randint(1, len(seats))
            people = [dict(booking=f"K{self.random.randrange(12)}", name=f"P{i}") for i in range(count)]
            before, after = ({one["name"]: seat for one, seat in zip(people, self.random.sample(seats, count))}
                             for _ in range(2))
            for name, plan in ("old.csv", before), ("new.csv", after):
                self.save(name, as_csv([one | dict(seat=plan[one["name"]]) for one in people]))

            moves = self.json("seat --from old.csv --bookings new.csv", text=cabin)["moves"]
            self.assertEqual(len(moves), sum(before[name] != after[name] for name in before))
            for move in moves:
                self.assertEqual(move["starts_ring"], move["to"] in before.values())
                if move["starts_ring"]:
                    self.assert_in_ring(move["name"], before, after)
                self.assertEqual(move["from"], before[move["name"]])
                before[move["name"]] = move["to"]
            self.assertEqual(before, after)

    def assert_in_ring(self, name, before, after):
        wanted = {before[one]: after[one] for one in before}
        seat = after[name]
        for _ in before:
            if seat == before[name]:
                return
            seat = wanted.get(seat)
        self.fail(f"{name} is in no ring")

    def test_nobody_moves(self):
        answer = self.revise("name,seat / Ann,1A", "name,age,seat / Ann,30,1A")
        self.assertEqual((answer["moves"], answer["proven_fewest_moves"]), ([], True))
        self.assertIn("Nobody moves.", answer["summary"])

    def test_a_check_takes_passengers_and_classes_from_the_earlier_answer(self):
        self.lines("name,seat / Ann,1A / Bo,2A", "earlier.csv")
        check = "seat --from earlier.csv --check"
        answer = self.json(check, self.lines("name,seat / Bo,3A / Ann,1A"), text=TWO_CLASSES)
        self.assertIn("1 passenger moves.\nBo moves from 2A to 3A.", summary_of(answer))
        self.call(check, self.lines("name,seat / Ann,3A / Bo,2A"), text=TWO_CLASSES, status=1)
        self.call(check, self.lines("name,seat / Ann,1A"), text=TWO_CLASSES, status=1)


class Causes(Revision):
    def test_a_seat_that_cannot_be_kept(self):
        for row, cause in (("9 --", "is not in this cabin"), ("1 x-", "is blocked"), ("1 #-", "is taken"),
                           ("1 -- exit", "is an exit seat"), ("1 -- class=club", "is in another class"),
                           ("1 -- no-minor", "is barred to them")):
            cabin = f"AB\n{row}\n2 --\n"
            answer = self.revise("name,age,class,seat / Ann,13,economy,1A", cabin=cabin)
            self.assertIn(f"Ann moves from 1A to {seats_of(answer)[0]}, as 1A {cause}.", answer["summary"])

    def test_a_seat_that_another_has(self):
        for earlier, today in ("name,seat / Ann,1A", "name,seat / Ann, / Bo,1A"), ("name,seat / Bo,1A / Ann,1A", None):
            answer = self.revise(earlier, today, cabin="AB\n1 --\n")
            self.assertIn("Ann moves from 1A to 1B, as 1A is someone else's.", answer["summary"])

    def test_paid_seats(self):
        answer = self.revise("name,paid,seat / Ann,,1A / Bo,yes,2A", cabin="A\n1 - paid\n2 -\n")
        self.assertIn("Ann moves from 1A to 2A, as 1A is for those who have paid.", summary_of(answer))
        self.assertIn("Bo moves from 2A to 1A, as they have paid for such a seat.", summary_of(answer))

    def test_none_is_given_for_following_a_party(self):
        answer = self.revise("booking,name,seat / K,Ann,1A / K,Bo,1B", cabin="AB\n1 x-\n2 --\n")
        self.assertRegex(summary_of(answer), r"Bo \(booking K\) moves from 1B to 2.\.")

    def test_the_unnamed_class_is_called_as_in_pictures(self):
        answer = self.json("seat --passengers 9 --best-effort", text=TWO_CLASSES, status=1)
        self.assertIn("Left without a seat in standard (1)", summary_of(answer))


class Layouts(Revision):
    SIX_ACROSS = "ABC.DEF\n1 ---.---\n2 ---.---\n"

    def test_a_child_stays_beside_her_mother_in_a_wider_row(self):
        family = self.lines("booking,name,age,seat / K,Mum,40,1A / K,Kid,4,1C")
        self.call("seat -o plan.csv --bookings", family, text="AC.DF\n1 --.--\n")
        answer = self.json("seat --from plan.csv", text=self.SIX_ACROSS)
        self.assertIn(seats_of(answer), (["1A", "1B"], ["1B", "1C"]))
        self.assertNotIn("guess", summary_of(answer))

    def test_a_vendors_map_tells_its_rows(self):
        for vendor in "amadeus", "duffel":
            people = self.table("seat --passengers 2", ROOT / f"tests/released/files/1.0/{vendor}.json")
            for one in people:
                self.assertRegex(one["reason"], rf"seat {one['seat']} \([A-Z._]*{one['seat'][-1]}[A-Z._]*\)")

    def test_a_guess_is_told_and_proves_only_forced_moves(self):
        answer = self.revise("booking,seat / K,1J / K,1K", cabin=self.SIX_ACROSS)
        self.assertIn("is a guess, from the layout AB.DE.JK.", summary_of(answer))
        self.assertEqual((len(answer["moves"]), answer["proven_fewest_moves"]), (2, True))

        answer = self.revise("booking,seat / K,1F / K,1G", cabin="ABC.DEF\n1 ---.-x-\n2 ---.---\n")
        self.assertEqual((len(answer["moves"]), answer["proven_fewest_moves"]), (2, False))
        self.assertIn("which is not proven", summary_of(answer))

    def test_another_layout_is_told_though_todays_rows_have_every_letter(self):
        answer = self.revise("booking,age,seat,reason / K,40,1A,with their party / K,4,1C,beside Mum",
                             cabin=self.SIX_ACROSS)
        self.assertIn("is a guess, from the layout AC.DF.", summary_of(answer))

    def test_one_stray_letter_among_many_is_told_as_a_guess(self):
        seats = [f"{row}{letter}" for row in "12" for letter in "ABCDEF"][:-1] + ["3Z"]
        answer = self.revise(" / ".join(["seat", *seats]), cabin=self.SIX_ACROSS)
        self.assertIn("is a guess", summary_of(answer))

    def test_a_list_that_fits_is_no_guess(self):
        answer = self.revise("booking,seat / K,1A / K,1C / L,9B", cabin=self.SIX_ACROSS)
        self.assertEqual([move["from"] for move in answer["moves"]], ["9B"])
        self.assertNotIn("guess", summary_of(answer))


class KindsOfSeat(Revision):
    def test_those_who_move_keep_their_kind_of_seat(self):
        old = "ABC.DEF\n21 ---.--- legroom\n22 ---.---\n"
        self.call("seat -o plan.csv --bookings", self.lines("name,seat / Ann,22C / Bo,21F / Cy,22A"), text=old)
        people = self.table("seat --from plan.csv", text="ABC.DEF\n1 ---.---\n2 ---.--- legroom\n3 ---.---\n")
        for one, kind in zip(people, (r"aisle seat", r"window seat 2. \(ABC.DEF\) with legroom", r"window seat")):
            self.assertRegex(one["reason"], kind)

    def test_the_same_cabin_moves_nobody(self):
        for name in "a320", "coach", "theatre", "twin-aisle":
            cabin = EXAMPLES / f"seat/{name}.txt"
            self.call("seat -o plan.csv", cabin, "--bookings", EXAMPLES / f"seat/{name}-bookings.csv")
            self.assertEqual(self.json("seat --from plan.csv --seed 3", cabin)["moves"], [])


class Reasons(Revision):
    def test_they_tell_who_moved_and_what_the_seat_is_like(self):
        cabin = "A.BC\n1 -.xx\n2 x.x- class=club legroom\n"
        answer = self.revise("name,class,seat / Ann,economy,1A / Bo,club,9C", cabin=cabin)
        self.assertEqual([one["reason"] for one in answer["passengers"]],
                         ["kept their seat; window and aisle seat 1A (A.BC)",
                          "moved from 9C; window seat 2C (A.BC) with legroom, in club"])

    def test_they_tell_of_assistance_after_a_round_trip(self):
        cabin = "AB\n1 -x accessible\n2 -x\n"
        self.call("seat -o plan.csv --bookings", self.lines("name,needs / Ann,WCHC / Bo,WCHC"), text=cabin)
        self.assertEqual(sorted(row["reason"] for row in self.table("seat --bookings plan.csv", text=cabin)),
                         ["held; accessible; window seat 1A (AB)", "held; away from exits; window seat 2A (AB)"])

    def test_each_is_known_as_ours(self):
        self.call("seat -o plan.csv --from", self.lines("name,seat / Ann,1A / Bo,9A"), text=SMALL)
        for option in "--from", "--bookings":
            self.assertEqual(list(self.table("seat", option, "plan.csv", text=SMALL)[0]), ["name", "seat", "reason"])


class Payments(CommandTest):
    def reason(self, value, header="paid", options=""):
        bookings = self.save("b.csv", as_csv([{"name": "Ann", header: value, "seat": "1A"}]))
        return self.table("seat --bookings", bookings, options, text=WITH_PAID_ROW)[0]["reason"]

    def test_what_counts_as_paid(self):
        for value in "yes", "x", "TRUE", "1", "0.50", "€12,00", "card":
            self.assertEqual(self.reason(value), "held; paid seat; window seat 1A (AB.CD)", value)
        for value in "", "no", "No", "FALSE", "0", "0.00", "0,00 €", "#N/A":
            self.assertIn("held; paid seat, with no payment listed; ", self.reason(value), value)

    def test_doubtful_values_are_warned_of_once(self):
        def read(*values):
            people = self.save("b.csv", as_csv([dict(name="Ann", paid=value) for value in values]))
            return self.json("seat --bookings", people, text="ABCD\n1 ---- paid\n")

        self.assert_warns(read("yes", "£12.50", "Paid", "card"))
        self.assert_warns(read("unpaid", "x", "Refunded 12.50"), "2 values counted as paid",
                          "'unpaid' on line 2, 'Refunded 12.50' on line 4.")
        self.assert_warns(read("not paid", "-5", "ask Jo"), "3 values counted as paid")

    def test_the_column_can_be_named_or_passed_over(self):
        self.assertNotIn("no payment", self.reason("9", "Fee", "--column paid=Fee"))
        self.assertIn("no payment", self.reason("9", "paid", "--column paid="))

    def test_a_payer_who_goes_without_is_named(self):
        answer = self.json("seat --bookings", self.lines("name,paid / Ann,yes"), text="AB\n1 x- paid:A\n")
        self.assert_warns(answer, "1 passenger paid, and got no paid seat: Ann.")
        self.assertIn("paid, but has no paid seat", answer["passengers"][0]["reason"])

    def test_paid_seats_that_go_to_others_are_counted_unless_held(self):
        answer = self.json("seat --bookings", self.lines("name,seat / Ann,1A / Bo, / Cy,"), text="ABC\n1 --- paid\n")
        self.assert_warns(answer, "2 paid seats went to passengers who have not paid")
