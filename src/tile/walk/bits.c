#include "tile/walk/bits.h"

/* A reader may take a few whole words from the last place that a form can reach. */
enum { SPARE_WORDS = 4 };

gw_status closed_bits_draw(closed_bits *self, const tile_board *board, pool *owner, gw_reason *why) {
    self->end = board->size + board->stride;
    self->word_count = words_up_to((size_t)self->end + (size_t)board->reach) + SPARE_WORDS;
    TRY_NEW(self->words, self->word_count, owner, why);

    for (int32_t place = 0; place < self->end; place++)
        if (!board->open[place])
            bits_add(self->words, (size_t)place);
    return GW_OK;
}
