/* Seeded exams and classes, and their plans as text. */
#ifndef CROSS_EXAM_JOBS_H
#define CROSS_EXAM_JOBS_H

#include "cross/exam/oracle.h"
#include "cross/rig/rounds.h"

/* Makes a job that `planted` is a plan for. */
void plant_exam(rng *random, bool is_large, exam *job, seating_plan *planted);

/* Asks a little more of it, which may leave it with no plan. */
void spoil_exam(rng *random, exam *job, const seating_plan *planted);

request request_for_exam(const exam *job);

/* A plan is CSV. */
seating_plan read_plan(const exam *job, const char *text);
void append_plan(gw_buffer *text, const exam *job, const seating_plan *plan);

#endif
