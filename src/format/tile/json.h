/* A tiling's fields in JSON. */
#ifndef FORMAT_TILE_JSON_H
#define FORMAT_TILE_JSON_H

#include "format/text/json_writer.h"
#include "tile/answer.h"

gw_status tiling_write_json(const tile_answer *answer, budget *limits, json_writer *json, gw_reason *why);

#endif
