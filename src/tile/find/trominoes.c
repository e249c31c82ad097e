#include "tile/find/trominoes.h"

#include <string.h>

#include "base/steering.h"
#include "tile/find/quartering.h"
#include "tile/find/stretching.h"

/* Of the two trominoes, only the L has four forms. */
enum { TROMINO_AREA = 3, L_FORMS = 4 };

/* With a seed, a search gives a tiling that looks random, and not merely another regular one. It is left to the search
 * up to this size, unless the rectangle is both long and thin, where the search is slow. */
enum { MOST_SCRAMBLED_CELLS = 1 << 22, THIN_BELOW = 8, MOST_THIN_SCRAMBLED_CELLS = 400 };

static bool has_enough_l_trominoes(const tile_problem *problem) {
    const tile_stock *stock = &problem->stock;
    bool is_l_tromino = stock->kind_count == 1 && stock->kinds->area == TROMINO_AREA && stock->form_count == L_FORMS;
    return is_l_tromino && stock_least_area(stock) <= problem->free_count &&
           stock_most_area(stock) >= problem->free_count;
}

static grid_point only_hole(const tile_problem *problem) {
    if (!problem->map)
        return problem->holes[0];

    const char *mark = memchr(problem->map, TILE_NO_CELL, tile_map_size(problem));
    assert(mark);
    size_t cell = (size_t)(mark - problem->map);
    return (grid_point){(uint32_t)(cell / problem->width), (uint32_t)(cell % problem->width)};
}

bool trominoes_recognise(const tile_problem *problem, const budget *limits, tromino_rectangle *found) {
    uint64_t hole_count = (uint64_t)problem->height * problem->width - problem->free_count;
    if (hole_count > 1 || problem->laid_count > 0 || problem->partial || !has_enough_l_trominoes(problem))
        return false;

    *found = (tromino_rectangle){.height = problem->height, .width = problem->width, .has_hole = hole_count == 1};
    if (found->has_hole)
        found->hole = only_hole(problem);
    return steer_to(limits, "rectangle", true);
}

static const grid_point *hole_or_null(const tromino_rectangle *board) {
    return board->has_hole ? &board->hole : NULL;
}

gw_status trominoes_refuse(const tile_problem *problem, const budget *limits, gw_reason *why) {
    tromino_rectangle board;
    if (!trominoes_recognise(problem, limits, &board))
        return GW_OK;
    return stretching_decide(board.height, board.width, hole_or_null(&board), why);
}

static void make_quartered_row(void *maker, grid_span span, char *letters) {
    quartering_row(maker, span.row, letters);
}

static void make_stretched_row(void *maker, grid_span span, char *letters) {
    stretching_row(maker, span.row, letters);
}

static bool can_be_quartered(const tromino_rectangle *board) {
    bool is_power_of_two = (board->width & (board->width - 1)) == 0;
    return board->has_hole && board->height == board->width && is_power_of_two;
}

static gw_status start_rows(const tile_problem *problem, const tromino_rectangle *board, uint64_t seed, pool *owner,
                            tile_answer *answer, gw_reason *why) {
    if (!seed && can_be_quartered(board)) {
        quartering *quarters;
        TRY_NEW(quarters, 1, owner, why);
        quartering_start(quarters, board->width, board->hole);
        return tile_answer_generate(answer, problem, make_quartered_row, quarters, owner, why);
    }

    stretching *stretched;
    TRY_NEW(stretched, 1, owner, why);
    TRY(stretching_start(stretched, board->height, board->width, hole_or_null(board), seed, why));
    return tile_answer_generate(answer, problem, make_stretched_row, stretched, owner, why);
}

gw_status trominoes_construct(const tile_problem *problem, uint64_t seed, const budget *limits, pool *owner,
                              tile_answer *answer, gw_reason *why) {
    tromino_rectangle board;
    if (!trominoes_recognise(problem, limits, &board))
        return GW_OK;
    TRY(stretching_decide(board.height, board.width, hole_or_null(&board), why));

    bool is_thin = MIN(board.height, board.width) < THIN_BELOW && problem->free_count > MOST_THIN_SCRAMBLED_CELLS;
    bool may_be_regular = !seed || is_thin || problem->free_count > MOST_SCRAMBLED_CELLS;
    if (!steer_into(limits, "construction", may_be_regular))
        return GW_OK;

    TRY(start_rows(problem, &board, seed, owner, answer, why));
    answer->method = "construction";
    return GW_OK;
}
