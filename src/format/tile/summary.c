/* The sentences of a tiling job's summary. */
#include "format/tile/words.h"

void tile_note_share(count_options counting, notes *summary) {
    if (counting.shares > 1)
        note(summary, "This is share %" PRIu32 " of %" PRIu32 "; the shares add up to the whole.", counting.share + 1,
             counting.shares);
}

void tile_note_answer(const tile_answer *answer, notes *summary) {
    const tile_problem *problem = answer->problem;
    const tile_stock *stock = &problem->stock;
    bool is_searched = tile_answer_is_held(answer);

    uint64_t pieces = is_searched ? answer->found.count : problem->free_count / stock->kinds->area;
    uint64_t covered = is_searched ? 0 : problem->free_count;
    for (uint32_t k = 0; k < stock->kind_count && is_searched; k++)
        covered += answer->uses[k] * stock->kinds[k].area;

    note(summary, "Covered %" PRIu64 " of %" PRIu64 " cells with %" PRIu64 " piece%s, by %s%s.", covered,
         problem->free_count, pieces, PLURAL(pieces), answer->method, is_searched ? "; checked" : "");
}

void tile_note_coverage(const tile_problem *problem, coverage reached, notes *summary) {
    if (reached.covered < problem->free_count && reached.covered == stock_most_area(&problem->stock))
        note(summary,
             "It is proven that no more can be covered: every piece is laid. For more of a piece, give it a "
             "quantity, as in %.80s=any.",
             problem->stock.kinds[0].name);
    else if (reached.covered == reached.bound)
        note(summary, "It is proven that no more can be covered.");
    else
        note(summary, "This is the best that was found within the limits; no more than %" PRIu64 " can be covered.",
             reached.bound);
}

void tile_note_count(const tile_input *given, const tiling_count *total, notes *summary) {
    note(summary, "Counted the tilings of %" PRIu64 " cells, by %s.", given->problem.free_count, total->method);
    if (given->counting.distinct)
        note(summary, "The region and the stock share %u %s, the identity included.", total->symmetries,
             total->symmetries == 1 ? "symmetry" : "symmetries");
}
