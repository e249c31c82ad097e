/* CSV that a spreadsheet opens rightly, and in which users' text never runs as a formula.
 *
 * Text that a spreadsheet would compute (it starts with =, +, - or @, and is neither a lone hyphen nor a plain negative
 * number) gets an apostrophe in front. So does text that is apostrophes and then such a start, so that the reader can
 * take exactly one off again. */
#ifndef FORMAT_TABLE_CSV_WRITER_H
#define FORMAT_TABLE_CSV_WRITER_H

#include "base/writer.h"
#include "format/text/text.h"

typedef struct csv_writer {
    writer *out;
    size_t cells; /* in this row so far */
} csv_writer;

/* Excel reads UTF-8 only after a byte-order mark, and other programs would rather have none. So `marked` is true for
 * a list of people, and for a grid only if one of its names is not ASCII. */
csv_writer csv_begin(writer *out, bool marked);

void csv_put(csv_writer *csv, const char *text);
void csv_end_row(csv_writer *csv);

/* The text of a cell as it was before csv_put guarded it. */
text_span csv_unguarded(text_span cell);

#endif
