/* Telling early that a frontier leads nowhere, and which pieces it forces. It pays for a few awkward forms, which
 * seldom fit. */
#ifndef TILE_WALK_LOOKAHEAD_H
#define TILE_WALK_LOOKAHEAD_H

#include "base/cpu.h"
#include "tile/walk/bits.h"

enum { LOOKAHEAD_MOST_FORMS = 32, LOOKAHEAD_MOST_OFFSETS = 128, LOOKAHEAD_MOST_REACH_WORDS = 8 };

/* The *window* is the places that are looked at, from the first open one on. It is some whole vectors. */
enum { VECTOR_WORDS = 4, MOST_WINDOW_VECTORS = 4, MOST_WINDOW_WORDS = MOST_WINDOW_VECTORS * VECTOR_WORDS };
enum { LOOKAHEAD_MOST_WORDS = MOST_WINDOW_WORDS + LOOKAHEAD_MOST_REACH_WORDS };

/* An offset, as whole words and then bits. The bits are given for each word of a vector, to shift it by as they are. */
typedef struct offset_shift {
    uint64_t bits[VECTOR_WORDS];
    uint64_t other_bits[VECTOR_WORDS]; /* 63 less those */
    size_t words;
} offset_shift;

typedef struct lookahead {
    const tile_board *board;
    const closed_bits *closed;
    uint64_t *cells; /* a bit for each place that is a cell */
    cpu_path path;

    size_t window_words;
    size_t words;       /* in the window and all that a piece which starts in it can reach */
    uint64_t *outlines; /* for each form: a bit for each offset, in LOOKAHEAD_MOST_REACH_WORDS words */

    offset_shift shifts[LOOKAHEAD_MOST_OFFSETS]; /* for all the offsets that any form has, each once */
    size_t offset_count;
    uint8_t *offset_indices[LOOKAHEAD_MOST_FORMS]; /* for each cell of each form */
    uint32_t work_a_look;
} lookahead;

/* A frontier, and what was seen from it. Start one as {0}; it can then be used for one frontier after another. */
typedef struct outlook {
    int32_t place;
    uint64_t covered[LOOKAHEAD_MOST_WORDS + 1];
    uint32_t usable_forms; /* a bit for each */
    bool counts_ways;      /* are `two_ways` and `three_ways` wanted? */

    board_piece *forced; /* the pieces that it lays are added here, unless this is NULL */
    size_t forced_count;
    uint32_t looks; /* counted up */

    /* After OUTLOOK_OPEN, for the window: the cells that just two pieces can cover, and just three; and where each form
     * can start. */
    uint64_t two_ways[MOST_WINDOW_WORDS], three_ways[MOST_WINDOW_WORDS];
    uint64_t starts[LOOKAHEAD_MOST_FORMS][LOOKAHEAD_MOST_REACH_WORDS + MOST_WINDOW_WORDS];

    uint64_t one_way[LOOKAHEAD_MOST_WORDS]; /* scratch, which is left 0 */
} outlook;

typedef enum outlook_verdict { OUTLOOK_DEAD_END, OUTLOOK_OPEN, OUTLOOK_FINISHED } outlook_verdict;

/* Is the board within the limits above? And are its pieces so few and so awkward that looking ahead is worth it? */
bool lookahead_is_sound(const tile_board *board);
bool lookahead_pays(const tile_board *board);

/* The window has at least so many rows, as far as its limit allows. */
gw_status lookahead_build(lookahead *self, const tile_board *board, const closed_bits *closed, uint32_t rows,
                          pool *owner, gw_reason *why);

/* Lays the pieces that are forced, and moves the frontier on, until none is. */
outlook_verdict lookahead_settle(const lookahead *self, outlook *seen);

/* After OUTLOOK_OPEN: lists the pieces that can cover the place so far into the window, and returns their number. */
size_t lookahead_pieces_over(const lookahead *self, const outlook *seen, uint32_t ahead, board_piece *pieces);

/* Adds a piece that starts in the window to `covered`. False if it overlaps what is there. */
bool lookahead_lay(const lookahead *self, uint64_t *covered, uint32_t form, uint32_t ahead);

#endif
