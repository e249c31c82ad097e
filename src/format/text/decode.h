/* From a file's bytes to text that every reader can trust. */
#ifndef FORMAT_TEXT_DECODE_H
#define FORMAT_TEXT_DECODE_H

#include "base/input.h"
#include "base/notes.h"
#include "format/text/text.h"

/* Reads UTF-8 or UTF-16, with a byte-order mark or without, or else Windows-1252, which gets a note. The text is
 * well-formed UTF-8 with composed accents, no mark and no 0 bytes, and its lines end in '\n' alone (the last may have
 * no end). A file that is so already is not copied. What is not text is refused, with how to save it as text. */
gw_status decode_text(const input *file, pool *owner, notes *summary, text_span *text, gw_reason *why);

#endif
