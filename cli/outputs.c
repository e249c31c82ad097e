#include "outputs.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"
#include "stop_signals.h"

enum { PERMISSION_BITS = 0777, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };

/* The files that have a draft on the disk. A signal handler walks this list, so it changes only while the signals are
 * blocked. */
static output_file *volatile drafts;

static void remove_drafts_and_stop(int signal_number) {
    for (output_file *file = drafts; file; file = file->next_draft)
        unlink(file->draft);

    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A signal that is ignored, as under nohup, or that has a handler already, is left as it is. */
static void remove_drafts_when_stopped(void) {
    const struct sigaction removing = {.sa_handler = remove_drafts_and_stop};
    for (size_t i = 0; i < STOP_SIGNAL_COUNT; i++) {
        struct sigaction old;
        if (sigaction(stop_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(stop_signals[i], &removing, NULL);
    }
}

/* `how` is SIG_BLOCK or SIG_UNBLOCK. */
static void mask_stop_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < STOP_SIGNAL_COUNT; i++)
        sigaddset(&set, stop_signals[i]);

    sigprocmask(how, &set, NULL);
}

static const char *advice_for(int error) {
    switch (error) {
    case ENOENT:
        return "; make its folder first";
    case ENOSPC:
        return "; free some space";
    default:
        return "";
    }
}

gw_status output_failure(const output_file *self, gw_reason *why) {
    gw_code code = self->error == EPIPE ? GW_CODE_CLOSED : GW_CODE_WRITE;
    return FAIL(why, GW_IO_ERROR, code, "cannot write %.300s: %s%s", self->name, strerror(self->error),
                advice_for(self->error));
}

static gw_status fail_with_errno(output_file *self, gw_reason *why) {
    self->error = errno;
    return output_failure(self, why);
}

/* The first `length` bytes of `folder`, then `separator` and `name`. Free it. NULL if there is no memory. */
static char *join_path(const char *folder, size_t length, const char *separator, const char *name) {
    size_t size = length + strlen(separator) + strlen(name) + 1;
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%.*s%s%s", (int)length, folder, separator, name);
    return path;
}

/* The draft is in the same folder as the file, because a rename cannot cross file systems. */
static gw_status create_draft(output_file *self, gw_reason *why) {
    const char *slash = strrchr(self->path, '/');
    size_t folder_length = slash ? (size_t)(slash + 1 - self->path) : 0;
    char *draft = join_path(self->path, folder_length, "", ".gridwright-XXXXXX");
    if (!draft)
        return FAIL_NO_MEMORY(why);

    remove_drafts_when_stopped();
    mask_stop_signals(SIG_BLOCK);

    gw_status status = GW_OK;
    self->descriptor = mkstemp(draft);
    if (self->descriptor < 0) {
        status = fail_with_errno(self, why);
        free(draft);
    } else {
        fcntl(self->descriptor, F_SETFD, FD_CLOEXEC);
        self->is_open = true;
        self->draft = draft;
        self->next_draft = drafts;
        drafts = self;
    }

    mask_stop_signals(SIG_UNBLOCK);
    return status;
}

static void forget_draft(output_file *self) {
    assert(self->draft);

    mask_stop_signals(SIG_BLOCK);
    if (drafts == self)
        drafts = self->next_draft;
    for (output_file *file = drafts; file; file = file->next_draft)
        if (file->next_draft == self)
            file->next_draft = self->next_draft;
    mask_stop_signals(SIG_UNBLOCK);

    free(self->draft);
    self->draft = NULL;
}

static gw_status open_draft(output_file *self, mode_t mode, gw_reason *why) {
    TRY(create_draft(self, why));

    /* Some file systems have no modes, so a failure here is no fault. */
    fchmod(self->descriptor, mode);
    return GW_OK;
}

static gw_status open_new_file(output_file *self, gw_reason *why) {
    self->path = strdup(self->name);
    if (!self->path)
        return fail_with_errno(self, why);

    /* The mask can be read only by setting it. */
    mode_t mask = umask(0);
    umask(mask);
    return open_draft(self, NEW_FILE_MODE & ~mask, why);
}

static gw_status open_replacement(output_file *self, const struct stat *old, gw_reason *why) {
    /* It is a link's target that is replaced, so that a link stays a link. */
    self->path = realpath(self->name, NULL);
    if (!self->path || access(self->path, W_OK) != 0)
        return fail_with_errno(self, why);

    return open_draft(self, old->st_mode & PERMISSION_BITS, why);
}

static gw_status open_directly(output_file *self, gw_reason *why) {
    self->descriptor = open(self->name, O_WRONLY | O_CLOEXEC);
    if (self->descriptor < 0)
        return fail_with_errno(self, why);

    self->is_open = true;
    self->is_terminal = isatty(self->descriptor);
    return GW_OK;
}

gw_status output_open(output_file *self, const char *name, gw_reason *why) {
    *self = (output_file){.name = name, .descriptor = STDOUT_FILENO};
    if (strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0) {
        self->name = "the output";
        self->is_terminal = isatty(STDOUT_FILENO);
        return GW_OK;
    }

    struct stat old;
    if (stat(name, &old) != 0) {
        /* Any other fault of the name would show only at the end, when the draft is renamed. */
        if (errno != ENOENT)
            return fail_with_errno(self, why);
        return open_new_file(self, why);
    }

    if (S_ISREG(old.st_mode))
        return open_replacement(self, &old, why);
    return open_directly(self, why);
}

static bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool output_shares_stream(const output_file *one, const output_file *other) {
    struct stat first;
    struct stat second;
    if (fstat(one->descriptor, &first) != 0 || fstat(other->descriptor, &second) != 0)
        return false;
    return is_same_file(&first, &second);
}

bool output_would_replace(const output_file *self, const struct stat *file) {
    struct stat replaced;
    return self->draft && stat(self->path, &replaced) == 0 && is_same_file(&replaced, file);
}

static bool write_all(void *context, const void *bytes, size_t size) {
    output_file *self = context;

    size_t done = 0;
    while (done < size) {
        ssize_t written = write(self->descriptor, (const char *)bytes + done, size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR) {
            self->error = errno;
            return false;
        }
    }
    return true;
}

static bool write_disarmed(void *context, const void *bytes, size_t size) {
    char *copy = malloc(size + 1); /* malloc(0) may be NULL */
    if (!copy)
        return false;

    memcpy(copy, bytes, size);
    disarm(copy, size);
    bool is_written = write_all(context, copy, size);

    free(copy);
    return is_written;
}

gw_sink output_sink(output_file *self, bool trusted) {
    if (self->is_terminal && !trusted)
        return gw_to_function(write_disarmed, self);
    return gw_to_function(write_all, self);
}

gw_status output_keep(output_file *self, gw_reason *why) {
    /* Some file systems tell of a failed write only when the file is closed. */
    if (self->is_open) {
        self->is_open = false;
        if (close(self->descriptor) != 0)
            return fail_with_errno(self, why);
    }

    if (self->draft) {
        if (rename(self->draft, self->path) != 0)
            return fail_with_errno(self, why);
        forget_draft(self);
    }
    return GW_OK;
}

void output_close(output_file *self) {
    if (self->is_open)
        close(self->descriptor);

    if (self->draft) {
        unlink(self->draft);
        forget_draft(self);
    }

    free(self->path);
    *self = (output_file){0};
}

/* A failure that matters shows when the file is opened. */
static void make_folders_of(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, NEW_FOLDER_MODE);
        *slash = '/';
    }
}

static gw_status write_whole(output_file *self, const char *path, const void *bytes, size_t size, gw_reason *why) {
    TRY(output_open(self, path, why));
    if (!write_all(self, bytes, size))
        return output_failure(self, why);
    return output_keep(self, why);
}

gw_status output_save(const char *folder, const char *name, const void *bytes, size_t size, gw_reason *why) {
    char *path = join_path(folder, strlen(folder), "/", name);
    if (!path)
        return FAIL_NO_MEMORY(why);
    make_folders_of(path);

    output_file file;
    gw_status status = write_whole(&file, path, bytes, size, why);

    output_close(&file);
    free(path);
    return status;
}
