/* What seat, colour and tile say of themselves. */
#include "commands.h"
#include "run_job.h"

/* The library has groups of these names too, and the command's own options come last in them. */
#define RESULT_GROUP "What to ask for"
#define FILES_GROUP "Input and output"

static const gw_option options[] = {
    {
        .name = "check",
        .type = GW_OPTION_FILE,
        .placeholder = "ANSWER",
        .help = "do not solve: check anyone's answer, and name the place and the rule broken; with -o, draw it, "
                "faults marked",
        .group = RESULT_GROUP,
        .summary = "check anyone's answer, instead of solving",
    },
    {
        .name = "output",
        .type = GW_OPTION_FILE,
        .placeholder = "FILE",
        .default_text = "standard output",
        .help = "write to FILE, whole or not at all, as its ending says: {endings}",
        .repeatable = true,
        .group = FILES_GROUP,
        .summary = "write {endings}",
    },
    {
        .name = "format",
        .type = GW_OPTION_TEXT,
        .placeholder = "F",
        .default_text = "text",
        .help = "for standard output: {formats}",
        .group = FILES_GROUP,
        .summary = "print {formats}",
    },
    {
        .name = "quiet",
        .type = GW_OPTION_FLAG,
        .help = "no summary and no progress",
        .group = FILES_GROUP,
        .summary = "no summary and no progress",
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
                "gridwright seat seatmap.json --passengers 4\n"
                "gridwright seat new-aircraft.txt --from seats.csv -o reseated.csv\n"
                "gridwright seat cabin.txt --check seats.csv\n"
                "gridwright seat airline.in\n",
    .details = "MAP is a Duffel or Amadeus seat-map response, or a drawing in which - is free, # taken and x blocked:\n"
               "     ABC.DEF\n"
               "  1  ---.-#-  accessible:CD\n"
               "  2  ---.---  exit legroom\n"
               "The rules follow common regulations, but an operator answers for its own, and the balance is no load "
               "sheet.\n",
    .more_details =
        "The other tags are no-infant, no-child, no-minor, no-unaccompanied, no-medical, paid, class=NAME and "
        "names=1,2,3. Rows may have letters, as in a theatre.\n"
        "The passengers of one booking are a party. The CSV output is a valid --bookings table: add or delete rows "
        "and run again, and nobody moves. Give it as --from to let seats move, as few as can be, when the cabin or "
        "the bookings have changed.\n",
    .is_job = true,
    .kind = GW_SEAT,
    .options = options,
    .run = run_job,
};

const command colour_command = {
    .name = "colour",
    .other_name = "color",
    .summary = "fill a grid with no twins together: exams, quilts, tile mixes",
    .usage = "colour [MAP...] [options]\n",
    .examples = "gridwright colour --size 8x12 --colours navy=30,red=20,white,teal -o quilt.svg\n"
                "gridwright colour hall.csv --labelled --people roster.csv -o plan.csv\n"
                "gridwright colour --size 5x6 --people class.csv --no-versions -o chart.html\n",
    .more_examples =
        "gridwright colour hall.csv --labelled --people roster.csv --apart diagonals -o hall.html\n"
        "gridwright colour day.xlsx --all-sheets --labelled --people old.csv --group-by exam -o day.csv\n"
        "gridwright colour day.xlsx --all-sheets --labelled --people new.csv --group-by exam --from day.csv\n"
        "gridwright colour --size 5x6 --people class.csv --no-versions --separate talks --together team\n"
        "gridwright colour --size 9x14 --stock blocks.csv --apart pattern:line=2\n"
        "echo 2 ABAD | gridwright colour\n",
    .details = "Twins are cells of one colour, and never share a side. In an exam, a colour is a version of the paper. "
               "Each MAP is a room, as text (- is free) or a sheet.\n",
    .more_details = "Each colour fills as many cells as you say. The command is also spelt color.\n" GRID_MAPS,
    .is_job = true,
    .kind = GW_COLOUR,
    .options = options,
    .run = run_job,
};

const command tile_command = {
    .name = "tile",
    .summary = "cover a region with polyominoes: find, count or list tilings",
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
