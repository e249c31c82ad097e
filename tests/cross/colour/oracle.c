#include "cross/colour/oracle.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_STEPS = 100000 };

/* Across the room, in half cells. */
static int middle_of(const quilt *job, const place *at) {
    return 2 * at->column + (job->is_shifted && at->row % 2 == 1);
}

/* Each step to another row also goes half a cell across. */
static bool reaches_on_shifted_rows(const quilt *job, reach way, const place *one, const place *other) {
    int down = abs(one->row - other->row), half_cells = abs(middle_of(job, one) - middle_of(job, other));
    int steps = down + (half_cells > down ? (half_cells - down) / 2 : 0);
    const bool is_near[REACHES] = {[SIDES] = steps == 1, [WITHIN_2] = steps <= 2, [ROW] = down == 0};
    return one->room == other->room && is_near[way];
}

static bool reaches(const quilt *job, reach way, const place *one, const place *other) {
    if (job->is_shifted)
        return reaches_on_shifted_rows(job, way, one, other);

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
    if (a < 0 || b < 0 || job->colours[a].dye != job->colours[b].dye)
        return false;
    if (job->colours[a].may_touch || job->colours[b].may_touch)
        return false;
    if (a == b && reaches(job, SIDES, &job->places[one], &job->places[other]))
        return true;

    for (const rule *apart = job->rules; apart < job->rules + job->rule_count; apart++) {
        bool are_twins = apart->by_dye || a == b;
        if (are_twins && reaches(job, apart->reach, &job->places[one], &job->places[other]))
            return true;
    }
    return false;
}

/* The colour of the place so many rows up, and half cells across; UNSET if there is none. */
static int colour_from_here(const quilt *job, const colouring *answer, int index, int up, int half_cells) {
    const place *from = &job->places[index];
    int row = from->row - up, width = job->widths[from->room];
    int middle = middle_of(job, from) + half_cells;
    if (row < 0 || middle < 0 || middle / 2 >= width)
        return UNSET;
    return answer->of_place[index - up * width - from->column + middle / 2];
}

static bool ends_long_run(const quilt *job, const colouring *answer, int index, run_rule limit) {
    static const int on_squares[][2] = {{0, -2}, {1, -2}, {1, 2}, {1, 0}}, on_shifted[][2] = {{0, -2}, {1, -1}, {1, 1}};
    int own = answer->of_place[index];
    for (int way = 0; way < (job->is_shifted ? 3 : 4) && own >= 0; way++) {
        const int *back = job->is_shifted ? on_shifted[way] : on_squares[way];
        int alike = 0;
        for (int i = 1; i <= limit.most; i++) {
            int other = colour_from_here(job, answer, index, i * back[0], i * back[1]);
            alike += other >= 0 && (limit.by_dye ? job->colours[other].dye == job->colours[own].dye : other == own);
        }
        if (alike == limit.most)
            return true;
    }
    return false;
}

bool clashes_with_earlier(const quilt *job, const colouring *answer, int index) {
    for (int i = 0; i < job->run_rule_count; i++)
        if (ends_long_run(job, answer, index, job->run_rules[i]))
            return true;
    for (int earlier = index - 1; earlier >= 0; earlier--)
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

    const colouring *earlier; /* NULL unless it is a revision */
    int changes_left;
} search;

static bool is_change(const colouring *earlier, int index, int shown) {
    return earlier && shown != NO_CELL && earlier->of_place[index] != NO_CELL && earlier->of_place[index] != shown;
}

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

/* How many more cells must be coloured, if every colour is to reach its least, and no share is to be left behind? */
static int count_cells_owed(const search *self) {
    const quilt *job = self->job;
    int largest_share = 0;
    for (int k = 0; k < job->colour_count; k++)
        if (job->colours[k].shares && self->with_shares && self->counts[k] > largest_share)
            largest_share = self->counts[k];

    int owed = 0;
    for (int k = 0; k < job->colour_count; k++) {
        int least = job->colours[k].shares ? largest_share - 1 : job->colours[k].least;
        owed += self->counts[k] < least ? least - self->counts[k] : 0;
    }
    return owed;
}

static int count_cells_left_to_fill(const search *self) {
    int left = self->job->filled;
    for (int k = 0; k < self->job->colour_count; k++)
        left -= self->counts[k];
    return left;
}

static bool colour_from(search *self, int index) {
    const quilt *job = self->job;
    if (++self->steps > MOST_STEPS || count_cells_owed(self) > count_cells_left_to_fill(self))
        return false;
    if (index == job->place_count)
        return keeps_pins_and_counts(job, &self->answer, self->with_shares) && seat_from(self, 0);

    for (int shown = job->colour_count - 1; shown >= NO_CELL; shown--) {
        self->answer.of_place[index] = shown;
        if (!may_hold(job, index, shown) || shown == UNSET)
            continue;
        if (shown == NO_CELL)
            return colour_from(self, index + 1);

        int *count = shown == EMPTY ? &self->empties : &self->counts[shown];
        int most = shown == EMPTY ? job->cells - job->filled : job->filled;
        if (shown >= 0 && !job->colours[shown].shares)
            most = job->colours[shown].most;
        self->changes_left -= is_change(self->earlier, index, shown);
        bool may_go_on = ++*count <= most && self->changes_left >= 0;
        bool is_found = may_go_on && !clashes_with_earlier(job, &self->answer, index) && colour_from(self, index + 1);
        self->changes_left += is_change(self->earlier, index, shown);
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

int count_changes(const quilt *job, const colouring *earlier, const colouring *answer) {
    int changes = 0;
    for (int i = 0; i < job->place_count; i++)
        changes += is_change(earlier, i, answer->of_place[i]);
    return changes;
}

verdict find_fewest_changes(const quilt *job, const colouring *earlier, int *fewest) {
    search self = {.job = job, .with_shares = true, .earlier = earlier};
    for (*fewest = 0; *fewest <= job->cells && self.steps < MOST_STEPS; ++*fewest) {
        self.changes_left = *fewest;
        if (colour_from(&self, 0))
            return HAS_ONE;
    }
    return self.steps < MOST_STEPS ? HAS_NONE : TOO_HARD;
}
