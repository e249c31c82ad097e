/* The old cabin is not given. But to know who sat together, and what kind of seat they had, we need its layout: 2A and
 * 2C are neighbours in AC.DF, and not in ABC.DEF. So the seats are gathered into rows by their names, and each row
 * takes the first of these that fits its names and all that the reasons tell:
 *
 *   1. today's seats of those names;
 *   2. the layout of today's nearest row;
 *   3. a layout made of the letters that its class used.
 *
 * Where those letters show that the layout has changed, only the last will do. Seats that are numbered through a coach
 * name no row, so they are counted off in rows of one width. */
#include "format/seat/old_layout.h"

#include <stdlib.h>

#include "base/order.h"
#include "format/seat/old_letters.h"
#include "format/seat/old_names.h"
#include "format/text/name_index.h"

enum { MOST_ROWS_AWAY = 64, POSITION_KINDS = WISH_WINDOW | WISH_AISLE };

typedef struct old_class {
    letters_in_use letters;
    const cabin_layout *guessed; /* NULL until it is needed */
} old_class;

typedef struct named_seat {
    old_seat *seat;
    split_name name;
    old_class *in_class;
} named_seat;

typedef struct old_row {
    const named_seat *seats, *end;
    uint64_t id; /* unlike the index of any of today's rows, even with a count of rows added */
} old_row;

typedef struct layout_finder {
    const cabin *today;
    pool *scratch;
    named_seat *seats; /* by row, and then by mark */
    size_t count;
    uint32_t nearest_row; /* today's, to the old row at hand */
} layout_finder;

static int by_row_and_mark(const void *left, const void *right) {
    const named_seat *one = left;
    const named_seat *other = right;
    int order = seat_name_compare_rows(one->name, other->name);
    if (order == 0)
        order = compare_numbers(one->name.mark, other->name.mark);
    return order ? order : (one->seat > other->seat) - (one->seat < other->seat);
}

static gw_status gather_seats(layout_finder *self, old_seat *seats, size_t count, gw_reason *why) {
    name_index class_names = {0};
    old_class *classes;
    TRY_NEW(classes, count, self->scratch, why);
    TRY_NEW(self->seats, count, self->scratch, why);

    for (old_seat *seat = seats; seat < seats + count; seat++) {
        if (!*seat->name)
            continue;

        uint32_t number;
        TRY(name_index_add(&class_names, seat->told.class_name, self->scratch, &number, why));
        self->seats[self->count++] = (named_seat){seat, seat_name_split(seat->name), &classes[number]};
    }
    qsort(self->seats, self->count, sizeof *self->seats, by_row_and_mark);
    return GW_OK;
}

/* The name's row is not kept, as it may be in a buffer. */
static split_name mark_today(const cabin *today, seat_id seat) {
    char buffer[SEAT_NAME_SIZE];
    split_name name = seat_name_split(cabin_seat_name(today, seat, buffer));
    return (split_name){name.style, text_of(""), name.mark};
}

static uint32_t letters_today(const cabin *today, uint32_t row, uint32_t columns) {
    uint32_t letters = 0;
    FOR_EACH_COLUMN(column, columns) {
        split_name name = mark_today(today, SEAT_AT(row, column));
        if (name.style == STYLE_LETTERED)
            letters |= 1U << name.mark;
    }
    return letters;
}

/* Today's free seat between this one and the one before it, if both were of one booking; as a mask of letters. */
static uint32_t letter_skipped(const layout_finder *self, const named_seat *one) {
    if (one == self->seats || !one->seat->who.party || one[-1].seat->who.party != one->seat->who.party)
        return 0;

    seat_id left = one[-1].seat->today;
    if (left == NO_SEAT || one->seat->today != left + 2 || ROW_OF(left) != ROW_OF(left + 2))
        return 0;
    return letters_today(self->today, ROW_OF(left), row_free(cabin_row_of(self->today, left)) & BIT_OF(left + 1));
}

static void count_letters(layout_finder *self) {
    const cabin *today = self->today;
    uint32_t anywhere = 0;
    for (uint32_t row = 0; row < today->row_count; row++)
        anywhere |= letters_today(today, row, today->rows[row].seats);

    for (const named_seat *one = self->seats; one < self->seats + self->count; one++) {
        if (one->name.style != STYLE_LETTERED)
            continue;

        letters_in_use *letters = &one->in_class->letters;
        letters->seat_count++;
        letters->anywhere = anywhere;
        letters->used |= 1U << one->name.mark;
        if (one->seat->told.kind & WISH_AISLE)
            letters->by_aisle |= 1U << one->name.mark;
        if (one->seat->today == NO_SEAT)
            continue;

        const cabin_row *row = cabin_row_of(today, one->seat->today);
        uint32_t skipped = letter_skipped(self, one);
        letters->windows |= letters_today(today, ROW_OF(one->seat->today), row_free(row) & row_window_seats(row));
        letters->skipped |= skipped;
        letters->skip_count += skipped != 0;
    }
}

static old_position position_in(const cabin_layout *layout, uint32_t column, uint64_t row) {
    uint32_t bit = 1U << column;
    const cabin_row alone = {.layout = layout, .seats = bit};
    return (old_position){
        .row = row,
        .place = (uint32_t)__builtin_popcount((bit - 1) & ~layout->aisles),
        .block = layout->block_of[column],
        .kind = (uint8_t)((row_window_seats(&alone) ? WISH_WINDOW : 0) | (row_aisle_seats(&alone) ? WISH_AISLE : 0)),
    };
}

static old_position position_today(const cabin *today, seat_id seat, uint64_t row) {
    return position_in(cabin_row_of(today, seat)->layout, COLUMN_OF(seat), row);
}

static bool is_kind_as_told(const old_seat *seat, unsigned kind) {
    return !seat->told.is_told || (seat->told.kind & POSITION_KINDS) == (kind & POSITION_KINDS);
}

static bool is_as_told(const cabin *today, const old_seat *seat, seat_id like) {
    text_span class_name = seat_phrase_class(today, cabin_class_of(today, like));
    return is_kind_as_told(seat, kind_of_seat(today, like)) &&
           (!seat->told.is_told || text_spans_same(seat->told.class_name, class_name));
}

static bool place_as_today(const cabin *today, old_row row) {
    for (const named_seat *one = row.seats; one < row.end; one++)
        if (one->seat->today == NO_SEAT || !is_as_told(today, one->seat, one->seat->today))
            return false;

    for (const named_seat *one = row.seats; one < row.end; one++)
        one->seat->position = position_today(today, one->seat->today, ROW_OF(one->seat->today));
    return true;
}

static seat_id seat_with_mark(const cabin *today, uint32_t row, split_name wanted) {
    FOR_EACH_COLUMN(column, today->rows[row].seats) {
        split_name name = mark_today(today, SEAT_AT(row, column));
        if (name.style == wanted.style && name.mark == wanted.mark)
            return SEAT_AT(row, column);
    }
    return NO_SEAT;
}

/* If it fails, it may have set some of the positions. */
static bool place_like_row(const cabin *today, old_row row, uint32_t model) {
    for (const named_seat *one = row.seats; one < row.end; one++) {
        seat_id like = seat_with_mark(today, model, one->name);
        if (like == NO_SEAT || !is_as_told(today, one->seat, like))
            return false;
        one->seat->position = position_today(today, like, row.id);
    }
    return true;
}

static bool place_like_nearby_row(const layout_finder *self, old_row row) {
    uint32_t nearest = self->nearest_row;
    for (uint32_t away = 0; away <= MOST_ROWS_AWAY; away++) {
        if (nearest + away < self->today->row_count && place_like_row(self->today, row, nearest + away))
            return true;
        if (away > 0 && away <= nearest && place_like_row(self->today, row, nearest - away))
            return true;
    }
    return false;
}

static gw_status place_by_letters(layout_finder *self, old_row row, gw_reason *why) {
    for (const named_seat *one = row.seats; one < row.end; one++) {
        old_class *own = one->in_class;
        if (!own->guessed)
            TRY(letters_guess_layout(&own->letters, self->scratch, &own->guessed, why));

        assert(own->guessed);
        const char *letters = own->guessed->letters;
        const char *found = strchr(letters, (int)('A' + one->name.mark));
        assert(found);
        one->seat->position = position_in(own->guessed, (uint32_t)(found - letters), row.id);
    }
    return GW_OK;
}

/* Of a coach whose seats are numbered from 1, left to right and row after row. */
static old_position position_counted_off(const cabin_layout *layout, uint32_t number, uint64_t first_row) {
    uint32_t columns = ((1U << layout->width) - 1) & ~layout->aisles;
    uint32_t across = (uint32_t)__builtin_popcount(columns);
    uint32_t before = number - (number > 0);
    for (uint32_t i = 0; i < before % across; i++)
        columns &= columns - 1;
    return position_in(layout, (uint32_t)__builtin_ctz(columns), first_row + before / across);
}

static size_t count_as_told(old_row row, const cabin_layout *layout) {
    size_t count = 0;
    for (const named_seat *one = row.seats; one < row.end; one++)
        count += is_kind_as_told(one->seat, position_counted_off(layout, one->name.mark, 0).kind);
    return count;
}

/* Of today's layout and the usual ones of coaches, the first that agrees best with what is told. */
static gw_status choose_coach(layout_finder *self, old_row row, const cabin_layout **best, gw_reason *why) {
    static const char *const usual[] = {"AB.CD", "AB.C", "A.BC", "AB.CDE", "ABC.DE", "A.B"};
    *best = row.seats->seat->today == NO_SEAT ? NULL : cabin_row_of(self->today, row.seats->seat->today)->layout;

    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        const cabin_layout *layout;
        TRY(cabin_new_layout(usual[i], strlen(usual[i]), self->scratch, &layout, why));
        if (!*best || count_as_told(row, layout) > count_as_told(row, *best))
            *best = layout;
    }
    return GW_OK;
}

/* Where today's coach is only shorter, the seats that it still has keep their own numbering, regular or not. */
static gw_status place_by_counting(layout_finder *self, old_row row, gw_reason *why) {
    const cabin_layout *layout;
    TRY(choose_coach(self, row, &layout, why));

    bool is_same_coach = true;
    for (const named_seat *one = row.seats; one < row.end; one++)
        if (one->seat->today != NO_SEAT)
            is_same_coach &= is_kind_as_told(one->seat, kind_of_seat(self->today, one->seat->today));

    uint64_t first_row = row.id + self->today->row_count;
    for (const named_seat *one = row.seats; one < row.end; one++) {
        old_seat *seat = one->seat;
        seat->position = position_counted_off(layout, one->name.mark, first_row);
        if (!is_same_coach || seat->today == NO_SEAT)
            continue;

        old_position today = position_today(self->today, seat->today, row.id + ROW_OF(seat->today));
        if (today.place != seat->position.place || today.block != seat->position.block)
            seat->position = today;
    }
    return GW_OK;
}

/* Are they numbered through many rows, as "7" or "U7" may be, and not along one, as "C12" is in a theatre? */
static bool is_numbered_through(old_row row) {
    if (row.seats->name.style != STYLE_NUMBERED)
        return false;

    seat_id first = NO_SEAT;
    for (const named_seat *one = row.seats; one < row.end; one++) {
        seat_id seat = one->seat->today;
        if (first == NO_SEAT)
            first = seat;
        else if (seat != NO_SEAT && ROW_OF(seat) != ROW_OF(first))
            return true;
    }
    return row.seats->name.row.size == 0;
}

static gw_status place_row(layout_finder *self, old_row row, gw_reason *why) {
    for (const named_seat *one = row.seats; one < row.end; one++)
        if (one->seat->today != NO_SEAT)
            self->nearest_row = ROW_OF(one->seat->today);

    name_style style = row.seats->name.style;
    if (style == STYLE_LETTERED && letters_show_change(&row.seats->in_class->letters))
        return place_by_letters(self, row, why);
    if (place_as_today(self->today, row))
        return GW_OK;
    if (is_numbered_through(row))
        return place_by_counting(self, row, why);
    if (style != STYLE_OTHER && place_like_nearby_row(self, row))
        return GW_OK;
    if (style == STYLE_LETTERED)
        return place_by_letters(self, row, why);

    /* All that is known is that consecutive numbers were neighbours. */
    for (const named_seat *one = row.seats; one < row.end; one++)
        one->seat->position = (old_position){.row = row.id, .place = one->name.mark};
    return GW_OK;
}

/* What a reason tells is sure. Otherwise a name says nothing of legroom, so today's seat is the best guess. */
static void settle_kind(const cabin *today, old_seat *seat) {
    if (seat->told.is_told)
        seat->position.kind = seat->told.kind;
    else if (seat->today != NO_SEAT && cabin_has_tag(today, seat->today, TAG_LEGROOM))
        seat->position.kind |= WISH_LEGROOM;
}

gw_status old_layout_place(old_seat *seats, size_t count, const cabin *today, pool *scratch, gw_reason *why) {
    layout_finder self = {.today = today, .scratch = scratch};
    TRY(gather_seats(&self, seats, count, why));
    count_letters(&self);

    const named_seat *end = self.seats + self.count;
    for (old_row row = {.end = self.seats}; row.end < end;) {
        row.seats = row.end;
        row.id += (uint64_t)1 << 32;
        while (row.end < end && seat_name_compare_rows(row.seats->name, row.end->name) == 0)
            row.end++;
        TRY(place_row(&self, row, why));
    }

    for (const named_seat *one = self.seats; one < end; one++)
        settle_kind(today, one->seat);
    return GW_OK;
}
