#include "tile/count/moves.h"

#include <string.h>

static int32_t first_image(const move_book *self, int32_t place) {
    int32_t first = place;
    for (int32_t image = place;
         self->fixing->motion && (image = symmetry_place(self->fixing, self->board, image)) != place;)
        first = MIN(first, image);
    return first;
}

static bool overlap(const tile_board *board, board_piece one, board_piece other) {
    const board_form *a = &board->forms[one.form], *b = &board->forms[other.form];
    for (uint32_t i = 0, j = 0; i < a->area && j < b->area;) {
        int32_t apart = one.place + a->offsets[i] - other.place - b->offsets[j];
        if (!apart)
            return true;
        i += apart < 0;
        j += apart > 0;
    }
    return false;
}

/* False if the piece runs into an image of itself, or if an earlier image stands for the same move. */
static bool make_move(const move_book *self, board_piece piece, move *made) {
    const tile_board *board = self->board;
    *made = (move){.place = piece.place, .piece = piece};
    for (board_piece image = piece;;) {
        if (board->kinds[board->forms[image.form].kind].is_limited)
            made->kinds[made->kind_count++] = board->forms[image.form].kind;
        if (self->fixing->motion)
            image = symmetry_piece(self->fixing, board, image);
        if (image.place == piece.place && image.form == piece.form)
            return true;
        if (image.place < piece.place || overlap(board, piece, image))
            return false;
    }
}

static gw_status list_moves(move_book *self, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    size_t capacity = 0;
    self->reach = 0;
    for (int32_t place = 0; place < board->size; place++) {
        if (board->open[place] && first_image(self, place) != place)
            self->closed[place / 64] |= (uint64_t)1 << place % 64;
        for (uint32_t f = 0; f < board->form_count; f++) {
            const board_form *form = &board->forms[f];
            TRY_GROW(self->all, capacity, self->all_count + 1, owner, why);
            if (!board_fits(board->open, form, place) ||
                !make_move(self, (board_piece){f, place}, &self->all[self->all_count]))
                continue;
            self->all_count++;
            for (uint32_t i = 0; i < form->area; i++) {
                int32_t ahead = first_image(self, place + form->offsets[i]) - place;
                self->reach = MAX(self->reach, ahead);
            }
        }
        if (place % 1024 == 0)
            TRY(budget_poll(owner->budget, why));
    }
    return GW_OK;
}

static gw_status place_counters(move_book *self, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    uint32_t used_bits = 64;
    TRY_NEW(self->counters, board->kind_count, owner, why);
    self->key_words = self->place_words;
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (!kind->is_limited)
            continue;
        uint64_t most = kind->most >= board->problem->free_count / kind->area ? STOCK_ANY : kind->most;
        uint32_t bits = 64 - (uint32_t)__builtin_clzll((most == STOCK_ANY ? kind->least : most) | 1);
        if (used_bits + bits > 64) {
            self->key_words++;
            used_bits = 0;
        }
        self->counters[k] =
            (kind_counter){(uint32_t)self->key_words - 1, used_bits, ((uint64_t)1 << bits) - 1, kind->least, most};
        used_bits += bits;
    }
    return GW_OK;
}

gw_status moves_open(move_book *self, const census_plan *plan, const symmetry *fixing, pool *owner, gw_reason *why) {
    *self = (move_book){.board = &plan->board, .fixing = fixing, .reach = plan->board.reach};
    TRY_NEW(self->closed, plan->fits.closed_words, owner, why);
    memcpy(self->closed, plan->fits.closed, plan->fits.closed_words * sizeof *self->closed);
    if (fixing->motion)
        TRY(list_moves(self, owner, why));
    self->place_words = (size_t)self->reach / 64 + 1;
    return place_counters(self, owner, why);
}

static gw_status add_here(move_book *self, move next, pool *owner, gw_reason *why) {
    const board_form *form = &self->board->forms[next.piece.form];
    TRY_GROW(self->here, self->here_capacity, self->here_count + 1, owner, why);
    TRY_GROW(self->masks, self->mask_capacity, (self->here_count + 1) * self->place_words, owner, why);
    uint64_t *mask = memset(self->masks + self->here_count * self->place_words, 0, self->place_words * sizeof *mask);
    for (uint32_t i = 0; i < form->area; i++) {
        int32_t ahead = first_image(self, next.place + form->offsets[i]) - next.place;
        mask[ahead / 64] |= (uint64_t)1 << ahead % 64;
    }
    self->here[self->here_count++] = next;
    return GW_OK;
}

gw_status moves_turn_to(move_book *self, int32_t place, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    move next;
    self->here_count = 0;
    for (; self->next < self->all_count && self->all[self->next].place <= place; self->next++)
        if (self->all[self->next].place == place)
            TRY(add_here(self, self->all[self->next], owner, why));
    for (uint32_t f = 0; f < board->form_count && !self->fixing->motion; f++)
        if (board_fits(board->open, &board->forms[f], place) && make_move(self, (board_piece){f, place}, &next))
            TRY(add_here(self, next, owner, why));
    return GW_OK;
}

uint64_t moves_area_owed(const move_book *self, const uint64_t *key) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->board->kind_count; k++) {
        const kind_counter *counter = &self->counters[k];
        uint64_t count = key[counter->word] >> counter->shift & counter->mask;
        area += (counter->least - MIN(counter->least, count)) * self->board->kinds[k].area;
    }
    return area;
}
