/* An adult is near their own block, the blocks across an aisle, and the same block of the rows ahead and behind. On a
 * coach of 2 + 2, that is eight seats, one of them the adult's own:
 *
 *     cc.--
 *     Ac.cc       so one adult can be near 7 children, and 4 adults near 28 at most
 *     cc.--
 *
 * With taken seats, exits and several adults, these shapes are cut and overlap. But a row's fate is settled once the
 * adults of the next are known, so a sweep down the cabin finds the exact best. Its state is how many adults are used,
 * which blocks of the last row have one, and which are near one so far. Its value is the seats won in the rows before,
 * less those that adults took from children. */
#include "seat/proofs/nearness.h"

#include <string.h>

enum { MOST_BLOCKS = 4, MOST_SETS = 1 << MOST_BLOCKS, MOST_ENTRIES = 1 << 22 };
_Static_assert(INT16_MAX >= NEARNESS_MOST_ROWS * CABIN_MOST_WIDTH, "a number of seats must fit in an entry");

/* What one row makes of each set of its blocks. */
typedef struct row_sets {
    uint8_t seats[MOST_SETS]; /* for children, in those blocks */
    uint8_t lost[MOST_SETS];  /* of those, by putting an adult in each */
    uint8_t near_here[MOST_SETS], near_ahead[MOST_SETS], near_behind[MOST_SETS]; /* the blocks that are near them */
    uint8_t with_space;                                                          /* the blocks where an adult can sit */
    uint8_t with_adult, with_child;                                              /* those where one sits already */
} row_sets;

typedef struct entry {
    bool is_reached;
    uint8_t came_from; /* a state of the row before */
    int16_t value;
} entry;

struct nearness {
    cabin_load *load;
    nearness_row *rows;
    row_sets *sets;
    uint32_t adults;
    uint32_t blocks;     /* the most in a row */
    uint32_t first, end; /* the stretch */
    entry *table;        /* by row, adults used and state */
};

static seat_id seat_in_block(const cabin *plane, uint32_t row, uint32_t block) {
    return SEAT_AT(row, __builtin_ctz(plane->rows[row].layout->blocks[block]));
}

/* The blocks of a row that are near this seat. The row may be off the cabin. */
static uint8_t blocks_near(const cabin *plane, seat_id seat, uint32_t row) {
    uint8_t near = 0;
    for (uint32_t block = 0; row < plane->row_count && block < plane->rows[row].layout->block_count; block++)
        if (cabin_seats_near(plane, seat, seat_in_block(plane, row, block)))
            near |= (uint8_t)(1U << block);
    return near;
}

static void describe_row(const cabin *plane, uint32_t row, const nearness_row *given, row_sets *sets) {
    const cabin_layout *layout = plane->rows[row].layout;
    for (uint32_t block = 0; block < MIN(layout->block_count, MOST_BLOCKS); block++) {
        uint32_t columns = layout->blocks[block];
        uint32_t bit = 1U << block;
        if (given->for_adult & columns)
            sets->with_space |= (uint8_t)bit;
        if (given->has_adult & columns)
            sets->with_adult |= (uint8_t)bit;
        if (given->has_child & columns)
            sets->with_child |= (uint8_t)bit;

        seat_id seat = seat_in_block(plane, row, block);
        uint8_t here = blocks_near(plane, seat, row);
        uint8_t ahead = blocks_near(plane, seat, row - 1);
        uint8_t behind = blocks_near(plane, seat, row + 1);
        bool takes_childs_seat = !(given->for_adult & ~given->for_child & columns);

        for (uint32_t without = 0; without < bit; without++) {
            uint32_t with = without | bit;
            sets->seats[with] = (uint8_t)(sets->seats[without] + __builtin_popcount(given->for_child & columns));
            sets->lost[with] = (uint8_t)(sets->lost[without] + takes_childs_seat);
            sets->near_here[with] = sets->near_here[without] | here;
            sets->near_ahead[with] = sets->near_ahead[without] | ahead;
            sets->near_behind[with] = sets->near_behind[without] | behind;
        }
    }
}

/* A state is two sets of one row's blocks: those that get an adult, and those that are near one so far. */
static uint32_t chosen_in(const nearness *self, uint32_t state) {
    return state >> self->blocks;
}

static uint32_t covered_in(const nearness *self, uint32_t state) {
    return state & ((1U << self->blocks) - 1);
}

static size_t state_count(const nearness *self) {
    return (size_t)1 << (2 * self->blocks);
}

static entry *entries_of(const nearness *self, uint32_t row, uint32_t used) {
    return self->table + ((size_t)row * (self->adults + 1) + used) * state_count(self);
}

gw_status nearness_open(nearness **made, cabin_load *load, nearness_row *rows, uint32_t adults, pool *scratch,
                        gw_reason *why) {
    const cabin *plane = load->plane;
    assert(nearness_suits(plane));
    *made = NULL;

    uint32_t most_blocks = 0;
    for (size_t row = 0; row < plane->row_count; row++)
        most_blocks = MAX(most_blocks, plane->rows[row].layout->block_count);
    if (most_blocks > MOST_BLOCKS)
        return GW_OK;

    nearness shape = {.load = load, .rows = rows, .adults = adults, .blocks = most_blocks};
    uint64_t entries = (uint64_t)plane->row_count * (adults + 1) * state_count(&shape);
    if (entries > MOST_ENTRIES)
        return GW_OK;

    TRY_NEW(shape.table, (size_t)entries, scratch, why);
    TRY_NEW(shape.sets, plane->row_count, scratch, why);
    for (uint32_t row = 0; row < plane->row_count; row++)
        describe_row(plane, row, &rows[row], &shape.sets[row]);

    TRY_NEW(*made, 1, scratch, why);
    **made = shape;
    return GW_OK;
}

void nearness_start(nearness *self, uint32_t first_row) {
    self->first = first_row;
    self->end = first_row;
}

/* Goes on from a state of the row before the new one, by each way of putting adults in the new one. */
static void step_from(nearness *self, uint32_t used, uint32_t state, int value) {
    static const row_sets no_row = {0};
    uint32_t row = self->end;
    const row_sets *here = &self->sets[row];
    const row_sets *ahead = row > self->first ? here - 1 : &no_row;
    uint32_t adults_ahead = chosen_in(self, state) | ahead->with_adult;

    for (uint32_t chosen = 0; chosen < 1U << self->blocks; chosen++) {
        uint32_t now_used = used + (uint32_t)__builtin_popcount(chosen);
        if ((chosen & ~here->with_space) || now_used > self->adults)
            continue;

        uint32_t adults_here = chosen | here->with_adult;
        uint32_t covered_ahead = covered_in(self, state) | here->near_ahead[adults_here];
        if (ahead->with_child & ~covered_ahead)
            continue;

        uint32_t covered_here = here->near_here[adults_here] | ahead->near_behind[adults_ahead];
        int now_value = value + ahead->seats[covered_ahead] - here->lost[chosen];

        entry *next = &entries_of(self, row, now_used)[chosen << self->blocks | covered_here];
        if (!next->is_reached || now_value > next->value)
            *next = (entry){true, (uint8_t)state, (int16_t)now_value};
    }
}

/* How many children are seated if the stretch ends in this state of its last row; -1 if it cannot. */
static int children_seated(const nearness *self, uint32_t used, uint32_t state) {
    uint32_t last = self->end - 1;
    const entry *reached = &entries_of(self, last, used)[state];
    uint32_t covered = covered_in(self, state);
    if (!reached->is_reached || (self->sets[last].with_child & ~covered))
        return -1;
    return reached->value + self->sets[last].seats[covered];
}

int nearness_extend(nearness *self) {
    uint32_t row = self->end;
    size_t entries = (self->adults + 1) * state_count(self);
    assert(row < self->load->plane->row_count);
    memset(entries_of(self, row, 0), 0, entries * sizeof *self->table);
    self->load->work += entries << self->blocks;

    if (row == self->first)
        step_from(self, 0, 0, 0);
    for (uint32_t used = 0; used <= self->adults && row > self->first; used++) {
        const entry *before = entries_of(self, row - 1, used);
        for (uint32_t state = 0; state < state_count(self); state++)
            if (before[state].is_reached)
                step_from(self, used, state, before[state].value);
    }
    self->end++;

    int most = -1;
    for (uint32_t used = 0; used <= self->adults; used++)
        for (uint32_t state = 0; state < state_count(self); state++)
            most = MAX(most, children_seated(self, used, state));
    return most;
}

static uint32_t best_last_state(const nearness *self, uint32_t used) {
    uint32_t best = 0;
    for (uint32_t state = 1; state < state_count(self); state++)
        if (children_seated(self, used, state) > children_seated(self, used, best))
            best = state;
    return best;
}

void nearness_trace(const nearness *self, uint32_t children) {
    uint32_t used = self->adults;
    while (children_seated(self, used, best_last_state(self, used)) < (int)children) {
        assert(used > 0);
        used--;
    }

    uint32_t state = best_last_state(self, used);
    uint8_t covered_from_behind = 0;
    for (uint32_t row = self->end; row-- > self->first;) {
        nearness_row *marked = &self->rows[row];
        marked->chosen = (uint8_t)(chosen_in(self, state));
        marked->covered = (uint8_t)(covered_in(self, state) | covered_from_behind);
        covered_from_behind = self->sets[row].near_ahead[marked->chosen | self->sets[row].with_adult];

        state = entries_of(self, row, used)[state].came_from;
        used -= (uint32_t)__builtin_popcount(marked->chosen);
    }
}
