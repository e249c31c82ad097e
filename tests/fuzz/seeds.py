"""Writes a folder of starting inputs for each fuzz target, under the folder that is named."""
import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/cli"))
from samples import AMADEUS, DUFFEL, TIME, styled, workbook  # noqa: E402


def files(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


BOOKINGS = ("PNR;name;DOB;type;with;seat;SSR;class;prefers\nK;Ann;3 Apr 1980;;;3A;;;\nK;Bo;25/04/2026;INF;Ann;;;;\n"
            "K;Cy;;CHD;;;;;\nL;Di;;ADT;;;WCHR;;aisle\nM;Ed;;;;;;first;\n")
COMPANIES = "name,with,prefers,place,colour\nAnn,x,left,,\nBo,x;y,,R1C1,A\nCy,y; z,,,\nDi,-,,,B\n"

SEEDS = {
    "tile-map": files("examples/tile/[fw]*.txt") + ["8 3 4", "AA-\nA--\n", "—–…\n"],
    "piece-file": files("examples/tile/pieces.txt") + ["T=any\n111\n010\n\n11\n1 1\n", "| dlx\na b c | d\na d:1\n"],
    "pieces": ["tetrominoes=any,L3=1..2,2x3=0", "monomino=1,domino=..9,pentominoes=0..1"],
    "tiling": [".ABB\nAACB\nDCCE\nDDEE\n"],
    "colour-map": files("examples/colour/wall.txt") + ["2 ABAD", "A--\n-.B\n".encode("utf-16"), "-,A\n,-\n"],
    "sheet-map": files("examples/colour/hall.csv") + [
        "Theatre 2,,,\n,1,2,3\n1,1A,1B,1C\n2,2A,Table 7,2C\nSeats:,6\nAt 9:30 2026-01-02\n", "seat,row\nA1,1\nA2,1\n",
        "Hall 2\nRow 1  A1 A2 +left   A3\nB      x | B2\n  Desk 1  Desk 2\n", "1 1,1 2\n2 1,2 2 2\n"],
    "workbook-map": [workbook([["-", "A"], ["-", "", "<c><f>1</f></c>"]], merges="B1:C2")],
    "all-sheets": [workbook([["-", "A"]], others=[("B", [["-"], ["- +left"]]), ("C", []), ("D", [["name", "A1"]])])],
    "encoded": ["name\nZoë\nVie\u0302t\n".encode("cp1252", "ignore"), "Class 7\nDoe, Jane\nMax\n"],
    "column": ["who,Room,SID\nAda,7,1\nBo,7,1\n\nTotal: 2,,\n"],
    "colours": ["5", "A=2,B=25%,C=..4,D=any,E,F"],
    "stock": files("examples/colour/tiles.csv") + [
        'Title\n"name";count\nré;4\nb;50%\n'.encode("cp1252"), "name,share,percent\na,0.5,\nb,,25\nc\nTotal,1\n"],
    "roster": ["Student,ID,needs,place,colour,room\nAnn,1,left,,,\nBo,2,,B3,A,\nPoints Possible,,,,,\nCy,,,,B,map\n",
               "Name;Surname;ID;SIS User ID\nDate\nPoints\nAda;Lee;1;A\n#N/A;Max;2;A\n\nMean\nMax\n", "Ada\nBo\n"],
    "companies": [COMPANIES],
    "parties": [COMPANIES],
    "earlier-plan": ["name,id,room,place,row,column,colour\nAnn,1,map,A1,1,1,A\nAnn,,,B3,,,B\nBo,3,old,,2,1,Z\n"],
    "colouring": ["red  dark blue  C\nC . red\n", "red,C,red\nC,,-\n"],
    "earlier-grid": ["red  dark red  C\nC . -\n", "map\nred,C,red\nC,,-\n\nold\nC,C\n", "map:\nC-C\n\nb:\nCC\n"],
    "max-run": ["2", "dye:1"],
    "cabin": files("examples/seat/*.txt") + files("problems/airline/data/sample/*"),
    "seat-map": [json.dumps(AMADEUS), json.dumps(AMADEUS).replace('"1A"]', '"1B", "1C", "1", "V", "QQ"]'),
                 json.dumps(DUFFEL),
                 json.dumps(DUFFEL).replace("[{}]", '[{"passenger_id": "a"}], "disclosures": ["Must be 18+"]', 1)],
    "bookings": [BOOKINGS, "booking,age\nA,30\nA,4\nA,1\nB,15\n",
                 "PNR,name,surname,age (months),SSR 2,wheelchair,notes,Reason,prefers,type\n"
                 "#N/A,Ann,Lee,600,FQTV BA 1;WHCR,yes,guide dog,held,no window,MIL\n-,Bo,Lee,60,UM08,no,,x,,C05\n"],
    "workbook": [workbook([["name", "age", "born"], ["Ann", 7.5, 40000]]),
                 workbook([["PNR", "name", "at"], ["K", "_x00E9_", styled(0.4, TIME)], ["", "Bo", "<c><f>1</f></c>"]],
                          merges="A2:A3", others=[("More", [["name"]])], target="../xl/s.xml")],
    "earlier-seats": ["booking,name,age,id,class,seat,reason\nK,Ann,30,1,,2A,held; aisle seat 2A (A.C_) with legroom\n"
                      'K,Bo,3,2,first,9K,"held; window seat 9K, in first"\nL,Cy,40,3,,C12,\nL,Di,0,,,7,\n'
                      "M,Ed,40,4,,8,with their party; aisle seat 8 (map row 2: --.*-)\n"],
    "seating": ["booking,name,age,seat\nK,Ann,30,2A\nK,Bo,3,2B\n"],
}

for target, seeds in SEEDS.items():
    folder = Path(sys.argv[1]) / target
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed if isinstance(seed, bytes) else seed.encode())
