/* The methods are tried in the order of the table, cheapest first, until one finds a tiling or proves that there is
 * none. Constructions come first, as they need neither a map nor a board. */
#include "tile/find/solve.h"

#include "base/steering.h"
#include "tile/find/methods.h"
#include "tile/find/trominoes.h"
#include "tile/refusals.h"

/* With few pieces on the board, or few copies of each, every choice matters, and only a search will do. */
enum { GREEDY_LEAST_PIECES = 48, GREEDY_LEAST_COPIES = 4 };

enum { FEW_FORMS = 16, FEW_KINDS = 3 };

static bool takes_many_pieces(const tile_board *board) {
    uint64_t largest_area = 1;
    for (uint32_t k = 0; k < board->kind_count; k++)
        largest_area = MAX(largest_area, board->kinds[k].area);

    uint64_t least_pieces = board->problem->free_count / largest_area;
    return least_pieces >= GREEDY_LEAST_PIECES && least_pieces >= (uint64_t)GREEDY_LEAST_COPIES * board->kind_count;
}

static bool has_few_forms(const tile_board *board) {
    return board->form_count <= FEW_FORMS && board->problem->stock.kind_count <= FEW_KINDS;
}

static bool is_plain_rectangle(const tile_board *board) {
    for (uint32_t k = 0; k < board->kind_count; k++)
        if (board->kinds[k].is_limited || board->kinds[k].least)
            return false;

    uint64_t area = (uint64_t)board->height * (uint64_t)board->width;
    return !board->problem->partial && board->problem->free_count == area;
}

/* It comes before the methods that ignore the seed, and that cannot refuse. */
static gw_status search_briefly(tile_attempt *self, gw_reason *why) {
    bool was_brief = self->is_brief;
    self->is_brief = true;
    gw_status status = tile_by_search(self, why);
    self->is_brief = was_brief;
    return status;
}

/* A row has either `construct` or `search`. */
typedef struct tile_method {
    /* It sees for itself whether the problem is one of its own, and leaves `answer` alone if not. */
    gw_status (*construct)(const tile_problem *problem, uint64_t seed, const budget *limits, pool *owner,
                           tile_answer *answer, gw_reason *why);

    const char *name; /* by which tests steer to it */
    gw_status (*search)(tile_attempt *self, gw_reason *why);
    bool (*is_sound)(const tile_board *board); /* would its answer be right? NULL if always */
    bool (*pays)(const tile_board *board);     /* NULL if always */
} tile_method;

static const tile_method methods[] = {
    {.construct = trominoes_construct},
    {.name = "matching", .search = tile_by_matching, .is_sound = board_is_dominoes},
    {.name = "greedy", .search = tile_by_greedy, .pays = takes_many_pieces},
    {.name = "brief-search", .search = search_briefly, .pays = has_few_forms},
    {.name = "repeating", .search = tile_by_repeating, .is_sound = is_plain_rectangle, .pays = has_few_forms},
    {.name = "scanning", .search = tile_by_scanning, .pays = has_few_forms},
    {.name = "search", .search = tile_by_search},
};

static gw_status try_search(const tile_method *method, tile_attempt *attempt, budget *limits, gw_reason *why) {
    if (method->is_sound && !method->is_sound(attempt->board))
        return GW_OK;
    if (!steer_to(limits, method->name, !method->pays || method->pays(attempt->board)))
        return GW_OK;

    pool scratch = {.budget = limits};
    attempt->scratch = &scratch;
    gw_status status = method->search(attempt, why);
    attempt->scratch = NULL;
    pool_free(&scratch);

    if (attempt->found || status == GW_IMPOSSIBLE)
        steer_note(limits, method->name);
    return status;
}

static size_t most_pieces(const tile_board *board) {
    uint32_t smallest_area = UINT32_MAX;
    for (uint32_t k = 0; k < board->kind_count; k++)
        smallest_area = MIN(smallest_area, board->kinds[k].area);
    return (size_t)board->problem->free_count / smallest_area;
}

typedef struct searched_tiling {
    tiling found;
    const char *method;
} searched_tiling;

static gw_status search_on_board(const tile_problem *problem, tile_search_options options, pool *scratch, pool *owner,
                                 searched_tiling *searched, gw_reason *why) {
    tile_board board;
    TRY(tile_refuse_area(problem, scratch, why));
    TRY(board_build(&board, problem, false, scratch, why));
    TRY(tile_refuse(&board, scratch, why));

    tile_attempt attempt = {.board = &board, .seed = options.seed, .is_brief = options.is_brief};
    TRY_NEW(attempt.pieces, most_pieces(&board), scratch, why);
    for (size_t i = 0; i < COUNT_OF(methods) && !attempt.found; i++)
        if (methods[i].search)
            TRY(try_search(&methods[i], &attempt, scratch->budget, why));
    if (!attempt.found)
        return FAIL(why, GW_UNDECIDED, GW_CODE_TIME_LIMIT, "a brief search found no tiling; allow more time");

    TRY_NEW(searched->found.pieces, attempt.count, owner, why);
    board_export(&board, attempt.pieces, attempt.count, &searched->found);
    searched->method = attempt.method;
    return GW_OK;
}

gw_status tile_solve(tile_problem *problem, tile_search_options options, budget *limits, pool *owner,
                     tile_answer *answer, gw_reason *why) {
    *answer = (tile_answer){0};
    for (size_t i = 0; i < COUNT_OF(methods) && methods[i].construct; i++) {
        TRY(methods[i].construct(problem, options.seed, limits, owner, answer, why));
        if (tile_answer_exists(answer))
            return GW_OK;
    }

    TRY(tile_problem_draw(problem, owner, why));
    pool scratch = {.budget = limits};
    searched_tiling searched = {0};
    gw_status status = search_on_board(problem, options, &scratch, owner, &searched, why);
    pool_free(&scratch);
    TRY(status);

    TRY(tile_answer_open(answer, problem, owner, why));
    answer->method = searched.method;
    return tile_answer_set(answer, searched.found, why);
}
