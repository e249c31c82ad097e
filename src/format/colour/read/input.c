#include "format/colour/read/input.h"

#include "draw/palette.h"
#include "format/colour/read/earlier_grid.h"
#include "format/colour/read/placements.h"
#include "format/colour/read/requests.h"
#include "format/colour/read/rules.h"
#include "format/colour/read/stock.h"
#include "format/rooms.h"
#include "format/text/terms.h"

enum { DEFAULT_COLOURS = 4 };

/* How a pin was read is told for so many rooms, as the rest would only repeat it. */
enum { MOST_ROOMS_NOTED = 3 };

/* As few as can be are chosen from A to ZZ. */
enum { COLOURS_FOR_FEWEST = 26 + 26 * 26 };

static void warn_of_unknown_looks(const colour_list *colours, notes *warnings) {
    for (uint32_t k = 0; colours->display && k < colours->names.count; k++) {
        const char *look = colours->display[k];
        rgb unused;
        if (*look && !palette_named(look, &unused))
            note(warnings, "%s, line %" PRIu64 ": '%s' is neither #rrggbb nor a CSS colour, so pictures use another.",
                 colours->stock->file, table_line(colours->stock, k), look);
    }
}

/* Each --colours adds to a list, though one that gives a number looks as if it were meant to replace the last. */
static void warn_of_joined_numbers(const colour_list *colours, workspace *work) {
    if (!work->options.settings[OPTION_COLOURS].is_joined)
        return;

    for (uint32_t k = 0; k < colours->names.count; k++)
        if (text_is_digits(text_of(colours->names.names[k]))) {
            note(&work->warnings,
                 "--colours was given more than once, and its values make one list, so %.40s is the name of one of "
                 "%" PRIu32 " colours. For a number of colours, give --colours once.",
                 colours->names.names[k], colours->names.count);
            return;
        }
}

static gw_status read_colours(colour_list *colours, workspace *work, const table_request *for_stock, gw_reason *why) {
    const option_values *options = &work->options;
    read_context context = workspace_reading(work);
    bool wants_fewest = option_given(options, OPTION_FEWEST);
    if (option_given(options, OPTION_NO_VERSIONS))
        TRY(colours_add_nameless(colours, &work->memory, why));
    else if (option_given(options, OPTION_COLOURS))
        TRY(colours_parse(colours, option_text(options, OPTION_COLOURS, 0), &work->memory, why));
    else if (option_given(options, OPTION_STOCK))
        TRY(stock_read(option_file(options, OPTION_STOCK, 0), for_stock, &context, colours, why));
    else
        TRY(colours_add_lettered(colours, wants_fewest ? COLOURS_FOR_FEWEST : DEFAULT_COLOURS, &work->memory, why));

    for (uint32_t k = 0; k < colours->names.count && wants_fewest; k++)
        if (colours->wants[k].kind != WANT_SHARE)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--fewest shares the colours equally, but %.80s has a quantity; drop one of the two",
                        colours->names.names[k]);

    warn_of_joined_numbers(colours, work);
    warn_of_unknown_looks(colours, &work->warnings);
    return GW_OK;
}

/* Is this letter the initial of exactly one colour? */
static bool find_by_initial(const colour_list *colours, const char *letter, uint32_t *found) {
    uint32_t matches = 0;
    for (uint32_t k = 0; k < colours->names.count; k++) {
        text_span initial = text_clip(text_of(colours->names.names[k]), 1);
        if (text_spans_same(initial, text_of(letter))) {
            *found = k;
            matches++;
        }
    }
    return matches == 1;
}

static gw_status colour_of_pin(const colour_list *colours, const map *room, uint32_t pin, notes *summary,
                               uint32_t *colour, gw_reason *why) {
    const char *name = room->pin_names.names[pin];
    if (name_index_find(&colours->names, text_of(name), colour))
        return GW_OK;

    /* In a text map a cell is one letter, so a longer name can only be given by its initial. */
    bool may_be_initial = !room->is_sheet && !colours->is_lettered;
    if (may_be_initial && find_by_initial(colours, name, colour)) {
        if (summary)
            note(summary, "%s: the pin %s was taken as %s.", room->file, name, colours->names.names[*colour]);
        return GW_OK;
    }

    reason_set_at(why, GW_BAD_INPUT, room->file, room->pins[pin].line, GW_CODE_PIN,
                  "column %" PRIu32 " has '%.80s', which is not a colour%s", room->pins[pin].at.column + 1, name,
                  room->is_sheet ? " (add --labelled if cells hold their own names)" : "");
    if (**colours->names.names)
        colours_suggest(colours, name, why);
    if (!map_has_free_cell(room))
        reason_append(why, "; the map has no free cell, so name the character that marks one with --free");
    return GW_BAD_INPUT;
}

static void read_rectangle(const grid *cells, colour_id *given) {
    for (size_t cell = 0; cell < grid_area(cells); cell++)
        given[cell] = COLOUR_OPEN;
    for (size_t i = 0; i < cells->hole_count; i++)
        given[(size_t)cells->holes[i].row * cells->width + cells->holes[i].column] = COLOUR_NO_CELL;
}

static gw_status read_drawing(const colour_list *colours, const map *room, notes *summary, pool *owner,
                              colour_id *given, gw_reason *why) {
    colour_id *by_mark;
    TRY_NEW(by_mark, GRID_PIN + room->pin_names.count, owner, why);
    by_mark[GRID_NO_CELL] = COLOUR_NO_CELL;
    by_mark[GRID_FREE] = COLOUR_OPEN;
    for (uint32_t pin = 0; pin < room->pin_names.count; pin++) {
        uint32_t colour;
        TRY(colour_of_pin(colours, room, pin, summary, &colour, why));
        by_mark[GRID_PIN + pin] = (colour_id)colour;
    }

    size_t area = (size_t)grid_area(&room->grid);
    for (size_t cell = 0; cell < area; cell++)
        given[cell] = by_mark[room->grid.marks[cell]];
    return GW_OK;
}

static gw_status read_cells(colour_input *self, workspace *work, colour_id **given, gw_reason *why) {
    colour_problem *problem = &self->problem;
    colour_id *cells;
    TRY_NEW(cells, problem->area, &work->memory, why);
    for (uint32_t i = 0; i < problem->room_count; i++) {
        const map *room = &self->hall.maps[i];
        notes *summary = i < MOST_ROOMS_NOTED ? &work->summary : NULL;
        if (room->grid.marks)
            TRY(read_drawing(&self->colours, room, summary, &work->memory, cells + problem->rooms[i].first, why));
        else
            read_rectangle(&room->grid, cells + problem->rooms[i].first);
    }

    uint32_t cell_count = 0;
    for (uint32_t place = 0; place < problem->area; place++)
        cell_count += cells[place] != COLOUR_NO_CELL;

    problem->cells = cell_count;
    problem->given = cells;
    *given = cells;
    return GW_OK;
}

/* `*given` stays NULL if the grid is only described. */
static gw_status read_rooms(colour_input *self, workspace *work, colour_id **given, gw_reason *why) {
    room_list read;
    colour_room *rooms;
    kept_places kept = {0};
    if (self->people)
        TRY(placements_list_kept(&self->people->roster.rows, &work->memory, &kept, why));
    if (self->people && self->people->earlier_plan)
        TRY(placements_list_kept(&self->people->earlier_plan->rows, &work->memory, &kept, why));
    TRY(rooms_read(work, &self->colours.names, kept, &read, why));
    TRY_NEW(rooms, read.count, &work->memory, why);

    uint64_t area = 0;
    for (size_t i = 0; i < read.count; i++) {
        const grid *cells = &read.maps[i].grid;
        rooms[i] = (colour_room){cells->height, cells->width, (uint32_t)area, read.maps[i].name};
        area += grid_area(cells);
    }

    colour_problem *problem = &self->problem;
    problem->rooms = rooms;
    problem->room_count = (uint32_t)read.count;
    problem->area = (uint32_t)area;
    problem->first_printed_row = read.first_printed_row;
    TRY(hall_open(&self->hall, problem, read.maps, &work->options, &work->memory, why));

    problem->top_row = read.maps->grid.top_row;
    if (problem->top_row) {
        assert(read.count == 1 && read.maps->grid.hole_count == 0 && area == problem->area);
        problem->cells = problem->area;
        return GW_OK;
    }

    TRY(colour_require_drawable(area, why));
    return read_cells(self, work, given, why);
}

static gw_status read_rules(colour_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    size_t asked = option_count(options, OPTION_APART);
    if (asked >= COLOUR_MOST_RULES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rules; drop some --apart",
                    COLOUR_MOST_RULES - 1);

    uint16_t *plain_groups;
    colour_rule *rules;
    TRY(rules_plain_groups(&self->colours, option_text(options, OPTION_MAY_TOUCH, 0), &work->memory, &plain_groups,
                           why));
    if (option_given(options, OPTION_NO_VERSIONS))
        plain_groups[0] = COLOUR_NO_GROUP;

    grid_layout layout = self->problem.layout;
    TRY_NEW(rules, asked + 1, &work->memory, why);
    TRY(rule_parse("sides", layout, &self->colours, plain_groups, &work->memory, &rules[0], why));

    uint32_t count = 1;
    for (size_t i = 0; i < asked; i++) {
        colour_rule *rule = &rules[count];
        TRY(rule_parse(option_text(options, OPTION_APART, i), layout, &self->colours, plain_groups, &work->memory, rule,
                       why));
        bool repeats_first = colour_rule_is_sides(rule) && rule->group == plain_groups;
        if (!repeats_first)
            count++;
    }
    self->problem.rules = rules;
    self->problem.rule_count = count;
    return GW_OK;
}

static gw_status read_run_rules(colour_input *self, workspace *work, gw_reason *why) {
    size_t count = option_count(&work->options, OPTION_MAX_RUN);
    if (count > COLOUR_MOST_RULES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rules; drop some --max-run",
                    COLOUR_MOST_RULES);

    colour_run_rule *rules;
    TRY_NEW(rules, count, &work->memory, why);
    for (size_t i = 0; i < count; i++) {
        const char *text = option_text(&work->options, OPTION_MAX_RUN, i);
        TRY(run_rule_parse(text, &self->colours, &work->memory, &rules[i], why));
    }

    self->problem.run_rules = rules;
    self->problem.run_rule_count = (uint32_t)count;
    return GW_OK;
}

/* Once the rules have named theirs. */
static gw_status read_attributes(colour_input *self, workspace *work, gw_reason *why) {
    if (option_given(&work->options, OPTION_SPREAD))
        TRY(rules_list_attributes(&self->colours, &self->problem, &work->memory, &work->warnings, why));

    table_note_columns(self->colours.stock, "attributes that no rule names", &work->summary);
    return GW_OK;
}

static gw_status read_cells_to_use(colour_problem *problem, const option_values *options, gw_reason *why) {
    problem->filled = problem->cells;
    if (option_given(options, OPTION_USE))
        problem->filled = (uint32_t)option_number(options, OPTION_USE);

    if (problem->filled > problem->cells)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COUNTS,
                    "--use is %" PRIu32 ", but there are only %" PRIu32 " cells; lower it", problem->filled,
                    problem->cells);
    return GW_OK;
}

static gw_status read_layout(colour_problem *problem, const option_values *options, gw_reason *why) {
    const char *name = option_text(options, OPTION_LAYOUT, 0);
    if (!name)
        return GW_OK;

    TRY(layout_parse(name, &problem->layout, why));
    if (layout_is_shifted(problem->layout) && option_given(options, OPTION_PEOPLE))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "desks stand in rows and columns, so --layout %.20s does not go with --people; drop --layout, and "
                    "draw staggered rows with a gap between their desks",
                    name);
    return GW_OK;
}

/* Where a job has both tables, a --column for a role that both know is the roster's. */
static gw_status read_tables(colour_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    bool has_people = option_given(options, OPTION_PEOPLE);
    bool has_stock = option_given(options, OPTION_STOCK);

    enum { FOR_ROSTER, FOR_STOCK };
    table_request requests[] = {[FOR_ROSTER] = {.form = &roster_form}, [FOR_STOCK] = {.form = &stock_form}};
    table_request *first = &requests[has_people ? FOR_ROSTER : FOR_STOCK];
    TRY(workspace_choose_columns(work, first, (size_t)has_people + (size_t)has_stock, why));

    if (has_people) {
        TRY_NEW(self->people, 1, &work->memory, why);
        TRY(people_open(self->people, work, &requests[FOR_ROSTER], &self->colours, why));
    }
    if (!option_given(options, OPTION_GROUP_BY))
        TRY(read_colours(&self->colours, work, &requests[FOR_STOCK], why));
    return GW_OK;
}

gw_status colour_input_read(colour_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    TRY(parts_read(options, &self->parts, why));
    TRY(read_layout(&self->problem, options, why));
    TRY(read_tables(self, work, why));

    colour_problem *problem = &self->problem;
    problem->names = self->colours.names.names;
    problem->wants = self->colours.wants;
    problem->named_colours = self->colours.names.count;
    problem->colour_count = problem->named_colours;
    problem->seed = option_number(options, OPTION_SEED);
    TRY_NEW(problem->quotas, problem->named_colours, &work->memory, why);

    colour_id *given = NULL;
    TRY(read_rooms(self, work, &given, why));
    TRY(read_rules(self, work, why));
    TRY(read_run_rules(self, work, why));
    if (self->colours.stock)
        TRY(read_attributes(self, work, why));

    TRY(read_cells_to_use(problem, options, why));
    if (self->people) {
        assert(given);
        TRY(people_read(self->people, work, &self->colours, &self->hall, why));
        TRY(people_enter(self->people, &self->hall, problem, given, work, why));
    } else if (option_given(options, OPTION_FROM)) {
        TRY(earlier_grid_read(&self->colours, problem, work, why));
    }

    return colour_share_out(problem, problem->named_colours, why);
}
