/* The mends of a seating plan. The nearest keeps every rule, and lets some who keep their places move. */
#include "format/colour/advice.h"
#include "format/colour/read/companies.h"
#include "format/text/listing.h"

/* Each mend costs a trial, so only the first few values of an option get one. */
enum { MOST_VALUES_TRIED = 4 };

/* The roster becomes the earlier plan, and its own columns of places, and perhaps of rooms, are passed over. */
static gw_status propose_moving(const option_values *options, const char *purpose, bool frees_rooms,
                                advice_list *advice, gw_reason *why) {
    static const char *const passed_over[] = {"place=", "colour=", "room="};
    size_t own = option_count(options, OPTION_COLUMN);
    size_t added = COUNT_OF(passed_over) - !frees_rooms;

    const char **columns;
    TRY_NEW(columns, own + added, advice->memory, why);
    for (size_t i = 0; i < own + added; i++)
        columns[i] = i < own ? option_text(options, OPTION_COLUMN, i) : passed_over[i - own];

    TRY(advice_add(advice, FAMILY_MOVES, why, "let as few people move%s as it takes to %s",
                   frees_rooms ? ", even to another room," : "", purpose));
    TRY(advice_set(advice, OPTION_FROM, option_file(options, OPTION_PEOPLE, 0)->name, why));
    return advice_replace(advice, OPTION_COLUMN, columns, own + added, why);
}

static bool reserves_a_room(const colour_input *given) {
    for (uint32_t room = 0; room < given->problem.room_count; room++)
        if (hall_reserves(&given->hall, given->problem.rooms[room].name))
            return true;
    return false;
}

static gw_status propose_moves(const colour_input *given, const option_values *options, advice_list *advice,
                               gw_reason *why) {
    const colour_people *people = &given->people->people;
    listing newcomers = {0};
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++)
        if (!person_keeps_place(person))
            listing_add(&newcomers, person->name);

    bool can_be_read_again = strcmp(option_file(options, OPTION_PEOPLE, 0)->name, "standard input") != 0;
    if (newcomers.count == people->count || people->are_revised || !can_be_read_again)
        return GW_OK;

    const char *purpose = "keep the rules";
    if (newcomers.count > 0)
        TRY_PRINT(purpose, advice->memory, why, "seat %s",
                  newcomers.count <= MOST_NEWCOMERS_NAMED ? newcomers.text : "everyone");

    TRY(propose_moving(options, purpose, false, advice, why));

    /* In a plan, a room that was given cannot be told from one that was chosen. Without them all, nobody would have a
     * claim on a reserved room. */
    bool may_free_rooms = given->problem.room_count > 1 && !reserves_a_room(given);
    return may_free_rooms ? propose_moving(options, purpose, true, advice, why) : GW_OK;
}

static gw_status propose_less_distance(const option_values *options, size_t index, advice_list *advice,
                                       gw_reason *why) {
    separation rule;
    TRY(separation_parse(option_text(options, OPTION_SEPARATE, index), &rule, why));

    for (uint32_t distance = rule.distance; distance > 1;) {
        distance = (uint32_t)advice_shorten(distance, rule.distance);
        const char *shorter;
        TRY_PRINT(shorter, advice->memory, why, "%.*s=%" PRIu32, (int)rule.column.size, rule.column.bytes, distance);
        TRY(advice_add(advice, FAMILY_SEPARATE, why, "keep people apart by only %" PRIu32 " row%s and column%s",
                       distance, PLURAL(distance), PLURAL(distance)));
        TRY(advice_replace_one(advice, options, OPTION_SEPARATE, index, shorter, why));
    }
    return GW_OK;
}

gw_status colour_propose_for_people(const colour_input *given, const option_values *options, advice_list *advice,
                                    gw_reason *why) {
    static const struct {
        option_id option;
        unsigned family;
        const char *deed;
    } rules[] = {
        {OPTION_SEPARATE, FAMILY_SEPARATE, "stop keeping people apart by"},
        {OPTION_TOGETHER, FAMILY_TOGETHER, "stop seating people together by"},
        {OPTION_RESERVE, FAMILY_RESERVE, "let anyone sit in the places reserved as"},
    };

    TRY(propose_moves(given, options, advice, why));
    for (size_t i = 0; i < MIN(option_count(options, OPTION_SEPARATE), MOST_VALUES_TRIED); i++)
        TRY(propose_less_distance(options, i, advice, why));

    for (size_t rule = 0; rule < COUNT_OF(rules); rule++) {
        option_id option = rules[rule].option;
        for (size_t i = 0; i < MIN(option_count(options, option), MOST_VALUES_TRIED); i++) {
            TRY(advice_add(advice, rules[rule].family, why, "%s '%.80s'", rules[rule].deed,
                           option_text(options, option, i)));
            TRY(advice_replace_one(advice, options, option, i, NULL, why));
        }
    }
    return GW_OK;
}

void colour_tell_of_revising(const colour_input *given, const advice_list *advice, gw_reason *refusal) {
    const colour_people *people = &given->people->people;
    bool is_advised = advice->count > 0 && advice->entries->family == FAMILY_MOVES;
    if (people->keep_any_seat && !people->are_revised && !is_advised && reserves_a_room(given))
        reason_append(refusal, "; to let people change rooms, revise the plan, with the roster that it came from");
}
