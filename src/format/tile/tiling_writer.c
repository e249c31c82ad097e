#include "format/tile/tiling_writer.h"

void tiling_write_text(const tile_answer *answer, writer *out) {
    size_t width = answer->problem->width;
    for (size_t row = 0; row < answer->problem->height; row++) {
        write_bytes(out, answer->letters + row * width, width);
        write_byte(out, '\n');
    }
}

/* Letters and lone hyphens need no quoting. */
void tiling_write_csv_row(const char *letters, size_t width, writer *out) {
    for (size_t column = 0; column < width; column++) {
        if (letters[column] != TILE_NO_CELL)
            write_byte(out, letters[column]);
        write_byte(out, column + 1 < width ? ',' : '\n');
    }
}

void tiling_write_csv(const tile_answer *answer, writer *out) {
    size_t width = answer->problem->width;
    for (size_t row = 0; row < answer->problem->height; row++)
        tiling_write_csv_row(answer->letters + row * width, width, out);
}

void tiling_begin_json_piece(json_writer *json, const char *name, char letter, bool already_laid) {
    json_open(json, NULL, '{');
    json_text(json, "name", name);
    json_text(json, "letter", (char[]){letter, '\0'});
    if (already_laid)
        json_flag(json, "laid", true);
    json_open(json, "cells", '[');
}

void tiling_end_json_piece(json_writer *json) {
    json_close(json, ']');
    json_close(json, '}');
}

static void write_cell(const tile_problem *problem, uint32_t cell, json_writer *json) {
    json_pair(json, NULL, cell / problem->width + 1, cell % problem->width + 1);
}

void tiling_write_json(const tile_answer *answer, json_writer *json) {
    const tile_problem *problem = answer->problem;
    json_open(json, "pieces", '[');
    for (size_t i = 0; i < answer->found.count; i++) {
        tile_piece piece = answer->found.pieces[i];
        const tile_kind *kind = &problem->stock.kinds[problem->stock.forms[piece.form].kind];
        tiling_begin_json_piece(json, kind->name, answer->letters[piece.cell], false);
        for (uint32_t j = 0; j < kind->area; j++)
            write_cell(problem, tile_piece_cell(problem, piece, j), json);
        tiling_end_json_piece(json);
    }
    for (size_t i = 0; i < problem->laid_count; i++) {
        tile_patch patch = problem->laid[i];
        char letter = problem->map[patch.cells[0]];
        tiling_begin_json_piece(json, (char[]){letter, '\0'}, letter, true);
        for (uint32_t j = 0; j < patch.area; j++)
            write_cell(problem, patch.cells[j], json);
        tiling_end_json_piece(json);
    }
    json_close(json, ']');
}
