/* What a cell means depends on the options. In a labelled map for colour:
 *
 *     (empty) or .     no cell
 *     -                a free cell
 *     B3 +left         a free cell with the label "B3" and the tag "left"
 *     x                a broken seat
 *     Door, Row 3      captions, which are no cells; chart.c finds those that only their company tells
 *     red              a pin if the user named such a colour, and a caption if not
 *
 * Tile has no tags, broken seats or captions. In a map that is not labelled, every label or caption is a pin. */
#include "format/map/map_sheet.h"

#include "format/map/chart.h"
#include "format/map/seat_list.h"
#include "format/map/spaced.h"
#include "format/table/merges.h"
#include "format/text/drawing.h"
#include "format/text/listing.h"

/* A cell's text. For "B3 +left +front", the name is "B3" and the tags are "left +front". */
typedef struct cell_parts {
    text_span whole, name, tags;
} cell_parts;

/* 0 unless the text is exactly one character. */
static int32_t lone_character(text_span text) {
    if (!text.size)
        return 0;

    int32_t character = text_take_character(&text);
    return text.size ? 0 : character;
}

static bool is_colour(const map_options *options, text_span text) {
    uint32_t number;
    return options->colours && name_index_find(options->colours, text, &number);
}

/* A + may also start a name, or be part of a colour's. */
static cell_parts split_cell(const map_options *options, const char *text) {
    text_span whole = text_of(text);
    cell_parts untagged = {.whole = whole, .name = whole, .tags = text_of("")};
    if (!options->for_colour)
        return untagged;

    text_span tags = whole;
    text_span name = text_trim(text_take_until(&tags, '+'));
    if (!name.size || is_colour(options, whole))
        return untagged;
    return (cell_parts){.whole = whole, .name = name, .tags = tags};
}

static bool is_free_mark(const map_options *options, text_span name) {
    int32_t character = lone_character(name);
    if (!character)
        return false;

    const char *free_characters = options->free_characters;
    if (free_characters)
        return text_find(text_of(free_characters), name) != NULL;
    return character == '#' || drawing_is_dash(character);
}

static bool is_no_cell(const map_options *options, text_span text) {
    int32_t character = lone_character(text);
    if (!text.size || character == '.')
        return true;

    /* Once the user has said which characters are free, any other but a letter is no cell, as in a text map. */
    return options->free_characters && character && !text_is_letter(character);
}

static bool is_broken_seat(const map_options *options, text_span name) {
    if (!options->for_colour || !text_spans_same(name, text_of("x")))
        return false;
    return options->labelled || !is_colour(options, name);
}

map_cell_kind map_kind_of_cell(const map_options *options, const char *text, text_span *name) {
    cell_parts cell = split_cell(options, text);
    *name = cell.name;

    if (is_free_mark(options, cell.name))
        return MAP_CELL_FREE;
    if (is_no_cell(options, cell.whole) || is_broken_seat(options, cell.name))
        return MAP_CELL_GAP;
    return is_colour(options, cell.whole) ? MAP_CELL_COLOUR : MAP_CELL_TEXT;
}

static gw_status read_cell(map_builder *builder, const char *text, chart_verdict verdict, grid_point at, uint64_t line,
                           gw_reason *why) {
    const map_options *options = builder->options;
    cell_parts cell = split_cell(options, text);

    if (is_free_mark(options, cell.name)) {
        *map_mark_at(builder, at) = GRID_FREE;
        if (cell.tags.size)
            TRY(map_add_place(builder, at, cell.tags, why));
        return GW_OK;
    }

    if (is_no_cell(options, cell.whole))
        return GW_OK;
    if (is_broken_seat(options, cell.name))
        return map_add_broken_seat(builder, at, why);
    if (!options->labelled)
        return map_add_pin(builder, cell.whole, at, line, why);

    if (verdict == CHART_NO_LABEL || verdict == CHART_GUESSED_CAPTION) {
        /* A lone letter most likely heads a row or a column, even where a colour has that name. */
        if (text_length(cell.whole) > 1 && is_colour(options, cell.whole))
            return map_add_pin(builder, cell.whole, at, line, why);
        return map_add_caption(builder, (map_caption){at, text, verdict == CHART_GUESSED_CAPTION}, why);
    }

    *map_mark_at(builder, at) = GRID_FREE;
    TRY(map_add_place(builder, at, cell.tags, why));
    return map_add_label(builder, cell.name, line, why);
}

static void note_guessed_captions(const map *made, notes *warnings) {
    listing guessed = {0};
    for (size_t i = 0; i < made->caption_count; i++)
        if (made->captions[i].is_guessed)
            listing_add(&guessed, made->captions[i].text);

    if (guessed.count)
        note(warnings,
             "%s: taken as captions, not as places: %s. End a cell with + to make it a place, or with a colon to "
             "confirm it as a caption.",
             made->file, guessed.text);
}

static void note_doubtful_desks(const chart *room, notes *warnings) {
    const sheet *cells = room->cells;
    listing doubtful = {0};
    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width; column++)
            if (chart_at(room, row, column)->verdict == CHART_DOUBTFUL_DESK)
                listing_add(&doubtful, sheet_cell(cells, row, column));

    if (doubtful.count)
        note(warnings,
             "%s: taken as places, though unlike the others: %s. End a cell with a colon to make it a caption, or "
             "with + to confirm it as a place.",
             cells->file, doubtful.text);
}

/* Filled, such a cell would be several places with one label. */
static void note_merged_desks(const map *made, const sheet *cells, notes *warnings) {
    listing merged = {0};
    for (const sheet_range *range = cells->merges; range < cells->merges + cells->merge_count; range++) {
        const map_place *place = map_place_at(made, range->first.row, range->first.column);
        if (place && place->label)
            listing_add(&merged, place->label);
    }

    if (merged.count)
        note(warnings,
             "%s: a place that is merged over several cells has only the first, and so may not count as next to its "
             "neighbours: %s. Give each place one cell.",
             made->file, merged.text);
}

/* `room` is NULL unless the map is labelled, and for colour. */
static gw_status read_cells(map_builder *builder, const sheet *cells, const chart *room, gw_reason *why) {
    for (uint32_t row = 0; row < cells->height; row++) {
        uint64_t line = cells->rows[row].line;
        for (uint32_t column = 0; column < cells->rows[row].width; column++) {
            chart_verdict verdict = room ? chart_at(room, row, column)->verdict : CHART_DESK;
            TRY(read_cell(builder, sheet_cell(cells, row, column), verdict, (grid_point){row, column}, line, why));
        }
    }
    return GW_OK;
}

static void confirm_kept_places(const map_builder *builder, const chart *room) {
    kept_places kept = kept_places_in(&builder->options->kept, builder->made->name);
    for (size_t i = 0; i < kept.count; i++) {
        kept_place place = kept.items[i];
        chart_cell *cell = chart_at(room, place.at.row, place.at.column);
        if (cell && cell->verdict == CHART_GUESSED_CAPTION &&
            text_same(place.label, sheet_cell(room->cells, place.at.row, place.at.column)))
            cell->verdict = CHART_DOUBTFUL_DESK;
    }
}

static gw_status read_chart(map_builder *builder, const sheet *cells, pool *scratch, gw_reason *why) {
    const read_context *context = builder->context;
    chart room;
    TRY(chart_read(cells, scratch, &room, why));
    confirm_kept_places(builder, &room);
    TRY(read_cells(builder, cells, &room, why));

    const map *made = builder->made;
    note_guessed_captions(made, context->warnings);
    note_doubtful_desks(&room, context->warnings);
    if (cells->merge_count)
        note_merged_desks(made, cells, context->warnings);
    return GW_OK;
}

gw_status map_tidy_sheet(map_builder *builder, const input *file, sheet *cells, gw_reason *why) {
    TRY(map_require_computed(cells, why));
    if (builder->options->labelled)
        return spaced_split(builder, file, cells, why);
    return sheet_fill_merges(cells, FILL_ALL, builder->owner, why);
}

/* A plan may have been stored when a list of seats was taken for a room, and must still open. */
static gw_status pardon_list(const map_builder *builder, gw_status verdict, const gw_reason *why) {
    const map_options *options = builder->options;
    bool has_stored_plan = options->is_for_check || kept_places_in(&options->kept, builder->made->name).count > 0;
    if (verdict != GW_BAD_INPUT || !has_stored_plan)
        return verdict;

    note(builder->context->warnings, "%s.", why->message);
    return GW_OK;
}

gw_status map_read_sheet(map_builder *builder, const sheet *cells, gw_reason *why) {
    const map_options *options = builder->options;
    gw_status by_header = options->for_colour ? seat_list_refuse(cells, why) : GW_OK;
    TRY(pardon_list(builder, by_header, why));
    TRY(map_start(builder, cells->height, cells->width, why));

    if (!options->labelled || !options->for_colour)
        return read_cells(builder, cells, NULL, why);

    pool scratch = {0};
    gw_status status = read_chart(builder, cells, &scratch, why);
    pool_free(&scratch);
    TRY(status);

    bool is_pardoned = by_header != GW_OK;
    if (is_pardoned)
        return GW_OK;
    return pardon_list(builder, seat_list_doubt_line(builder->made, builder->context->warnings, why), why);
}
