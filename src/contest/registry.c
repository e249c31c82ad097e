#include "contest/registry.h"

#include <string.h>

extern const contest_problem airline_problem, abcd_problem, lshapes_problem;

static const contest_problem *const problems[] = {&airline_problem, &abcd_problem, &lshapes_problem};

const gw_problem *gw_problem_at(size_t index) {
    return index < COUNT_OF(problems) ? &problems[index]->shown : NULL;
}

const gw_problem *gw_problem_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(problems) && name; i++)
        if (strcmp(name, problems[i]->shown.name) == 0)
            return &problems[i]->shown;
    return NULL;
}

/* On the first line that has any. A letter ends the count, since all of a huge input may be on one line. */
static unsigned count_opening_numbers(const char *text, size_t size) {
    unsigned count = 0;
    bool was_digit = false;
    for (size_t i = 0; i < size; i++) {
        bool is_digit = text[i] >= '0' && text[i] <= '9';
        bool is_gap = text[i] == ' ' || text[i] == '\t';
        if (count > 0 && !is_digit && !is_gap)
            break;
        if (is_digit && !was_digit)
            count++;
        was_digit = is_digit;
    }
    return count;
}

/* A text that fits none goes to the first of its kind, whose reader is lenient about lines, or says what is wrong. */
const contest_problem *contest_recognise(gw_kind kind, const char *text, size_t size) {
    unsigned opening_numbers = count_opening_numbers(text, size);
    const contest_problem *first = NULL;
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        if (problems[i]->shown.kind != kind)
            continue;
        if (problems[i]->opening_numbers == opening_numbers)
            return problems[i];
        if (!first)
            first = problems[i];
    }
    return first;
}
