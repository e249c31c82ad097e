/* The sections of a pack. Each function fills in one that is zeroed, but for its room. */
#ifndef FORMAT_COLOUR_PACK_SECTIONS_H
#define FORMAT_COLOUR_PACK_SECTIONS_H

#include "draw/printout.h"
#include "format/colour/pack/seating.h"

typedef struct pack_room {
    uint32_t index;
    people_run sitters; /* in the order of the desks */
} pack_room;

/* invigilator.c. `samples` has a cell in each colour. */
gw_status section_chart(const seating *plan, const pack_room *room, const panel *chart, const picture_cell *samples,
                        printout_section *section, gw_reason *why);
gw_status section_register(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why);

/* students.c */
gw_status section_door(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why);
gw_status section_cards(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why);

/* office.c. `rooms` has them all, and `everyone` is in order of name. The list of moves may have no rows. */
gw_status section_rooms(const seating *plan, const pack_room *rooms, printout_section *section, gw_reason *why);
gw_status section_papers(const seating *plan, const pack_room *rooms, people_run everyone, printout_section *section,
                         gw_reason *why);
gw_status section_moves(const seating *plan, people_run everyone, printout_section *section, gw_reason *why);
gw_status section_everyone(const seating *plan, people_run everyone, printout_section *section, gw_reason *why);

#endif
