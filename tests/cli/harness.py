"""Runs the command in a scratch folder."""
import csv
import io
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["GRIDWRIGHT"]
ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"

# For a slow case of something that also has a quick one.
thorough = unittest.skipUnless(os.environ.get("THOROUGH") == "1", "a slow case, for THOROUGH=1")


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


class CommandTest(unittest.TestCase):
    seconds_a_call = 600

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.random = random.Random(self.id() + os.environ.get("SEED", ""))

    def save(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def call(self, *words, text="", status=0):
        """Returns standard output, and keeps standard error in `errors`. `status` may be a tuple."""
        words = [part for word in words for part in (word.split() if isinstance(word, str) else [str(word)])]
        done = subprocess.run([PROGRAM, *words], input=text if isinstance(text, bytes) else text.encode(),
                              capture_output=True, cwd=self.folder, timeout=self.seconds_a_call,
                              env=os.environ | {"TMPDIR": str(self.folder)})
        self.errors, self.status = done.stderr.decode(), done.returncode
        self.assertIn(done.returncode, status if isinstance(status, tuple) else (status,), (words, text, self.errors))
        self.assertNotIn("Sanitizer", self.errors)
        return done.stdout.decode()

    def json(self, *words, **options):
        return json.loads(self.call(*words, "--format json", **options))

    def table(self, *words, **options):
        return list(csv.DictReader(io.StringIO(self.call(*words, "--format csv", **options).lstrip("\ufeff"))))

    def lines(self, text, name="list.csv"):
        """Saves a file whose lines are parted by " / "."""
        return self.save(name, text.replace(" / ", "\n") + "\n")

    def assert_warns(self, answer, *words):
        """With no words, that it has no warning."""
        told = " ".join(answer["warnings"])
        self.assertEqual(bool(told), bool(words), told)
        for word in words:
            self.assertIn(word, told)

    def refuses(self, words, saying, text="", status=2):
        self.assertEqual(self.call(words, text=text, status=status), "")
        self.assertIn(saying, self.errors)
