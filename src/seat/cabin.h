/* A cabin is rows of seats. Each property of a row is a mask, with a bit for each column as it is drawn, aisles
 * included, and bit 0 at the left wall:
 *
 *     letters  ABC.DEF
 *     row 2    --#.-x-      seats 1110111, taken 0010000, blocked 0000010, each written from bit 0
 *
 * A block is the columns between two aisles, or an aisle and a wall. A grade is the number of a class. Everything
 * counts from 0. */
#ifndef SEAT_CABIN_H
#define SEAT_CABIN_H

#include "base/pool.h"

enum { CABIN_MOST_WIDTH = 31, CABIN_MOST_ROWS = 1 << 20, SEAT_NAME_SIZE = 16, ROW_MOST_LETTERS = 3 };
enum { CABIN_CLASS_BITS = 4, CABIN_MOST_CLASSES = 1 << CABIN_CLASS_BITS };

typedef enum seat_tag {
    TAG_EXIT,
    TAG_LEGROOM,
    TAG_ACCESSIBLE,
    TAG_NO_INFANT,
    TAG_NO_CHILD,
    TAG_NO_MINOR,         /* nobody under 18 */
    TAG_NO_UNACCOMPANIED, /* no minor who travels without an adult */
    TAG_NO_MEDICAL,       /* nobody with reduced mobility or a medical need */
    TAG_PAID,             /* first for those who have paid for it */
    TAG_COUNT
} seat_tag;

/* A set of tags has a bit for each. */
#define TAG_BIT(tag) (1U << (tag))

extern const char *const seat_tag_names[TAG_COUNT];

/* 32 x its row + its column. The last column is never used, so ids that differ by 1 are in the same row. */
typedef uint32_t seat_id;
#define NO_SEAT UINT32_MAX
#define SEAT_AT(row, column) ((seat_id)(row)*32 + (seat_id)(column))
#define ROW_OF(seat) ((seat) / 32)
#define COLUMN_OF(seat) ((seat) % 32)
#define BIT_OF(seat) (1U << COLUMN_OF(seat))

/* Runs the statement after it with `column` as the number of each set bit, the lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_COLUMN(column, mask)                                                                                  \
    for (uint32_t rest_ = (mask), column = 0; rest_ && (column = (uint32_t)__builtin_ctz(rest_), true);                \
         rest_ &= rest_ - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* In a layout, a column that has no letter. */
#define NO_LETTER '_'

typedef struct cabin_layout {
    char letters[CABIN_MOST_WIDTH + 1]; /* '.' is an aisle; over rows that go by letters, these may be digits */
    uint32_t width;
    uint32_t aisles; /* a mask */
    uint32_t block_count;
    uint8_t block_of[CABIN_MOST_WIDTH]; /* by column */
    uint32_t blocks[CABIN_MOST_WIDTH];  /* the columns of each */
    uint32_t left, right;               /* the columns of each side; one on the centre line is on neither */
} cabin_layout;

/* A row with no seats is a cross aisle. */
typedef struct cabin_row {
    const cabin_layout *layout;
    const char **names;                 /* by column; NULL if seats go by number and letter */
    uint32_t number;                    /* as painted in the cabin */
    char letters[ROW_MOST_LETTERS + 1]; /* in place of a number, or ""; such a row has `names` */
    uint32_t seats, taken, blocked;
    uint32_t tagged[TAG_COUNT];
    uint32_t class_bits[CABIN_CLASS_BITS]; /* mask k has bit k of each seat's grade */
    int8_t half;                           /* 1 in the front half, -1 in the back, 0 for the row in the middle */
} cabin_row;

typedef struct cabin {
    cabin_row *rows;
    size_t row_count, row_capacity;
    const char *class_names[CABIN_MOST_CLASSES]; /* "" for seats that were given none */
    uint32_t class_count, largest_class;
    unsigned classes_with_seats; /* a bit for each grade */
    uint32_t widest_row;
    unsigned tags_present; /* on any seat */
    uint64_t seat_count, free_count;
} cabin;

/* `letters` has at most CABIN_MOST_WIDTH characters. */
gw_status cabin_new_layout(const char *letters, size_t width, pool *owner, const cabin_layout **layout, gw_reason *why);

/* Adds a row with no seats at the back. `*row` is good until the next one is added. */
gw_status cabin_add_row(cabin *self, const cabin_layout *layout, pool *owner, cabin_row **row, gw_reason *why);

void cabin_set_class(cabin_row *row, uint32_t columns, uint32_t grade);

/* Works out the totals and the halves, once all rows are in. */
void cabin_finish(cabin *self);

static inline bool row_is_lettered(const cabin_row *row) {
    return row->letters[0] != 0;
}

static inline uint32_t row_free(const cabin_row *row) {
    return row->seats & ~row->taken & ~row->blocked;
}

/* The seats that have any of a set of tags. */
static inline uint32_t row_with_tags(const cabin_row *row, unsigned tags) {
    uint32_t columns = 0;
    for (; tags; tags &= tags - 1)
        columns |= row->tagged[__builtin_ctz(tags)];
    return columns;
}

static inline uint32_t row_in_class(const cabin_row *row, uint32_t grade) {
    uint32_t columns = row->seats;
    for (int bit = 0; bit < CABIN_CLASS_BITS; bit++) {
        bool is_set = grade >> bit & 1;
        columns &= is_set ? row->class_bits[bit] : ~row->class_bits[bit];
    }
    return columns;
}

static inline const cabin_row *cabin_row_of(const cabin *self, seat_id seat) {
    return &self->rows[ROW_OF(seat)];
}

static inline bool cabin_has_tag(const cabin *self, seat_id seat, seat_tag tag) {
    return cabin_row_of(self, seat)->tagged[tag] & BIT_OF(seat);
}

static inline bool cabin_has_any(const cabin *self, seat_tag tag) {
    return self->tags_present & TAG_BIT(tag);
}

/* The columns of the seat's block. */
static inline uint32_t cabin_block_of(const cabin *self, seat_id seat) {
    const cabin_layout *layout = cabin_row_of(self, seat)->layout;
    return layout->blocks[layout->block_of[COLUMN_OF(seat)]];
}

static inline bool cabin_has_seats_in(const cabin *self, uint32_t grade) {
    return self->classes_with_seats >> grade & 1;
}

uint32_t cabin_class_of(const cabin *self, seat_id seat);

/* Such as "14C", or "" for NO_SEAT. The name may be in `buffer`, or may be the cabin's own. */
const char *cabin_seat_name(const cabin *self, seat_id seat, char buffer[SEAT_NAME_SIZE]);

/* Such as "14" or "C". */
const char *cabin_row_name(const cabin_row *row, char buffer[SEAT_NAME_SIZE]);

/* Is every seat named by the row's number and its column's letter? */
bool row_goes_by_columns(const cabin_row *row);

/* In one block, or across one aisle, or in the same block of the row directly ahead or behind. */
bool cabin_seats_near(const cabin *self, seat_id one, seat_id other);

/* Side by side, with no aisle between. */
static inline bool seats_beside(seat_id one, seat_id other) {
    return one + 1 == other || other + 1 == one;
}

static inline uint32_t row_aisle_seats(const cabin_row *row) {
    uint32_t aisles = row->layout->aisles;
    return row->seats & (aisles << 1 | aisles >> 1);
}

static inline uint32_t row_window_seats(const cabin_row *row) {
    uint32_t last_column = row->layout->width - 1;
    return row->seats & (1U | 1U << last_column);
}

#endif
