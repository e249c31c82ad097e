/* From a job's options and files to a colouring problem. */
#include "draw/palette.h"
#include "format/colour/rules.h"
#include "job/colour/state.h"
#include "job/maps.h"

enum { DEFAULT_COLOURS = 4, MOST_FEWEST = 702 /* A to ZZ */ };

static gw_status read_groups(gw_result *result, colour_state *self, gw_reason *why) {
    table *rows = &self->people->rows;
    TRY(table_find(rows, "--group-by", text_of(option_text(&result->job->options, OPTION_GROUP_BY, 0)),
                   &self->group_column, why));
    for (size_t row = 0; row < rows->row_count; row++) {
        text_span group = text_of(table_cell(rows, row, self->group_column));
        uint32_t colour = self->colours.names.count;
        if (!group.size)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_GROUP,
                           "%.80s has nothing under '%.80s'; fill it in", self->people->names[row],
                           rows->columns[self->group_column].header);
        if (!name_index_find(&self->colours.names, group, &colour)) {
            colour = self->colours.names.count;
            TRY(colours_add(&self->colours, group, (colour_want){WANT_RANGE, 0, 0}, rows->file, table_line(rows, row),
                            &result->memory, why));
        }
        self->colours.wants[colour].most = ++self->colours.wants[colour].least;
    }
    return GW_OK;
}

static gw_status read_colours(gw_result *result, colour_state *self, gw_reason *why) {
    const gw_job *job = result->job;
    colour_list *colours = &self->colours;
    if (option_given(&job->options, OPTION_GROUP_BY))
        return read_groups(result, self, why);
    if (option_given(&job->options, OPTION_COLOURS))
        TRY(colours_parse(colours, option_text(&job->options, OPTION_COLOURS, 0), &result->memory, why));
    else if (option_given(&job->options, OPTION_STOCK))
        TRY(colours_read_stock(colours, option_file(&job->options, OPTION_STOCK, 0), &result->memory, &result->summary,
                               why));
    else
        TRY(colours_number(colours, option_given(&job->options, OPTION_FEWEST) ? MOST_FEWEST : DEFAULT_COLOURS,
                           &result->memory, why));
    for (uint32_t k = 0; k < colours->names.count; k++) {
        rgb unused;
        if (option_given(&job->options, OPTION_FEWEST) && colours->wants[k].kind != WANT_SHARE)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--fewest shares the colours equally, but %.80s has a quantity; drop one of "
                        "the two",
                        colours->names.names[k]);
        if (colours->display && *colours->display[k] && !palette_named(colours->display[k], &unused))
            note(&result->warnings,
                 "%s, line %" PRIu64 ": '%s' is neither #rrggbb nor a CSS colour, so pictures use another.",
                 colours->stock->file, table_line(colours->stock, k), colours->display[k]);
    }
    return GW_OK;
}

/* In a text map, where a cell is one letter, that may be the initial of just one colour. */
static gw_status colour_of_pin(gw_result *result, const map *room, uint32_t pin, colour_id *colour, gw_reason *why) {
    const colour_list *colours = &((colour_state *)result->state)->colours;
    const char *name = room->pin_names.names[pin];
    uint32_t found, matches = 0;
    if (name_index_find(&colours->names, text_of(name), &found)) {
        *colour = (colour_id)found;
        return GW_OK;
    }
    for (uint32_t k = 0; k < colours->names.count && !room->is_sheet && !colours->is_numbered; k++)
        if (text_spans_same(text_clip(text_of(colours->names.names[k]), 1), text_of(name))) {
            *colour = (colour_id)k;
            matches++;
        }
    if (matches == 1) {
        note(&result->summary, "%s: the pin %s was taken as %s.", room->file, name, colours->names.names[*colour]);
        return GW_OK;
    }
    reason_set_at(why, GW_BAD_INPUT, room->file, room->pins[pin].line, GW_CODE_PIN,
                  "column %" PRIu32 " has '%.80s', which is not a colour%s", room->pins[pin].at.column + 1, name,
                  room->is_sheet ? " (add --labelled if cells hold their own names)" : "");
    colours_suggest(colours, name, why);
    if (!map_has_free_cell(room))
        reason_append(why, "; the map has no free cell, so name the character that marks one with --free");
    return GW_BAD_INPUT;
}

static gw_status read_cells(gw_result *result, const map *room, colour_id *given, gw_reason *why) {
    const grid *cells = &room->grid;
    size_t area = (size_t)grid_area(cells);
    colour_id *by_mark;
    TRY_NEW(by_mark, GRID_PIN + room->pin_names.count, &result->memory, why);
    by_mark[GRID_NO_CELL] = COLOUR_NO_CELL;
    by_mark[GRID_FREE] = COLOUR_OPEN;
    for (uint32_t pin = 0; pin < room->pin_names.count; pin++)
        TRY(colour_of_pin(result, room, pin, &by_mark[GRID_PIN + pin], why));
    for (size_t cell = 0; cell < area; cell++)
        given[cell] = cells->marks ? by_mark[cells->marks[cell]] : COLOUR_OPEN;
    for (size_t i = 0; i < cells->hole_count; i++)
        given[(size_t)cells->holes[i].row * cells->width + cells->holes[i].column] = COLOUR_NO_CELL;
    for (size_t column = 0; cells->top_row && column < cells->width; column++)
        given[column] = (colour_id)(cells->top_row[column] - 'A');
    return GW_OK;
}

static gw_status read_rooms(gw_result *result, colour_state *self, gw_reason *why) {
    colour_problem *problem = &self->problem;
    colour_room *rooms;
    size_t count = 1;
    uint64_t area = 0;
    if (self->contest.top) {
        TRY_NEW(self->maps, 1, &result->memory, why);
        *self->maps = (map){.grid = {2, (uint32_t)self->contest.width, .top_row = self->contest.top}, .name = ""};
    } else {
        TRY(job_read_maps(result, &self->colours.names, &self->maps, &count, why));
    }
    TRY_NEW(rooms, count, &result->memory, why);
    for (size_t i = 0; i < count; i++) {
        rooms[i] =
            (colour_room){self->maps[i].grid.height, self->maps[i].grid.width, (uint32_t)area, self->maps[i].name};
        area += grid_area(&self->maps[i].grid);
    }
    if (area > GRID_MOST_DRAWN_CELLS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "the grid has %" PRIu64 " cells, past the limit of %d that are held in memory; "
                    "split it into smaller ones",
                    area, GRID_MOST_DRAWN_CELLS);
    TRY_NEW(self->given, (size_t)area, &result->memory, why);
    TRY_NEW(self->answer, (size_t)area, &result->memory, why);
    for (size_t i = 0; i < count; i++)
        TRY(read_cells(result, &self->maps[i], self->given + rooms[i].first, why));
    *problem = (colour_problem){rooms,
                                (uint32_t)count,
                                (uint32_t)area,
                                .given = self->given,
                                .names = self->colours.names.names,
                                .colour_count = self->colours.names.count};
    for (size_t place = 0; place < area; place++)
        problem->cells += self->given[place] != COLOUR_NO_CELL;
    return GW_OK;
}

static gw_status read_rules(gw_result *result, colour_state *self, gw_reason *why) {
    const gw_job *job = result->job;
    size_t count = self->contest.top ? 0 : option_count(&job->options, OPTION_APART);
    colour_rule *rules;
    uint16_t *groups;
    if (count >= COLOUR_MOST_RULES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rules; drop some --apart",
                    COLOUR_MOST_RULES - 1);
    TRY_NEW(rules, count + 1, &result->memory, why);
    TRY(rules_plain_groups(&self->colours, self->contest.top ? NULL : option_text(&job->options, OPTION_MAY_TOUCH, 0),
                           &result->memory, &groups, why));
    self->problem.rules = rules;
    for (size_t i = 0; i <= count; i++) {
        colour_rule *rule = &rules[self->problem.rule_count];
        TRY(rule_parse(i ? option_text(&job->options, OPTION_APART, i - 1) : "sides", &self->colours, groups,
                       &result->memory, rule, why));
        self->problem.rule_count += !i || !colour_rule_is_sides(rule) || rule->group != groups;
    }
    if (self->colours.stock)
        table_note_columns(self->colours.stock, "attributes that no rule names", &result->summary);
    return GW_OK;
}

static gw_status refuse_mixed_options(const gw_job *job, gw_reason *why) {
    static const option_id exclusive[][2] = {{OPTION_COLOURS, OPTION_STOCK},
                                             {OPTION_GROUP_BY, OPTION_COLOURS},
                                             {OPTION_GROUP_BY, OPTION_STOCK},
                                             {OPTION_GROUP_BY, OPTION_FEWEST},
                                             {OPTION_PEOPLE, OPTION_USE}};
    for (size_t i = 0; i < COUNT_OF(exclusive); i++)
        TRY(options_refuse_both(&job->options, exclusive[i][0], exclusive[i][1], why));
    TRY(options_require_with(&job->options, OPTION_GROUP_BY, OPTION_PEOPLE, why));
    return options_require_with(&job->options, OPTION_KEEP, OPTION_PEOPLE, why);
}

gw_status colour_job_read(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    colour_state *self = result->state;
    colour_problem *problem = &self->problem;
    bool has_options = !self->contest.top; /* a contest's grid is read later, when the job may have changed */
    self->group_column = TABLE_ABSENT;
    if (has_options)
        TRY(refuse_mixed_options(job, why));
    if (has_options && option_given(&job->options, OPTION_PEOPLE)) {
        TRY_NEW(self->people, 1, &result->memory, why);
        TRY(roster_read(option_file(&job->options, OPTION_PEOPLE, 0), &result->memory, &result->summary, self->people,
                        why));
    }
    TRY(has_options ? read_colours(result, self, why) : colours_number(&self->colours, 4, &result->memory, why));
    TRY(read_rooms(result, self, why));
    TRY(read_rules(result, self, why));
    TRY_NEW(self->quotas, problem->colour_count, &result->memory, why);
    problem->quotas = self->quotas;
    problem->filled = problem->cells;
    if (!has_options)
        return GW_OK;
    problem->seed = option_number(&job->options, OPTION_SEED);
    problem->filled =
        option_given(&job->options, OPTION_USE) ? (uint32_t)option_number(&job->options, OPTION_USE) : problem->cells;
    if (problem->filled > problem->cells)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COUNTS,
                    "--use is %" PRIu32 ", but there are only %" PRIu32 " cells; lower it", problem->filled,
                    problem->cells);
    result->can_draw = true;
    return self->people ? colour_people_read(result, why) : GW_OK;
}

gw_status colour_job_count(colour_state *self, uint32_t colours, gw_reason *why) {
    colour_problem *problem = &self->problem;
    problem->colour_count = colours;
    return quotas_work_out(self->colours.wants, colours, problem->filled,
                           self->people                       ? "people"
                           : problem->filled < problem->cells ? "cells to use"
                                                              : "cells",
                           self->quotas, why);
}
