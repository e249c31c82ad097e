/* One tiling, written out. None of these allocates. */
#ifndef FORMAT_TILE_TILING_WRITER_H
#define FORMAT_TILE_TILING_WRITER_H

#include "format/text/json_writer.h"
#include "tile/answer.h"

/* A line a row: a letter a cell, '.' for no cell and '-' for one left uncovered. */
void tiling_write_text(const tile_answer *answer, writer *out);

/* The same with a field a cell, which is empty for no cell. */
void tiling_write_csv(const tile_answer *answer, writer *out);

/* The field `pieces`, into an object that is open. */
void tiling_write_json(const tile_answer *answer, json_writer *json);

/* The parts of these, for a tiling that is streamed: a row of CSV, and the start of an entry in `pieces`. After that
 * start come the piece's cells, each a json_pair, and then its end. */
void tiling_write_csv_row(const char *letters, size_t width, writer *out);
void tiling_begin_json_piece(json_writer *json, const char *name, char letter, bool already_laid);
void tiling_end_json_piece(json_writer *json);

#endif
