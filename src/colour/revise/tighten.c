/* The complete search starts from the earlier answer, and is asked for one change fewer than the best so far, until it
 * finds that there is no such answer, or a question uses up its share of work. */
#include "colour/clauses/formula.h"
#include "colour/revise/revise.h"

enum { CONFLICTS_A_QUESTION = 4000, MOST_QUESTIONS = 24 };

typedef struct tightener {
    colour_board *board;
    colour_answer *answer;
    colour_formula formula;
    pool memory;

    uint32_t forced;  /* the changes that no answer avoids */
    int has_at_least; /* the first of "1 other cell has changed, or more", "2 or more", and so on */
} tightener;

static gw_status add_changes(tightener *self, uint32_t most, gw_reason *why) {
    const colour_board *board = self->board;
    int *changes;
    size_t count = 0;
    TRY_NEW(changes, board->problem->cells, &self->memory, why);

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        colour_id earlier = board->earlier[cell];
        if (board->roles[cell] == ROLE_NONE || earlier == COLOUR_NO_CELL)
            continue;

        int stays = earlier < board->blank ? *formula_literal(&self->formula, board, cell, earlier) : NO_LITERAL;
        if (stays == NO_LITERAL)
            self->forced++;
        else
            changes[count++] = -stays;
    }

    if (most > self->forced)
        self->has_at_least = sat_sum_up_to(self->formula.solver, changes, count, most - self->forced);
    return GW_OK;
}

static void prefer_earlier(const tightener *self) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
            int has_colour = *formula_literal(&self->formula, board, cell, colour);
            if (has_colour != NO_LITERAL && board->earlier[cell] < board->blank)
                sat_prefer(self->formula.solver, colour == board->earlier[cell] ? has_colour : -has_colour);
        }
}

static gw_status tighten(tightener *self, uint32_t *floor, gw_reason *why) {
    colour_board *board = self->board;
    uint32_t changes = colour_count_changes(self->answer);
    board_clear(board);
    TRY(formula_build(&self->formula, board, &self->memory, why));
    TRY(add_changes(self, changes, why));
    prefer_earlier(self);
    *floor = MAX(*floor, self->forced);

    sat_verdict verdict = SAT_SATISFIABLE;
    for (int asked = 0; asked < MOST_QUESTIONS && verdict == SAT_SATISFIABLE && changes > *floor; asked++) {
        sat_assume(self->formula.solver, -(self->has_at_least + (int)(changes - 1 - self->forced)));
        TRY(sat_solve(self->formula.solver, CONFLICTS_A_QUESTION, &verdict, why));
        if (verdict == SAT_UNSATISFIABLE)
            *floor = changes;

        if (verdict == SAT_SATISFIABLE) {
            formula_paint(&self->formula, board);
            colour_board_export(board, self->answer->cells);
            changes = colour_count_changes(self->answer);
        }
    }
    return GW_OK;
}

gw_status revise_tighten(colour_board *board, colour_answer *answer, uint32_t *floor, gw_reason *why) {
    if (!formula_fits(board))
        return GW_OK;

    tightener self = {.board = board, .answer = answer, .memory.budget = board->budget};
    gw_status status = tighten(&self, floor, why);
    sat_free(self.formula.solver);
    pool_free(&self.memory);
    return status;
}
