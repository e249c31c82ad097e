/* From fractions of seats to whole ones. */
#ifndef COLOUR_PEOPLE_FRACTIONS_DIVE_H
#define COLOUR_PEOPLE_FRACTIONS_DIVE_H

#include "base/random.h"
#include "colour/people/fractions/program.h"

/* Takes seats that keep the rows' upper bounds, nearly always one for everybody. Each dive goes its own way. It leaves
 * the gains changed, so the program's ceiling then says nothing of the moves. It hurries to its end once the program's
 * work is past `last_work`. */
gw_status seating_program_dive(seating_program *self, const colour_people *people, rng *random, uint64_t last_work,
                               gw_reason *why);

#endif
