/* A grid of letters as text, for the jobs' writers. */
#ifndef OUTPUT_LETTERS_H
#define OUTPUT_LETTERS_H

#include "base/writer.h"
#include "grid/rows.h"

/* A line a row, from `first_row` on. Generated rows are made straight in the writer's buffer. */
gw_status write_letter_rows(grid_rows *rows, uint32_t first_row, budget *limits, writer *out, gw_reason *why);

#endif
