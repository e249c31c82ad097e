/* A result of `tile`, as text, CSV or JSON. */
#include "format/tile/dlx.h"
#include "format/tile/tiling_writer.h"
#include "job/tile/state.h"

enum { CELLS_A_POLL = 1 << 20 };

/* A tromino lies within two rows. It is written from its first cell: one with no twin above it or to its left, and not
 * the left arm of a corner that points down. */
static void write_trominoes(const char *const rows[3], uint32_t row, uint32_t width, json_writer *json) {
    const char *above = rows[0], *here = rows[1], *below = rows[2];
    for (uint32_t column = 0; column < width; column++) {
        char letter = here[column];
        bool right = column + 1 < width && here[column + 1] == letter;
        if (letter == TILE_NO_CELL || above[column] == letter || (column && here[column - 1] == letter) ||
            (right && above[column + 1] == letter))
            continue;
        tiling_begin_json_piece(json, "L3", letter, false);
        json_pair(json, NULL, row + 1, column + 1);
        if (right)
            json_pair(json, NULL, row + 1, column + 2);
        uint32_t first = right || !column || below[column - 1] != letter ? column : column - 1;
        first += below[first] != letter;
        for (uint32_t i = 0; i < 2U - right; i++)
            json_pair(json, NULL, row + 2, first + i + 1);
        tiling_end_json_piece(json);
    }
}

static gw_status stream_rows(gw_result *result, gw_format format, json_writer *json, char *room, gw_reason *why) {
    tile_state *self = result->state;
    writer *out = json->out;
    uint32_t height = self->problem.height, width = self->problem.width, period = CELLS_A_POLL / width + 1;
    for (uint32_t row = 0; row < height; row++) {
        if (format == GW_JSON) {
            char *rows[3] = {room + (row + 2) % 3 * (size_t)width, room + row % 3 * (size_t)width,
                             room + (row + 1) % 3 * (size_t)width};
            if (row == 0)
                tile_streamed_row(self, row, rows[1]);
            if (row + 1 < height)
                tile_streamed_row(self, row + 1, rows[2]);
            write_trominoes((const char *const *)rows, row, width, json);
        } else {
            char *letters = format == GW_TEXT && width < WRITER_CAPACITY ? writer_claim(out, width + 1) : room;
            tile_streamed_row(self, row, letters);
            letters[width] = '\n';
            if (format == GW_CSV)
                tiling_write_csv_row(letters, width, out);
            else if (letters == room)
                write_bytes(out, letters, width + 1);
        }
        if (row % period == period - 1)
            TRY(result_go_on_writing(result, out, (double)row / height, why));
    }
    return GW_OK;
}

static gw_status write_streamed(gw_result *result, gw_format format, writer *out, gw_reason *why) {
    const tile_state *self = result->state;
    json_writer json = format == GW_JSON ? result_begin_json(result, out) : (json_writer){.out = out};
    char *room;
    TRY_NEW(room, 3 * (size_t)self->problem.width + 1, &result->memory, why);
    if (format == GW_JSON)
        json_open(&json, "pieces", '[');
    gw_status status = stream_rows(result, format, &json, room, why);
    pool_drop(&result->memory, room);
    if (format == GW_JSON && status == GW_OK) {
        json_close(&json, ']');
        result_end_json(&json);
    }
    return status;
}

typedef struct list_writer {
    gw_result *result;
    gw_format format;
    writer *out;
    uint64_t written;
} list_writer;

static void write_held(const list_writer *self, bool is_one_of_many) {
    const tile_answer *answer = &((const tile_state *)self->result->state)->answer;
    if (self->format == GW_JSON) {
        json_writer json =
            is_one_of_many ? (json_writer){.out = self->out} : result_begin_json(self->result, self->out);
        if (is_one_of_many) {
            json_open(&json, NULL, '{');
            json_text(&json, "status", "solved");
        }
        tiling_write_json(answer, &json);
        result_end_json(&json);
        return;
    }
    if (self->written)
        write_byte(self->out, '\n');
    (self->format == GW_CSV ? tiling_write_csv : tiling_write_text)(answer, self->out);
}

static gw_status write_next(void *context, tiling found, bool *is_enough, gw_reason *why) {
    list_writer *self = context;
    tile_state *state = self->result->state;
    TRY(tile_answer_set(&state->answer, found, why));
    write_held(self, true);
    *is_enough = ++self->written == state->limit || writer_failed(self->out);
    if (self->written < 16) /* the next may be long in coming */
        writer_flush(self->out);
    return GW_OK;
}

gw_status tile_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why) {
    const tile_state *self = result->state;
    list_writer list = {result, format, out, 0};
    switch (self->outcome) {
    case TILE_STREAMED:
        return write_streamed(result, format, out, why);
    case TILE_LISTED:
        return tile_list(&self->problem, self->census, &result->budget, write_next, &list, why);
    case TILE_COUNTED:
        if (format == GW_JSON) {
            json_writer json = result_begin_json(result, out);
            json_text(&json, "count", self->count);
            result_end_json(&json);
        } else {
            write_format(out, "%s\n", self->count);
        }
        return GW_OK;
    case TILE_HELD:
        write_held(&list, false);
        return GW_OK;
    default:
        TRY(tile_refuse_format(self->outcome, format, why));
        if (self->outcome == TILE_EXPORTED)
            return dlx_write(&self->problem, &result->budget, out, why);
        pieces_write_catalogue(&self->drawn, out);
        return GW_OK;
    }
}
