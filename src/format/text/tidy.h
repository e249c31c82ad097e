/* One spelling for what text may spell in several ways. Text with no carriage return or loose accent is not copied. */
#ifndef FORMAT_TEXT_TIDY_H
#define FORMAT_TEXT_TIDY_H

#include "format/text/text.h"

/* Makes each line end a '\n' alone. */
gw_status tidy_line_ends(text_span *text, pool *owner, gw_reason *why);

/* Joins each accent to its letter, where Unicode has a character for the two. The text must be well-formed UTF-8. */
gw_status tidy_accents(text_span *text, pool *owner, gw_reason *why);

static inline gw_status tidy_text(text_span *text, pool *owner, gw_reason *why) {
    TRY(tidy_line_ends(text, owner, why));
    return tidy_accents(text, owner, why);
}

#endif
