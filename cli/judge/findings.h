/* Telling the learner what was found. */
#ifndef CLI_JUDGE_FINDINGS_H
#define CLI_JUDGE_FINDINGS_H

#include "command.h"
#include "judge/trial.h"

/* Also saves the failing case, if asked to or if it is too large to show whole. */
gw_status findings_report(const arguments *given, const solution *tried, const judgement *found, bool as_json,
                          gw_reason *why);

#endif
