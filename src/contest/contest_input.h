/* A job's map that is an input of a contest problem. */
#ifndef CONTEST_CONTEST_INPUT_H
#define CONTEST_CONTEST_INPUT_H

#include "base/input.h"
#include "contest/registry.h"

typedef struct contest_input {
    const contest_problem *problem;
    input text; /* ASCII or UTF-8 */
    posed_problem posed;
    gw_reason refusal; /* GW_IMPOSSIBLE if reading alone showed that there is no answer; else GW_OK */
} contest_input;

/* Does the file start with a number, past any byte-order mark and the zeros of UTF-16, and not as a map may? */
bool contest_input_is_likely(const input *file, gw_kind kind);

/* For one whose `problem` and `text` are set. */
gw_status contest_input_read(contest_input *self, pool *owner, gw_reason *why);

/* The verdict of the problem's own checker. A failure of `answer` shows there. */
gw_status contest_input_judge(const contest_input *self, reader *answer, gw_reason *why);

/* The same for an answer that is in memory. */
gw_status contest_input_judge_text(const contest_input *self, const input *answer, gw_reason *why);

#endif
