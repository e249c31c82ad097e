/* What seat, colour and tile say of themselves. */
#include "commands.h"
#include "run_job.h"

/* The library has a group of this name too, and the two are shown as one. */
#define OUTPUT_GROUP "Output"

static const gw_option options[] = {
    {
        .name = "check",
        .type = GW_OPTION_FILE,
        .placeholder = "ANSWER",
        .help = "do not solve: check anyone's answer, and name the place and the rule broken; with -o, draw it, "
                "faults marked",
        .group = "Checking",
    },
    {
        .name = "output",
        .type = GW_OPTION_FILE,
        .placeholder = "FILE",
        .default_text = "standard output",
        .help = "write to FILE, whole or not at all, as its ending says: {endings}",
        .repeatable = true,
        .group = OUTPUT_GROUP,
    },
    {
        .name = "format",
        .type = GW_OPTION_TEXT,
        .placeholder = "F",
        .default_text = "text",
        .help = "for standard output: {formats}",
        .group = OUTPUT_GROUP,
    },
    {
        .name = "quiet",
        .type = GW_OPTION_FLAG,
        .help = "no summary and no progress",
        .group = OUTPUT_GROUP,
    },
    {0},
};

#define GRID_MAPS                                                                                                      \
    "A text MAP has a character a cell: - (or #) is free, . is no cell, and a letter is already decided. A .csv, "     \
    ".tsv or .xlsx MAP (FILE.xlsx:SHEET) has a spreadsheet cell for each. With no MAP or --size, or with -, standard " \
    "input is read. Rows and columns count from 1, row first.\n"

const command seat_command = {
    .name = "seat",
    .summary = "seat passengers in a cabin: parties together, children by adults, exits, balance",
    .usage = "seat [MAP] [options]\n",
    .examples = "gridwright seat cabin.txt --bookings bookings.csv -o seats.csv -o plan.html\n"
                "gridwright seat seatmap.json --passengers 40\n"
                "gridwright seat new-aircraft.txt --from seats.csv -o reseated.csv\n"
                "gridwright seat cabin.txt --check seats.csv\n"
                "gridwright seat airline.in\n",
    .details =
        "MAP is a Duffel or Amadeus seat-map response, or a drawing in which - is free, # taken and x blocked:\n"
        "     ABC.DEF\n"
        "  1  ---.-#-  accessible:CD\n"
        "  2  ---.---  exit legroom\n"
        "The other tags are no-infant, no-child, no-minor, no-unaccompanied, no-medical, paid, class=NAME and "
        "names=1,2,3. Rows may have letters, as in a theatre. The CSV output is a valid "
        "--bookings table: add or delete rows and run again, and nobody moves. Give it as --from to let seats move, as "
        "few as can be, when the cabin or the bookings have changed.\n"
        "The rules follow common regulations, but an operator answers for its own, and the balance is no load "
        "sheet.\n",
    .is_job = true,
    .kind = GW_SEAT,
    .options = options,
    .run = run_job,
};

const command colour_command = {
    .name = "colour",
    .other_name = "color",
    .summary = "fill a grid to exact counts with no twins together: exam halls, quilts, tile mixes",
    .usage = "colour [MAP...] [options]\n",
    .examples = "gridwright colour --size 8x12 --colours navy=30,gold=20,white,teal -o quilt.svg\n"
                "gridwright colour hall.csv --labelled --people roster.csv --apart diagonals -o hall.html\n"
                "gridwright colour day.xlsx --all-sheets --labelled --people list.csv --group-by exam -o plan.csv\n"
                "gridwright colour day.xlsx --all-sheets --labelled --people new.csv --group-by exam --from plan.csv\n"
                "gridwright colour --size 5x6 --people class.csv --no-versions --separate talks --together team\n"
                "gridwright colour --size 9x14 --stock blocks.csv --apart pattern:line=2\n"
                "echo 2 ABAD | gridwright colour\n",
    .details = "Cells that share a side always differ. Several MAPs are several rooms. The command is also spelt "
               "color.\n" GRID_MAPS,
    .is_job = true,
    .kind = GW_COLOUR,
    .options = options,
    .run = run_job,
};

const command tile_command = {
    .name = "tile",
    .summary = "cover a region with polyominoes: find a tiling, count them or list them",
    .usage = "tile [MAP] [options]\n",
    .examples = "gridwright tile --size 6x10 --pieces pentominoes -o tiling.svg\n"
                "gridwright tile --size 8x8 --pieces domino --count\n"
                "gridwright tile floor.txt --pieces L3=any,monomino=0..2\n"
                "echo 8 3 4 | gridwright tile\n",
    .details = GRID_MAPS,
    .is_job = true,
    .kind = GW_TILE,
    .options = options,
    .run = run_job,
};
