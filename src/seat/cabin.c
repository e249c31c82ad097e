#include "seat/cabin.h"

#include <stdio.h>
#include <string.h>

const char *const seat_tag_names[TAG_COUNT] = {
    [TAG_EXIT] = "exit",
    [TAG_LEGROOM] = "legroom",
    [TAG_ACCESSIBLE] = "accessible",
    [TAG_NO_INFANT] = "no-infant",
    [TAG_NO_CHILD] = "no-child",
    [TAG_NO_MINOR] = "no-minor",
    [TAG_NO_UNACCOMPANIED] = "no-unaccompanied",
    [TAG_NO_MEDICAL] = "no-medical",
    [TAG_PAID] = "paid",
};

static void find_blocks(cabin_layout *layout) {
    for (uint32_t column = 0; column < layout->width; column++) {
        if (layout->letters[column] == '.') {
            layout->aisles |= 1U << column;
            continue;
        }

        bool starts_block = column == 0 || layout->letters[column - 1] == '.';
        if (starts_block)
            layout->block_count++;

        uint32_t block = layout->block_count - 1;
        layout->block_of[column] = (uint8_t)block;
        layout->blocks[block] |= 1U << column;
    }
}

/* A single aisle parts the sides, even where it is off centre. Otherwise the centre line does. */
static void find_sides(cabin_layout *layout) {
    if (layout->block_count == 2) {
        layout->left = layout->blocks[0];
        layout->right = layout->blocks[1];
        return;
    }

    for (uint32_t column = 0; column < layout->width; column++) {
        if (layout->letters[column] == '.')
            continue;

        uint32_t mirrored = layout->width - 1 - column;
        if (column < mirrored)
            layout->left |= 1U << column;
        else if (column > mirrored)
            layout->right |= 1U << column;
    }
}

gw_status cabin_new_layout(const char *letters, size_t width, pool *owner, const cabin_layout **layout,
                           gw_reason *why) {
    assert(width <= CABIN_MOST_WIDTH);

    cabin_layout *made;
    TRY_NEW(made, 1, owner, why);
    made->width = (uint32_t)width;
    memcpy(made->letters, letters, width);
    find_blocks(made);
    find_sides(made);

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
    assert(grade < CABIN_MOST_CLASSES);

    for (int bit = 0; bit < CABIN_CLASS_BITS; bit++) {
        if (grade >> bit & 1)
            row->class_bits[bit] |= columns;
        else
            row->class_bits[bit] &= ~columns;
    }
}

/* Of two that are equally large, the later counts as the largest. */
static void measure_classes(cabin *self) {
    uint64_t seats_in[CABIN_MOST_CLASSES] = {self->seat_count};
    for (uint32_t grade = 1; grade < self->class_count; grade++) {
        for (const cabin_row *row = self->rows; row < self->rows + self->row_count; row++)
            seats_in[grade] += (uint64_t)__builtin_popcount(row_in_class(row, grade));
        seats_in[0] -= seats_in[grade];
    }

    for (uint32_t grade = 0; grade < self->class_count; grade++) {
        if (seats_in[grade] > 0)
            self->classes_with_seats |= 1U << grade;
        if (seats_in[grade] >= seats_in[self->largest_class])
            self->largest_class = grade;
    }
}

/* Only rows with seats count, so a cross aisle does not shift the middle. */
static void mark_halves(cabin *self, int64_t seat_rows) {
    int64_t ahead = 0;
    for (cabin_row *row = self->rows; row < self->rows + self->row_count; row++) {
        int64_t behind = seat_rows - 1 - ahead;
        if (ahead < behind)
            row->half = 1;
        else if (ahead > behind)
            row->half = -1;
        else
            row->half = 0;

        if (row->seats)
            ahead++;
    }
}

void cabin_finish(cabin *self) {
    if (!self->row_count)
        return;

    if (!self->class_count)
        self->class_names[self->class_count++] = "";

    int64_t seat_rows = 0;
    for (const cabin_row *row = self->rows; row < self->rows + self->row_count; row++) {
        if (row->seats)
            seat_rows++;
        self->widest_row = MAX(self->widest_row, row->layout->width);
        self->seat_count += (uint64_t)__builtin_popcount(row->seats);
        self->free_count += (uint64_t)__builtin_popcount(row_free(row));
        for (int tag = 0; tag < TAG_COUNT; tag++)
            self->tags_present |= row->tagged[tag] ? TAG_BIT(tag) : 0;
    }
    measure_classes(self);
    mark_halves(self, seat_rows);
}

uint32_t cabin_class_of(const cabin *self, seat_id seat) {
    const cabin_row *row = cabin_row_of(self, seat);
    uint32_t grade = 0;
    for (int bit = 0; bit < CABIN_CLASS_BITS; bit++)
        grade |= (row->class_bits[bit] >> COLUMN_OF(seat) & 1) << bit;
    return grade;
}

const char *cabin_seat_name(const cabin *self, seat_id seat, char buffer[SEAT_NAME_SIZE]) {
    if (seat == NO_SEAT)
        return "";

    const cabin_row *row = cabin_row_of(self, seat);
    if (row->names)
        return row->names[COLUMN_OF(seat)];

    snprintf(buffer, SEAT_NAME_SIZE, "%" PRIu32 "%c", row->number, row->layout->letters[COLUMN_OF(seat)]);
    return buffer;
}

const char *cabin_row_name(const cabin_row *row, char buffer[SEAT_NAME_SIZE]) {
    if (row_is_lettered(row))
        return row->letters;

    snprintf(buffer, SEAT_NAME_SIZE, "%" PRIu32, row->number);
    return buffer;
}

bool row_goes_by_columns(const cabin_row *row) {
    if (!row->names)
        return true;

    FOR_EACH_COLUMN(column, row->seats) {
        char usual[SEAT_NAME_SIZE];
        snprintf(usual, sizeof usual, "%" PRIu32 "%c", row->number, row->layout->letters[column]);
        if (strcmp(usual, row->names[column]) != 0)
            return false;
    }
    return true;
}

/* Does the block of the one seat start before that of the other ends? The rows may differ in width, so each edge is
 * taken as a fraction of its own row's, and the two fractions are compared by multiplying out. */
static bool block_starts_before_end(const cabin *self, seat_id one, seat_id other) {
    uint32_t start = (uint32_t)__builtin_ctz(cabin_block_of(self, one));
    uint32_t end = 32U - (uint32_t)__builtin_clz(cabin_block_of(self, other));
    return start * cabin_row_of(self, other)->layout->width < end * cabin_row_of(self, one)->layout->width;
}

bool cabin_seats_near(const cabin *self, seat_id one, seat_id other) {
    const cabin_layout *one_layout = cabin_row_of(self, one)->layout;
    const cabin_layout *other_layout = cabin_row_of(self, other)->layout;
    int blocks_apart = one_layout->block_of[COLUMN_OF(one)] - other_layout->block_of[COLUMN_OF(other)];

    if (ROW_OF(one) == ROW_OF(other))
        return blocks_apart >= -1 && blocks_apart <= 1;
    if (ROW_OF(one) + 1 != ROW_OF(other) && ROW_OF(other) + 1 != ROW_OF(one))
        return false;
    if (one_layout == other_layout)
        return blocks_apart == 0;

    /* Where the layout changes, blocks are the same only if they overlap across the width of the cabin. */
    if (one_layout->block_count == other_layout->block_count && blocks_apart != 0)
        return false;
    return block_starts_before_end(self, one, other) && block_starts_before_end(self, other, one);
}
