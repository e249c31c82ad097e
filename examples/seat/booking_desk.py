"""The desk of booking_desk.c, through ctypes. Each command opens the cabin from a CSV file, and saves it again:

    python3 booking_desk.py FILE book BOOKING NAME AGE [NAME AGE]...
    python3 booking_desk.py FILE move BOOKING NAME SEAT
    python3 booking_desk.py FILE remove BOOKING NAME
    python3 booking_desk.py FILE cancel BOOKING
    python3 booking_desk.py FILE show

One desk at a time may use a file. If the library is not installed, set LD_LIBRARY_PATH to the build's folder.
"""
import ctypes
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import POINTER, Structure, byref, c_bool, c_char, c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

MAP = b"""\
   AB.CD
 1 --.--  exit legroom
 2 --.--  accessible:C
 3 --.--
 4 --.--
"""
GW_OK, GW_BAD_INPUT, GW_NO_MEMORY, GW_IO_ERROR = 0, 3, 6, 7
OWNER_ONLY = 0o600
GW_SEAT = 0
GW_CSV = 1
GW_MESSAGE_SIZE, GW_REASON_CELLS = 1024, 256


class Cell(Structure):
    _fields_ = [("row", c_uint32), ("column", c_uint32), ("room", c_uint32)]


class Reason(Structure):
    _fields_ = [("status", c_int), ("code", c_char_p), ("message", c_char * GW_MESSAGE_SIZE), ("line", c_uint64),
                ("cell_count", c_size_t), ("cells", Cell * GW_REASON_CELLS)]


class Source(Structure):
    _fields_ = [("read", c_void_p), ("context", c_void_p), ("bytes", c_void_p), ("size", c_size_t),
                ("borrowed", c_bool)]


class Sink(Structure):
    _fields_ = [("write", c_void_p), ("context", c_void_p)]


class Buffer(Structure):
    _fields_ = [("bytes", c_void_p), ("size", c_size_t), ("capacity", c_size_t)]


class Passenger(Structure):
    _fields_ = [(field, c_char_p) for field in "name age type with seat class_name needs prefers".split()]


class Seating(Structure):
    """Only the library makes a gw_seating, so its first fields will do."""
    _fields_ = [("name", c_char_p), ("booking", c_char_p), ("seat", c_char_p)]


class Balance(Structure):
    _fields_ = [(field, c_uint64) for field in "left right front back free_seats".split()]


WHY = POINTER(Reason)
MADE = POINTER(c_void_p)

# What each function returns, and then what it takes. Undeclared, a pointer would be cut to an int.
SIGNATURES = {
    "gw_exit_status": (c_int, c_int),
    "gw_from_bytes": (Source, c_char_p, c_size_t),
    "gw_to_buffer": (Sink, POINTER(Buffer)),
    "gw_buffer_free": (None, POINTER(Buffer)),
    "gw_job_new": (c_int, c_int, MADE),
    "gw_job_load": (c_int, c_void_p, c_char_p, c_char_p, Source, WHY),
    "gw_job_free": (None, c_void_p),
    "gw_cabin_open": (c_int, c_void_p, MADE, WHY),
    "gw_cabin_seat": (c_int, c_void_p, c_char_p, POINTER(Passenger), c_size_t, c_void_p, WHY),
    "gw_cabin_move": (c_int, c_void_p, c_char_p, c_char_p, c_char_p, WHY),
    "gw_cabin_remove": (c_int, c_void_p, c_char_p, c_char_p, WHY),
    "gw_cabin_release": (c_int, c_void_p, c_char_p, WHY),
    "gw_cabin_balance": (Balance, c_void_p),
    "gw_cabin_result": (c_int, c_void_p, MADE, WHY),
    "gw_cabin_free": (None, c_void_p),
    "gw_result_write": (c_int, c_void_p, c_int, Sink, WHY),
    "gw_result_passenger_count": (c_size_t, c_void_p),
    "gw_result_passenger": (POINTER(Seating), c_void_p, c_size_t),
    "gw_result_warnings": (c_char_p, c_void_p),
    "gw_result_free": (None, c_void_p),
}

gw = ctypes.CDLL("libgridwright.so.1")
for name, (returned, *taken) in SIGNATURES.items():
    getattr(gw, name).restype = returned
    getattr(gw, name).argtypes = taken


class NotDone(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def call(function: Callable[..., int], *arguments: object) -> None:
    """For a function that ends in a gw_reason."""
    why = Reason()
    status = function(*arguments, byref(why))
    if status != GW_OK:
        raise NotDone(status, why.message.decode())


@contextmanager
def owned(free: Callable[[c_void_p], None]) -> Iterator[c_void_p]:
    """A pointer for the library to fill in. It starts as NULL, which every gw_..._free takes."""
    pointer = c_void_p()
    try:
        yield pointer
    finally:
        free(pointer)


def load(job: c_void_p, role: bytes, name: bytes, content: bytes) -> None:
    call(gw.gw_job_load, job, role, name, gw.gw_from_bytes(content, len(content)))


def restore(path: Path, cabin: c_void_p) -> None:
    with owned(gw.gw_job_free) as job:
        if gw.gw_job_new(GW_SEAT, byref(job)) != GW_OK:
            raise NotDone(GW_NO_MEMORY, "out of memory")

        load(job, b"map", b"cabin", MAP)
        if path.exists():
            load(job, b"bookings", bytes(path), path.read_bytes())
        call(gw.gw_cabin_open, job, byref(cabin))


def as_csv(result: c_void_p) -> bytes:
    buffer = Buffer()
    try:
        call(gw.gw_result_write, result, GW_CSV, gw.gw_to_buffer(byref(buffer)))
        return ctypes.string_at(buffer.bytes, buffer.size)
    finally:
        gw.gw_buffer_free(byref(buffer))


def save(content: bytes, path: Path) -> None:
    """The new file takes the old one's name only when it is whole, so a crash leaves one or the other."""
    draft = path.with_name(path.name + ".new")
    draft.unlink(missing_ok=True)

    # The file has personal data, so it keeps its mode, and a new one is for its owner alone.
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else OWNER_ONLY
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY), "wb") as file:
        os.fchmod(file.fileno(), mode)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)

    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def book(cabin: c_void_p, booking: bytes, words: list[bytes]) -> None:
    party = [Passenger(name=name, age=age) for name, age in zip(words[::2], words[1::2])]
    call(gw.gw_cabin_seat, cabin, booking, (Passenger * len(party))(*party), len(party), None)


def obey(cabin: c_void_p, words: list[bytes]) -> None:
    command, rest = b"".join(words[:1]), words[1:]
    if command == b"book" and len(rest) >= 3 and len(rest) % 2 == 1:
        book(cabin, rest[0], rest[1:])
    elif command == b"move" and len(rest) == 3:
        call(gw.gw_cabin_move, cabin, *rest)
    elif command == b"remove" and len(rest) == 2:
        call(gw.gw_cabin_remove, cabin, *rest)
    elif command == b"cancel" and len(rest) == 1:
        call(gw.gw_cabin_release, cabin, *rest)
    elif words != [b"show"]:
        raise NotDone(GW_BAD_INPUT, "after the file, give one of: book BOOKING NAME AGE..., move BOOKING NAME SEAT, "
                                    "remove BOOKING NAME, cancel BOOKING, show")


def show(cabin: c_void_p, result: c_void_p) -> None:
    for index in range(gw.gw_result_passenger_count(result)):
        one = gw.gw_result_passenger(result, index).contents
        print(f"{one.seat.decode()} {one.name.decode()} ({one.booking.decode()})")
    print(gw.gw_cabin_balance(cabin).free_seats, "free")
    print(gw.gw_result_warnings(result).decode(), end="")


def serve(path: Path, words: list[bytes]) -> None:
    """Nobody is told their seat until it is saved."""
    with owned(gw.gw_cabin_free) as cabin, owned(gw.gw_result_free) as result:
        restore(path, cabin)
        obey(cabin, words)
        call(gw.gw_cabin_result, cabin, byref(result))
        save(as_csv(result), path)
        show(cabin, result)


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__)
        return 0

    try:
        serve(Path(sys.argv[1]), [os.fsencode(word) for word in sys.argv[2:]])
    except (NotDone, OSError) as error:
        print("Not done:", error)
        return int(gw.gw_exit_status(error.status if isinstance(error, NotDone) else GW_IO_ERROR))
    return 0


if __name__ == "__main__":
    sys.exit(main())
