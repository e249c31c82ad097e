#include "format/seat/cabin_map.h"

#include "format/text/decode.h"

gw_status cabin_map_class(cabin_map *self, text_span name, uint64_t line, uint32_t *grade, gw_reason *why) {
    cabin *plane = self->plane;
    for (*grade = 0; *grade < plane->class_count; ++*grade)
        if (text_spans_same(name, text_of(plane->class_names[*grade])))
            return GW_OK;
    if (plane->class_count == CABIN_MOST_CLASSES)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d classes; merge some", CABIN_MOST_CLASSES);
    if (!(plane->class_names[*grade] = pool_text(self->owner, name.bytes, name.size)))
        return pool_failure(self->owner, why);
    plane->class_count++;
    return GW_OK;
}

static seat_id find_by_number(const cabin_map *self, text_span name) {
    uint32_t number;
    if (name.size < 2)
        return NO_SEAT;
    text_span digits = text_trim((text_span){name.bytes, name.size - 1});
    digits.size -= digits.size && digits.bytes[digits.size - 1] == '-';
    while (digits.size > 1 && *digits.bytes == '0')
        digits = text_after(digits, 1);
    if (!name_index_find(&self->numbers, digits, &number))
        return NO_SEAT;
    const cabin_row *row = &self->plane->rows[self->numbered_rows[number]];
    FOR_EACH_COLUMN(column, row->seats)
        if (row->layout->letters[column] == (name.bytes[name.size - 1] & ~0x20))
            return SEAT_AT(self->numbered_rows[number], column);
    return NO_SEAT;
}

seat_id cabin_map_find(const cabin_map *self, text_span name) {
    uint32_t number;
    uint64_t whole;
    char digits[24];
    name = text_trim(name);
    if (name_index_find(&self->names, name, &number))
        return self->named_seats[number];
    if (!text_whole_number(name, &whole))
        return find_by_number(self, name);
    snprintf(digits, sizeof digits, "%" PRIu64, whole);
    return name_index_find(&self->names, text_of(digits), &number) ? self->named_seats[number] : NO_SEAT;
}

gw_status cabin_map_index_row(cabin_map *self, uint64_t line, gw_reason *why) {
    uint32_t index = (uint32_t)self->plane->row_count - 1, number, known = self->numbers.count;
    const cabin_row *row = &self->plane->rows[index];
    char room[SEAT_NAME_SIZE];
    FOR_EACH_COLUMN(column, row->names || self->names.count ? row->seats : 0) {
        const char *name = cabin_seat_name(self->plane, SEAT_AT(index, column), room);
        if (cabin_map_find(self, text_of(name)) != NO_SEAT)
            return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_CABIN,
                           "a second seat is named %.40s; give each its own name", name);
        if (!row->names)
            continue;
        TRY(name_index_add(&self->names, text_of(name), self->owner, &number, why));
        TRY_GROW(self->named_seats, self->name_capacity, number + 1, self->owner, why);
        self->named_seats[number] = SEAT_AT(index, column);
    }
    if (row->names || !row->seats)
        return GW_OK;
    snprintf(room, sizeof room, "%" PRIu32, row->number);
    TRY(name_index_add(&self->numbers, text_of(room), self->owner, &number, why));
    if (number != known)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_CABIN,
                       "a second row is numbered %s; give each its own number", room);
    TRY_GROW(self->numbered_rows, self->number_capacity, number + 1, self->owner, why);
    self->numbered_rows[number] = index;
    return GW_OK;
}

gw_status cabin_map_read(cabin_map *self, const input *file, uint64_t segment, gw_reason *why) {
    text_span text;
    TRY(decode_text(file, self->owner, self->summary, &text, why));
    text_span start = text_trim(text);
    if (start.size && (*start.bytes == '{' || *start.bytes == '['))
        TRY(cabin_map_read_json(self, text, segment, why));
    else if (segment > 1)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, 0, GW_CODE_SEGMENT,
                       "a drawing has only one segment; drop --segment");
    else
        TRY(cabin_map_read_drawing(self, text, why));
    cabin_finish(self->plane);
    if (!self->plane->seat_count)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, 0, GW_CODE_EMPTY,
                       "there are no seats; give a line of letters such as ABC.DEF, "
                       "then rows such as '1 ---.---'");
    return GW_OK;
}
