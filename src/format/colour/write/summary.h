/* What came of a colouring, in words. */
#ifndef FORMAT_COLOUR_WRITE_SUMMARY_H
#define FORMAT_COLOUR_WRITE_SUMMARY_H

#include "base/notes.h"
#include "format/colour/read/input.h"

/* For an answer that exists, or a best effort that was tried. */
void colour_note_answer(const colour_input *given, const colour_answer *answer, notes *summary, notes *warnings);

#endif
