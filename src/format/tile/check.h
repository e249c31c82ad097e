/* Reading someone's tiling, and having it judged. */
#ifndef FORMAT_TILE_CHECK_H
#define FORMAT_TILE_CHECK_H

#include "format/workspace.h"
#include "tile/answer.h"

/* `answer` gets what was read, right or wrong, unless that is too large to keep. */
gw_status tile_check_file(tile_problem *problem, workspace *work, const char *name, gw_source source,
                          tile_answer *answer, gw_reason *why);

#endif
