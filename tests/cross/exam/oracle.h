/* Seating an exam or a class, in the plainest way, with none of the library's code. */
#ifndef CROSS_EXAM_ORACLE_H
#define CROSS_EXAM_ORACLE_H

#include <stdbool.h>

enum { MOST_HALLS = 3, MOST_DESKS = 60, MOST_STUDENTS = 48, MOST_PAPERS = 4, TAGS = 2, COMPANIES = 3 };

enum { NONE = -1, GONE = -2 };

typedef enum paper_mode { VERSIONS, COURSES, NO_VERSIONS, PAPER_MODES } paper_mode;

/* A set of tags, or of companies, has a bit for each. */
typedef struct desk {
    int hall, row, column;
    bool is_missing;
    unsigned tags;
    int pin; /* a paper, or NONE */
} desk;

/* What is NONE is left to the solver. An earlier desk or paper that is GONE is not in this job. */
typedef struct student {
    int hall, desk, paper;
    unsigned needs, prefers;
    unsigned apart, together;
    int earlier_desk, earlier_paper;
} student;

typedef struct exam {
    int hall_count, heights[MOST_HALLS], widths[MOST_HALLS];
    desk desks[MOST_DESKS]; /* hall after hall, row after row */
    student students[MOST_STUDENTS];
    int desk_count, student_count;

    paper_mode mode;
    int paper_count;
    bool has_diagonals;
    bool has_short_runs; /* no three of a paper are in line, which only a diagonal allows anyway */
    int distance;        /* between those who are kept apart */
    unsigned reserved_tags;
    int reserved_hall;
    bool wants_fewest_halls, is_revised;
} exam;

typedef struct seating_plan {
    int desk_of[MOST_STUDENTS], paper_of[MOST_STUDENTS];
} seating_plan;

/* Of two plans the better is lower in the first of these where they differ. */
enum { COST_UNEVEN, COST_MOVES, COST_HALLS, COST_LATE_HALLS, COST_SPLITS, COST_WISHES, COST_TAGS, COSTS };

typedef struct plan_costs {
    int of[COSTS];
} plan_costs;

/* Does this student break a rule, alone or with an earlier one? It does not look at runs. */
bool breaks_a_rule(const exam *job, const seating_plan *plan, int who);

bool is_seating(const exam *job, const seating_plan *plan);
plan_costs costs_of(const exam *job, const seating_plan *plan);
int count_side_clashes(const exam *job, const seating_plan *plan);

typedef enum exam_verdict { NO_PLAN, HAS_PLAN, TOO_LARGE } exam_verdict;

exam_verdict find_best_plan(const exam *job, plan_costs *best);

#endif
