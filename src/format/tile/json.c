#include "format/tile/json.h"

#include "format/text/letter.h"
#include "output/pace.h"
#include "tile/replay.h"

static void begin_piece(json_writer *json, const char *name, char letter, bool is_already_laid) {
    json_open(json, NULL, '{');
    json_text(json, "name", name);
    json_text(json, "letter", text_of_letter(letter));
    if (is_already_laid)
        json_flag(json, "laid", true);
    json_open(json, "cells", '[');
}

static void end_piece(json_writer *json) {
    json_close(json, ']');
    json_close(json, '}');
}

static gw_status write_new_pieces(const tile_answer *answer, budget *limits, pool *scratch, json_writer *json,
                                  gw_reason *why) {
    const tile_problem *problem = answer->problem;
    writing_pace pace = {.limits = limits, .out = json->out, .total_cells = problem->free_count};
    piece_replay replay;
    TRY(replay_start(&replay, answer, scratch, why));

    for (placed_piece piece; replay_next(&replay, &piece);) {
        const tile_kind *kind = &problem->stock.kinds[piece.form->kind];
        begin_piece(json, kind->name, piece.letter, false);
        for (uint32_t i = 0; i < kind->area; i++) {
            grid_point cell = placed_cell(&piece, i);
            json_pair(json, NULL, cell.row + 1, cell.column + 1);
        }
        end_piece(json);
        TRY(pace_advance(&pace, kind->area, why));
    }
    return GW_OK;
}

/* These have no name but their letter. */
static void write_laid_pieces(const tile_problem *problem, json_writer *json) {
    for (size_t i = 0; i < problem->laid_count; i++) {
        tile_patch patch = problem->laid[i];
        char letter = problem->map[patch.cells[0]];
        begin_piece(json, text_of_letter(letter), letter, true);
        for (uint32_t j = 0; j < patch.area; j++)
            json_pair(json, NULL, patch.cells[j] / problem->width + 1, patch.cells[j] % problem->width + 1);
        end_piece(json);
    }
}

gw_status tiling_write_json(const tile_answer *answer, budget *limits, json_writer *json, gw_reason *why) {
    json_open(json, "pieces", '[');
    pool scratch = {0};
    gw_status status = write_new_pieces(answer, limits, &scratch, json, why);
    pool_free(&scratch);
    TRY(status);

    write_laid_pieces(answer->problem, json);
    json_close(json, ']');
    return GW_OK;
}
