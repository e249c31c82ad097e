/* The part of a text that fits on a screen, with some cells marked. */
#ifndef CLI_JUDGE_EXCERPT_H
#define CLI_JUDGE_EXCERPT_H

#include <gridwright/gridwright.h>

/* Does all of the text fit? */
bool excerpt_is_whole(const gw_buffer *text);

/* Shows the part round the first cell of `about`, and marks them all if `marks`. `first_row` is the row of the grid
 * that is on the text's first line; lines before row 1 are a header. */
void excerpt_print(const gw_buffer *text, long first_row, const gw_reason *about, bool marks);

#endif
