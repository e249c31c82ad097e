/* An answer is usually read as a map and judged by the engine's checker. There are two exceptions: a contest problem
 * has a strict checker of its own, and a very large tiling by L-trominoes is judged as it streams past. */
#include "format/tile/check.h"

#include "contest/lshapes.h"
#include "format/map/answer.h"
#include "format/tile/tidy_rows.h"
#include "tile/find/trominoes.h"

/* Up to this size an answer is kept in memory, so that it can be drawn. */
enum { MOST_KEPT_CELLS = 1 << 22 };

/* Enough of an answer to tell whether it is plain text. */
enum { SNIFFED_BYTES = 64 };

static const char *name_of_mark(const map *given, grid_mark mark) {
    if (mark >= GRID_PIN)
        return given->pin_names.names[mark - GRID_PIN];
    return mark == GRID_FREE ? "-" : ".";
}

static void take_letters(const map *given, tile_answer *answer) {
    const tile_problem *problem = answer->problem;
    char *letter = answer->letters;
    for (uint32_t row = 0; row < problem->height; row++)
        for (uint32_t column = 0; column < problem->width; column++) {
            const char *name = name_of_mark(given, grid_at(&given->grid, row, column));
            *letter++ = (char)(name[1] ? '?' : name[0]);
        }
}

static gw_status refuse_marks_outside(const map *given, const tile_problem *problem, gw_reason *why) {
    for (uint32_t row = 0; row < given->grid.height; row++) {
        uint32_t first_outside = row < problem->height ? problem->width : 0;
        for (uint32_t column = first_outside; column < given->grid.width; column++) {
            grid_mark mark = grid_at(&given->grid, row, column);
            if (mark == GRID_NO_CELL)
                continue;

            reason_set(why, GW_INVALID, GW_CODE_OUTSIDE,
                       "row %" PRIu32 ", column %" PRIu32 " has '%.40s', but the region has only %" PRIu32
                       " rows and %" PRIu32 " columns",
                       row + 1, column + 1, name_of_mark(given, mark), problem->height, problem->width);
            reason_add_cell(why, row, column);
            return GW_INVALID;
        }
    }
    return GW_OK;
}

static gw_status check_as_map(tile_problem *problem, workspace *work, const input *file, tile_answer *answer,
                              gw_reason *why) {
    map given;
    read_context context = workspace_reading(work);
    TRY(tile_problem_draw(problem, &work->memory, why));
    TRY(answer_read(file, (answer_form){0}, &context, &given, why));

    TRY(tile_answer_open(answer, problem, &work->memory, why));
    take_letters(&given, answer);
    TRY(refuse_marks_outside(&given, problem, why));
    return tile_answer_check(answer, why);
}

/* A contest's answer has a word for each row. */
typedef struct word_rows {
    const tile_problem *problem;
    const char **words; /* NULL for one that is missing, or of the wrong length */
} word_rows;

static void copy_word(void *maker, grid_span span, char *letters) {
    const word_rows *self = maker;
    if (self->words[span.row])
        memcpy(letters, self->words[span.row], span.count);
    else
        tile_problem_row(self->problem, span.row, letters);
}

static gw_status check_by_contest(const tile_problem *problem, workspace *work, const input *file, tile_answer *answer,
                                  gw_reason *why) {
    input plain;
    TRY(answer_verdict(workspace_plain_text(work, file, &plain, why), why));

    word_rows *rows;
    TRY_NEW(rows, 1, &work->memory, why);
    TRY_NEW(rows->words, problem->height, &work->memory, why);
    rows->problem = problem;
    text_span rest = {plain.bytes, plain.size};
    for (uint32_t row = 0; row < problem->height; row++) {
        text_span word = text_take_word(&rest);
        if (word.size == problem->width)
            rows->words[row] = word.bytes;
    }

    TRY(tile_answer_generate(answer, problem, copy_word, rows, &work->memory, why));
    return contest_input_judge_text(work->contest, &plain, why);
}

static gw_status check_in_memory(tile_problem *problem, workspace *work, const char *name, gw_source source,
                                 tile_answer *answer, gw_reason *why) {
    input file;
    TRY(input_read(name, source, &work->memory, &file, why));
    if (!work->contest)
        return check_as_map(problem, work, &file, answer, why);
    if (!file_is_sheet(&file))
        return check_by_contest(problem, work, &file, answer, why);

    /* The contest's checker reads no spreadsheet, but it still says whether any answer to this input can be judged. */
    if (contest_input_judge_text(work->contest, &(input){name, "", 0}, why) == GW_BAD_INPUT)
        return GW_BAD_INPUT;
    return check_as_map(problem, work, &file, answer, why);
}

/* Returns `status`, unless the source failed, which a checker would have taken for its end. */
static gw_status close_reader(reader *in, gw_status status, gw_reason *why) {
    if (in->error)
        status = reader_status(in, why);
    reader_close(in);
    return status;
}

static gw_status check_trominoes_in_stream(const tromino_rectangle *board, reader *in, gw_reason *why) {
    lshapes_input rectangle = {
        .height = board->height,
        .width = board->width,
        .has_hole = board->has_hole,
        .hole_row = board->hole.row,
        .hole_column = board->hole.column,
        .takes_small_letters = true,
    };

    reader_skip_byte_order_mark(in);
    tidy_rows rows = {.in = in, .height = board->height, .width = board->width};
    reader tidied = reader_open(in->name, tidy_rows_source(&rows));
    return close_reader(&tidied, lshapes_check(&rectangle, &tidied, cpu_best_path(), why), why);
}

/* UTF-16 and workbooks have a byte 0 near their start, and CSV has a comma. */
static bool starts_as_plain_text(reader *in, bool may_be_csv) {
    size_t held = reader_fill(in, SNIFFED_BYTES);
    size_t size = MIN(held, SNIFFED_BYTES);
    return !memchr(in->at, 0, size) && !(may_be_csv && memchr(in->at, ',', size));
}

gw_status tile_check_file(tile_problem *problem, workspace *work, const char *name, gw_source source,
                          tile_answer *answer, gw_reason *why) {
    tromino_rectangle board;
    bool is_trominoes = trominoes_recognise(problem, &work->budget, &board);
    bool may_stream = (is_trominoes || work->contest) && !file_is_sheet(&(input){name, "", 0});
    if (problem->free_count <= MOST_KEPT_CELLS || !may_stream)
        return check_in_memory(problem, work, name, source, answer, why);

    reader in = reader_open(name, source);
    gw_status status;
    if (!starts_as_plain_text(&in, !work->contest))
        status = check_in_memory(problem, work, name, reader_as_source(&in), answer, why);
    else if (work->contest)
        status = contest_input_judge(work->contest, &in, why);
    else
        status = check_trominoes_in_stream(&board, &in, why);
    return close_reader(&in, status, why);
}
