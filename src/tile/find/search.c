/* The complete search. Backtracking with restarts is best at packing many different pieces, and clause learning at
 * wide regions and at proofs. Nobody can tell beforehand which a job is, so they take turns, with ever more work. */
#include <string.h>

#include "base/steering.h"
#include "sat/sat.h"
#include "tile/find/cover.h"
#include "tile/find/methods.h"

enum { FIRST_WORK = 40000000, WORK_A_CONFLICT = 40000, MOST_BACKTRACKED_CELLS = 5000, NODES_A_RESTART = 1500 };

static gw_status add_constraints(const cover *all, sat *solver, pool *scratch, gw_reason *why) {
    const tile_board *board = all->board;
    size_t groups = (size_t)all->place_count + board->kind_count, *ends;
    int *literals = NULL;
    TRY_NEW(ends, groups + 1, scratch, why);
    /* The options of each cell, then of each kind: counted in the first pass, and put in place in the second. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < all->option_count; i++) {
            const cover_option *option = &all->options[i];
            for (uint32_t j = 0, area = board->kinds[option->kind].area; j <= area; j++) {
                size_t group = j < area ? all->items[option->first + j] : all->place_count + option->kind;
                if (literals)
                    literals[ends[group]++] = (int)i + 1;
                else
                    ends[group + 1]++;
            }
        }
        for (size_t group = 0; group < groups && !literals; group++)
            ends[group + 1] += ends[group];
        if (!literals)
            TRY_NEW(literals, ends[groups], scratch, why);
    }
    sat_variables(solver, all->option_count);
    for (size_t group = 0, start = 0; group < groups && !sat_failed(solver); start = ends[group++]) {
        const board_kind *kind = group < all->place_count ? NULL : &board->kinds[group - all->place_count];
        size_t count = ends[group] - start;
        if (!kind)
            sat_count_between(solver, literals + start, count, 1, 1);
        else if (kind->is_limited)
            sat_count_between(solver, literals + start, count, (size_t)kind->least, (size_t)MIN(kind->most, count));
    }
    return GW_OK;
}

static gw_status learn(tile_attempt *self, const cover *all, sat **solver, uint64_t conflicts, cover_verdict *verdict,
                       gw_reason *why) {
    sat_verdict answer;
    if (!*solver) {
        TRY(sat_new(self->scratch->budget, self->seed, solver, why));
        TRY(add_constraints(all, *solver, self->scratch, why));
        for (size_t i = 0; self->seed && i < all->option_count; i++) /* its seed alone seldom changes its answer */
            sat_prefer(*solver, (mix_bits(self->seed * 0x10001 + i) % 4 ? 1 : -1) * ((int)i + 1));
    }
    TRY(sat_solve(*solver, conflicts, &answer, why));
    *verdict = answer == SAT_SATISFIABLE ? COVER_FOUND : answer == SAT_OPEN ? COVER_GAVE_UP : COVER_NONE;
    self->count = 0;
    for (size_t i = 0; i < all->option_count && *verdict == COVER_FOUND; i++)
        if (sat_is_true(*solver, (int)i + 1))
            self->pieces[self->count++] = all->options[i].piece;
    self->method = "clause learning (CaDiCaL)";
    if (*verdict != COVER_GAVE_UP)
        steer_note(self->scratch->budget, "tile-clauses");
    return GW_OK;
}

/* 1, 1, 2, 1, 1, 2, 4, ...: lengths of runs that are never far from the best fixed length (Luby and others). */
static uint64_t luby(uint64_t index) {
    while (index & (index + 1))
        index -= ((uint64_t)1 << (63 - __builtin_clzll(index))) - 1;
    return (index + 1) / 2;
}

static gw_status backtrack(tile_attempt *self, cover *all, uint64_t work, uint64_t *restarts, cover_verdict *verdict,
                           gw_reason *why) {
    for (uint64_t until = all->work + work; *verdict == COVER_GAVE_UP && all->work < until;) {
        /* Every eighth run is far longer, so that a search which must be exhaustive gets to its end. */
        uint64_t length = ++*restarts % 8 ? luby(*restarts) : *restarts * 2;
        TRY(cover_search(all, length * NODES_A_RESTART + all->place_count, verdict, why));
    }
    self->count = all->chosen_count;
    memcpy(self->pieces, all->chosen, all->chosen_count * sizeof *all->chosen);
    self->method = "backtracking";
    if (*verdict != COVER_GAVE_UP)
        steer_note(self->scratch->budget, "backtracking");
    return GW_OK;
}

static gw_status take_turns(tile_attempt *self, cover *all, sat **solver, cover_verdict *verdict, gw_reason *why) {
    const budget *limits = self->scratch->budget;
    bool backtracks = all->place_count <= MOST_BACKTRACKED_CELLS && steer_to(limits, "backtracking", true);
    bool learns = !self->is_brief && (!backtracks || steer_to(limits, "tile-clauses", true));
    /* Clause learning cannot count, so it does badly where many pieces are used once each. */
    uint64_t restarts = 0, handicap = all->board->kind_count > 8 && all->board->kinds[0].is_limited ? 16 : 1;
    *verdict = COVER_GAVE_UP;
    for (uint64_t work = FIRST_WORK; *verdict == COVER_GAVE_UP; work += work / 2) {
        if (backtracks)
            TRY(backtrack(self, all, handicap > 1 ? work : work / 8, &restarts, verdict, why));
        if (self->is_brief)
            break;
        if (*verdict != COVER_GAVE_UP || !learns || (backtracks && work < FIRST_WORK * (handicap / 4)))
            continue;
        gw_status status =
            learn(self, all, solver, backtracks ? work / WORK_A_CONFLICT * 8 / handicap : 0, verdict, why);
        learns = status == GW_OK;
        if (status != GW_OK && !(backtracks && gw_reason_code(why) == GW_CODE_MEMORY_LIMIT))
            return status;
        if (!learns) {
            sat_free(*solver);
            *solver = NULL;
            *verdict = COVER_GAVE_UP;
        }
    }
    return GW_OK;
}

gw_status tile_by_search(tile_attempt *self, gw_reason *why) {
    const tile_board *board = self->board;
    tally stock = {.slack = board->slack};
    cover all;
    int32_t *places;
    uint32_t count = 0;
    bool fits;
    if (self->is_brief && board->problem->free_count > MOST_BACKTRACKED_CELLS)
        return GW_OK;
    TRY_NEW(stock.used, board->kind_count, self->scratch, why);
    TRY_NEW(places, (size_t)board->problem->free_count, self->scratch, why);
    for (int32_t place = 0; place < board->size; place++)
        if (board->open[place])
            places[count++] = place;
    TRY(cover_open(&all, board, &stock, self->seed, self->scratch, why));
    TRY(cover_set(&all, places, count, count, INT32_MAX / 2, &fits, why));
    if (!fits)
        return budget_memory_failure(self->scratch->budget, why);
    sat *solver = NULL;
    cover_verdict verdict;
    gw_status status = take_turns(self, &all, &solver, &verdict, why);
    sat_free(solver);
    TRY(status);
    self->found = verdict == COVER_FOUND;
    if (verdict != COVER_NONE)
        return GW_OK;
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                "the areas agree, but a complete search by %s found no way to fit the pieces in the %" PRIu64
                " cells; change the region or the pieces",
                self->method, board->problem->free_count);
}
