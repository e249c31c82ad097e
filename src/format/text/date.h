/* All that a reader of bookings needs for dates: the options that give one, and a table's column of them. */
#ifndef FORMAT_TEXT_DATE_H
#define FORMAT_TEXT_DATE_H

#include "format/table/date_column.h"
#include "format/text/date_text.h"

#endif
