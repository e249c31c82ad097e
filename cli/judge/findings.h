/* Telling what the judging found, on standard output: to the learner, or to a program. */
#ifndef CLI_JUDGE_FINDINGS_H
#define CLI_JUDGE_FINDINGS_H

#include "arguments.h"
#include "judge/judgement.h"

/* Both also save the failing case if --save asks them to. The text does so anyway if it cannot show the case whole. */
gw_status findings_print_text(const arguments *given, const solution *tried, const judgement *found, gw_reason *why);
gw_status findings_print_json(const arguments *given, const solution *tried, const judgement *found, gw_reason *why);

#endif
