/* Thousands of random changes to a live cabin, beside a plain list of who sits where. The list says which changes must
 * be refused, and after each one the cabin is audited against it. A twin cabin is never restarted, and must do the
 * same. Set SEED for other changes. */
#include "base/random.h"
#include "support/cabins.h"
#include "support/testing.h"

enum { ROWS = 6, WIDTH = 4, SEATS = ROWS * WIDTH, EXIT_ROW = 2, BLOCKED_SEAT = SEATS - 1, NONE = -1 };
enum { BOOKINGS = 10, MOST_JOINING = 3, MOST_ABOARD = 200, CHANGES = 5000, RESTART_ONE_IN = 10, TEXT_SIZE = 16 };
enum { INFANT_UNDER = 2, CHILD_UNDER = 12, EXIT_AGE = 15, ADULT_AGE = 18 };

static const char map[] = "  AB.CD\n1 --.--\n2 --.--\n3 --.-- exit\n4 --.--\n5 --.--\n6 --.-x\n";
static const char *const codes[BOOKINGS] = {"A", "B", "C", "D", "E", "F", "G", "H,1", "=I", "Total"};
static const char *const names[] = {"", "", "Ann", "Bo", "Lee, Cy", "\"Di\"", "-Ed", "n/a"};
static const int ages[] = {1, 5, 5, 13, 16, 30, 30, 30, 30, 60, 60, 60};

typedef struct person {
    int booking, age, seat;
    const char *name;
    bool uses_wheelchair;
} person;

typedef struct model {
    person people[MOST_ABOARD + MOST_JOINING]; /* in the order that they came */
    int count;
} model;

typedef enum change_kind { JOIN, MOVE, REMOVE, RELEASE, CHANGE_KINDS } change_kind;

typedef struct change {
    change_kind kind;
    person who[MOST_JOINING]; /* only a join has more than one */
    int count;
} change;

static bool is_infant(const person *one) {
    return one->age < INFANT_UNDER;
}

static int row_of(int seat) {
    return seat / WIDTH;
}

/* In the same block, across the aisle, or in the same block of the next row. */
static bool are_near(int one, int other) {
    int rows_apart = abs(row_of(one) - row_of(other));
    bool share_block = one % WIDTH / 2 == other % WIDTH / 2;
    return rows_apart == 0 || (rows_apart == 1 && share_block);
}

static bool has_member_aged(const model *self, int booking, int least, int under) {
    for (const person *one = self->people; one < self->people + self->count; one++)
        if (one->booking == booking && one->age >= least && one->age < under)
            return true;
    return false;
}

static bool has_adult(const model *self, int booking) {
    return has_member_aged(self, booking, ADULT_AGE, INT32_MAX);
}

/* Whom the infant is on, or NULL. Someone who is not grown serves only where nobody is. */
static const person *lap_of(const model *self, const person *infant) {
    int least_age = has_adult(self, infant->booking) ? ADULT_AGE : INFANT_UNDER;
    for (const person *one = self->people; one < self->people + self->count; one++)
        if (one->booking == infant->booking && one->seat == infant->seat && one->age >= least_age)
            return one;
    return NULL;
}

static bool is_stranded(const model *self, const person *child) {
    if (is_infant(child) || child->age >= CHILD_UNDER || !has_adult(self, child->booking))
        return false;

    for (const person *one = self->people; one < self->people + self->count; one++)
        if (one->booking == child->booking && one->age >= ADULT_AGE && are_near(one->seat, child->seat))
            return false;
    return true;
}

static bool is_illegal(const model *self) {
    bool is_sat_in[SEATS] = {0};
    for (const person *one = self->people; one < self->people + self->count; one++) {
        if (one->seat == NONE)
            continue;

        bool is_barred =
            one->age < EXIT_AGE || one->uses_wheelchair || has_member_aged(self, one->booking, 0, CHILD_UNDER);
        if ((row_of(one->seat) == EXIT_ROW && is_barred) || (!is_infant(one) && is_sat_in[one->seat]))
            return true;
        is_sat_in[one->seat] |= !is_infant(one);
    }
    return false;
}

static int count_free(const model *self) {
    bool is_closed[SEATS] = {[BLOCKED_SEAT] = true};
    for (int i = 0; i < self->count; i++)
        if (self->people[i].seat != NONE)
            is_closed[self->people[i].seat] = true;

    int count = 0;
    for (int seat = 0; seat < SEATS; seat++)
        count += !is_closed[seat];
    return count;
}

static int find(const model *self, const person *wanted, bool by_name) {
    for (int i = 0; i < self->count; i++)
        if (self->people[i].booking == wanted->booking && (!by_name || !strcmp(self->people[i].name, wanted->name)))
            return i;
    return NONE;
}

static void take_out(model *self, int index) {
    self->count--;
    memmove(self->people + index, self->people + index + 1, (size_t)(self->count - index) * sizeof(person));
}

static void move(model *self, person *mover, int seat) {
    for (person *one = self->people; one < self->people + self->count && !is_infant(mover); one++)
        if (is_infant(one) && one->booking == mover->booking && one->seat == mover->seat)
            one->seat = seat;
    mover->seat = seat;
}

/* Makes the change, and leaves NONE for each seat that the cabin is to choose. Returns how it must be refused, if so.
 */
static gw_status predict(model *self, const change *asked) {
    const person *who = asked->who;
    int index = find(self, who, asked->kind != RELEASE);
    if (asked->kind != JOIN && index == NONE)
        return GW_BAD_INPUT;

    for (int i = 0; i < asked->count && asked->kind == JOIN; i++)
        self->people[self->count++] = who[i];
    if (asked->kind == MOVE)
        move(self, &self->people[index], who->seat);
    if (asked->kind == REMOVE)
        take_out(self, index);
    for (; asked->kind == RELEASE && index != NONE; index = find(self, who, false))
        take_out(self, index);
    if (is_illegal(self))
        return GW_BAD_INPUT;

    for (int i = 0; i < self->count; i++) {
        person *one = &self->people[i];
        if (!is_infant(one) || one->seat == NONE || lap_of(self, one))
            continue;

        if (asked->kind == MOVE && i == index)
            return GW_IMPOSSIBLE;
        if (has_adult(self, one->booking))
            one->seat = NONE;
    }
    return GW_OK;
}

static const char *name_seat(int seat, char text[TEXT_SIZE]) {
    snprintf(text, TEXT_SIZE, "%d%c", row_of(seat) + 1, 'A' + seat % WIDTH);
    return seat == NONE ? NULL : text;
}

static gw_status make(gw_cabin *cabin, const change *asked, gw_reason *why) {
    char seats[MOST_JOINING][TEXT_SIZE];
    char years[MOST_JOINING][TEXT_SIZE];
    gw_passenger party[MOST_JOINING] = {0};
    for (int i = 0; i < asked->count; i++) {
        const person *one = &asked->who[i];
        snprintf(years[i], TEXT_SIZE, "%d", one->age);
        party[i] = (gw_passenger){
            .name = *one->name ? one->name : NULL,
            .age = years[i],
            .seat = name_seat(one->seat, seats[i]),
            .needs = one->uses_wheelchair ? "WCHR" : NULL,
        };
    }

    const char *code = codes[asked->who->booking];
    if (asked->kind == JOIN)
        return gw_cabin_seat(cabin, code, party, (size_t)asked->count, NULL, why);
    if (asked->kind == MOVE)
        return gw_cabin_move(cabin, code, party->name, party->seat, why);
    if (asked->kind == REMOVE)
        return gw_cabin_remove(cabin, code, party->name, why);
    return gw_cabin_release(cabin, code, why);
}

static change draw_change(const model *self, rng *random) {
    static const change_kind kinds[] = {JOIN, JOIN, JOIN, JOIN, JOIN, MOVE, MOVE, MOVE, MOVE, REMOVE, REMOVE, RELEASE};
    change asked = {.kind = kinds[rng_below(random, COUNT_OF(kinds))], .count = 1};
    if (self->count >= MOST_ABOARD)
        asked.kind = RELEASE;
    if (asked.kind == JOIN)
        asked.count += (int)rng_below(random, MOST_JOINING);
    EXPECT(asked.count >= 1 && asked.count <= MOST_JOINING, "a change of %d passengers", asked.count);

    int booking = (int)rng_below(random, BOOKINGS);
    for (person *one = asked.who; one < asked.who + asked.count; one++) {
        one->booking = booking;
        one->name = names[rng_below(random, COUNT_OF(names))];
        one->age = ages[rng_below(random, COUNT_OF(ages))];
        one->uses_wheelchair = rng_below(random, 10) == 0;
        one->seat = rng_below(random, 3) == 0 ? (int)rng_below(random, SEATS) : NONE;
    }

    if (asked.kind != JOIN && self->count > 0 && rng_below(random, 10) > 0)
        asked.who[0] = self->people[rng_below(random, (uint32_t)self->count)];
    if (asked.kind == MOVE)
        asked.who->seat = (int)rng_below(random, SEATS);
    return asked;
}

static bool has_namesakes(const model *self) {
    for (int i = 0; i < self->count; i++)
        if (*self->people[i].name && find(self, &self->people[i], true) != i)
            return true;
    return false;
}

/* Learns the seats that the cabin chose, and sees that they keep the rules, and that nothing else has changed. */
static void audit_seats(model *self, gw_result *result) {
    model before = *self;
    assert_int_equal(gw_result_passenger_count(result), self->count);
    for (int i = 0; i < self->count; i++) {
        const gw_seating *seating = gw_result_passenger(result, (size_t)i);
        int seat = (seating->seat[0] - '1') * WIDTH + seating->seat[1] - 'A';
        assert_string_equal(seating->name, self->people[i].name);
        assert_string_equal(seating->booking, codes[self->people[i].booking]);
        assert_true(self->people[i].seat == NONE || self->people[i].seat == seat);
        assert_in_range(seat, 0, SEATS - 1);
        self->people[i].seat = seat;
    }
    assert_false(is_illegal(self));

    int seats_chosen = 0;
    for (int i = 0; i < self->count; i++) {
        const person *one = &self->people[i];
        if (before.people[i].seat != NONE)
            continue;

        assert_true(is_infant(one) ? lap_of(self, one) != NULL : !is_stranded(self, one));
        seats_chosen += !is_infant(one);
    }
    assert_int_equal(count_free(self), count_free(&before) - seats_chosen);
}

static void audit(model *self, const gw_cabin *cabin) {
    gw_result *result;
    gw_reason why;
    EXPECT_STATUS(gw_cabin_result(cabin, &result, &why), GW_OK, why);
    audit_seats(self, result);

    bool has_stranded = false;
    bool has_blocked = false;
    uint64_t on_left = 0;
    for (const person *one = self->people; one < self->people + self->count; one++) {
        has_stranded |= is_stranded(self, one);
        has_blocked |= one->seat == BLOCKED_SEAT;
        on_left += !is_infant(one) && one->seat % WIDTH < WIDTH / 2;
    }

    const char *warnings = gw_result_warnings(result);
    assert_int_equal(strstr(warnings, "not near an adult") != NULL, has_stranded);
    assert_int_equal(strstr(warnings, "is blocked") != NULL, has_blocked);
    assert_int_equal(strstr(warnings, "more than once") != NULL, has_namesakes(self));
    assert_int_equal(gw_cabin_balance(cabin).free_seats, count_free(self));
    assert_int_equal(gw_cabin_balance(cabin).left, on_left);
    gw_result_free(result);
}

/* The model does not search. It knows only that a refusal takes somebody who is hard to seat, or too few seats. */
static bool may_be_impossible(const model *self) {
    enum { SEATS_AT_EXITS = WIDTH };
    int waiting = 0;
    for (const person *one = self->people; one < self->people + self->count; one++) {
        if (one->seat == NONE && has_member_aged(self, one->booking, 0, CHILD_UNDER))
            return true;
        waiting += one->seat == NONE;
    }
    return waiting > 0 && waiting > count_free(self) - SEATS_AT_EXITS;
}

TEST(a_cabin_agrees_with_a_plain_list_through_restarts) {
    const char *seed = getenv("SEED");
    rng random = rng_from(seed ? strtoull(seed, NULL, 10) : 0, 0);
    gw_cabin *cabin = cabin_with(map, NULL, NULL);
    gw_cabin *twin = cabin_with(map, NULL, NULL);
    model list = {0};
    int made[CHANGE_KINDS] = {0};
    int refused[CHANGE_KINDS] = {0};

    for (int step = 0; step < CHANGES; step++) {
        change asked = draw_change(&list, &random);
        model changed = list;
        gw_reason why;
        gw_status wanted = predict(&changed, &asked);
        gw_status status = make(cabin, &asked, &why);
        if (wanted == GW_OK && status == GW_IMPOSSIBLE && may_be_impossible(&changed))
            wanted = GW_IMPOSSIBLE;

        /* A change with two faults may be refused for either. */
        EXPECT((status == GW_OK) == (wanted == GW_OK), "change %d, of kind %d: status %d, not %d; %s", step,
               (int)asked.kind, (int)status, (int)wanted, status ? why.message : "");
        EXPECT(status == GW_OK || status == GW_BAD_INPUT || status == GW_IMPOSSIBLE, "%s", why.message);
        assert_int_equal(make(twin, &asked, NULL), status);
        (status == GW_OK ? made : refused)[asked.kind]++;
        if (status == GW_OK)
            list = changed;

        audit(&list, cabin);
        audit(&list, twin);
        if (rng_below(&random, RESTART_ONE_IN) == 0)
            cabin_restart(&cabin, map, NULL);
    }

    for (int kind = 0; kind < CHANGE_KINDS; kind++)
        assert_true(made[kind] > CHANGES / 50 && refused[kind] > 0);
    gw_cabin_free(cabin);
    gw_cabin_free(twin);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_cabin_agrees_with_a_plain_list_through_restarts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
