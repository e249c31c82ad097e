/* Rows may grow wider, so the cells' `starts` are laid out afresh. The text stays where it is. */
#include "format/table/merges.h"

static const char *text_of_merge(const sheet *cells, sheet_range range) {
    return sheet_cell(cells, range.first.row, range.first.column);
}

/* The part of a range that is filled, if it has any text. */
static sheet_range part_to_fill(const sheet *cells, sheet_range range, fill_reach reach) {
    assert(*text_of_merge(cells, range));

    if (reach == FILL_DOWN)
        range.last.column = range.first.column;
    if (reach != FILL_ALL) {
        range.last.row = MIN(range.last.row, (uint32_t)cells->height - 1);
        range.last.column = MIN(range.last.column, (uint32_t)cells->width - 1);
    }
    return range;
}

static bool takes_fill(const sheet *cells, size_t row, fill_reach reach) {
    return reach != FILL_DOWN || cells->rows[row].width > 0;
}

static gw_status refuse_size(const sheet *cells, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, cells->file, 0, GW_CODE_LIMIT,
                   "its merged cells take it past the limit of %d cells; unmerge the largest", SHEET_MOST_CELLS);
}

/* Sets the height and the width of `filled`. */
static gw_status measure(const sheet *cells, fill_reach reach, sheet *filled, gw_reason *why) {
    uint64_t area = 0;
    for (size_t i = 0; i < cells->merge_count; i++) {
        if (!*text_of_merge(cells, cells->merges[i]))
            continue;

        sheet_range part = part_to_fill(cells, cells->merges[i], reach);
        filled->height = MAX(filled->height, part.last.row + 1);
        filled->width = MAX(filled->width, part.last.column + 1);
        area += (uint64_t)(part.last.row - part.first.row + 1) * (part.last.column - part.first.column + 1);
        if (area > SHEET_MOST_CELLS)
            return refuse_size(cells, why);
    }
    return GW_OK;
}

static void widen_rows(const sheet *cells, fill_reach reach, sheet *filled) {
    for (size_t row = 0; row < filled->height; row++)
        filled->rows[row] = row < cells->height ? cells->rows[row] : (sheet_row){.line = (uint32_t)row + 1};

    for (size_t i = 0; i < cells->merge_count; i++) {
        if (!*text_of_merge(cells, cells->merges[i]))
            continue;

        sheet_range part = part_to_fill(cells, cells->merges[i], reach);
        for (size_t row = part.first.row; row <= part.last.row; row++)
            if (takes_fill(cells, row, reach))
                filled->rows[row].width = MAX(filled->rows[row].width, part.last.column + 1);
    }
}

static gw_status copy_cells(const sheet *cells, sheet *filled, pool *owner, gw_reason *why) {
    uint64_t count = 0;
    for (size_t row = 0; row < filled->height; row++) {
        filled->rows[row].first = (uint32_t)count;
        count += filled->rows[row].width;
        if (count > SHEET_MOST_CELLS)
            return refuse_size(cells, why);
    }

    /* Any 0 in the text will do for an empty cell. */
    uint32_t empty = (uint32_t)strlen(cells->text);
    TRY_NEW(filled->starts, (size_t)count, owner, why);
    for (size_t row = 0; row < filled->height; row++)
        for (size_t column = 0; column < filled->rows[row].width; column++) {
            const char *text = sheet_cell(cells, row, column);
            filled->starts[filled->rows[row].first + column] = *text ? (uint32_t)(text - cells->text) : empty;
        }
    return GW_OK;
}

static void fill_range(const sheet *cells, sheet_range range, fill_reach reach, sheet *filled) {
    const char *text = text_of_merge(cells, range);
    if (!*text)
        return;

    sheet_range part = part_to_fill(cells, range, reach);
    for (size_t row = part.first.row; row <= part.last.row; row++)
        for (size_t column = part.first.column; column <= part.last.column && takes_fill(cells, row, reach); column++)
            filled->starts[filled->rows[row].first + column] = (uint32_t)(text - cells->text);
}

gw_status sheet_fill_merges(sheet *cells, fill_reach reach, pool *owner, gw_reason *why) {
    if (!cells->merge_count || !cells->height)
        return GW_OK;

    sheet filled = *cells;
    TRY(measure(cells, reach, &filled, why));
    TRY_NEW(filled.rows, filled.height, owner, why);
    widen_rows(cells, reach, &filled);
    TRY(copy_cells(cells, &filled, owner, why));
    for (size_t i = 0; i < cells->merge_count; i++)
        fill_range(cells, cells->merges[i], reach, &filled);

    pool_drop(owner, cells->rows);
    pool_drop(owner, cells->starts);
    *cells = filled;
    return GW_OK;
}
