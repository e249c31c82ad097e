"""The example desks, where every command is a restart; and the command on the file that they keep."""
import os
import subprocess
import sys
from pathlib import Path

from harness import EXAMPLES, PROGRAM, CommandTest

BUILD = Path(PROGRAM).parent
IN_C = [BUILD / "tests/example_booking_desk"]
IN_PYTHON = [sys.executable, EXAMPLES / "seat/booking_desk.py"]
MAP = "AB.CD / 1 --.-- exit legroom / 2 --.-- accessible:C / 3 --.-- / 4 --.--"


class BookingDesks(CommandTest):
    def ask(self, desk, *words, status=0):
        done = subprocess.run([*desk, *words], cwd=self.folder, capture_output=True, text=True,
                              env=os.environ | {"LD_LIBRARY_PATH": str(BUILD)})
        self.assertEqual((done.returncode, done.stderr), (status, ""), done.stdout)
        return done.stdout

    def work_a_day(self, desk):
        state = self.folder / "cabin.csv"
        self.assertEqual(self.ask(desk, state, "show"), "16 free\n")
        self.assertEqual(state.stat().st_mode & 0o777, 0o600)
        state.chmod(0o640)
        self.assertIn("14 free", self.ask(desk, state, "book", "K", "Zoë", "38", "Lee, Tom", "6", "Lou", "1"))

        self.assertEqual(state.stat().st_mode & 0o777, 0o640)

        saved = state.read_bytes()
        self.assertIn("exit", self.ask(desk, state, "move", "K", "Zoë", "1A", status=2))
        self.assertIn("give one of", self.ask(desk, state, "move", "K", status=2))
        self.assertEqual(state.read_bytes(), saved)

        self.ask(desk, state, "move", "K", "Lee, Tom", "4C")
        apart = self.ask(desk, state, "move", "K", "Zoë", "2C")
        self.assertIn("2C Zoë (K)\n4C Lee, Tom (K)\n2C Lou (K)\n14 free\n", apart)
        self.assertIn("not near an adult", apart)
        self.assertEqual(self.ask(desk, state, "remove", "K", "Lee, Tom"), "2C Zoë (K)\n2C Lou (K)\n15 free\n")
        self.assertEqual(self.ask(desk, state, "cancel", "K"), "16 free\n")

        state.write_text("name,seat\nAnn,99Z\n")
        self.assertIn("no seat '99Z'", self.ask(desk, state, "show", status=2))
        self.assertEqual([path.name for path in self.folder.iterdir()], ["cabin.csv"])

    def test_the_desk_in_c(self):
        self.work_a_day(IN_C)
        self.assertIn("Sam (B3XX)\n15 free\n", self.ask(IN_C))

    def test_the_desk_in_python(self):
        library = (BUILD / "libgridwright.so").read_bytes()
        if any(mark in library for mark in (b"__asan_", b"__tsan_", b"__ubsan_")):
            self.skipTest("Python cannot load a library that needs a sanitizer's runtime")
        self.work_a_day(IN_PYTHON)

    def test_the_command_takes_a_desks_file(self):
        self.ask(IN_C, "cabin.csv", "book", "TBC", "=Ann", "38", "Total", "6", "Lou", "1")
        self.lines(MAP, "map.txt")
        saved = (self.folder / "cabin.csv").read_bytes().decode()
        self.assertEqual(self.call("seat map.txt --bookings cabin.csv --format csv"), saved)
        self.assertEqual(self.json("seat map.txt --from cabin.csv")["moves"], [])
        self.call("seat map.txt --check cabin.csv")
        self.call("seat map.txt --bookings cabin.csv --check cabin.csv")
