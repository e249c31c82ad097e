#include "tile/walk/fit_table.h"

#include <string.h>

/* Sets `index_of` to the table's index for each byte that gets one. */
static void choose_bytes(fit_table *self, const tile_board *board, size_t bytes_in_reach, uint32_t *index_of) {
    uint32_t *is_touched = index_of;
    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++)
        for (uint32_t i = 0; i < form->area; i++)
            is_touched[form->offsets[i] / BYTE_BITS] = true;

    for (size_t byte = 0; byte < bytes_in_reach; byte++) {
        if (!is_touched[byte] && board->reach >= WORD_BITS)
            continue;

        index_of[byte] = (uint32_t)self->byte_count;
        self->byte_starts[self->byte_count++] = (uint32_t)byte * BYTE_BITS;
    }
}

static uint64_t *set_for(const fit_table *self, size_t byte, unsigned value) {
    return self->sets + fit_table_index(byte, value, self->words);
}

/* The values of one bit have their sets. Any other obstructs what its lowest bit does, and what the rest of it does. */
static void combine_bits(fit_table *self, size_t byte) {
    for (unsigned value = 1; value < BYTE_VALUES; value++) {
        unsigned rest = value & (value - 1);
        const uint64_t *by_rest = set_for(self, byte, rest);
        const uint64_t *by_lowest = set_for(self, byte, value - rest);

        uint64_t *set = set_for(self, byte, value);
        for (size_t word = 0; word < self->words; word++)
            set[word] = by_rest[word] & by_lowest[word];
    }
}

gw_status fit_table_build(fit_table *self, const tile_board *board, const uint32_t *forms, size_t count, size_t words,
                          pool *owner, gw_reason *why) {
    assert(count <= words * WORD_BITS);
    *self = (fit_table){.words = words};

    size_t bytes_in_reach = (size_t)board->reach / BYTE_BITS + 1;
    uint32_t *index_of;
    TRY_NEW(index_of, bytes_in_reach, owner, why);
    TRY_NEW(self->byte_starts, bytes_in_reach, owner, why);
    choose_bytes(self, board, bytes_in_reach, index_of);

    size_t size = self->byte_count * BYTE_VALUES * words;
    TRY_NEW(self->sets, size, owner, why);
    memset(self->sets, UINT8_MAX, size * sizeof *self->sets);

    for (size_t f = 0; f < count; f++) {
        const board_form *form = &board->forms[forms ? forms[f] : f];
        for (uint32_t i = 0; i < form->area; i++) {
            uint32_t offset = (uint32_t)form->offsets[i];
            bits_toggle(set_for(self, index_of[offset / BYTE_BITS], 1U << offset % BYTE_BITS), f);
        }
    }

    for (size_t byte = 0; byte < self->byte_count; byte++)
        combine_bits(self, byte);
    return GW_OK;
}
