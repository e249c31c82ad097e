#include "format/workspace.h"

#include "format/table/sheet.h"
#include "format/text/decode.h"
#include "format/text/foreign.h"
#include "output/formats.h"

read_context workspace_reading(workspace *self) {
    return (read_context){
        .owner = &self->memory,
        .summary = &self->summary,
        .warnings = &self->warnings,
        .encoding = option_text(&self->options, OPTION_ENCODING, 0),
    };
}

gw_status workspace_choose_columns(const workspace *self, table_request *requests, size_t count, gw_reason *why) {
    for (size_t i = 0; i < option_count(&self->options, OPTION_COLUMN); i++)
        TRY(table_choose_column(requests, count, option_text(&self->options, OPTION_COLUMN, i), why));
    return GW_OK;
}

static bool starts_as_utf16(const input *file) {
    enum { LEAST_MARK_BYTE = 0xFE };
    return file->size >= 2 && ((unsigned char)file->bytes[0] >= LEAST_MARK_BYTE || !file->bytes[0] || !file->bytes[1]);
}

/* A contest's text is ASCII and may be huge, so it is decoded only where it must be. */
gw_status workspace_plain_text(workspace *self, const input *file, input *plain, gw_reason *why) {
    text_span text = {file->bytes, file->size};
    read_context context = workspace_reading(self);
    if (context.encoding || starts_as_utf16(file))
        TRY(decode_text(file, &context, &text, why));

    *plain = (input){file->name, text.bytes, text.size};
    return GW_OK;
}

/* An option that says something of the grid or its rules shows that the map is meant as a map. */
static bool find_option_for_maps(const option_values *options, option_id *found) {
    for (*found = 0; *found < OPTION_TOTAL; ++*found)
        if (option_given(options, *found) && !option_suits_contest(*found))
            return true;
    return false;
}

static bool map_may_be_contest(const option_values *options) {
    if (option_count(options, OPTION_MAP) != 1)
        return false;

    const input *file = option_file(options, OPTION_MAP, 0);
    return contest_input_is_likely(file, options->kind) && !file_is_sheet(file) && !foreign_is_exact_cover(file);
}

gw_status workspace_find_contest(workspace *self, const contest_problem *known, gw_reason *why) {
    option_id for_maps;
    if (!known && (find_option_for_maps(&self->options, &for_maps) || !map_may_be_contest(&self->options)))
        return GW_OK;

    input text;
    TRY(workspace_plain_text(self, option_file(&self->options, OPTION_MAP, 0), &text, why));
    const contest_problem *problem = known ? known : contest_recognise(self->options.kind, text.bytes, text.size);
    if (!problem)
        return GW_OK;

    TRY_NEW(self->contest, 1, &self->memory, why);
    self->contest->problem = problem;
    self->contest->text = text;
    TRY(options_change(&self->options, problem->options, problem->option_count, &self->memory, why));
    return contest_input_read(self->contest, &self->memory, why);
}

void workspace_explain_missed_contest(workspace *self, gw_reason *why) {
    option_id for_maps;
    if (!why->line || !find_option_for_maps(&self->options, &for_maps) || !map_may_be_contest(&self->options))
        return;

    gw_reason unwanted;
    contest_input contest = {0};
    if (workspace_plain_text(self, option_file(&self->options, OPTION_MAP, 0), &contest.text, &unwanted) != GW_OK)
        return;
    contest.problem = contest_recognise(self->options.kind, contest.text.bytes, contest.text.size);
    if (!contest.problem || contest_input_read(&contest, &self->memory, &unwanted) != GW_OK)
        return;

    reason_set_at(why, GW_BAD_INPUT, contest.text.name, why->line, gw_reason_code(why),
                  "--%s does not go with an input of the contest problem %s, as its statement sets the rules; drop it, "
                  "or draw a map",
                  option_name(for_maps), contest.problem->shown.name);
}

static bool expects(const workspace *self, gw_format format) {
    return self->expected_formats >> format & 1;
}

gw_status workspace_expect_kind(const workspace *self, view_kind kind, gw_reason *why) {
    for (gw_format format = 0; output_format_of(format); format++)
        if (expects(self, format))
            TRY(format_take_kind(output_format_of(format), kind, why));
    return GW_OK;
}

gw_status workspace_expect_picture(const workspace *self, picture_extent extent, gw_reason *why) {
    for (gw_format format = 0; output_format_of(format); format++)
        if (expects(self, format) && output_format_of(format)->fit)
            TRY(output_format_of(format)->fit(&extent, why));
    return GW_OK;
}

void workspace_close(workspace *self) {
    notes_free(&self->summary);
    notes_free(&self->warnings);
    pool_free(&self->memory);
}
