/* --from: the plan that a job revises. */
#ifndef FORMAT_COLOUR_READ_EARLIER_H
#define FORMAT_COLOUR_READ_EARLIER_H

#include "format/colour/read/people.h"

/* Reads its table, if there is one. The roster has been read. */
gw_status earlier_plan_open(people_input *self, workspace *work, gw_reason *why);

/* Once the hall and the people are read: where each of them was. */
gw_status earlier_plan_read(people_input *self, workspace *work, const colour_list *colours, const colour_hall *hall,
                            gw_reason *why);

#endif
