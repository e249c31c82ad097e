/* For the rule of sides the cliques are dominoes, and the best cut is a matching. For any other they are boxes: the
 * board is cut into bands, and each band into boxes, both in the cheapest way, by dynamic programming. */
#include "colour/cliques.h"

#include <string.h>

#include "grid/matching.h"

gw_status cliques_open(clique_cutter *self, colour_board *board, bool labels, pool *memory, gw_reason *why) {
    size_t longest = MAX(board->stride, (board->end - board->begin) / board->stride) + 1;
    *self = (clique_cutter){.board = board, .memory = memory};
    TRY_NEW(self->usable, board->size, memory, why);
    if (labels)
        TRY_NEW(self->labels, board->size, memory, why);
    TRY_NEW(self->by_line, longest, memory, why);
    TRY_NEW(self->along_line, longest, memory, why);
    TRY_NEW(self->sums, longest, memory, why);
    return GW_OK;
}

void cliques_choose(clique_cutter *self, const uint64_t *colours) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        uint64_t blocked[BOARD_MOST_WORDS], open = 0;
        if (board_is_loose(board, cell)) {
            board_blocked(board, cell, blocked);
            for (uint32_t word = 0; word < board->words; word++)
                open |= colours[word] & ~blocked[word];
        }
        self->usable[cell] = open || (board->paint[cell] != board->blank && set_has(colours, board->paint[cell]));
    }
}

/* The board as lines that run one way or the other, and the size of a box in them. */
typedef struct boxing {
    uint32_t lines, length, line_step, step, thickness, span, groups;
} boxing;

static uint32_t cell_at(const clique_cutter *self, const boxing *way, uint32_t line, uint32_t along) {
    return self->board->begin + line * way->line_step + along * way->step;
}

static uint32_t cut_band(clique_cutter *self, const boxing *way, uint32_t first, uint32_t end, bool labels) {
    uint32_t *best = self->along_line, *sums = self->sums;
    best[way->length] = sums[way->length] = 0;
    for (uint32_t at = way->length; at-- > 0;) {
        uint32_t after = MIN(at + way->span, way->length);
        sums[at] = sums[at + 1];
        for (uint32_t line = first; line < end; line++)
            sums[at] += self->usable[cell_at(self, way, line, at)];
        best[at] = MIN(best[after] + MIN(sums[at] - sums[after], way->groups),
                       best[at + 1] + MIN(sums[at] - sums[at + 1], way->groups));
    }
    for (uint32_t at = 0, after; labels && at < way->length; at = after) {
        after = MIN(at + way->span, way->length);
        after = best[at] == best[after] + MIN(sums[at] - sums[after], way->groups) ? after : at + 1;
        self->label_count += sums[at] > sums[after];
        for (uint32_t line = first; line < end; line++)
            for (uint32_t along = at; along < after; along++)
                self->labels[cell_at(self, way, line, along)] = self->label_count;
    }
    return best[0];
}

static uint32_t cut_boxes(clique_cutter *self, const boxing *way, bool labels) {
    uint32_t *best = self->by_line;
    best[way->lines] = 0;
    for (uint32_t line = way->lines; line-- > 0;) {
        uint32_t after = MIN(line + way->thickness, way->lines);
        uint32_t thick = best[after] + cut_band(self, way, line, after, false);
        uint32_t thin = after == line + 1 ? thick : best[line + 1] + cut_band(self, way, line, line + 1, false);
        best[line] = MIN(thick, thin);
    }
    for (uint32_t line = 0, after; labels && line < way->lines; line = after) {
        after = MIN(line + way->thickness, way->lines);
        after = best[line] == best[after] + cut_band(self, way, line, after, false) ? after : line + 1;
        cut_band(self, way, line, after, true);
    }
    return best[0];
}

static gw_status cut_dominoes(clique_cutter *self, uint64_t *bound, gw_reason *why) {
    const colour_board *board = self->board;
    pool scratch = {.budget = board->budget};
    grid_matching pairs = {.open = self->usable, .size = (int32_t)board->end, .stride = (int32_t)board->stride};
    gw_status status = grid_match(&pairs, 0, &scratch, why);
    *bound = 0;
    for (int32_t cell = 0; cell < pairs.size && status == GW_OK; cell++) {
        bool is_second = pairs.partner[cell] != NO_PARTNER && pairs.partner[cell] < cell;
        *bound += self->usable[cell] && !is_second;
        if (self->labels)
            self->labels[cell] = is_second ? self->labels[pairs.partner[cell]] : (uint32_t)*bound;
    }
    self->label_count = (uint32_t)*bound;
    pool_free(&scratch);
    return status;
}

gw_status cliques_bound(clique_cutter *self, uint32_t index, uint32_t groups, uint64_t *bound, gw_reason *why) {
    colour_board *board = self->board;
    colour_rule rule = board_rule(board, index);
    uint32_t rows = (board->end - board->begin) / board->stride, columns = board->stride - MAX(board->reach_across, 1);
    if (!rule.is_box && rule.down == 1 && rule.across == 1 && groups == 1)
        return cut_dominoes(self, bound, why);
    boxing ways[] = {{rows, columns, board->stride, 1, rule.is_box ? rule.down + 1 : 1, rule.across + 1, groups},
                     {columns, rows, 1, board->stride, rule.is_box ? rule.across + 1 : 1, rule.down + 1, groups}};
    uint32_t along_rows = cut_boxes(self, &ways[0], false), along_columns = cut_boxes(self, &ways[1], false);
    *bound = MIN(along_rows, along_columns);
    self->label_count = 0;
    if (self->labels)
        cut_boxes(self, &ways[along_columns < along_rows], true);
    return board_spend(board, (uint64_t)board->size * 8, why);
}
