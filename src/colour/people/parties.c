/* Moving one person at a time is slow to pack a hall with teams. So the free stretches of the rows are listed, and the
 * parties, the largest first, each take an end of one that is long enough and suits them. */
#include "colour/people/parties.h"

#include <stdlib.h>

/* The places of a row from `first` up to `end`. */
typedef struct stretch {
    uint32_t first, end;
    bool fills_from_left;
} stretch;

typedef struct party_layer {
    const colour_problem *problem;
    kept_problem *kept;
    stretch *stretches;
    uint32_t *order; /* in which they are tried */
    uint32_t count;
    uint32_t next; /* in that order */
} party_layer;

static bool is_tagged(const colour_people *people, uint32_t place) {
    return people->kinds[people->kind_of[place]].is_tagged;
}

static void list_stretches_of(party_layer *self, const colour_room *room) {
    for (uint32_t place = room->first; place < colour_room_end(room); place++) {
        if (self->problem->given[place] != COLOUR_OPEN)
            continue;

        bool goes_on = (place - room->first) % room->width > 0 && self->problem->given[place - 1] == COLOUR_OPEN;
        if (!goes_on)
            self->stretches[self->count++] = (stretch){.first = place};
        self->stretches[self->count - 1].end = place + 1;
    }
}

/* A tagged end is filled last. */
static gw_status list_stretches(party_layer *self, rng *random, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY_NEW(self->stretches, problem->cells, scratch, why);
    for (uint32_t room = 0; room < problem->room_count; room++)
        list_stretches_of(self, &problem->rooms[room]);

    TRY_NEW(self->order, self->count, scratch, why);
    for (uint32_t i = 0; i < self->count; i++) {
        stretch *row = &self->stretches[i];
        bool has_tag_at_left = is_tagged(problem->people, row->first);
        bool has_tag_at_right = is_tagged(problem->people, row->end - 1);
        row->fills_from_left = has_tag_at_left == has_tag_at_right ? rng_below(random, 2) : has_tag_at_right;
        self->order[i] = i;
    }
    rng_shuffle(random, self->order, self->count);
    return GW_OK;
}

static bool lay_in(party_layer *self, const colour_company *party, stretch *row) {
    const colour_people *people = self->problem->people;
    if (row->end - row->first < party->count)
        return false;

    uint32_t first = row->fills_from_left ? row->first : row->end - party->count;
    for (uint32_t i = 0; i < party->count; i++)
        if (person_fit(people, &people->persons[party->members[i]], first + i).faults > 0)
            return false;

    for (uint32_t i = 0; i < party->count; i++)
        kept_problem_keep(self->kept, party->members[i], first + i, COLOUR_SOME);
    if (row->fills_from_left)
        row->first += party->count;
    else
        row->end -= party->count;
    return true;
}

/* A party with someone who has a place already is left to the repair. So is one that fits nowhere. Returns how many
 * stretches it looked at. */
static uint32_t lay(party_layer *self, const colour_company *party, bool packs_tightly) {
    for (uint32_t i = 0; i < party->count; i++)
        if (person_keeps_place(&self->kept->people.persons[party->members[i]]))
            return 0;

    uint32_t looks = 0;
    for (bool is_laid = false; !is_laid && looks < self->count; looks++) {
        is_laid = lay_in(self, party, &self->stretches[self->order[self->next]]);
        if (!is_laid || !packs_tightly)
            self->next = (self->next + 1) % self->count;
    }
    return looks;
}

static int largest_first(const void *one, const void *other) {
    const colour_company *a = *(const colour_company *const *)one;
    const colour_company *b = *(const colour_company *const *)other;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a > b) - (a < b);
}

gw_status people_lay_parties(seater *self, bool packs_tightly, kept_problem *kept, gw_reason *why) {
    const colour_people *people = self->people;
    const colour_company **parties;
    size_t count = 0;
    TRY_NEW(parties, people->company_count, &self->scratch, why);
    for (uint32_t i = 0; i < people->company_count; i++)
        if (people->companies[i].is_together)
            parties[count++] = &people->companies[i];
    qsort(parties, count, sizeof *parties, largest_first);

    party_layer layer = {.problem = self->problem, .kept = kept};
    TRY(list_stretches(&layer, seater_random(self), &self->scratch, why));
    for (size_t i = 0; i < count; i++)
        TRY(board_spend(&self->plan.board, lay(&layer, parties[i], packs_tightly), why));
    return GW_OK;
}
