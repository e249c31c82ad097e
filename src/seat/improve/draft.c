#include "seat/improve/draft.h"

#include "seat/answer.h"
#include "seat/staying.h"

/* A split family this small gets up together, since its children could hardly stay near an adult who moved alone. */
enum { LARGEST_FAMILY = 6 };

static int64_t imbalance_of(const cabin_load *load) {
    return score_imbalance(load, load->left_excess, load->front_excess);
}

static bool may_move(const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->held == NO_SEAT)
            return party->count <= COMPANY_MOST;
    return false;
}

static void describe_party(const cabin *plane, party_state *state, const booking *party) {
    state->stayers = 0;
    state->size = 0;
    FOR_EACH_MEMBER(member, party) {
        state->stayers += member->earlier && !has_changed_seat(member);
        state->size += !member->on_lap;
    }

    state->goes_as_one = (party->has_child && state->size <= LARGEST_FAMILY) || seat_is_together(plane, party);
}

gw_status draft_open(draft *self, cabin_load *load, pool *scratch, gw_reason *why) {
    const flight *trip = load->trip;
    *self = (draft){.load = load, .imbalance = imbalance_of(load)};
    self->excess.comfort = self->imbalance * COMFORT_IMBALANCE;
    TRY_NEW(self->parties, trip->booking_count, scratch, why);

    FOR_EACH_BOOKING(party, trip) {
        party_state *state = draft_state(self, party);
        state->is_movable = may_move(party);
        if (!state->is_movable)
            continue;

        state->cost = score_party(load, party);
        state->floor.duty = staying_least_moves(load, party) * DUTY_MOVE;
        state->floor.comfort = score_least_comfort(load, party);
        describe_party(self->load->plane, state, party);
        self->excess = cost_plus(self->excess, cost_minus(state->cost, state->floor));
    }
    self->best_excess = self->excess;
    return GW_OK;
}

static void record_seats(draft *self, booking *party) {
    FOR_EACH_MEMBER(member, party) {
        self->kept_seats[member->row] = member->seat;
        if (member->on_lap || member->held != NO_SEAT)
            continue;

        self->sitters[draft_index(self, member->seat)] = (sitter){party, member};
        self->movable[ROW_OF(member->seat)] |= BIT_OF(member->seat);
        self->of_stayers[ROW_OF(member->seat)] &= ~BIT_OF(member->seat);
        if (member->seat == earlier_seat_of(member))
            self->of_stayers[ROW_OF(member->seat)] |= BIT_OF(member->seat);
    }
}

gw_status draft_index_seats(draft *self, pool *scratch, gw_reason *why) {
    const flight *trip = self->load->trip;
    size_t places = trip->cabin.row_count * trip->cabin.widest_row;
    TRY_NEW(self->sitters, places, scratch, why);
    TRY_NEW(self->movable, trip->cabin.row_count, scratch, why);
    TRY_NEW(self->of_stayers, trip->cabin.row_count, scratch, why);
    TRY_NEW(self->kept_seats, trip->passenger_count, scratch, why);
    TRY_NEW(self->best_seats, trip->passenger_count, scratch, why);
    TRY_NEW(self->off_best, trip->booking_count, scratch, why);
    if (trip->is_revision)
        TRY_NEW(self->owners, places, scratch, why);

    FOR_EACH_BOOKING(party, trip) {
        if (!draft_state(self, party)->is_movable)
            continue;

        record_seats(self, party);
        FOR_EACH_MEMBER(member, party) {
            self->best_seats[member->row] = member->seat;
            if (earlier_seat_of(member) != NO_SEAT)
                self->owners[draft_index(self, earlier_seat_of(member))] = party;
        }
    }
    return GW_OK;
}

void draft_lift(draft *self, passenger *member) {
    if (member->held == NO_SEAT)
        load_unseat(self->load, member);
}

bool draft_involve(draft *self, booking *party) {
    party_state *state = draft_state(self, party);
    assert(state->is_movable);
    if (state->is_changing)
        return true;
    if (self->changing_count == MOST_CHANGING)
        return false;

    state->is_changing = true;
    self->changing[self->changing_count++] = party;
    self->change = cost_plus(self->change, cost_minus(state->floor, state->cost));

    FOR_EACH_MEMBER(member, party) {
        self->movable[ROW_OF(member->seat)] &= ~BIT_OF(member->seat);
        if (member->on_lap)
            draft_lift(self, member);
    }
    return true;
}

void draft_settle(draft *self, const booking *party) {
    party_state *state = draft_state(self, party);
    assert(state->is_changing);
    state->new_cost = score_party(self->load, party);
    self->change = cost_plus(self->change, cost_minus(state->new_cost, state->floor));
}

seat_cost draft_cost_of_change(const draft *self) {
    seat_cost balance = {.comfort = (imbalance_of(self->load) - self->imbalance) * COMFORT_IMBALANCE};
    return cost_plus(self->change, balance);
}

static void end_change(draft *self) {
    for (uint32_t i = 0; i < self->changing_count; i++) {
        record_seats(self, self->changing[i]);
        draft_state(self, self->changing[i])->is_changing = false;
    }
    self->changing_count = 0;
    self->change = (seat_cost){0};
}

static void take_as_best(draft *self) {
    for (size_t i = 0; i < self->off_best_count; i++) {
        draft_state(self, self->off_best[i])->is_off_best = false;
        FOR_EACH_MEMBER(member, self->off_best[i])
            self->best_seats[member->row] = member->seat;
    }
    self->off_best_count = 0;
    self->best_excess = self->excess;
}

void draft_keep(draft *self) {
    self->excess = cost_plus(self->excess, draft_cost_of_change(self));
    self->imbalance = imbalance_of(self->load);

    for (uint32_t i = 0; i < self->changing_count; i++) {
        booking *party = self->changing[i];
        party_state *state = draft_state(self, party);
        assert(cost_keeps_rules(state->new_cost));
        state->cost = state->new_cost;
        describe_party(self->load->plane, state, party);

        if (!state->is_off_best)
            self->off_best[self->off_best_count++] = party;
        state->is_off_best = true;
    }
    end_change(self);

    if (cost_is_less(self->excess, self->best_excess))
        take_as_best(self);
}

/* All get up before any sits down, since they may be in each other's seats. */
static void put_back(draft *self, booking *const *parties, size_t count, const seat_id *seats) {
    for (size_t i = 0; i < count; i++)
        FOR_EACH_MEMBER(member, parties[i])
            if (member->on_lap || member->seat != seats[member->row])
                draft_lift(self, member);

    for (size_t i = 0; i < count; i++)
        FOR_EACH_MEMBER(member, parties[i])
            if (member->seat == NO_SEAT)
                load_sit(self->load, member, seats[member->row]);
}

void draft_undo(draft *self) {
    put_back(self, self->changing, self->changing_count, self->kept_seats);
    end_change(self);
}

void draft_return_to_best(draft *self) {
    assert(self->changing_count == 0);
    for (size_t i = 0; i < self->off_best_count; i++)
        FOR_EACH_MEMBER(member, self->off_best[i])
            self->movable[ROW_OF(member->seat)] &= ~BIT_OF(member->seat);
    put_back(self, self->off_best, self->off_best_count, self->best_seats);

    for (size_t i = 0; i < self->off_best_count; i++) {
        booking *party = self->off_best[i];
        party_state *state = draft_state(self, party);
        state->cost = score_party(self->load, party);
        state->is_off_best = false;
        describe_party(self->load->plane, state, party);
        record_seats(self, party);
    }
    self->off_best_count = 0;
    self->excess = self->best_excess;
    self->imbalance = imbalance_of(self->load);
}
