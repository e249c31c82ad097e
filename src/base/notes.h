/* Lines for a person to read: a result's summary, and its warnings. Start one as {0}. Running out of memory is
 * remembered, and reported once by the front door, so code need not test each note. */
#ifndef BASE_NOTES_H
#define BASE_NOTES_H

#include "base/basics.h"
#include "gridwright/io.h"

typedef struct notes {
    gw_buffer text;
    bool failed;
} notes;

/* Adds one line, which is a sentence: a capital, a full stop, no newline. It is made printable, and cut at 2,000
 * bytes. Summaries go into JSON, so they must not hold times or thread counts. */
void note(notes *lines, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the lines of another, and frees it. */
void notes_take(notes *lines, notes *other);

const char *notes_text(const notes *lines);
void notes_free(notes *lines);

#endif
