/* The workers take tests in order from a shared counter, and each stops at its own first failure. So every test before
 * the lowest failure has been run, and that failure is the same with any number of workers. They are processes, not
 * threads, so that each can adopt and end the strays of its own runs. */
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

#include "judge/family.h"
#include "judge/trial.h"
#include "report.h"

typedef struct worker {
    pid_t process;
    runner files;
    size_t index; /* of its last test */
    double slowest;
    bool has_finished;
    gw_status status;
    gw_reason why;
    trial last;
} worker;

typedef struct team {
    atomic_size_t next;
    atomic_bool is_over;
    worker workers[];
} team;

static void work(const solution *tried, uint64_t seed, team *shared, worker *self) {
    gw_buffer input = {0};
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    family_adopt_orphans();
    while (self->status == GW_OK && self->last.verdict == ACCEPTED && !shared->is_over) {
        if ((self->index = shared->next++) >= gw_contest_test_count(tried->problem))
            break;
        input.size = 0;
        self->status = gw_contest_test(tried->problem, seed, self->index, gw_to_buffer(&input), &self->why);
        if (self->status == GW_OK)
            self->status = trial_run(tried, &self->files, input.bytes, input.size, &self->last, &self->why);
        self->slowest = self->last.run.seconds > self->slowest ? self->last.run.seconds : self->slowest;
    }
    shared->is_over = true;
    self->has_finished = true;
    gw_buffer_free(&input);
}

static void wait_for(const team *shared, unsigned count) {
    for (unsigned i = 0; i < count;) {
        for (unsigned k = i; k < count && runner_caught_signal(); k++)
            kill(shared->workers[k].process, SIGTERM);
        i += waitpid(shared->workers[i].process, NULL, 0) >= 0 || errno != EINTR;
    }
    family_end(0); /* in case a solution killed its worker */
}

static gw_status gather(const solution *tried, uint64_t seed, team *shared, unsigned count, judgement *found,
                        gw_reason *why) {
    worker *first = NULL;
    for (worker *one = shared->workers; one < shared->workers + count; one++) {
        if (!one->has_finished)
            return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM,
                        "a process of the judge was killed; does the solution send signals?");
        if ((one->status != GW_OK || one->last.verdict != ACCEPTED) && (!first || one->index < first->index))
            first = one;
        found->slowest = one->slowest > found->slowest ? one->slowest : found->slowest;
    }
    found->tests = first ? first->index + 1 : gw_contest_test_count(tried->problem);
    if (!first)
        return GW_OK;
    *why = first->why;
    TRY(first->status);
    gw_buffer input = {0};
    gw_status status = gw_contest_test(tried->problem, seed, first->index, gw_to_buffer(&input), why);
    if (status == GW_OK)
        status = judgement_keep(found, &first->last, input.bytes, input.size, &first->files, why);
    gw_buffer_free(&input);
    return status;
}

gw_status judge_suite(const solution *tried, uint64_t seed, unsigned workers, judgement *found, gw_reason *why) {
    size_t size = sizeof(team) + workers * sizeof(worker);
    team *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return FAIL_NO_MEMORY(why);
    unsigned started = 0;
    for (; started < workers; started++) {
        worker *next = &shared->workers[started];
        pid_t process = runner_open(&next->files, why) == GW_OK ? fork() : -1;
        if (process == 0) {
            work(tried, seed, shared, next);
            _exit(0);
        }
        if (process < 0) {
            set_reason(why, GW_IO_ERROR, GW_CODE_SYSTEM, "cannot start a process: %s", strerror(errno));
            runner_close(&next->files);
            break;
        }
        next->process = process;
    }
    wait_for(shared, started);
    gw_status status = started ? gather(tried, seed, shared, started, found, why) : GW_IO_ERROR;
    for (unsigned i = 0; i < started; i++)
        runner_close(&shared->workers[i].files);
    munmap(shared, size);
    return status;
}
