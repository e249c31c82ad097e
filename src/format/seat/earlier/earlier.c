/* An earlier answer is history, so nothing in it is wrong: a seat that the cabin no longer has just means that somebody
 * must move. */
#include "format/seat/earlier/earlier.h"

#include <stdlib.h>

#include "base/order.h"
#include "format/seat/bookings/parties.h"
#include "format/seat/bookings/same_passengers.h"
#include "format/seat/earlier/classes.h"
#include "format/seat/earlier/doubts.h"
#include "format/seat/earlier/obstacles.h"
#include "format/seat/earlier/old_layout.h"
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

/* The bookings may be the earlier answer itself, with its seats passed over. Its needs are not wanted. */
static gw_status choose_earlier_columns(const revision_reader *self, table_request *request, gw_reason *why) {
    *request = (table_request){.form = &bookings_form, .is_answer = true};
    TRY(workspace_choose_columns(self->work, request, 1, why));

    if (request->chosen[COLUMN_SEAT] && !*request->chosen[COLUMN_SEAT])
        request->chosen[COLUMN_SEAT] = NULL;
    request->chosen[COLUMN_NEEDS] = "";
    return GW_OK;
}

/* The headers that were named for today's bookings need not be those of the ones that the earlier answer came from. A
 * role whose header it lacks goes by the usual ones. */
static gw_status drop_missing_choices(revision_reader *self, const input *file, table_request *request,
                                      gw_reason *why) {
    notes unwanted = {0};
    read_context context = workspace_reading(self->work);
    context = context_noting_in(&context, &unwanted);
    context.owner = self->scratch;

    table rows;
    gw_status status = table_read(file, request, &context, &rows, why);
    notes_free(&unwanted);
    if (status != GW_OK && status != GW_BAD_INPUT)
        return status;

    for (size_t role = 0; role < bookings_form.role_count; role++)
        if (request->chosen[role] && *request->chosen[role] && (status != GW_OK || !table_has(&rows, role)))
            request->chosen[role] = NULL;
    return GW_OK;
}

/* A header that is named for the seats may be in the earlier answer alone, since the bookings need hold none. */
static gw_status open_bookings(revision_reader *self, const input *file, gw_reason *why) {
    table_request request = {.form = &bookings_form};
    TRY(workspace_choose_columns(self->work, &request, 1, why));

    if (request.chosen[COLUMN_SEAT]) {
        table_request found = request;
        found.is_answer = true;
        TRY(drop_missing_choices(self, file, &found, why));
        request.chosen[COLUMN_SEAT] = found.chosen[COLUMN_SEAT];
    }

    read_context context = workspace_reading(self->work);
    TRY_NEW(self->given->list, 1, context.owner, why);
    return bookings_open(file, &request, &context, self->given->list, why);
}

/* For an earlier answer that gives seats alone, since the passengers come from elsewhere. */
static gw_status open_for_seats(revision_reader *self, const input *file, gw_reason *why) {
    table_request request;
    TRY(choose_earlier_columns(self, &request, why));
    if (self->given->list && option_given(&self->work->options, OPTION_COLUMN))
        TRY(drop_missing_choices(self, file, &request, why));

    notes unwanted = {0};
    read_context context = workspace_reading(self->work);
    context.summary = &unwanted;
    gw_status status = bookings_open(file, &request, &context, self->earlier, why);
    notes_free(&unwanted);
    return status;
}

/* For an earlier answer that is the bookings too. A mistyped header must not make adults of its children. */
static gw_status open_as_bookings(revision_reader *self, const input *file, gw_reason *why) {
    self->given->list = self->earlier;
    TRY(seat_input_open_table(self->work, file, true, self->earlier, why));

    const table *rows = &self->earlier->rows;
    for (size_t role = 0; role < bookings_form.role_count; role++)
        if (rows->request.chosen[role] && *rows->request.chosen[role])
            TRY(table_require(rows, role, why));
    return GW_OK;
}

static gw_status open_tables(revision_reader *self, gw_reason *why) {
    workspace *work = self->work;
    const input *bookings = option_file(&work->options, OPTION_BOOKINGS, 0);
    const input *earlier = option_file(&work->options, OPTION_FROM, 0);
    if (bookings)
        TRY(open_bookings(self, bookings, why));

    TRY_NEW(self->earlier, 1, &work->memory, why);
    if (bookings || option_given(&work->options, OPTION_PASSENGERS))
        TRY(open_for_seats(self, earlier, why));
    else
        TRY(open_as_bookings(self, earlier, why));

    const table *rows = &self->earlier->rows;
    self->count = rows->row_count;
    if (table_has(rows, COLUMN_SEAT))
        return GW_OK;
    return FAIL_AT(
        why, GW_BAD_INPUT, rows->file, rows->header_line, GW_CODE_HEADER,
        "this is no seating, as it has no column 'seat'; give --from the CSV that an earlier run wrote, with "
        "-o seats.csv, or name the column with --column seat=HEADER");
}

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

static bool is_claimed(const old_seat *seat) {
    return *seat->name && seat->who.member && !seat->who.member->on_lap;
}

/* Whoever holds a seat today has the first claim to it, and an infant, who may have been on a lap, has the last. */
static uint32_t rank_of_claim(const old_seat *seat) {
    const passenger *member = seat->who.member;
    if (member->held != NO_SEAT && member->held == seat->today)
        return 0;
    return member->age < INFANT_UNDER ? 2 : 1;
}

static int by_position(const void *left, const void *right) {
    const old_seat *one = *(old_seat *const *)left;
    const old_seat *other = *(old_seat *const *)right;
    if (one->position.row != other->position.row)
        return one->position.row < other->position.row ? -1 : 1;

    int order = compare_numbers(one->position.place, other->position.place);
    return order ? order : (one > other) - (one < other);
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
    enum { RANKS = 3, MOST_TOLD = 10 };
    name_index names = {0};
    const old_seat **claimants; /* by entry in `names` */
    TRY_NEW(claimants, self->count, self->scratch, why);

    size_t told = 0;
    for (uint32_t rank = 0; rank < RANKS; rank++)
        for (old_seat *seat = self->seats; seat < self->seats + self->count; seat++) {
            if (!is_claimed(seat) || rank_of_claim(seat) != rank)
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

static void see_if_escorted(revision_reader *self, const old_seat *child, const old_seat *neighbour) {
    const passenger *member = child->who.member;
    const passenger *adult = neighbour->who.member;
    bool is_theirs = may_escort(child->who.party, adult, member);
    if (member->is_child && is_theirs && child->position.block == neighbour->position.block)
        self->kept[child - self->seats].was_beside_adult = true;
}

/* A booking sat in one run if each of its seats but the first was next to another of them. */
static gw_status find_neighbours(revision_reader *self, gw_reason *why) {
    flight *trip = &self->given->trip;
    old_seat **sorted;
    struct {
        uint32_t seats, joins;
    } * tallies; /* by booking */
    TRY_NEW(sorted, self->count, self->scratch, why);
    TRY_NEW(tallies, trip->booking_count, self->scratch, why);

    size_t count = 0;
    for (old_seat *seat = self->seats; seat < self->seats + self->count; seat++)
        if (is_claimed(seat) && !seat->is_shared)
            sorted[count++] = seat;
    qsort(sorted, count, sizeof *sorted, by_position);

    for (size_t i = 0; i < count; i++) {
        const old_seat *right = sorted[i];
        const old_seat *left = sorted[i - (i > 0)];
        size_t party = (size_t)(right->who.party - trip->bookings);
        tallies[party].seats++;

        if (!old_are_in_run(left->position, right->position) || left->who.party != right->who.party)
            continue;
        tallies[party].joins++;
        see_if_escorted(self, left, right);
        see_if_escorted(self, right, left);
    }

    for (size_t party = 0; party < trip->booking_count; party++)
        trip->bookings[party].was_together =
            tallies[party].joins > 0 && tallies[party].joins + 1 == tallies[party].seats;
    return GW_OK;
}

static gw_status read_revision(revision_reader *self, gw_reason *why) {
    TRY(open_tables(self, why));
    TRY(read_passengers(self, why));
    TRY(read_seats(self, why));
    TRY(settle_claims(self, why));
    TRY(give_seats(self, why));
    if (self->given->list)
        TRY(parties_judge_links(&self->given->trip, self->given->list, &self->work->warnings, why));
    TRY(find_neighbours(self, why));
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
