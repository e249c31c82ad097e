#include "format/table/date_column.h"

static const char *first_field(date_order order) {
    return order == DATE_MONTH_FIRST ? "month" : "day";
}

/* The first date that exists in only one order settles it. The order stays unknown if it makes no difference. */
static gw_status settle_order(const table *rows, size_t role, date latest, date_order *order, notes *summary,
                              gw_reason *why) {
    size_t first_doubtful = TABLE_ABSENT;
    for (size_t row = 0; row < rows->row_count; row++) {
        const char *text = table_value(rows, row, role);
        date_readings readings = date_read_both_ways(text, latest);

        bool may_be_day_first = date_exists(readings.day_first);
        bool may_be_month_first = date_exists(readings.month_first);
        if (may_be_day_first != may_be_month_first) {
            *order = may_be_day_first ? DATE_DAY_FIRST : DATE_MONTH_FIRST;
            note(summary, "%s: dates were read with the %s first, as %s on line %" PRIu64 " must be.", rows->file,
                 first_field(*order), text, table_line(rows, row));
            return GW_OK;
        }

        bool order_matters = readings.day_first.day != readings.month_first.day;
        if (order_matters && first_doubtful == TABLE_ABSENT)
            first_doubtful = row;
    }

    if (first_doubtful == TABLE_ABSENT)
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, first_doubtful), GW_CODE_DATE_ORDER,
                   "in %.40s the day and the month could be swapped; say which is first with --date-order dmy or mdy, "
                   "or write dates as YYYY-MM-DD",
                   table_value(rows, first_doubtful, role));
}

static gw_status read_date(const table *rows, size_t row, size_t role, date_order order, date latest, date *day,
                           gw_reason *why) {
    const char *text = table_value(rows, row, role);
    date_readings readings = date_read_both_ways(text, latest);
    *day = order == DATE_MONTH_FIRST ? readings.month_first : readings.day_first;
    if (!*text || date_exists(*day))
        return GW_OK;

    uint64_t line = table_line(rows, row);
    bool exists_in_other_order = date_exists(readings.day_first) || date_exists(readings.month_first);
    if (exists_in_other_order)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, line, GW_CODE_DATE,
                       "'%.80s' is not a date with the %s first, as the others are read; write it as YYYY-MM-DD", text,
                       first_field(order));
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, line, GW_CODE_DATE, "'%.80s' is not a date; write it as YYYY-MM-DD",
                   text);
}

static gw_status spell_out_day_numbers(table *rows, size_t role, pool *owner, gw_reason *why) {
    for (size_t row = 0; row < rows->row_count; row++) {
        uint64_t number = date_day_number(table_value(rows, row, role));
        date day;
        if (!number || !date_from_serial(number + DAYS_FROM_1900_TO_1904, &day))
            continue;

        const char *text;
        TRY_PRINT(text, owner, why, "%04d-%02d-%02d", day.year, day.month, day.day);
        TRY(table_correct(rows, row, rows->column_of[role], text, owner, why));
    }
    return GW_OK;
}

gw_status date_read_column(table *rows, size_t role, date_order order, date latest, const read_context *context,
                           date **dates, gw_reason *why) {
    TRY_NEW(*dates, rows->row_count, context->owner, why);
    if (rows->cells.counts_from_1904)
        TRY(spell_out_day_numbers(rows, role, context->owner, why));
    if (order == DATE_ORDER_UNKNOWN)
        TRY(settle_order(rows, role, latest, &order, context->summary, why));

    for (size_t row = 0; row < rows->row_count; row++)
        TRY(read_date(rows, row, role, order, latest, &(*dates)[row], why));
    return GW_OK;
}
