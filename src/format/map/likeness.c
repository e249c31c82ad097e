/* Any text with a digit could label a desk, so nearly every sheet can be read as a labelled room. What tells them
 * apart is that a room's labels are alike along a row, and a table's only down a column:
 *
 *     Row A   A1   A2   A3         a row of desks
 *     Ann Lee   7700123   LAW101   two labels, but of different series
 *     Bring 2 pens                 one label, and too long for a desk's
 *     A1                           a lone desk: a small room, if the sheet has no other kind of label
 *
 * A map that is not labelled is simpler: it has a free cell, or else nothing but colours. */
#include "format/map/likeness.h"

#include "format/map/label.h"
#include "format/map/map_sheet.h"
#include "format/map/seat_list.h"

static const char table_headers[] = "name|names|full name|first name|last name|surname|student|students|student name|"
                                    "candidate|id|student id|email|course|subject|module|exam|paper|room|invigilator";

enum { MOST_TITLE_ROWS = 5, MOST_WORDS_IN_LONE_LABEL = 2 };

typedef struct cell_tally {
    size_t free, colours;
    size_t words;  /* texts that could label no desk */
    size_t labels; /* texts that could, and free cells */
    size_t desks;  /* labels that are like the one before or after them in their row */
    size_t lone;   /* short labels with nothing else in their row */
} cell_tally;

static bool has_table_header(const sheet *cells) {
    for (size_t row = 0; row < MIN(cells->height, MOST_TITLE_ROWS); row++) {
        bool has_header_word = false;
        for (size_t column = 0; column < cells->rows[row].width; column++)
            has_header_word |= text_is_among(text_of(sheet_cell(cells, row, column)), table_headers);

        if (has_header_word && row_heads_a_list(cells, row))
            return true;
    }
    return false;
}

static bool is_short(text_span label) {
    for (size_t i = 0; i < MOST_WORDS_IN_LONE_LABEL; i++)
        text_take_word(&label);
    return text_take_word(&label).size == 0;
}

static cell_tally tally_row(const sheet *cells, size_t row, const map_options *options) {
    cell_tally tally = {0};
    uint32_t pattern = 0;
    size_t run = 0; /* of labels with that pattern */
    bool all_are_short = true;

    for (size_t column = 0; column < cells->rows[row].width; column++) {
        text_span name;
        map_cell_kind kind = map_kind_of_cell(options, sheet_cell(cells, row, column), &name);
        tally.free += kind == MAP_CELL_FREE;
        tally.colours += kind == MAP_CELL_COLOUR;
        if (kind == MAP_CELL_GAP || kind == MAP_CELL_COLOUR)
            continue;

        /* Free cells have no pattern, and so are all alike. */
        label_look look = label_look_of(name);
        if (kind == MAP_CELL_TEXT && (look.kind == LABEL_NONE || look.kind == LABEL_ERROR)) {
            tally.words++;
            continue;
        }

        run = look.pattern == pattern ? run + 1 : 1;
        pattern = look.pattern;
        tally.labels++;
        tally.desks += run == 2; /* the first of a run counts once it has company */
        tally.desks += run >= 2;
        all_are_short &= is_short(name) && look.kind != LABEL_DATED;
    }

    tally.lone = tally.labels == 1 && !tally.words && all_are_short;

    /* A timetable's row may have two times or two figures side by side, but more besides. */
    size_t odd_labels = tally.labels - tally.desks;
    if (tally.desks <= odd_labels)
        tally.desks = 0;
    return tally;
}

static cell_tally tally_sheet(const sheet *cells, const map_options *options) {
    cell_tally total = {0};
    for (size_t row = 0; row < cells->height; row++) {
        cell_tally tally = tally_row(cells, row, options);
        total.free += tally.free;
        total.colours += tally.colours;
        total.words += tally.words;
        total.labels += tally.labels;
        total.desks += tally.desks;
        total.lone += tally.lone;
    }
    return total;
}

static room_likeness likeness_of_labelled(cell_tally tally) {
    size_t in_place = tally.desks + tally.lone;
    size_t stray = tally.labels - in_place;
    if (!in_place)
        return UNLIKE_A_ROOM;

    /* Titles and footers stray too, and in a small room there may be more of them than desks. */
    if (tally.desks)
        return in_place >= stray ? LIKE_A_ROOM : PERHAPS_A_ROOM;

    if (stray > tally.lone)
        return UNLIKE_A_ROOM;
    return stray || tally.words ? PERHAPS_A_ROOM : LIKE_A_ROOM;
}

room_likeness likeness_of(const sheet *cells, const map_options *options) {
    if (has_table_header(cells))
        return UNLIKE_A_ROOM;

    cell_tally tally = tally_sheet(cells, options);
    bool has_only_colours = tally.colours && !tally.words && !tally.labels;
    if (has_only_colours)
        return LIKE_A_ROOM;

    if (options->labelled)
        return likeness_of_labelled(tally);
    return tally.free ? LIKE_A_ROOM : UNLIKE_A_ROOM;
}
