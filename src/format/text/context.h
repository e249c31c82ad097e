/* What every reader of a file is given. */
#ifndef FORMAT_TEXT_CONTEXT_H
#define FORMAT_TEXT_CONTEXT_H

#include "base/notes.h"
#include "base/pool.h"

/* What a reader understood goes in the summary. What it guessed is a warning, which says how to overrule it. */
typedef struct read_context {
    pool *owner; /* of what is read */
    notes *summary, *warnings;
    const char *encoding; /* of text, as iconv names it; NULL if the user named none */
    notes *lasting;       /* NULL, unless the caller wants apart the warnings that a CSV of the table would get again */
} read_context;

/* Where to warn of a guess about a header or a row that is kept, as against something that is dropped or changed. */
static inline notes *context_for_lasting_warnings(const read_context *context) {
    return context->lasting ? context->lasting : context->warnings;
}

/* For reading a file a second time, when its notes have been made already. */
static inline read_context context_noting_in(const read_context *context, notes *repeated) {
    return (read_context){context->owner, repeated, repeated, context->encoding, NULL};
}

#endif
