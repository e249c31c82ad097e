/* Regular patterns, for rules so tight that no search meets an answer by chance. A pattern is a colour for each cell of
 * a board, made with no thought for the pins. */
#ifndef COLOUR_PATTERNS_PATTERNS_H
#define COLOUR_PATTERNS_PATTERNS_H

#include "colour/board.h"

/* How a lattice's phases are shared out. */
typedef enum lattice_dealing { DEAL_A_PHASE_EACH, DEAL_END_TO_END, DEALING_KINDS } lattice_dealing;

/* Paints the pattern with the fewest clashes that it finds in so much work. `*is_laid` is false if no lattice suits the
 * rules. The counts may be a little out. (lattices.c) */
gw_status pattern_lay_lattice(colour_board *board, lattice_dealing dealing, uint64_t work, bool *is_laid, pool *scratch,
                              gw_reason *why);

/* Where every block of a rule must hold every colour: paints a pattern that has near enough the right counts, or gives
 * GW_IMPOSSIBLE if there is none. `*is_laid` is false for any other board. (full_blocks.c) */
gw_status pattern_lay_full_blocks(colour_board *board, bool *is_laid, pool *scratch, gw_reason *why);

/* GW_IMPOSSIBLE if three colours on shifted rows have only one pattern, and its counts will not do. (triangles.c) */
gw_status pattern_refuse_by_triangles(const colour_board *board, gw_reason *why);

/* Does the board have square cells and just four colours, kept apart across corners and no further? (alternation.c) */
bool pattern_alternation_fits(const colour_board *board);

/* Colours such a board whole, if it can, with its pins and counts. Where that is the only way, failing is
 * GW_IMPOSSIBLE. (alternation.c) */
gw_status pattern_alternate(colour_board *board, bool *found, pool *scratch, gw_reason *why);

/* Paints the loose cells. Colours of like counts first trade names, so that the pattern agrees with the pins as far as
 * it can. */
void pattern_paint(colour_board *board, const colour_id *pattern);

/* Breaks up the pattern of a board that has no clash, by swaps that make none. */
gw_status pattern_stir(colour_board *board, gw_reason *why);

#endif
