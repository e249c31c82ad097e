/* The labels of the rows that spreadsheets and gradebooks add to a list: totals, averages, dates and the like. */
#ifndef FORMAT_TABLE_TOTALS_H
#define FORMAT_TABLE_TOTALS_H

#include "format/text/text.h"

typedef enum total_kind {
    TOTAL_NOT,
    TOTAL_PERHAPS, /* it is a name too, such as "Max" */
    TOTAL_SURELY,
    TOTAL_OF_GRADEBOOK /* a row that every export of some gradebook has, in these very words */
} total_kind;

total_kind total_kind_of(const char *label);

#endif
