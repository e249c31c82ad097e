"""A live cabin's time must follow the passengers on board, and not those who ever were."""
import subprocess

from measure import Bench, report

BOOKINGS = 1_000_000


def run(bench: Bench) -> None:
    done = subprocess.run([bench.build / "bench/live_cabin", str(BOOKINGS)], check=True, text=True,
                          stdout=subprocess.PIPE)
    after_few, after_many = map(float, done.stdout.split())
    report("seat one party after a million bookings",
           f"{after_many / after_few:.2f}x after ten, {after_many * 1e6:.0f} microseconds", "2x")
