"""Writes a folder of starting inputs for each fuzz target, under the folder that is named."""
import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/cli"))
from samples import AMADEUS, DUFFEL, workbook  # noqa: E402


def files(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


BOOKINGS = ("PNR;name;DOB;type;with;seat;SSR;class;prefers\nK;Ann;3 Apr 1980;;;3A;;;\nK;Bo;25/04/2026;INF;Ann;;;;\n"
            "K;Cy;;CHD;;;;;\nL;Di;;ADT;;;WCHR;;aisle\nM;Ed;;;;;;first;\n")
SEEDS = {
    "tile-map": files("examples/tile/[fw]*.txt") + ["8 3 4", "AA-\nA--\n", "—–…\n"],
    "piece-file": files("examples/tile/pieces.txt"),
    "pieces": ["tetrominoes=any,L3=1..2,2x3=0", "monomino=1,domino=..9,pentominoes=0..1"],
    "tiling": [".ABB\nAACB\nDCCE\nDDEE\n"],
    "colour-map": files("examples/colour/wall.txt") + ["2 ABAD", "A--\n-.B\n".encode("utf-16"), "-,A\n,-\n"],
    "sheet-map": files("examples/colour/hall.csv"),
    "colours": ["5", "A=2,B=25%,C=..4,D=any,E,F"],
    "stock": files("examples/colour/tiles.csv") + ['Title\n"name";count\nré;4\nb;50%\n'.encode("cp1252")],
    "roster": ["Student,ID,needs,place,colour,room\nAnn,1,left,,,\nBo,2,,B3,A,\nPoints Possible,,,,,\nCy,,,,B,map\n"],
    "colouring": ["red  dark blue  C\nC . red\n", "red,C,red\nC,,-\n"],
    "cabin": files("examples/seat/*.txt") + files("problems/airline/data/sample/*"),
    "seat-map": [json.dumps(AMADEUS), json.dumps(DUFFEL)],
    "bookings": [BOOKINGS, "booking,age\nA,30\nA,4\nA,1\nB,15\n"],
    "workbook": [workbook([["name", "age", "born"], ["Ann", 7.5, 40000]])],
    "seating": ["booking,name,age,seat\nK,Ann,30,2A\nK,Bo,3,2B\n"],
}

for target, seeds in SEEDS.items():
    folder = Path(sys.argv[1]) / target
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed if isinstance(seed, bytes) else seed.encode())
