/* A colouring's picture: a chart of each room, and its legend. */
#ifndef FORMAT_COLOUR_WRITE_SCENE_H
#define FORMAT_COLOUR_WRITE_SCENE_H

#include "format/colour/read/input.h"

/* Where there is no answer, it shows the pins. */
gw_status colour_draw(const colour_input *given, const colour_answer *answer, picture *drawing, gw_reason *why);

#endif
