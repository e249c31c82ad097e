#include "format/colour/write/summary.h"

#include <stdio.h>

#include "colour/check_people.h"
#include "format/colour/write/looks.h"
#include "format/colour/write/moves.h"
#include "format/text/listing.h"

enum { MOST_FAULTS_NOTED = 20, NAMES_A_WARNING = 12, ITEM_SIZE = 140 };

static void warn_of_clashes(const colour_answer *answer, notes *warnings) {
    const clash_list *clashes = &answer->clashes;
    for (size_t i = 0; i < MIN(clashes->count, MOST_FAULTS_NOTED); i++) {
        clash_list just_one = {.kept = &clashes->kept[i], .capacity = 1, .count = 1};
        gw_reason line;
        reason_clear(&line);
        colour_describe_clashes(answer->problem, answer->cells, answer->sitters, &just_one, &line);
        note(warnings, "Clash: %s.", line.message);
    }

    if (clashes->count > MOST_FAULTS_NOTED)
        note(warnings, "The JSON output lists the other clashes, up to %d.", MOST_CLASHES_KEPT);
}

static void warn_of_breaches(const colour_answer *answer, notes *warnings) {
    const breach_list *breaches = &answer->breaches;
    for (size_t i = 0; i < MIN(breaches->count, breaches->capacity); i++) {
        gw_reason line;
        colour_describe_breach(answer, breaches->kept[i], &line);
        note(warnings, "Not kept: %s.", line.message);
    }

    if (breaches->count > breaches->capacity)
        note(warnings, "%" PRIu64 " more rules about people are not kept.", breaches->count - breaches->capacity);
}

/* False if it turns out to keep every rule. */
static bool warn_of_best_effort(const colour_answer *answer, notes *warnings) {
    const clash_list *clashes = &answer->clashes;
    gw_reason miscount;
    bool keeps_counts = colour_check_counts(answer->problem, answer->cells, &miscount) == GW_OK;
    if (keeps_counts && clashes->count == 0 && answer->breaches.count == 0)
        return false;

    note(warnings, "This is a best effort: it %s, and has %s%" PRIu64 " %s.",
         answer->problem->people ? "seats everyone" : "keeps the counts and pins", clashes->has_more ? "at least " : "",
         clashes->count, clashes->count == 1 ? "clash" : "clashes");
    if (!keeps_counts)
        note(warnings, "Not kept: %s.", miscount.message);

    warn_of_breaches(answer, warnings);
    warn_of_clashes(answer, warnings);
    return true;
}

static void note_fewest(fewest_proof proof, uint32_t count, const char *noun, notes *summary) {
    if (proof == FEWEST_PROVEN)
        note(summary, "%" PRIu32 " %s%s: the fewest, proven.", count, noun, PLURAL(count));
    if (proof == FEWEST_NOT_PROVEN)
        note(summary,
             "%" PRIu32 " %s%s: the fewest found, but not all other choices were ruled out, so this is not proven.",
             count, noun, PLURAL(count));
}

static void note_rooms(const colour_answer *answer, notes *summary) {
    const colour_problem *problem = answer->problem;
    listing used = {0};
    listing unused = {0};

    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        uint32_t places = 0;
        uint32_t people = 0;
        for (uint32_t place = room->first; place < colour_room_end(room); place++) {
            places += answer->cells[place] != COLOUR_NO_CELL;
            people += colour_is_real(answer->cells[place]);
        }

        char item[ITEM_SIZE];
        snprintf(item, sizeof item, "%.24s %" PRIu32 " of %" PRIu32, room->name, people, places);
        listing_add(people > 0 ? &used : &unused, people > 0 ? item : room->name);
    }

    note_fewest(answer->fewest_rooms, (uint32_t)used.count, "room", summary);
    note(summary, "Rooms: %s%s%s.", used.text, unused.count > 0 ? "; not used: " : "", unused.text);
}

/* Everyone whose wish is not met is named, some to a line. */
static void tell_of_wishes(const colour_input *given, const colour_answer *answer, notes *summary, notes *warnings) {
    const colour_people *people = given->problem.people;
    char names[NAMES_A_WARNING * ITEM_SIZE];
    size_t size = 0;
    size_t wishes = 0;
    size_t unmet = 0;

    for (size_t index = 0; index < people->count; index++) {
        const colour_person *person = &people->persons[index];
        text_span rest = text_of(person->prefers);
        wishes += roster_take_need(&rest).size > 0;
        if (!hall_place_meets(&given->hall, answer->placed[index].place, person->prefers)) {
            size += (size_t)snprintf(names + size, ITEM_SIZE, "%s%.80s (%.40s)", size > 0 ? ", " : "", person->name,
                                     person->prefers);
            unmet++;
        }

        if (size > 0 && (unmet % NAMES_A_WARNING == 0 || index + 1 == people->count)) {
            note(warnings, "Not given what they prefer: %s.", names);
            size = 0;
        }
    }

    if (wishes > 0)
        note(summary, "Wishes met: %zu of %zu.", wishes - unmet, wishes);
}

static bool shares_are_uneven(const colour_answer *answer) {
    uint32_t counts[COLOUR_MOST_COLOURS];
    colour_answer_tally(answer, counts);

    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (uint32_t colour = 0; colour < answer->problem->colour_count; colour++)
        if (answer->problem->quotas[colour].shared) {
            least = MIN(least, counts[colour]);
            most = MAX(most, counts[colour]);
        }
    return most > 0 && most > least + 1;
}

static void note_plan(const colour_input *given, const colour_answer *answer, bool is_legal, notes *summary,
                      notes *warnings) {
    const colour_problem *problem = answer->problem;
    size_t count = problem->people->count;
    note(summary, "Seated %zu %s in %" PRIu32 " place%s%s.", count, people_word(count), problem->cells,
         PLURAL(problem->cells), is_legal ? "; checked" : ", as a best effort");

    note_fewest(answer->fewest, problem->colour_count, "colour", summary);
    if (problem->room_count > 1)
        note_rooms(answer, summary);
    tell_of_wishes(given, answer, summary, warnings);
    if (is_legal && shares_are_uneven(answer))
        note(summary, "Equal shares gave way, so that nobody had to move for them.");
    if (problem->people->are_revised)
        colour_note_moves(given, answer, summary);
}

static void note_grid(const colour_answer *answer, notes *summary) {
    const colour_problem *problem = answer->problem;
    uint32_t colours = problem->colour_count;
    if (answer->is_best_effort) {
        note(summary, "The search for a best effort found a grid with no clash; checked.");
        return;
    }

    note_fewest(answer->fewest, colours, "colour", summary);

    const char *ending = "; checked. Another --seed gives another.";
    if (problem->earlier)
        ending = "; checked.";
    else if (answer->is_constructed && !answer->is_spread)
        ending = ".";
    note(summary, "Filled %" PRIu32 " of %" PRIu32 " cells with %" PRIu32 " colour%s, by %s%s%s", problem->filled,
         problem->cells, colours, PLURAL(colours), answer->method,
         answer->is_spread && !problem->earlier ? ", and spread out" : "", ending);
}

void colour_note_answer(const colour_input *given, const colour_answer *answer, notes *summary, notes *warnings) {
    if (!answer->exists) {
        note(warnings, "There is no best effort, as no way was found to keep even the counts and pins.");
        return;
    }

    bool is_legal = !answer->is_best_effort || !warn_of_best_effort(answer, warnings);
    if (given->people)
        note_plan(given, answer, is_legal, summary, warnings);
    else if (is_legal)
        note_grid(answer, summary);

    if (answer->problem->earlier)
        colour_note_changes(answer, summary);
    colour_note_looks(answer, summary);

    if (is_legal && answer->is_cut_short)
        note(warnings,
             "A limit came while the %s was being improved. It keeps every rule, but more time or memory may give a "
             "better one.",
             given->people ? "plan" : "grid");
}
