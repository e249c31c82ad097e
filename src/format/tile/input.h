/* From a job's options and files to a tiling problem, and the question that is asked of it. */
#ifndef FORMAT_TILE_INPUT_H
#define FORMAT_TILE_INPUT_H

#include "format/map/map.h"
#include "format/tile/pieces.h"
#include "format/workspace.h"
#include "tile/count/count.h"

typedef enum tile_question { ASK_TILING, ASK_MOST, ASK_COUNT, ASK_LIST, ASK_EXPORT, ASK_CATALOGUE } tile_question;

typedef struct tile_input {
    tile_question question;
    piece_list drawn_pieces;

    /* For all but a catalogue. */
    tile_problem problem;
    const map *region;

    /* For a count or a list. */
    count_options counting;
    uint64_t most_listed;
} tile_input;

gw_status tile_input_read(tile_input *self, workspace *work, gw_reason *why);

view_kind tile_view_kind(tile_question question);

#endif
