/* The workers take tests in order from a shared counter. Once one has failed, no more are taken, but those already
 * taken are finished. So every test before the lowest failure has been run, and that failure is the same with any
 * number of workers. They are processes, not threads, so that each can adopt and end what its own runs leave behind. */
#include "judge/suite.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "judge/descendants.h"
#include "judge/interrupts.h"
#include "judge/machine.h"
#include "judge/status_line.h"
#include "report.h"

typedef struct worker {
    pid_t process;
    runner files;
    double slowest;
    bool has_finished; /* stays false if it is killed */

    /* These four are of its last test. */
    size_t place; /* in the plan */
    gw_status status;
    gw_reason why;
    trial last;
} worker;

/* This is in memory that all of the processes share, and starts as zeros. */
typedef struct team {
    atomic_size_t next_test;
    atomic_bool is_over;
    worker workers[];
} team;

typedef struct suite {
    const solution *tried;
    const test_plan *plan;
    double deadline; /* for the tests that are not required */
    uint64_t seed;
    team *shared;
    unsigned worker_count; /* of those that have been started */
} suite;

static bool has_failed(const worker *self) {
    return self->status != GW_OK || self->last.verdict != ACCEPTED;
}

static gw_status make_input(const suite *tests, size_t place, gw_buffer *input, gw_reason *why) {
    input->size = 0;
    return gw_contest_test(tests->tried->problem, tests->seed, tests->plan->order[place], gw_to_buffer(input), why);
}

static gw_status run_test(const suite *tests, worker *self, gw_buffer *input) {
    TRY(make_input(tests, self->place, input, &self->why));
    TRY(trial_run_confirmed(tests->tried, &self->files, input->bytes, input->size, &self->last, &self->why));

    if (self->last.run.seconds > self->slowest)
        self->slowest = self->last.run.seconds;
    return GW_OK;
}

static bool is_out_of_time(const suite *tests) {
    return atomic_load(&tests->shared->next_test) >= tests->plan->required_count && wall_seconds() > tests->deadline;
}

/* The whole life of a worker's process. */
static _Noreturn void work(const suite *tests, worker *self) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    descendants_adopt_orphans();

    team *shared = tests->shared;
    size_t test_count = tests->plan->count;
    const char *activity = tests->tried->is_sanitized ? "testing under the sanitizers" : "testing";
    gw_buffer input = {0};
    while (!has_failed(self) && !atomic_load(&shared->is_over) && !is_out_of_time(tests)) {
        self->place = atomic_fetch_add(&shared->next_test, 1);
        if (self->place >= test_count)
            break;

        if (self == shared->workers)
            status_line_count(activity, self->place + 1, test_count);
        self->status = run_test(tests, self, &input);
    }

    atomic_store(&shared->is_over, true);
    self->has_finished = true;
    gw_buffer_free(&input);
    _exit(0);
}

static gw_status start_worker(suite *tests, gw_reason *why) {
    worker *next = &tests->shared->workers[tests->worker_count];

    pid_t process = -1;
    if (runner_open(&next->files, why) == GW_OK)
        process = fork();
    if (process == 0)
        work(tests, next);

    if (process < 0) {
        set_reason(why, GW_IO_ERROR, GW_CODE_SYSTEM, "cannot start a process: %s", strerror(errno));
        runner_close(&next->files);
        return GW_IO_ERROR;
    }

    next->process = process;
    tests->worker_count++;
    return GW_OK;
}

static void wait_for_workers(const suite *tests) {
    const worker *workers = tests->shared->workers;

    unsigned ended = 0;
    while (ended < tests->worker_count) {
        if (interrupt_is_pending())
            for (unsigned i = ended; i < tests->worker_count; i++)
                kill(workers[i].process, SIGTERM);

        bool was_cut_short = waitpid(workers[ended].process, NULL, 0) < 0 && errno == EINTR;
        if (!was_cut_short)
            ended++;
    }

    /* If a solution killed its worker, it is still running, as a child of ours. */
    descendants_end(0);
}

/* NULL if none failed. */
static worker *worker_with_lowest_failure(const suite *tests) {
    worker *lowest = NULL;
    for (unsigned i = 0; i < tests->worker_count; i++) {
        worker *one = &tests->shared->workers[i];
        if (has_failed(one) && (!lowest || one->place < lowest->place))
            lowest = one;
    }
    return lowest;
}

/* The input was in the worker's own memory, so it is made again. The output is still in its files. */
static gw_status keep_failure(const suite *tests, worker *failed, judgement *found, gw_reason *why) {
    gw_buffer input = {0};
    gw_status status = make_input(tests, failed->place, &input, why);
    if (status == GW_OK)
        status = judgement_keep(found, &failed->last, input.bytes, input.size, &failed->files, why);

    gw_buffer_free(&input);
    return status;
}

static gw_status gather_results(const suite *tests, judgement *found, gw_reason *why) {
    for (unsigned i = 0; i < tests->worker_count; i++) {
        const worker *one = &tests->shared->workers[i];
        if (!one->has_finished)
            return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM,
                        "a process of the judge was killed; does the solution send signals?");
        if (one->slowest > found->slowest)
            found->slowest = one->slowest;
    }

    worker *failed = worker_with_lowest_failure(tests);
    if (!failed) {
        size_t taken = atomic_load(&tests->shared->next_test);
        found->tests = taken < tests->plan->count ? taken : tests->plan->count;
        found->is_shortened = found->tests < gw_contest_test_count(tests->tried->problem);
        return GW_OK;
    }

    found->tests = failed->place + 1;
    if (failed->status != GW_OK) {
        *why = failed->why;
        return failed->status;
    }
    return keep_failure(tests, failed, found, why);
}

gw_status suite_run(const solution *tried, const test_plan *plan, uint64_t seed, unsigned workers, judgement *found,
                    gw_reason *why) {
    size_t size = sizeof(team) + workers * sizeof(worker);
    team *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return FAIL_NO_MEMORY(why);

    suite tests = {
        .tried = tried,
        .plan = plan,
        .deadline = wall_seconds() + plan->most_seconds,
        .seed = seed,
        .shared = shared,
    };
    gw_status status = GW_OK;
    while (status == GW_OK && tests.worker_count < workers)
        status = start_worker(&tests, why);
    wait_for_workers(&tests);

    /* Fewer workers than were asked for will do, so long as there is one. */
    if (tests.worker_count)
        status = gather_results(&tests, found, why);

    for (unsigned i = 0; i < tests.worker_count; i++)
        runner_close(&shared->workers[i].files);
    munmap(shared, size);
    return status;
}
