/* A tiling's picture, or a contact sheet of many. */
#ifndef FORMAT_TILE_SCENE_H
#define FORMAT_TILE_SCENE_H

#include "draw/picture.h"
#include "format/tile/input.h"
#include "tile/answer.h"

/* Where there is no answer, it shows the region. */
gw_status tile_draw(const tile_input *given, const tile_answer *answer, picture *drawing, gw_reason *why);

#endif
