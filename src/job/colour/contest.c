/* The contest's table. Its answer is made as it is written, so the grid is in memory only for other formats. */
#include "colour/column_pairs.h"
#include "format/map/answer.h"
#include "job/colour/state.h"

enum { MOST_SHOWN_WIDTH = 1 << 20 };

static gw_status read_table(gw_result *result, gw_reason *why) {
    colour_state *self = result->state;
    reader in = reader_open(result->contest.name, gw_from_bytes(result->contest.bytes, result->contest.size));
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    gw_status status = abcd_read(&given, &self->contest, why);
    self->contest_seed = option_number(&result->job->options, OPTION_SEED);
    result->can_draw = true;
    result->is_list = self->contest.width > MOST_SHOWN_WIDTH;
    TRY(status);
    return result_fit_grid(result, 2, (uint32_t)self->contest.width, why);
}

gw_status colour_contest_solve(gw_result *result, gw_reason *why) {
    const colour_state *self = result->state;
    TRY(read_table(result, why));
    note(&result->summary, "Filled the second row of %zu cells, by construction.", self->contest.width);
    note(&result->summary, "There may be many right answers; --check FILE judges any of them.");
    return GW_OK;
}

gw_status colour_contest_write(gw_result *result, writer *out, gw_reason *why) {
    const colour_state *self = result->state;
    column_pairs pairs = column_pairs_start(self->contest_seed, cpu_best_path());
    size_t width = self->contest.width;
    for (size_t done = 0, part; done < width; done += part) {
        part = MIN(width - done, WRITER_CAPACITY);
        column_pairs_next(&pairs, self->contest.top + done, part, writer_claim(out, part));
        TRY(result_go_on_writing(result, out, (double)done / (double)width, why));
    }
    write_byte(out, '\n');
    return GW_OK;
}

gw_status colour_contest_as_grid(gw_result *result, gw_reason *why) {
    colour_state *self = result->state;
    size_t width = self->contest.width;
    if (!self->contest.top || self->quotas)
        return GW_OK;
    TRY(colour_job_read(result, why));
    TRY(colour_job_count(self, 4, why));
    column_pairs pairs = column_pairs_start(self->contest_seed, CPU_PORTABLE);
    for (size_t at = 0; at < width; at += 2) {
        char bottom[2] = {0, 0};
        if (result->has_output && !result->is_check)
            column_pairs_next(&pairs, self->contest.top + at, 2, bottom);
        for (size_t i = at; i < at + 2; i++) {
            int letter = i < self->checked_row.size ? self->checked_row.bytes[i] : bottom[i - at];
            self->answer[i] = self->given[i];
            self->answer[width + i] = (colour_id)(letter >= 'A' && letter <= 'D' ? letter - 'A' : COLOUR_EMPTY);
        }
    }
    self->has_answer = true;
    return GW_OK;
}

gw_status colour_contest_check(gw_result *result, const input *answer, gw_reason *why) {
    colour_state *self = result->state;
    input plain;
    gw_status status = read_table(result, why);
    if (status == GW_IMPOSSIBLE) /* a top row that breaks the rule is no fault of the answer's */
        status = why->status = GW_BAD_INPUT;
    TRY(status);

    if (sheet_is_expected(answer)) {
        TRY(colour_contest_as_grid(result, why));
        return colour_check_grid(result, answer, why);
    }
    TRY(answer_blame(result_plain_text(result, answer, &plain, why), why));
    reader in = reader_open(plain.name, gw_from_bytes(plain.bytes, plain.size));
    scan_start(&in, GW_INVALID, false);
    self->checked_row = (text_span){in.at, (size_t)(in.end - in.at)};
    in.at = plain.bytes;
    return abcd_check(&self->contest, &in, why);
}
