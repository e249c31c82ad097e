#include "cross/exam/oracle.h"

#include <stdlib.h>

enum { MOST_STEPS = 400000 };

static int count_bits(unsigned set) {
    return __builtin_popcount(set);
}

static bool share_a_side(const desk *one, const desk *other) {
    return one->hall == other->hall && abs(one->row - other->row) + abs(one->column - other->column) == 1;
}

static bool are_within(const desk *one, const desk *other, int distance) {
    return one->hall == other->hall && abs(one->row - other->row) <= distance &&
           abs(one->column - other->column) <= distance;
}

static bool may_sit_at(const exam *job, const student *one, int index) {
    const desk *at = &job->desks[index];
    if (one->desk != NONE)
        return one->desk == index;
    if (at->is_missing || (one->hall != NONE && one->hall != at->hall) || (one->needs & ~at->tags))
        return false;
    if (at->hall == job->reserved_hall && one->hall != at->hall)
        return false;
    return !(at->tags & job->reserved_tags & ~one->needs);
}

/* Has an earlier student the same paper, so many rows and columns from this one? */
static bool has_paper_at(const exam *job, const seating_plan *plan, int who, int down, int across) {
    const desk *from = &job->desks[plan->desk_of[who]];
    for (int other = 0; other < who; other++) {
        const desk *at = &job->desks[plan->desk_of[other]];
        if (at->hall == from->hall && at->row == from->row + down && at->column == from->column + across)
            return plan->paper_of[other] == plan->paper_of[who];
    }
    return false;
}

static bool makes_three_in_line(const exam *job, const seating_plan *plan, int who) {
    for (int down = -1; down <= 1; down += 2)
        for (int across = -1; across <= 1; across += 2)
            if (has_paper_at(job, plan, who, down, across) &&
                (has_paper_at(job, plan, who, 2 * down, 2 * across) || has_paper_at(job, plan, who, -down, -across)))
                return true;
    return false;
}

bool breaks_a_rule(const exam *job, const seating_plan *plan, int who) {
    const student *one = &job->students[who];
    const desk *at = &job->desks[plan->desk_of[who]];
    int paper = plan->paper_of[who];
    if (!may_sit_at(job, one, plan->desk_of[who]) || (job->has_short_runs && makes_three_in_line(job, plan, who)))
        return true;
    if ((one->paper != NONE && one->paper != paper) || (at->pin != NONE && at->pin != paper))
        return true;

    for (int other = 0; other < who; other++) {
        const desk *theirs = &job->desks[plan->desk_of[other]];
        bool are_twins = job->mode != NO_VERSIONS && plan->paper_of[other] == paper;
        bool are_near = job->has_diagonals ? are_within(at, theirs, 1) : share_a_side(at, theirs);
        if (theirs == at || (are_twins && are_near))
            return true;
        if ((one->apart & job->students[other].apart) && are_within(at, theirs, job->distance))
            return true;
    }
    return false;
}

/* Nobody shares a desk, so they fill a run if they are all in one row, and span no more of it than they are. */
static bool sit_in_a_run(const exam *job, const seating_plan *plan, unsigned company) {
    const desk *first = NULL;
    const desk *last = NULL;
    int count = 0;
    for (int who = 0; who < job->student_count; who++) {
        const desk *at = &job->desks[plan->desk_of[who]];
        if (!(job->students[who].together & company))
            continue;

        count++;
        first = !first || at < first ? at : first;
        last = !last || at > last ? at : last;
    }
    return count == 0 || (first->hall == last->hall && first->row == last->row && last - first == count - 1);
}

static bool are_uneven(const exam *job, const seating_plan *plan) {
    int counts[MOST_PAPERS] = {0};
    for (int who = 0; who < job->student_count; who++)
        counts[plan->paper_of[who]]++;

    for (int one = 0; one < job->paper_count && job->mode == VERSIONS; one++)
        for (int other = 0; other < job->paper_count; other++)
            if (counts[one] > counts[other] + 1)
                return true;
    return false;
}

/* To an earlier plan, unless it had people enough for every version and yet lacked one. */
static bool shares_yield(const exam *job) {
    unsigned used = 0;
    int rows = 0;
    for (const student *one = job->students; one < job->students + job->student_count; one++) {
        rows += one->earlier_desk != NONE;
        if (one->earlier_desk != NONE && one->earlier_paper >= 0)
            used |= 1U << one->earlier_paper;
    }
    return job->is_revised && (rows < job->paper_count || count_bits(used) == job->paper_count);
}

static bool anyone_keeps_a_seat(const exam *job) {
    for (const student *one = job->students; one < job->students + job->student_count; one++)
        if (one->desk != NONE || one->paper != NONE)
            return true;
    return false;
}

static bool keeps_rules_of_the_whole(const exam *job, const seating_plan *plan) {
    for (int company = 0; company < COMPANIES; company++)
        if (!sit_in_a_run(job, plan, 1U << company))
            return false;

    int pins = 0;
    for (int i = 0; i < job->desk_count; i++)
        pins += job->desks[i].pin != NONE;
    for (int who = 0; who < job->student_count; who++)
        pins -= job->desks[plan->desk_of[who]].pin != NONE;
    return pins == 0 && (!are_uneven(job, plan) || shares_yield(job) || anyone_keeps_a_seat(job));
}

bool is_seating(const exam *job, const seating_plan *plan) {
    for (int who = 0; who < job->student_count; who++)
        if (breaks_a_rule(job, plan, who))
            return false;
    return keeps_rules_of_the_whole(job, plan);
}

plan_costs costs_of(const exam *job, const seating_plan *plan) {
    plan_costs costs = {{[COST_UNEVEN] = are_uneven(job, plan) && !shares_yield(job)}};
    unsigned halls = 0;
    unsigned courses_in_halls = 0;

    for (int who = 0; who < job->student_count; who++) {
        const student *one = &job->students[who];
        const desk *at = &job->desks[plan->desk_of[who]];
        bool has_new_paper = one->earlier_paper != NONE && one->earlier_paper != plan->paper_of[who];
        if (one->earlier_desk != NONE)
            costs.of[COST_MOVES] += one->earlier_desk != plan->desk_of[who] || has_new_paper;

        halls |= 1U << (MOST_HALLS - 1 - at->hall);
        courses_in_halls |= 1U << (at->hall * MOST_PAPERS + plan->paper_of[who]);
        if (one->desk == NONE) {
            costs.of[COST_WISHES] += (one->prefers & ~at->tags) != 0;
            costs.of[COST_TAGS] += count_bits(at->tags & ~one->needs & ~one->prefers);
        }
    }

    /* The first hall has the highest bit, so of two sets of one size the earlier is the larger number. */
    if (job->wants_fewest_halls) {
        costs.of[COST_HALLS] = count_bits(halls);
        costs.of[COST_LATE_HALLS] = -(int)halls;
        costs.of[COST_SPLITS] = job->mode == COURSES ? count_bits(courses_in_halls) : 0;
    }
    return costs;
}

int count_side_clashes(const exam *job, const seating_plan *plan) {
    int clashes = 0;
    for (int who = 0; who < job->student_count && job->mode != NO_VERSIONS; who++)
        for (int other = 0; other < who; other++)
            clashes += plan->paper_of[who] == plan->paper_of[other] &&
                       share_a_side(&job->desks[plan->desk_of[who]], &job->desks[plan->desk_of[other]]);
    return clashes;
}

typedef struct search {
    const exam *job;
    seating_plan plan;
    int steps;
    bool has_best;
    plan_costs best;
} search;

static void keep_if_best(search *self) {
    plan_costs costs = costs_of(self->job, &self->plan);
    int first = 0;
    while (first < COSTS - 1 && costs.of[first] == self->best.of[first])
        first++;

    if (!self->has_best || costs.of[first] < self->best.of[first])
        self->best = costs;
    self->has_best = true;
}

static void seat_from(search *self, int who) {
    const exam *job = self->job;
    if (who == job->student_count) {
        if (keeps_rules_of_the_whole(job, &self->plan))
            keep_if_best(self);
        return;
    }

    for (int index = 0; index < job->desk_count; index++)
        for (int paper = 0; paper < job->paper_count && ++self->steps < MOST_STEPS; paper++) {
            self->plan.desk_of[who] = index;
            self->plan.paper_of[who] = paper;
            if (!breaks_a_rule(job, &self->plan, who))
                seat_from(self, who + 1);
        }
}

exam_verdict find_best_plan(const exam *job, plan_costs *best) {
    search self = {.job = job};
    seat_from(&self, 0);
    *best = self.best;

    if (self.steps >= MOST_STEPS)
        return TOO_LARGE;
    return self.has_best ? HAS_PLAN : NO_PLAN;
}
