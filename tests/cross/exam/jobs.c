/* A job is planted by seating its students first, and then giving them needs and companies that those seats meet.
 * Wishes and the earlier plan are no rules, so they are drawn freely. */
#include "cross/exam/jobs.h"

enum { MOST_NAMES = MAX((int)TAGS, (int)COMPANIES) };

static const char *const hall_files[MOST_HALLS] = {"a.csv", "b.csv", "c.csv"};
static const char *const tag_names[MOST_NAMES] = {"left", "ramp", "unused"};
static const char *const company_names[MOST_NAMES] = {"x", "y", "z"};

static unsigned some_tags(rng *random, int rarity) {
    unsigned tags = 0;
    for (int tag = 0; tag < TAGS; tag++)
        tags |= (unsigned)one_in(random, rarity) << tag;
    return tags;
}

static void lay_out_halls(rng *random, bool is_large, exam *job) {
    job->hall_count = between(random, 1, MOST_HALLS);
    int most_desks = (is_large ? MOST_DESKS : 12) / job->hall_count;
    for (int hall = 0; hall < job->hall_count; hall++) {
        int height = between(random, 1, is_large ? 4 : 5 - job->hall_count);
        int width = between(random, 1, MIN(most_desks / height, 9));
        job->heights[hall] = height;
        job->widths[hall] = width;

        for (int i = 0; i < height * width; i++) {
            bool is_missing = i > 0 && one_in(random, 10);
            unsigned tags = is_missing ? 0 : some_tags(random, 5);
            job->desks[job->desk_count++] = (desk){hall, i / width, i % width, is_missing, tags, .pin = NONE};
        }
    }
}

/* Each desk in turn is taken, in the paper that has been used least, if that keeps the rules so far. */
static void seat_students(rng *random, int most, exam *job, seating_plan *plan) {
    int counts[MOST_PAPERS] = {0};
    int gaps = between(random, 2, 12);
    for (int index = 0; index < job->desk_count && job->student_count < most; index++) {
        int who = job->student_count;
        int paper = below(random, job->paper_count);
        for (int other = 0; other < job->paper_count && job->mode == VERSIONS; other++)
            paper = counts[other] < counts[paper] ? other : paper;

        job->students[who] = (student){NONE, NONE, NONE, .earlier_desk = NONE, .earlier_paper = NONE};
        plan->desk_of[who] = index;
        plan->paper_of[who] = paper;
        if (breaks_a_rule(job, plan, who) || (who > 0 && one_in(random, gaps)))
            continue;

        counts[paper]++;
        job->student_count++;
    }
}

static void give_requests(rng *random, exam *job, const seating_plan *plan) {
    bool keeps_some = one_in(random, 4);
    int hall_rarity = one_in(random, 6) ? 1 : 8;
    for (int who = 0; who < job->student_count; who++) {
        student *one = &job->students[who];
        desk *at = &job->desks[plan->desk_of[who]];
        one->needs = at->tags & (job->reserved_tags | some_tags(random, 3));
        one->prefers = some_tags(random, 5);

        if (keeps_some && one_in(random, 3))
            one->desk = plan->desk_of[who];
        if (one->desk != NONE || at->hall == job->reserved_hall || one_in(random, hall_rarity))
            one->hall = at->hall;
        if (job->mode == COURSES || (job->mode == VERSIONS && keeps_some && one_in(random, 3)))
            one->paper = plan->paper_of[who];
        if (job->mode != NO_VERSIONS && !at->tags && one_in(random, 25))
            at->pin = plan->paper_of[who];
    }
}

static void make_companies(rng *random, exam *job, const seating_plan *plan) {
    for (int company = 0; company < COMPANIES; company++) {
        for (int who = 0, is_used = one_in(random, 3); who < job->student_count && is_used; who++) {
            job->students[who].apart |= (unsigned)!one_in(random, 3) << company;
            if (breaks_a_rule(job, plan, who))
                job->students[who].apart &= ~(1U << company);
        }

        /* The students are in the order of their desks. */
        int first = below(random, job->student_count);
        for (int who = first, is_used = one_in(random, 3); who < job->student_count && is_used; who++) {
            job->students[who].together |= 1U << company;
            if (!is_seating(job, plan))
                job->students[who].together &= ~(1U << company);
            is_used = !one_in(random, 4);
        }
    }
}

/* It is the planted one, with some people elsewhere. Two may have been given one desk; then the second has lost it. */
static void make_earlier_plan(rng *random, exam *job, const seating_plan *plan) {
    bool is_claimed[MOST_DESKS] = {false};
    int rarity = between(random, 1, 6);
    job->is_revised = true;

    for (int who = 0; who < job->student_count; who++) {
        student *one = &job->students[who];
        if (who > 0 && one_in(random, 4))
            continue;

        int index = one_in(random, rarity) ? below(random, job->desk_count) : plan->desk_of[who];
        one->earlier_desk = is_claimed[index] || one_in(random, 12) ? GONE : index;
        is_claimed[index] = true;

        if (job->mode != NO_VERSIONS)
            one->earlier_paper = one_in(random, 8) ? between(random, GONE, job->paper_count - 1) : plan->paper_of[who];
    }
}

static bool anyone_takes(const exam *job, const seating_plan *plan, int paper) {
    for (int who = 0; who < job->student_count; who++)
        if (plan->paper_of[who] == paper)
            return true;
    return false;
}

static unsigned tags_on_the_map(const exam *job) {
    unsigned tags = 0;
    for (int i = 0; i < job->desk_count; i++)
        tags |= job->desks[i].tags;
    return tags;
}

void plant_exam(rng *random, bool is_large, exam *job, seating_plan *planted) {
    *job = (exam){.mode = (paper_mode)below(random, PAPER_MODES), .paper_count = 1, .reserved_hall = NONE};
    job->distance = between(random, 1, 2);
    job->wants_fewest_halls = one_in(random, 2);
    if (job->mode != NO_VERSIONS) {
        job->paper_count = between(random, 2, job->mode == VERSIONS && !is_large ? 3 : MOST_PAPERS);
        job->has_diagonals = one_in(random, 3);
        job->has_short_runs = !job->has_diagonals && one_in(random, 3);
    }

    lay_out_halls(random, is_large, job);
    seat_students(random, is_large ? MOST_STUDENTS : between(random, 2, job->mode == VERSIONS ? 4 : 6), job, planted);

    job->reserved_tags = some_tags(random, 5) & tags_on_the_map(job);
    job->reserved_hall = one_in(random, 6) ? below(random, job->hall_count) : NONE;
    give_requests(random, job, planted);
    make_companies(random, job, planted);
    if (one_in(random, 2))
        make_earlier_plan(random, job, planted);

    /* A course that nobody takes is no colour of the job's. */
    for (student *one = job->students; one < job->students + job->student_count && job->mode == COURSES; one++)
        if (one->earlier_paper >= 0 && !anyone_takes(job, planted, one->earlier_paper))
            one->earlier_paper = GONE;
}

/* One student takes another's course, and perhaps all but that one keep their desks. */
static void change_a_course(rng *random, exam *job, const seating_plan *planted) {
    int changer = below(random, job->student_count);
    job->students[changer].paper = planted->paper_of[below(random, job->student_count)];
    job->is_revised = false;

    /* A pin could now be of a course that nobody takes. */
    for (int i = 0; i < job->desk_count; i++)
        job->desks[i].pin = NONE;

    bool others_keep = one_in(random, 2);
    for (int who = 0; who < job->student_count; who++) {
        student *one = &job->students[who];
        one->earlier_desk = NONE;
        if (others_keep && who != changer) {
            one->desk = planted->desk_of[who];
            one->hall = job->desks[one->desk].hall;
        }
    }
}

void spoil_exam(rng *random, exam *job, const seating_plan *planted) {
    enum { NEEDS, HALL, APART, TOGETHER, RESERVE, DIAGONALS, RUNS, LATE_CHANGE, KINDS };
    int kind = one_in(random, 2) ? between(random, DIAGONALS, LATE_CHANGE) : below(random, KINDS);
    unsigned company = 1U << below(random, COMPANIES);

    for (student *one = job->students; one < job->students + job->student_count; one++) {
        if (one_in(random, 2))
            continue;
        if (kind == NEEDS)
            one->needs |= some_tags(random, 2) & tags_on_the_map(job);
        if (kind == HALL && one->desk == NONE)
            one->hall = below(random, job->hall_count);
        if (kind == APART)
            one->apart |= company;
        if (kind == TOGETHER)
            one->together |= company;
    }

    if (kind == RESERVE)
        job->reserved_tags = tags_on_the_map(job);
    if (kind == DIAGONALS)
        job->has_diagonals = job->mode != NO_VERSIONS;
    if (kind == RUNS)
        job->has_short_runs = job->mode != NO_VERSIONS;
    if (kind == LATE_CHANGE && job->mode == COURSES)
        change_a_course(random, job, planted);
}

static void append_set(gw_buffer *text, unsigned set, const char *const *names, const char *before) {
    for (int i = 0; i < MOST_NAMES; i++)
        if (set >> i & 1)
            append(text, "%s%s", before, names[i]);
}

static void append_paper(gw_buffer *text, const exam *job, int paper) {
    if (job->mode != NO_VERSIONS && paper != NONE)
        append(text, "%c", paper == GONE ? 'Z' : 'A' + paper);
}

/* The columns room and place. */
static void append_desk(gw_buffer *text, const exam *job, int hall, int index) {
    append(text, "%.1s,", hall == NONE ? "" : hall_files[hall]);
    if (index == GONE)
        append(text, "R9C99");
    else if (index != NONE)
        append(text, "R%dC%d", job->desks[index].row + 1, job->desks[index].column + 1);
}

static void add_halls(request *made, const exam *job) {
    gw_buffer *map = NULL;
    for (const desk *at = job->desks; at < job->desks + job->desk_count; at++) {
        if (!at->row && !at->column)
            map = request_add_file(made, "map", hall_files[at->hall]);

        if (at->pin != NONE)
            append_paper(map, job, at->pin);
        else
            append(map, at->is_missing ? "." : "-");
        append_set(map, at->tags, tag_names, " +");
        append(map, at->column + 1 == job->widths[at->hall] ? "\n" : ",");
    }
}

static void add_roster(request *made, const exam *job) {
    gw_buffer *roster = request_add_file(made, "people", "people.csv");
    append(roster, "name,needs,prefers,feud,pals,room,place,%s\n", job->mode == COURSES ? "course" : "colour");

    for (int who = 0; who < job->student_count; who++) {
        const student *one = &job->students[who];
        const unsigned sets[] = {one->needs, one->prefers, one->apart, one->together};
        append(roster, "P%d,", who);
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            append_set(roster, sets[i], i < 2 ? tag_names : company_names, ";");
            append(roster, ",");
        }

        append_desk(roster, job, one->hall, one->desk);
        append(roster, ",");
        append_paper(roster, job, one->paper);
        append(roster, "\n");
    }
}

static void append_row(gw_buffer *text, const exam *job, int who, int index, int paper) {
    append(text, "P%d,", who);
    append_desk(text, job, index == GONE ? 0 : job->desks[index].hall, index);
    append(text, ",");
    append_paper(text, job, paper);
    append(text, "\n");
}

#define PLAN_HEADER "name,room,place,colour\n"

/* In the other order, so that people must be found by name. */
static void add_earlier_plan(request *made, const exam *job) {
    gw_buffer *plan = request_add_file(made, "from", "earlier.csv");
    append(plan, PLAN_HEADER);
    for (int who = job->student_count - 1; who >= 0; who--)
        if (job->students[who].earlier_desk != NONE)
            append_row(plan, job, who, job->students[who].earlier_desk, job->students[who].earlier_paper);
}

request request_for_exam(const exam *job) {
    request made = {.kind = GW_COLOUR};
    add_halls(&made, job);
    add_roster(&made, job);
    if (job->is_revised)
        add_earlier_plan(&made, job);

    append(&made.options, "separate=feud=%d together=pals", job->distance);
    if (job->mode == VERSIONS)
        append(&made.options, " colours=%d", job->paper_count);
    else
        append(&made.options, job->mode == COURSES ? " group-by=course" : " no-versions");

    append_set(&made.options, job->reserved_tags, tag_names, " reserve=");
    if (job->reserved_hall != NONE)
        append(&made.options, " reserve=%.1s", hall_files[job->reserved_hall]);
    if (job->has_short_runs)
        append(&made.options, " max-run=2");
    append(&made.options, "%s%s", job->has_diagonals ? " apart=diagonals" : "",
           job->wants_fewest_halls ? " fewest-rooms" : "");
    return made;
}

seating_plan read_plan(const exam *job, const char *text) {
    seating_plan plan = {0};
    for (int who = 0; who < job->student_count; who++) {
        text = strchr(text, '\n');
        const char *name = text ? strstr(text, ",R") : NULL; /* of the place: after the room, and before the paper */
        AGREE(name, "somebody has no place");

        int hall = name[-1] - 'a';
        for (int earlier = 0; earlier < hall; earlier++)
            plan.desk_of[who] += job->heights[earlier] * job->widths[earlier];
        plan.desk_of[who] += (name[2] - '1') * job->widths[hall] + name[4] - '1';

        text = name + strcspn(name, "\n");
        AGREE((text[-1] == ',') == (job->mode == NO_VERSIONS), "a version is missing, or is not wanted");
        plan.paper_of[who] = job->mode == NO_VERSIONS ? 0 : text[-1] - 'A';
    }
    return plan;
}

void append_plan(gw_buffer *text, const exam *job, const seating_plan *plan) {
    append(text, PLAN_HEADER);
    for (int who = 0; who < job->student_count; who++)
        append_row(text, job, who, plan->desk_of[who], plan->paper_of[who]);
}
