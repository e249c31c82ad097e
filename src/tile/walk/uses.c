#include "tile/walk/uses.h"

#include <string.h>

#include "base/parallel.h"
#include "tile/walk/bits.h"

gw_status uses_open(uses *self, const tile_board *board, pool *owner, gw_reason *why) {
    *self = (uses){.board = board};
    TRY_NEW(self->fields, board->kind_count, owner, why);

    unsigned free_bits = 0;
    for (uint32_t k = 0; k < board->kind_count; k++) {
        if (!board->kinds[k].is_limited)
            continue;

        unsigned bits = bits_to_hold(board_most_copies(board, k));
        if (bits > free_bits) {
            self->packed_words++;
            free_bits = WORD_BITS;
        }
        free_bits -= bits;
        self->fields[k] = (struct use_field){self->packed_words - 1, (uint64_t)1 << free_bits};
    }

    TRY_NEW(self->stock.used, board->kind_count + WORDS_APART, owner, why);
    TRY_NEW(self->packed, self->packed_words + WORDS_APART, owner, why);
    return GW_OK;
}

void uses_clear(uses *self) {
    memset(self->stock.used, 0, self->board->kind_count * sizeof *self->stock.used);
    memset(self->packed, 0, self->packed_words * sizeof *self->packed);
    self->stock.slack = self->board->slack;
}
