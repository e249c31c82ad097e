#include "tile/refusals.h"

#include <string.h>

#include "base/steering.h"

enum { MOST_SUMMED = 4096 };

/* Which areas some of the pieces add up to. Above `size`, only their common divisor is known. */
typedef struct sums {
    bool *reachable;
    size_t size;
    uint64_t divisor;
} sums;

/* With `spare_only`, the pieces are those beyond each kind's least. */
static gw_status find_sums(const tile_stock *stock, bool spare_only, uint64_t wanted, sums *found, pool *scratch,
                           gw_reason *why) {
    uint32_t *copies;
    *found = (sums){.size = (size_t)MIN(wanted, MOST_SUMMED) + 1};
    TRY_NEW(found->reachable, found->size, scratch, why);
    TRY_NEW(copies, found->size, scratch, why);
    found->reachable[0] = true;
    for (const tile_kind *kind = stock->kinds; kind < stock->kinds + stock->kind_count; kind++) {
        uint64_t most = kind->most - (spare_only ? kind->least : 0);
        found->divisor = most ? greatest_divisor(found->divisor, kind->area) : found->divisor;
        memset(copies, 0, found->size * sizeof *copies);
        for (size_t area = kind->area; area < found->size; area++)
            if (!found->reachable[area] && found->reachable[area - kind->area] && copies[area - kind->area] < most) {
                found->reachable[area] = true;
                copies[area] = copies[area - kind->area] + 1;
            }
    }
    return GW_OK;
}

static bool adds_up(const sums *known, uint64_t area) {
    return area < known->size ? known->reachable[area] : known->divisor && area % known->divisor == 0;
}

static gw_status refuse_excess(const tile_problem *problem, uint64_t least, gw_reason *why) {
    const tile_stock *stock = &problem->stock;
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_AREA,
               "the pieces cover %s%" PRIu64 " cells, but the region has only %" PRIu64,
               least == stock_most_area(stock) ? "" : "at least ", least, problem->free_count);
    for (const tile_kind *kind = stock->kinds; kind < stock->kinds + stock->kind_count; kind++)
        if (kind->least && kind->area == least - problem->free_count) {
            reason_append(why,
                          ": that is one piece too many; leave out one of %" PRIu32 " cells, as with %s=%" PRIu64
                          ", or give quantities as ranges such as 0..1, and one is chosen",
                          kind->area, kind->name, kind->least - 1);
            return GW_IMPOSSIBLE;
        }
    reason_append(why, "; use fewer, or give quantities as ranges such as 0..1");
    return GW_IMPOSSIBLE;
}

gw_status tile_refuse_area(const tile_problem *problem, pool *scratch, gw_reason *why) {
    uint64_t least = stock_least_area(&problem->stock), most = stock_most_area(&problem->stock),
             cells = problem->free_count;
    sums spare;
    if (least > cells)
        return refuse_excess(problem, least, why);
    if (problem->partial)
        return GW_OK;
    if (most < cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                    "the pieces cover %s%" PRIu64 " cells, but the region has %" PRIu64
                    "; add pieces, or let cells stay uncovered",
                    least == most ? "" : "at most ", most, cells);
    TRY(find_sums(&problem->stock, true, cells - least, &spare, scratch, why));
    if (adds_up(&spare, cells - least))
        return GW_OK;
    uint64_t extra = 1;
    while (!adds_up(&spare, cells - least - extra))
        extra++;
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                "the region has %" PRIu64 " cells, but no choice of the pieces covers that many; the nearest below is "
                "%" PRIu64 ", so remove %" PRIu64 " cell%s, or add monomino=%" PRIu64 " to the pieces",
                cells, cells - extra, extra, PLURAL(extra), extra);
}

static gw_status refuse_islands(const tile_board *board, uint8_t *unseen, pool *scratch, gw_reason *why) {
    const int32_t steps[] = {1, board->stride, -1, -board->stride};
    int32_t *island;
    sums any;
    TRY(find_sums(&board->problem->stock, false, board->problem->free_count, &any, scratch, why));
    TRY_NEW(island, (size_t)board->problem->free_count + 1, scratch, why);
    memcpy(unseen, board->open, (size_t)board->size);
    for (const uint8_t *start = unseen; (start = memchr(start, 1, (size_t)(unseen + board->size - start)));) {
        size_t area = 1;
        unseen[island[0] = (int32_t)(start - unseen)] = 0;
        for (size_t next = 0; next < area; next++)
            for (size_t i = 0; i < COUNT_OF(steps); i++) {
                int32_t place = island[area] = island[next] + steps[i];
                area += unseen[place];
                unseen[place] = 0;
            }
        if (adds_up(&any, area))
            continue;
        grid_point at = board_point(board, island[0]);
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_ISLAND,
                   "the part at row %" PRIu32 ", column %" PRIu32
                   " is cut off from the rest and has %zu cell%s, which no "
                   "choice of the pieces covers; change its size, or join it to the rest",
                   at.row + 1, at.column + 1, area, PLURAL(area));
        for (size_t i = 0; i < MIN(area, GW_REASON_CELLS); i++)
            board_blame(board, island[i], why);
        return GW_IMPOSSIBLE;
    }
    pool_drop(scratch, island);
    return GW_OK;
}

static bool reach_place(const tile_board *board, int32_t place, uint8_t *reached) {
    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++)
        for (uint32_t i = 0; i < form->area; i++) {
            if (!board_fits(board->open, form, place - form->offsets[i]))
                continue;
            for (uint32_t j = 0; j < form->area; j++)
                reached[place - form->offsets[i] + form->offsets[j]] = true;
            return true;
        }
    return false;
}

static gw_status refuse_unreachable(const tile_board *board, uint8_t *reached, budget *limits, gw_reason *why) {
    size_t count = 0, work = 0;
    memset(reached, 0, (size_t)board->size);
    for (int32_t place = 0; place < board->size && count < GW_REASON_CELLS; place++) {
        if (!board->open[place] || reached[place])
            continue;
        if ((work += board->problem->stock.cell_count) >> 18) {
            work = 0;
            TRY(budget_poll(limits, why));
        }
        if (reach_place(board, place, reached))
            continue;
        grid_point at = board_point(board, place);
        if (!count++)
            reason_set(why, GW_IMPOSSIBLE, GW_CODE_UNREACHABLE,
                       "no piece can cover the cell at row %" PRIu32 ", column %" PRIu32
                       " without leaving the region; remove the cell, or add a piece that fits there",
                       at.row + 1, at.column + 1);
        board_blame(board, place, why);
    }
    return count ? GW_IMPOSSIBLE : GW_OK;
}

static gw_status refuse_misfits(const tile_board *board, budget *limits, gw_reason *why) {
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        bool fits = !kind->least;
        for (int32_t place = 0; place < board->size && !fits; place++) {
            for (uint32_t i = 0; i < kind->form_count && board->open[place]; i++)
                fits |= board_fits(board->open, &board->forms[kind->first_form + i], place);
            if (place % 4096 == 4095)
                TRY(budget_poll(limits, why));
        }
        if (!fits)
            return FAIL(why, GW_IMPOSSIBLE, GW_CODE_MISFIT, "the piece %.80s fits nowhere in the region; leave it out",
                        board->problem->stock.kinds[k].name);
    }
    return GW_OK;
}

gw_status tile_refuse(const tile_board *board, pool *scratch, gw_reason *why) {
    budget *limits = scratch->budget;
    TRY(refuse_misfits(board, limits, why)); /* always, since the methods count on a form for each kind that is owed */

    if (!board->problem->partial) {
        uint8_t *marks = board_array(board, 1, scratch);
        if (!marks)
            return pool_failure(scratch, why);
        if (steer_to(limits, "island", true))
            TRY(refuse_islands(board, marks, scratch, why));
        if (steer_to(limits, "unreachable", true))
            TRY(refuse_unreachable(board, marks, limits, why));
    }

    return steer_to(limits, "colouring", true) ? tile_refuse_by_colouring(board, limits, why) : GW_OK;
}
