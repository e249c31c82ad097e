/* A cell can change its colour, or trade with a partner. The partners that are likely to matter come first: its
 * person's earlier place, the places beside those whom they are to sit with, and the cell's own neighbours. Then come
 * some empty cells and some of any kind, drawn by lot from those that suit the person.
 *
 * Each function here returns true once the taker wants no more. */
#include "colour/score/offers.h"

enum { MOST_COLOURS_OFFERED = 8, MOST_MATES_OFFERED = 8, MOST_NEIGHBOURS_OFFERED = 8 };

/* A list is looked through for so many times the partners that are wanted; and so many times further for someone
 * who is after a tag. */
enum { LOOKS_A_PARTNER = 16, LOOKS_FOR_A_TAG = 8 };

static bool offer(move_taker *taker, uint32_t one, occupant one_gets, uint32_t other, occupant other_gets) {
    plan_move move = {{one, other}, {one_gets, other_gets}};
    colour_score after = plan_try(taker->plan, &move);
    return taker->take(taker, &move, &after);
}

static occupant in_colour(occupant who, colour_id colour) {
    return (occupant){who.person, colour};
}

/* The colour that someone has cause to take in this cell: its pin, or the one that they had there before. */
static colour_id colour_called_for(const colour_plan *plan, uint32_t person, uint32_t cell) {
    if (person == NO_PERSON)
        return COLOUR_SOME;

    colour_id pin = plan->problem->given[plan->desks[cell].place];
    if (colour_is_real(pin))
        return pin;

    colour_id earlier = plan->people->persons[person].earlier.colour;
    return plan->home_of[person] == cell && earlier < plan->problem->colour_count ? earlier : COLOUR_SOME;
}

static bool offer_colours(move_taker *taker) {
    colour_plan *plan = taker->plan;
    uint32_t cell = taker->cell;
    occupant own = plan_occupant(plan, cell);

    colour_id called_for = colour_called_for(plan, own.person, cell);
    if (colour_is_real(called_for) && called_for != own.colour &&
        offer(taker, cell, in_colour(own, called_for), cell, in_colour(own, called_for)))
        return true;

    uint32_t count = plan->problem->colour_count;
    uint32_t first = rng_below(&plan->board.random, count);
    for (uint32_t i = 0; i < MIN(count, MOST_COLOURS_OFFERED); i++) {
        occupant changed = in_colour(own, (colour_id)((first + i) % count));
        if (changed.colour != own.colour && offer(taker, cell, changed, cell, changed))
            return true;
    }
    return false;
}

/* Some colour that would not clash in the cell, or COLOUR_SOME. */
static colour_id draw_fitting_colour(colour_plan *plan, uint32_t cell) {
    uint32_t count = plan->problem->colour_count;
    uint32_t first = rng_below(&plan->board.random, count);
    for (uint32_t i = 0; i < MIN(count, MOST_COLOURS_OFFERED); i++) {
        colour_id colour = (colour_id)((first + i) % count);
        if (board_clashes(&plan->board, cell, colour) == 0)
            return colour;
    }
    return COLOUR_SOME;
}

/* The occupant of `from` goes to `to` in a colour that suits it there, and the other comes back as it is. */
static bool offer_trade_in_new_colour(move_taker *taker, uint32_t from, uint32_t to) {
    colour_plan *plan = taker->plan;
    if (!plan_may_change_colour(plan, from))
        return false;

    occupant mover = plan_occupant(plan, from);
    colour_id colour = colour_called_for(plan, mover.person, to);
    if (!colour_is_real(colour) && plan_is_empty(plan, to) && board_clashes(&plan->board, to, mover.colour) > 0)
        colour = draw_fitting_colour(plan, to);

    if (!colour_is_real(colour) || colour == mover.colour)
        return false;
    return offer(taker, from, plan_occupant(plan, to), to, in_colour(mover, colour));
}

/* Would it make no difference to the score which of these two cells' people is where? */
static bool people_are_alike(const colour_plan *plan, uint32_t one, uint32_t other) {
    const colour_person *a = plan_person(plan, one);
    const colour_person *b = plan_person(plan, other);
    if (!a || !b)
        return a == b;
    return a->ask == b->ask && a->company_count + b->company_count == 0 && !a->was_seated && !b->was_seated;
}

static bool offer_trades(move_taker *taker, uint32_t partner) {
    colour_plan *plan = taker->plan;
    uint32_t cell = taker->cell;
    occupant own = plan_occupant(plan, cell);
    occupant other = plan_occupant(plan, partner);

    bool may_trade_colours =
        own.colour != other.colour && plan_may_change_colour(plan, cell) && plan_may_change_colour(plan, partner);
    bool are_alike = people_are_alike(plan, cell, partner);
    bool may_trade_people = plan_may_leave(plan, cell) && plan_may_leave(plan, partner);

    /* Only the colours trade; */
    if (may_trade_colours && offer(taker, cell, in_colour(own, other.colour), partner, in_colour(other, own.colour)))
        return true;
    if (!may_trade_people || (are_alike && (may_trade_colours || own.colour == other.colour)))
        return false;

    /* or only the people; */
    if (may_trade_colours && offer(taker, cell, in_colour(other, own.colour), partner, in_colour(own, other.colour)))
        return true;

    /* or both. */
    return offer(taker, cell, other, partner, own) || offer_trade_in_new_colour(taker, cell, partner) ||
           offer_trade_in_new_colour(taker, partner, cell);
}

static bool is_partner(const move_taker *taker, uint32_t partner) {
    return partner != taker->cell && plan_can_change(taker->plan, partner) && taker->wants(taker, partner);
}

static bool offer_partner(move_taker *taker, uint32_t partner) {
    return is_partner(taker, partner) && offer_trades(taker, partner);
}

static bool offer_places_beside_mates(move_taker *taker, const colour_company *company) {
    colour_plan *plan = taker->plan;
    uint32_t first = rng_below(&plan->board.random, company->count);
    for (uint32_t i = 0; i < MIN(company->count, MOST_MATES_OFFERED); i++) {
        uint32_t mate = plan->cell_of[company->members[(first + i) % company->count]];
        if (mate != taker->cell && (offer_partner(taker, mate - 1) || offer_partner(taker, mate + 1)))
            return true;
    }
    return false;
}

static bool offer_own_places(move_taker *taker, uint32_t index) {
    const colour_people *people = taker->plan->people;
    const colour_person *person = &people->persons[index];
    if (offer_partner(taker, taker->plan->home_of[index]))
        return true;

    for (uint32_t i = 0; i < person->company_count; i++) {
        const colour_company *company = &people->companies[person->companies[i]];
        if (company->is_together && offer_places_beside_mates(taker, company))
            return true;
    }
    return false;
}

static bool offer_neighbours(move_taker *taker) {
    colour_board *board = &taker->plan->board;
    const board_link *links = board->links;
    uint32_t first = rng_below(&board->random, board->link_count);
    for (uint32_t i = 0; i < MIN(board->link_count, MOST_NEIGHBOURS_OFFERED); i++)
        if (offer_partner(taker, taker->cell + links[(first + i) % board->link_count].step))
            return true;
    return false;
}

/* The person whose needs narrow the choice of partners; NULL if there is none. */
static const colour_person *mover_of(const move_taker *taker) {
    return plan_may_leave(taker->plan, taker->cell) ? plan_person(taker->plan, taker->cell) : NULL;
}

static bool offer_by_lot(move_taker *taker, const uint32_t *cells, uint32_t count, uint32_t most_looks) {
    colour_plan *plan = taker->plan;
    const colour_person *mover = mover_of(taker);
    if (count == 0)
        return false;

    /* Somebody whose own place breaks a rule may gain even from another that does. */
    uint8_t most_faults = mover ? MAX(plan_fit(plan, mover, taker->cell).faults, 1) - 1 : 0;
    uint32_t step = scattering_step(count);
    uint32_t index = rng_below(&plan->board.random, count);
    uint32_t partners = 0;

    for (uint32_t looks = 0; looks < MIN(count, most_looks) && partners < taker->most_partners; looks++) {
        uint32_t partner = cells[index];
        index += step;
        if (index >= count)
            index -= count;

        plan->board.work++;
        bool suits = !mover || plan_fit(plan, mover, partner).faults <= most_faults;
        if (!suits || !is_partner(taker, partner))
            continue;

        partners++;
        if (offer_trades(taker, partner))
            return true;
    }
    return false;
}

static bool offer_any_kind(move_taker *taker, uint32_t most_looks) {
    const colour_plan *plan = taker->plan;
    const colour_person *mover = mover_of(taker);
    if (!mover)
        return offer_by_lot(taker, plan->cells, plan->cell_count, most_looks);

    const colour_ask *ask = &plan->people->asks[mover->ask];
    uint32_t first = plan->kind_starts[ask->first_kind];
    uint32_t count = plan->kind_starts[ask->end_kind] - first;
    if (ask->has_needs || ask->has_wish)
        most_looks *= LOOKS_FOR_A_TAG;
    return offer_by_lot(taker, plan->cells + first, count, most_looks);
}

void offer_moves(move_taker *taker) {
    const colour_plan *plan = taker->plan;
    uint32_t cell = taker->cell;
    uint32_t person = plan_occupant(plan, cell).person;
    uint32_t most_looks = LOOKS_A_PARTNER * taker->most_partners;

    if (person != NO_PERSON && offer_own_places(taker, person))
        return;
    if (plan_may_change_colour(plan, cell) && taker->wants(taker, cell) && offer_colours(taker))
        return;
    if (offer_neighbours(taker))
        return;

    bool may_go_to_empty = !plan_is_empty(plan, cell) && plan_may_leave(plan, cell);
    if (may_go_to_empty && offer_by_lot(taker, plan->empties, plan->empty_count, most_looks))
        return;
    offer_any_kind(taker, most_looks);
}

void offer_moves_with(move_taker *taker, uint32_t partner) {
    if (partner != taker->cell)
        offer_partner(taker, partner);
    else if (plan_may_change_colour(taker->plan, partner) && taker->wants(taker, partner))
        offer_colours(taker);
}
