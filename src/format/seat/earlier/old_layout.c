/* The old cabin is not given. But to know who sat together, and what kind of seat they had, we need its layout: 2A and
 * 2C are neighbours in AC.DF, and not in ABC.DEF. A seat's position comes from the first of these that gives one:
 *
 *   1. its reason, which is exact;
 *   2. the reason of a seat near it, as when it was typed into one of our own answers;
 *   3. today's seat of that name, or of that mark in the nearest row, unless old_letters.c finds another layout;
 *   4. its number, if it has one. */
#include "format/seat/earlier/old_layout.h"

#include <stdlib.h>

#include "base/order.h"
#include "format/seat/bookings/traveller.h"
#include "format/seat/earlier/old_letters.h"

/* How far to look for a row to go by: in rows of today's cabin, or in seats of the earlier answer. */
enum { MOST_AWAY = 64 };

enum { ANY_CLASS = CABIN_MOST_CLASSES, ROW_ID_SHIFT = 32 };

static int by_row_and_mark(const void *left, const void *right) {
    const named_seat *one = left;
    const named_seat *other = right;
    int order = seat_name_compare_rows(one->name, other->name);
    if (order == 0)
        order = compare_numbers(one->name.mark, other->name.mark);
    return order ? order : (one->seat > other->seat) - (one->seat < other->seat);
}

static int by_class(const void *left, const void *right) {
    int order = compare_numbers(((const named_seat *)left)->class_number, ((const named_seat *)right)->class_number);
    return order ? order : by_row_and_mark(left, right);
}

static gw_status gather_seats(old_seat *seats, size_t count, pool *scratch, old_seats *all, gw_reason *why) {
    TRY_NEW(all->first, count, scratch, why);
    all->end = all->first;
    for (old_seat *seat = seats; seat < seats + count; seat++)
        if (*seat->name)
            *all->end++ = (named_seat){.seat = seat, .name = seat_name_split(seat->name), .like = NO_SEAT};
    qsort(all->first, (size_t)(all->end - all->first), sizeof *all->first, by_row_and_mark);

    uint64_t row_count = 0;
    uint32_t nearest_row = 0;
    FOR_EACH_OLD_SEAT(one, *all) {
        row_count += one == all->first || seat_name_compare_rows(one[-1].name, one->name) != 0;
        if (one->seat->today != NO_SEAT)
            nearest_row = ROW_OF(one->seat->today);
        one->row = row_count << ROW_ID_SHIFT;
        one->nearest_row = nearest_row;
    }
    return GW_OK;
}

static bool is_same_position(old_position one, old_position other) {
    return one.row == other.row && one.place == other.place && one.block == other.block;
}

/* Two rows may have one number, as staggered suites do, but then they have no letter in common. */
static uint64_t told_row(const named_seat *one, const told_seat *told) {
    if (told->map_row)
        return told->map_row - 1;
    return one->row + (unsigned char)told->layout.bytes[strspn(told->layout.bytes, "._")];
}

static old_position position_told(const named_seat *one) {
    const told_seat *told = &one->seat->told;
    return old_position_in(told->layout, told->column, told_row(one, told));
}

static bool place_by_told_letters(const named_seat *one, const told_seat *told) {
    const char *found = memchr(told->layout.bytes, (int)('A' + one->name.mark), told->layout.size);
    if (found)
        one->seat->position = old_position_in(told->layout, (size_t)(found - told->layout.bytes), told_row(one, told));
    return found != NULL;
}

/* Numbers are counted along the guide's row, unless today's cabin has that row too, and so knows better. */
static bool place_by_told_number(const cabin *today, const named_seat *one, const named_seat *guide) {
    old_position known = position_told(guide);
    seat_id same = guide->seat->today;
    if (same != NO_SEAT && is_same_position(known, old_position_today(today, same, ROW_OF(same))))
        return false;

    text_span layout = guide->seat->told.layout;
    for (size_t column = 0; column < layout.size; column++) {
        old_position position = old_position_in(layout, column, known.row);
        if (layout.bytes[column] != '.' && position.place + guide->name.mark == known.place + one->name.mark) {
            one->seat->position = position;
            return true;
        }
    }
    return false;
}

static bool place_by_guide(const cabin *today, const named_seat *one, const named_seat *guide) {
    const told_seat *told = &guide->seat->told;
    if (!told->layout.size)
        return false;
    if (one->name.style == STYLE_LETTERED)
        return !told->map_row && place_by_told_letters(one, told);
    return one->name.style == STYLE_NUMBERED && one->row == guide->row && place_by_told_number(today, one, guide);
}

static bool place_by_nearest_guide(const cabin *today, const named_seat *one, old_seats guides) {
    for (ptrdiff_t away = 1; away <= MOST_AWAY; away++) {
        if (away < guides.end - one && place_by_guide(today, one, one + away))
            return true;
        if (away <= one - guides.first && place_by_guide(today, one, one - away))
            return true;
    }
    return false;
}

/* Places the seats that the reasons tell of, and lists the others. */
static gw_status place_by_reasons(const cabin *today, old_seats all, pool *scratch, old_seats *left, gw_reason *why) {
    TRY_NEW(left->first, (size_t)(all.end - all.first), scratch, why);
    left->end = left->first;

    for (old_seats rest = all; rest.first < rest.end;) {
        old_seats row = old_take_row(&rest);
        FOR_EACH_OLD_SEAT(one, row) {
            if (one->seat->told.layout.size)
                one->seat->position = position_told(one);
            else if (!place_by_nearest_guide(today, one, row) && !place_by_nearest_guide(today, one, all))
                *left->end++ = *one;
        }
    }
    return GW_OK;
}

/* The class of most of its seats, since a passenger's cell may have been changed to move them up or down. */
static text_span class_of_row(old_seats row) {
    text_span leader = row.first->seat->class_name;
    size_t lead = 0;
    FOR_EACH_OLD_SEAT(one, row) {
        if (lead == 0)
            leader = one->seat->class_name;
        lead = text_spans_same(leader, one->seat->class_name) ? lead + 1 : lead - 1;
    }
    return leader;
}

static bool is_in_class(const cabin *today, seat_id seat, uint32_t grade) {
    return seat != NO_SEAT && (grade == ANY_CLASS || cabin_class_of(today, seat) == grade);
}

static bool place_as_today(const cabin *today, old_seats row, uint32_t grade) {
    FOR_EACH_OLD_SEAT(one, row)
        if (!is_in_class(today, one->seat->today, grade))
            return false;

    FOR_EACH_OLD_SEAT(one, row) {
        one->like = one->seat->today;
        one->seat->position = old_position_today(today, one->like, ROW_OF(one->like));
    }
    return true;
}

static seat_id seat_with_mark(const cabin *today, uint32_t row, split_name wanted) {
    FOR_EACH_COLUMN(column, today->rows[row].seats) {
        char buffer[SEAT_NAME_SIZE];
        split_name name = seat_name_split(cabin_seat_name(today, SEAT_AT(row, column), buffer));
        if (name.style == wanted.style && name.mark == wanted.mark)
            return SEAT_AT(row, column);
    }
    return NO_SEAT;
}

static bool place_like_row(const cabin *today, old_seats row, uint32_t model, uint32_t grade) {
    FOR_EACH_OLD_SEAT(one, row)
        if (!is_in_class(today, seat_with_mark(today, model, one->name), grade))
            return false;

    FOR_EACH_OLD_SEAT(one, row) {
        one->like = seat_with_mark(today, model, one->name);
        one->seat->position = old_position_today(today, one->like, one->row);
    }
    return true;
}

static bool place_like_today(const cabin *today, old_seats row, uint32_t grade) {
    if (place_as_today(today, row, grade))
        return true;
    if (row.first->name.style == STYLE_OTHER)
        return false;

    uint32_t nearest = row.end[-1].nearest_row;
    for (uint32_t away = 0; away <= MOST_AWAY; away++) {
        if (nearest + away < today->row_count && place_like_row(today, row, nearest + away, grade))
            return true;
        if (away > 0 && away <= nearest && place_like_row(today, row, nearest - away, grade))
            return true;
    }
    return false;
}

/* Are they numbered through many rows, as "7" or "U7" may be, and not along one, as "C12" is in a theatre? */
static bool is_numbered_through(old_seats row) {
    if (row.first->name.style != STYLE_NUMBERED)
        return false;

    seat_id first = NO_SEAT;
    FOR_EACH_OLD_SEAT(one, row) {
        seat_id seat = one->seat->today;
        if (first == NO_SEAT)
            first = seat;
        else if (seat != NO_SEAT && ROW_OF(seat) != ROW_OF(first))
            return true;
    }
    return row.first->name.row.size == 0;
}

/* Of a coach whose seats are numbered from 1, left to right and row after row. */
static old_position position_counted_off(const char *layout, uint32_t number, uint64_t first_row) {
    uint32_t columns[CABIN_MOST_WIDTH];
    uint32_t across = 0;
    for (uint32_t column = 0; layout[column]; column++)
        if (layout[column] != '.')
            columns[across++] = column;
    assert(across > 0);

    uint32_t before = number - (number > 0);
    return old_position_in(text_of(layout), columns[before % across], first_row + before / across);
}

static bool row_is_counted_off(const cabin *today, uint32_t row, const char *layout) {
    FOR_EACH_COLUMN(column, today->rows[row].seats) {
        char buffer[SEAT_NAME_SIZE];
        seat_id seat = SEAT_AT(row, column);
        split_name name = seat_name_split(cabin_seat_name(today, seat, buffer));

        old_position counted = position_counted_off(layout, name.mark, 0);
        old_position own = old_position_today(today, seat, row);
        if (own.place != counted.place || own.block != counted.block)
            return false;
    }
    return true;
}

/* The coach was like today's, but longer. A row that it still has keeps its own numbering, regular or not. */
static void place_by_counting(const cabin *today, old_seats coach) {
    seat_id first = coach.first->seat->today;
    const char *layout = first == NO_SEAT ? "AB.CD" : cabin_row_of(today, first)->layout->letters;

    FOR_EACH_OLD_SEAT(one, coach) {
        old_seat *seat = one->seat;
        seat->position = position_counted_off(layout, one->name.mark, one->row);
        if (seat->today != NO_SEAT && !row_is_counted_off(today, ROW_OF(seat->today), layout))
            seat->position = old_position_today(today, seat->today, ROW_OF(seat->today));
    }
}

static void place_row(const cabin *today, old_seats row, text_span class_name) {
    if (is_numbered_through(row)) {
        if (!place_as_today(today, row, ANY_CLASS))
            place_by_counting(today, row);
        return;
    }

    uint32_t grade;
    if (class_name.size && traveller_find_class(today, class_name, &grade) && place_like_today(today, row, grade))
        return;
    if (place_like_today(today, row, ANY_CLASS))
        return;

    /* All that is known so far is that consecutive marks were neighbours. */
    FOR_EACH_OLD_SEAT(one, row)
        one->seat->position = (old_position){.row = one->row, .place = one->name.mark};
}

static gw_status place_by_today(const cabin *today, old_seats rest, name_index *classes, pool *scratch,
                                gw_reason *why) {
    while (rest.first < rest.end) {
        old_seats row = old_take_row(&rest);
        text_span class_name = class_of_row(row);
        place_row(today, row, class_name);

        uint32_t number;
        TRY(name_index_add(classes, class_name, scratch, &number, why));
        FOR_EACH_OLD_SEAT(one, row)
            one->class_number = number;
    }
    return GW_OK;
}

static void reconsider_classes(seat_input *given, old_seats rest, const name_index *classes) {
    qsort(rest.first, (size_t)(rest.end - rest.first), sizeof *rest.first, by_class);
    while (rest.first < rest.end) {
        const named_seat *first = rest.first;
        old_seats alike = {rest.first, rest.first};
        while (alike.end < rest.end && alike.end->class_number == first->class_number &&
               alike.end->name.style == first->name.style)
            alike.end++;
        rest.first = alike.end;

        if (first->name.style == STYLE_LETTERED)
            letters_reconsider(&given->trip.cabin, alike, classes->names[first->class_number], &given->guessed_layouts);
    }
}

/* What a reason tells is sure. Otherwise a name says nothing of legroom, so today's seat is the best guess. */
static void settle_kind(const cabin *today, old_seat *seat) {
    if (seat->told.is_told)
        seat->position.kind = seat->told.kind;
    else if (seat->today != NO_SEAT && cabin_has_tag(today, seat->today, TAG_LEGROOM))
        seat->position.kind |= WISH_LEGROOM;
}

gw_status old_layout_place(seat_input *given, old_seat *seats, size_t count, pool *scratch, gw_reason *why) {
    const cabin *today = &given->trip.cabin;
    old_seats all, untold;
    name_index classes = {0};
    TRY(gather_seats(seats, count, scratch, &all, why));
    TRY(place_by_reasons(today, all, scratch, &untold, why));
    TRY(place_by_today(today, untold, &classes, scratch, why));
    reconsider_classes(given, untold, &classes);

    FOR_EACH_OLD_SEAT(one, all)
        settle_kind(today, one->seat);
    return GW_OK;
}
