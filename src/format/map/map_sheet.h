/* A map laid out in a spreadsheet, a cell a cell, perhaps with labels, tags and captions. */
#ifndef FORMAT_MAP_MAP_SHEET_H
#define FORMAT_MAP_MAP_SHEET_H

#include "format/map/map_builder.h"

gw_status map_read_sheet(map_builder *builder, const input *file, gw_reason *why);

#endif
