#include "cross/colour/oracle.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_STEPS = 100000 };

static bool reaches(reach way, const place *one, const place *other) {
    int down = abs(one->row - other->row), across = abs(one->column - other->column);
    const bool is_near[REACHES] = {[SIDES] = down + across == 1,
                                   [DIAGONALS] = down <= 1 && across <= 1,
                                   [WITHIN_2] = down <= 2 && across <= 2,
                                   [LINE_2] = down * across == 0 && down + across <= 2,
                                   [ROW] = down == 0,
                                   [COLUMN] = across == 0};
    return one->room == other->room && is_near[way];
}

static bool clash(const quilt *job, const colouring *answer, int one, int other) {
    int a = answer->of_place[one], b = answer->of_place[other];
    if (a < 0 || b < 0 || job->colours[a].may_touch || job->colours[b].may_touch)
        return false;
    if (a == b && reaches(SIDES, &job->places[one], &job->places[other]))
        return true;

    for (const rule *apart = job->rules; apart < job->rules + job->rule_count; apart++) {
        bool are_twins = apart->by_dye ? job->colours[a].dye == job->colours[b].dye : a == b;
        if (are_twins && reaches(apart->reach, &job->places[one], &job->places[other]))
            return true;
    }
    return false;
}

bool clashes_with_earlier(const quilt *job, const colouring *answer, int index) {
    for (int earlier = 0; earlier < index; earlier++)
        if (clash(job, answer, index, earlier))
            return true;
    return false;
}

bool quantities_add_up(const quilt *job) {
    int least = 0, most = 0;
    for (const colour *one = job->colours; one < job->colours + job->colour_count; one++) {
        least += one->shares ? 0 : one->least;
        most += one->shares ? job->filled : one->most;
    }
    return least <= job->filled && job->filled <= most;
}

bool shares_may_give_way(const quilt *job) {
    for (int i = 0; i < job->filled && job->has_people; i++)
        if (job->people[i].place != UNSET || job->people[i].colour != UNSET)
            return true;
    return false;
}

static bool may_hold(const quilt *job, int index, int shown) {
    int given = job->places[index].given;
    if (given != UNSET)
        return shown == given;
    return shown == EMPTY || (shown >= 0 && shown < job->colour_count);
}

bool keeps_pins_and_counts(const quilt *job, const colouring *answer, bool with_shares) {
    int counts[MOST_COLOURS] = {0}, filled = 0;
    for (int i = 0; i < job->place_count; i++) {
        if (!may_hold(job, i, answer->of_place[i]))
            return false;
        if (answer->of_place[i] >= 0) {
            counts[answer->of_place[i]]++;
            filled++;
        }
    }

    int smallest_share = INT_MAX, largest_share = 0;
    for (int k = 0; k < job->colour_count; k++) {
        const colour *one = &job->colours[k];
        if (!one->shares && (counts[k] < one->least || counts[k] > one->most))
            return false;
        if (one->shares && counts[k] < smallest_share)
            smallest_share = counts[k];
        if (one->shares && counts[k] > largest_share)
            largest_share = counts[k];
    }
    return filled == job->filled && (!with_shares || largest_share - 1 <= smallest_share);
}

/* A place that someone keeps need not meet their needs. */
static bool may_sit(const quilt *job, const colouring *answer, int who, int index) {
    const person *one = &job->people[who];
    for (int earlier = 0; earlier < who; earlier++)
        if (answer->place_of[earlier] == index)
            return false;
    if (index == UNSET || answer->of_place[index] < 0)
        return false;

    const place *desk = &job->places[index];
    if (one->colour != UNSET && one->colour != answer->of_place[index])
        return false;
    if (one->place != UNSET)
        return one->place == index;
    return (one->room == UNSET || one->room == desk->room) && (!one->is_left_handed || desk->is_left_handed);
}

bool is_colouring(const quilt *job, const colouring *answer, bool with_shares) {
    if (!keeps_pins_and_counts(job, answer, with_shares))
        return false;
    for (int i = 0; i < job->place_count; i++)
        if (clashes_with_earlier(job, answer, i))
            return false;
    for (int who = 0; who < job->filled && job->has_people; who++)
        if (!may_sit(job, answer, who, answer->place_of[who]))
            return false;
    return true;
}

typedef struct search {
    const quilt *job;
    colouring answer;
    bool with_shares;
    int steps, empties, counts[MOST_COLOURS];
} search;

static bool seat_from(search *self, int who) {
    if (!self->job->has_people || who == self->job->filled)
        return true;
    for (int index = 0; index < self->job->place_count && ++self->steps < MOST_STEPS; index++) {
        self->answer.place_of[who] = index;
        if (may_sit(self->job, &self->answer, who, index) && seat_from(self, who + 1))
            return true;
    }
    return false;
}

static bool colour_from(search *self, int index) {
    const quilt *job = self->job;
    if (++self->steps > MOST_STEPS)
        return false;
    if (index == job->place_count)
        return keeps_pins_and_counts(job, &self->answer, self->with_shares) && seat_from(self, 0);

    for (int shown = job->colour_count - 1; shown >= NO_CELL; shown--) {
        self->answer.of_place[index] = shown;
        if (!may_hold(job, index, shown) || shown == UNSET || clashes_with_earlier(job, &self->answer, index))
            continue;
        if (shown == NO_CELL)
            return colour_from(self, index + 1);

        int *count = shown == EMPTY ? &self->empties : &self->counts[shown];
        int most = shown == EMPTY ? job->cells - job->filled : job->filled;
        if (shown >= 0 && !job->colours[shown].shares)
            most = job->colours[shown].most;
        bool is_found = ++*count <= most && colour_from(self, index + 1);
        --*count;
        if (is_found)
            return true;
    }
    return false;
}

verdict find_colouring(const quilt *job, bool with_shares) {
    search self = {.job = job, .with_shares = with_shares};
    if (colour_from(&self, 0))
        return HAS_ONE;
    return self.steps < MOST_STEPS ? HAS_NONE : TOO_HARD;
}
