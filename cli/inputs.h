/* Files named on the command line. "-" is standard input. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include <gridwright/gridwright.h>
#include <sys/stat.h>

/* Start one as {0}. It must stay in place, and open, while the library holds its source. */
typedef struct input_file {
    const char *name; /* for messages */
    gw_source source;
    int descriptor;
    struct stat about;
    bool is_open; /* by us, so never standard input */
    void *mapped;
    size_t mapped_size;
} input_file;

/* A large file is mapped into memory if it is `read_whole`. A sheet's name after ".xlsx:" is not part of the path. */
gw_status input_open(input_file *self, const char *path, bool read_whole, gw_reason *why);

/* Once the library has loaded it, only a mapping is still needed. A system may allow fewer open files than rooms. */
void input_close_descriptor(input_file *self);
void input_close(input_file *self);

#endif
