#include "contest/registry.h"

#include <string.h>

#include "contest/abcd.h"
#include "contest/airline.h"
#include "contest/lshapes.h"

extern const problem_cases airline_cases, abcd_cases, lshapes_cases;

static const contest_problem problems[] = {
    {{"airline", GW_SEAT, 1, 256}, &airline_rules, &airline_cases, true},
    {{"abcd", GW_COLOUR, 0.3, 1536}, &abcd_rules, &abcd_cases, false},
    {{"lshapes", GW_TILE, 1, 256}, &lshapes_rules, &lshapes_cases, false},
};

const gw_problem *gw_problem_at(size_t index) {
    return index < COUNT_OF(problems) ? &problems[index].shown : NULL;
}

const gw_problem *gw_problem_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(problems) && name; i++)
        if (strcmp(name, problems[i].shown.name) == 0)
            return &problems[i].shown;
    return NULL;
}
