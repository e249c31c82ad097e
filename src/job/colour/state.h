/* What a result of `colour` keeps, and the parts of that job. */
#ifndef JOB_COLOUR_STATE_H
#define JOB_COLOUR_STATE_H

#include "colour/check.h"
#include "contest/abcd.h"
#include "format/colour/colours.h"
#include "format/colour/roster.h"
#include "format/map/map.h"
#include "job/result.h"

#define NO_PLACE UINT32_MAX
#define NO_ROOM UINT32_MAX

/* What a row of a roster says of someone. */
typedef struct placement {
    uint32_t room, place;
    colour_id colour; /* or COLOUR_SOME */
} placement;

typedef struct colour_state {
    abcd_input contest; /* its `top` is NULL for any other job; for this one, the rest is filled in only on demand */
    uint64_t contest_seed;
    text_span checked_row;

    colour_list colours;
    map *maps;
    colour_problem problem;
    colour_id *given, *answer;
    colour_quota *quotas;
    bool has_answer;
    clash_list clashes; /* of a best effort */
    int fewest;         /* with --fewest: 1 if it is proven, and -1 if not */

    roster *people; /* NULL if there is none */
    placement *asked, *placed;
    size_t group_column;
    size_t *shown_columns, shown_count;
    uint32_t *demand_of; /* each person's demand plus 1, or 0 */
    bool has_kept_people;
} colour_state;

/* read.c: everything but the counts, which `colour_job_count` then works out for the first `colours`. */
gw_status colour_job_read(gw_result *result, gw_reason *why);
gw_status colour_job_count(colour_state *self, uint32_t colours, gw_reason *why);

/* contest.c */
gw_status colour_contest_solve(gw_result *result, gw_reason *why);
gw_status colour_contest_check(gw_result *result, const input *answer, gw_reason *why);
gw_status colour_contest_write(gw_result *result, writer *out, gw_reason *why);
gw_status colour_contest_as_grid(gw_result *result, gw_reason *why);

/* people.c */
gw_status colour_people_read(gw_result *result, gw_reason *why);
gw_status colour_placement_read(const colour_state *self, const table *rows, size_t row, bool by_position,
                                placement *found, gw_reason *why);
const map_place *colour_place_details(const colour_state *self, uint32_t place);
const char *colour_place_name(const colour_state *self, uint32_t place, char room[32]);
bool colour_place_meets(const colour_state *self, uint32_t place, const char *needs);

/* seating.c */
gw_status colour_people_pin(gw_result *result, gw_reason *why);
gw_status colour_people_seat(gw_result *result, gw_reason *why);

/* advice.c: adds to the reason for "impossible" what was found to work instead. */
gw_status colour_advise(gw_result *result, gw_reason *why);

gw_status colour_job_check(gw_result *result, const char *name, gw_source answer, gw_reason *why);
gw_status colour_check_grid(gw_result *result, const input *answer, gw_reason *why);
gw_status colour_check_people(const colour_state *self, gw_reason *why);
gw_status colour_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why);
gw_status colour_job_draw(gw_result *result, picture *drawing, gw_reason *why);

/* lists.c: what follows the chart on a page. `sitter` has a person plus 1, or 0, for each place; or is NULL. */
gw_status colour_job_list(const colour_state *self, const uint32_t *sitter, picture *drawing, gw_reason *why);

/* How many cells of the answer each colour fills. */
void colour_tally(const colour_state *self, uint32_t counts[COLOUR_MOST_COLOURS]);

#endif
