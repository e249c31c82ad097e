/* Undoing what a word processor does to a drawing made of hyphens and dots.
 *
 * An ellipsis is three dots, a non-breaking space a space, and a minus sign a hyphen. But editors disagree about
 * dashes: an en dash may stand for one hyphen or two, and an em dash for up to three. Only the width that a row must
 * have can tell, and where it does not, the drawing is refused. Text with none of these is left where it is. */
#ifndef FORMAT_TEXT_DRAWING_H
#define FORMAT_TEXT_DRAWING_H

#include "base/notes.h"
#include "format/text/text.h"

/* For decoded text that is all drawing. Dashes are read in the one way that makes all its lines equally long. */
gw_status drawing_restore(const char *file, text_span *text, pool *owner, notes *summary, gw_reason *why);

/* For one row that must be `width` characters long, such as a cabin's seats; 0 if that is not known. A row without
 * dashes may come back with any length. */
gw_status drawing_restore_row(const char *file, uint64_t line, size_t width, text_span *row, pool *owner,
                              gw_reason *why);

/* Is this a hyphen, or any dash that may have been one? */
bool drawing_is_dash(int32_t character);

/* Has the drawing a space after each of its marks, as in "# # #"? */
bool drawing_is_spaced(text_span text);

#endif
