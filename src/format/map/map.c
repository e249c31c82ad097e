#include "format/map/map.h"

#include "format/map/likeness.h"
#include "format/map/map_sheet.h"
#include "format/map/map_text.h"
#include "format/text/decode.h"
#include "format/text/foreign.h"

/* NULL on failure. */
static const char *room_name(const char *file, pool *owner) {
    const char *sheet_name = sheet_asked_for(file);
    if (sheet_name)
        return sheet_name;
    if (strcmp(file, "standard input") == 0)
        return "";

    const char *slash = strrchr(file, '/');
    text_span name = text_of(slash ? slash + 1 : file);

    const char *dot = strrchr(name.bytes, '.');
    if (dot && dot > name.bytes)
        name.size = (size_t)(dot - name.bytes);
    return pool_text(owner, name.bytes, name.size);
}

static bool is_sheet(const input *file, const map_options *options) {
    if (file_is_sheet(file) || options->labelled)
        return true;

    /* A spreadsheet that came through a pipe, or was pasted, has no name to tell by. But a text map has no commas or
     * semicolons, unless the user says which characters are free. */
    text_span bytes = {file->bytes, file->size};
    return !options->free_characters && (text_has_byte(bytes, ',') || text_has_byte(bytes, ';'));
}

static gw_status read_sheet(map_builder *builder, const input *file, gw_reason *why) {
    sheet cells;
    if (builder->options->for_colour)
        TRY(sheet_read_room(file, builder->context, &cells, why));
    else
        TRY(sheet_read(file, builder->context, &cells, why));

    TRY(map_tidy_sheet(builder, file, &cells, why));
    return map_read_sheet(builder, &cells, why);
}

static gw_status read_cells(map_builder *builder, const input *file, gw_reason *why) {
    if (builder->made->is_sheet)
        return read_sheet(builder, file, why);

    text_span text;
    TRY(decode_text(file, builder->context, &text, why));
    return map_read_text(builder, text, why);
}

gw_status map_read(const input *file, const map_options *options, const read_context *context, map *self,
                   gw_reason *why) {
    *self = (map){
        .file = file->name,
        .name = room_name(file->name, context->owner),
        .is_sheet = is_sheet(file, options),
        .pin_names.exact = true,
    };
    if (!self->name)
        return pool_failure(context->owner, why);

    map_builder builder = {.made = self, .options = options, .context = context, .owner = context->owner};
    TRY(foreign_explain(file, read_cells(&builder, file, why), why));
    if (!map_has_free_cell(self) && foreign_is_exact_cover(file))
        return foreign_refuse_exact_cover(file, why);

    if (!map_has_cell(self))
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_EMPTY,
                       "there are no cells; draw each free cell as '-', name another character with --free, or give a "
                       "rectangle with --size RxC");
    return GW_OK;
}

gw_status map_read_found(found_sheet *found, const map_options *options, const read_context *context, map *self,
                         room_likeness *likeness, gw_reason *why) {
    *self = (map){.file = found->cells.file, .name = found->name, .is_sheet = true, .pin_names.exact = true};
    map_builder builder = {.made = self, .options = options, .context = context, .owner = context->owner};
    TRY(map_tidy_sheet(&builder, found->file, &found->cells, why));

    *likeness = likeness_of(&found->cells, options);
    if (*likeness == UNLIKE_A_ROOM)
        return GW_OK;

    TRY(map_read_sheet(&builder, &found->cells, why));
    if (!map_has_cell(self))
        *likeness = UNLIKE_A_ROOM;
    return GW_OK;
}

bool map_has_cell(const map *self) {
    const grid *region = &self->grid;
    if (!region->marks)
        return region->hole_count < grid_area(region);

    for (size_t cell = 0; cell < grid_area(region); cell++)
        if (region->marks[cell] != GRID_NO_CELL)
            return true;
    return false;
}

bool map_has_free_cell(const map *self) {
    bool is_described = !self->grid.marks;
    if (is_described)
        return true;

    for (size_t cell = 0; cell < grid_area(&self->grid); cell++)
        if (self->grid.marks[cell] == GRID_FREE)
            return true;
    return false;
}
