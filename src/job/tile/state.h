/* What a result of `tile` keeps, and the parts of that job. */
#ifndef JOB_TILE_STATE_H
#define JOB_TILE_STATE_H

#include "contest/lshapes.h"
#include "format/map/map.h"
#include "format/tile/pieces.h"
#include "job/result.h"
#include "tile/answer.h"
#include "tile/count/census.h"
#include "tile/find/quartering.h"
#include "tile/find/stretching.h"

typedef enum tile_outcome {
    TILE_NOTHING,
    TILE_HELD,     /* `answer` */
    TILE_STREAMED, /* `quarters` or `stretched` */
    TILE_COUNTED,
    TILE_LISTED,
    TILE_EXPORTED,
    TILE_CATALOGUE,
} tile_outcome;

typedef struct tile_state {
    tile_problem problem;
    const map *region; /* NULL for a contest input */
    piece_list drawn;
    lshapes_input rectangle; /* set if the job is L-trominoes on a rectangle with at most one hole */
    grid_point hole;

    tile_outcome outcome;
    tile_answer answer;
    quartering *quarters;
    stretching *stretched;
    census_options census;
    uint64_t limit;
    const char *count;
    char *cached_row; /* of a streamed tiling, for gw_result_cell */
    uint32_t cached_row_plus_one;
    const char **checked_rows; /* of an answer that was checked as a stream, if it was small enough to keep */
} tile_state;

/* Reads the region and the stock (read.c). */
gw_status tile_job_read(gw_result *result, gw_reason *why);

/* Not every question has an answer in every format. */
gw_status tile_refuse_format(tile_outcome outcome, gw_format format, gw_reason *why);

gw_status tile_job_check(gw_result *result, const char *name, gw_source answer, gw_reason *why);
gw_status tile_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why);
gw_status tile_job_draw(gw_result *result, picture *drawing, gw_reason *why);

static inline void tile_streamed_row(tile_state *self, uint32_t row, char *letters) {
    if (self->quarters)
        quartering_row(self->quarters, row, letters);
    else
        stretching_row(self->stretched, row, letters);
}

#endif
