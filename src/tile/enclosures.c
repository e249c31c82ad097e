#include "tile/enclosures.h"

#include "base/steering.h"

/* No smaller polyomino has a hole. */
enum { SMALLEST_ENCLOSING_AREA = 7 };

enum { PLACES_A_POLL = 4096, BOX_CELLS_A_POLL = 1 << 18 };

/* The box round a form, with a border of one cell, so that all that is outside the form is joined. */
typedef struct frame {
    uint32_t height, width;
    bool *is_taken;
    uint32_t *queue;
} frame;

/* Takes the patch of untaken cells that has `start`, lists it in the queue, and returns its area. */
static uint32_t take_patch(frame *self, uint32_t start) {
    uint32_t area = 1;
    self->queue[0] = start;
    self->is_taken[start] = true;

    for (uint32_t next = 0; next < area; next++) {
        uint32_t neighbours[SQUARE_SIDES];
        unsigned count = square_neighbours(self->height, self->width, self->queue[next], neighbours);
        for (unsigned i = 0; i < count; i++) {
            if (!self->is_taken[neighbours[i]])
                self->queue[area++] = neighbours[i];
            self->is_taken[neighbours[i]] = true;
        }
    }
    return area;
}

static gw_status find_holes(const tile_board *board, const shape *form, form_holes *holes, pool *scratch, pool *owner,
                            gw_reason *why) {
    frame box = {.height = form->height + 2, .width = form->width + 2};
    uint32_t size = box.height * box.width;
    TRY_NEW(box.is_taken, size, scratch, why);
    TRY_NEW(box.queue, size, scratch, why);
    for (uint32_t i = 0; i < form->area; i++)
        box.is_taken[(form->cells[i].row + 1) * box.width + form->cells[i].column + 1] = true;

    uint32_t enclosed = size - form->area - take_patch(&box, 0);
    if (enclosed == 0)
        return GW_OK;
    TRY_NEW(holes->offsets, enclosed, owner, why);
    TRY_NEW(holes->ends, enclosed, owner, why);

    uint32_t listed = 0;
    for (uint32_t start = 0; start < size; start++) {
        if (box.is_taken[start])
            continue;

        uint32_t area = take_patch(&box, start);
        for (uint32_t i = 0; i < area; i++) {
            int32_t down = (int32_t)(box.queue[i] / box.width) - 1;
            int32_t across = (int32_t)(box.queue[i] % box.width) - 1 - (int32_t)form->cells[0].column;
            holes->offsets[listed++] = down * board->stride + across;
        }
        holes->ends[holes->count++] = listed;
    }
    return GW_OK;
}

static bool may_enclose(const shape *form) {
    return form->area >= SMALLEST_ENCLOSING_AREA && form->area < (uint64_t)form->height * form->width;
}

gw_status enclosures_find(enclosures *self, const tile_board *board, pool *owner, gw_reason *why) {
    *self = (enclosures){.board = board};
    if (board->problem->partial || !steer_to(owner->budget, "enclosed", true))
        return GW_OK;

    form_holes *holes;
    pool *scratch;
    TRY_NEW(holes, board->form_count, owner, why);
    TRY_CHILD(scratch, owner, why);

    uint64_t cells_since_poll = 0;
    for (uint32_t f = 0; f < board->form_count; f++) {
        const shape *form = &board->forms[f].shape;
        if (!may_enclose(form))
            continue;

        TRY(find_holes(board, form, &holes[f], scratch, owner, why));
        pool_free(scratch);
        if (holes[f].count > 0)
            self->holes = holes;

        /* The box of a long, thin piece has far more cells than the piece. */
        cells_since_poll += (uint64_t)form->height * form->width;
        if (cells_since_poll >= BOX_CELLS_A_POLL) {
            cells_since_poll = 0;
            TRY(budget_poll(owner->budget, why));
        }
    }

    if (!self->holes)
        return GW_OK;
    steer_note(owner->budget, "enclosed");
    return area_sums_find(&self->sums, &board->problem->stock, SUM_ALL_PIECES, board->problem->free_count, owner, why);
}

bool enclosures_allow(const enclosures *self, board_piece piece) {
    if (!self->holes)
        return true;

    const form_holes *holes = &self->holes[piece.form];
    uint32_t next = 0;
    for (uint32_t hole = 0; hole < holes->count; hole++) {
        uint32_t cells = 0;
        for (; next < holes->ends[hole]; next++)
            cells += self->board->open[piece.place + holes->offsets[next]];
        if (!area_sums_allow(&self->sums, cells))
            return false;
    }
    return true;
}

/* Is the form's first hole smaller than every piece? It must then have no cell in it, and no other piece round it. */
static bool needs_bare_hole(const enclosures *self, const form_holes *holes) {
    for (uint32_t k = 0; k < self->board->kind_count; k++)
        if (self->board->kinds[k].area <= holes->ends[0])
            return false;
    return true;
}

/* Marks each place where the first hole of a piece of this kind can start. Sets `*fits` to whether there is any. */
static gw_status mark_hole_starts(const enclosures *self, const board_kind *kind, bool *is_start, budget *limits,
                                  bool *fits, gw_reason *why) {
    const tile_board *board = self->board;
    *fits = false;

    for (int32_t place = 0; place < board->size; place++) {
        for (uint32_t f = kind->first_form; f < kind->first_form + kind->form_count; f++) {
            if (board_fits(board->open, &board->forms[f], place) && enclosures_allow(self, (board_piece){f, place})) {
                is_start[place + self->holes[f].offsets[0]] = true;
                *fits = true;
            }
        }

        if ((place + 1) % PLACES_A_POLL == 0)
            TRY(budget_poll(limits, why));
    }
    return GW_OK;
}

static bool needs_bare_holes(const enclosures *self, const board_kind *kind) {
    for (uint32_t f = kind->first_form; f < kind->first_form + kind->form_count; f++)
        if (!needs_bare_hole(self, &self->holes[f]))
            return false;
    return true;
}

gw_status tile_refuse_by_enclosures(const tile_board *board, pool *scratch, gw_reason *why) {
    enclosures found;
    TRY(enclosures_find(&found, board, scratch, why));
    if (!found.holes)
        return GW_OK;

    bool *is_start;
    uint64_t needed = 0;
    TRY_NEW(is_start, (size_t)board->size, scratch, why);
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (kind->least == 0 || found.holes[kind->first_form].count == 0)
            continue;

        bool fits;
        TRY(mark_hole_starts(&found, kind, is_start, scratch->budget, &fits, why));
        if (!fits)
            return FAIL(
                why, GW_IMPOSSIBLE, GW_CODE_ENCLOSED,
                "wherever the piece %.80s lies, it encloses cells that no other piece can fill; give the region "
                "a hole for it to lie round, or leave it out",
                board->problem->stock.kinds[k].name);
        if (needs_bare_holes(&found, kind))
            needed += kind->least;
    }

    uint64_t available = 0;
    for (int32_t place = 0; place < board->size; place++)
        available += is_start[place];
    if (available >= needed)
        return GW_OK;

    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_ENCLOSED,
                "%" PRIu64
                " of the pieces enclose a hole that no other piece can fill, but the region has only %" PRIu64
                " that they can lie round; give it more holes, or leave such pieces out",
                needed, available);
}
