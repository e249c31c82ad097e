/* Counting tilings one by one, with the plan's tasks shared among the threads. */
#include "base/steering.h"
#include "tile/count/methods.h"

typedef struct shared_count {
    const count_plan *plan;
    budget *limits;
    task_walker *walkers; /* for each thread */
    _Atomic(uint64_t) total;
    atomic_size_t tasks_done;
} shared_count;

/* It stops short if the budget is spent. */
static uint64_t count_tilings_of_task(task_walker *self, const count_plan *plan, budget *limits) {
    walker *walk = self->walk;
    walk->only_counts = self->task->ties == JUST_THE_IDENTITY;
    walk->passed = 0;

    uint64_t found = 0;
    while (!budget_spent(limits)) {
        int64_t work = WALK_WORK_A_POLL;
        walk_event event = task_walker_next(self, plan, &work);
        for (; event == WALK_TILING; event = task_walker_next(self, plan, &work))
            found++;
        if (event == WALK_DONE)
            break;
    }
    return found + walk->passed;
}

static void do_task(void *context, size_t task, unsigned worker) {
    shared_count *shared = context;
    task_walker *own = &shared->walkers[worker];
    if (shared->limits->stop != BUDGET_RUNNING)
        return;

    task_walker_start(own, shared->plan, task);
    uint64_t found = count_tilings_of_task(own, shared->plan, shared->limits);
    shared->total += found * (uint64_t)__builtin_popcount(own->task->images);

    size_t done = ++shared->tasks_done;
    budget_report(shared->limits, "counting", (double)done / (double)shared->plan->task_count);
}

gw_status count_by_walking(const count_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    shared_count shared = {.plan = plan, .limits = scratch->budget};
    steer_note(shared.limits, plan->method->name);

    unsigned threads = parallel_threads(shared.limits);
    TRY_NEW(shared.walkers, threads, scratch, why);
    for (unsigned i = 0; i < threads; i++)
        TRY(task_walker_open(&shared.walkers[i], plan, threads, scratch, why));

    parallel_run(shared.limits, threads, plan->task_count, do_task, &shared);
    if (shared.limits->stop != BUDGET_RUNNING)
        return budget_failure(shared.limits, why);
    return big_add(total, shared.total, why);
}
