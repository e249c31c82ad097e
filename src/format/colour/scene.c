#include "format/colour/scene.h"

#include "draw/palette.h"
#include "format/colour/front.h"
#include "format/colour/lists.h"
#include "format/colour/pack/pack.h"

enum { MOST_IN_LEGEND = 200 };

/* A larger room is drawn as squares, which have no space for names. */
enum { MOST_DESKS = 2500 };

/* How wide the start of a name may be, as a label. A whole name may be one wider. */
enum { LABEL_WIDTH_ON_SQUARE = 2, LABEL_WIDTH_ON_DESK = 4 };

/* A fill from the palette is passed over if it is nearer than this to one that the user chose, but only so often. */
enum { LEAST_FILL_DISTANCE = 70, MOST_FILL_TRIES = 16 };

/* With no versions, a fill says only that a desk is taken, and need not cost much ink. */
enum { RGB_TAKEN = 0xE3F0FA };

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

static bool has_no_versions(const colour_problem *problem) {
    return problem->people && problem->people->have_no_versions;
}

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

/* Labels the first `count` colours with the starts of their names, if those all differ. Where some are cut, they get a
 * capital, and a hex colour loses its #. */
static gw_status label_by_starts(chart *self, uint32_t count, size_t width, bool cuts_some, pool *owner, bool *differ,
                                 gw_reason *why) {
    name_index starts = {0};
    for (uint32_t k = 0; k < count; k++) {
        const char *name = self->given->problem.names[k];
        if (cuts_some && *name == '#')
            name++;
        uint32_t number;
        TRY(name_index_add(&starts, text_clip(text_of(name), width), owner, &number, why));
    }

    *differ = starts.count == count;
    for (uint32_t k = 0; k < count && *differ; k++) {
        char *label;
        TRY_PRINT(label, owner, why, "%s", starts.names[k]);
        if (cuts_some && *label >= 'a' && *label <= 'z')
            *label = (char)(*label - 'a' + 'A');
        self->samples[k].label = label;
    }
    return GW_OK;
}

/* Short names stand for themselves; else their shortest starts that all differ; else numbers. */
static gw_status choose_labels(chart *self, uint32_t count, pool *owner, gw_reason *why) {
    size_t widest_start = self->given->people ? LABEL_WIDTH_ON_DESK : LABEL_WIDTH_ON_SQUARE;
    size_t widest_name = 0;
    for (uint32_t k = 0; k < count; k++)
        widest_name = MAX(widest_name, text_width(text_of(self->given->problem.names[k])));

    bool differ = false;
    if (widest_name <= widest_start + 1) {
        TRY(label_by_starts(self, count, widest_name, false, owner, &differ, why));
    } else {
        for (size_t width = 1; width <= widest_start && !differ; width++)
            TRY(label_by_starts(self, count, width, true, owner, &differ, why));
    }

    for (uint32_t k = 0; k < count && !differ; k++)
        TRY_PRINT(self->samples[k].label, owner, why, "%" PRIu32, k + 1);
    return GW_OK;
}

static bool has_own_fill(const colour_list *colours, uint32_t k, rgb *fill) {
    return (colours->display && palette_named(colours->display[k], fill)) ||
           palette_named(colours->names.names[k], fill);
}

static bool is_unlike_all(rgb fill, const rgb *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (palette_distance(fill, others[i]) < LEAST_FILL_DISTANCE)
            return false;
    return true;
}

/* A colour with no fill of its own takes the next of the palette that is unlike those that have one. */
static void choose_fills(chart *self) {
    const colour_list *colours = &self->given->colours;
    rgb own[MOST_IN_LEGEND];
    size_t own_count = 0;
    for (uint32_t k = 0; k < colours->names.count && own_count < COUNT_OF(own); k++)
        if (has_own_fill(colours, k, &own[own_count]))
            own_count++;

    size_t next = 0;
    for (uint32_t k = 0; k < colours->names.count; k++) {
        picture_cell *sample = &self->samples[k];
        *sample = (picture_cell){.look = LOOK_FILLED, .detail = colours->names.names[k]};
        if (has_own_fill(colours, k, &sample->fill))
            continue;

        for (int tries = 0; tries < MOST_FILL_TRIES; tries++) {
            sample->fill = self->given->people ? palette_pale(next) : palette_distinct(next);
            next++;
            if (is_unlike_all(sample->fill, own, own_count))
                break;
        }
    }
}

static gw_status make_legend(const chart *self, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    uint32_t counts[COLOUR_MOST_COLOURS];
    colour_answer_tally(self->answer, counts);

    uint32_t shown = has_no_versions(problem) ? 0 : MIN(problem->colour_count, MOST_IN_LEGEND);
    TRY_NEW(drawing->legend, shown + 1, drawing->memory, why);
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
    return GW_OK;
}

static gw_status add_headings(const colour_input *given, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &given->problem;
    bool has_labels = given->hall.maps->labels.count > 0;
    bool is_small = problem->area <= (uint64_t)MOST_DESKS * problem->room_count;
    bool is_pack = problem->people && drawing->wants_pages; /* which gives a room as many pages as it needs */
    bool has_desks = is_pack || (is_small && (problem->people || has_labels));
    drawing->style = has_desks ? STYLE_DESKS : STYLE_SQUARES;
    drawing->names_places = has_labels || has_desks;

    if (problem->people) {
        drawing->title = "Seating plan";
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%zu people in %" PRIu32 " places", problem->people->count,
                  problem->cells);
    } else {
        drawing->title = "Layout";
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%" PRIu32 " cells in %" PRIu32 " colours", problem->filled,
                  problem->colour_count);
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

    /* Someone else's answer may use any colour that there is. */
    uint32_t labelled = drawing->is_check ? problem->named_colours : problem->colour_count;
    TRY_NEW(self->samples, problem->named_colours, owner, why);
    choose_fills(self);
    if (has_no_versions(problem))
        self->samples->fill = RGB_TAKEN;
    else
        TRY(choose_labels(self, labelled, owner, why));

    TRY(make_legend(self, drawing, why));
    TRY(add_headings(given, drawing, why));
    TRY(add_panels(self, drawing, why));
    if (drawing->style == STYLE_DESKS)
        TRY(describe_desks(self, owner, why));

    if (problem->people)
        return add_people(self, drawing, why);
    return drawing->wants_lists ? colour_list_rows(answer, drawing, why) : GW_OK;
}
