/* A workbook stores dates, times, percentages and padded IDs all as numbers; only a cell's style tells them apart. */
#ifndef FORMAT_XLSX_NUMBERS_H
#define FORMAT_XLSX_NUMBERS_H

#include "format/text/text.h"

typedef struct number_style {
    bool is_date, is_time; /* both, for a date with its time of day */
    bool has_seconds;
    bool is_duration; /* its hours go on past 24 */
    bool is_percent;
    uint8_t least_digits; /* from a format such as 000000 */
} number_style;

enum { NUMBER_TEXT_SIZE = 64 };

/* The formats that the standard numbers, and that a workbook therefore does not spell out. */
number_style number_style_built_in(uint64_t id);

/* From a format such as dd/mm/yyyy, h:mm, 0.0% or 000000. */
number_style number_style_from_code(const char *code);

/* The stored number as a person would type it: in `buffer`, or as it is stored where it has no plainer form. */
text_span number_shown(text_span stored, number_style style, bool counts_from_1904, char buffer[NUMBER_TEXT_SIZE]);

/* The same for a cell that stores its date as text, in the form 2026-04-03T14:35:00. */
text_span number_iso_date_shown(text_span stored, number_style style, char buffer[NUMBER_TEXT_SIZE]);

#endif
