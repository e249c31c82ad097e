/* The filled places are shuffled, and put in queues: one for each demand, which a matching has chosen places for, and
 * then one for each group, or just one where any colour will do. Each person takes the next place of their own queue.
 */
#include "colour/people.h"

#include "colour/demands.h"

/* Which of the seed's streams of random numbers this is. */
enum { SEATING_STREAM = 7 };

/* Linked lists of places. A link is a place plus 1, and 0 ends a list. */
typedef struct place_queues {
    uint32_t *heads, *next;
} place_queues;

gw_status colour_people_open(colour_answer *answer, pool *owner, gw_reason *why) {
    size_t count = answer->problem->people->count;
    if (!answer->placed)
        TRY_NEW(answer->placed, count, owner, why);
    for (size_t i = 0; i < count; i++)
        answer->placed[i] = NOWHERE;
    return GW_OK;
}

/* `demand` counts from 1, and is 0 for none. */
static size_t queue_of(const colour_problem *problem, uint32_t demand, colour_id colour) {
    if (demand > 0)
        return demand - 1;
    return problem->demand_count + (problem->people->are_grouped ? colour : 0U);
}

static gw_status fill_queues(const colour_answer *answer, budget *limits, pool *scratch, place_queues *queues,
                             gw_reason *why) {
    const colour_problem *problem = answer->problem;
    rng random = rng_from(problem->seed, SEATING_STREAM);
    uint16_t *serves;
    TRY_NEW(serves, problem->area, scratch, why);
    TRY(demands_match(problem, answer->cells, &random, serves, limits, why));

    uint32_t *order;
    TRY_NEW(order, problem->area, scratch, why);
    for (uint32_t place = 0; place < problem->area; place++)
        order[place] = place;
    rng_shuffle(&random, order, problem->area);

    TRY_NEW(queues->next, problem->area, scratch, why);
    TRY_NEW(queues->heads, problem->demand_count + problem->colour_count, scratch, why);
    for (uint32_t i = 0; i < problem->area; i++) {
        uint32_t place = order[i];
        bool is_kept = problem->kinds[place] == KIND_KEPT;
        if (is_kept || !colour_is_real(answer->cells[place]))
            continue;

        uint32_t *head = &queues->heads[queue_of(problem, serves[place], answer->cells[place])];
        queues->next[place] = *head;
        *head = place + 1;
    }
    return GW_OK;
}

static uint32_t take_place(place_queues *queues, size_t queue) {
    if (queues->heads[queue] == 0)
        return NO_PLACE;

    uint32_t place = queues->heads[queue] - 1;
    queues->heads[queue] = queues->next[place];
    return place;
}

static gw_status deal_places(colour_answer *answer, budget *limits, pool *scratch, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    place_queues queues;
    TRY(fill_queues(answer, limits, scratch, &queues, why));

    for (size_t i = 0; i < problem->people->count; i++) {
        const colour_person *person = &problem->people->persons[i];
        uint32_t place = person->asked.place;
        if (place == NO_PLACE)
            place = take_place(&queues, queue_of(problem, person->demand, person->asked.colour));
        if (place != NO_PLACE)
            answer->placed[i] = (colour_placement){colour_spot_of(problem, place).room, place, answer->cells[place]};
    }
    return GW_OK;
}

gw_status colour_people_seat(colour_answer *answer, budget *limits, pool *owner, gw_reason *why) {
    assert(answer->exists && !answer->letters);
    TRY(colour_people_open(answer, owner, why));

    pool scratch = {0};
    gw_status status = deal_places(answer, limits, &scratch, why);
    pool_free(&scratch);
    TRY(status);
    return colour_check_people(answer->problem, answer->placed, why);
}
