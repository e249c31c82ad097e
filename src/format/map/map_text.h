/* A map drawn in text, a character a cell. The text must be decoded. */
#ifndef FORMAT_MAP_MAP_TEXT_H
#define FORMAT_MAP_MAP_TEXT_H

#include "format/map/map_builder.h"

gw_status map_read_text(map_builder *builder, text_span text, gw_reason *why);

/* The rows up to the last that is not empty, and the characters in the longest. */
void map_measure_text(text_span text, size_t *height, size_t *width);

#endif
