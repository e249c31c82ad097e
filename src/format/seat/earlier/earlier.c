/* An earlier answer is history, so nothing in it is wrong: a seat that the cabin no longer has just means that somebody
 * must move. */
#include "format/seat/earlier/earlier.h"

#include "format/seat/bookings/parties.h"
#include "format/seat/bookings/same_passengers.h"
#include "format/seat/earlier/classes.h"
#include "format/seat/earlier/doubts.h"
#include "format/seat/earlier/neighbours.h"
#include "format/seat/earlier/obstacles.h"
#include "format/seat/earlier/old_layout.h"
#include "format/seat/earlier/tables.h"
#include "format/text/terms.h"

typedef struct revision_reader {
    seat_input *given;
    workspace *work;
    pool *scratch;

    bookings_table *earlier;
    size_t count;         /* of its rows */
    size_t *passenger_of; /* by its row: today's, or SIZE_MAX */
    old_seat *seats;      /* by its row */
    former_seat *kept;    /* likewise; these outlast the reading */
} revision_reader;

static gw_status match_passengers(revision_reader *self, size_t passenger_count, gw_reason *why) {
    passenger_lists lists = {self->given->list, passenger_count, self->earlier, .goes_by_id = true};
    return find_same_passengers(lists, self->scratch, &self->passenger_of, why);
}

static gw_status read_passengers(revision_reader *self, gw_reason *why) {
    seat_input *given = self->given;
    workspace *work = self->work;
    if (!given->list) {
        TRY(bookings_invent(&given->trip, (size_t)option_number(&work->options, OPTION_PASSENGERS), &work->memory,
                            why));
        return match_passengers(self, given->trip.passenger_count, why);
    }

    /* Only someone who was there before can have a class that has gone. For a newcomer, it is a slip. */
    TRY(match_passengers(self, given->list->rows.row_count, why));
    for (size_t row = 0; row < self->count; row++)
        if (self->passenger_of[row] != SIZE_MAX)
            TRY(earlier_class_admit(given, &given->list->rows, self->passenger_of[row], &work->warnings, why));

    gw_status status = seat_input_take_bookings(given, work, given->list == self->earlier, why);
    if (status == GW_BAD_INPUT && (gw_reason_code(why) == GW_CODE_SEAT || gw_reason_code(why) == GW_CODE_EXIT))
        reason_append(why, ". A seat in --bookings is held; only one in --from may move");
    return status;
}

/* One edited reason makes the column the user's own, but the others still tell of their seats. */
static size_t find_reasons(const table *rows) {
    if (table_has(rows, COLUMN_REASON))
        return rows->column_of[COLUMN_REASON];

    for (size_t column = rows->column_count; column-- > 0;)
        if (text_same(rows->columns[column].written, "reason"))
            return column;
    return TABLE_ABSENT;
}

/* A reason that names another seat is out of date. */
static void read_reason(const char *reason, old_seat *seat) {
    seat->told = seat_phrase_read(reason, seat->name);
    if (!seat->told.is_stale)
        seat->company = seat_reason_company(reason);
}

static gw_status read_seats(revision_reader *self, gw_reason *why) {
    seat_input *given = self->given;
    const table *rows = &self->earlier->rows;
    size_t reasons = find_reasons(rows);
    seat_answer today = {0};
    TRY(seat_answer_index(&today, &given->trip, self->scratch, why));
    TRY_NEW(self->seats, self->count, self->scratch, why);

    for (size_t row = 0; row < self->count; row++) {
        old_seat *seat = &self->seats[row];
        seat->name = table_value(rows, row, COLUMN_SEAT);
        seat->today = *seat->name ? cabin_map_find(&given->map, text_of(seat->name)) : NO_SEAT;
        if (seat->today == NO_SEAT && text_is_placeholder(text_of(seat->name)))
            seat->name = "";
        read_reason(table_cell(rows, row, reasons), seat);
        seat->class_name = seat->told.is_told ? seat->told.class_name : text_of(table_value(rows, row, COLUMN_CLASS));

        if (self->passenger_of[row] == SIZE_MAX)
            given->absentees++;
        else
            seat->who = today.travellers[self->passenger_of[row]];
    }
    given->newcomers = given->trip.passenger_count - (self->count - given->absentees);
    return old_layout_place(given, self->seats, self->count, self->scratch, why);
}

/* The best first. An infant comes last, since it may have been on a lap. */
typedef enum claim_rank { HOLDS_IT_TODAY, SAT_IN_IT, IS_INFANT, CLAIM_RANKS } claim_rank;

static claim_rank rank_of_claim(const old_seat *seat) {
    const passenger *member = seat->who.member;
    if (member->held != NO_SEAT && member->held == seat->today)
        return HOLDS_IT_TODAY;
    return member->age < INFANT_UNDER ? IS_INFANT : SAT_IN_IT;
}

static void warn_of_shared_seat(const revision_reader *self, const old_seat *first, const old_seat *second) {
    const table *rows = &self->earlier->rows;
    note(&self->work->warnings,
         "%s: lines %" PRIu64 " and %" PRIu64 " both have the seat %.40s. Only the passenger on line %" PRIu64
         " can keep it.",
         rows->file, table_line(rows, (size_t)(MIN(first, second) - self->seats)),
         table_line(rows, (size_t)(MAX(first, second) - self->seats)), second->name,
         table_line(rows, (size_t)(first - self->seats)));
}

/* Of two with one seat, one keeps the claim. */
static gw_status settle_claims(revision_reader *self, gw_reason *why) {
    enum { MOST_TOLD = 10 };
    name_index names = {0};
    const old_seat **claimants; /* by entry in `names` */
    TRY_NEW(claimants, self->count, self->scratch, why);

    size_t told = 0;
    for (claim_rank rank = HOLDS_IT_TODAY; rank < CLAIM_RANKS; rank++)
        for (old_seat *seat = self->seats; seat < self->seats + self->count; seat++) {
            if (!old_is_claimed(seat) || rank_of_claim(seat) != rank)
                continue;

            char buffer[SEAT_NAME_SIZE];
            const char *name =
                seat->today == NO_SEAT ? seat->name : cabin_seat_name(&self->given->trip.cabin, seat->today, buffer);
            uint32_t entry;
            TRY(name_index_add(&names, text_of(name), self->scratch, &entry, why));
            seat->is_shared = claimants[entry] != NULL;
            if (!seat->is_shared)
                claimants[entry] = seat;
            else if (seat->who.member->age >= INFANT_UNDER && told++ < MOST_TOLD)
                warn_of_shared_seat(self, claimants[entry], seat);
        }
    return GW_OK;
}

static gw_status give_seats(revision_reader *self, gw_reason *why) {
    TRY_NEW(self->kept, self->count, &self->work->memory, why);
    for (size_t row = 0; row < self->count; row++) {
        const old_seat *seat = &self->seats[row];
        if (!*seat->name || !seat->who.member)
            continue;

        self->kept[row] = (former_seat){
            .name = seat->name,
            .seat = seat->is_shared ? NO_SEAT : seat->today,
            .kind = seat->position.kind,
        };
        seat->who.member->earlier = &self->kept[row];
    }
    return GW_OK;
}

static gw_status read_revision(revision_reader *self, gw_reason *why) {
    TRY_NEW(self->earlier, 1, &self->work->memory, why);
    TRY(earlier_open_tables(self->given, self->work, self->scratch, self->earlier, why));
    self->count = self->earlier->rows.row_count;

    TRY(read_passengers(self, why));
    TRY(read_seats(self, why));
    TRY(settle_claims(self, why));
    TRY(give_seats(self, why));
    if (self->given->list)
        TRY(parties_judge_links(&self->given->trip, self->given->list, &self->work->warnings, why));
    TRY(earlier_find_neighbours(&self->given->trip, self->seats, self->kept, self->count, self->scratch, why));
    TRY(earlier_class_keep(self->given, self->seats, self->count, self->scratch, &self->work->warnings, why));
    TRY(earlier_find_obstacles(self->given, self->seats, self->count, self->scratch, &self->work->memory, why));

    earlier_warn_of_doubts(self->given, self->earlier, self->seats, self->work);
    self->given->trip.is_revision = true;
    return GW_OK;
}

gw_status seat_read_revision(seat_input *self, workspace *work, gw_reason *why) {
    pool scratch = {0};
    revision_reader reading = {.given = self, .work = work, .scratch = &scratch};
    gw_status status = read_revision(&reading, why);
    pool_free(&scratch);
    return status;
}
