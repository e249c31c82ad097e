/* A workbook keeps the text of a merged cell in the first cell of its range alone. Filling gives it to the others.
 * Those then have the very same pointer from sheet_cell, by which a merged cell can be told from two that are alike. */
#ifndef FORMAT_TABLE_MERGES_H
#define FORMAT_TABLE_MERGES_H

#include "format/table/sheet.h"

typedef enum fill_reach {
    FILL_DOWN,   /* only the range's first column, in rows that have something of their own */
    FILL_WITHIN, /* all of the range that is within the sheet's height and width */
    FILL_ALL     /* all of it; the sheet grows if it must */
} fill_reach;

gw_status sheet_fill_merges(sheet *cells, fill_reach reach, pool *owner, gw_reason *why);

#endif
