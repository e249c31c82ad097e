#include "format/seat/earlier/old_seat.h"

old_seats old_take_row(old_seats *rest) {
    assert(rest->first < rest->end);

    named_seat *first = rest->first;
    while (rest->first < rest->end && rest->first->row == first->row)
        rest->first++;
    return (old_seats){first, rest->first};
}

old_position old_position_in(text_span layout, size_t column, uint64_t row) {
    assert(column < layout.size);

    old_position position = {.row = row};
    for (size_t i = 0; i < column; i++) {
        position.place += layout.bytes[i] != '.';
        position.block += layout.bytes[i] == '.';
    }

    bool is_first = column == 0;
    bool is_last = column + 1 == layout.size;
    if (is_first || is_last)
        position.kind |= WISH_WINDOW;
    if ((!is_first && layout.bytes[column - 1] == '.') || (!is_last && layout.bytes[column + 1] == '.'))
        position.kind |= WISH_AISLE;
    return position;
}

old_position old_position_today(const cabin *today, seat_id seat, uint64_t row) {
    return old_position_in(text_of(cabin_row_of(today, seat)->layout->letters), COLUMN_OF(seat), row);
}
