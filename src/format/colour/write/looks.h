/* What the summary says of how a colouring looks, and of how a revised grid has changed. */
#ifndef FORMAT_COLOUR_WRITE_LOOKS_H
#define FORMAT_COLOUR_WRITE_LOOKS_H

#include "base/notes.h"
#include "colour/answer.h"

/* It says nothing if they were not measured. */
void colour_note_looks(const colour_answer *answer, notes *summary);

void colour_note_changes(const colour_answer *answer, notes *summary);

#endif
