"""The counts of docs/records.md, confirmed modulo a prime: python3 bench/records.py BUILD FIRST LAST [SEQUENCE]."""
import subprocess
import sys
from pathlib import Path

PRIME = 2 ** 31 - 1
MEMORY_LIMIT = 21000

# The pieces as gridwright names them, and as count_modulo does.
SEQUENCES = {"A219994": ("L3=any,domino=any", "domino"), "A219952": ("L3=any,O4=any", "square"),
             "A233807": ("L3=any,monomino=1", "monomino")}


def run(*words: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in words], check=True, text=True, capture_output=True)


def row_for(build: Path, sequence: str, side: int) -> str:
    pieces, other_piece = SEQUENCES[sequence]
    if other_piece == "monomino" and side % 3 == 0:
        pieces = "L3"
    done = run("time", "-f", "%e %M", build / "gridwright", "tile", "--size", f"{side}x{side}", "--pieces", pieces,
               "--count", "--memory-limit", MEMORY_LIMIT, "--quiet")
    count = int(done.stdout)
    seconds, kibibytes = done.stderr.split()

    remainder = int(run(build / "bench/count_modulo", side, other_piece).stdout)
    if count % PRIME != remainder:
        sys.exit(f"{sequence}({side}) is {count % PRIME} modulo {PRIME}, but count_modulo gives {remainder}")
    return f"| {side} | {seconds} | {int(kibibytes) // 1024:,} | {count} |"


def main() -> None:
    build, first, last = Path(sys.argv[1]).resolve(), int(sys.argv[2]), int(sys.argv[3])
    for sequence in sys.argv[4:] or SEQUENCES:
        print(sequence)
        for side in range(first, last + 1):
            print(row_for(build, sequence, side), flush=True)


if __name__ == "__main__":
    main()
