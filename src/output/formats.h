/* The output formats. Each is a file in this folder, and a row of the table in formats.c. */
#ifndef OUTPUT_FORMATS_H
#define OUTPUT_FORMATS_H

#include "output/view.h"

typedef struct output_format {
    const char *name;
    const char *ending;       /* of a file's name, with its dot */
    const char *other_ending; /* may be NULL */

    /* A format is either written from the view ... */
    gw_status (*write)(const view *shown, writer *out, gw_reason *why);
    gw_status (*write_listed)(const view *shown, bool is_first, writer *out, gw_reason *why); /* one of a list */

    /* ... or rendered from its picture. */
    gw_status (*render)(const picture *drawing, writer *out, gw_reason *why);
    gw_status (*fit)(const picture_extent *extent, gw_reason *why); /* refuses a picture that is too large */
    size_t most_sheet_cells;                                        /* in all the tilings of a contact sheet */
    bool shows_lists;                                               /* of people, beside the chart */
    bool has_only_ascii;                                            /* it can show no other characters */
} output_format;

/* A verdict or a count reads the same in most formats, so they hand those to this one. */
extern const output_format text_format;

/* NULL past the last. */
const output_format *output_format_of(gw_format format);

/* Refuses a number that is no format. */
gw_status format_require_known(gw_format format, gw_reason *why);

/* Not every question has an answer in every format. */
gw_status format_take_kind(const output_format *self, view_kind kind, gw_reason *why);

#endif
