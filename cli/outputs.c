#include "outputs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static output_file *volatile drafts;

static void remove_drafts(int signal_number) {
    for (output_file *file = drafts; file; file = file->next_draft)
        unlink(file->draft);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void hold_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction old, cleaning = {.sa_handler = remove_drafts};
        sigaddset(&set, endings[i]);
        if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(endings[i], &cleaning, NULL);
    }
    sigprocmask(how, &set, NULL);
}

gw_status output_failure(const output_file *self, gw_reason *why) {
    return FAIL(why, GW_IO_ERROR, self->error == EPIPE ? GW_CODE_CLOSED : GW_CODE_WRITE, "cannot write %.300s: %s%s",
                self->name, strerror(self->error),
                self->error == ENOENT   ? "; make its folder first"
                : self->error == ENOSPC ? "; free some space"
                                        : "");
}

static gw_status fail_with_errno(output_file *self, gw_reason *why) {
    self->error = errno;
    return output_failure(self, why);
}

static gw_status open_draft(output_file *self, const struct stat *old, gw_reason *why) {
    self->path = old ? realpath(self->name, NULL) : strdup(self->name); /* a link stays a link */
    if (!self->path || (old && access(self->path, W_OK) != 0))
        return fail_with_errno(self, why);
    const char *slash = strrchr(self->path, '/');
    char *draft;
    if (asprintf(&draft, "%.*s.gridwright-XXXXXX", slash ? (int)(slash + 1 - self->path) : 0, self->path) < 0)
        return FAIL_NO_MEMORY(why);
    hold_signals(SIG_BLOCK);
    self->descriptor = mkostemp(draft, O_CLOEXEC);
    self->error = self->descriptor < 0 ? errno : 0;
    if (self->error) {
        free(draft);
    } else {
        self->is_open = true;
        self->draft = draft;
        self->next_draft = drafts;
        drafts = self;
    }
    hold_signals(SIG_UNBLOCK);
    if (self->error)
        return output_failure(self, why);
    mode_t mask = umask(0);
    umask(mask);
    fchmod(self->descriptor, old ? old->st_mode & 0777 : 0666 & ~mask); /* some file systems have no modes */
    return GW_OK;
}

gw_status output_open(output_file *self, const char *name, gw_reason *why) {
    struct stat old;
    *self = (output_file){.name = name, .descriptor = STDOUT_FILENO};
    if (strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0) {
        self->name = "the output";
    } else {
        bool exists = stat(name, &old) == 0;
        if (!exists && errno != ENOENT) /* or it would fail only at the end, when the draft is renamed */
            return fail_with_errno(self, why);
        if (!exists || S_ISREG(old.st_mode))
            return open_draft(self, exists ? &old : NULL, why);
        if ((self->descriptor = open(name, O_WRONLY | O_CLOEXEC)) < 0)
            return fail_with_errno(self, why);
        self->is_open = true;
    }
    self->is_terminal = isatty(self->descriptor);
    return GW_OK;
}

static bool write_all(void *context, const void *bytes, size_t size) {
    output_file *self = context;
    for (size_t done = 0; done < size;) {
        ssize_t written = write(self->descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) {
            self->error = errno;
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static bool write_disarmed(void *context, const void *bytes, size_t size) {
    char *copy = malloc(size + 1);
    if (!copy)
        return false;
    disarm(memcpy(copy, bytes, size), size);
    bool written = write_all(context, copy, size);
    free(copy);
    return written;
}

gw_sink output_sink(output_file *self, bool trusted) {
    return gw_to_function(self->is_terminal && !trusted ? write_disarmed : write_all, self);
}

static void forget_draft(output_file *self) {
    hold_signals(SIG_BLOCK);
    if (drafts == self)
        drafts = self->next_draft;
    for (output_file *file = drafts; file; file = file->next_draft)
        if (file->next_draft == self)
            file->next_draft = self->next_draft;
    hold_signals(SIG_UNBLOCK);
    free(self->draft);
    self->draft = NULL;
}

gw_status output_keep(output_file *self, gw_reason *why) {
    bool was_open = self->is_open;
    self->is_open = false;
    if ((was_open && close(self->descriptor) != 0) || (self->draft && rename(self->draft, self->path) != 0))
        return fail_with_errno(self, why);
    if (self->draft)
        forget_draft(self);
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

gw_status output_save(const char *folder, const char *name, const void *bytes, size_t size, gw_reason *why) {
    output_file file;
    char *path;
    if (asprintf(&path, "%s/%s", folder, name) < 0)
        return FAIL_NO_MEMORY(why);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777); /* a failure that matters shows when the file is opened */
        *slash = '/';
    }
    gw_status status = output_open(&file, path, why);
    if (status == GW_OK)
        status = write_all(&file, bytes, size) ? output_keep(&file, why) : output_failure(&file, why);
    output_close(&file);
    free(path);
    return status;
}
