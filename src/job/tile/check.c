/* Judging someone's tiling. */
#include "format/map/answer.h"
#include "format/tile/tidy_rows.h"
#include "job/tile/state.h"

/* Up to this size an answer is held in memory, so that it can be drawn. */
enum { MOST_KEPT_CELLS = 1 << 22 };

/* Enough of an answer to tell whether it is plain text. */
enum { SNIFFED_BYTES = 64 };

/* The rows as the contest's checker takes them; NULL for one that is missing or of the wrong length. */
static gw_status keep_rows(gw_result *result, tile_state *self, const input *text, gw_reason *why) {
    text_span rest = {text->bytes, text->size};
    TRY_NEW(self->checked_rows, self->problem.height, &result->memory, why);
    for (uint32_t row = 0; row < self->problem.height; row++) {
        text_span word = text_take_word(&rest);
        self->checked_rows[row] = word.size == self->problem.width ? word.bytes : NULL;
    }
    return GW_OK;
}

static gw_status check_as_stream(const tile_state *self, const char *name, gw_source answer, gw_reason *why) {
    reader in = reader_open(name, answer);
    gw_status status = lshapes_check(&self->rectangle, &in, cpu_best_path(), why);
    if (in.error)
        status = reader_status(&in, why);
    reader_close(&in);
    return status;
}

static gw_status take_letters(tile_state *self, const map *given, gw_reason *why) {
    const tile_problem *problem = &self->problem;
    gw_status status = GW_OK;
    for (uint32_t row = 0; row < MAX(problem->height, given->grid.height); row++)
        for (uint32_t column = 0;
             column < MAX(row < problem->height ? problem->width : 0, row < given->grid.height ? given->grid.width : 0);
             column++) {
            grid_mark mark = grid_at(&given->grid, row, column);
            const char *name = mark >= GRID_PIN    ? given->pin_names.names[mark - GRID_PIN]
                               : mark == GRID_FREE ? "-"
                                                   : ".";
            if (row < problem->height && column < problem->width) {
                self->answer.letters[(size_t)row * problem->width + column] = (char)(name[1] ? '?' : name[0]);
            } else if (mark != GRID_NO_CELL && status == GW_OK) {
                status = FAIL(why, GW_INVALID, GW_CODE_OUTSIDE,
                              "row %" PRIu32 ", column %" PRIu32 " has '%.40s', but the region has "
                              "only %" PRIu32 " rows and %" PRIu32 " columns",
                              row + 1, column + 1, name, problem->height, problem->width);
                reason_add_cell(why, row, column);
            }
        }
    return status;
}

static gw_status check_held(gw_result *result, tile_state *self, const input *file, gw_reason *why) {
    map given;
    TRY(tile_problem_draw(&self->problem, &result->memory, why));
    TRY(tile_answer_open(&self->answer, &self->problem, &result->memory, why));
    TRY(answer_read(file, (answer_form){0}, &result->memory, &result->summary, &given, why));
    self->outcome = TILE_HELD;
    TRY(take_letters(self, &given, why));
    return tile_answer_check(&self->answer, why);
}

static gw_status check_whole(gw_result *result, const char *name, gw_source answer, gw_reason *why) {
    tile_state *self = result->state;
    input file, plain;
    TRY(input_read(name, answer, &result->memory, &file, why));
    if (!result->contest.bytes || sheet_is_expected(&file))
        return check_held(result, self, &file, why);

    TRY(answer_blame(result_plain_text(result, &file, &plain, why), why));
    TRY(keep_rows(result, self, &plain, why));
    return check_as_stream(self, name, gw_from_bytes(plain.bytes, plain.size), why);
}

/* UTF-16 and workbooks have a byte 0 near their start, and CSV has a comma. */
static bool starts_as_plain_text(reader *in, bool may_be_csv) {
    size_t held = reader_fill(in, SNIFFED_BYTES), size = MIN(held, SNIFFED_BYTES);
    return !memchr(in->at, 0, size) && !(may_be_csv && memchr(in->at, ',', size));
}

static gw_status check_large(gw_result *result, reader *in, gw_reason *why) {
    const tile_state *self = result->state;
    bool is_contest = result->contest.bytes != NULL;
    if (!starts_as_plain_text(in, !is_contest))
        return check_whole(result, in->name, reader_as_source(in), why);
    if (is_contest)
        return lshapes_check(&self->rectangle, in, cpu_best_path(), why);

    tidy_rows rows = {in, self->problem.height, self->problem.width, 0, 0};
    reader_skip_byte_order_mark(in);
    return check_as_stream(self, in->name, tidy_rows_source(&rows), why);
}

gw_status tile_job_check(gw_result *result, const char *name, gw_source answer, gw_reason *why) {
    static const option_id questions[] = {OPTION_COUNT, OPTION_ALL, OPTION_LIMIT, OPTION_EXPORT, OPTION_LIST_PIECES};
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        if (option_given(&result->job->options, questions[i]))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--check judges one tiling, so --%s does not go with it; drop one",
                        option_row_of(questions[i])->shown.name);
    TRY(tile_job_read(result, why));
    const tile_state *self = result->state;
    if (result->contest.bytes)
        TRY(lshapes_expect_tiling(&self->rectangle, result->contest.name, why));

    bool is_large = self->rectangle.width && self->problem.free_count > MOST_KEPT_CELLS;
    if (!is_large || sheet_is_expected(&(input){name, "", 0}))
        return check_whole(result, name, answer, why);

    reader in = reader_open(name, answer);
    gw_status status = check_large(result, &in, why);
    if (in.error)
        status = reader_status(&in, why);
    reader_close(&in);
    return status;
}
