#include "tile/find/shares.h"

#include "tile/find/methods.h"
#include "tile/traits.h"
#include "tile/walk/lookahead.h"
#include "tile/walk/walk.h"

enum { HALF_SHARE = WHOLE_SHARE / 2, SMALL_SHARE = WHOLE_SHARE / 8, LEAST_SHARE = 1 };

enum { FEW_FORMS = 16, FEW_KINDS = 3, MANY_KINDS = 9, WIDEST_NARROW = 16, LARGE_MEAN_AREA = 12, SMALL_AREA = 6 };

/* With few pieces on the board, or few copies of each, every choice matters, and laying greedily fails. */
enum { GREEDY_LEAST_PIECES = 48, GREEDY_LEAST_COPIES = 4 };

enum { MOST_BACKTRACKED_CELLS = 5000, MOST_PIECES_TO_WALK_THROUGH = 20 };

/* What setting up costs: for each cell of the region, or of a way to lay a piece. */
enum { WALK_WORK_A_CELL = 16, COVER_WORK_A_CELL = 2, CLAUSE_WORK_A_CELL = 100 };

/* Clause learning cannot count, so where many pieces are used once each, it joins in only after this much work. */
enum { LATE_LEARNING_WORK = 1 << 28 };

static bool has_optional_pieces(const tile_board *board) {
    for (uint32_t k = 0; k < board->problem->stock.kind_count; k++)
        if (board->kinds[k].area > 1 && board->kinds[k].least < board_most_copies(board, k))
            return true;
    return false;
}

static bool suits_packing(const tile_board *board) {
    bool has_gaps = board->slack > 0 && !has_optional_pieces(board);
    return has_gaps && packing_is_sound(board);
}

job_traits job_traits_of(const tile_board *board) {
    const tile_stock *stock = &board->problem->stock;
    job_traits job = {.board = board};
    for (uint32_t f = 0; f < board->form_count; f++)
        job.cover_cells += board->problem->free_count * board->forms[f].area;

    job.has_few_forms = board->form_count <= FEW_FORMS && stock->kind_count <= FEW_KINDS;
    job.is_rigid = job.has_few_forms && lookahead_pays(board) && lookahead_is_sound(board);
    job.is_narrow = MIN(board->height, board->width) <= WIDEST_NARROW;
    job.is_rectangles = (walk_skyline.is_sound(board) && walk_skyline.pays(board)) || suits_packing(board);
    job.has_small_filler = board_has_filler(board, SMALL_AREA);
    job.has_large_pieces = stock_mean_area(stock) >= LARGE_MEAN_AREA;
    job.needs_counting = board_limited_kinds(board) >= MANY_KINDS;
    return job;
}

/* Rectangles to pack with gaps, or large ones that must fit each other. For those, the packer or the skyline is far
 * quicker than any search that goes cell by cell. */
static bool is_rectangles_alone(const job_traits *job) {
    return suits_packing(job->board) || (job->is_rectangles && !job->has_small_filler);
}

method_share share_of_matching(const job_traits *job) {
    (void)job;
    return (method_share){.parts = WHOLE_SHARE};
}

/* It lays only the pieces that are owed, so where there are others, it lets the rest try first. */
method_share share_of_packing(const job_traits *job) {
    if (suits_packing(job->board))
        return (method_share){.parts = WHOLE_SHARE};
    if (job->board->slack == 0)
        return (method_share){0};
    return (method_share){.parts = SMALL_SHARE, .first_work = job->cover_cells * COVER_WORK_A_CELL + WALK_WORK_A_POLL};
}

method_share share_of_greedy(const job_traits *job) {
    const tile_board *board = job->board;
    uint64_t largest_area = 1;
    for (uint32_t k = 0; k < board->kind_count; k++)
        largest_area = MAX(largest_area, board->kinds[k].area);

    uint64_t least_pieces = board->problem->free_count / largest_area;
    if (least_pieces < GREEDY_LEAST_PIECES || least_pieces < (uint64_t)GREEDY_LEAST_COPIES * board->kind_count)
        return (method_share){0};

    /* Its first turn sweeps the whole region, so the skyline goes before it. */
    if (is_rectangles_alone(job))
        return (method_share){.parts = HALF_SHARE, .first_work = board->problem->free_count * WALK_WORK_A_CELL};
    return (method_share){.parts = job->is_rigid ? LEAST_SHARE : WHOLE_SHARE};
}

/* For rigid pieces, the walk does what it would, and far more quickly. */
method_share share_of_backtracking(const job_traits *job) {
    if (job->board->problem->free_count > MOST_BACKTRACKED_CELLS || job->is_rigid)
        return (method_share){0};

    method_share share = {.parts = SMALL_SHARE, .first_work = job->cover_cells * COVER_WORK_A_CELL};
    if (is_rectangles_alone(job))
        share.parts = LEAST_SHARE;
    else if (job->needs_counting && !job->has_large_pieces)
        share.parts = WHOLE_SHARE;
    return share;
}

method_share share_of_walking(const job_traits *job) {
    const tile_board *board = job->board;
    method_share share = {.parts = LEAST_SHARE, .first_work = board->problem->free_count * WALK_WORK_A_CELL};
    bool can_be_walked_through = board_most_pieces(board) <= MOST_PIECES_TO_WALK_THROUGH;

    if (suits_packing(board))
        return share;

    if (job->is_rigid || job->is_rectangles || job->has_large_pieces || can_be_walked_through)
        share.parts = WHOLE_SHARE;
    else if (job->has_few_forms || job->is_narrow)
        share.parts = SMALL_SHARE;
    return share;
}

method_share share_of_joining(const job_traits *job) {
    if (!job->is_rigid && !job->is_rectangles)
        return (method_share){.parts = SMALL_SHARE, .first_work = WALK_WORK_A_POLL};
    return (method_share){.parts = job->is_narrow ? SMALL_SHARE : WHOLE_SHARE};
}

/* It is best at wide regions, and at proofs. */
method_share share_of_clauses(const job_traits *job) {
    method_share share = {.parts = WHOLE_SHARE, .first_work = job->cover_cells * CLAUSE_WORK_A_CELL};
    if (job->needs_counting) {
        share.parts = HALF_SHARE;
        share.first_work += LATE_LEARNING_WORK;
    }
    if (is_rectangles_alone(job) || (job->is_rigid && job->is_narrow))
        share.parts = LEAST_SHARE;

    /* A large region's formula takes much memory, so the greedy method has all its turns first. */
    bool is_large = job->board->problem->free_count > MOST_BACKTRACKED_CELLS;
    if (is_large && !job->is_rigid && share_of_greedy(job).parts > 0)
        share.first_work += 2 * greedy_last_work(job->board);
    return share;
}
