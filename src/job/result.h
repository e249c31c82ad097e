/* A result from inside, and the table of functions that each kind of job stands behind. */
#ifndef JOB_RESULT_H
#define JOB_RESULT_H

#include "base/notes.h"
#include "draw/picture.h"
#include "format/text/json_writer.h"
#include "gridwright/result.h"
#include "job/job.h"

struct gw_result {
    gw_job *job;      /* read its options only while solving or checking: its owner may change them later */
    input contest;    /* the contest input, if that is what the job is; else its `bytes` are NULL */
    bool is_check;    /* made by gw_check */
    bool has_output;  /* set by the front door for GW_OK and for checks, and by the job for a best effort */
    bool can_draw;    /* there is a grid to show, even if it is only the one that was asked about */
    bool is_list;     /* its text is a count, a list or an export, which a terminal gets as it is */
    gw_reason reason; /* its status is the result's */
    notes summary, warnings;
    budget budget;
    pool memory;        /* lasts as long as the result, and is outside the memory limit */
    char cell_text[16]; /* for gw_result_cell */
    void *state;        /* the kind's own problem and answer, in `memory` */
};

typedef struct job_type {
    /* Both read the job, keep what is needed later in `state`, and return the outcome. */
    gw_status (*solve)(gw_result *result, gw_reason *why);
    gw_status (*check)(gw_result *result, const char *name, gw_source answer, gw_reason *why);

    /* Text, CSV or JSON, for a result of `solve` that has output. The front door writes verdicts and bare reasons. */
    gw_status (*write)(gw_result *result, gw_format format, writer *out, gw_reason *why);

    /* Describes the result as a picture, or says why it has none. */
    gw_status (*draw)(gw_result *result, picture *drawing, gw_reason *why);
} job_type;

extern const job_type seat_job_type, colour_job_type, tile_job_type;
const job_type *job_type_of(gw_kind kind);

/* A result with nothing in it yet. Free it even on failure. */
gw_status result_open(gw_job *job, bool is_check, gw_result **made, gw_reason *why);

/* A contest input or answer, as bytes that the contest's readers take. */
gw_status result_plain_text(gw_result *result, const input *file, input *plain, gw_reason *why);

/* Refuses a picture that is too large for a format that the job expects. Call it once the grid is read. */
gw_status result_fit_pictures(const gw_result *result, picture_extent extent, gw_reason *why);
gw_status result_fit_grid(const gw_result *result, uint32_t height, uint32_t width, gw_reason *why); /* one panel */

/* Call it now and then while writing a long answer. The time limit is for searching, so only a failed write or the
 * watcher stops it. */
gw_status result_go_on_writing(gw_result *result, const writer *out, double fraction, gw_reason *why);

/* Opens the JSON object, with the fields that every result has; the job adds its own, then ends it. */
json_writer result_begin_json(const gw_result *result, writer *out);
void result_end_json(json_writer *json);

#endif
