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

enum { LEAST_MAPPED = 64 << 10, MOST_MAPPED = 256 << 20 };

static ptrdiff_t read_descriptor(void *context, void *buffer, size_t capacity) {
    ssize_t got;
    do
        got = read(((input_file *)context)->descriptor, buffer, capacity);
    while (got < 0 && errno == EINTR);
    return got;
}

static int open_path(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const char *colon = strrchr(path, ':');
    if (descriptor >= 0 || !colon || colon - path < 5 || colon - path >= PATH_MAX ||
        strncasecmp(colon - 5, ".xlsx", 5) != 0)
        return descriptor;
    char workbook[PATH_MAX];
    snprintf(workbook, sizeof workbook, "%.*s", (int)(colon - path), path);
    return open(workbook, O_RDONLY | O_CLOEXEC);
}

gw_status input_open(input_file *self, const char *path, bool read_whole, gw_reason *why) {
    bool is_standard = strcmp(path, "-") == 0;
    struct stat about;
    *self = (input_file){.name = is_standard ? "standard input" : path,
                         .source = gw_from_function(read_descriptor, self),
                         .descriptor = is_standard ? STDIN_FILENO : open_path(path)};
    self->is_open = !is_standard && self->descriptor >= 0;
    if (self->descriptor < 0 || fstat(self->descriptor, &about) != 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "cannot open %.300s: %s; check its name and folder", self->name,
                    strerror(errno));
    if (S_ISDIR(about.st_mode))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "%.300s is a folder; name a file in it", self->name);
    if (!read_whole || !S_ISREG(about.st_mode) || about.st_size < LEAST_MAPPED || about.st_size > MOST_MAPPED ||
        lseek(self->descriptor, 0, SEEK_CUR) != 0)
        return GW_OK;
#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif
    void *mapped = mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, self->descriptor, 0);
    if (mapped != MAP_FAILED) {
        self->mapped = mapped;
        self->mapped_size = (size_t)about.st_size;
        self->source = gw_from_borrowed_bytes(mapped, self->mapped_size);
    }
    return GW_OK;
}

void input_close(input_file *self) {
    if (self->mapped)
        munmap(self->mapped, self->mapped_size);
    if (self->is_open)
        close(self->descriptor);
    *self = (input_file){0};
}
