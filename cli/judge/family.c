#include "judge/family.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

void family_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

typedef struct process {
    pid_t id, parent;
    uint64_t ticks, pages;
    bool is_ours;
} process;

/* The fields are numbered as in proc(5). The second, the name, may have spaces and brackets in it. */
static bool read_process(pid_t id, process *found) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%d/stat", (int)id);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? -1 : read(file, text, sizeof text - 1);
    if (file >= 0)
        close(file);
    text[size > 0 ? size : 0] = '\0';
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < 4)
        return false;
    *found = (process){.id = id};
    at += 3;
    for (int field = 4; field <= 24; field++) {
        uint64_t value = strtoull(at, &at, 10);
        found->parent = field == 4 ? (pid_t)value : found->parent;
        found->ticks += field >= 14 && field <= 17 ? value : 0;
        found->pages = value;
    }
    return true;
}

static int by_id(const void *one, const void *other) {
    return ((const process *)one)->id - ((const process *)other)->id;
}

/* The caller frees the list. Without /proc it is empty, and the process group is all that can be followed. */
static size_t list_processes(process **list) {
    DIR *folder = opendir("/proc");
    size_t count = 0, capacity = 0;
    *list = NULL;
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        process *grown = count < capacity ? *list : realloc(*list, (capacity = 2 * capacity + 256) * sizeof **list);
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (!grown)
            break;
        *list = grown;
        count += id > 0 && read_process(id, &grown[count]);
    }
    if (folder)
        closedir(folder);
    if (count)
        qsort(*list, count, sizeof **list, by_id);
    pid_t self = getpid();
    for (bool grew = true; grew;) {
        grew = false;
        for (process *one = *list; count && one < *list + count; one++) {
            const process *parent = bsearch(&(process){.id = one->parent}, *list, count, sizeof *one, by_id);
            if (!one->is_ours && (one->parent == self || (parent && parent->is_ours)))
                grew = one->is_ours = true;
        }
    }
    return count;
}

family_usage family_measure(void) {
    family_usage usage = {0};
    process *list;
    for (size_t i = 0, count = list_processes(&list); i < count; i++)
        if (list[i].is_ours) {
            usage.seconds += (double)list[i].ticks / (double)sysconf(_SC_CLK_TCK);
            usage.bytes += list[i].pages * (uint64_t)sysconf(_SC_PAGESIZE);
            usage.processes++;
        }
    free(list);
    return usage;
}

double family_end(pid_t group) {
    double seconds = 0;
    if (group > 0)
        kill(-group, SIGKILL);
    for (;;) {
        struct rusage usage;
        pid_t ended = wait4(-1, NULL, WNOHANG, &usage);
        if (ended < 0)
            return seconds;
        if (ended > 0) {
            seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
            continue;
        }
        process *list;
        for (size_t i = 0, count = list_processes(&list); i < count; i++)
            if (list[i].is_ours)
                kill(list[i].id, SIGKILL);
        free(list);
        usleep(200);
    }
}
