/* What a result of `tile` keeps, and how the output formats see it. */
#ifndef FORMAT_TILE_VIEW_H
#define FORMAT_TILE_VIEW_H

#include "format/tile/input.h"
#include "tile/answer.h"

typedef struct tile_outcome {
    tile_input given;
    tile_answer answer; /* of a list: none, except while one of its tilings is handed over */
    const char *count;  /* in decimal, or NULL */
} tile_outcome;

/* Their state is a tile_outcome. */
extern const view_functions tile_view;

#endif
