/* From a file's bytes to text that every reader can trust. */
#ifndef FORMAT_TEXT_DECODE_H
#define FORMAT_TEXT_DECODE_H

#include "base/input.h"
#include "format/text/context.h"
#include "format/text/text.h"

/* Reads a file in the encoding that its byte-order mark states, or else that the user named. Failing both, it is UTF-8
 * or UTF-16, or else Windows-1252 with a warning. What is not text is refused, with how to save it as text.
 *
 * The text is well-formed UTF-8 with composed accents, no mark and no 0 bytes, and its lines end in '\n' alone (the
 * last may have no end). A file that is so already is not copied. */
gw_status decode_text(const input *file, const read_context *context, text_span *text, gw_reason *why);

/* The same for a caller's string. If it is not UTF-8, it must be in `encoding`. With NULL it is Windows-1252 and is
 * never refused: a byte that means nothing there is spelt out, as in %81. */
gw_status decode_any_bytes(text_span *text, const char *encoding, pool *owner, gw_reason *why);

#endif
