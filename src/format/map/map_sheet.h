/* A map laid out in a spreadsheet, a cell a cell, perhaps with labels, tags and captions. */
#ifndef FORMAT_MAP_MAP_SHEET_H
#define FORMAT_MAP_MAP_SHEET_H

#include "format/map/map_builder.h"

typedef enum map_cell_kind {
    MAP_CELL_GAP, /* no cell, or a broken seat */
    MAP_CELL_FREE,
    MAP_CELL_COLOUR,
    MAP_CELL_TEXT /* a label, a caption, or a pin of no known colour */
} map_cell_kind;

/* What a cell is by itself. `*name` is its text without any tags. */
map_cell_kind map_kind_of_cell(const map_options *options, const char *text, text_span *name);

/* Gives each place a cell of its own in `cells`, which were read from the file. */
gw_status map_tidy_sheet(map_builder *builder, const input *file, sheet *cells, gw_reason *why);

/* For cells that have been tidied. */
gw_status map_read_sheet(map_builder *builder, const sheet *cells, gw_reason *why);

#endif
