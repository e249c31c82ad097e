#include "format/tile/input.h"

#include "base/number.h"
#include "format/rooms.h"
#include "format/tile/dlx.h"

typedef struct question_option {
    option_id option;
    tile_question question;
} question_option;

static const question_option question_options[] = {
    {OPTION_COUNT, ASK_COUNT}, {OPTION_EXPORT, ASK_EXPORT}, {OPTION_LIST_PIECES, ASK_CATALOGUE},
    {OPTION_ALL, ASK_LIST},    {OPTION_LIMIT, ASK_LIST},    {OPTION_MOST, ASK_MOST},
};

view_kind tile_view_kind(tile_question question) {
    static const view_kind kinds[] = {
        [ASK_TILING] = VIEW_GRID, [ASK_MOST] = VIEW_GRID,       [ASK_COUNT] = VIEW_COUNT,
        [ASK_LIST] = VIEW_LIST,   [ASK_EXPORT] = VIEW_DOCUMENT, [ASK_CATALOGUE] = VIEW_DOCUMENT,
    };
    return kinds[question];
}

static gw_status read_question(const workspace *work, tile_question *question, gw_reason *why) {
    const question_option *chosen = NULL;
    for (size_t i = 0; i < COUNT_OF(question_options); i++) {
        const question_option *asked = &question_options[i];
        if (!option_given(&work->options, asked->option))
            continue;

        if (work->purpose == PURPOSE_CHECK && asked->question != ASK_MOST)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--check takes one tiling, so --%s does not go with it; drop one", option_name(asked->option));
        if (chosen && chosen->question != asked->question)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--%s and --%s do not go together, as each asks for a different result; drop one",
                        option_name(chosen->option), option_name(asked->option));
        chosen = asked;
    }

    *question = chosen ? chosen->question : ASK_TILING;
    return GW_OK;
}

static bool parse_part(const char *text, count_options *counting) {
    uint64_t part, parts;
    if (!take_number(&text, &part) || *text != '/' || !parse_number(text + 1, &parts))
        return false;
    if (part < 1 || part > parts || parts > MOST_SHARES)
        return false;

    counting->share = (uint32_t)part - 1;
    counting->shares = (uint32_t)parts;
    return true;
}

static gw_status read_counting(tile_input *self, const option_values *options, gw_reason *why) {
    const char *part = option_text(options, OPTION_PART, 0);
    self->counting = (count_options){.distinct = option_given(options, OPTION_DISTINCT), .shares = 1};
    self->most_listed = option_number(options, OPTION_LIMIT);

    bool asks_for_many = self->question == ASK_COUNT || self->question == ASK_LIST;
    if ((part || self->counting.distinct) && !asks_for_many)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s needs --count or --all; add one",
                    option_name(part ? OPTION_PART : OPTION_DISTINCT));
    if (part && !parse_part(part, &self->counting))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--part is '%.80s'; write I/N, with I from 1 to N and N at most %d", part, MOST_SHARES);
    return GW_OK;
}

/* No piece is owed, and none is needed more often than the largest region has cells. */
static void make_upper_limits(tile_stock *stock, notes *warnings) {
    bool has_range = false;
    for (tile_kind *kind = stock->kinds; kind < stock->kinds + stock->kind_count; kind++) {
        has_range |= kind->least > 0 && kind->least < kind->most;
        kind->least = 0;
        kind->most = MIN(kind->most, STOCK_MOST_QUANTITY);
    }

    if (has_range)
        note(warnings, "--most takes only upper limits, so the MIN of MIN..MAX is ignored.");
}

static gw_status read_stock(tile_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    tile_stock *stock = &self->problem.stock;
    stock->flips = !option_given(options, OPTION_NO_FLIP);
    stock->rotates = !option_given(options, OPTION_NO_ROTATE);
    TRY(pieces_read(option_text(options, OPTION_PIECES, 0), &self->drawn_pieces, &work->memory, stock, why));

    if (self->question == ASK_MOST)
        make_upper_limits(stock, &work->warnings);

    self->problem.partial = self->question == ASK_MOST || option_given(options, OPTION_PARTIAL);
    for (uint32_t k = 0; k < stock->kind_count && self->problem.partial; k++)
        if (stock->kinds[k].most == STOCK_ANY)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_QUANTITY,
                        "with --partial every piece needs a finite quantity; give one, as in --pieces %.80s=10, or ask "
                        "for --most",
                        stock->kinds[k].name);
    return GW_OK;
}

static gw_status read_region(tile_input *self, workspace *work, gw_reason *why) {
    room_list rooms;
    TRY(rooms_read(work, NULL, (kept_places){0}, &rooms, why));
    assert(rooms.count == 1);
    const map *region = rooms.maps;
    self->region = region;

    char *letters;
    TRY_NEW(letters, region->pin_names.count, &work->memory, why);
    for (uint32_t k = 0; k < region->pin_names.count; k++) {
        const char *name = region->pin_names.names[k];
        if (name[1] || !tile_is_letter(name[0]))
            return FAIL_AT(why, GW_BAD_INPUT, region->file, region->pins[k].line, GW_CODE_CHARACTER,
                           "column %" PRIu32 " has '%.80s'; use '-' for a free cell and one of A to Z for a piece "
                           "already laid, or add --labelled if the cells hold their own names",
                           region->pins[k].at.column + 1, name);
        letters[k] = name[0];
    }

    return tile_problem_set_region(&self->problem, &region->grid, letters, &work->memory, why);
}

static gw_status accept_export(const tile_problem *problem, const char *format, gw_reason *why) {
    if (!text_same(format, "dlx"))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--export is '%.80s'; the only format is dlx", format);
    return dlx_accepts(problem, why);
}

gw_status tile_input_read(tile_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    TRY(workspace_choose_columns(work, NULL, 0, why));
    TRY(read_question(work, &self->question, why));
    if (work->purpose != PURPOSE_CHECK)
        TRY(read_counting(self, options, why));

    /* A count has no picture, whatever its size, so that is told before the region is found too large for one. */
    if (self->question == ASK_COUNT)
        TRY(workspace_expect_kind(work, VIEW_COUNT, why));

    const input *piece_file = option_file(options, OPTION_PIECE_FILE, 0);
    read_context context = workspace_reading(work);
    if (piece_file)
        TRY(piece_file_read(piece_file, &context, &self->drawn_pieces, why));
    if (self->question != ASK_CATALOGUE) {
        TRY(read_stock(self, work, why));
        TRY(read_region(self, work, why));
    }

    if (self->question == ASK_EXPORT)
        TRY(accept_export(&self->problem, option_text(options, OPTION_EXPORT, 0), why));
    return workspace_expect_kind(work, tile_view_kind(self->question), why);
}
