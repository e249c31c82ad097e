/* The maps of a job: one from each file, or with --all-sheets one from each of a workbook's sheets that is a room. */
#ifndef FORMAT_MAP_MAP_LIST_H
#define FORMAT_MAP_MAP_LIST_H

#include "format/map/map.h"
#include "options/values.h"

typedef struct map_list {
    map *maps; /* at least one, and their names differ */
    size_t count;
} map_list;

gw_status map_list_read(const option_values *options, const map_options *how, const read_context *context,
                        map_list *list, gw_reason *why);

/* Does --all-sheets apply to this map? */
bool map_list_takes_every_sheet(const option_values *options, const input *file);

#endif
