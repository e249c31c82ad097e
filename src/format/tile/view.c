#include "format/tile/view.h"

#include "format/text/letter.h"
#include "format/tile/dlx.h"
#include "format/tile/json.h"
#include "format/tile/scene.h"
#include "output/letters.h"

static void describe(const void *state, view *shown) {
    const tile_outcome *self = state;
    shown->kind = tile_view_kind(self->given.question);
    shown->count = self->count;
    shown->grid_count = self->given.question == ASK_CATALOGUE ? 0 : 1;
    shown->has_ascii_names = true;
}

static view_grid grid_of(const void *state, uint32_t index) {
    const tile_problem *problem = &((const tile_outcome *)state)->given.problem;
    (void)index;
    return (view_grid){problem->height, problem->width, ""};
}

static const char *name_of(char letter) {
    if (letter == TILE_NO_CELL)
        return NULL;
    return letter == TILE_FREE ? "" : text_of_letter(letter);
}

static void name_cells(void *state, uint32_t index, grid_span span, const char **names) {
    tile_answer *answer = &((tile_outcome *)state)->answer;
    (void)index;
    const char *letters = tile_answer_exists(answer) ? rows_from(&answer->rows, span.row, span.first) : NULL;
    for (uint32_t i = 0; i < span.count; i++)
        names[i] = letters ? name_of(letters[i]) : NULL;
}

static gw_status write_as_text(void *state, budget *limits, writer *out, gw_reason *why) {
    tile_outcome *self = state;
    switch (self->given.question) {
    case ASK_EXPORT:
        return dlx_write(&self->given.problem, limits, out, why);
    case ASK_CATALOGUE:
        return pieces_write_catalogue(&self->given.drawn_pieces, out, why);
    default:
        return write_letter_rows(&self->answer.rows, 0, limits, out, why);
    }
}

static gw_status write_as_json(void *state, budget *limits, json_writer *json, gw_reason *why) {
    const tile_outcome *self = state;
    if (self->has_coverage) {
        json_number(json, "covered", (int64_t)self->reached.covered);
        json_flag(json, "proven_most", self->reached.covered == self->reached.bound);
    }
    return tiling_write_json(&self->answer, limits, json, why);
}

static gw_status draw(void *state, picture *drawing, gw_reason *why) {
    const tile_outcome *self = state;
    return tile_draw(&self->given, &self->answer, drawing, why);
}

typedef struct list_reader {
    tile_outcome *outcome;
    view_receiver *receive;
    void *context;
    uint64_t listed;
} list_reader;

static gw_status hand_over(void *context, tiling found, bool *is_enough, gw_reason *why) {
    list_reader *self = context;
    tile_answer *answer = &self->outcome->answer;
    TRY(tile_answer_set(answer, found, why));
    TRY(self->receive(self->context, answer->letters, is_enough, why));

    self->listed++;
    if (self->listed == self->outcome->given.most_listed)
        *is_enough = true;
    return GW_OK;
}

static gw_status each_tiling(void *state, budget *limits, view_receiver *receive, void *context, gw_reason *why) {
    tile_outcome *self = state;
    if (self->given.question != ASK_LIST) {
        bool is_enough;
        return tile_answer_exists(&self->answer) ? receive(context, NULL, &is_enough, why) : GW_OK;
    }

    const tile_problem *problem = &self->given.problem;
    list_reader list = {.outcome = self, .receive = receive, .context = context};
    pool scratch = {0};
    gw_status status = tile_answer_open(&self->answer, problem, &scratch, why);
    if (status == GW_OK)
        status = tile_list(problem, self->given.counting, self->known, limits, hand_over, &list, why);

    self->answer = (tile_answer){0};
    pool_free(&scratch);
    return status;
}

static size_t piece_count(void *state, pool *owner) {
    tile_outcome *self = state;
    gw_reason unwanted;
    if (!tile_answer_exists(&self->answer))
        return 0;
    if (tile_answer_hold(&self->answer, &self->given.problem, owner, &unwanted) != GW_OK)
        return 0;
    return self->answer.found.count;
}

static const char *piece_at(const void *state, size_t index, gw_cell *cells, size_t capacity, size_t *area) {
    const tile_outcome *self = state;
    const tile_problem *problem = &self->given.problem;
    tile_piece piece = self->answer.found.pieces[index];
    const tile_kind *kind = &problem->stock.kinds[problem->stock.forms[piece.form].kind];

    for (uint32_t i = 0; i < MIN(capacity, kind->area); i++) {
        uint32_t cell = tile_piece_cell(problem, piece, i);
        cells[i] = (gw_cell){cell / problem->width + 1, cell % problem->width + 1, 1};
    }
    *area = kind->area;
    return kind->name;
}

const view_functions tile_view = {
    .describe = describe,
    .grid = grid_of,
    .name_cells = name_cells,
    .write_text = write_as_text,
    .write_json = write_as_json,
    .draw = draw,
    .each_tiling = each_tiling,
    .piece_count = piece_count,
    .piece = piece_at,
};
