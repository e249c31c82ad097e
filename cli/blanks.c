#include "blanks.h"

#include <string.h>

#include "command.h"
#include "names.h"

typedef double limit_function(const gw_problem *problem);

/* A blank stands for either a list of names or a limit. */
typedef struct blank {
    const char *mark;
    name_list (*names)(void);
    limit_function *limit;
} blank;

static double seconds_of(const gw_problem *problem) {
    return problem->seconds;
}

static double megabytes_of(const gw_problem *problem) {
    return problem->megabytes;
}

static const blank blanks[] = {
    {.mark = "{problems}", .names = problem_names}, {.mark = "{formats}", .names = format_names},
    {.mark = "{endings}", .names = format_endings}, {.mark = "{seconds}", .limit = seconds_of},
    {.mark = "{megabytes}", .limit = megabytes_of},
};

static size_t problems_with_limit(limit_function *limit_of, double limit) {
    size_t count = 0;
    for (size_t i = 0; gw_problem_at(i); i++)
        if (limit_of(gw_problem_at(i)) == limit)
            count++;
    return count;
}

static double commonest_limit(limit_function *limit_of) {
    double commonest = 0;
    size_t most = 0;
    for (size_t i = 0; gw_problem_at(i); i++) {
        double limit = limit_of(gw_problem_at(i));
        size_t count = problems_with_limit(limit_of, limit);
        if (count > most) {
            most = count;
            commonest = limit;
        }
    }
    return commonest;
}

/* Names only the problems whose limit is not the commonest. */
static phrase describe_limits(limit_function *limit_of) {
    double commonest = commonest_limit(limit_of);

    phrase limits = {0};
    for (size_t i = 0; gw_problem_at(i); i++) {
        const gw_problem *problem = gw_problem_at(i);
        if (limit_of(problem) != commonest)
            phrase_add(&limits, "%g for %s, ", limit_of(problem), problem->name);
    }

    if (limits.length)
        phrase_add(&limits, "else ");
    phrase_add(&limits, "%g", commonest);
    return limits;
}

static phrase filling_of(const blank *self) {
    if (self->limit)
        return describe_limits(self->limit);

    name_list names = self->names();
    return name_list_as_choices(&names);
}

static const blank *blank_at(const char *text) {
    if (*text != '{')
        return NULL;

    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (strncmp(text, blanks[i].mark, strlen(blanks[i].mark)) == 0)
            return &blanks[i];
    return NULL;
}

phrase fill_blanks(const char *text) {
    phrase filled = {0};
    while (*text) {
        const blank *found = blank_at(text);
        if (found) {
            phrase filling = filling_of(found);
            phrase_add(&filled, "%s", filling.text);
            text += strlen(found->mark);
        } else {
            int plain_length = 1 + (int)strcspn(text + 1, "{");
            phrase_add(&filled, "%.*s", plain_length, text);
            text += plain_length;
        }
    }
    return filled;
}
