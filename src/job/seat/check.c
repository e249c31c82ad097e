/* Judging someone's seating. */
#include "format/map/answer.h"
#include "job/seat/state.h"
#include "seat/audit.h"

static gw_status check_contest_text(gw_result *result, const input *answer, gw_reason *why) {
    seat_state *self = result->state;
    input plain;
    TRY(result_plain_text(result, answer, &plain, why));
    text_span rest = {plain.bytes, plain.size};
    for (uint32_t line = 0; line < self->contest.line_count; line++) { /* for the picture */
        text_span word = text_take_word(&rest);
        for (uint32_t column = 0; column < MIN(word.size, AIRLINE_WIDTH); column++)
            if ((unsigned)(word.bytes[column] - 'a') < self->contest.passengers &&
                self->trip.cabin.rows[line].seats >> column & 1)
                self->trip.bookings[word.bytes[column] - 'a'].members->seat = SEAT_AT(line, column);
    }
    reader in = reader_open(plain.name, gw_from_bytes(plain.bytes, plain.size));
    return airline_check(&self->contest, &in, why);
}

/* The contest's checker reads the contest's text, so a table is drawn as that first. */
static gw_status check_contest_table(gw_result *result, const input *answer, gw_reason *why) {
    seat_state *self = result->state;
    const cabin *plane = &self->trip.cabin;
    size_t size = plane->row_count * (AIRLINE_WIDTH + 1);
    const char *cursor = self->contest.lines;
    table rows;
    char *text, room[SEAT_NAME_SIZE];
    TRY(bookings_open(answer, &result->memory, &result->summary, &rows, why));
    TRY_NEW(text, size, &result->memory, why);
    for (uint32_t line = 0; line < plane->row_count; line++) {
        char *marks = memcpy(text + (size_t)line * (AIRLINE_WIDTH + 1), airline_next_line(&cursor), AIRLINE_WIDTH);
        marks[AIRLINE_WIDTH] = '\n';
        FOR_EACH_COLUMN(column, plane->rows[line].seats)
            for (size_t row = 0; row < MIN(rows.row_count, AIRLINE_MOST_PASSENGERS); row++)
                if (text_same(table_value(&rows, row, COLUMN_SEAT),
                              cabin_seat_name(plane, SEAT_AT(line, column), room)))
                    marks[column] = (char)('a' + row);
    }
    return check_contest_text(result, &(input){answer->name, text, size}, why);
}

/* Passengers are known by booking and name, as far as both tables give those. Namesakes are taken in order. */
static gw_status key_of(const table *rows, const table *other, size_t row, name_index *keys, pool *owner,
                        uint32_t *number, gw_reason *why) {
    bool by_name = rows && other && (table_has(other, COLUMN_NAME) || table_has(other, COLUMN_LAST_NAME));
    const char *name = by_name ? bookings_name(rows, row, owner) : "";
    const char *code = rows && other && table_has(other, COLUMN_BOOKING) ? table_value(rows, row, COLUMN_BOOKING) : "";
    const char *key = name ? pool_printf(owner, "%s\x01%s", code, name) : NULL;
    return key ? name_index_add(keys, text_of(key), owner, number, why) : pool_failure(owner, why);
}

static gw_status take_seats(gw_result *result, const table *answer, gw_reason *why) {
    seat_state *self = result->state;
    pool *owner = &result->memory;
    name_index keys = {0};
    uint32_t *heads, *next, key; /* lists of passengers plus 1, by key */
    TRY(table_require(answer, COLUMN_SEAT, why));
    TRY(seat_job_index(result, why));
    TRY_NEW(heads, self->trip.passenger_count + 1, owner, why);
    TRY_NEW(next, self->trip.passenger_count, owner, why);
    for (size_t row = self->trip.passenger_count; row-- > 0;) {
        TRY(key_of(self->rows, answer, row, &keys, owner, &key, why));
        self->by_row[row].member->seat = NO_SEAT;
        next[row] = heads[key];
        heads[key] = (uint32_t)row + 1;
    }
    for (size_t row = 0; row < answer->row_count; row++) {
        const char *seat = table_value(answer, row, COLUMN_SEAT);
        TRY(key_of(answer, self->rows, row, &keys, owner, &key, why));
        if (!heads[key])
            return FAIL_AT(why, GW_INVALID, answer->file, table_line(answer, row), GW_CODE_PASSENGER,
                           "this passenger is not in the bookings, or is listed once too often");
        passenger *member = self->by_row[heads[key] - 1].member;
        heads[key] = next[member->row];
        if (*seat && (member->seat = cabin_map_find(&self->map, text_of(seat))) == NO_SEAT)
            return FAIL_AT(why, GW_INVALID, answer->file, table_line(answer, row), GW_CODE_SEAT,
                           "the cabin has no seat '%.40s'", seat);
    }
    return GW_OK;
}

static gw_status judge(gw_result *result, const input *answer, gw_reason *why) {
    const gw_job *job = result->job;
    seat_state *self = result->state;
    table rows;
    if (self->contest.lines)
        return (sheet_is_expected(answer) ? check_contest_table : check_contest_text)(result, answer, why);
    TRY(bookings_open(answer, &result->memory, &result->summary, &rows, why));
    TRY(take_seats(result, &rows, why));
    bool knew_later_needs = option_given(&job->options, OPTION_BOOKINGS) &&
                            !option_given(&job->options, OPTION_AS_BOOKED) &&
                            !option_given(&job->options, OPTION_BEST_EFFORT);
    return audit_flight(
        &self->trip,
        (audit_options){option_given(&job->options, OPTION_BEST_EFFORT), knew_later_needs, &result->warnings}, why);
}

gw_status seat_job_check(gw_result *result, const char *name, gw_source source, gw_reason *why) {
    input answer;
    gw_reason other;
    TRY(seat_job_read(result, why));
    TRY(input_read(name, source, &result->memory, &answer, why));
    gw_status status = GW_OK;
    if (!result->contest.bytes && !option_given(&result->job->options, OPTION_BOOKINGS) &&
        !option_given(&result->job->options, OPTION_PASSENGERS))
        status = seat_job_read_bookings(result, &answer, true, why);
    if (status == GW_BAD_INPUT && (gw_reason_code(why) == GW_CODE_DATE || gw_reason_code(why) == GW_CODE_DATE_ORDER ||
                                   gw_reason_code(why) == GW_CODE_OPTION))
        return status;
    if (status != GW_OK) /* what was read of it may be in part only */
        ((seat_state *)result->state)->trip.booking_count = ((seat_state *)result->state)->trip.passenger_count = 0;
    status = status == GW_OK ? judge(result, &answer, why) : status;
    if (seat_job_index(result, &other) != GW_OK)
        return (*why = other).status;
    return answer_blame(status, why);
}
