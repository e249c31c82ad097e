/* Which searches suit which jobs. Nothing here can make an answer wrong: it only says who gets how much of the time. */
#ifndef TILE_FIND_SHARES_H
#define TILE_FIND_SHARES_H

#include "tile/board.h"

typedef struct job_traits {
    const tile_board *board;
    uint64_t cover_cells; /* about how many cells all the ways to lay a piece have between them */
    bool has_few_forms;
    bool is_rigid;         /* a few awkward forms, for which the walk looks ahead */
    bool is_narrow;        /* so a table of frontiers stays small */
    bool is_rectangles;    /* large ones, for which the walk keeps a skyline or the largest is placed first */
    bool has_small_filler; /* so the pieces need not fit each other */
    bool has_large_pieces; /* of any shape */
    bool needs_counting;   /* many kinds, in limited supply */
} job_traits;

job_traits job_traits_of(const tile_board *board);

enum { WHOLE_SHARE = 32 };

typedef struct method_share {
    unsigned parts;      /* of WHOLE_SHARE; 0 if it does not pay */
    uint64_t first_work; /* it waits until it has earned this much, since setting up costs about that */
} method_share;

method_share share_of_matching(const job_traits *job);
method_share share_of_packing(const job_traits *job);
method_share share_of_greedy(const job_traits *job);
method_share share_of_backtracking(const job_traits *job);
method_share share_of_walking(const job_traits *job);
method_share share_of_joining(const job_traits *job);
method_share share_of_clauses(const job_traits *job);

#endif
