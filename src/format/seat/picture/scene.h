/* A cabin's picture, with its parties and its manifest. */
#ifndef FORMAT_SEAT_PICTURE_SCENE_H
#define FORMAT_SEAT_PICTURE_SCENE_H

#include "draw/picture.h"
#include "seat/answer.h"

gw_status seat_draw(const seat_answer *answer, picture *drawing, gw_reason *why);

#endif
