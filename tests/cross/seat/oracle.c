#include "cross/seat/oracle.h"

#include <stdlib.h>
#include <string.h>

/* How many aisles lie to the left of a column. No layout here has two side by side. */
static int aisles_before(const char *layout, int column) {
    int count = 0;
    for (int i = 0; i < column; i++)
        count += layout[i] == '.';
    return count;
}

static int block_of(const trip *job, const seat *at) {
    return aisles_before(job->layouts[at->row], at->column);
}

/* Across the cabin, point by point: is there one that both seats' blocks cover? */
static bool blocks_overlap(const trip *job, const seat *one, const seat *other) {
    const char *first = job->layouts[one->row], *second = job->layouts[other->row];
    int first_width = (int)strlen(first), second_width = (int)strlen(second);
    for (int point = 0; point < first_width * second_width; point++) {
        int a = point / second_width, b = point / first_width;
        if (first[a] != '.' && aisles_before(first, a) == block_of(job, one) && second[b] != '.' &&
            aisles_before(second, b) == block_of(job, other))
            return true;
    }
    return false;
}

static bool are_near(const trip *job, const seat *one, const seat *other) {
    const char *first = job->layouts[one->row], *second = job->layouts[other->row];
    if (one->row == other->row)
        return abs(block_of(job, one) - block_of(job, other)) <= 1;
    if (abs(one->row - other->row) > 1)
        return false;

    bool have_as_many_blocks = aisles_before(first, (int)strlen(first)) == aisles_before(second, (int)strlen(second));
    return (!have_as_many_blocks || block_of(job, one) == block_of(job, other)) && blocks_overlap(job, one, other);
}

static bool booking_has_age(const trip *job, int who, int least, int under) {
    for (const traveller *other = job->people; other < job->people + job->person_count; other++)
        if (other->booking == job->people[who].booking && other->age >= least && other->age < under)
            return true;
    return false;
}

bool may_have_exit(const trip *job, int who) {
    const traveller *one = &job->people[who];
    if (one->is_medical || one->is_unaccompanied)
        return false;
    return one->age >= EXIT_AGE && !one->needs_access && !one->shuns_exit && !booking_has_age(job, who, 0, CHILD_UNDER);
}

bool has_company(const trip *job, const seating *answer, int who) {
    const traveller *child = &job->people[who];
    if (child->age >= CHILD_UNDER || (!child->is_on_lap && !booking_has_age(job, who, ADULT, 200)))
        return true;

    for (int adult = 0; adult < job->person_count; adult++) {
        int own = answer->seat_of[who], theirs = answer->seat_of[adult];
        if (job->people[adult].booking != child->booking || job->people[adult].age < ADULT || theirs == NONE ||
            (child->with != NONE && child->with != adult))
            continue;
        if (child->is_on_lap ? own == theirs : are_near(job, &job->seats[own], &job->seats[theirs]))
            return true;
    }
    return false;
}

static bool suits(const trip *job, int who, unsigned tags) {
    const traveller *one = &job->people[who];
    if (tags & BLOCKED || (tags & EXIT && !may_have_exit(job, who)))
        return false;
    if ((tags & NO_CHILD && one->age < CHILD_UNDER) || (tags & NO_INFANT && one->age < INFANT))
        return false;
    if ((tags & NO_MINOR && one->age < ADULT) || (tags & NO_MEDICAL && (one->is_medical || one->needs_access)))
        return false;
    if (tags & NO_UNACCOMPANIED && (one->is_unaccompanied || !booking_has_age(job, who, ADULT, 200)))
        return false;
    return one->is_on_lap || (!(tags & TAKEN) && one->is_business == !!(tags & BUSINESS));
}

static bool is_crowded(const trip *job, const seating *answer, int who) {
    const seat *own = &job->seats[answer->seat_of[who]];
    for (int other = 0; other < job->person_count; other++) {
        if (other == who || answer->seat_of[other] == NONE ||
            job->people[other].is_on_lap != job->people[who].is_on_lap)
            continue;
        const seat *theirs = &job->seats[answer->seat_of[other]];
        bool share_block = theirs->row == own->row && block_of(job, theirs) == block_of(job, own);
        if (job->people[who].is_on_lap ? share_block : theirs == own)
            return true;
    }
    return false;
}

static bool may_sit(const trip *job, const seating *answer, int who) {
    int index = answer->seat_of[who];
    if (job->people[who].held != NONE)
        return index == job->people[who].held;
    return suits(job, who, job->seats[index].tags) && !is_crowded(job, answer, who);
}

bool keeps_rules(const trip *job, const seating *answer) {
    for (int who = 0; who < job->person_count; who++) {
        if (answer->seat_of[who] == NONE)
            continue;
        if (!may_sit(job, answer, who) || (job->people[who].held == NONE && !has_company(job, answer, who)))
            return false;
    }
    return true;
}

bool seats_all(const seating *answer, int first, int end) {
    for (int who = first; who < end; who++)
        if (answer->seat_of[who] == NONE)
            return false;
    return true;
}

typedef struct search {
    const trip *job;
    seating tried;
    bool may_move[MOST_PEOPLE];

    /* Where the search is for a better seating than a given one: that, and who is to have which seat. */
    const seating *given;
    int claimant, claimed;

    /* Where every seating is wanted. */
    void (*visit)(void *context, const seating *answer);
    void *context;
} search;

static bool is_served(const trip *job, const seating *answer, int who) {
    int index = answer->seat_of[who];
    return job->people[who].needs_access && index != NONE && job->seats[index].tags & ACCESSIBLE;
}

static bool is_better(const search *self) {
    const trip *job = self->job;
    for (int who = 0; who < job->person_count; who++) {
        if (self->tried.seat_of[who] == NONE)
            continue;
        bool is_claimants = job->people[who].booking == job->people[self->claimant].booking;
        if ((is_claimants || has_company(job, self->given, who)) && !has_company(job, &self->tried, who))
            return false;
        if (!job->people[who].is_on_lap && is_served(job, self->given, who) && !is_served(job, &self->tried, who))
            return false;
    }
    return true;
}

static bool ends_search(const search *self) {
    if (!keeps_rules(self->job, &self->tried))
        return false;
    if (self->visit) {
        self->visit(self->context, &self->tried);
        return false;
    }
    return !self->given || is_better(self);
}

static bool seat_from(search *self, int who) {
    const trip *job = self->job;
    if (who == job->person_count)
        return ends_search(self);
    if (!self->may_move[who])
        return seat_from(self, who + 1);

    for (int index = 0; index < job->seat_count; index++) {
        self->tried.seat_of[who] = index;
        if (self->given && who == self->claimant && index != self->claimed)
            continue;
        if (may_sit(job, &self->tried, who) && seat_from(self, who + 1))
            return true;
    }
    self->tried.seat_of[who] = NONE;
    return false;
}

static void unseat(search *self, int first, int end) {
    for (int who = first; who < end; who++) {
        self->may_move[who] = self->job->people[who].held == NONE;
        self->tried.seat_of[who] = self->job->people[who].held;
    }
}

bool can_seat(const trip *job, seating others, int first, int end) {
    search self = {.job = job, .tried = others};
    unseat(&self, first, end);
    return seat_from(&self, 0);
}

void visit_seatings(const trip *job, void (*visit)(void *context, const seating *answer), void *context) {
    search self = {.job = job, .visit = visit, .context = context};
    unseat(&self, 0, job->person_count);
    seat_from(&self, 0);
}

/* Once the adults of children and the infants on their laps are seated, nobody else's rules depend on where another
 * sits. So the former are tried in every seat, and the rest is a matching of people to seats. */
typedef struct matching {
    const trip *job;
    bool may_take[MOST_PEOPLE][MOST_SEATS];
    int sitter[MOST_SEATS];
    bool is_asked[MOST_SEATS];
} matching;

static bool is_escort(const trip *job, int who) {
    return job->people[who].age >= ADULT && booking_has_age(job, who, 0, CHILD_UNDER);
}

static bool is_seated_first(const trip *job, int who) {
    return job->people[who].is_on_lap || is_escort(job, who);
}

/* Takes a seat that is empty, or whose sitter can find another. */
static bool find_a_seat(matching *self, int who) {
    const trip *job = self->job;
    for (int index = 0; index < job->seat_count; index++) {
        int sitter = self->sitter[index];
        if (self->is_asked[index] || !self->may_take[who][index])
            continue;

        self->is_asked[index] = true;
        if (sitter == NONE || (!is_seated_first(job, sitter) && find_a_seat(self, sitter))) {
            self->sitter[index] = who;
            return true;
        }
    }
    return false;
}

static void find_choices(matching *self, seating tried, int who) {
    const trip *job = self->job;
    for (int index = 0; index < job->seat_count; index++) {
        tried.seat_of[who] = index;
        self->may_take[who][index] = suits(job, who, job->seats[index].tags) && has_company(job, &tried, who);
    }
}

static bool can_match_the_rest(const trip *job, const seating *first) {
    matching self = {.job = job};
    for (int index = 0; index < job->seat_count; index++)
        self.sitter[index] = NONE;
    for (int who = 0; who < job->person_count; who++)
        if (is_escort(job, who))
            self.sitter[first->seat_of[who]] = who;

    for (int who = 0; who < job->person_count; who++) {
        if (is_seated_first(job, who))
            continue;

        find_choices(&self, *first, who);
        memset(self.is_asked, 0, sizeof self.is_asked);
        if (!find_a_seat(&self, who))
            return false;
    }
    return true;
}

/* A booking's adults come before its infants. */
static bool seat_escorts_from(const trip *job, seating *tried, int who) {
    if (who == job->person_count)
        return can_match_the_rest(job, tried);
    if (!is_seated_first(job, who))
        return seat_escorts_from(job, tried, who + 1);

    for (int index = 0; index < job->seat_count; index++) {
        tried->seat_of[who] = index;
        if (may_sit(job, tried, who) && has_company(job, tried, who) && seat_escorts_from(job, tried, who + 1))
            return true;
    }
    tried->seat_of[who] = NONE;
    return false;
}

bool can_seat_groups(const trip *job) {
    seating tried;
    for (int who = 0; who < MOST_PEOPLE; who++)
        tried.seat_of[who] = NONE;
    return seat_escorts_from(job, &tried, 0);
}

static bool is_owed(const trip *job, const seating *answer, int claimant, int index, bool all_may_move) {
    search self = {.job = job, .tried = *answer, .given = answer, .claimant = claimant, .claimed = index};
    for (int who = 0; who < job->person_count; who++) {
        bool is_claimants = job->people[who].booking == job->people[claimant].booking;
        self.may_move[who] =
            job->people[who].held == NONE && answer->seat_of[who] != NONE && (all_may_move || is_claimants);
        if (self.may_move[who])
            self.tried.seat_of[who] = NONE;
    }
    return seat_from(&self, 0);
}

bool denies_access(const trip *job, const seating *answer, bool all_may_move) {
    for (int who = 0; who < job->person_count; who++) {
        const traveller *one = &job->people[who];
        if (!one->needs_access || one->held != NONE || answer->seat_of[who] == NONE || is_served(job, answer, who))
            continue;
        for (int index = 0; index < job->seat_count; index++)
            if (job->seats[index].tags & ACCESSIBLE && is_owed(job, answer, who, index, all_may_move))
                return true;
    }
    return false;
}
