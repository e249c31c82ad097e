/* Counting tilings one by one, with the plan's tasks shared among the threads. */
#include "base/steering.h"
#include "tile/count/methods.h"

typedef struct count_team {
    const count_plan *plan;
    budget *limits;
    task_walker *walkers; /* for each thread */
    _Atomic(uint64_t) total;
    atomic_size_t tasks_done;
} count_team;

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
    count_team *team = context;
    task_walker *own = &team->walkers[worker];
    if (team->limits->stop != BUDGET_RUNNING)
        return;

    task_walker_start(own, team->plan, task);
    uint64_t found = count_tilings_of_task(own, team->plan, team->limits);
    team->total += found * (uint64_t)__builtin_popcount(own->task->images);

    size_t done = ++team->tasks_done;
    budget_report(team->limits, "counting", (double)done / (double)team->plan->task_count);
}

gw_status count_by_walking(const count_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    count_team team = {.plan = plan, .limits = scratch->budget};
    steer_note(team.limits, plan->method->name);

    unsigned threads = parallel_threads(team.limits);
    TRY_NEW(team.walkers, threads, scratch, why);
    for (unsigned i = 0; i < threads; i++)
        TRY(task_walker_open(&team.walkers[i], plan, threads, scratch, why));

    parallel_run(team.limits, threads, plan->task_count, do_task, &team);
    if (team.limits->stop != BUDGET_RUNNING)
        return budget_failure(team.limits, why);
    return big_add(total, team.total, why);
}
