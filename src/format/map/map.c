#include <stdlib.h>

#include "format/map/map_builder.h"
#include "format/text/decode.h"

gw_status map_start(map_builder *builder, size_t height, size_t width, gw_reason *why) {
    grid *made = &builder->made->grid;
    if (height > GRID_MOST_SIDE || width > GRID_MOST_SIDE || (uint64_t)height * width > GRID_MOST_DRAWN_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, 0, GW_CODE_LIMIT,
                       "%zu rows of up to %zu cells is past the limit of %d cells, or of %d a side; split the map",
                       height, width, GRID_MOST_DRAWN_CELLS, GRID_MOST_SIDE);
    *made = (grid){.height = (uint32_t)height, .width = (uint32_t)width};
    TRY_NEW(made->marks, height * width, builder->owner, why);
    return GW_OK;
}

gw_status map_pin_mark(map_builder *builder, text_span name, grid_point at, uint64_t line, grid_mark *mark,
                       gw_reason *why) {
    map *made = builder->made;
    uint32_t known = made->pin_names.count, number;
    TRY(name_index_add(&made->pin_names, name, builder->owner, &number, why));
    if (number == MAP_MOST_PINS)
        return FAIL_AT(why, GW_BAD_INPUT, made->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d different names; if they label the cells, add --labelled",
                       MAP_MOST_PINS);
    if (number == known) {
        TRY_GROW(made->pins, builder->pin_capacity, known + 1, builder->owner, why);
        made->pins[number] = (map_pin){at, line};
    }
    *mark = (grid_mark)(GRID_PIN + number);
    return GW_OK;
}

static const char *room_name(const char *file, pool *owner) {
    if (sheet_asked_for(file))
        return sheet_asked_for(file);
    if (strcmp(file, "standard input") == 0)
        return "";
    const char *slash = strrchr(file, '/'), *base = slash ? slash + 1 : file, *dot = strrchr(base, '.');
    return pool_text(owner, base, dot && dot > base ? (size_t)(dot - base) : strlen(base));
}

/* A spreadsheet that came through a pipe, or was pasted, has no name to tell by; but no text map has these. */
static bool looks_separated(text_span text, const map_options *options) {
    return options->labelled ||
           (!options->free_characters && (memchr(text.bytes, ',', text.size) || memchr(text.bytes, ';', text.size)));
}

gw_status map_read(const input *file, const map_options *options, pool *owner, notes *summary, map *self,
                   gw_reason *why) {
    *self = (map){.file = file->name, .name = room_name(file->name, owner), .pin_names.exact = true};
    map_builder builder = {.made = self, .options = options, .owner = owner};
    if (!self->name)
        return pool_failure(owner, why);
    if (sheet_is_expected(file) || looks_separated((text_span){file->bytes, file->size}, options)) {
        sheet cells;
        self->is_sheet = true;
        TRY(sheet_read(file, owner, summary, &cells, why));
        TRY(map_read_sheet(&builder, &cells, summary, why));
    } else {
        text_span text;
        TRY(decode_text(file, owner, summary, &text, why));
        TRY(map_read_text(&builder, text, summary, why));
    }
    for (size_t cell = 0; cell < grid_area(&self->grid); cell++)
        if (self->grid.marks[cell] != GRID_NO_CELL)
            return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_EMPTY,
                   "there are no cells; draw each free cell as '-', name another character with --free, or give a "
                   "rectangle with --size RxC");
}

bool map_has_free_cell(const map *self) {
    for (size_t cell = 0; self->grid.marks && cell < grid_area(&self->grid); cell++)
        if (self->grid.marks[cell] == GRID_FREE)
            return true;
    return !self->grid.marks;
}

static int by_position(const void *key, const void *item) {
    grid_point a = *(const grid_point *)key, b = ((const map_place *)item)->at;
    return a.row != b.row ? (a.row > b.row) - (a.row < b.row) : (a.column > b.column) - (a.column < b.column);
}

const map_place *map_place_at(const map *self, uint32_t row, uint32_t column) {
    grid_point at = {row, column};
    return self->place_count ? bsearch(&at, self->places, self->place_count, sizeof *self->places, by_position) : NULL;
}

const map_place *map_place_labelled(const map *self, text_span label) {
    uint32_t number;
    return name_index_find(&self->labels, label, &number) ? &self->places[self->place_of_label[number]] : NULL;
}

bool map_place_has_tag(const map_place *place, text_span tag) {
    for (size_t i = 0; place && i < place->tag_count; i++)
        if (text_spans_same(text_of(place->tags[i]), tag))
            return true;
    return false;
}
