"""Pictures are whole, true and safe."""
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
import zlib
from pathlib import Path
from xml.etree import ElementTree

from harness import EXAMPLES, PROGRAM, CommandTest, as_csv

MARKUP = "<b>Zoë</b> & 王芳"


def png_height(data):
    return struct.unpack_from(">II", data, 16)[1]


def on_terminal(words, columns, **variables):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    command = [PROGRAM, *words.split(), "-q"]
    with subprocess.Popen(command, stdout=theirs, stderr=subprocess.DEVNULL, env=environment), \
            open(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        try:
            while chunk := screen.read(4096):
                shown += chunk
        except OSError:
            pass
    return shown.decode().replace("\r\n", "\n")


class Pictures(CommandTest):
    def test_a_png_has_a_pixel_for_each_cell_of_a_large_grid(self):
        self.call("colour --size 2x2400 --colours red,blue -o a.png -o a.txt")
        data = (self.folder / "a.png").read_bytes()
        pixels = zlib.decompress(data[data.index(b"IDAT") + 4:])
        self.assertEqual(struct.unpack_from(">II", data, 16), (2400, 2))
        self.assertEqual(pixels[1:4], b"\xff\0\0" if (self.folder / "a.txt").read_text()[0] == "r" else b"\0\0\xff")

    def test_names_stay_text(self):
        people = self.save("people.csv", as_csv([{"name": MARKUP}, {"name": "Ann"}]))
        for job in (["colour --size 2x2 --people"], ["seat", EXAMPLES / "seat/coach.txt", "--bookings"]):
            self.assertIn(MARKUP, "".join(ElementTree.fromstring(self.call(*job, people, "--format svg")).itertext()))
            page = self.call(*job, people, "--format html")
            self.assertTrue("王芳</td>" in page and "<b>" not in page)

    def png(self, *words):
        self.call(*words, "-o a.png")
        return (self.folder / "a.png").read_bytes()

    def test_a_title_heads_every_picture(self):
        title = Path(" ".join(["Zoë & <Co>"] * 12))  # a path, so that it stays one word of the command
        jobs = (["tile --size 2x3"], ["colour --size 2x3"], ["colour", self.save("abcd.in", "2\nABAD\n")],
                ["seat", EXAMPLES / "seat/coach.txt", "--passengers 3"])
        for job in jobs:
            picture = ElementTree.fromstring(self.call(*job, "--format svg --title", title))
            lines = [text.text for text in picture if text.get("font-size") == "18"]
            self.assertTrue(len(lines) > 1 and " ".join(lines) == str(title), lines)

            self.assertEqual(self.call(*job, "--format html --title", title).count("&#60;Co&#62;"), 3 * 12)
            self.assertGreater(png_height(self.png(*job, "--title", title)), png_height(self.png(*job)))

        self.assertIn("Finals", on_terminal("colour --size 2x3 --title Finals", 60).splitlines()[0])
        self.assertIn("3 tilings", self.call("tile --size 2x3 --pieces domino --all --title Floors --format svg"))

    def test_a_png_names_its_rooms_without_accents(self):
        def two_rooms(name):
            return self.png("colour", self.save("Hall.txt", "--\n"), self.save(f"{name}.txt", "--\n"))

        self.assertEqual(two_rooms("Łódź"), two_rooms("Lodz"))
        self.assertNotEqual(two_rooms("Lodz"), two_rooms("Lyon"))

    def test_faults_are_marked(self):
        picture = self.call("colour --size 2x2 --colours 2 --format svg --check", self.save("a", "AB\nAB\n"), status=1)
        self.assertEqual(picture.count('class="fault"'), 2 * 4)

    def test_a_contact_sheet_has_each_tiling(self):
        self.assertEqual(self.call("tile --size 4x4 --pieces domino --all --format svg").count('class="grid"'), 36)

    def test_the_terminal_view(self):
        shown = on_terminal("tile --size 300x300", 60)
        lines = re.sub("\x1b.*?m", "", shown).splitlines()
        self.assertTrue("\x1b[" in shown and "Clipped" in lines[-1] and len(lines) <= 24 and max(map(len, lines)) <= 60)
        self.assertEqual(on_terminal("tile --size 6x6", 60, NO_COLOR="1"), self.call("tile --size 6x6"))
        wide = re.sub("\x1b.*?m", "", on_terminal("colour --size 3x3 --colours 王,a,b", 60)).splitlines()
        self.assertEqual({len(line) + line.count("王") for line in wide[:3]}, {9})
