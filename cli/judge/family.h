/* All the processes that descend from this one, even those that left their parents or their group. */
#ifndef CLI_JUDGE_FAMILY_H
#define CLI_JUDGE_FAMILY_H

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct family_usage {
    double seconds;
    uint64_t bytes;
    size_t processes;
} family_usage;

/* From now on, orphans among this process's descendants become its children. */
void family_adopt_orphans(void);

/* What the living ones use just now. */
family_usage family_measure(void);

/* Kills the group, then every other descendant, and waits for them. Returns the CPU time that they had used. */
double family_end(pid_t group);

#endif
