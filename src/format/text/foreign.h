/* Files that people bring in other programs' formats. */
#ifndef FORMAT_TEXT_FOREIGN_H
#define FORMAT_TEXT_FOREIGN_H

#include "base/input.h"

/* Refuses a file that is not text of ours, for what it is and with what to do instead. */
gw_status foreign_refuse(const input *file, gw_reason *why);

/* Is it named as DLX text, or written like it? */
bool foreign_is_exact_cover(const input *file);
gw_status foreign_refuse_exact_cover(const input *file, gw_reason *why);

/* DLX text has no sign of its own, so it is looked for only once a file has failed to be read as a drawing. `status` is
 * how that ended, and is returned. */
gw_status foreign_explain(const input *file, gw_status status, gw_reason *why);

#endif
