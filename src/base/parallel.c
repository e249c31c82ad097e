/* Every thread takes the next task from one counter until none is left, so long and short tasks even out. */
#include "base/parallel.h"

#include <time.h>

enum { STACK_SIZE = 1 << 20 };
enum { NANOSECONDS_A_SECOND = 1000 * 1000 * 1000, POLL_NANOSECONDS = 20 * 1000 * 1000 };

/* The calling thread is worker 0. The threads that it starts are its helpers, and number themselves from 1. */
typedef struct task_queue {
    parallel_task *run;
    void *context;
    size_t task_count;
    atomic_size_t next_task;
    atomic_uint last_worker;

    unsigned finished_helpers; /* guarded by `lock` */
    pthread_mutex_t lock;
    pthread_cond_t helper_finished;
} task_queue;

static void take_tasks(task_queue *queue, unsigned worker) {
    for (;;) {
        size_t task = atomic_fetch_add(&queue->next_task, 1);
        if (task >= queue->task_count)
            return;
        queue->run(queue->context, task, worker);
    }
}

static void *run_helper(void *context) {
    task_queue *queue = context;
    unsigned worker = atomic_fetch_add(&queue->last_worker, 1) + 1;
    take_tasks(queue, worker);

    pthread_mutex_lock(&queue->lock);
    queue->finished_helpers++;
    pthread_cond_signal(&queue->helper_finished);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

/* Returns how many were started, which is fewer than `wanted` if the system refuses one. */
static unsigned start_helpers(task_queue *queue, pthread_t *helpers, size_t wanted) {
    pthread_attr_t small_stack;
    if (pthread_attr_init(&small_stack) != 0)
        return 0;
    pthread_attr_setstacksize(&small_stack, STACK_SIZE);

    unsigned count = 0;
    while (count < wanted && pthread_create(&helpers[count], &small_stack, run_helper, queue) == 0)
        count++;

    pthread_attr_destroy(&small_stack);
    return count;
}

static struct timespec time_of_next_poll(void) {
    struct timespec moment;
    clock_gettime(CLOCK_REALTIME, &moment);

    long nanoseconds = moment.tv_nsec + POLL_NANOSECONDS;
    moment.tv_sec += nanoseconds / NANOSECONDS_A_SECOND;
    moment.tv_nsec = nanoseconds % NANOSECONDS_A_SECOND;
    return moment;
}

/* Only the calling thread may talk to the watcher, so it keeps doing so while the others finish. */
static void wait_for_helpers(task_queue *queue, unsigned count, budget *limits) {
    pthread_mutex_lock(&queue->lock);
    while (queue->finished_helpers < count) {
        struct timespec until = time_of_next_poll();
        if (pthread_cond_timedwait(&queue->helper_finished, &queue->lock, &until) != 0)
            budget_spent(limits);
    }
    pthread_mutex_unlock(&queue->lock);
}

void parallel_run(budget *limits, unsigned threads, size_t task_count, parallel_task *run, void *context) {
    assert(threads <= PARALLEL_MOST_THREADS);

    task_queue queue = {
        .run = run,
        .context = context,
        .task_count = task_count,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .helper_finished = PTHREAD_COND_INITIALIZER,
    };

    pthread_t helpers[PARALLEL_MOST_THREADS];
    unsigned helper_count = 0;
    size_t workers = MIN(threads, task_count);
    if (workers > 1)
        helper_count = start_helpers(&queue, helpers, workers - 1);

    take_tasks(&queue, 0);

    if (helper_count)
        wait_for_helpers(&queue, helper_count, limits);
    for (unsigned i = 0; i < helper_count; i++)
        pthread_join(helpers[i], NULL);
}
