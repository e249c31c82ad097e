/* The auditor's own reading of a cabin's layout. It goes by the letters over the columns, and by none of the solvers'
 * tables, so that a slip in one of the two cannot pass for right. */
#ifndef SEAT_AUDIT_LAYOUT_H
#define SEAT_AUDIT_LAYOUT_H

#include "seat/cabin.h"

/* The columns between the two aisles or walls that the seat lies between, a bit each. */
uint32_t audit_block(const cabin *plane, seat_id seat);

/* In one block, or across one aisle, or in the same block of the row directly ahead or behind. */
bool audit_are_near(const cabin *plane, seat_id one, seat_id other);

#endif
