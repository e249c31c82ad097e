/* Counting tilings one by one, with the plan's tasks shared among the threads. */
#include "base/parallel.h"
#include "base/steering.h"
#include "tile/count/methods.h"

enum { STEPS_A_POLL = 1 << 16 };

typedef struct count_team {
    const census_plan *plan;
    budget *limits;
    task_walker *walkers;
    sprint **sprints; /* NULL where a sprint does not fit */
    cpu_path path;
    _Atomic(uint64_t) total;
    atomic_size_t done;
} count_team;

static uint64_t walk_task(task_walker *self, const census_plan *plan, budget *limits) {
    uint64_t found = 0;
    for (uint64_t steps = STEPS_A_POLL;;) {
        walk_event event = task_walker_next(self, plan, &steps);
        if (event == WALK_DONE || (event == WALK_PAUSED && budget_spent(limits)))
            return found;
        found += event == WALK_TILING;
        steps = steps ? steps : STEPS_A_POLL;
    }
}

static void count_task(void *context, size_t task, unsigned worker) {
    count_team *team = context;
    task_walker *own = &team->walkers[worker];
    if (budget_spent(team->limits))
        return;
    task_walker_start(own, team->plan, task);
    uint64_t found = team->sprints && own->task->ties == 1
                         ? sprint_count(team->sprints[worker], &own->walk, team->path, team->limits)
                         : walk_task(own, team->plan, team->limits);
    team->total += found * (uint64_t)__builtin_popcount(own->task->images);
    budget_report(team->limits, "counting", (double)++team->done / (double)team->plan->task_count);
}

gw_status count_by_walking(const census_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    count_team team = {.plan = plan, .limits = scratch->budget, .path = steer_cpu_path(scratch->budget)};
    unsigned threads = parallel_threads(team.limits);
    TRY_NEW(team.walkers, threads, scratch, why);
    steer_note(team.limits, "walking");
    if (sprint_fits(plan) && steer_into(team.limits, "sprint", true))
        TRY_NEW(team.sprints, threads, scratch, why);
    for (unsigned i = 0; i < threads; i++) {
        TRY(task_walker_open(&team.walkers[i], plan, threads, scratch, why));
        if (team.sprints)
            TRY(sprint_open(&team.sprints[i], plan, scratch, why));
    }
    parallel_run(team.limits, threads, plan->task_count, count_task, &team);
    if (team.limits->stop != BUDGET_RUNNING)
        return budget_failure(team.limits, why);
    return add_limbs(total, &(uint64_t){team.total}, 1, why);
}
