/* A colouring as text, CSV or JSON. */
#include "format/table/csv_writer.h"
#include "format/text/plain_writer.h"
#include "job/colour/state.h"

static const char *const result_headers[] = {"room", "place", "row", "column", "colour"};

static const char *shown_name(const colour_problem *problem, colour_id colour, const char *no_cell, const char *empty) {
    return colour == COLOUR_NO_CELL ? no_cell : colour == COLOUR_EMPTY ? empty : problem->names[colour];
}

static void write_text_grid(const colour_state *self, const colour_room *room, writer *out) {
    const colour_problem *problem = &self->problem;
    size_t width = 1;
    bool are_letters = true, are_bytes = true;
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        width = MAX(width, text_width(text_of(problem->names[k])));
        are_letters &= text_length(text_of(problem->names[k])) == 1;
        are_bytes &= !problem->names[k][1] && problem->names[k][0] > ' ' && problem->names[k][0] < 0x7F;
    }
    for (const colour_id *cell = self->answer + room->first, *end = cell + room->height * room->width; cell < end;) {
        for (uint32_t left = room->width; left--; cell++) {
            const char *name = shown_name(problem, *cell, ".", "-");
            if (are_bytes)
                write_byte(out, *name);
            else
                write_padded(out, name, are_letters || !left ? 0 : width + 2);
        }
        write_byte(out, '\n');
    }
}

static void write_text_people(const colour_state *self, writer *out) {
    const colour_problem *problem = &self->problem;
    size_t widths[3] = {0};
    char room[32];
    write_byte(out, '\n');
    for (int writing = 0; writing < 2; writing++)
        for (size_t person = 0; person < self->people->count; person++) {
            placement at = self->placed[person];
            const char *cells[] = {self->people->names[person],
                                   problem->room_count > 1 ? problem->rooms[at.room].name : NULL,
                                   colour_place_name(self, at.place, room)};
            for (size_t i = 0; i < COUNT_OF(cells); i++)
                if (cells[i] && writing)
                    write_padded(out, cells[i], MAX(widths[i], text_width(text_of(cells[i]))) + 2);
                else if (cells[i])
                    widths[i] = MIN(MAX(widths[i], text_width(text_of(cells[i]))), 40);
            if (writing) {
                write_printable(out, text_of(problem->names[at.colour]));
                write_byte(out, '\n');
            }
        }
}

static void write_as_text(const colour_state *self, writer *out) {
    for (uint32_t i = 0; i < self->problem.room_count; i++) {
        if (self->problem.room_count > 1) {
            write_text(out, i ? "\n" : "");
            write_printable(out, text_of(self->problem.rooms[i].name));
            write_text(out, ":\n");
        }
        write_text_grid(self, &self->problem.rooms[i], out);
    }
    if (self->people)
        write_text_people(self, out);
}

static void write_csv_people(const colour_state *self, writer *out) {
    const table *rows = &self->people->rows;
    csv_writer csv = csv_begin(out, true);
    char room[32];
    for (size_t i = 0; i < self->shown_count + COUNT_OF(result_headers); i++)
        csv_put(&csv, i < self->shown_count ? rows->columns[self->shown_columns[i]].header
                                            : result_headers[i - self->shown_count]);
    csv_end_row(&csv);
    for (size_t person = 0; person < self->people->count; person++) {
        placement at = self->placed[person];
        colour_spot spot = colour_spot_of(&self->problem, at.place);
        for (size_t i = 0; i < self->shown_count; i++)
            csv_put(&csv, table_cell(rows, person, self->shown_columns[i]));
        csv_put(&csv, self->problem.rooms[at.room].name);
        csv_put(&csv, colour_place_name(self, at.place, room));
        csv_put_number(&csv, spot.row + 1);
        csv_put_number(&csv, spot.column + 1);
        csv_put(&csv, self->problem.names[at.colour]);
        csv_end_row(&csv);
    }
}

static void write_csv_grids(const colour_state *self, writer *out) {
    const colour_problem *problem = &self->problem;
    bool is_ascii = true;
    for (uint32_t k = 0; k < problem->colour_count + problem->room_count; k++)
        is_ascii &= text_is_ascii(
            text_of(k < problem->colour_count ? problem->names[k] : problem->rooms[k - problem->colour_count].name));
    csv_writer csv = csv_begin(out, !is_ascii);
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        if (problem->room_count > 1) {
            write_text(out, room > problem->rooms ? "\n" : "");
            csv_put(&csv, room->name);
            csv_end_row(&csv);
        }
        for (uint32_t i = 0; i < room->height * room->width; i++) {
            csv_put(&csv, shown_name(problem, self->answer[room->first + i], "", "-"));
            if (csv.cells == room->width)
                csv_end_row(&csv);
        }
    }
}

static void write_json_grid(const colour_state *self, const colour_room *room, json_writer *json) {
    json_open(json, "grid", '[');
    for (uint32_t row = 0; row < room->height; row++) {
        json_open(json, NULL, '[');
        for (uint32_t column = 0; column < room->width; column++)
            json_text(json, NULL,
                      shown_name(&self->problem, self->answer[room->first + row * room->width + column], NULL, ""));
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void write_json_people(const colour_state *self, json_writer *json) {
    const table *rows = &self->people->rows;
    char room[32];
    json_open(json, "people", '[');
    for (size_t person = 0; person < self->people->count; person++) {
        placement at = self->placed[person];
        colour_spot spot = colour_spot_of(&self->problem, at.place);
        json_open(json, NULL, '{');
        json_text(json, "name", self->people->names[person]);
        for (size_t i = 0; i < self->shown_count; i++)
            if (strcmp(rows->columns[self->shown_columns[i]].header, "name") != 0)
                json_text(json, rows->columns[self->shown_columns[i]].header,
                          table_cell(rows, person, self->shown_columns[i]));
        json_text(json, "room", self->problem.rooms[at.room].name);
        json_text(json, "place", colour_place_name(self, at.place, room));
        json_number(json, "row", spot.row + 1);
        json_number(json, "column", spot.column + 1);
        json_text(json, "colour", self->problem.names[at.colour]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_json_clashes(const colour_state *self, json_writer *json) {
    json_number(json, "clash_count", (int64_t)self->clashes.count);
    json_open(json, "clashes", '[');
    for (size_t i = 0; i < MIN(self->clashes.count, self->clashes.capacity); i++) {
        colour_clash clash = self->clashes.kept[i];
        colour_spot one = colour_spot_of(&self->problem, clash.one),
                    other = colour_spot_of(&self->problem, clash.other);
        json_open(json, NULL, '{');
        json_text(json, "rule", self->problem.rules[clash.rule].text);
        json_text(json, "room", self->problem.rooms[one.room].name);
        json_open(json, "cells", '[');
        json_pair(json, NULL, one.row + 1, one.column + 1);
        json_pair(json, NULL, other.row + 1, other.column + 1);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_as_json(const gw_result *result, writer *out) {
    const colour_state *self = result->state;
    const colour_problem *problem = &self->problem;
    json_writer json = result_begin_json(result, out);
    uint32_t counts[COLOUR_MOST_COLOURS];
    if (problem->room_count == 1) {
        write_json_grid(self, problem->rooms, &json);
    } else {
        json_open(&json, "rooms", '[');
        for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
            json_open(&json, NULL, '{');
            json_text(&json, "name", room->name);
            write_json_grid(self, room, &json);
            json_close(&json, '}');
        }
        json_close(&json, ']');
    }
    colour_tally(self, counts);
    json_open(&json, "counts", '{');
    for (uint32_t k = 0; k < problem->colour_count; k++)
        json_number(&json, problem->names[k], counts[k]);
    json_close(&json, '}');
    if (self->fewest)
        json_flag(&json, "proven_fewest", self->fewest > 0);
    if (self->clashes.count)
        write_json_clashes(self, &json);
    if (self->people)
        write_json_people(self, &json);
    result_end_json(&json);
}

void colour_tally(const colour_state *self, uint32_t counts[COLOUR_MOST_COLOURS]) {
    memset(counts, 0, COLOUR_MOST_COLOURS * sizeof *counts);
    for (uint32_t place = 0; place < self->problem.area && self->has_answer; place++)
        if (colour_is_real(self->answer[place]))
            counts[self->answer[place]]++;
}

gw_status colour_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why) {
    const colour_state *self = result->state;
    if (self->contest.top && format == GW_TEXT)
        return colour_contest_write(result, out, why);
    TRY(colour_contest_as_grid(result, why));
    if (format == GW_JSON)
        write_as_json(result, out);
    else
        (format == GW_TEXT ? write_as_text : self->people ? write_csv_people : write_csv_grids)(self, out);
    return GW_OK;
}
