#include "inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

enum { LEAST_MAPPED_BYTES = 64 << 10, MOST_MAPPED_BYTES = 256 << 20 };

static ptrdiff_t read_descriptor(void *context, void *buffer, size_t capacity) {
    const input_file *self = context;
    for (;;) {
        ssize_t got = read(self->descriptor, buffer, capacity);
        if (got >= 0 || errno != EINTR)
            return got;
    }
}

/* The length of "FILE.xlsx" in "FILE.xlsx:SHEET", or 0 if the path is not of that form. */
static size_t workbook_length(const char *path) {
    static const char ending[] = ".xlsx";
    const size_t ending_length = sizeof ending - 1;

    const char *colon = strrchr(path, ':');
    if (!colon)
        return 0;

    size_t length = (size_t)(colon - path);
    if (length < ending_length || strncasecmp(colon - ending_length, ending, ending_length) != 0)
        return 0;
    return length;
}

/* The whole path is tried first, since a file's own name may have a colon in it. */
static int open_path(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        return descriptor;

    size_t length = workbook_length(path);
    if (!length || length >= PATH_MAX)
        return descriptor;

    char workbook[PATH_MAX];
    snprintf(workbook, sizeof workbook, "%.*s", (int)length, path);
    return open(workbook, O_RDONLY | O_CLOEXEC);
}

static bool should_map(const input_file *self, const struct stat *about) {
    if (!S_ISREG(about->st_mode) || about->st_size < LEAST_MAPPED_BYTES || about->st_size > MOST_MAPPED_BYTES)
        return false;

    /* Another program may already have read a part of standard input. */
    return lseek(self->descriptor, 0, SEEK_CUR) == 0;
}

/* If this fails, the file is read in the ordinary way. */
static void try_to_map(input_file *self, size_t size) {
    void *mapped = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, self->descriptor, 0);
    if (mapped == MAP_FAILED)
        return;

    self->mapped = mapped;
    self->mapped_size = size;
    self->source = gw_from_borrowed_bytes(mapped, size);
}

gw_status input_open(input_file *self, const char *path, bool read_whole, gw_reason *why) {
    *self = (input_file){.source = gw_from_function(read_descriptor, self)};
    if (strcmp(path, "-") == 0) {
        self->name = "standard input";
        self->descriptor = STDIN_FILENO;
    } else {
        self->name = path;
        self->descriptor = open_path(path);
        self->is_open = self->descriptor >= 0;
    }

    if (self->descriptor < 0 || fstat(self->descriptor, &self->about) != 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "cannot open %.300s: %s; check its name and folder", self->name,
                    strerror(errno));
    if (S_ISDIR(self->about.st_mode))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "%.300s is a folder; name a file in it", self->name);

    if (read_whole && should_map(self, &self->about))
        try_to_map(self, (size_t)self->about.st_size);
    return GW_OK;
}

void input_close_descriptor(input_file *self) {
    if (self->is_open)
        close(self->descriptor);
    self->is_open = false;
}

void input_close(input_file *self) {
    if (self->mapped)
        munmap(self->mapped, self->mapped_size);
    input_close_descriptor(self);

    *self = (input_file){0};
}
