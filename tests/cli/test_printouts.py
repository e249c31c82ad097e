"""A seating plan's printout can be handed out, and tells each reader only what is theirs to know."""
import html
import os
import re
import shutil
import subprocess
import unittest

from harness import CommandTest, as_csv

EVERY_PART = "chart,door,register,cards,summary"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def has_measured_font():
    if not shutil.which("fc-list"):
        return False
    return re.search("Arial|Liberation Sans|Noto Sans", subprocess.check_output(["fc-list", ":", "family"], text=True))


def text_of(markup):
    markup = re.sub(r"(?s)<(style|title)>.*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def rows_of(*pages):
    rows = [re.findall(r"<td>(.*?)</td>", row) for page in pages for row in re.findall(r"<tr>(.*?)</tr>", page)]
    return [[html.unescape(cell) for cell in row] for row in rows if row]


def heading_of(page):
    return text_of(re.search(r"<h2>.*?</h2>", page)[0])


def pupils(count, **columns):
    return [{"name": f"Pupil {i}", "id": 7700000 + i, **columns} for i in range(count)]


class Printouts(CommandTest):
    def room(self, name, height, width):
        rows = (",".join(f"{chr(65 + row)}{column + 1}" for column in range(width)) for row in range(height))
        return self.lines(" / ".join(rows), f"{name}.csv")

    def printout(self, people, parts, *words, **options):
        roster = self.save("people.csv", as_csv(people))
        return self.call("colour", *words, "--people", roster, "--format html --print", parts, **options)

    def pages(self, *words, **options):
        return re.findall(r"(?s)<section.*?</section>", self.printout(*words, **options))

    def door(self, people):
        return [name for name, _ in rows_of(*self.pages(people, "door", "--size 5x6"))]

    def test_each_room_has_its_pages_together(self):
        people = pupils(9, room="North") + [{"name": "Ann", "room": "South"}]
        rooms = [self.room(name, 3, 4) for name in ("North", "Spare", "South")]
        pages = self.pages(people, EVERY_PART, *rooms, "--labelled --title Finals")

        parts = ("Chart", "Find your desk", "Register", "Desk cards")
        expected = [f"{room} · {part}" for room in ("North", "South") for part in parts] + ["Summary"]
        self.assertEqual(list(map(heading_of, pages)), expected)
        self.assertTrue(all(text_of(page).startswith("Finals") for page in pages))
        self.assertIn("9 people, 12 desks", pages[0])
        self.assertIn("1 person, 12 desks", pages[4])
        self.assertEqual(pages[4].count("<li>"), 1)
        self.assertEqual(pages[3].count("Finals"), 1 + 9)

        summary = rows_of(pages[-1])
        self.assertEqual(summary[:3], [["North", "9", "12"], ["Spare", "unused", "12"], ["South", "1", "12"]])
        for room, copies in (("North", 9), ("South", 1), ("All rooms", 10)):
            self.assertEqual(sum(int(row[2]) for row in summary[3:] if row[0] == room), copies)

    def test_the_parts_agree_with_the_plan(self):
        people, job = pupils(300), (self.room("Hall", 16, 20), "--labelled")
        plan = self.json("colour", *job, "--people", self.save("people.csv", as_csv(people)))["people"]

        self.assertEqual(rows_of(*self.pages(people, "door", *job)), [[p["name"], p["place"]] for p in plan])
        by_desk = sorted(plan, key=lambda p: (p["row"], p["column"]))
        self.assertEqual(rows_of(*self.pages(people, "register", *job)),
                         [[p["place"], p["name"], p["id"], p["colour"], ""] for p in by_desk])

        charts = self.pages(people, "chart", *job)
        self.assertIn(f"part 2 of {len(charts)}", charts[1])
        self.assertTrue(all(text_of(page).count("Front") == 1 for page in charts))
        drawn = " ".join(map(text_of, charts)) + " "
        for person in plan:
            self.assertEqual(drawn.count(f" {person['place']} {person['colour']} {person['name']} "), 1)

    def test_doors_and_cards_keep_secrets(self):
        people = pupils(4, needs="", course="ECON", email="someone@example.org")
        people[0].update(needs="wheelchair", name="Ann Lee <ann@example.org>")
        job = (self.lines("A1 +wheelchair,A2 / B1,B2"), "--labelled --group-by course --keep email --best-effort")

        public = self.printout(people, "door,cards", *job, status=1)
        self.assertIn("Ann Lee", public)
        for secret in ("wheelchair", "ECON", "example.org", "7700", "Impossible"):
            self.assertNotIn(secret, public)

        private = self.printout(people, "chart,register", *job, status=1)
        for secret in ("wheelchair", "ECON", "someone@example.org", "7700003", "Impossible"):
            self.assertIn(secret, private)

    def test_namesakes_get_the_ends_of_their_ids(self):
        people = [("Ann", 5512399), ("Ann", 5522399), ("Ann", 5500001), ("Bo", 5500002), ("Cy", 17), ("Cy", 27)]
        self.assertEqual(self.door([{"name": name, "id": number} for name, number in people]),
                         ["Ann (...0001)", "Ann (...12399)", "Ann (...22399)", "Bo", "Cy", "Cy"])

        apart = [{"name": "Ann", "id": 5500001, "room": "North"}, {"name": "Ann", "id": 5500002, "room": "South"}]
        doors = self.pages(apart, "door", self.room("North", 2, 2), self.room("South", 2, 2), "--labelled")
        self.assertEqual([row[0] for row in rows_of(*doors)], ["Ann (...0001)", "Ann (...0002)"])

    def test_people_with_no_names(self):
        self.assertEqual(self.door([{"id": 5500042}, {"id": 5500007}]), ["...0007", "...0042"])
        for header in ("username", "name"):
            self.assertEqual(self.door([{header: "alee12@uni.edu"}, {header: "bkhan7@uni.edu"}]), ["...an7", "...e12"])

        page, = self.pages([{"id": 1}, {"id": 2}], "door", "--size 2x2")
        self.assertEqual(rows_of(page), [["Everyone", "Please ask"]])

    def test_names_sort_as_people_expect(self):
        names = ["Adams", "Æsir", "Agnew", "Đặng", "Davies", "Ħili", "Holt", "Işık", "Ito", "Lee, Zoe",
                 "Lee Smith, Ann", "Leeds", "Łukasik", "Oakes", "O’Brien", "Ochoa", "Ødegård", "Œhler", "O'Neil",
                 "Pupil 9", "Pupil 10", "Smith", "Smith-Jones", "Smith King", "Smithers", "Þór", "Tierney", "Zhang"]
        self.assertEqual(self.door([{"name": name} for name in self.random.sample(names, len(names))]), names)

    def test_the_register_has_every_kept_column(self):
        kept = {f"extra{i}": f"value{i}!" for i in range(20)}
        register = self.printout(pupils(2, **kept), "register", "--size 2x2 --keep", ",".join(kept))
        for header, value in kept.items():
            self.assertEqual(register.count(f"{header}: {value}"), 2)

    def test_a_chart_shows_the_room(self):
        name = "Maria de los Angeles Fernandez de Cordoba y Aguilar"
        page, = self.pages([{"name": name}], "chart", "--size 2x3")
        self.assertRegex(text_of(page), "Front R1C1 .* R2C3")
        self.assertIn(name, text_of(page))

        room = self.lines("Keep the fire exit clear,, / A1 +left,A2,x / B1,B2,B3 / ,Stage,")
        chart = text_of(self.printout(pupils(2), "chart", room, "--labelled"))
        for words in ("Keep the fire exit clear", "left", "broken", "Stage"):
            self.assertIn(words, chart)
        self.assertNotIn("Front", chart)

        chart = text_of(self.printout(pupils(2), "chart", self.lines("Back, / A1,A2 / B1,B2"), "--labelled"))
        self.assertRegex(chart, "Back .* B2 .*Front")

    def test_a_wrong_answer_has_only_charts(self):
        rooms = (self.room("North", 2, 2), self.room("South", 2, 2), "--labelled --check")
        people = [{"name": "Ann"}, {"name": "Bo"}]
        plan = "name,room,place,colour / Ann,North,A1,A / Bo,North,A2,"

        pages = self.pages(people, "door", *rooms, self.lines(plan + "A"), status=1)
        self.assertEqual(list(map(heading_of, pages)), ["North · Chart", "South · Chart"])
        self.assertTrue("Wrong answer" in pages[0] and 'class="fault"' in pages[0])

        pages = self.pages(people, "door", *rooms, self.lines(plan + "B"))
        self.assertEqual(list(map(heading_of, pages)), ["North · Find your desk"])

    def test_rooms_are_drawn_where_there_can_be_no_answer(self):
        check = ("--size 1x2 --check", self.lines("name,place,colour / Pupil 0,R1C1,A"))
        page, = self.pages(pupils(3), "register", *check, status=1)
        self.assertRegex(text_of(page), "2 desks. Wrong answer.* R1C1 R1C2")

    @unittest.skipUnless(CHROMIUM and shutil.which("pdftotext") and has_measured_font(), "needs scripts/deps printing")
    def test_each_page_is_one_sheet_of_paper(self):
        people = pupils(130, note="Brings a reader and a scribe")
        people[0]["name"] = "Maria de los Angeles Fernandez de Cordoba y Wolfeschlegelstein"
        page = self.printout(people, EVERY_PART, self.room("Hall", 7, 20), "--labelled --keep note")

        # Letter, which Chromium prints on by default, is the shorter paper.
        command = [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                   "--disable-background-networking", "--disable-component-update", "--no-pdf-header-footer",
                   f"--user-data-dir={self.folder / 'profile'}", "--print-to-pdf=pack.pdf"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        subprocess.run([*command, self.save("pack.html", page).as_uri()], cwd=self.folder, capture_output=True,
                       check=True, timeout=self.seconds_a_call)

        text = subprocess.check_output(["pdftotext", "pack.pdf", "-"], cwd=self.folder, text=True)
        sheets = text.split("\f")[:-1]
        self.assertEqual(len(sheets), page.count("<section"))
        self.assertTrue(all("Seating plan" in sheet for sheet in sheets))

        for points, pixels in re.findall(r'<svg width="(\d+)pt" height="\d+pt" viewBox="0 0 (\d+) ', page):
            size = int(re.search(r'class="grid".*? font-size="(\d+)"', page)[1])
            self.assertGreaterEqual(size * int(points) / int(pixels), 7)
