/* People who ask for the same are one class, and places of one kind and colour are one bin. The network is then small:
 *
 *     source -> classes -> the bins that suit them -> sink
 *
 * Its cheapest flow is the best matching. Bins that have no colour yet suit all the classes of one ask alike, so
 * those reach them through one node, the ask's hub, and a thousand courses do not each need an arc to a thousand rooms.
 * Someone who could stay where they were has an arc of their own to that place's bin, which saves the cost of a move.
 * Within a class and within a bin, lots are drawn. */
#include "colour/people/match.h"

#include <stdlib.h>

#include "base/order.h"
#include "colour/people/flow.h"

/* Each is worth more than any number of the next that one exchange of places could save. */
#define MOVE_COST ((int64_t)1 << 42)
#define WISH_COST ((int64_t)1 << 21)

/* A person with their ask, or a place with its kind. */
typedef struct entry {
    uint32_t sort;
    colour_id colour; /* or COLOUR_SOME */
    uint32_t lot;
    uint32_t index;
} entry;

/* Entries in order, cut into groups that agree in sort and colour: classes, or bins. */
typedef struct grouping {
    entry *entries;
    uint32_t count;
    uint32_t *starts; /* of each group, and then their end */
    uint32_t *next;   /* of each group's entries, the first that may still be free */
    uint32_t group_count;
    uint32_t first_node;
} grouping;

typedef struct matcher {
    const colour_problem *problem;
    const colour_people *people;
    const colour_id *marks;
    pool scratch;
    people_match *made;

    grouping classes, bins;
    uint32_t *bin_of;     /* each place */
    uint32_t *first_bin;  /* of each kind, and then their end */
    uint32_t *of_colour;  /* the first bin of each colour, plus 1; or 0 */
    uint32_t *next_alike; /* likewise, the next bin that has the same colour */
    bool *is_taken;       /* for each place */
    flow_network network;
    uint32_t *general_arcs;      /* where each class's arcs to bins start, and then their end */
    uint32_t hub_arc, hub_taken; /* the arc from a hub that is being followed, and how much of its flow has been */
    uint32_t *stay_arc;          /* of each person; 0 if they cannot stay */
} matcher;

static bool is_on_offer(colour_id mark) {
    return mark != COLOUR_EMPTY && mark != COLOUR_NO_CELL;
}

bool person_could_stay(const colour_problem *problem, const colour_id *marks, uint32_t person) {
    const colour_people *people = problem->people;
    const colour_person *who = &people->persons[person];
    uint32_t home = who->earlier.place;
    if (home == NO_PLACE || !is_on_offer(marks[home]) || !colours_agree(marks[home], who->asked.colour))
        return false;

    colour_id colour = who->earlier.colour;
    if (who->had_colour && (colour >= problem->colour_count || !colours_agree(colour, marks[home]) ||
                            !colours_agree(colour, who->asked.colour)))
        return false;

    if (person_keeps_place(who))
        return who->asked.place == home;
    return people->keepers[home] == NO_PERSON && person_fit(people, who, home).faults == 0;
}

gw_status people_find_stayers(const colour_problem *problem, pool *owner, uint32_t **stayers, gw_reason *why) {
    TRY_NEW(*stayers, problem->area, owner, why);
    for (uint32_t place = 0; place < problem->area; place++)
        (*stayers)[place] = NO_PERSON;

    for (uint32_t person = 0; person < problem->people->count; person++)
        if (person_could_stay(problem, problem->given, person))
            (*stayers)[problem->people->persons[person].earlier.place] = person;
    return GW_OK;
}

static int by_sort_and_colour(const void *one, const void *other) {
    const entry *a = one;
    const entry *b = other;
    if (a->sort != b->sort)
        return compare_numbers(a->sort, b->sort);
    if (a->colour != b->colour)
        return compare_numbers(a->colour, b->colour);
    if (a->lot != b->lot)
        return compare_numbers(a->lot, b->lot);
    return compare_numbers(a->index, b->index);
}

static void add_entry(grouping *self, uint32_t sort, colour_id colour, uint32_t index, rng *random) {
    uint32_t lot = (uint32_t)rng_next(random);
    self->entries[self->count++] = (entry){sort, colour_is_real(colour) ? colour : COLOUR_SOME, lot, index};
}

static gw_status cut_into_groups(grouping *self, uint32_t first_node, pool *scratch, gw_reason *why) {
    qsort(self->entries, self->count, sizeof *self->entries, by_sort_and_colour);
    TRY_NEW(self->starts, self->count + 1, scratch, why);
    TRY_NEW(self->next, self->count, scratch, why);

    for (uint32_t i = 0; i < self->count; i++) {
        const entry *own = &self->entries[i];
        if (i > 0 && own->sort == own[-1].sort && own->colour == own[-1].colour)
            continue;

        self->next[self->group_count] = i;
        self->starts[self->group_count++] = i;
    }
    self->starts[self->group_count] = self->count;
    self->first_node = first_node;
    return GW_OK;
}

static const entry *first_of(const grouping *self, uint32_t group) {
    return &self->entries[self->starts[group]];
}

static uint32_t size_of(const grouping *self, uint32_t group) {
    return self->starts[group + 1] - self->starts[group];
}

static gw_status make_classes(matcher *self, rng *random, gw_reason *why) {
    TRY_NEW(self->classes.entries, self->people->count, &self->scratch, why);
    for (uint32_t index = 0; index < self->people->count; index++) {
        const colour_person *person = &self->people->persons[index];
        self->made->place_of[index] = person->asked.place;
        if (!person_keeps_place(person))
            add_entry(&self->classes, person->ask, person->asked.colour, index, random);
    }
    return cut_into_groups(&self->classes, FLOW_FIRST_FREE_NODE, &self->scratch, why);
}

static gw_status make_bins(matcher *self, rng *random, gw_reason *why) {
    const colour_people *people = self->people;
    grouping *bins = &self->bins;
    TRY_NEW(bins->entries, self->problem->area, &self->scratch, why);
    for (uint32_t place = 0; place < self->problem->area; place++)
        if (is_on_offer(self->marks[place]) && people->keepers[place] == NO_PERSON)
            add_entry(bins, people->kind_of[place], self->marks[place], place, random);
    TRY(cut_into_groups(bins, self->classes.first_node + self->classes.group_count, &self->scratch, why));

    TRY_NEW(self->bin_of, self->problem->area, &self->scratch, why);
    TRY_NEW(self->first_bin, people->kind_count + 1, &self->scratch, why);
    for (uint32_t bin = 0; bin < bins->group_count; bin++) {
        self->first_bin[first_of(bins, bin)->sort + 1]++;
        for (uint32_t i = bins->starts[bin]; i < bins->starts[bin + 1]; i++)
            self->bin_of[bins->entries[i].index] = bin;
    }

    for (uint32_t kind = 0; kind < people->kind_count; kind++)
        self->first_bin[kind + 1] += self->first_bin[kind];
    return GW_OK;
}

static gw_status list_bins_by_colour(matcher *self, gw_reason *why) {
    TRY_NEW(self->of_colour, self->problem->named_colours, &self->scratch, why);
    TRY_NEW(self->next_alike, self->bins.group_count, &self->scratch, why);
    for (uint32_t bin = 0; bin < self->bins.group_count; bin++) {
        colour_id colour = first_of(&self->bins, bin)->colour;
        if (colour_is_real(colour)) {
            self->next_alike[bin] = self->of_colour[colour];
            self->of_colour[colour] = bin + 1;
        }
    }
    return GW_OK;
}

static int64_t cost_of(place_fit fit) {
    return fit.misses_wish * WISH_COST + fit.spare_tags;
}

static uint32_t hub_of(const matcher *self, uint32_t ask) {
    return self->bins.first_node + self->bins.group_count + ask;
}

/* The arc never fills, so a search from a class that is left short reaches every bin that suits it. */
static gw_status link_if_it_suits(matcher *self, uint32_t node, const colour_ask *ask, uint32_t bin, gw_reason *why) {
    place_fit fit = ask_fit(ask, first_of(&self->bins, bin)->sort);
    if (fit.faults > 0)
        return GW_OK;
    return flow_add(&self->network, node, self->bins.first_node + bin, UINT32_MAX, MOVE_COST + cost_of(fit), why);
}

static gw_status link_hub(matcher *self, uint32_t index, gw_reason *why) {
    const colour_ask *ask = &self->people->asks[index];
    for (uint32_t bin = self->first_bin[ask->first_kind]; bin < self->first_bin[ask->end_kind]; bin++)
        if (!colour_is_real(first_of(&self->bins, bin)->colour))
            TRY(link_if_it_suits(self, hub_of(self, index), ask, bin, why));
    return GW_OK;
}

/* Its first arc is to its hub. It then looks through the bins of its room, or else those of its colour. */
static gw_status link_to_bins(matcher *self, uint32_t group, gw_reason *why) {
    const entry *member = first_of(&self->classes, group);
    const colour_ask *ask = &self->people->asks[member->sort];
    uint32_t node = self->classes.first_node + group;
    TRY(flow_add(&self->network, node, hub_of(self, member->sort), UINT32_MAX, 0, why));

    if (colour_is_real(member->colour) && !ask->has_room) {
        for (uint32_t link = self->of_colour[member->colour]; link > 0; link = self->next_alike[link - 1])
            TRY(link_if_it_suits(self, node, ask, link - 1, why));
        return GW_OK;
    }

    for (uint32_t bin = self->first_bin[ask->first_kind]; bin < self->first_bin[ask->end_kind]; bin++) {
        colour_id colour = first_of(&self->bins, bin)->colour;
        if (colour_is_real(colour) && colours_agree(member->colour, colour))
            TRY(link_if_it_suits(self, node, ask, bin, why));
    }
    return GW_OK;
}

static gw_status link_to_homes(matcher *self, uint32_t group, gw_reason *why) {
    for (uint32_t i = self->classes.starts[group]; i < self->classes.starts[group + 1]; i++) {
        uint32_t index = self->classes.entries[i].index;
        if (!person_could_stay(self->problem, self->marks, index))
            continue;

        const colour_person *person = &self->people->persons[index];
        uint32_t home = person->earlier.place;
        self->stay_arc[index] = self->network.arc_count;
        TRY(flow_add(&self->network, self->classes.first_node + group, self->bins.first_node + self->bin_of[home], 1,
                     cost_of(person_fit(self->people, person, home)), why));
    }
    return GW_OK;
}

static gw_status make_network(matcher *self, gw_reason *why) {
    const grouping *classes = &self->classes;
    const grouping *bins = &self->bins;
    flow_network *network = &self->network;
    TRY(flow_open(network, hub_of(self, self->people->ask_count), &self->scratch, why));
    TRY_NEW(self->general_arcs, classes->group_count + 1, &self->scratch, why);
    TRY_NEW(self->stay_arc, self->people->count, &self->scratch, why);

    for (uint32_t group = 0; group < classes->group_count; group++)
        TRY(flow_add(network, FLOW_SOURCE, classes->first_node + group, size_of(classes, group), 0, why));
    for (uint32_t bin = 0; bin < bins->group_count; bin++)
        TRY(flow_add(network, bins->first_node + bin, FLOW_SINK, size_of(bins, bin), 0, why));

    self->hub_arc = network->arc_count;
    for (uint32_t ask = 0; ask < self->people->ask_count; ask++)
        TRY(link_hub(self, ask, why));

    self->general_arcs[0] = network->arc_count;
    for (uint32_t group = 0; group < classes->group_count; group++) {
        TRY(link_to_bins(self, group, why));
        self->general_arcs[group + 1] = network->arc_count;
    }

    for (uint32_t group = 0; group < classes->group_count; group++)
        TRY(link_to_homes(self, group, why));
    return GW_OK;
}

static void give(matcher *self, uint32_t person, uint32_t place) {
    self->made->place_of[person] = place;
    self->is_taken[place] = true;
}

static void give_from_bin(matcher *self, uint32_t group, uint32_t bin) {
    uint32_t *member = &self->classes.next[group];
    while (self->made->place_of[self->classes.entries[*member].index] != NO_PLACE)
        ++*member;

    uint32_t *place = &self->bins.next[bin];
    while (self->is_taken[self->bins.entries[*place].index])
        ++*place;

    assert(*member < self->classes.starts[group + 1] && *place < self->bins.starts[bin + 1]);
    give(self, self->classes.entries[*member].index, self->bins.entries[*place].index);
}

/* Any of a hub's people may take any of its places, so each takes the next. The hubs are used up in turn. */
static uint32_t take_bin_from_hub(matcher *self) {
    while (self->hub_taken == flow_along(&self->network, self->hub_arc)) {
        self->hub_arc += 2;
        self->hub_taken = 0;
    }

    self->hub_taken++;
    return self->network.arcs[self->hub_arc].to - self->bins.first_node;
}

static void follow_arcs_of(matcher *self, uint32_t group) {
    const flow_network *network = &self->network;
    uint32_t to_hub = self->general_arcs[group];
    for (uint32_t left = flow_along(network, to_hub); left > 0; left--)
        give_from_bin(self, group, take_bin_from_hub(self));

    for (uint32_t arc = to_hub + 2; arc < self->general_arcs[group + 1]; arc += 2)
        for (uint32_t left = flow_along(network, arc); left > 0; left--)
            give_from_bin(self, group, network->arcs[arc].to - self->bins.first_node);
}

static void follow_flow(matcher *self) {
    for (uint32_t person = 0; person < self->people->count; person++)
        if (self->stay_arc[person] && flow_along(&self->network, self->stay_arc[person]) > 0)
            give(self, person, self->people->persons[person].earlier.place);

    for (uint32_t group = 0; group < self->classes.group_count; group++)
        follow_arcs_of(self, group);
}

/* Every place that suits the classes which this one can reach is taken by them, and that is still too few. */
static void list_rivals(matcher *self, uint32_t short_class, uint32_t unplaced) {
    const grouping *classes = &self->classes;
    people_match *made = self->made;
    flow_spread_from(&self->network, classes->first_node + short_class);

    made->rivals[made->rival_count++] = unplaced;
    for (uint32_t group = 0; group < classes->group_count; group++) {
        if (!flow_reaches(&self->network, classes->first_node + group))
            continue;

        for (uint32_t i = classes->starts[group]; i < classes->starts[group + 1]; i++)
            if (classes->entries[i].index != unplaced)
                made->rivals[made->rival_count++] = classes->entries[i].index;
    }
}

static void find_rivals(matcher *self) {
    const grouping *classes = &self->classes;
    for (uint32_t group = 0; group < classes->group_count; group++)
        for (uint32_t i = classes->starts[group]; i < classes->starts[group + 1]; i++)
            if (self->made->place_of[classes->entries[i].index] == NO_PLACE) {
                list_rivals(self, group, classes->entries[i].index);
                return;
            }
}

static void add_up_floor(const matcher *self) {
    int64_t *terms = self->made->floor.terms;
    for (uint32_t index = 0; index < self->people->count; index++) {
        const colour_person *person = &self->people->persons[index];
        uint32_t place = self->made->place_of[index];
        bool stays = place == person->earlier.place && person_could_stay(self->problem, self->marks, index);
        terms[TERM_MOVES] += person->was_seated && !stays;
        if (person_keeps_place(person))
            continue;

        place_fit fit = person_fit(self->people, person, place);
        terms[TERM_WISHES] += fit.misses_wish;
        terms[TERM_TAGS] += fit.spare_tags;
    }
}

static gw_status match(matcher *self, rng *random, budget *limits, gw_reason *why) {
    TRY_NEW(self->is_taken, self->problem->area, &self->scratch, why);
    TRY(make_classes(self, random, why));
    TRY(make_bins(self, random, why));
    TRY(list_bins_by_colour(self, why));
    TRY(make_network(self, why));
    TRY(flow_run(&self->network, limits, why));

    follow_flow(self);
    find_rivals(self);
    if (self->made->rival_count == 0)
        add_up_floor(self);
    return GW_OK;
}

gw_status people_match_to(const colour_problem *problem, const colour_id *marks, rng *random, budget *limits,
                          pool *owner, people_match *made, gw_reason *why) {
    *made = (people_match){0};
    TRY_NEW(made->place_of, problem->people->count, owner, why);
    TRY_NEW(made->rivals, problem->people->count, owner, why);

    matcher self = {
        .problem = problem,
        .people = problem->people,
        .marks = marks,
        .scratch.budget = owner->budget,
        .made = made,
    };
    gw_status status = match(&self, random, limits, why);
    pool_free(&self.scratch);
    return status;
}
