/* A colouring's picture: a chart of each room, and its legend. */
#include "draw/palette.h"
#include "job/colour/state.h"

enum { LEAST_DISTANCE = 70, MOST_IN_LEGEND = 200, MOST_DESKS = 2500 };

typedef struct chart {
    const colour_state *state;
    picture_cell *samples; /* of each colour */
    uint32_t *sitter;      /* of each place: a person plus 1, or 0. NULL without people */
} chart;

static void fill_row(const panel *part, uint32_t row, picture_cell *cells) {
    const chart *self = part->source;
    const colour_state *state = self->state;
    const map *room = &state->maps[part->index];
    uint32_t first = state->problem.rooms[part->index].first + row * part->width;
    for (uint32_t column = 0; column < part->width; column++) {
        colour_id colour = (state->has_answer ? state->answer : state->given)[first + column];
        const map_place *place = map_place_at(room, row, column);
        if (colour_is_real(colour))
            cells[column] = self->samples[colour];
        else if (state->given[first + column] != COLOUR_NO_CELL)
            cells[column].look = LOOK_EMPTY;
        cells[column].corner = place ? place->label : NULL;
        if (self->sitter)
            cells[column].detail =
                self->sitter[first + column] ? state->people->names[self->sitter[first + column] - 1] : NULL;
    }
    for (size_t i = 0; i < room->caption_count; i++)
        if (room->captions[i].at.row == row)
            cells[room->captions[i].at.column] = (picture_cell){.look = LOOK_CAPTION, .label = room->captions[i].text};
    for (size_t i = 0; i < room->broken_count; i++)
        if (room->broken[i].row == row)
            cells[room->broken[i].column].look = LOOK_CROSSED;
}

/* Short names stand for themselves; else their shortest starts that all differ; else numbers. */
static gw_status choose_labels(chart *self, uint32_t count, pool *owner, gw_reason *why) {
    const char *const *names = self->state->problem.names;
    size_t longest = 0, most = self->sitter ? 4 : 2;
    for (uint32_t k = 0; k < count; k++)
        longest = MAX(longest, text_width(text_of(names[k])));
    for (size_t width = longest <= most + 1 ? longest : 1; width <= MAX(most, MIN(longest, most + 1)); width++) {
        name_index starts = {0};
        uint32_t number;
        for (uint32_t k = 0; k < count && (width <= most || width == longest); k++)
            TRY(name_index_add(&starts, text_clip(text_of(names[k] + (names[k][0] == '#' && longest > width)), width),
                               owner, &number, why));
        for (uint32_t k = 0; k < count && starts.count == count; k++) {
            char *label = (char *)starts.names[k];
            *label = (char)(longest > width && *label >= 'a' && *label <= 'z' ? *label - 'a' + 'A' : *label);
            self->samples[k].label = label;
        }
        if (starts.count == count)
            return GW_OK;
    }
    for (uint32_t k = 0; k < count; k++)
        if (!(self->samples[k].label = pool_printf(owner, "%" PRIu32, k + 1)))
            return pool_failure(owner, why);
    return GW_OK;
}

static bool has_own_colour(const colour_state *self, uint32_t k, rgb *fill) {
    return (self->colours.display && palette_named(self->colours.display[k], fill)) ||
           palette_named(self->problem.names[k], fill);
}

/* A colour with no look of its own takes the next of the palette that is unlike those that have one. */
static void choose_fills(chart *self, uint32_t count) {
    rgb own[MOST_IN_LEGEND];
    size_t own_count = 0, next = 0;
    for (uint32_t k = 0; k < count && own_count < COUNT_OF(own); k++)
        own_count += has_own_colour(self->state, k, &own[own_count]);
    for (uint32_t k = 0; k < count; k++) {
        picture_cell *sample = &self->samples[k];
        sample->look = LOOK_FILLED;
        sample->detail = self->state->problem.names[k];
        for (int tries = has_own_colour(self->state, k, &sample->fill) ? 0 : 16; tries > 0; tries--) {
            size_t unlike = 0;
            sample->fill = self->sitter ? palette_pale(next++) : palette_distinct(next++);
            while (unlike < own_count && palette_distance(sample->fill, own[unlike]) >= LEAST_DISTANCE)
                unlike++;
            if (unlike == own_count)
                break;
        }
    }
}

static gw_status make_legend(const chart *self, picture *drawing, gw_reason *why) {
    const colour_state *state = self->state;
    const colour_problem *problem = &state->problem;
    uint32_t counts[COLOUR_MOST_COLOURS], shown = MIN(problem->colour_count, MOST_IN_LEGEND);
    colour_tally(state, counts);
    TRY_NEW(drawing->legend, shown + 1, drawing->memory, why);
    for (uint32_t k = 0; k < shown; k++) {
        const char *text = state->has_answer
                               ? pool_printf(drawing->memory, "%s: %" PRIu32, problem->names[k], counts[k])
                               : problem->names[k];
        if (!text)
            return pool_failure(drawing->memory, why);
        drawing->legend[drawing->legend_count++] = (legend_entry){self->samples[k], text};
    }
    if (problem->filled >= problem->cells)
        return GW_OK;
    const char *text = pool_printf(drawing->memory, "empty: %" PRIu32, problem->cells - problem->filled);
    drawing->legend[drawing->legend_count++] = (legend_entry){{.look = LOOK_EMPTY}, text};
    return text ? GW_OK : pool_failure(drawing->memory, why);
}

gw_status colour_job_draw(gw_result *result, picture *drawing, gw_reason *why) {
    TRY(colour_contest_as_grid(result, why));
    const colour_state *state = result->state;
    const colour_problem *problem = &state->problem;
    pool *owner = drawing->memory;
    chart *self;
    TRY_NEW(self, 1, owner, why);
    self->state = state;
    TRY_NEW(self->samples, state->colours.names.count, owner, why);
    if (state->people)
        TRY_NEW(self->sitter, problem->area, owner, why);
    for (size_t person = 0; state->people && state->has_answer && person < state->people->count; person++)
        if (state->placed[person].place != NO_PLACE)
            self->sitter[state->placed[person].place] = (uint32_t)person + 1;
    choose_fills(self, state->colours.names.count);
    TRY(choose_labels(self, result->is_check ? state->colours.names.count : problem->colour_count, owner, why));
    TRY(make_legend(self, drawing, why));
    drawing->style = (state->people || state->maps->labels.count) && problem->area <= MOST_DESKS * problem->room_count
                         ? STYLE_DESKS
                         : STYLE_SQUARES;
    drawing->names_places = state->maps->labels.count > 0;
    drawing->title = state->people ? "Seating plan" : "Layout";
    drawing->subtitle =
        state->people
            ? pool_printf(owner, "%zu people in %" PRIu32 " places", state->people->count, problem->cells)
            : pool_printf(owner, "%" PRIu32 " cells in %" PRIu32 " colours", problem->filled, problem->colour_count);
    drawing->panel_count = problem->room_count;
    TRY_NEW(drawing->panels, problem->room_count, owner, why);
    for (uint32_t i = 0; i < problem->room_count; i++) {
        const colour_room *room = &problem->rooms[i];
        drawing->panels[i] = (panel){problem->room_count > 1 || (state->people && *room->name) ? room->name : NULL,
                                     room->height,
                                     room->width,
                                     fill_row,
                                     self,
                                     i,
                                     NULL,
                                     NULL};
    }
    if (!drawing->subtitle)
        return pool_failure(owner, why);
    return drawing->wants_lists && state->has_answer && !result->is_check
               ? colour_job_list(state, self->sitter, drawing, why)
               : GW_OK;
}
