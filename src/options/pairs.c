#include "options/pairs.h"

typedef struct option_pair {
    option_id one, other;
    const char *reason; /* it follows "as", and ends with what would help */
} option_pair;

static const char both_give_colours[] = "each of them gives the colours; drop one";
static const char chart_has_no_colours[] = "a plain seating chart has no colours and no twins; drop one";

static const option_pair conflicts[] = {
    {OPTION_SIZE, OPTION_LABELLED, "only a map has labels; drop one"},
    {OPTION_BOOKINGS, OPTION_PASSENGERS, "each of them gives the passengers; drop one"},

    {OPTION_COLOURS, OPTION_STOCK, both_give_colours},
    {OPTION_GROUP_BY, OPTION_COLOURS, both_give_colours},
    {OPTION_GROUP_BY, OPTION_STOCK, both_give_colours},
    {OPTION_GROUP_BY, OPTION_FEWEST, "the groups are the colours, so their number is fixed; drop one"},
    {OPTION_PEOPLE, OPTION_USE, "the roster says how many places are filled; drop --use"},
    {OPTION_FEWEST, OPTION_FROM,
     "another number of colours could change every cell; give the number that the earlier one has, with "
     "--colours"},

    {OPTION_NO_VERSIONS, OPTION_COLOURS, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_STOCK, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_GROUP_BY, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_FEWEST, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_APART, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_MAY_TOUCH, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_MAX_RUN, chart_has_no_colours},
    {OPTION_NO_VERSIONS, OPTION_SPREAD, chart_has_no_colours},
};

static const option_id about_people[] = {
    OPTION_GROUP_BY, OPTION_KEEP,     OPTION_NO_VERSIONS,  OPTION_RESERVE,
    OPTION_SEPARATE, OPTION_TOGETHER, OPTION_FEWEST_ROOMS, OPTION_PRINT,
};

gw_status options_check_pairs(const option_values *options, gw_reason *why) {
    for (const option_pair *pair = conflicts; pair < conflicts + COUNT_OF(conflicts); pair++)
        if (option_given(options, pair->one) && option_given(options, pair->other))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s and --%s do not go together, as %s",
                        option_name(pair->one), option_name(pair->other), pair->reason);

    for (size_t i = 0; i < COUNT_OF(about_people); i++)
        if (option_given(options, about_people[i]) && !option_given(options, OPTION_PEOPLE))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--%s needs --people, as it is for seating plans; give a roster, or drop it",
                        option_name(about_people[i]));
    return GW_OK;
}
