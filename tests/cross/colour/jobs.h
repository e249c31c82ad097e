/* Seeded colouring jobs, and their answers as text. */
#ifndef CROSS_COLOUR_JOBS_H
#define CROSS_COLOUR_JOBS_H

#include "cross/colour/oracle.h"
#include "cross/rig/rounds.h"

/* Makes a job that `planted` is an answer to. */
void plant_quilt(rng *random, quilt *job, colouring *planted);

/* Changes it a little, which may leave it with no answer. */
void spoil_quilt(rng *random, quilt *job);

request request_for_quilt(const quilt *job);

/* An answer is the text of the grids, or where there are people, their CSV. */
gw_format format_for_quilt(const quilt *job);
colouring read_colouring(const quilt *job, const char *text);
void append_colouring(gw_buffer *text, const quilt *job, const colouring *answer);

#endif
