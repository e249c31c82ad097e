#include "seat/cabin.h"

#include <stdio.h>

const char *const seat_tag_names[TAG_COUNT] = {"exit", "legroom", "accessible", "no-infant", "no-child"};

gw_status cabin_new_layout(const char *letters, size_t width, pool *owner, const cabin_layout **layout,
                           gw_reason *why) {
    cabin_layout *made;
    TRY_NEW(made, 1, owner, why);
    made->width = (uint32_t)width;
    for (uint32_t column = 0; column < width; column++) {
        uint32_t bit = 1U << column;
        if ((made->letters[column] = letters[column]) == '.') {
            made->aisles |= bit;
            continue;
        }
        made->block_count += column == 0 || letters[column - 1] == '.';
        made->blocks[made->block_of[column] = (uint8_t)(made->block_count - 1)] |= bit;
        made->left |= 2 * column + 1 < width ? bit : 0;
        made->right |= 2 * column + 1 > width ? bit : 0;
    }
    if (made->block_count == 2) { /* one aisle parts the sides, even where it is off centre */
        made->left = made->blocks[0];
        made->right = made->blocks[1];
    }
    *layout = made;
    return GW_OK;
}

gw_status cabin_add_row(cabin *self, const cabin_layout *layout, pool *owner, cabin_row **row, gw_reason *why) {
    if (self->row_count == CABIN_MOST_ROWS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "the cabin is past the limit of %d rows; split it",
                    CABIN_MOST_ROWS);
    TRY_GROW(self->rows, self->row_capacity, self->row_count + 1, owner, why);
    *row = &self->rows[self->row_count++];
    **row = (cabin_row){.layout = layout};
    return GW_OK;
}

void cabin_set_class(cabin_row *row, uint32_t columns, uint32_t grade) {
    for (int bit = 0; bit < 4; bit++)
        row->class_bits[bit] = grade >> bit & 1 ? row->class_bits[bit] | columns : row->class_bits[bit] & ~columns;
}

void cabin_finish(cabin *self) {
    uint64_t in_class[CABIN_MOST_CLASSES] = {0}, seat_rows = 0, rank = 0;
    if (!self->row_count)
        return;
    if (!self->class_count)
        self->class_names[self->class_count++] = "";
    for (const cabin_row *row = self->rows; row < self->rows + self->row_count; row++) {
        seat_rows += row->seats != 0;
        self->seat_count += (uint64_t)__builtin_popcount(row->seats);
        self->free_count += (uint64_t)__builtin_popcount(row_free(row));
        for (uint32_t grade = 0; grade < self->class_count && self->class_count > 1; grade++)
            in_class[grade] += (uint64_t)__builtin_popcount(row_in_class(row, grade));
    }
    for (uint32_t grade = 0; grade < self->class_count; grade++)
        self->largest_class = in_class[grade] >= in_class[self->largest_class] ? grade : self->largest_class;
    for (cabin_row *row = self->rows; row < self->rows + self->row_count; rank += row++->seats != 0)
        row->half = (int8_t)((2 * rank + 1 < seat_rows) - (2 * rank + 1 > seat_rows));
}

uint32_t cabin_class_of(const cabin *self, seat_id seat) {
    uint32_t grade = 0;
    for (int bit = 0; bit < 4; bit++)
        grade |= (cabin_row_of(self, seat)->class_bits[bit] >> COLUMN_OF(seat) & 1) << bit;
    return grade;
}

const char *cabin_seat_name(const cabin *self, seat_id seat, char room[SEAT_NAME_SIZE]) {
    const cabin_row *row = seat == NO_SEAT ? NULL : cabin_row_of(self, seat);
    if (!row || row->names)
        return row ? row->names[COLUMN_OF(seat)] : "";
    snprintf(room, SEAT_NAME_SIZE, "%" PRIu32 "%c", row->number, row->layout->letters[COLUMN_OF(seat)]);
    return room;
}

bool cabin_seats_near(const cabin *self, seat_id one, seat_id other) {
    const cabin_layout *a = cabin_row_of(self, one)->layout, *b = cabin_row_of(self, other)->layout;
    int apart = a->block_of[COLUMN_OF(one)] - b->block_of[COLUMN_OF(other)];
    if (ROW_OF(one) == ROW_OF(other))
        return apart >= -1 && apart <= 1;
    if (ROW_OF(one) + 1 != ROW_OF(other) && ROW_OF(other) + 1 != ROW_OF(one))
        return false;
    if (a == b || (a->block_count == b->block_count && apart != 0))
        return apart == 0;

    /* Where the layout changes, blocks are the same only if they overlap across the width of the cabin. */
    uint32_t in_a = cabin_block_of(self, one), in_b = cabin_block_of(self, other);
    return (uint32_t)__builtin_ctz(in_a) * b->width < (32U - (uint32_t)__builtin_clz(in_b)) * a->width &&
           (uint32_t)__builtin_ctz(in_b) * a->width < (32U - (uint32_t)__builtin_clz(in_a)) * b->width;
}
