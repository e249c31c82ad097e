#include "base/parallel.h"

#include <time.h>

enum { STACK_SIZE = 1 << 20, POLL_NANOSECONDS = 20 * 1000 * 1000 };

typedef struct crew {
    parallel_task *run;
    void *context;
    size_t task_count;
    atomic_size_t next_task;
    atomic_uint next_worker;
    unsigned finished;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} crew;

static void take_tasks(crew *self, unsigned worker) {
    for (size_t task; (task = self->next_task++) < self->task_count;)
        self->run(self->context, task, worker);
}

static void *help(void *context) {
    crew *self = context;
    take_tasks(self, ++self->next_worker);
    pthread_mutex_lock(&self->lock);
    self->finished++;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* Only the calling thread may talk to the watcher, so it keeps doing so while the others finish. */
static void wait_for_helpers(crew *self, unsigned count, budget *limits) {
    pthread_mutex_lock(&self->lock);
    while (self->finished < count) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + POLL_NANOSECONDS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + POLL_NANOSECONDS) % 1000000000;
        if (pthread_cond_timedwait(&self->changed, &self->lock, &until) != 0)
            budget_spent(limits);
    }
    pthread_mutex_unlock(&self->lock);
}

void parallel_run(budget *limits, unsigned threads, size_t task_count, parallel_task *run, void *context) {
    crew self = {run, context, task_count, 0, 0, 0, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    pthread_t helpers[PARALLEL_MOST_THREADS];
    pthread_attr_t small_stack;
    unsigned count = 0;
    if (threads > 1 && task_count > 1 && pthread_attr_init(&small_stack) == 0) {
        pthread_attr_setstacksize(&small_stack, STACK_SIZE);
        while (count + 1 < MIN(threads, task_count) && pthread_create(&helpers[count], &small_stack, help, &self) == 0)
            count++;
        pthread_attr_destroy(&small_stack);
    }
    take_tasks(&self, 0);
    if (count)
        wait_for_helpers(&self, count, limits);
    while (count)
        pthread_join(helpers[--count], NULL);
}
