/* The maps of colour and tile: drawn in text, a character a cell, or laid out in a spreadsheet. Jobs get theirs from
 * format/rooms.h. Empty lines above a map are rows of it; those below are not. */
#ifndef FORMAT_MAP_MAP_H
#define FORMAT_MAP_MAP_H

#include "format/map/kept.h"
#include "format/table/sheet.h"
#include "format/text/name_index.h"
#include "grid/grid.h"

enum { MAP_MOST_PINS = 65000, MAP_MOST_LABELLED_CELLS = 1 << 22 };

typedef struct map_options {
    const char *free_characters; /* --free, or NULL */
    bool labelled;
    /* For colour: a spreadsheet may have pins of any length, broken seats, tags and captions. */
    bool for_colour;
    /* The colours that the user named, or NULL. In a labelled map, what would be a caption is a pin if it is one of
     * these and longer than a letter; in any other, "x" is a pin if it is one of these. */
    const name_index *colours;
    kept_index kept;   /* these are places, even where they look like captions */
    bool is_for_check; /* of an answer that was made already */
} map_options;

/* Where a pin's name first appears. */
typedef struct map_pin {
    grid_point at;
    uint64_t line;
} map_pin;

/* A free cell that has a label or tags. */
typedef struct map_place {
    grid_point at;
    const char *label; /* as written; NULL for "- +left" */
    const char **tags; /* as written, without the + */
    size_t tag_count;
} map_place;

/* A cell of a spreadsheet that is no cell of the grid, but is worth drawing. */
typedef struct map_caption {
    grid_point at;
    const char *text;
    bool is_guessed; /* by itself it would be a place's label */
} map_caption;

typedef struct map {
    grid grid;
    const char *file; /* its name, for messages; "--size" for a rectangle */
    const char *name; /* the room's: the sheet that was asked for, or the file without folder and ending; or "" */
    bool is_sheet;
    bool has_spaced_labels; /* some line or cell of the file held several */

    /* GRID_PIN + k is pin_names.names[k], exactly as written: "a" and "A" are two. Whether each is a colour is for
     * the job to say. A --hole may have removed every cell of one. */
    name_index pin_names;
    map_pin *pins;

    map_place *places; /* in reading order; a --hole leaves its place here, but takes its cell from the grid */
    size_t place_count;
    name_index labels;
    uint32_t *place_of_label;

    map_caption *captions;
    size_t caption_count;
    grid_point *broken; /* seats marked x */
    size_t broken_count;
} map;

/* Gives a drawn grid with at least one cell. */
gw_status map_read(const input *file, const map_options *options, const read_context *context, map *self,
                   gw_reason *why);

typedef enum room_likeness {
    UNLIKE_A_ROOM, /* notes, a roster, a timetable */
    PERHAPS_A_ROOM,
    LIKE_A_ROOM
} room_likeness;

/* A workbook's sheet that nobody has said is a room. */
typedef struct found_sheet {
    const input *file;
    const char *name;
    sheet cells;
} found_sheet;

/* As map_read, but there is no map if the sheet is unlike a room. */
gw_status map_read_found(found_sheet *found, const map_options *options, const read_context *context, map *self,
                         room_likeness *likeness, gw_reason *why);

bool map_has_cell(const map *self);
bool map_has_free_cell(const map *self);

/* For qsort and bsearch, of grid_points or of what starts with one. */
int map_in_reading_order(const void *one, const void *other);

/* NULL if there is none. Labels and tags match as text_same does. */
const map_place *map_place_at(const map *self, uint32_t row, uint32_t column);
const map_place *map_place_labelled(const map *self, text_span label);
bool map_place_has_tag(const map_place *place, text_span tag);

#endif
