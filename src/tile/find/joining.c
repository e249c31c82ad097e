/* A rigid piece tiles a large rectangle most easily as small ones side by side. So the small rectangles are searched,
 * smallest first, and each that has a tiling is joined to the others in every way, until the whole is among the
 * results.
 *
 * With Y-pentominoes, 5 x 10 and 15 x 15 are found by search. Two of 5 x 10 make 10 x 10, and three make 15 x 10; that
 * and 15 x 15 make 15 x 25; and so on to 25 x 25. A side that is too long for the table is cut into one part that is in
 * it, and copies of another. */
#include <stdlib.h>

#include "tile/find/methods.h"
#include "tile/find/walking.h"
#include "tile/refusals.h"
#include "tile/traits.h"

enum { LONGEST_SIDE = 96 };

/* In each round, the n-th block that is still undecided gets an n-th of the round's work. */
enum { FIRST_ROUND_WORK = 1 << 18, LEAST_SEARCH_WORK = 1 << 14, ROUND_GROWTH = 4 };

/* Setting a search up costs this much, and a unit for each cell of the block and of the stock. */
enum { WORK_TO_SET_UP = 1 << 12 };

typedef enum block_state { UNDECIDED, UNTILEABLE, SEARCHED, ONE_ABOVE_OTHER, SIDE_BY_SIDE } block_state;

typedef struct block {
    uint32_t height, width;
    block_state state;
    uint32_t first_length; /* the height or width of the first of two that are joined */
    tiling found;          /* if it was searched */
} block;

typedef struct joiner {
    tile_attempt *attempt;
    pool *memory;
    tile_stock stock; /* with no piece owed */

    uint32_t most_height, most_width;
    block *blocks;   /* by height, then width */
    block **by_area; /* those that are worth a search */
    block **fresh;   /* those that have a tiling, and are still to be joined to the others */
    size_t candidate_count, fresh_count;

    uint64_t round_work;
    size_t next, undecided; /* in this round */
    int64_t work_left;
} joiner;

bool joining_is_sound(const tile_board *board) {
    return !board->problem->partial && board_limited_kinds(board) == 0 && board_is_whole_rectangle(board);
}

static block *block_of(const joiner *self, uint32_t height, uint32_t width) {
    return &self->blocks[(height - 1) * self->most_width + width - 1];
}

static bool has_tiling(const joiner *self, uint32_t height, uint32_t width) {
    return block_of(self, height, width)->state >= SEARCHED;
}

static int smallest_first(const void *one, const void *other) {
    const block *a = *(block *const *)one;
    const block *b = *(block *const *)other;
    if (a->height * a->width != b->height * b->width)
        return a->height * a->width < b->height * b->width ? -1 : 1;
    return (a->height > b->height) - (a->height < b->height);
}

static gw_status open_joiner(joiner *self, tile_attempt *attempt, pool *memory, gw_reason *why) {
    const tile_board *board = attempt->board;
    *self = (joiner){.attempt = attempt, .memory = memory, .round_work = FIRST_ROUND_WORK};
    TRY(stock_copy(&self->stock, &board->problem->stock, memory, why));
    stock_owe_nothing(&self->stock);

    self->most_height = MIN((uint32_t)board->height, LONGEST_SIDE);
    self->most_width = MIN((uint32_t)board->width, LONGEST_SIDE);
    size_t count = (size_t)self->most_height * self->most_width;
    TRY_NEW(self->blocks, count, memory, why);
    TRY_NEW(self->by_area, count, memory, why);
    TRY_NEW(self->fresh, count, memory, why);

    /* A block that is most of the whole is hardly easier to search. */
    uint64_t most_area = board->problem->free_count * 2 / 3;
    for (uint32_t height = 1; height <= self->most_height; height++) {
        for (uint32_t width = 1; width <= self->most_width; width++) {
            *block_of(self, height, width) = (block){.height = height, .width = width};
            if ((uint64_t)height * width <= most_area)
                self->by_area[self->candidate_count++] = block_of(self, height, width);
        }
    }

    qsort(self->by_area, self->candidate_count, sizeof *self->by_area, smallest_first);
    return GW_OK;
}

static void learn(joiner *self, block *made, block_state how, uint32_t first_length) {
    if (made->state >= SEARCHED)
        return;

    assert(made->state == UNDECIDED);
    made->state = how;
    made->first_length = first_length;
    self->fresh[self->fresh_count++] = made;
}

static void join_fresh_blocks(joiner *self) {
    while (self->fresh_count > 0) {
        const block *one = self->fresh[--self->fresh_count];
        for (uint32_t height = 1; one->height + height <= self->most_height; height++)
            if (has_tiling(self, height, one->width))
                learn(self, block_of(self, one->height + height, one->width), ONE_ABOVE_OTHER, one->height);
        for (uint32_t width = 1; one->width + width <= self->most_width; width++)
            if (has_tiling(self, one->height, width))
                learn(self, block_of(self, one->height, one->width + width), SIDE_BY_SIDE, one->width);
    }
}

static void lay_block(const joiner *self, uint32_t height, uint32_t width, uint32_t top, uint32_t left) {
    const block *laid = block_of(self, height, width);
    uint32_t first = laid->first_length;

    if (laid->state == ONE_ABOVE_OTHER) {
        lay_block(self, first, width, top, left);
        lay_block(self, height - first, width, top + first, left);
    } else if (laid->state == SIDE_BY_SIDE) {
        lay_block(self, height, first, top, left);
        lay_block(self, height, width - first, top, left + first);
    } else {
        assert(laid->state == SEARCHED);
        attempt_add_tiling(self->attempt, width, laid->found, (int32_t)top, (int32_t)left);
    }
}

/* A side of the whole, as a first part and then copies of another. */
typedef struct side_cut {
    uint32_t first, repeated;
} side_cut;

/* The next way to cut a side, starting from {0}. False after the last. A side that is in the table needs no cut. */
static bool next_cut(uint32_t side, side_cut *cut) {
    if (side <= LONGEST_SIDE) {
        bool is_first = cut->repeated == 0;
        *cut = (side_cut){side, side};
        return is_first;
    }

    cut->first += cut->repeated;
    if (cut->repeated == 0 || cut->first > LONGEST_SIDE) {
        cut->repeated++;
        cut->first = (side - 1) % cut->repeated + 1;
    }
    return cut->repeated <= LONGEST_SIDE;
}

/* The length of the part that starts so far along the side. */
static uint32_t part_at(side_cut cut, uint32_t start) {
    return start == 0 ? cut.first : cut.repeated;
}

static void lay_whole(const joiner *self, side_cut down, side_cut across) {
    const tile_board *board = self->attempt->board;
    self->attempt->count = 0;

    for (uint32_t top = 0; top < (uint32_t)board->height; top += part_at(down, top))
        for (uint32_t left = 0; left < (uint32_t)board->width; left += part_at(across, left))
            lay_block(self, part_at(down, top), part_at(across, left), top, left);
    attempt_succeed(self->attempt, "joining smaller rectangles");
}

static bool has_tilings_across(const joiner *self, uint32_t height, side_cut across) {
    return has_tiling(self, height, across.first) && has_tiling(self, height, across.repeated);
}

static void try_to_lay_whole(joiner *self) {
    const tile_board *board = self->attempt->board;
    for (side_cut down = {0}; next_cut((uint32_t)board->height, &down);) {
        for (side_cut across = {0}; next_cut((uint32_t)board->width, &across);) {
            self->work_left--;
            if (has_tilings_across(self, down.first, across) && has_tilings_across(self, down.repeated, across)) {
                lay_whole(self, down, across);
                return;
            }
        }
    }
}

/* GW_IMPOSSIBLE if it has no tiling. */
static gw_status search_block(joiner *self, block *sought, uint64_t work, pool *scratch, gw_reason *why) {
    tile_problem problem = {.height = sought->height, .width = sought->width, .stock = self->stock};
    problem.free_count = tile_map_size(&problem);
    TRY(tile_refuse_area(&problem, scratch, why));

    walk_search search;
    self->work_left -= WORK_TO_SET_UP + (int64_t)(problem.free_count + self->stock.cell_count);
    TRY(tile_problem_draw(&problem, scratch, why));
    TRY(walk_search_open(&search, &problem, self->attempt->seed, scratch, why));
    TRY(tile_refuse(&search.board, scratch, why));

    walk_event event;
    TRY(walker_seek(search.walk, work, scratch->budget, &event, why));
    self->work_left -= (int64_t)search.walk->work_done;
    if (event == WALK_DONE)
        return GW_IMPOSSIBLE;
    if (event == WALK_PAUSED)
        return GW_OK;

    TRY(walk_search_export(&search, self->memory, &sought->found, why));
    learn(self, sought, SEARCHED, 0);
    join_fresh_blocks(self);
    try_to_lay_whole(self);
    return GW_OK;
}

static gw_status try_next_block(joiner *self, gw_reason *why) {
    block *sought = self->by_area[self->next++];
    if (sought->state != UNDECIDED)
        return GW_OK;

    pool scratch = {.budget = self->memory->budget};
    gw_status status = search_block(self, sought, self->round_work / (self->undecided + 1), &scratch, why);
    pool_free(&scratch);

    if (status == GW_IMPOSSIBLE)
        sought->state = UNTILEABLE;
    self->undecided += sought->state == UNDECIDED;
    return status == GW_IMPOSSIBLE ? GW_OK : status;
}

gw_status tile_by_joining(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    joiner *self = turn->state;
    if (!self) {
        TRY_NEW(self, 1, turn->memory, why);
        TRY(open_joiner(self, attempt, turn->memory, why));
        turn->state = self;
    }

    self->work_left += (int64_t)turn->work;
    while (self->work_left > 0 && !attempt->found && !turn->is_over) {
        bool is_worth_it = self->round_work / (self->undecided + 1) >= LEAST_SEARCH_WORK;
        if (self->next < self->candidate_count && is_worth_it) {
            TRY(try_next_block(self, why));
            continue;
        }

        turn->is_over = self->undecided == 0;
        self->round_work *= ROUND_GROWTH;
        self->next = 0;
        self->undecided = 0;
    }
    return GW_OK;
}
