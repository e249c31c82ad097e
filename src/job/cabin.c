/* The live cabin's public calls. */
#include "base/heap.h"
#include "format/seat/input.h"
#include "format/seat/newcomers.h"
#include "job/run.h"

struct gw_cabin {
    gw_job *job; /* held, since the cabin points into its map */
    workspace work;
    seat_input given;
    live_cabin live;
    name_index booking_names; /* numbered as the flight's bookings are */
};

static gw_status read_cabin(gw_cabin *self, gw_reason *why) {
    workspace *work = &self->work;
    const option_values *options = &work->options;
    TRY(workspace_find_contest(work, NULL, why));

    bool has_passengers =
        work->contest || option_given(options, OPTION_BOOKINGS) || option_given(options, OPTION_PASSENGERS);
    if (options->kind != GW_SEAT || has_passengers)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "a live cabin needs a seat job with a cabin's map and no passengers; add those with gw_cabin_seat");

    TRY(seat_input_read_cabin(&self->given, work, why));
    uint64_t seed = option_number(options, OPTION_SEED);
    return live_open(&self->live, &self->given.trip, seed, &work->budget, &work->memory, why);
}

gw_status gw_cabin_open(gw_job *job, gw_cabin **made, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    *made = NULL;
    gw_cabin *self = heap_zeroed(sizeof *self);
    if (!self)
        return FAIL_NO_MEMORY(why);

    self->job = job_hold(job);
    workspace_open(&self->work, job, PURPOSE_SOLVE);
    gw_status status = read_cabin(self, why);
    if (status == GW_OK)
        *made = self;
    else
        gw_cabin_free(self);
    return status;
}

void gw_cabin_free(gw_cabin *self) {
    if (!self)
        return;

    workspace_close(&self->work);
    gw_job_free(self->job);
    heap_free(self);
}

static gw_status find_or_add_booking(gw_cabin *self, const char *name, uint32_t *index, gw_reason *why) {
    TRY(live_reserve_booking(&self->live, why));
    TRY(name_index_add(&self->booking_names, text_of(name), &self->work.memory, index, why));
    if (*index == self->given.trip.booking_count)
        live_add_booking(&self->live, self->booking_names.names[*index]);
    return GW_OK;
}

gw_status gw_cabin_seat(gw_cabin *self, const char *code, const gw_passenger *passengers, size_t count,
                        gw_seat_name *seats, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    if (!code || !*code || count < 1 || count > FLIGHT_MOST_PASSENGERS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "a booking needs a name, and from 1 to %d passengers",
                    FLIGHT_MOST_PASSENGERS);

    uint32_t index;
    booking party;
    TRY(find_or_add_booking(self, code, &index, why));
    TRY(live_copy_booking(&self->live, index, (uint32_t)count, &party, why));

    gw_status status = newcomers_read(&self->live, &self->given.map, passengers, (uint32_t)count, &party, why);
    if (status == GW_OK)
        status = live_commit(&self->live, index, &party, why);
    if (status != GW_OK) {
        live_discard(&self->live, &party);
        return status;
    }

    const passenger *newcomers = party.members + party.count - count;
    for (size_t i = 0; i < count && seats; i++) {
        char buffer[SEAT_NAME_SIZE];
        const char *name = cabin_seat_name(&self->given.trip.cabin, newcomers[i].seat, buffer);
        snprintf(seats[i].text, sizeof seats[i].text, "%s", name);
    }
    return GW_OK;
}

gw_status gw_cabin_hold(gw_cabin *self, const char *code, const char *seat, gw_reason *why) {
    /* With no seat they would be given one, so a missing name becomes one that no cabin has. */
    gw_passenger adult = {.seat = seat && *seat ? seat : "?"};
    return gw_cabin_seat(self, code, &adult, 1, NULL, why);
}

gw_status gw_cabin_release(gw_cabin *self, const char *code, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    code = code ? code : "";

    uint32_t index;
    if (!name_index_find(&self->booking_names, text_of(code), &index) || self->given.trip.bookings[index].count == 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "nobody is seated under the booking '%.60s'", code);

    live_release(&self->live, index);
    return GW_OK;
}

gw_balance gw_cabin_balance(const gw_cabin *self) {
    seat_balance balance = flight_balance(&self->given.trip);
    return (gw_balance){
        .left = balance.left,
        .right = balance.right,
        .front = balance.front,
        .back = balance.back,
        .free_seats = self->live.load.open_count,
    };
}
