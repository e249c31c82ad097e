/* Numbered tasks, shared among threads. Which thread does which is left to chance, so results go by task number. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/budget.h"

enum { PARALLEL_MOST_THREADS = 256 };

/* So many spare words at the end of a thread's own data keep it off the cache lines of the next thread's. */
enum { WORDS_APART = 8 };

/* `worker` is below the number of threads, and no two tasks have the same one at once. */
typedef void parallel_task(void *context, size_t task, unsigned worker);

/* Returns when all are done. The calling thread works too, so a system with no threads to give is merely slower. */
void parallel_run(budget *limits, unsigned threads, size_t task_count, parallel_task *run, void *context);

static inline unsigned parallel_threads(const budget *limits) {
    unsigned threads = budget_threads(limits);
    return MIN(threads, PARALLEL_MOST_THREADS);
}

#endif
