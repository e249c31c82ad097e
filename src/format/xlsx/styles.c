/* A cell names its style by a place in the list <cellXfs>. The style names a number format by an ID, which is either
 * built in or spelt out earlier in the part:
 *
 *     <numFmts><numFmt numFmtId="164" formatCode="dd/mm/yy"/></numFmts>
 *     <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs> */
#include "base/number.h"
#include "format/xlsx/workbook.h"

enum { MOST_STYLES = 1 << 16, MOST_FORMAT_ID = 4095, GENERAL_FORMAT_ID = 0 };

typedef struct style_reader {
    workbook *book;
    number_style by_id[MOST_FORMAT_ID + 1];
    size_t style_capacity;
    bool in_cell_styles; /* an earlier list has <xf> elements too */
} style_reader;

static uint64_t format_id(const char **attributes) {
    uint64_t id;
    if (!parse_number(xml_attribute(attributes, "numFmtId"), &id) || id > MOST_FORMAT_ID)
        return GENERAL_FORMAT_ID;
    return id;
}

static gw_status add_style(style_reader *self, number_style style, gw_reason *why) {
    workbook *book = self->book;
    if (book->style_count == MOST_STYLES)
        return GW_OK;

    TRY_GROW(book->styles, self->style_capacity, book->style_count + 1, &book->scratch, why);
    book->styles[book->style_count++] = style;
    return GW_OK;
}

static gw_status on_open(void *context, const char *name, const char **attributes, gw_reason *why) {
    style_reader *self = context;
    if (strcmp(name, "numFmt") == 0)
        self->by_id[format_id(attributes)] = number_style_from_code(xml_attribute(attributes, "formatCode"));
    else if (strcmp(name, "cellXfs") == 0)
        self->in_cell_styles = true;
    else if (strcmp(name, "xf") == 0 && self->in_cell_styles)
        TRY(add_style(self, self->by_id[format_id(attributes)], why));
    return GW_OK;
}

gw_status workbook_read_styles(workbook *book, const char *part, gw_reason *why) {
    style_reader styles = {.book = book};
    for (uint64_t id = 0; id <= MOST_FORMAT_ID; id++)
        styles.by_id[id] = number_style_built_in(id);

    xml_events events = {.open = on_open, .context = &styles};
    return package_parse(&book->parts, part, events, why);
}
