/* A map laid out in a spreadsheet, a cell a cell, perhaps with labels, tags and captions. */
#include <stdio.h>

#include "format/map/map_builder.h"
#include "format/text/drawing.h"

enum { MOST_CAPTIONS_LISTED = 12 };

static bool is_lone(text_span text, bool (*is_mark)(int32_t character)) {
    return text.size && is_mark(text_take_character(&text)) && !text.size;
}

static bool is_free_mark(const map_builder *builder, text_span text) {
    const char *characters = builder->options->free_characters;
    if (characters)
        return text_length(text) == 1 && memmem(characters, strlen(characters), text.bytes, text.size);
    return is_lone(text, drawing_is_dash) || (text.size == 1 && *text.bytes == '#');
}

static bool is_colour(const map_builder *builder, text_span text) {
    uint32_t number;
    return builder->options->colours && name_index_find(builder->options->colours, text, &number);
}

/* "Row 3" is a caption, but "Row 3 Seat 4" is a place. */
static bool is_caption(text_span text) {
    bool has_digit = false;
    for (size_t i = 0; i < text.size; i++)
        has_digit |= text.bytes[i] >= '0' && text.bytes[i] <= '9';
    text_span first = text_take_word(&text), second = text_take_word(&text);
    uint64_t number;
    second.size -= second.size && second.bytes[second.size - 1] == ':';
    return !has_digit || (text_choice(first, "row|rows|column|col|aisle|door|exit|room|hall|block|section") >= 0 &&
                          !text.size && text_whole_number(second, &number));
}

static gw_status add_label(map_builder *builder, text_span label, uint64_t line, gw_reason *why) {
    map *made = builder->made;
    map_place *place = &made->places[made->place_count - 1];
    uint32_t known = made->labels.count, number;
    TRY(name_index_add(&made->labels, label, builder->owner, &number, why));
    if (number != known) {
        grid_point first = made->places[made->place_of_label[number]].at;
        return FAIL_AT(why, GW_BAD_INPUT, made->file, line, GW_CODE_LABEL,
                       "'%.*s' in column %" PRIu32 " is also at row %" PRIu32 ", column %" PRIu32
                       "; give each cell a label of its own",
                       SPAN_SHOWN(label), place->at.column + 1, first.row + 1, first.column + 1);
    }
    TRY_GROW(made->place_of_label, builder->label_capacity, known + 1, builder->owner, why);
    made->place_of_label[number] = (uint32_t)made->place_count - 1;
    place->label = made->labels.names[number];
    return GW_OK;
}

static gw_status add_place(map_builder *builder, grid_point at, text_span tags, gw_reason *why) {
    map *made = builder->made;
    if (made->place_count == MAP_MOST_LABELLED_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, made->file, at.row + 1, GW_CODE_LIMIT,
                       "this is past the limit of %d labelled cells; split the map", MAP_MOST_LABELLED_CELLS);
    TRY_GROW(made->places, builder->place_capacity, made->place_count + 1, builder->owner, why);
    map_place *place = &made->places[made->place_count++];
    *place = (map_place){.at = at};
    for (size_t capacity = 0; tags.size;) {
        text_span tag = text_trim(text_take_until(&tags, '+'));
        TRY_GROW(place->tags, capacity, place->tag_count + 1, builder->owner, why);
        if (tag.size && !(place->tags[place->tag_count++] = pool_text(builder->owner, tag.bytes, tag.size)))
            return pool_failure(builder->owner, why);
    }
    return GW_OK;
}

static gw_status read_cell(map_builder *builder, const char *text, grid_point at, uint64_t line, grid_mark *mark,
                           gw_reason *why) {
    const map_options *options = builder->options;
    map *made = builder->made;
    text_span whole = text_of(text), tags = whole, name = text_trim(text_take_until(&tags, '+'));
    if (!options->for_colour || !name.size || is_colour(builder, whole)) {
        name = whole;
        tags.size = 0;
    }
    if (is_free_mark(builder, name)) {
        *mark = GRID_FREE;
        return tags.size ? add_place(builder, at, tags, why) : GW_OK;
    }
    if (!*text || strcmp(text, ".") == 0 ||
        (options->free_characters && text_length(whole) == 1 && !is_lone(whole, text_is_letter)))
        return GW_OK;
    if (options->for_colour && text_spans_same(name, text_of("x")) &&
        (options->labelled || !is_colour(builder, name))) {
        TRY_GROW(made->broken, builder->broken_capacity, made->broken_count + 1, builder->owner, why);
        made->broken[made->broken_count++] = at;
        return GW_OK;
    }
    bool is_wordy = options->for_colour && is_caption(name);
    if (!options->labelled || (is_wordy && text_length(whole) > 1 && is_colour(builder, whole)))
        return map_pin_mark(builder, whole, at, line, mark, why);
    if (is_wordy) {
        TRY_GROW(made->captions, builder->caption_capacity, made->caption_count + 1, builder->owner, why);
        made->captions[made->caption_count++] = (map_caption){at, text};
        return GW_OK;
    }
    *mark = GRID_FREE;
    TRY(add_place(builder, at, tags, why));
    return add_label(builder, name, line, why);
}

static void note_what_is_no_place(const map *made, notes *summary) {
    char list[700] = "";
    for (size_t i = 0; i < MIN(made->caption_count, MOST_CAPTIONS_LISTED); i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%.40s", i ? ", " : "", made->captions[i].text);
    if (made->caption_count)
        note(summary, "%s: %zu caption%s, not taken as places: %s%s.", made->file, made->caption_count,
             PLURAL(made->caption_count), list, made->caption_count > MOST_CAPTIONS_LISTED ? " and more" : "");
    if (made->broken_count)
        note(summary, "%s: %zu broken seat%s, marked x.", made->file, made->broken_count, PLURAL(made->broken_count));
}

gw_status map_read_sheet(map_builder *builder, const sheet *cells, notes *summary, gw_reason *why) {
    TRY(map_start(builder, cells->height, cells->width, why));
    for (uint32_t row = 0; row < cells->height; row++)
        for (uint32_t column = 0; column < cells->rows[row].width; column++)
            TRY(read_cell(builder, sheet_cell(cells, row, column), (grid_point){row, column}, cells->rows[row].line,
                          &builder->made->grid.marks[row * cells->width + column], why));
    note_what_is_no_place(builder->made, summary);
    return GW_OK;
}
