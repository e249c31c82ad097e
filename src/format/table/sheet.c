/* Tells a workbook from separated text, and hands each to its reader. */
#include "format/table/sheet.h"

#include "format/table/separated.h"
#include "format/text/decode.h"
#include "format/xlsx/xlsx.h"

const char *sheet_asked_for(const char *file_name) {
    const char *colon = strrchr(file_name, ':');
    if (!colon)
        return NULL;

    text_span path = {file_name, (size_t)(colon - file_name)};
    return text_ends_with(path, ".xlsx") ? colon + 1 : NULL;
}

bool file_is_workbook(const input *file) {
    return text_starts_with((text_span){file->bytes, file->size}, "PK\x03\x04");
}

bool file_is_sheet(const input *file) {
    if (file_is_workbook(file) || sheet_asked_for(file->name))
        return true;

    text_span name = text_of(file->name);
    return text_ends_with(name, ".csv") || text_ends_with(name, ".tsv") || text_ends_with(name, ".xlsx");
}

static gw_status read_text(const input *file, char separator, read_context context, sheet *cells, gw_reason *why) {
    *cells = (sheet){.file = file->name};
    sheet_builder builder = {.cells = cells, .owner = context.owner};

    pool scratch = {0};
    context.owner = &scratch;
    text_span text;
    gw_status status = decode_text(file, &context, &text, why);
    if (status == GW_OK)
        status = separated_read(text, separator, &builder, why);

    pool_free(&scratch);
    return status;
}

static gw_status read_either(const input *file, bool is_room, const read_context *context, sheet *cells,
                             gw_reason *why) {
    if (!file_is_workbook(file))
        return read_text(file, SEPARATOR_UNKNOWN, *context, cells, why);

    sheet_choice choice = {.name = sheet_asked_for(file->name), .is_room = is_room};
    return xlsx_read(file, choice, context, cells, why);
}

gw_status sheet_read(const input *file, const read_context *context, sheet *cells, gw_reason *why) {
    return read_either(file, false, context, cells, why);
}

gw_status sheet_read_room(const input *file, const read_context *context, sheet *cells, gw_reason *why) {
    return read_either(file, true, context, cells, why);
}

gw_status sheet_read_one_column(const input *file, const read_context *context, sheet *cells, gw_reason *why) {
    notes repeated = {0};
    gw_status status = read_text(file, SEPARATOR_NONE, context_noting_in(context, &repeated), cells, why);
    notes_free(&repeated);
    return status;
}

gw_status sheet_refuse_uncomputed(const sheet *cells, sheet_point at, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, cells->file, at.row + 1, GW_CODE_WORKBOOK,
                   "the formula in column %" PRIu32 " was never computed; open the workbook and save it again",
                   at.column + 1);
}

size_t sheet_filled_count(const sheet *cells, size_t row) {
    size_t count = 0;
    for (size_t column = 0; column < cells->rows[row].width; column++)
        if (*sheet_cell(cells, row, column))
            count++;
    return count;
}

const char *sheet_first_filled(const sheet *cells, size_t row) {
    for (size_t column = 0; column < cells->rows[row].width; column++)
        if (*sheet_cell(cells, row, column))
            return sheet_cell(cells, row, column);
    return "";
}
