/* An exact search over some of a board's places: all of them, or a window. */
#ifndef TILE_FIND_COVER_H
#define TILE_FIND_COVER_H

#include "base/random.h"
#include "tile/board.h"

/* One way to lay a piece. Its cells are `items[first]` onward, as indices in `places`. */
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
    bool spares_scarce; /* use no limited kind beyond its least */

    const int32_t *places;
    uint32_t place_count, required; /* the first `required` must be covered, and the others may be */
    cover_option *options;
    uint32_t *items;
    size_t option_count;

    board_piece *chosen;
    size_t chosen_count;
    uint64_t work;

    /* The search's own. */
    uint32_t *item_of; /* for each of the board's places: an index in `places` plus 1, or 0 */
    uint32_t *live, *item_counts, *kind_counts, *queue;
    uint64_t *branches;
    uint8_t *covered;
    bool *allowed;
    int32_t *awkwardness, *imbalance;
    size_t option_capacity, item_capacity, live_capacity, place_capacity, branch_capacity, branch_count;
    uint64_t nodes_left, next_poll, area_divisor;
    gw_status status;
} cover;

gw_status cover_open(cover *self, const tile_board *board, tally *stock, uint64_t seed, pool *memory, gw_reason *why);

/* Lists the options that lie within the places and cover a required one. If they would have more than `most_items`
 * cells between them, `*fits` is false. */
gw_status cover_set(cover *self, const int32_t *places, uint32_t count, uint32_t required, size_t most_items,
                    bool *fits, gw_reason *why);

/* Each call tries the choices in another order. */
gw_status cover_search(cover *self, uint64_t most_nodes, cover_verdict *verdict, gw_reason *why);

#endif
