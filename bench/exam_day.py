"""A seeded exam day: its rooms and students, the command's arguments for it, and what a plan for it costs."""
import csv
import io
import random
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

Row = dict[str, str]

SHAPES = {"Hall": (16, 20), "Studio": (5, 8), "Theatre": (12, 18), "Library": (8, 12), "Seminar": (6, 8),
          "Annex": (6, 7)}
COURSES = {"ECON": 200, "LAW": 150, "MATH": 120, "HIST": 85, "PHIL": 45}
TIGHT_COURSES = {"ECON": 160, "LAW": 140, "MATH": 120, "HIST": 100, "PHIL": 80}
DISTANCE = 4
COSTS = ("moves", "rooms", "lateness", "splits", "missed wishes", "spare tags")


@dataclass
class Desk:
    room: str
    row: int
    column: int
    tag: str

    @property
    def label(self) -> str:
        return f"{chr(65 + self.row)}{self.column + 1}"


@dataclass
class Day:
    desks: list[Desk]
    students: list[Row]
    earlier: list[Row] = field(default_factory=list)
    fewest_rooms: bool = True
    diagonals: bool = False

    @property
    def rooms(self) -> list[str]:
        return list(dict.fromkeys(desk.room for desk in self.desks))

    @property
    def reserved(self) -> list[str]:
        return ["step-free"] + [room for room in self.rooms if room.startswith("Annex")]

    def arguments(self, folder: Path) -> list[str]:
        """Writes its files."""
        folder.mkdir(exist_ok=True)
        maps: dict[str, list[str]] = {}
        for desk in self.desks:
            cells = maps.setdefault(desk.room, [])
            cells += ["," if desk.column else "\n" * (desk.row > 0), desk.label, f" +{desk.tag}" * bool(desk.tag)]
        for room, cells in maps.items():
            (folder / f"{room}.csv").write_text("".join(cells) + "\n")
        (folder / "students.csv").write_text(as_csv(self.students))

        words = ["colour", *(str(folder / f"{room}.csv") for room in maps), "--labelled", "--people",
                 str(folder / "students.csv"), "--group-by", "course", "--separate", f"watch={DISTANCE}",
                 "--together", "scribe", "--format", "csv"] + ["--fewest-rooms"] * self.fewest_rooms
        words += ["--apart", "diagonals"] * self.diagonals
        words += [word for name in self.reserved for word in ("--reserve", name)]
        if self.earlier:
            (folder / "earlier.csv").write_text(as_csv(self.earlier))
            words += ["--from", str(folder / "earlier.csv")]
        return words

    def costs(self, plan: list[Row]) -> list[int]:
        """In the order of COSTS. The three about rooms count only if the fewest are asked for."""
        tags = {(desk.room, desk.label): desk.tag for desk in self.desks}
        before = {row["id"]: (row["room"], row["place"]) for row in self.earlier}
        seats = [(row, (row["room"], row["place"])) for row in plan]
        used = {row["room"] for row in plan}
        return [sum(before.get(row["id"], seat) != seat for row, seat in seats),
                len(used) * self.fewest_rooms,
                lateness([room in used for room in self.rooms]) * self.fewest_rooms,
                len({(row["room"], row["course"]) for row in plan}) * self.fewest_rooms,
                sum(row["prefers"] not in ("", tags[seat]) for row, seat in seats),
                sum(tags[seat] not in ("", row["needs"], row["prefers"]) for row, seat in seats)]


def lateness(are_used: list[Any]) -> Any:
    """Leaving a room shut costs more than leaving all later ones, so the earliest set of rooms costs least."""
    return sum((1 - is_used) * 2 ** place for place, is_used in enumerate(reversed(are_used)))


def as_csv(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def from_csv(text: str) -> list[Row]:
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def make_desks(room: str, height: int, width: int) -> list[Desk]:
    def tag(row: int, column: int) -> str:
        if room.startswith("Annex"):
            return ""
        if column == 0:
            return "left"
        return "step-free" if row == 0 and column >= width - 2 else ""

    return [Desk(room, row, column, tag(row, column)) for row in range(height) for column in range(width)]


def make_student(number: int, course: str) -> Row:
    return {"name": f"Student {number}", "id": str(7700000 + number), "course": course, "needs": "", "prefers": "",
            "room": "", "watch": "", "scribe": ""}


def make_students(chance: random.Random, sizes: dict[str, int], first: int, suffix: str) -> list[Row]:
    courses = chance.sample(list(sizes), counts=list(sizes.values()), k=sum(sizes.values()))
    students = [make_student(first + i, course + suffix) for i, course in enumerate(courses)]

    waiting = iter(students)
    for column, value, count in (("room", "Annex" + suffix, 24), ("needs", "left", 15), ("needs", "step-free", 3),
                                 ("prefers", "left", 30)):
        for _ in range(count):
            next(waiting)[column] = value
    for i in range(20):
        next(waiting)["watch"] = f"case{i // 5}{suffix}"

    for pair in range(5):
        one = next(waiting)
        other = next(student for student in waiting if student["course"] != one["course"])
        one["scribe"] = other["scribe"] = f"pair{pair}{suffix}"
    return students


def make_day(seed: int, copies: int = 1, sizes: dict[str, int] = COURSES) -> Day:
    """Each copy has six rooms, five courses and 600 students."""
    chance = random.Random(seed)
    day = Day([], [])
    for copy in range(copies):
        suffix = str(copy) * (copies > 1)
        for room, (height, width) in SHAPES.items():
            day.desks += make_desks(room + suffix, height, width)
        day.students += make_students(chance, sizes, len(day.students), suffix)
    return day


def change_day(day: Day, plan: list[Row], seed: int) -> Day:
    """In each copy, ten are absent, twelve are late, three have a new need, and the library's last two rows close."""
    chance = random.Random(seed)
    copies = len(day.rooms) // len(SHAPES)
    students = [dict(student) for student in chance.sample(day.students, len(day.students) - 10 * copies)]
    plain = [student for student in students if not any(student[key] for key in ("needs", "room", "scribe"))]

    for student in plain[:3 * copies]:
        student["needs"] = "left"
    students += [make_student(len(day.students) + i, chance.choice(plain)["course"]) for i in range(12 * copies)]
    desks = [desk for desk in day.desks if not (desk.room.startswith("Library") and desk.row >= 6)]
    return Day(desks, students, plan)


def make_tight_day(seed: int) -> Day:
    """Corners count, so a course can have at most 182 desks outside the annex."""
    return replace(make_day(seed, sizes=TIGHT_COURSES), fewest_rooms=False, diagonals=True)


def crowd_day(day: Day, plan: list[Row]) -> Day:
    """Twenty are late, all of the largest course."""
    late = [make_student(len(day.students) + i, "ECON") for i in range(20)]
    return replace(day, students=day.students + late, earlier=plan)
