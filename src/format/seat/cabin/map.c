/* The names in a cabin: of its classes, and of its seats. A seat goes by its row's number and its column's letter,
 * unless its row lists names of its own, as a coach's, a theatre's and every vendor's do. */
#include "format/seat/cabin/map.h"

#include <stdio.h>

#include "format/seat/cabin/lettered_rows.h"

enum { DIGITS_SIZE = 24 }; /* for any 64-bit number */

gw_status cabin_map_class(cabin_map *self, text_span name, uint64_t line, uint32_t *grade, gw_reason *why) {
    cabin *plane = self->plane;
    for (uint32_t known = 0; known < plane->class_count; known++)
        if (text_spans_same(name, text_of(plane->class_names[known]))) {
            *grade = known;
            return GW_OK;
        }

    if (plane->class_count == CABIN_MOST_CLASSES)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d classes; merge some", CABIN_MOST_CLASSES);

    const char *copy = pool_text(self->owner, name.bytes, name.size);
    if (!copy)
        return pool_failure(self->owner, why);

    *grade = plane->class_count++;
    plane->class_names[*grade] = copy;
    return GW_OK;
}

/* The "14" of "14C", "014 C" or "14-C". */
static text_span row_number_in(text_span name) {
    assert(name.size > 0);

    text_span digits = text_trim((text_span){name.bytes, name.size - 1});
    if (digits.size && digits.bytes[digits.size - 1] == '-')
        digits.size--;
    while (digits.size > 1 && *digits.bytes == '0')
        digits = text_after(digits, 1);
    return digits;
}

static seat_id find_by_number_and_letter(const cabin_map *self, text_span name) {
    uint32_t entry;
    if (name.size < 2 || !name_index_find(&self->numbers, row_number_in(name), &entry))
        return NO_SEAT;

    uint32_t index = self->numbered_rows[entry];
    const cabin_row *row = &self->plane->rows[index];
    char letter = column_letter(name.bytes[name.size - 1]);
    FOR_EACH_COLUMN(column, row->seats)
        if (row->layout->letters[column] == letter)
            return SEAT_AT(index, column);
    return NO_SEAT;
}

static seat_id find_by_own_name(const cabin_map *self, text_span name) {
    uint32_t entry;
    return name_index_find(&self->names, name, &entry) ? self->named_seats[entry] : NO_SEAT;
}

/* In any other row, A1 and A01 may be two seats. */
static seat_id find_in_lettered_row(const cabin_map *self, const char *tidy_name) {
    seat_id seat = find_by_own_name(self, text_of(tidy_name));
    return seat != NO_SEAT && row_is_lettered(cabin_row_of(self->plane, seat)) ? seat : NO_SEAT;
}

seat_id cabin_map_find(const cabin_map *self, text_span name) {
    name = text_trim(name);
    seat_id named = find_by_own_name(self, name);
    if (named != NO_SEAT)
        return named;

    char tidy_name[SEAT_NAME_SIZE];
    if (lettered_tidy_name(name, tidy_name))
        return find_in_lettered_row(self, tidy_name);

    uint64_t number;
    if (!text_whole_number(name, &number))
        return find_by_number_and_letter(self, name);

    /* A spreadsheet may have made 7.0 of the seat that is named 7. */
    char digits[DIGITS_SIZE];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    return find_by_own_name(self, text_of(digits));
}

static gw_status refuse_known_name(const cabin_map *self, const char *name, uint64_t line, gw_reason *why) {
    if (cabin_map_find(self, text_of(name)) != NO_SEAT)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_CABIN,
                       "a second seat is named %.40s; give each its own name", name);
    return GW_OK;
}

static gw_status index_named_row(cabin_map *self, uint32_t index, uint64_t line, gw_reason *why) {
    const cabin_row *row = &self->plane->rows[index];
    FOR_EACH_COLUMN(column, row->seats) {
        const char *name = row->names[column];
        TRY(refuse_known_name(self, name, line, why));

        uint32_t entry;
        TRY(name_index_add(&self->names, text_of(name), self->owner, &entry, why));
        TRY_GROW(self->named_seats, self->name_capacity, entry + 1, self->owner, why);
        self->named_seats[entry] = SEAT_AT(index, column);
    }
    return GW_OK;
}

static gw_status index_numbered_row(cabin_map *self, uint32_t index, uint64_t line, gw_reason *why) {
    const cabin_row *row = &self->plane->rows[index];

    /* In a cabin where no seat has a name of its own, it is enough that the rows' numbers differ. */
    if (self->names.count)
        FOR_EACH_COLUMN(column, row->seats) {
            char name[SEAT_NAME_SIZE];
            TRY(refuse_known_name(self, cabin_seat_name(self->plane, SEAT_AT(index, column), name), line, why));
        }

    char digits[DIGITS_SIZE];
    snprintf(digits, sizeof digits, "%" PRIu32, row->number);

    uint32_t known_count = self->numbers.count;
    uint32_t entry;
    TRY(name_index_add(&self->numbers, text_of(digits), self->owner, &entry, why));
    if (entry < known_count)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_CABIN,
                       "a second row is numbered %s; give each its own number", digits);

    TRY_GROW(self->numbered_rows, self->number_capacity, entry + 1, self->owner, why);
    self->numbered_rows[entry] = index;
    return GW_OK;
}

gw_status cabin_map_index_row(cabin_map *self, uint64_t line, gw_reason *why) {
    assert(self->plane->row_count > 0);
    uint32_t index = (uint32_t)self->plane->row_count - 1;
    const cabin_row *row = &self->plane->rows[index];

    if (!row->seats)
        return GW_OK;
    if (row->names)
        return index_named_row(self, index, line, why);
    return index_numbered_row(self, index, line, why);
}
