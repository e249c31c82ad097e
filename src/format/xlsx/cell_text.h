/* Gathers the text of one cell or shared string. That is whatever stands in its <t> and <v> elements, of which there
 * are several if parts of it are styled differently; less the reading aids of Japanese, which are inside <rPh>. */
#ifndef FORMAT_XLSX_CELL_TEXT_H
#define FORMAT_XLSX_CELL_TEXT_H

#include "format/xlsx/workbook.h"

/* Start one with `book` alone. */
typedef struct cell_text {
    workbook *book;
    char *bytes;
    size_t size, capacity;
    bool in_text, in_reading_aid;
} cell_text;

/* Pass the events of the XML on to these three. */
void cell_text_open(cell_text *self, const char *element);
void cell_text_close(cell_text *self, const char *element);
gw_status cell_text_add(cell_text *self, text_span text, gw_reason *why);

/* Gives what was gathered, as decode.h describes it, and starts afresh. The text lasts until more is added. */
gw_status cell_text_take(cell_text *self, text_span *text, gw_reason *why);

/* XML cannot hold control characters, so a workbook spells a carriage return _x000D_, and may spell any other character
 * so too. This undoes that in place, and returns the new size. */
size_t cell_text_unescape(char *bytes, size_t size);

#endif
