/* The grids that colour and tile start from: the job's maps or its --size, under --free, --labelled and --hole. */
#ifndef JOB_MAPS_H
#define JOB_MAPS_H

#include "format/map/map.h"
#include "job/result.h"

/* Gives at least one room, in the result's memory; only colour can have more, and their names differ. With --size the
 * grid is described, not drawn, and its holes are in reading order. `colours` is as in map_options, and NULL for tile.
 * Grids too large for a picture that the job expects are refused. Not for contest inputs. */
gw_status job_read_maps(gw_result *result, const name_index *colours, map **rooms, size_t *room_count, gw_reason *why);

#endif
