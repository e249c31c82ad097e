/* What a job's reader and its engine work with: the options, and somewhere to keep things and to leave notes. A result
 * has one, and so does a live cabin. It must stay in place while it is open. */
#ifndef FORMAT_WORKSPACE_H
#define FORMAT_WORKSPACE_H

#include "contest/contest_input.h"
#include "format/table/roles.h"
#include "format/text/context.h"
#include "output/view.h"

typedef enum work_purpose {
    PURPOSE_SOLVE,
    PURPOSE_CHECK,
    PURPOSE_TRIAL, /* of some advice: search only briefly */
} work_purpose;

typedef struct workspace {
    work_purpose purpose;
    option_values options;     /* read them only while solving or checking: the job's owner may change them later */
    unsigned expected_formats; /* a bit for each gw_format */
    contest_input *contest;    /* NULL unless that is what the map is */

    budget budget;
    pool memory; /* outside the memory limit */
    notes summary, warnings;
} workspace;

/* What the readers of the job's files are given. */
read_context workspace_reading(workspace *self);

/* Shares out each --column among the job's tables, of which there may be none. */
gw_status workspace_choose_columns(const workspace *self, table_request *requests, size_t count, gw_reason *why);

/* Sees whether the map is a contest input, and if so reads it. `known` is its problem, if the caller knows that. */
gw_status workspace_find_contest(workspace *self, const contest_problem *known, gw_reason *why);

/* If the map is a contest input, and an option made a reader take it for a map, the refusal comes to say that. */
void workspace_explain_missed_contest(workspace *self, gw_reason *why);

/* A contest input or answer, as bytes that the contest's readers take. */
gw_status workspace_plain_text(workspace *self, const input *file, input *plain, gw_reason *why);

/* These refuse what one of the expected formats cannot hold, so that no search is made in vain. */
gw_status workspace_expect_kind(const workspace *self, view_kind kind, gw_reason *why);
gw_status workspace_expect_picture(const workspace *self, picture_extent extent, gw_reason *why);

void workspace_close(workspace *self);

#endif
