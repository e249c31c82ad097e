#include "tile/count/sieve.h"

#include <string.h>

#include "base/steering.h"

static gw_status draw_closed(sieve *self, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    self->end = board->size + board->stride;
    self->closed_words = (size_t)(self->end + board->reach) / 64 + 5;
    TRY_NEW(self->closed, self->closed_words, owner, why);
    for (int32_t place = 0; place < self->end; place++)
        self->closed[place / 64] |= (uint64_t)!board->open[place] << place % 64;
    return GW_OK;
}

gw_status sieve_build(sieve *self, const tile_board *board, pool *owner, gw_reason *why) {
    *self = (sieve){.board = board, .words = board->form_count / 64 + (board->form_count % 64 || !board->form_count)};
    size_t byte_total = (size_t)board->reach / 8 + 1, words = self->words;
    uint32_t *table_of; /* for each byte: its table's index plus 1 */
    TRY_NEW(table_of, byte_total, owner, why);
    TRY_NEW(self->byte_offsets, byte_total, owner, why);
    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++)
        for (uint32_t i = 1; i < form->area; i++)
            table_of[(form->offsets[i] - 1) / 8] = 1;
    for (size_t byte = 0; byte < byte_total; byte++)
        if (table_of[byte] || board->reach < 64) {
            self->byte_offsets[self->byte_count] = (int32_t)byte * 8 + 1;
            table_of[byte] = ++self->byte_count;
        }
    TRY_NEW(self->tables, (size_t)self->byte_count * 256 * words, owner, why);
    memset(self->tables, 0xFF, (size_t)self->byte_count * 256 * words * sizeof *self->tables);
    for (uint32_t f = 0; f < board->form_count; f++)
        for (uint32_t i = 1; i < board->forms[f].area; i++) {
            int32_t bit = board->forms[f].offsets[i] - 1;
            self->tables[((table_of[bit / 8] - 1) * 256 + (1U << bit % 8)) * words + f / 64] &=
                ~((uint64_t)1 << f % 64);
        }
    for (size_t row = 0; row < (size_t)self->byte_count * 256; row++)
        for (size_t word = 0, lowest = row % 256 & -row; word < words && lowest; word++)
            self->tables[row * words + word] =
                self->tables[(row - lowest) * words + word] & self->tables[(row - row % 256 + lowest) * words + word];
    lookahead_build(&self->ahead, board, steer_cpu_path(owner->budget));
    return draw_closed(self, owner, why);
}
