/* What the text of one cell in a labelled map looks like, taken by itself. */
#ifndef FORMAT_MAP_LABEL_H
#define FORMAT_MAP_LABEL_H

#include "format/table/sheet.h"

typedef enum label_kind {
    LABEL_NONE,   /* no place has it: "Door", "Row 3", "Capacity 70:" */
    LABEL_NUMBER, /* "12" */
    LABEL_CODE,   /* "B3", "12-C" */
    LABEL_WORDED, /* "Desk 12", "Lecture Theatre 2" */
    LABEL_DATED,  /* "Updated 2026-07-11", "9:30" */
    LABEL_ERROR   /* "#REF!" */
} label_kind;

typedef struct label_look {
    label_kind kind;
    uint32_t pattern; /* the same for labels of one series, such as A1 and C12, or "Desk 1" and "Desk 20" */
    uint32_t number;  /* the first in it */
} label_look;

label_look label_look_of(text_span text);

bool label_has_number(text_span text, uint32_t number);

/* Does it make a caption of the number after it, as "Row" does? */
bool label_is_heading_word(text_span word);

/* Is any text with a digit in two of the cells? A chart has each label once. */
gw_status labels_repeat(const sheet *cells, pool *scratch, bool *has_one, gw_reason *why);

#endif
