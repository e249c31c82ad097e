#include "tile/count/moves.h"

#include <string.h>

enum { PLACES_A_POLL = 1024 };

/* The place that stands for this one. */
static int32_t first_image(const sweep_moves *self, int32_t place) {
    if (!self->fixing->motion)
        return place;

    int32_t first = place;
    int32_t image = symmetry_place(self->fixing, self->board, place);
    while (image != place) {
        first = MIN(first, image);
        image = symmetry_place(self->fixing, self->board, image);
    }
    return first;
}

/* Both have their places in order, so the two lists are merged. */
static bool overlap(const tile_board *board, board_piece one, board_piece other) {
    const board_form *a = &board->forms[one.form];
    const board_form *b = &board->forms[other.form];
    uint32_t i = 0;
    uint32_t j = 0;

    while (i < a->area && j < b->area) {
        int32_t in_one = one.place + a->offsets[i];
        int32_t in_other = other.place + b->offsets[j];
        if (in_one == in_other)
            return true;

        if (in_one < in_other)
            i++;
        else
            j++;
    }
    return false;
}

/* False if the piece does not fit, if it runs into an image of itself, or if an earlier image stands for the move. */
static bool make_move(const sweep_moves *self, board_piece piece, move *made) {
    const tile_board *board = self->board;
    if (!board_fits(board->open, &board->forms[piece.form], piece.place))
        return false;

    *made = (move){.piece = piece};
    for (board_piece image = piece;;) {
        uint32_t kind = board->forms[image.form].kind;
        if (board->kinds[kind].is_limited) {
            assert(made->counted.count < MOST_IMAGES);
            made->counted.kinds[made->counted.count++] = kind;
        }

        if (self->fixing->motion)
            image = symmetry_piece(self->fixing, board, image);
        if (board_pieces_are_same(image, piece))
            return true;
        if (image.place < piece.place || overlap(board, piece, image))
            return false;
    }
}

/* How far from a piece's first place the one lies that stands for its index-th cell. */
static int32_t distance_ahead(const sweep_moves *self, board_piece piece, uint32_t index) {
    int32_t place = piece.place + self->board->forms[piece.form].offsets[index];
    return first_image(self, place) - piece.place;
}

static gw_status list_moves_at(sweep_moves *self, int32_t place, size_t *capacity, pool *owner, gw_reason *why) {
    for (uint32_t f = 0; f < self->board->form_count; f++) {
        move next;
        if (!make_move(self, (board_piece){f, place}, &next))
            continue;

        TRY_GROW(self->all, *capacity, self->all_count + 1, owner, why);
        self->all[self->all_count++] = next;
        for (uint32_t i = 0; i < self->board->forms[f].area; i++) {
            int32_t ahead = distance_ahead(self, next.piece, i);
            self->reach = MAX(self->reach, ahead);
        }
    }
    return GW_OK;
}

/* Under a symmetry, the reach is known only once every move is. */
static gw_status list_moves(sweep_moves *self, pool *owner, gw_reason *why) {
    size_t capacity = 0;
    self->reach = 0;

    for (int32_t place = 0; place < self->board->size; place++) {
        if (place % PLACES_A_POLL == 0)
            TRY(budget_poll(owner->budget, why));
        if (!self->board->open[place])
            continue;

        if (first_image(self, place) == place)
            TRY(list_moves_at(self, place, &capacity, owner, why));
        else
            bits_add(self->closed.words, (size_t)place);
    }
    return GW_OK;
}

static gw_status lay_out_counters(sweep_moves *self, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    TRY_NEW(self->counters, board->kind_count, owner, why);

    uint32_t words = 0;
    unsigned used_bits = WORD_BITS;
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (!kind->is_limited)
            continue;

        bool can_run_out = kind->most < board->problem->free_count / kind->area;
        unsigned bits = bits_to_hold(can_run_out ? kind->most : kind->least);
        if (used_bits + bits > WORD_BITS) {
            words++;
            used_bits = 0;
        }

        self->counters[k] = (kind_counter){
            .word = words - 1,
            .shift = used_bits,
            .mask = ((uint64_t)1 << bits) - 1,
            .least = kind->least,
            .most = can_run_out ? kind->most : STOCK_ANY,
        };
        used_bits += bits;
        self->counter_bits += bits;
    }

    self->key_words = self->place_words + words;
    return GW_OK;
}

gw_status moves_open(sweep_moves *self, const tile_board *board, const symmetry *fixing, pool *owner, gw_reason *why) {
    *self = (sweep_moves){.board = board, .fixing = fixing, .reach = board->reach};
    TRY(closed_bits_draw(&self->closed, board, owner, why));
    if (fixing->motion)
        TRY(list_moves(self, owner, why));

    self->place_words = words_up_to((size_t)self->reach);
    return lay_out_counters(self, owner, why);
}

static gw_status add_here(sweep_moves *self, move next, pool *owner, gw_reason *why) {
    size_t index = self->here_count++;
    TRY_GROW(self->here, self->here_capacity, self->here_count, owner, why);
    TRY_GROW(self->masks, self->mask_capacity, self->here_count * self->place_words, owner, why);
    self->here[index] = next;

    uint64_t *mask = self->masks + index * self->place_words;
    memset(mask, 0, self->place_words * sizeof *mask);
    for (uint32_t i = 0; i < self->board->forms[next.piece.form].area; i++)
        bits_add(mask, (size_t)distance_ahead(self, next.piece, i));
    return GW_OK;
}

gw_status moves_turn_to(sweep_moves *self, int32_t place, pool *owner, gw_reason *why) {
    self->here_count = 0;

    if (self->fixing->motion) {
        for (; self->next < self->all_count && self->all[self->next].piece.place <= place; self->next++)
            if (self->all[self->next].piece.place == place)
                TRY(add_here(self, self->all[self->next], owner, why));
        return GW_OK;
    }

    for (uint32_t f = 0; f < self->board->form_count; f++) {
        move next;
        if (make_move(self, (board_piece){f, place}, &next))
            TRY(add_here(self, next, owner, why));
    }
    return GW_OK;
}

uint64_t moves_area_owed(const sweep_moves *self, const uint64_t *counters) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->board->kind_count; k++) {
        const kind_counter *counter = &self->counters[k];
        if (counter->least == 0)
            continue;

        uint64_t count = counter_read(counter, counters);
        area += (counter->least - MIN(counter->least, count)) * self->board->kinds[k].area;
    }
    return area;
}
