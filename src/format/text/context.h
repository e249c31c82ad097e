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
} read_context;

/* For reading a file a second time, when its notes have been made already. */
static inline read_context context_noting_in(const read_context *context, notes *repeated) {
    return (read_context){context->owner, repeated, repeated, context->encoding};
}

#endif
