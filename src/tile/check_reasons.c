#include "tile/check_reasons.h"

#define AT_CELL "row %" PRIu32 ", column %" PRIu32

gw_status tile_explain_cell(const tile_answer *self, size_t cell, gw_reason *why) {
    const tile_problem *problem = self->problem;
    uint32_t row = (uint32_t)(cell / problem->width);
    uint32_t column = (uint32_t)(cell % problem->width);
    char given = problem->map[cell];
    char shown = self->letters[cell];
    bool looks_uncovered = shown == TILE_FREE || (shown == TILE_NO_CELL && !problem->partial);

    if (given == TILE_NO_CELL) {
        reason_set(why, GW_INVALID, GW_CODE_OUTSIDE,
                   AT_CELL " is not part of the region, but has '%c'; write '.' there", row + 1, column + 1, shown);
    } else if (given != TILE_FREE) {
        reason_set(why, GW_INVALID, GW_CODE_MOVED,
                   AT_CELL " belongs to the piece %c that was already laid, but has '%c'", row + 1, column + 1, given,
                   shown);
    } else if (looks_uncovered) {
        reason_set(why, GW_INVALID, GW_CODE_UNCOVERED, AT_CELL " is not covered; every cell must be", row + 1,
                   column + 1);
    } else {
        const char *expected = problem->partial ? "a letter or '-'" : "a letter";
        reason_set(why, GW_INVALID, GW_CODE_GARBLED, AT_CELL " has '%c', where %s belongs", row + 1, column + 1, shown,
                   expected);
    }

    reason_add_cell(why, row, column);
    return GW_INVALID;
}

static const char *forbidden_motion(const tile_stock *stock, bool is_turned_over) {
    if (stock->flips)
        return "rotated, but pieces may not be";
    if (stock->rotates && is_turned_over)
        return "turned over, but pieces may not be";
    return "rotated or turned over, but pieces may be neither";
}

/* Says so if the patch is a piece that lies in a way that was forbidden. This scrambles the patch. */
static bool explain_motion(tile_answer *self, uint32_t area, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;
    shape moved = shape_from_cells(self->patch, area);

    /* Mirroring and transposing by turns passes through all eight positions, every other one turned over. */
    for (unsigned step = 1; step < MOTION_COUNT; step++) {
        bool is_turned_over = step % 2 == 1;
        shape_motion motion = is_turned_over ? MOTION_REVERSES_COLUMNS : MOTION_TRANSPOSES;
        moved = shape_moved(&moved, motion, self->patch);

        uint32_t form = stock_find_form(stock, &moved);
        if (form != STOCK_NO_FORM) {
            const tile_kind *kind = &stock->kinds[stock->forms[form].kind];
            reason_append(why, "%s %s", kind->name, forbidden_motion(stock, is_turned_over));
            return true;
        }
    }
    return false;
}

static bool joins_laid_piece(const tile_answer *self, uint32_t area) {
    for (uint32_t i = 0; i < area; i++)
        if (!tile_is_free(self->problem, self->patch[i].row, self->patch[i].column))
            return true;
    return false;
}

gw_status tile_explain_patch(tile_answer *self, uint32_t area, gw_reason *why) {
    grid_point first = self->patch[0];
    char letter = self->letters[(size_t)first.row * self->problem->width + first.column];
    reason_set(why, GW_INVALID, GW_CODE_SHAPE, "the patch of %c at " AT_CELL " is ", letter, first.row + 1,
               first.column + 1);
    for (uint32_t i = 0; i < area; i++)
        reason_add_cell(why, self->patch[i].row, self->patch[i].column);

    if (joins_laid_piece(self, area)) {
        reason_append(why, "joined to a piece that was already laid; pieces that touch need different letters");
    } else if (area > self->largest_area) {
        bool is_cut_off = area >= tile_patch_cutoff(self);
        reason_append(why,
                      "too large, with %s%" PRIu32 " cells, as no piece has more than %" PRIu32
                      "; pieces that touch need different letters",
                      is_cut_off ? "at least " : "", area, self->largest_area);
    } else if (!explain_motion(self, area, why)) {
        reason_append(why, "not the shape of any piece in the stock (it has %" PRIu32 " cell%s)", area, PLURAL(area));
    }
    return GW_INVALID;
}

gw_status tile_explain_quantity(const tile_answer *self, uint32_t k, gw_reason *why) {
    const tile_problem *problem = self->problem;
    const tile_kind *kind = &problem->stock.kinds[k];
    uint64_t uses = self->uses[k];

    reason_set(why, GW_INVALID, GW_CODE_QUANTITY, "%s is used %" PRIu64 " time%s, but the stock ", kind->name, uses,
               PLURAL(uses));
    if (uses > kind->most)
        reason_append(why, "has only %" PRIu64, kind->most);
    else
        reason_append(why, "asks for %" PRIu64, kind->least);

    for (size_t i = 0; i < self->found.count; i++) {
        tile_piece piece = self->found.pieces[i];
        if (problem->stock.forms[piece.form].kind != k)
            continue;

        for (uint32_t j = 0; j < kind->area; j++) {
            uint32_t cell = tile_piece_cell(problem, piece, j);
            reason_add_cell(why, cell / problem->width, cell % problem->width);
        }
    }
    return GW_INVALID;
}
