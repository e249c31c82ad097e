/* A workbook lists each text once, as <si><t>Ann</t></si>, and cells give its place in that list. */
#include "format/xlsx/cell_text.h"

enum { MOST_STRINGS = 1 << 23 };

typedef struct string_reader {
    workbook *book;
    cell_text text;
    size_t string_capacity;
} string_reader;

static gw_status add_string(string_reader *self, gw_reason *why) {
    workbook *book = self->book;
    if (book->string_count == MOST_STRINGS)
        return FAIL_AT(why, GW_BAD_INPUT, book->file, 0, GW_CODE_LIMIT,
                       "this workbook is past the limit of %d different texts; save the sheet as CSV", MOST_STRINGS);

    text_span text;
    TRY(cell_text_take(&self->text, &text, why));
    TRY_GROW(book->strings, self->string_capacity, book->string_count + 1, &book->scratch, why);

    const char *copy = pool_text(&book->scratch, text.bytes, text.size);
    if (!copy)
        return pool_failure(&book->scratch, why);
    book->strings[book->string_count++] = (text_span){copy, text.size};
    return GW_OK;
}

static gw_status on_open(void *context, const char *name, const char **attributes, gw_reason *why) {
    (void)attributes;
    (void)why;

    string_reader *self = context;
    cell_text_open(&self->text, name);
    return GW_OK;
}

static gw_status on_text(void *context, text_span text, gw_reason *why) {
    string_reader *self = context;
    return cell_text_add(&self->text, text, why);
}

static gw_status on_close(void *context, const char *name, gw_reason *why) {
    string_reader *self = context;
    cell_text_close(&self->text, name);

    if (strcmp(name, "si") == 0)
        return add_string(self, why);
    return GW_OK;
}

gw_status workbook_read_strings(workbook *book, const char *part, gw_reason *why) {
    string_reader strings = {.book = book, .text.book = book};
    xml_events events = {.open = on_open, .text = on_text, .close = on_close, .context = &strings};
    return package_parse(&book->parts, part, events, why);
}
