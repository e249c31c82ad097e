"""Bookings as people bring them: needs, types, parties and wishes."""
from harness import CommandTest
from samples import workbook

EXIT_ROW = "AB\n1 -- exit\n"
CABIN = "ABC.DEF\n1 ---.--- exit\n2 ---.---\n3 ---.--- accessible:C\n4 ---.---\n"


class Bookings(CommandTest):
    def seat(self, rows, *options, cabin=CABIN, status=0):
        path = self.save("list.xlsx", rows) if isinstance(rows, bytes) else self.lines(rows)
        return self.json("seat --bookings", path, *options, text=cabin, status=status)

    def seats(self, rows, *options, **more):
        return [row["seat"] for row in self.seat(rows, *options, **more)["passengers"]]

    def test_codes_that_bar_the_exit_row(self):
        for need in ("OXYG", "LEGR", "MAAS", "PPOC", "EXST", "BSCT", "INFT", "CHLD", "UM08", "VGML WCHR", "no exit row",
                     "DOCS 1/WCHR"):
            with self.subTest(need):
                self.seat(f"name,type,SSR / Ann,ADT,{need}", cabin=EXIT_ROW, status=1)

    def test_a_need_that_is_not_known_bars_it_with_a_suggestion(self):
        for need, advice in (("WHCR", "mean WCHR?"), ("BLDN", "mean BLND?"), ("cane", "as WCHR"), ("blind", "as BLND"),
                             ("uses a guide dog", "as PETC"), ("Rollstuhl", "as WCHR"), ("broken left foot", "MEDA"),
                             ("XYZQ", "not known"), ("VGML, Gehhilfe", "Gehhilfe"), ("FQTV bad knee", "bad knee"),
                             ("#N/A", "formula"), ("車椅子", "not known"), ("yes", "not known"), ("?", "not known"),
                             ("no wheelchair", "no wheelchair"), ("VGML 32wks", "32wks"), ("VGML WC", "WC")):
            with self.subTest(need):
                self.seat(f'name,age,needs / Ann,40,"{need}"', cabin=EXIT_ROW, status=1)
                self.assert_warns(self.seat(f'name,age,needs / Ann,40,"{need}"'), advice)

    def test_harmless_needs_pass_in_silence(self):
        for need in ("VGML", "ksml; FQTV BA 1234567", "CTCM HK1", "vegan meal", "none", "n/a", "-", "No", "DOCS+XBAG",
                     "DOCS HK1/P/GB/123456789/12JUL66/SMITH/JOHN", "CTCM +44 7700 900123", "CTCE m.walker@example.org",
                     "SSR VGML HK1", "No special needs"):
            with self.subTest(need):
                self.assert_warns(self.seat(f"name,age,needs / Ann,40,{need}", cabin=EXIT_ROW))

    def test_a_held_exit_seat_is_refused_only_on_sure_grounds(self):
        for columns, values in (("age,needs", "40,cane"), ("age,needs", "40,OXYG"), ("age,wheelchair", "40,yes"),
                                ("age (months)", "60"), ("Alter", "9"), ("needs", "UM08")):
            with self.subTest(values):
                answer = self.seat(f"name,seat,{columns} / Ann,1A,{values}")
                self.assertEqual(answer["passengers"][0]["seat"], "1A")
                self.assert_warns(answer, "the seat is held")
        for values in ("40,WCHR", "40,reduced mobility", "9,", ",CHLD"):
            self.assertIn("holds 1A", self.seat(f"name,seat,age,needs / Ann,1A,{values}", status=2)["reason"])

    def test_types_of_passenger(self):
        answer = self.seat("booking,type / K,MIL / K,C05 / K,INN / K,JNF / L,S65")
        self.assertEqual([row["reason"].split()[0] for row in answer["passengers"][1:4]].count("on"), 1)
        self.assertNotIn("1", [row["seat"][0] for row in answer["passengers"][:4]])
        self.assert_warns(answer)
        self.seat("type / C16", cabin=EXIT_ROW)
        self.seat("type / C14", cabin=EXIT_ROW, status=1)
        self.assertIn("--column type=", self.seat("type / return", status=2)["reason"])
        self.assert_warns(self.seat("name,age,SSR / Ann,30,INFT"), "the booking has none")
        self.assert_warns(self.seat("booking,age,SSR / K,30,INFT / K,1,"))

    def test_a_unit_in_the_header_counts(self):
        for header, value in (("age (months)", 60), ("Age in months", 170), ("age_weeks", 300), ("Alter (Monate)", 60),
                              ("age,age (months)", ",60"), ("AgeMonths", 60), ("AGEINMONTHS", 60)):
            with self.subTest(header):
                self.seat(f"name,{header} / Kit,{value}", cabin=EXIT_ROW, status=1)
        for header, value in (("age (months)", 480), ("age (months)", "40 years"), ("age (on day of travel)", 40)):
            self.assert_warns(self.seat(f"name,{header} / Ann,{value}", cabin=EXIT_ROW))

    def test_a_unit_that_is_not_known_is_told(self):
        self.assert_warns(self.seat("name,Age (kk) / Kit,60"), "taken as years")

    def test_columns_that_are_named_for_a_need(self):
        for header, barring, harmless in (("wheelchair", "yes", "no"), ("Wheelchair required?", "X", ""),
                                          ("Guide dog", "TRUE", "FALSE"), ("Rollstuhl", "ja", "nein"),
                                          ("Kind", "ja", "nein"),
                                          ("pregnant", "30 weeks", "-"), ("SSR 2", "DEAF", "VGML"),
                                          ("Needs assistance", "Y", "N"), ("Exit row OK", "no", "yes"),
                                          ("needsWheelchair", "true", "false"), ("Meal / SSR", "WCHC", "VGML"),
                                          ("Dietary or medical needs", "asthma", "vegan"), ("Mobility OK", "no", "yes"),
                                          ("Able-bodied", "no", "yes"), ("Svc", "WCHC", "Mia Walker"),
                                          ("notes", "broken left foot", "mia.walker@example.org"),
                                          ("Remarks", "walks with a cane", "its her birthday")):
            with self.subTest(header):
                self.seat(f"name,age,{header} / Ann,50,{barring}", cabin=EXIT_ROW, status=1)
                self.seat(f"name,age,{header} / Ann,50,{harmless}", cabin=EXIT_ROW)
                self.seat(f"name,age,{header} / Ann,50,{barring}", "--column needs=", cabin=EXIT_ROW)
        self.assertEqual(self.seats("name,age,wheelchair / Ann,50,yes"), ["3C"])
        self.assert_warns(self.seat("name,age,Dietary needs,vip,lang,kind / Ann,50,no nuts,yes,en,return",
                                    cabin=EXIT_ROW))

    def test_a_cell_means_the_same_whatever_else_is_in_its_column(self):
        cabin = "AB\n1 -x exit\n2 -x\n"
        for header, value, other, status in (("Exit row OK", "declined", "yes", 1), ("Exit date", "May", "yes", 0),
                                             ("lang", "en", "no", 0), ("Needs assistance", "VGML", "no", 0),
                                             ("Alter", "9", "erwachsen", 1), ("Alter", "baby", "40", 1)):
            with self.subTest(header):
                self.seat(f"name,{header} / Bo,{value}", cabin=EXIT_ROW, status=status)
                self.seat(f"name,seat,{header} / Ann,2A,{other} / Bo,,{value}", cabin=cabin, status=status)

        for first in ("", "yes"):
            rows = f"name,seat,paid,seat paid / Ann,3A,{first}, / Bo,,,yes"
            self.assertEqual(self.seats(rows, cabin="AB\n1 -x paid\n2 --\n3 --\n")[1], "1A")

    def test_a_seated_child_may_have_lost_its_own_adult(self):
        self.lines("booking,name,age,with,seat / K,Bo,40,,2A / K,Kit,5,Ann,2B", "plan.csv")
        self.lines("booking,name,age,with / K,Bo,40, / K,Kit,5,Ann", "today.csv")
        for options in ("--bookings plan.csv", "--from plan.csv", "--check plan.csv",
                        "--bookings today.csv --from plan.csv"):
            with self.subTest(options):
                self.assert_warns(self.json("seat", options, text=CABIN), "'Ann' under 'with'")

        self.lines("booking,name,age,with / K,Bo,40, / K,Liv,5,Ann", "today.csv")
        self.refuses("seat --bookings today.csv", "'Ann' under 'with'", CABIN)
        self.refuses("seat --bookings today.csv --from plan.csv", "'Ann' under 'with'", CABIN)

    def test_a_merged_booking_is_one_party(self):
        rows = [["booking", "name", "age"], ["K", "Ann", "40"], ["", "Kit", "6"], ["", "Bo", "4"], ["", "Cy", "50"]]
        answer = self.seat(workbook(rows, merges="A2:A4"))
        self.assertEqual([row["booking"] for row in answer["passengers"]], ["K", "K", "K", ""])
        self.assert_warns(answer)

    def test_errors_and_stand_ins_join_nobody(self):
        for value in ("#N/A", "#REF!", "#NV", "#¡VALOR!", "n/a", "-", "TBC"):
            with self.subTest(value):
                answer = self.seat(f"booking,name,age / {value},Ann,50 / {value},Kit,5")
                self.assert_warns(answer, value, "no adult")
        answer = self.seat("booking,name,age / K,#N/A,50")
        self.assertEqual(answer["passengers"][0]["name"], "")
        self.assert_warns(answer, "#N/A")

    def test_a_total_gets_no_seat(self):
        answer = self.seat("booking,name,age / K,Max,50 / L,Ann,30 / Total,2,")
        self.assertEqual([row["name"] for row in answer["passengers"]], ["Max", "Ann"])
        self.assert_warns(answer, "'Total' was skipped")

    def test_a_name_and_a_surname_both_show(self):
        path = self.lines("booking,name,surname,age,with / K,Ada,Lee,40, / K,Bo,Wong,4,Ada / K,Cy,Wong,5,Ada Lee")
        shown = self.call("seat --bookings", path, text=CABIN)
        self.assertRegex(shown, "(?s)Ada Lee.*Bo Wong")
        self.assertNotIn("Lee Lee", self.call("seat --bookings", self.lines("name,surname / Ada Lee,Lee"), text=CABIN))

    def test_columns_can_be_named(self):
        options = "--column name=Wer --column booking=Kod --column age=Wiek --column seat=Miejsce"
        first = self.call("seat --format csv --bookings", self.lines("Wer,Kod,Wiek,Miejsce / Ann,K,40, / Kit,K,5,4A"),
                          options, text=CABIN)
        self.assertIn("Ann,K,40,4B", first)
        self.call("seat --bookings list.csv --check", self.save("plan.csv", first), options, text=CABIN)
        self.assertEqual([row["seat"] for row in self.table("seat --bookings plan.csv", options, text=CABIN)],
                         ["4B", "4A"])
        self.refuses("seat --bookings list.csv", "among Wer, Kod, Wiek, Miejsce; say which is which", CABIN)
        self.refuses("seat --bookings list.csv --column colour=Kod", "no role 'colour'", CABIN)
        self.refuses("seat --passengers 2 --column name=Wer", "has none", CABIN)

    def test_a_wish_against_a_seat_is_no_wish_for_it(self):
        for wish, letters in (("no window", "CD"), ("not a window seat", "CD"), ("window: no", "CD"),
                              ("anything but aisle", "AF"), ("window not aisle", "AF"), ("window/front", "AF")):
            with self.subTest(wish):
                self.assertIn(self.seats(f"name,prefers / Ann,{wish}")[0][-1], letters)
        self.assert_warns(self.seat("name,prefers / Ann,no window"), "aisle")
        self.assert_warns(self.seat("name,prefers / Ann,no preference"))
        self.seat("name,prefers / Ann,not the exit row", cabin=EXIT_ROW, status=1)

    def test_the_users_own_reasons_survive(self):
        for header, own, kept in (("Reason", "beside the sea", "Reason"), ("reason", "holiday", "reason (2)")):
            first = self.call("seat --format csv --bookings", self.lines(f"name,{header} / Ann,{own}"), text=CABIN)
            again = self.table("seat --bookings", self.save("plan.csv", first), text=CABIN)
            self.assertEqual(list(again[0]), ["name", kept, "seat", "reason"])
            self.assertEqual((again[0][kept], again[0]["reason"].split(";")[0]), (own, "held"))

        both = self.table("seat --bookings", self.lines("name,reason,Reason / Ann,work,fun"), text=CABIN)[0]
        self.assertEqual((both["reason (2)"], both["Reason"]), ("work", "fun"))
