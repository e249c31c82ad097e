#include "format/colour/summary.h"

enum { MOST_CLASHES_NOTED = 20 };

static void warn_of_clashes(const colour_answer *answer, notes *warnings) {
    const clash_list *clashes = &answer->clashes;
    note(warnings, "This is a best effort: it keeps the counts and pins, and has %s%" PRIu64 " %s.",
         clashes->has_more ? "at least " : "", clashes->count, clashes->count == 1 ? "clash" : "clashes");

    for (size_t i = 0; i < MIN(clashes->count, MOST_CLASHES_NOTED); i++) {
        clash_list just_one = {.kept = &clashes->kept[i], .capacity = 1, .count = 1};
        gw_reason line;
        reason_clear(&line);
        colour_describe_clashes(answer->problem, answer->cells, &just_one, &line);
        note(warnings, "Clash: %s.", line.message);
    }

    if (clashes->count > MOST_CLASHES_NOTED)
        note(warnings, "The JSON output lists the other clashes, up to %d.", MOST_CLASHES_KEPT);
}

static void note_best_effort(const colour_answer *answer, notes *summary, notes *warnings) {
    if (!answer->exists)
        note(warnings, "There is no best effort, as no way was found to keep even the counts, pins and needs.");
    else if (answer->clashes.count == 0)
        note(summary, "The search for a best effort found a grid with no clash; checked.");
    else
        warn_of_clashes(answer, warnings);
}

void colour_note_answer(const colour_answer *answer, notes *summary, notes *warnings) {
    if (answer->is_best_effort) {
        note_best_effort(answer, summary, warnings);
        return;
    }

    const colour_problem *problem = answer->problem;
    uint32_t colours = problem->colour_count;
    if (answer->fewest == FEWEST_PROVEN)
        note(summary, "%" PRIu32 " colour%s: the fewest, proven.", colours, PLURAL(colours));
    if (answer->fewest == FEWEST_NOT_PROVEN)
        note(summary,
             "%" PRIu32
             " colour%s: the fewest found, but a limit came before fewer were ruled out, so this is not proven.",
             colours, PLURAL(colours));
    if (answer->shares_gave_way)
        note(summary, "Equal shares gave way, so that nobody had to move.");

    note(summary, "Filled %" PRIu32 " of %" PRIu32 " %s with %" PRIu32 " colour%s, by %s%s", problem->filled,
         problem->cells, problem->people ? "places" : "cells", colours, PLURAL(colours), answer->method,
         answer->is_constructed ? "." : "; checked. Another --seed gives another.");
}
