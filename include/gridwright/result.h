/* What came of a job. A result can be written any number of times, in any formats. */
#ifndef GRIDWRIGHT_RESULT_H
#define GRIDWRIGHT_RESULT_H

#include "advice.h"
#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gw_format { GW_TEXT = 0, GW_CSV = 1, GW_JSON = 2, GW_SVG = 3, GW_HTML = 4, GW_PNG = 5 } gw_format;

/* Finds a format by its name or file extension ("text", "txt", "csv", ...), in any letter case. */
GW_API bool gw_format_named(const char *name, gw_format *format);

/* A format's name ("text") and the usual ending of its files (".txt"). Formats count from 0, and past the last both are
 * NULL. */
GW_API const char *gw_format_name(gw_format format);
GW_API const char *gw_format_ending(gw_format format);

/* A picture of a list is a contact sheet, which is refused once it meets more tilings than it can hold. */
GW_API bool gw_format_is_picture(gw_format format);

/* Says that the job's result is to be written in this format; call it for each one. If that could not be done, as with
 * too large an SVG or a picture of a count, gw_solve and gw_check then give GW_BAD_INPUT before they search. */
GW_API gw_status gw_job_expect_format(gw_job *job, gw_format format, gw_reason *why);

/* Takes NULL too. */
GW_API void gw_result_free(gw_result *result);

/* What gw_solve or gw_check returned, and the reason that came with it. */
GW_API gw_status gw_result_status(const gw_result *result);
GW_API const gw_reason *gw_result_reason(const gw_result *result);

/* Is there something to write: an answer, a best effort, or a check's verdict? If not, text and CSV are empty, JSON
 * has the reason, and a picture shows the grid that was asked about, with the cells concerned marked. */
GW_API bool gw_result_has_output(const gw_result *result);

/* Lines for people, each ending in a newline; "" if there are none. The summary says what was read, assumed and done.
 * Warnings are what a user must see even when they asked for quiet. Both last until the next write. */
GW_API const char *gw_result_summary(const gw_result *result);
GW_API const char *gw_result_warnings(const gw_result *result);

/* The last cell of a room, from 1, whose row and column are thus its size; all 0 if there is no such room. */
GW_API gw_cell gw_result_size(gw_result *result, uint32_t room);

/* What is in a cell: a colour's name, a piece's letter, or the name of a seat that a passenger has. It is "" for a cell
 * with nothing in it, and NULL for no cell or no answer. The text lasts until the next call on this result. */
GW_API const char *gw_result_cell(gw_result *result, gw_cell cell);

/* The number of tilings, in decimal; NULL if the result is not a count. */
GW_API const char *gw_result_count(const gw_result *result);

/* The pieces of one tiling, without those already laid. A rectangle of over 2^26 cells has them only in its JSON.
 * gw_result_piece returns the piece's name, or NULL past the last. It stores its first `capacity` cells, and how many
 * it has in `*area`, unless that is NULL. */
GW_API size_t gw_result_piece_count(gw_result *result);
GW_API const char *gw_result_piece(gw_result *result, size_t index, gw_cell *cells, size_t capacity, size_t *area);

/* Is the result a list of tilings? A list is not held: each call that goes through it searches again. */
GW_API bool gw_result_is_list(const gw_result *result);

/* While it runs, gw_result_cell and gw_result_piece tell of that one tiling; it must not write or free the result.
 * Return false to end the list there, which is no failure. */
typedef bool gw_tiling_function(void *context, gw_result *result);

/* Calls `receive` on this thread for each tiling of a list, in the order that they are written; for a result that is
 * one tiling, once; and for any other, never. */
GW_API gw_status gw_result_each_tiling(gw_result *result, gw_tiling_function *receive, void *context, gw_reason *why);

/* Large answers and lists of tilings are made as they are written, so this can take long, and can be cancelled. */
GW_API gw_status gw_result_write(gw_result *result, gw_format format, gw_sink sink, gw_reason *why);

typedef struct gw_output {
    gw_format format;
    gw_sink sink;
} gw_output;

/* Writes to several sinks in one pass, so that a list is searched once. Text, CSV and JSON get each tiling as it is
 * found, and pictures are drawn at the end. The first failure ends them all. */
GW_API gw_status gw_result_write_all(gw_result *result, const gw_output *outputs, size_t count, gw_reason *why);

/* A view in 256 colours for a terminal of this size (0 is no limit), clipped, with a note, where it does not fit. */
GW_API gw_status gw_result_show(gw_result *result, unsigned columns, unsigned lines, gw_sink sink, gw_reason *why);

/* A failure that left no result, as the JSON object that the command prints for it. */
GW_API gw_status gw_reason_write_json(const gw_reason *reason, gw_sink sink, gw_reason *why);

#ifdef __cplusplus
}
#endif

#endif
