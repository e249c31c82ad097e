/* A tiling that is too large to hold, read by the rules for one that is held, so that its size cannot change a verdict.
 * Each line is a row, whatever ends it. A space is no cell, and so is what a short line lacks. The rows come out in the
 * contest's form: each of full width, with '.' for no cell. */
#ifndef FORMAT_TILE_TIDY_ROWS_H
#define FORMAT_TILE_TIDY_ROWS_H

#include "base/reader.h"

/* Start one as {in, height, width}, after any byte-order mark. */
typedef struct tidy_rows {
    reader *in;
    uint32_t height, width;
    uint64_t row, column; /* of the next mark to come out */
} tidy_rows;

/* A failure of `in` shows there, and here just as the end. */
gw_source tidy_rows_source(tidy_rows *self);

#endif
