#include "format/colour/write/looks.h"

#include <math.h>

enum { MOST_CHANGES_NOTED = 20 };

/* Places are named as reasons name them, so a line is put together in one. */
static gw_reason place_in_words(const colour_problem *problem, uint32_t place) {
    gw_reason words;
    reason_clear(&words);
    colour_name_place(problem, place, &words);
    return words;
}

static void note_twins(const colour_answer *answer, notes *summary) {
    const colour_problem *problem = answer->problem;
    const colour_looks *looks = &answer->looks;
    if (!looks->has_twins) {
        note(summary, "Nearest twins: there are none.");
        return;
    }

    unsigned tenths = (unsigned)lround(10 * sqrt((double)looks->spacing / SPACING_OF_NEIGHBOURS));
    gw_reason one = place_in_words(problem, looks->twins[0]);
    gw_reason other = place_in_words(problem, looks->twins[1]);
    note(summary, "Nearest twins: %u.%u cells apart (%.80s, at %s and %s).", tenths / 10, tenths % 10,
         problem->names[answer->cells[looks->twins[0]]], one.message, other.message);
}

void colour_note_looks(const colour_answer *answer, notes *summary) {
    const colour_looks *looks = &answer->looks;
    if (looks->run_length == 0)
        return;

    note_twins(answer, summary);
    if (looks->run_length == 1) {
        note(summary, "Longest run: 1.");
        return;
    }

    gw_reason start = place_in_words(answer->problem, looks->run_start);
    note(summary, "Longest run: %" PRIu32 " (%.80s, from %s).", looks->run_length,
         answer->problem->names[answer->cells[looks->run_start]], start.message);
}

static void note_change(const colour_answer *answer, uint32_t place, notes *summary) {
    const colour_problem *problem = answer->problem;
    colour_id before = problem->earlier[place];
    colour_id now = answer->cells[place];
    const char *now_name = colour_is_real(now) ? problem->names[now] : "empty";
    gw_reason where = place_in_words(problem, place);

    if (before == COLOUR_GONE)
        note(summary, "Now %.80s: %s.", now_name, where.message);
    else
        note(summary, "Now %.80s, not %.80s: %s.", now_name, colour_is_real(before) ? problem->names[before] : "empty",
             where.message);
}

static void note_count(const colour_answer *answer, uint32_t changes, notes *summary) {
    const colour_problem *problem = answer->problem;
    const char *proof = "";
    if (answer->fewest_moves != FEWEST_NOT_ASKED)
        proof =
            answer->fewest_moves == FEWEST_PROVEN ? ": the fewest, proven" : ": the fewest found, which is not proven";

    if (changes == 0)
        note(summary, "No cell changes.");
    else
        note(summary, "%" PRIu32 " %s%s.", changes, changes == 1 ? "cell changes" : "cells change", proof);

    uint32_t new_cells = 0;
    for (uint32_t place = 0; place < problem->area; place++)
        new_cells += problem->earlier[place] == COLOUR_NO_CELL && problem->given[place] != COLOUR_NO_CELL;
    if (new_cells > 0)
        note(summary, "%" PRIu32 " %s new. The earlier answer was laid on from the top left.", new_cells,
             new_cells == 1 ? "cell is" : "cells are");
}

void colour_note_changes(const colour_answer *answer, notes *summary) {
    const colour_problem *problem = answer->problem;
    uint32_t changes = colour_count_changes(answer);
    note_count(answer, changes, summary);
    if (changes > MOST_CHANGES_NOTED) {
        note(summary, "A picture marks the cells that change.");
        return;
    }

    for (uint32_t place = 0; place < problem->area; place++)
        if (colour_is_change(problem, place, answer->cells[place]))
            note_change(answer, place, summary);
}
