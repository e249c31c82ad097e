/* column_pairs.c has the idea. This file sees where it applies, and turns its stream of letters into rows. */
#include "colour/two_rows.h"

#include <string.h>

#include "colour/column_pairs.h"

enum { ROWS = 2, COLOURS = 4 };

typedef struct two_rows {
    const char *top;
    column_pairs fresh, pairs;
    uint32_t next_column; /* where `pairs` has got to */
} two_rows;

static bool has_only_sound_top_pinned(const colour_problem *problem) {
    if (!problem->given)
        return true;

    uint32_t width = problem->rooms->width;
    const colour_id *top = problem->given;
    const colour_id *bottom = top + width;
    for (uint32_t column = 0; column < width; column++) {
        if (top[column] >= COLOURS || colour_is_real(bottom[column]))
            return false;
        if (column > 0 && top[column] == top[column - 1])
            return false;
    }
    return true;
}

bool two_rows_fit(const colour_problem *problem) {
    bool is_full_strip = colour_is_full_rectangle(problem) && problem->rooms->height == ROWS;
    bool has_plain_rules = problem->rule_count == 1 && problem->run_rule_count == 0 && problem->layout == LAYOUT_SQUARE;
    if (!is_full_strip || !has_plain_rules || problem->people || problem->earlier || problem->colour_count != COLOURS)
        return false;

    for (uint32_t k = 0; k < COLOURS; k++)
        if (problem->quotas[k].target * COLOURS != problem->area)
            return false;
    return has_only_sound_top_pinned(problem);
}

static void make_span(void *maker, grid_span span, char *letters) {
    two_rows *self = maker;
    if (span.row == 0) {
        memcpy(letters, self->top + span.first, span.count);
        return;
    }

    /* Each letter depends on those before it, so going back means starting again. */
    if (span.first < self->next_column) {
        self->pairs = self->fresh;
        self->next_column = 0;
    }
    while (self->next_column < span.first) {
        char skipped[1 << 12];
        uint32_t count = MIN((uint32_t)sizeof skipped, span.first - self->next_column);
        column_pairs_next(&self->pairs, self->top + self->next_column, count, skipped);
        self->next_column += count;
    }

    column_pairs_next(&self->pairs, self->top + span.first, span.count, letters);
    self->next_column += span.count;
}

static gw_status spell_top_row(const colour_problem *problem, pool *owner, const char **top, gw_reason *why) {
    *top = problem->top_row;
    if (*top)
        return GW_OK;

    char *letters;
    TRY_NEW(letters, problem->rooms->width, owner, why);
    for (uint32_t column = 0; column < problem->rooms->width; column++)
        letters[column] = (char)('A' + problem->given[column]);
    *top = letters;
    return GW_OK;
}

gw_status two_rows_construct(colour_answer *answer, pool *owner, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    assert(problem->rooms->width % 2 == 0);

    two_rows *self;
    TRY_NEW(self, 1, owner, why);
    TRY(spell_top_row(problem, owner, &self->top, why));
    self->fresh = column_pairs_start(problem->seed, cpu_best_path());
    self->pairs = self->fresh;
    return colour_answer_generate(answer, make_span, self, owner, why);
}
