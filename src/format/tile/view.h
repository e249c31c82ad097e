/* What a result of `tile` keeps, and how the output formats see it. */
#ifndef FORMAT_TILE_VIEW_H
#define FORMAT_TILE_VIEW_H

#include "format/tile/input.h"
#include "tile/most/most.h"

typedef struct tile_outcome {
    tile_input given;
    tile_answer answer; /* of a list: none, except while one of its tilings is handed over */
    const char *count;  /* in decimal, or NULL */
    tiling known;       /* of a list: the one that was found first, if it was searched for */
    coverage reached;   /* of the most that can be covered, once that is solved */
    bool has_coverage;
} tile_outcome;

/* Their state is a tile_outcome. */
extern const view_functions tile_view;

#endif
