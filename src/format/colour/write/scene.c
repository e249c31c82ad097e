#include "format/colour/write/scene.h"

#include "format/colour/pack/pack.h"
#include "format/colour/write/front.h"
#include "format/colour/write/lists.h"
#include "format/colour/write/samples.h"

/* A legend has so many colours at most, and then entries for the empty cells and the changed ones. */
enum { MOST_IN_LEGEND = 200, MOST_OTHER_ENTRIES = 2 };

/* A larger room is drawn as squares, which have no space for names. */
enum { MOST_DESKS = 2500 };

enum { RGB_CHANGED_IN_LEGEND = 0xE4E7EB };

/* What a desk says of itself. Either may be NULL. */
typedef struct desk_text {
    const char *name, *tags;
} desk_text;

typedef struct chart {
    const colour_input *given;
    const colour_answer *answer;
    picture_cell *samples; /* of each colour */
    desk_text *desks;      /* of each place; NULL unless they are drawn as desks */
    seating *plan;         /* NULL unless people are listed */
} chart;

static const char *name_of_sitter(const chart *self, uint32_t place) {
    uint32_t person = self->answer->exists ? self->answer->sitters[place] : NO_PERSON;
    if (person == NO_PERSON)
        return NULL;
    return self->plan ? self->plan->people[person].marked : self->given->problem.people->persons[person].name;
}

static picture_cell cell_at(const chart *self, uint32_t place) {
    const colour_problem *problem = &self->given->problem;
    colour_id given = colour_given_at(problem, place);
    colour_id colour = self->answer->exists ? colour_answer_at(self->answer, place) : given;

    picture_cell cell = {.look = given == COLOUR_NO_CELL ? LOOK_NOTHING : LOOK_EMPTY};
    if (colour_is_real(colour))
        cell = self->samples[colour];
    if (problem->people)
        cell.detail = name_of_sitter(self, place);
    if (self->desks) {
        cell.corner = self->desks[place].name;
        cell.note = self->desks[place].tags;
    }

    const bool *is_faulty = self->answer->clashes.is_faulty;
    if (is_faulty && is_faulty[place])
        cell.marks |= MARK_FAULT;
    if (self->answer->exists && colour_is_change(problem, place, colour))
        cell.marks |= MARK_CHANGED;
    return cell;
}

static void fill_row(const panel *part, uint32_t row, picture_cell *cells) {
    const chart *self = part->source;
    const map *room = &self->given->hall.maps[part->index];
    uint32_t first = colour_place_at(&self->given->problem.rooms[part->index], row, 0);
    for (uint32_t column = 0; column < part->width; column++) {
        const map_place *place = map_place_at(room, row, column);
        cells[column] = cell_at(self, first + column);
        if (place && place->label)
            cells[column].corner = place->label;
    }

    for (size_t i = 0; i < room->caption_count; i++) {
        const map_caption *caption = &room->captions[i];
        if (caption->at.row != row)
            continue;

        picture_cell *cell = &cells[caption->at.column];
        *cell = (picture_cell){.look = LOOK_CAPTION, .label = caption->text, .is_front = caption_is_front(caption)};
    }

    for (size_t i = 0; i < room->broken_count; i++) {
        if (room->broken[i].row != row)
            continue;

        cells[room->broken[i].column].look = LOOK_CROSSED;
        cells[room->broken[i].column].note = "broken";
    }
}

static gw_status join_tags(const map_place *place, pool *owner, const char **joined, gw_reason *why) {
    size_t size = 0;
    for (size_t i = 0; i < place->tag_count; i++)
        size += strlen(place->tags[i]) + sizeof ", ";

    char *end;
    TRY_NEW(end, size, owner, why);
    *joined = end;
    for (size_t i = 0; i < place->tag_count; i++)
        end = stpcpy(stpcpy(end, i > 0 ? ", " : ""), place->tags[i]);
    return GW_OK;
}

/* Lists send people to a desk by its name, so with people every desk shows one, labelled or not. */
static gw_status describe_desks(chart *self, pool *owner, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    const colour_hall *hall = &self->given->hall;
    TRY_NEW(self->desks, problem->area, owner, why);

    for (uint32_t place = 0; place < problem->area; place++) {
        if (colour_given_at(problem, place) == COLOUR_NO_CELL)
            continue;

        char buffer[PLACE_NAME_SIZE];
        if (problem->people)
            TRY_PRINT(self->desks[place].name, owner, why, "%s", hall_place_name(hall, place, buffer));

        colour_spot spot = colour_spot_of(problem, place);
        const map_place *details = map_place_at(&hall->maps[spot.room], spot.row, spot.column);
        if (details && details->tag_count > 0)
            TRY(join_tags(details, owner, &self->desks[place].tags, why));
    }
    return GW_OK;
}

static gw_status make_legend(const chart *self, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    uint32_t counts[COLOUR_MOST_COLOURS];
    colour_answer_tally(self->answer, counts);

    uint32_t shown = colour_has_no_versions(problem) ? 0 : MIN(problem->colour_count, MOST_IN_LEGEND);
    TRY_NEW(drawing->legend, shown + MOST_OTHER_ENTRIES, drawing->memory, why);
    for (uint32_t k = 0; k < shown; k++) {
        const char *text = problem->names[k];
        if (self->answer->exists)
            TRY_PRINT(text, drawing->memory, why, "%s: %" PRIu32, problem->names[k], counts[k]);
        drawing->legend[drawing->legend_count++] = (legend_entry){self->samples[k], text};
    }

    if (problem->filled < problem->cells) {
        const char *text;
        TRY_PRINT(text, drawing->memory, why, "empty: %" PRIu32, problem->cells - problem->filled);
        drawing->legend[drawing->legend_count++] = (legend_entry){{.look = LOOK_EMPTY}, text};
    }

    if (problem->earlier && self->answer->exists) {
        const char *text;
        TRY_PRINT(text, drawing->memory, why, "changed: %" PRIu32, colour_count_changes(self->answer));
        picture_cell sample = {.fill = RGB_CHANGED_IN_LEGEND, .look = LOOK_FILLED, .marks = MARK_CHANGED};
        drawing->legend[drawing->legend_count++] = (legend_entry){sample, text};
    }
    return GW_OK;
}

static void choose_style(const colour_input *given, picture *drawing) {
    const colour_problem *problem = &given->problem;
    bool has_labels = given->hall.maps->labels.count > 0 && !drawing->is_bare;
    bool is_small = problem->area <= (uint64_t)MOST_DESKS * problem->room_count;
    bool is_pack = problem->people && drawing->wants_pages; /* which gives a room as many pages as it needs */
    bool could_be_desks = is_small && !layout_is_shifted(problem->layout);
    bool has_desks = is_pack || (could_be_desks && (problem->people || has_labels));

    drawing->style = has_desks ? STYLE_DESKS : STYLE_PATCHES;
    drawing->names_places = has_labels || has_desks;
}

static gw_status add_headings(const colour_problem *problem, picture *drawing, gw_reason *why) {
    static const char *const nouns[LAYOUT_KINDS] = {
        [LAYOUT_SQUARE] = "cell",
        [LAYOUT_BRICK] = "brick",
        [LAYOUT_HEXAGON] = "hexagon",
    };

    if (problem->people) {
        drawing->title = "Seating plan";
        size_t count = problem->people->count;
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%zu %s in %" PRIu32 " place%s", count, people_word(count),
                  problem->cells, PLURAL(problem->cells));
    } else {
        drawing->title = "Colouring";
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%" PRIu32 " %s%s in %" PRIu32 " colour%s", problem->filled,
                  nouns[problem->layout], PLURAL(problem->filled), problem->colour_count,
                  PLURAL(problem->colour_count));
    }
    return GW_OK;
}

static gw_status add_panels(chart *self, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    TRY_NEW(drawing->panels, problem->room_count, drawing->memory, why);
    drawing->panel_count = problem->room_count;

    for (uint32_t i = 0; i < problem->room_count; i++) {
        const colour_room *room = &problem->rooms[i];
        bool is_named = problem->room_count > 1 || (problem->people && *room->name);
        drawing->panels[i] = (panel){
            .title = is_named ? room->name : NULL,
            .height = room->height,
            .width = room->width,
            .fill_row = fill_row,
            .source = self,
            .index = i,
            .front = problem->people ? front_of_room(&self->given->hall.maps[i]) : FRONT_UNKNOWN,
        };
    }
    return GW_OK;
}

static gw_status add_people(chart *self, picture *drawing, gw_reason *why) {
    if (!drawing->wants_pages && !drawing->wants_lists)
        return GW_OK;

    TRY_NEW(self->plan, 1, drawing->memory, why);
    TRY(seating_open(self->plan, self->given, self->answer, drawing->memory, why));
    if (drawing->wants_pages)
        return pack_add_sections(self->plan, self->samples, drawing, why);
    return colour_list_people(self->plan, drawing, why);
}

gw_status colour_draw(const colour_input *given, const colour_answer *answer, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &given->problem;
    pool *owner = drawing->memory;
    chart *self;
    TRY_NEW(self, 1, owner, why);
    *self = (chart){.given = given, .answer = answer};

    drawing->layout = problem->layout;
    drawing->is_pattern = !problem->people;
    drawing->marks_faults = answer->clashes.is_faulty != NULL;
    choose_style(given, drawing);

    TRY(colour_make_samples(given, drawing, &self->samples, why));
    TRY(make_legend(self, drawing, why));
    TRY(add_headings(problem, drawing, why));
    TRY(add_panels(self, drawing, why));
    if (drawing->style == STYLE_DESKS)
        TRY(describe_desks(self, owner, why));

    return problem->people ? add_people(self, drawing, why) : GW_OK;
}
