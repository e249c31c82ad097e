/* CSV: the answer's table of people, if it has one, and else its grids. In a grid an empty field is no cell, and "-" is
 * a cell with nothing in it. Several grids each come under their name, with an empty line between. */
#include "format/table/csv_writer.h"
#include "output/formats.h"
#include "output/pace.h"

static gw_status write_table(const view *shown, writer *out, gw_reason *why) {
    csv_writer csv = csv_begin(out, true);
    for (size_t column = 0; column < shown->table_columns; column++)
        csv_put(&csv, shown->job->header(shown->state, column));
    csv_end_row(&csv);

    writing_pace pace = {.limits = shown->budget, .out = out};
    pace.total_cells = (uint64_t)shown->table_rows * shown->table_columns;
    for (size_t row = 0; row < shown->table_rows; row++) {
        for (size_t column = 0; column < shown->table_columns; column++) {
            char buffer[VIEW_TEXT_SIZE];
            csv_put(&csv, shown->job->table_cell(shown->state, row, column, buffer));
        }
        csv_end_row(&csv);
        TRY(pace_advance(&pace, shown->table_columns, why));
    }
    return GW_OK;
}

static void put_cell(csv_writer *csv, const char *name) {
    if (!name)
        csv_put(csv, "");
    else
        csv_put(csv, *name ? name : "-");
}

static gw_status write_grid(const view *shown, uint32_t index, csv_writer *csv, gw_reason *why) {
    view_grid size = shown->job->grid(shown->state, index);
    writing_pace pace = {.limits = shown->budget, .out = csv->out};
    pace.total_cells = (uint64_t)size.height * size.width;

    for (uint32_t row = 0; row < size.height; row++) {
        for (uint32_t first = 0; first < size.width; first += VIEW_MOST_NAMES) {
            grid_span span = {row, first, MIN(VIEW_MOST_NAMES, size.width - first)};
            const char *names[VIEW_MOST_NAMES];
            shown->job->name_cells(shown->state, index, span, names);

            for (uint32_t i = 0; i < span.count; i++)
                put_cell(csv, names[i]);
            TRY(pace_advance(&pace, span.count, why));
        }
        csv_end_row(csv);
    }
    return GW_OK;
}

static gw_status write_grids(const view *shown, writer *out, gw_reason *why) {
    csv_writer csv = csv_begin(out, !shown->has_ascii_names);
    for (uint32_t index = 0; index < shown->grid_count; index++) {
        if (index > 0)
            write_byte(out, '\n');
        if (shown->grid_count > 1) {
            csv_put(&csv, shown->job->grid(shown->state, index).name);
            csv_end_row(&csv);
        }
        TRY(write_grid(shown, index, &csv, why));
    }
    return GW_OK;
}

static gw_status write_whole(const view *shown, writer *out, gw_reason *why) {
    bool is_one_word = !view_has_answer(shown) || shown->kind == VIEW_COUNT;
    if (is_one_word)
        return text_format.write(shown, out, why);

    return shown->table_columns > 0 ? write_table(shown, out, why) : write_grids(shown, out, why);
}

static gw_status write_listed(const view *shown, bool is_first, writer *out, gw_reason *why) {
    if (!is_first)
        write_byte(out, '\n');
    return write_grids(shown, out, why);
}

const output_format csv_format = {
    .name = "csv",
    .ending = ".csv",
    .write = write_whole,
    .write_listed = write_listed,
};
