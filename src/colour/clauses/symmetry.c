/* Where all colours are alike to the rules and the quotas, any colouring can be renamed. So the cells of one clique may
 * be given their colours beforehand. To show that nine colours will not do, the solver then need not go through all
 * 362,880 ways of naming them. */
#include "base/steering.h"
#include "colour/clauses/formula.h"

/* With more, finding a clique would take long, and the formula is too large to be refuted anyway. */
enum { MOST_LINKS = 400 };

static bool has_equal_quotas(const colour_board *board) {
    const colour_quota *first = board->quotas;
    for (const colour_quota *other = first; other < first + board->colours; other++)
        if (other->least != first->least || other->most != first->most || other->shares != first->shares)
            return false;
    return true;
}

static bool colours_are_alike(const colour_board *board) {
    const colour_problem *problem = board->problem;
    if (board_has_spare(board) || board_has_pins(board) || !has_equal_quotas(board))
        return false;

    for (uint32_t i = 0; i < problem->rule_count; i++)
        if (!each_colour_is_alone(problem->rules[i].group, board->colours))
            return false;

    for (const board_run *run = board->runs; run < board->runs + board->run_count; run++)
        if (!each_colour_is_alone(run->group, board->colours))
            return false;
    return true;
}

static bool is_linked_to_all(const colour_board *board, uint32_t cell, const uint32_t *others, uint32_t count) {
    uint32_t linked = 0;
    for (const board_link *link = board->links; link < board->links + board->link_count; link++)
        for (uint32_t i = 0; i < count; i++)
            linked += cell + link->step == others[i];
    return linked == count;
}

/* The middle of the board says most about the rest. */
static uint32_t find_middle(const colour_board *board) {
    uint32_t cell = board_cell_at(board, (board->height - 1) / 2, (board->width - 1) / 2);
    while (cell < board->end && board->roles[cell] == ROLE_NONE)
        cell++;
    return cell;
}

/* Takes each of the middle cell's neighbours that is near all those before it. Returns how many cells that makes. */
static uint32_t find_clique(const colour_board *board, uint32_t clique[MOST_LINKS + 1]) {
    clique[0] = find_middle(board);
    if (clique[0] == board->end)
        return 0;

    uint32_t count = 1;
    for (uint32_t i = 0; i < board->link_count && count < board->colours; i += 2) {
        uint32_t cell = clique[0] + board->links[i].step;
        if (board->roles[cell] != ROLE_NONE && is_linked_to_all(board, cell, clique, count))
            clique[count++] = cell;
    }
    return count;
}

void formula_break_symmetry(const colour_formula *self, colour_board *board) {
    if (board->link_count > MOST_LINKS || !colours_are_alike(board) || !steer_into(board->budget, "naming", true))
        return;

    uint32_t clique[MOST_LINKS + 1];
    uint32_t count = find_clique(board, clique);
    uint32_t first_colour = rng_below(&board->random, board->colours);
    rng_shuffle(&board->random, clique, count);

    for (uint32_t i = 0; i < count && !sat_failed(self->solver); i++) {
        int has_colour = *formula_literal(self, board, clique[i], (first_colour + i) % board->colours);
        if (has_colour != NO_LITERAL)
            SAT_CLAUSE(self->solver, has_colour);
    }
}
