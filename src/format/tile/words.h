/* What came of a tiling job, in words: its summary, and its advice. */
#ifndef FORMAT_TILE_WORDS_H
#define FORMAT_TILE_WORDS_H

#include "format/tile/input.h"
#include "tile/advice.h"
#include "tile/most/most.h"

/* Each adds a sentence or two (summary.c). */
void tile_note_share(count_options counting, notes *summary);
void tile_note_answer(const tile_answer *answer, notes *summary);
void tile_note_coverage(const tile_problem *problem, coverage reached, notes *summary);
void tile_note_count(const tile_input *given, const tiling_count *total, notes *summary);

/* Puts each mend as a change of the options (advice.c). */
gw_status tile_word_advice(const tile_stock *stock, const tile_mends *mends, const option_values *options,
                           advice_list *advice, gw_reason *why);

#endif
