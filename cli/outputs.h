/* Files that appear whole or not at all: each is written under a hidden name beside its own, and then renamed. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include <gridwright/gridwright.h>
#include <sys/stat.h>

/* Start one as {0}. It must stay in place until it is closed. */
typedef struct output_file {
    const char *name;
    char *path, *draft; /* both NULL for a device, a pipe or standard output, which are written directly */
    int descriptor, error;
    bool is_open, is_terminal;
    struct output_file *next_draft;
} output_file;

/* "-" is standard output. */
gw_status output_open(output_file *self, const char *name, gw_reason *why);

/* Are they one pipe or device, even if under two names? */
bool output_shares_stream(const output_file *one, const output_file *other);

/* Would keeping it replace that file, even if under another name? */
bool output_would_replace(const output_file *self, const struct stat *file);

/* On a terminal, this sink lets no control character through unless `trusted`. */
gw_sink output_sink(output_file *self, bool trusted);

/* The reason for a write to the sink that failed. */
gw_status output_failure(const output_file *self, gw_reason *why);

gw_status output_keep(output_file *self, gw_reason *why);

/* Removes the draft, unless it was kept. */
void output_close(output_file *self);

/* All of the above, for bytes in hand. It makes the folder, and any in `name`. */
gw_status output_save(const char *folder, const char *name, const void *bytes, size_t size, gw_reason *why);

#endif
