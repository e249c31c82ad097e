#include "format/colour/write/front.h"

/* Only a whole caption counts, so "Front door" and "Notice board" say nothing. */
static const char front_captions[] =
    "front|the front|front of room|front of the room|front of hall|front of the hall|front of class|"
    "front of the class|front of classroom|front of the classroom|front desk|board|whiteboard|blackboard|chalkboard|"
    "smartboard|stage|screen|lectern|podium|teacher|teacher's desk|"
    "vorne|vorn|Tafel|Bühne|Pult|devant|tableau|estrade|frente|pizarra|lavagna|cattedra|quadro|bord";

static const char back_captions[] =
    "back|rear|back of room|back of the room|back of hall|back of the hall|hinten|fond|fondo";

/* The rows and columns that the desks lie within. */
typedef struct desk_bounds {
    int64_t top, bottom, left, right;
} desk_bounds;

bool caption_is_front(const map_caption *caption) {
    return text_is_among(text_of(caption->text), front_captions);
}

static desk_bounds bounds_of(const grid *cells) {
    desk_bounds bounds = {.top = cells->height, .left = cells->width};
    for (int64_t row = 0; row < cells->height; row++) {
        for (int64_t column = 0; column < cells->width; column++) {
            if (grid_at(cells, row, column) == GRID_NO_CELL)
                continue;

            bounds.top = MIN(bounds.top, row);
            bounds.bottom = MAX(bounds.bottom, row);
            bounds.left = MIN(bounds.left, column);
            bounds.right = MAX(bounds.right, column);
        }
    }
    return bounds;
}

static front_side side_of(const map *room, grid_point at) {
    desk_bounds desks = bounds_of(&room->grid);
    bool is_beside = at.row > desks.top && at.row < desks.bottom;
    if (is_beside && at.column < desks.left)
        return FRONT_LEFT;
    if (is_beside && at.column > desks.right)
        return FRONT_RIGHT;

    bool is_in_lower_half = 2 * (int64_t)at.row > desks.top + desks.bottom;
    return is_in_lower_half ? FRONT_BOTTOM : FRONT_TOP;
}

front_side front_of_room(const map *room) {
    static const front_side opposite[] = {
        [FRONT_TOP] = FRONT_BOTTOM,
        [FRONT_BOTTOM] = FRONT_TOP,
        [FRONT_LEFT] = FRONT_RIGHT,
        [FRONT_RIGHT] = FRONT_LEFT,
    };

    for (size_t i = 0; i < room->caption_count; i++)
        if (caption_is_front(&room->captions[i]))
            return side_of(room, room->captions[i].at);

    for (size_t i = 0; i < room->caption_count; i++)
        if (text_is_among(text_of(room->captions[i].text), back_captions))
            return opposite[side_of(room, room->captions[i].at)];
    return FRONT_TOP;
}
