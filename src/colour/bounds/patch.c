/* Some rules cannot be kept on even a small patch, whatever the counts: two colours that may not touch make a
 * chequerboard, and so have long diagonals. The complete search shows that at once, though the whole grid is far too
 * large for it. The patch is cut from the middle of the largest room, and loses its pins. */
#include "colour/bounds/bounds.h"

#include "colour/clauses/formula.h"

/* A patch says little of a grid that is not several times its size. */
enum { LEAST_PATCHES_A_GRID = 2 };

typedef struct patch {
    colour_problem problem;
    colour_room shape;
    const colour_room *room; /* that it is cut from */
    uint32_t top, left;
} patch;

static void choose_place(patch *self, const colour_problem *whole, uint32_t side) {
    self->room = whole->rooms;
    for (const colour_room *room = whole->rooms; room < whole->rooms + whole->room_count; room++)
        if (room->height * room->width > self->room->height * self->room->width)
            self->room = room;

    self->shape = (colour_room){MIN(side, self->room->height), MIN(side, self->room->width), 0, ""};
    self->left = (self->room->width - self->shape.width) / 2;

    /* The same rows must be shifted in the patch as in the room. */
    self->top = (self->room->height - self->shape.height) / 2;
    self->top -= self->top % 2;
}

static uint32_t place_in_whole(const patch *self, uint32_t place) {
    return colour_place_at(self->room, self->top + place / self->shape.width, self->left + place % self->shape.width);
}

static gw_status cut_out(patch *self, const colour_problem *whole, pool *scratch, gw_reason *why) {
    colour_problem *part = &self->problem;
    *part = *whole;
    part->rooms = &self->shape;
    part->room_count = 1;
    part->area = self->shape.height * self->shape.width;
    part->people = NULL;
    part->earlier = NULL;

    colour_id *given;
    TRY_NEW(given, part->area, scratch, why);
    part->given = given;
    part->cells = 0;
    for (uint32_t place = 0; place < part->area; place++) {
        bool is_cell = whole->given[place_in_whole(self, place)] != COLOUR_NO_CELL;
        given[place] = is_cell ? COLOUR_OPEN : COLOUR_NO_CELL;
        part->cells += is_cell;
    }
    part->filled = part->cells;

    TRY_NEW(part->quotas, whole->colour_count, scratch, why);
    for (uint32_t colour = 0; colour < whole->colour_count; colour++)
        part->quotas[colour].most = whole->quotas[colour].most > 0 ? part->cells : 0;
    return GW_OK;
}

static gw_status search(const patch *self, uint64_t conflicts, pool *scratch, sat_verdict *verdict, gw_reason *why) {
    colour_board board;
    TRY(colour_board_build(&board, &self->problem, scratch, why));
    if (!formula_fits(&board))
        return GW_OK;

    colour_formula formula = {0};
    gw_status status = formula_build(&formula, &board, scratch, why);
    if (status == GW_OK) {
        formula_break_symmetry(&formula, &board);
        status = sat_solve(formula.solver, conflicts, verdict, why);
    }
    sat_free(formula.solver);
    return status;
}

static gw_status explain(const patch *self, const colour_problem *whole, gw_reason *why) {
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
               "whatever the counts, a complete search found no way to fill even the %" PRIu32 " x %" PRIu32
               " block from ",
               self->shape.height, self->shape.width);
    colour_name_place(whole, place_in_whole(self, 0), why);
    reason_append(why, " with %" PRIu32 " colour%s under the rules", whole->colour_count, PLURAL(whole->colour_count));

    why->cell_count = 0;
    for (uint32_t place = 0; place < self->problem.area; place++)
        if (self->problem.given[place] != COLOUR_NO_CELL)
            colour_add_to_reason(whole, place_in_whole(self, place), why);
    return GW_IMPOSSIBLE;
}

gw_status colour_refuse_by_patch(const colour_board *board, uint32_t side, uint64_t conflicts, pool *scratch,
                                 gw_reason *why) {
    const colour_problem *whole = board->problem;
    patch self;
    choose_place(&self, whole, side);
    if (board_has_spare(board) || self.shape.height * self.shape.width * LEAST_PATCHES_A_GRID > whole->cells)
        return GW_OK;

    sat_verdict verdict = SAT_OPEN;
    TRY(cut_out(&self, whole, scratch, why));
    TRY(search(&self, conflicts, scratch, &verdict, why));
    return verdict == SAT_UNSATISFIABLE ? explain(&self, whole, why) : GW_OK;
}
