/* An exact search over some of a board's places: all of them, or a window.
 *
 * It is an exact cover, in Knuth's terms: an *item* is one of the places, numbered by its index in `places`, and an
 * *option* is one way to lay a piece on them. cover.c lists the options, and cover_search.c chooses among them. */
#ifndef TILE_FIND_COVER_H
#define TILE_FIND_COVER_H

#include "base/random.h"
#include "tile/enclosures.h"
#include "tile/tally.h"

/* Its items are `items[first]` onward, as many as the kind's area. */
typedef struct cover_option {
    uint32_t first, kind;
    board_piece piece;
} cover_option;

typedef enum cover_verdict { COVER_FOUND, COVER_NONE, COVER_GAVE_UP } cover_verdict;

typedef struct cover {
    const tile_board *board;
    pool *memory;
    rng random;
    tally *stock;       /* a cover that is found is left added to it */
    bool saves_limited; /* use no limited kind beyond its least */
    uint64_t most_work; /* a search gives up once `work` has come to this */

    /* What is to be covered, and the ways to do it. */
    const int32_t *places;
    uint32_t place_count;
    uint32_t required; /* this many places, from the first, must be covered; the others may be */
    cover_option *options;
    uint32_t *items;
    size_t option_count;

    /* What the last search found, and what all the searches so far have cost. */
    board_piece *chosen;
    size_t chosen_count;
    uint64_t work;

    /* The rest is for cover.c and cover_search.c alone. First, what is known of the kinds. */
    int32_t *awkwardness;  /* for each kind: the higher, the sooner it is tried */
    int32_t *imbalance;    /* for each kind: by how many its dark and light cells differ, on a chessboard */
    uint64_t area_divisor; /* of all the kinds' areas */
    uint64_t option_work;  /* what looking at one option costs */
    enclosures holes;

    /* The position that the search has reached. */
    uint32_t *item_of;     /* for each of the board's places: its item plus 1, or 0 */
    uint8_t *covered;      /* for each item */
    bool *allowed;         /* for each kind: may one more be laid? */
    uint32_t *live;        /* the options' indices, with those that are still possible first */
    uint32_t *item_counts; /* for each item: the possible options that cover it */
    uint32_t *kind_counts; /* for each kind: its possible options */
    uint32_t *queue;       /* of items, for measuring pockets */
    uint64_t *branches;    /* a stack of the options to try at each depth */
    size_t branch_count;

    size_t option_capacity, item_capacity, live_capacity, place_capacity, branch_capacity;
    uint64_t nodes_left;
    uint64_t next_poll; /* the `work` at which the budget is polled again */
    gw_status status;   /* not GW_OK if the search gave up because of a failure */
} cover;

gw_status cover_open(cover *self, const tile_board *board, tally *stock, uint64_t seed, pool *memory, gw_reason *why);

/* Opens it with a tally of its own, and sets it to all the board's cells, every one of them required. */
gw_status cover_open_whole(cover *self, const tile_board *board, uint64_t seed, pool *memory, gw_reason *why);

/* Lists the options that lie within the places and cover a required one. If they would have more than `most_items`
 * cells between them, `*fits` is false. */
gw_status cover_set(cover *self, const int32_t *places, uint32_t count, uint32_t required, size_t most_items,
                    bool *fits, gw_reason *why);

/* Each call tries the choices in another order. */
gw_status cover_search(cover *self, uint64_t most_nodes, cover_verdict *verdict, gw_reason *why);

/* These are for cover.c and cover_search.c alone. */

/* `item_of` is filled in only during a call, so that a new window need not clear the whole of it. */
void cover_index_places(cover *self);
void cover_unindex_places(cover *self);

enum { COVER_WORK_A_POLL = 1 << 18 };

/* Counts some work, and polls the budget when that is due. */
static inline gw_status cover_spend(cover *self, uint64_t work, gw_reason *why) {
    self->work += work;
    if (self->work < self->next_poll)
        return GW_OK;

    self->next_poll = self->work + COVER_WORK_A_POLL;
    return budget_poll(self->memory->budget, why);
}

/* On a chessboard: 1 for a dark cell, and -1 for a light one. */
static inline int32_t cover_shade(uint32_t row, uint32_t column) {
    return (row + column) % 2 ? 1 : -1;
}

#endif
