#include "format/colour/read/input.h"

#include "draw/palette.h"
#include "format/colour/read/cells.h"
#include "format/colour/read/earlier_grid.h"
#include "format/colour/read/requests.h"
#include "format/colour/read/rules.h"
#include "format/colour/read/stock.h"
#include "format/text/terms.h"

enum { DEFAULT_COLOURS = 4 };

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
    TRY(rules_read_layout(&self->problem, options, why));
    TRY(read_tables(self, work, why));

    colour_problem *problem = &self->problem;
    problem->names = self->colours.names.names;
    problem->wants = self->colours.wants;
    problem->named_colours = self->colours.names.count;
    problem->colour_count = problem->named_colours;
    problem->seed = option_number(options, OPTION_SEED);
    TRY_NEW(problem->quotas, problem->named_colours, &work->memory, why);

    colour_id *given = NULL;
    TRY(cells_read(self, work, &given, why));
    TRY(rules_read(problem, &self->colours, work, why));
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
