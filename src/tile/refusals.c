#include "tile/refusals.h"

#include <string.h>

#include "base/steering.h"
#include "tile/area_sums.h"
#include "tile/enclosures.h"

/* How often the budget is polled: by cells of the stock tried, and by places passed. */
enum { WORK_A_POLL = 1 << 18, PLACES_A_POLL = 4096 };

/* The pieces that must be used cover `least` cells, which is more than the region has. */
static gw_status refuse_excess(const tile_problem *problem, uint64_t least, gw_reason *why) {
    const tile_stock *stock = &problem->stock;
    bool is_exact = least == stock_most_area(stock);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_AREA,
               "the pieces cover %s%" PRIu64 " cells, but the region has only %" PRIu64, is_exact ? "" : "at least ",
               least, problem->free_count);

    uint64_t excess = least - problem->free_count;
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        const tile_kind *kind = &stock->kinds[k];
        if (kind->least > 0 && kind->area == excess) {
            reason_append(why,
                          ": that is one piece too many; leave out one of %" PRIu32 " cells, as with %s=%" PRIu64
                          ", or give quantities as ranges such as 0..1, and one is chosen",
                          kind->area, kind->name, kind->least - 1);
            return GW_IMPOSSIBLE;
        }
    }

    reason_append(why, "; use fewer, or give quantities as ranges such as 0..1");
    return GW_IMPOSSIBLE;
}

/* The slack is the cells that the least quantities leave. The spare pieces must add up to it exactly. */
static gw_status refuse_slack(const tile_problem *problem, uint64_t slack, pool *scratch, gw_reason *why) {
    area_sums spare;
    TRY(area_sums_find(&spare, &problem->stock, SUM_SPARE_PIECES, slack, scratch, why));
    if (area_sums_allow(&spare, slack))
        return GW_OK;

    /* This ends, because an area of 0 is always allowed. */
    uint64_t extra = 1;
    while (!area_sums_allow(&spare, slack - extra))
        extra++;

    uint64_t cells = problem->free_count;
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                "the region has %" PRIu64 " cells, but no choice of the pieces covers that many; the nearest below is "
                "%" PRIu64 "; for the areas to agree, remove %" PRIu64 " cell%s, or add monomino=%" PRIu64
                " to the pieces",
                cells, cells - extra, extra, PLURAL(extra), extra);
}

gw_status tile_refuse_area(const tile_problem *problem, pool *scratch, gw_reason *why) {
    uint64_t cells = problem->free_count;
    uint64_t least = stock_least_area(&problem->stock);
    if (least > cells)
        return refuse_excess(problem, least, why);
    if (problem->partial)
        return GW_OK;

    uint64_t most = stock_most_area(&problem->stock);
    if (most < cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                    "the pieces cover %s%" PRIu64 " cells, but the region has %" PRIu64
                    "; add pieces, or let cells stay uncovered",
                    least == most ? "" : "at most ", most, cells);

    return refuse_slack(problem, cells - least, scratch, why);
}

static gw_status explain_island(const tile_board *board, const int32_t *island, size_t area, gw_reason *why) {
    grid_point at = board_point(board, island[0]);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_ISLAND,
               "the part at row %" PRIu32 ", column %" PRIu32 " is cut off from the rest and has %zu cell%s, which no "
               "choice of the pieces covers; change its size, or join it to the rest",
               at.row + 1, at.column + 1, area, PLURAL(area));

    for (size_t i = 0; i < MIN(area, GW_REASON_CELLS); i++)
        board_add_to_reason(board, island[i], why);
    return GW_IMPOSSIBLE;
}

/* No piece spans two islands, so each island's area must be a sum of pieces. `unseen` is a copy of `open`. */
static gw_status refuse_islands(const tile_board *board, uint8_t *unseen, pool *scratch, gw_reason *why) {
    const tile_problem *problem = board->problem;
    area_sums sums;
    int32_t *island;
    TRY(area_sums_find(&sums, &problem->stock, SUM_ALL_PIECES, problem->free_count, scratch, why));
    TRY_NEW(island, (size_t)problem->free_count + 1, scratch, why);

    int32_t start = board_next_open(board, unseen, 0);
    while (start < board->size) {
        size_t area = board_take_island(board, unseen, start, island);
        if (!area_sums_allow(&sums, area))
            return explain_island(board, island, area, why);

        start = board_next_open(board, unseen, start);
    }

    pool_drop(scratch, island);
    return GW_OK;
}

/* Can any piece cover this place? The first that can has all its places marked, which spares asking about them. */
static bool reach_place(const tile_board *board, int32_t place, uint8_t *reached) {
    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++) {
        for (uint32_t i = 0; i < form->area; i++) {
            int32_t start = place - form->offsets[i];
            if (!board_fits(board->open, form, start))
                continue;

            for (uint32_t j = 0; j < form->area; j++)
                reached[start + form->offsets[j]] = true;
            return true;
        }
    }
    return false;
}

/* Names the first cell that no piece can cover, and lists the others too. `reached` is an array to work in. */
static gw_status refuse_unreachable(const tile_board *board, uint8_t *reached, budget *limits, gw_reason *why) {
    size_t unreachable = 0;
    size_t work = 0;
    memset(reached, 0, (size_t)board->size);

    for (int32_t place = 0; place < board->size && unreachable < GW_REASON_CELLS; place++) {
        if (!board->open[place] || reached[place])
            continue;

        work += board->problem->stock.cell_count;
        if (work >= WORK_A_POLL) {
            work = 0;
            TRY(budget_poll(limits, why));
        }

        if (reach_place(board, place, reached))
            continue;

        if (unreachable == 0) {
            grid_point at = board_point(board, place);
            reason_set(why, GW_IMPOSSIBLE, GW_CODE_UNREACHABLE,
                       "no piece can cover the cell at row %" PRIu32 ", column %" PRIu32
                       " without leaving the region; remove the cell, or add a piece that fits there",
                       at.row + 1, at.column + 1);
        }
        board_add_to_reason(board, place, why);
        unreachable++;
    }
    return unreachable > 0 ? GW_IMPOSSIBLE : GW_OK;
}

static bool kind_fits_at(const tile_board *board, const board_kind *kind, int32_t place) {
    if (!board->open[place])
        return false;

    for (uint32_t i = 0; i < kind->form_count; i++)
        if (board_fits(board->open, &board->forms[kind->first_form + i], place))
            return true;
    return false;
}

/* A piece that must be used has to fit somewhere. */
static gw_status refuse_misfits(const tile_board *board, budget *limits, gw_reason *why) {
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (kind->least == 0)
            continue;

        bool fits = false;
        for (int32_t place = 0; place < board->size && !fits; place++) {
            fits = kind_fits_at(board, kind, place);
            if ((place + 1) % PLACES_A_POLL == 0)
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

    /* No test may steer round this one, since the methods count on a form for each kind that is owed. */
    TRY(refuse_misfits(board, limits, why));

    if (!board->problem->partial) {
        uint8_t *marks;
        TRY(board_copy_open(board, scratch, &marks, why));

        if (steer_to(limits, "island", true))
            TRY(refuse_islands(board, marks, scratch, why));
        if (steer_to(limits, "unreachable", true))
            TRY(refuse_unreachable(board, marks, limits, why));
        TRY(tile_refuse_by_enclosures(board, scratch, why));
    }

    if (steer_to(limits, "colouring", true))
        TRY(tile_refuse_by_colouring(board, limits, why));
    return GW_OK;
}
