#include "options/table.h"

#include <string.h>

#include "base/basics.h"

enum { SEAT = 1 << GW_SEAT, COLOUR = 1 << GW_COLOUR, TILE = 1 << GW_TILE, EVERY = SEAT | COLOUR | TILE };

#define GROUP_GRID "Grid"
#define GROUP_PIECES "Pieces"
#define GROUP_COVERING "Covering in part"
#define GROUP_COUNTING "Counting and listing"
#define GROUP_COLOURS "Colours and counts"
#define GROUP_RULES "Rules"
#define GROUP_PEOPLE "People"
#define GROUP_REVISING "Revising and best effort"
#define GROUP_INPUT "Input files"
#define GROUP_OUTPUT "Output"
#define GROUP_SEARCH "Search"

/* clang-format off */
#define FLAG(kinds, group, name, help) \
    {{name, GW_OPTION_FLAG, NULL, NULL, help, false, GROUP_##group}, kinds, 0, 0, 0}
#define VALUE(kinds, group, type, name, placeholder, standard, help) \
    {{name, GW_OPTION_##type, placeholder, standard, help, false, GROUP_##group}, kinds, 0, 0, 0}
#define REPEATABLE(kinds, group, name, placeholder, standard, help) \
    {{name, GW_OPTION_TEXT, placeholder, standard, help, true, GROUP_##group}, kinds, 0, 0, 0}
#define INTEGER(kinds, group, name, placeholder, least, most, standard, standard_text, help) \
    {{name, GW_OPTION_INTEGER, placeholder, standard_text, help, false, GROUP_##group}, kinds, least, most, standard}

static const option_row table[OPTION_TOTAL] = {
    [OPTION_MAP] = VALUE(EVERY, GRID, FILE, "map", "MAP", NULL, "the grid or cabin, or a contest input"),

    [OPTION_SIZE] = VALUE(COLOUR | TILE, GRID, TEXT, "size", "RxC", NULL,
        "a full rectangle of R rows and C columns, instead of a map"),
    [OPTION_HOLE] = REPEATABLE(COLOUR | TILE, GRID, "hole", "R,C|LABEL", NULL,
        "remove a cell, by its row and column or by its label"),
    [OPTION_FREE] = VALUE(COLOUR | TILE, GRID, TEXT, "free", "CHARS", "- or #",
        "the characters that are free cells in a text map; other non-letters are then no cell"),
    [OPTION_LABELLED] = FLAG(COLOUR | TILE, GRID, "labelled",
        "the cells of a spreadsheet map hold their own names, such as B12 or Jan"),

    [OPTION_PIECES] = VALUE(TILE, PIECES, LIST, "pieces", "LIST", "L3",
        "NAME[=QUANTITY],... NAME is a piece (domino, L3, T4, F5, 2x3), a set (tetrominoes, pentominoes, hexominoes, "
        "heptominoes, octominoes) or from --piece-file. QUANTITY is N, MIN..MAX or any; without it, any for a single "
        "shape, else 1 of each"),
    [OPTION_PIECE_FILE] = VALUE(TILE, PIECES, FILE, "piece-file", "FILE", NULL,
        "drawn pieces: a line NAME[=QUANTITY], its rows, then a blank line; without --pieces, all are used"),
    [OPTION_LIST_PIECES] = FLAG(TILE, PIECES, "list-pieces", "draw the named pieces, instead of solving"),
    [OPTION_NO_FLIP] = FLAG(TILE, PIECES, "no-flip", "pieces may not be turned over; the sets then hold both hands"),
    [OPTION_NO_ROTATE] = FLAG(TILE, PIECES, "no-rotate", "pieces may not be rotated"),
    [OPTION_PARTIAL] = FLAG(TILE, COVERING, "partial", "cells may stay uncovered; every piece needs a finite quantity"),
    [OPTION_MOST] = FLAG(TILE, COVERING, "most",
        "cover as many cells as can be; quantities are upper limits. At the time limit it gives its best"),
    [OPTION_COUNT] = FLAG(TILE, COUNTING, "count", "print the exact number of tilings"),
    [OPTION_ALL] = FLAG(TILE, COUNTING, "all", "print every tiling"),
    [OPTION_LIMIT] = INTEGER(TILE, COUNTING, "limit", "N", 1, UINT64_MAX, UINT64_MAX, NULL, "print at most N tilings"),
    [OPTION_DISTINCT] = FLAG(TILE, COUNTING, "distinct",
        "with --count or --all: tilings that differ only by turning or flipping the region are one"),
    [OPTION_PART] = VALUE(TILE, COUNTING, TEXT, "part", "I/N", NULL,
        "do the I-th of N shares of a --count or --all; the shares add up to the whole"),
    [OPTION_EXPORT] = VALUE(TILE, OUTPUT, TEXT, "export", "dlx", NULL,
        "print the problem in Knuth's DLX text, instead of solving it"),

    [OPTION_COLOURS] = VALUE(COLOUR, COLOURS, LIST, "colours", "LIST", "4",
        "a number of colours, or NAME[=QUANTITY],... QUANTITY is N, P%, MIN..MAX, ..MAX (stock on hand) or any; "
        "colours without one share the rest equally"),
    [OPTION_STOCK] = VALUE(COLOUR, COLOURS, FILE, "stock", "TABLE", NULL,
        "the colours as a table: name, count (or percent, or min and max), display; other columns are attributes"),
    [OPTION_APART] = REPEATABLE(COLOUR, RULES, "apart", "[ATTRIBUTE:]RULE", "sides",
        "keep twins apart: sides, diagonals, within=N, line=N, row or column; with ATTRIBUTE, colours that agree in "
        "it are twins"),
    [OPTION_MAY_TOUCH] = VALUE(COLOUR, RULES, LIST, "may-touch", "NAMES", NULL,
        "these colours are free of the rules, as a background is"),
    [OPTION_USE] = INTEGER(COLOUR, COLOURS, "use", "N", 0, UINT32_MAX, 0, "all",
        "fill only N cells; the rest stay empty, spread out"),
    [OPTION_PEOPLE] = VALUE(COLOUR, PEOPLE, FILE, "people", "TABLE", NULL,
        "a roster: everyone gets a place, with the tags in their column needs, and if it can be, those in prefers; a "
        "filled room, place or colour is kept"),
    [OPTION_GROUP_BY] = VALUE(COLOUR, PEOPLE, TEXT, "group-by", "COLUMN", NULL,
        "with --people: this column's values are the colours, and their sizes the counts"),
    [OPTION_KEEP] = VALUE(COLOUR, PEOPLE, LIST, "keep", "COLUMNS", NULL,
        "roster columns to show besides name, ID, needs and the group; no others appear"),
    [OPTION_FEWEST] = FLAG(COLOUR, COLOURS, "fewest", "use as few equally shared colours as can be"),
    [OPTION_ALL_SHEETS] = FLAG(COLOUR, GRID, "all-sheets",
        "every visible sheet of each workbook given as a map is a room, named after the sheet"),
    [OPTION_NO_VERSIONS] = FLAG(COLOUR, COLOURS, "no-versions", "a plain seating chart, with no colours and no twins"),
    [OPTION_RESERVE] = REPEATABLE(COLOUR, RULES, "reserve", "NAME", NULL,
        "a tag or a room: its places go only to people who need that tag, or are given that room"),
    [OPTION_SEPARATE] = REPEATABLE(COLOUR, RULES, "separate", "COLUMN[=N]", NULL,
        "people who share a value there are not within N rows and N columns, 2 unless you say; a cell may hold "
        "several values, with ; between"),
    [OPTION_TOGETHER] = REPEATABLE(COLOUR, RULES, "together", "COLUMN", NULL,
        "people who share a value there sit in one unbroken run of a row"),
    [OPTION_FEWEST_ROOMS] = FLAG(COLOUR, RULES, "fewest-rooms",
        "use as few rooms as can be, the earliest first, and split each group over as few as can be"),
    [OPTION_FROM] = VALUE(COLOUR | SEAT, REVISING, FILE, "from", "ANSWER", NULL,
        "an earlier answer to revise: keep every rule of this job, change as little as can be, and list what changes"),
    [OPTION_PRINT] = VALUE(COLOUR, OUTPUT, LIST, "print", "LIST", "chart,door",
        "the parts of a plan's HTML: chart, door, register, cards, summary"),
    [OPTION_LAYOUT] = VALUE(COLOUR, GRID, TEXT, "layout", "SHAPE", "square",
        "square, brick or hexagon; in the last two, rows 2, 4, 6, ... sit half a cell to the right, so a cell has six neighbours"),
    [OPTION_MAX_RUN] = REPEATABLE(COLOUR, RULES, "max-run", "[ATTRIBUTE:]N", NULL,
        "no row, column or diagonal has more than N alike in a run; it binds --may-touch colours too"),
    [OPTION_SPREAD] = FLAG(COLOUR, RULES, "spread",
        "twins as far apart as can be, and every colour and attribute even over the grid, with no visible repeat"),

    [OPTION_BOOKINGS] = VALUE(SEAT, PEOPLE, FILE, "bookings", "TABLE", NULL,
        "a row a passenger, earliest purchase first: booking, name, age or born or type, with, seat, class, needs, "
        "prefers, paid"),
    [OPTION_DATE] = VALUE(SEAT, PEOPLE, TEXT, "date", "YYYY-MM-DD", NULL, "the day of travel; dates of birth need it"),
    [OPTION_DATE_ORDER] = VALUE(SEAT, INPUT, TEXT, "date-order", "dmy|mdy", NULL,
        "whether a date such as 03/04/2015 has its day or its month first, where the table does not show it"),
    [OPTION_PASSENGERS] = INTEGER(SEAT, PEOPLE, "passengers", "N", 0, UINT32_MAX, 0, NULL,
        "seat N single adults, instead of --bookings"),
    [OPTION_SEGMENT] = INTEGER(SEAT, INPUT, "segment", "N", 1, UINT32_MAX, 1, "1",
        "which flight of a Duffel or Amadeus response to seat"),
    [OPTION_AS_BOOKED] = FLAG(SEAT, RULES, "as-booked",
        "seat each booking in turn, knowing nothing of later ones, instead of planning all together"),
    [OPTION_EXIT_AGE] = INTEGER(SEAT, RULES, "exit-age", "N", 0, 120, 15, "15", "the least age for an exit seat"),
    [OPTION_CHILD_UNDER] = INTEGER(SEAT, RULES, "child-under", "N", 0, 18, 12, "12",
        "passengers under this age sit near an adult of their booking"),

    [OPTION_BEST_EFFORT] = FLAG(COLOUR | SEAT, REVISING, "best-effort",
        "where the rules cannot all be kept, output the best that was found; the exit status stays 1 or 3"),

    [OPTION_COLUMN] = REPEATABLE(EVERY, INPUT, "column", "ROLE=HEADER", NULL,
        "the table's column that has this role, such as name, id, booking or age; ROLE= says that none has"),

    [OPTION_SEED] = INTEGER(EVERY, SEARCH, "seed", "N", 0, UINT64_MAX, 0, NULL,
        "another answer; the same seed repeats it"),
    [OPTION_TIME_LIMIT] = VALUE(EVERY, SEARCH, SECONDS, "time-limit", "S",
        "60 for one answer, none for counts and lists",
        "seconds of search; 0 is no limit"),
    [OPTION_MEMORY_LIMIT] = INTEGER(EVERY, SEARCH, "memory-limit", "MB", 1, 1U << 30, 0, "half of the machine's",
        "memory for the search"),
    [OPTION_THREADS] = INTEGER(EVERY, SEARCH, "threads", "N", 1, 1024, 0, "all cores",
        "threads to use; the answer is the same with any number"),
    [OPTION_ENCODING] = VALUE(EVERY, INPUT, TEXT, "encoding", "NAME", "UTF-8, UTF-16 or Windows-1252",
        "of the text inputs, as iconv names it; a file with a byte-order mark keeps its own"),
    [OPTION_TITLE] = VALUE(EVERY, OUTPUT, TEXT, "title", "TEXT", NULL, "the heading of pictures and printouts"),
    [OPTION_BARE] = FLAG(EVERY, OUTPUT, "bare", "a picture with no letters or numbers in its cells"),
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
