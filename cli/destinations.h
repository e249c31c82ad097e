/* Where a job's result goes: standard output, and the files named with -o. */
#ifndef CLI_DESTINATIONS_H
#define CLI_DESTINATIONS_H

#include "arguments.h"
#include "outputs.h"
#include "progress.h"

typedef struct destination {
    output_file file;
    gw_format format;
    gw_sink sink;
    bool is_standard;
    bool has_begun;      /* some bytes were sent to it */
    gw_buffer held_back; /* bytes that wait until the other outputs are made */
} destination;

/* Is its text shown as a picture, in a terminal's colours? */
bool destination_gets_coloured_view(const destination *to, const gw_result *result);

/* Start one as {0}. */
typedef struct destination_list {
    destination *items;
    size_t count;
} destination_list;

/* Opens them before the job is solved, so that no long search is lost to a mistyped folder. `format` is that of
 * standard output. Close the list even on failure. */
gw_status destinations_open(destination_list *self, const arguments *given, gw_format format, gw_job *job,
                            gw_reason *why);

/* The files appear only if all goes well. */
gw_status destinations_write(destination_list *self, gw_result *result, progress_line *progress, gw_reason *why);

bool destinations_have_printed(const destination_list *self);
void destinations_close(destination_list *self);

#endif
