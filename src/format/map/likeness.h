/* Telling a room from the notes, rosters and timetables that share its workbook. */
#ifndef FORMAT_MAP_LIKENESS_H
#define FORMAT_MAP_LIKENESS_H

#include "format/map/map.h"

room_likeness likeness_of(const sheet *cells, const map_options *options);

#endif
