#include "options/table.h"

#include <string.h>

#include "base/basics.h"

enum { SEAT = 1 << GW_SEAT, COLOUR = 1 << GW_COLOUR, TILE = 1 << GW_TILE, EVERY = SEAT | COLOUR | TILE };

/* Every job has options in each of these. */
#define GROUP_GRID "The grid"
#define GROUP_CONTENTS "What goes in it"
#define GROUP_RULES "Rules"
#define GROUP_RESULT "What to ask for"
#define GROUP_FILES "Input and output"
#define GROUP_SEARCH "The search"

/* clang-format off */
#define FLAG(kinds, group, name, summary, help) \
    {{name, GW_OPTION_FLAG, NULL, NULL, help, false, GROUP_##group, summary}, kinds, 0, 0, 0}
#define VALUE(kinds, group, type, name, placeholder, standard, summary, help) \
    {{name, GW_OPTION_##type, placeholder, standard, help, false, GROUP_##group, summary}, kinds, 0, 0, 0}
#define REPEATABLE(kinds, group, name, placeholder, standard, summary, help) \
    {{name, GW_OPTION_TEXT, placeholder, standard, help, true, GROUP_##group, summary}, kinds, 0, 0, 0}
#define INTEGER(kinds, group, name, placeholder, least, most, standard, standard_text, summary, help) \
    {{name, GW_OPTION_INTEGER, placeholder, standard_text, help, false, GROUP_##group, summary}, \
     kinds, least, most, standard}

static const option_row table[OPTION_TOTAL] = {
    [OPTION_MAP] = VALUE(EVERY, GRID, FILE, "map", "MAP", NULL,
        "the grid or cabin",
        "the grid or cabin, or a contest input"),
    [OPTION_SIZE] = VALUE(COLOUR | TILE, GRID, TEXT, "size", "RxC", NULL,
        "a rectangle, instead of a MAP",
        "a full rectangle of R rows and C columns, instead of a map"),
    [OPTION_HOLE] = REPEATABLE(COLOUR | TILE, GRID, "hole", "R,C|LABEL", NULL,
        "remove a cell",
        "remove a cell, by its row and column or by its label"),
    [OPTION_FREE] = VALUE(COLOUR | TILE, GRID, TEXT, "free", "CHARS", "- or #",
        "the characters that are free cells in a text MAP",
        "the characters that are free cells in a text map; other non-letters are then no cell"),
    [OPTION_LABELLED] = FLAG(COLOUR | TILE, GRID, "labelled",
        "a MAP's cells hold their own names, such as B12",
        "the cells of a map hold their own names, such as B12 or Jan"),
    [OPTION_ALL_SHEETS] = FLAG(COLOUR, GRID, "all-sheets",
        "every sheet of a workbook is a room",
        "every visible sheet of each workbook given as a map is a room, named after the sheet"),
    [OPTION_LAYOUT] = VALUE(COLOUR, GRID, TEXT, "layout", "SHAPE", "square",
        "square, brick or hexagon",
        "square, brick or hexagon; in the last two, rows 2, 4, 6, ... sit half a cell to the right, so a cell has "
        "six neighbours"),
    [OPTION_SEGMENT] = INTEGER(SEAT, GRID, "segment", "N", 1, UINT32_MAX, 1, "1",
        "which flight of a Duffel or Amadeus response",
        "which flight of a Duffel or Amadeus response to seat"),

    [OPTION_PIECES] = VALUE(TILE, CONTENTS, LIST, "pieces", "LIST", "L3",
        "such as pentominoes, or L3=any,2x3=1..4",
        "NAME[=QUANTITY],... NAME is a piece (domino, L3, T4, F5, 2x3), a set (tetrominoes, pentominoes, hexominoes, "
        "heptominoes, octominoes) or from --piece-file. QUANTITY is N, MIN..MAX or any; without it, any for a single "
        "shape, else 1 of each"),
    [OPTION_PIECE_FILE] = VALUE(TILE, CONTENTS, FILE, "piece-file", "FILE", NULL,
        "pieces of your own, drawn",
        "drawn pieces: a line NAME[=QUANTITY], its rows, then a blank line; without --pieces, all are used"),
    [OPTION_COLOURS] = VALUE(COLOUR, CONTENTS, LIST, "colours", "LIST", "4",
        "a number, or such as navy=30,gold=25%,white",
        "a number of colours, or NAME[=QUANTITY],... QUANTITY is N, P%, MIN..MAX, ..MAX (stock on hand) or any; "
        "colours without one share the rest equally"),
    [OPTION_STOCK] = VALUE(COLOUR, CONTENTS, FILE, "stock", "TABLE", NULL,
        "colours with their quantities and attributes",
        "the colours as a table: name, count (or percent, or min and max), display; other columns are attributes"),
    [OPTION_USE] = INTEGER(COLOUR, CONTENTS, "use", "N", 0, UINT32_MAX, 0, "all",
        "fill only N cells",
        "fill only N cells; the rest stay empty, spread out"),
    [OPTION_PEOPLE] = VALUE(COLOUR, CONTENTS, FILE, "people", "TABLE", NULL,
        "a roster; everyone gets a place",
        "a roster: everyone gets a place, with the tags in their column needs, and if it can be, those in prefers; a "
        "filled room, place or colour is kept"),
    [OPTION_GROUP_BY] = VALUE(COLOUR, CONTENTS, TEXT, "group-by", "COLUMN", NULL,
        "the roster's values there are the colours",
        "with --people: this column's values are the colours, and their sizes the quantities"),
    [OPTION_NO_VERSIONS] = FLAG(COLOUR, CONTENTS, "no-versions",
        "a plain seating chart, with no colours",
        "a plain seating chart, with no colours and no twins"),
    [OPTION_BOOKINGS] = VALUE(SEAT, CONTENTS, FILE, "bookings", "TABLE", NULL,
        "a row a passenger, earliest purchase first",
        "a row a passenger, earliest purchase first: booking, name, age or born or type, with, seat, class, needs, "
        "prefers, paid"),
    [OPTION_PASSENGERS] = INTEGER(SEAT, CONTENTS, "passengers", "N", 0, UINT32_MAX, 0, NULL,
        "N single adults, instead of --bookings",
        "seat N single adults, instead of --bookings"),
    [OPTION_DATE] = VALUE(SEAT, CONTENTS, TEXT, "date", "YYYY-MM-DD", NULL,
        "the day of travel, for dates of birth",
        "the day of travel; dates of birth need it"),

    [OPTION_NO_FLIP] = FLAG(TILE, RULES, "no-flip",
        "pieces may not be turned over",
        "pieces may not be turned over; the sets then hold both hands"),
    [OPTION_NO_ROTATE] = FLAG(TILE, RULES, "no-rotate",
        "pieces may not be rotated",
        "pieces may not be rotated"),
    [OPTION_PARTIAL] = FLAG(TILE, RULES, "partial",
        "cells may stay uncovered",
        "cells may stay uncovered; every piece needs a finite quantity"),
    [OPTION_APART] = REPEATABLE(COLOUR, RULES, "apart", "[ATTRIBUTE:]RULE", "sides",
        "sides, diagonals, within=N, line=N, row or column",
        "keep twins apart: sides, diagonals, within=N, line=N, row or column; with ATTRIBUTE, colours that agree in "
        "it are twins"),
    [OPTION_MAY_TOUCH] = VALUE(COLOUR, RULES, LIST, "may-touch", "NAMES", NULL,
        "these colours may touch their twins",
        "these colours may touch their twins, whatever --apart says, as a background does"),
    [OPTION_MAX_RUN] = REPEATABLE(COLOUR, RULES, "max-run", "[ATTRIBUTE:]N", NULL,
        "no more than N alike in a run",
        "no row, column or diagonal has more than N alike in a run; it binds --may-touch colours too"),
    [OPTION_RESERVE] = REPEATABLE(COLOUR, RULES, "reserve", "NAME", NULL,
        "keep a tag's or a room's places for their people",
        "a tag or a room: its places go only to people who need that tag, or are given that room"),
    [OPTION_SEPARATE] = REPEATABLE(COLOUR, RULES, "separate", "COLUMN[=N]", NULL,
        "keep apart people who share a value there",
        "people who share a value there are not within N rows and N columns, 2 unless you say; a cell may hold "
        "several values, with ; between"),
    [OPTION_TOGETHER] = REPEATABLE(COLOUR, RULES, "together", "COLUMN", NULL,
        "seat side by side people who share a value there",
        "people who share a value there sit in one unbroken run of a row"),
    [OPTION_EXIT_AGE] = INTEGER(SEAT, RULES, "exit-age", "N", 0, 120, 15, "15",
        "the least age for an exit seat",
        "the least age for an exit seat"),
    [OPTION_CHILD_UNDER] = INTEGER(SEAT, RULES, "child-under", "N", 0, 18, 12, "12",
        "those under this age sit near their adults",
        "passengers under this age sit near an adult of their booking"),

    [OPTION_MOST] = FLAG(TILE, RESULT, "most",
        "cover as many cells as can be",
        "cover as many cells as can be; quantities are upper limits. At the time limit it gives its best"),
    [OPTION_COUNT] = FLAG(TILE, RESULT, "count",
        "the number of tilings",
        "print the exact number of tilings"),
    [OPTION_ALL] = FLAG(TILE, RESULT, "all",
        "every tiling",
        "print every tiling"),
    [OPTION_LIMIT] = INTEGER(TILE, RESULT, "limit", "N", 1, UINT64_MAX, UINT64_MAX, NULL,
        "at most N tilings",
        "print at most N tilings"),
    [OPTION_DISTINCT] = FLAG(TILE, RESULT, "distinct",
        "count or list turned and flipped tilings as one",
        "with --count or --all: tilings that differ only by turning or flipping the region are one"),
    [OPTION_PART] = VALUE(TILE, RESULT, TEXT, "part", "I/N", NULL,
        "the I-th of N shares of a count or a list",
        "do the I-th of N shares of a --count or --all; the shares add up to the whole"),
    [OPTION_EXPORT] = VALUE(TILE, RESULT, TEXT, "export", "dlx", NULL,
        "the problem as Knuth's DLX text",
        "print the problem in Knuth's DLX text, instead of solving it"),
    [OPTION_LIST_PIECES] = FLAG(TILE, RESULT, "list-pieces",
        "drawings of the named pieces",
        "draw the named pieces, instead of solving"),
    [OPTION_FEWEST] = FLAG(COLOUR, RESULT, "fewest",
        "use as few colours as can be",
        "use as few equally shared colours as can be"),
    [OPTION_FEWEST_ROOMS] = FLAG(COLOUR, RESULT, "fewest-rooms",
        "use as few rooms as can be",
        "use as few rooms as can be, the earliest first, and split each group over as few as can be"),
    [OPTION_SPREAD] = FLAG(COLOUR, RESULT, "spread",
        "twins as far apart as can be, for an even look",
        "twins as far apart as can be, and every colour and attribute even over the grid, with no visible repeat"),
    [OPTION_AS_BOOKED] = FLAG(SEAT, RESULT, "as-booked",
        "seat each booking in turn, not all together",
        "seat each booking in turn, knowing nothing of later ones, instead of planning all together"),
    [OPTION_FROM] = VALUE(COLOUR | SEAT, RESULT, FILE, "from", "ANSWER", NULL,
        "change an earlier answer as little as can be",
        "an earlier answer to revise: keep every rule of this job, change as little as can be, and list what changes"),
    [OPTION_BEST_EFFORT] = FLAG(COLOUR | SEAT, RESULT, "best-effort",
        "if the rules cannot be kept, the best that is found",
        "where the rules cannot all be kept, output the best that was found; the exit status stays 1 or 3"),

    [OPTION_COLUMN] = REPEATABLE(EVERY, FILES, "column", "ROLE=HEADER", NULL,
        "which column of a table has this role",
        "the table's column that has this role, such as name, id, booking or age; ROLE= says that none has"),
    [OPTION_DATE_ORDER] = VALUE(SEAT, FILES, TEXT, "date-order", "dmy|mdy", NULL,
        "how to read a date such as 03/04/2015",
        "whether a date such as 03/04/2015 has its day or its month first, where the table does not show it"),
    [OPTION_ENCODING] = VALUE(EVERY, FILES, TEXT, "encoding", "NAME", "UTF-8, UTF-16 or Windows-1252",
        "of the text inputs, such as windows-1250",
        "of the text inputs, as iconv names it; a file with a byte-order mark keeps its own"),
    [OPTION_KEEP] = VALUE(COLOUR, FILES, LIST, "keep", "COLUMNS", NULL,
        "more columns of the roster to show",
        "roster columns to show besides name, ID, needs and the group; no others appear"),
    [OPTION_PRINT] = VALUE(COLOUR, FILES, LIST, "print", "LIST", "chart,door",
        "the HTML's chart, door, register, cards or summary",
        "the parts of a plan's HTML: chart, door, register, cards, summary"),
    [OPTION_TITLE] = VALUE(EVERY, FILES, TEXT, "title", "TEXT", NULL,
        "the heading of pictures and printouts",
        "the heading of pictures and printouts"),
    [OPTION_BARE] = FLAG(EVERY, FILES, "bare",
        "pictures with no letters or numbers in the cells",
        "a picture with no letters or numbers in its cells"),

    [OPTION_SEED] = INTEGER(EVERY, SEARCH, "seed", "N", 0, UINT64_MAX, 0, NULL,
        "another answer; the same seed repeats it",
        "another answer; the same seed repeats it"),
    [OPTION_TIME_LIMIT] = VALUE(EVERY, SEARCH, SECONDS, "time-limit", "S",
        "60 for one answer, none for counts and lists",
        "seconds of search; 0 is no limit",
        "seconds of search; 0 is no limit"),
    [OPTION_MEMORY_LIMIT] = INTEGER(EVERY, SEARCH, "memory-limit", "MB", 1, 1U << 30, 0, "half of the machine's",
        "memory for the search",
        "memory for the search"),
    [OPTION_THREADS] = INTEGER(EVERY, SEARCH, "threads", "N", 1, 1024, 0, "all cores",
        "threads to use",
        "threads to use; the answer is the same with any number"),
};
/* clang-format on */

static const struct {
    const char *spelling;
    option_id id;
} other_spellings[] = {{"colors", OPTION_COLOURS}, {"labeled", OPTION_LABELLED}};

static bool takes(gw_kind kind, option_id id) {
    return (unsigned)kind <= GW_TILE && table[id].kinds >> kind & 1;
}

const option_row *option_row_of(option_id id) {
    return &table[id];
}

bool option_suits_contest(option_id id) {
    /* A contest input has no table, and so no column. */
    return table[id].kinds == EVERY && id != OPTION_COLUMN;
}

static const char *usual_spelling(const char *name) {
    for (size_t i = 0; i < COUNT_OF(other_spellings); i++)
        if (strcmp(name, other_spellings[i].spelling) == 0)
            return option_name(other_spellings[i].id);
    return name;
}

bool option_find(gw_kind kind, const char *name, option_id *found) {
    const char *wanted = usual_spelling(name);
    for (option_id id = 0; id < OPTION_TOTAL; id++)
        if (takes(kind, id) && strcmp(wanted, option_name(id)) == 0) {
            *found = id;
            return true;
        }
    return false;
}

/* The map is an input like any other, but on the command line it is an operand, so it is not listed. */
const gw_option *gw_option_at(gw_kind kind, size_t index) {
    size_t passed = 0;
    for (option_id id = OPTION_MAP + 1; id < OPTION_TOTAL; id++) {
        if (!takes(kind, id))
            continue;
        if (passed == index)
            return &table[id].shown;
        passed++;
    }
    return NULL;
}

const gw_option *gw_option_named(gw_kind kind, const char *name) {
    option_id id;
    if (!option_find(kind, name, &id) || id == OPTION_MAP)
        return NULL;
    return &table[id].shown;
}
