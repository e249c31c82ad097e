/* A room that was given as a list of its seats, which says nothing of who sits next to whom. */
#ifndef FORMAT_MAP_SEAT_LIST_H
#define FORMAT_MAP_SEAT_LIST_H

#include "format/map/map.h"

/* Has the row a cell over every column of the rows below? Over a chart, "Row" and "Seats" leave most without one. */
bool row_heads_a_list(const sheet *cells, size_t header);

/* Refuses a sheet that has such a list's header. */
gw_status seat_list_refuse(const sheet *cells, gw_reason *why);

/* For labelled desks that are all in one column or one row. Refuses labels that show them to be several rows, and warns
 * of a long column. */
gw_status seat_list_doubt_line(const map *room, notes *warnings, gw_reason *why);

#endif
