/* The board that every method works on: all rooms in one array, one below the other, with margins so wide that no step
 * to a neighbour leaves the array or lands in another room. With rooms of 2 x 3 and 1 x 2, and the rule of sides:
 *
 *     . . . .
 *     . a a a      The stride is 4. One margin serves as the right of a row and the left of the next.
 *     . a a a
 *     . . . .      Margins and holes are painted `blank`, which clashes with nothing, so a method can look at a
 *     . b b .      cell's neighbours without asking whether they exist.
 *     . . . .
 *     .
 *
 * Where every other row is shifted, each pair of rows starts one cell sooner than the pair above. The six neighbours of
 * every cell are then the same steps away, so methods need not know which rows are shifted.
 *
 * A "cell" is an index into this array, and a "place" is the problem's number for it. Being left empty is one more
 * colour here, the spare, which also clashes with nothing. */
#ifndef COLOUR_BOARD_H
#define COLOUR_BOARD_H

#include "base/random.h"
#include "colour/problem.h"
#include "colour/set.h"
#include "grid/grid.h"

enum { BOARD_MOST_WORDS = COLOUR_MOST_COLOURS / SET_WORD_BITS + 1, BOARD_WORK_A_POLL = 1 << 18 };

/* No cell has this number, as every board starts with a margin. */
enum { OFF_THE_BOARD = 0 };

/* What a search may do with a cell. The last two roles are "loose": it may change their colour. */
typedef enum board_role {
    ROLE_NONE,     /* a hole or a margin */
    ROLE_PINNED,   /* by the problem */
    ROLE_HELD,     /* by this attempt: a spare seat or a packed cell, which was chosen first */
    ROLE_OPEN,     /* any colour */
    ROLE_OCCUPIED, /* any but the spare */
} board_role;

/* The way from a cell to one neighbour, which is any cell that some rule reaches. Links come in pairs: 2k leads
 * forward in reading order, and 2k + 1 leads back to the cell whose link 2k ends here. Both have the same `clashes`. */
typedef struct board_link {
    int32_t step;            /* what it adds to the cell's index */
    bool is_side;            /* the two cells share one */
    const uint64_t *clashes; /* for each colour, and for `blank`, the set of colours that may not be at the far end */
} board_link;

/* A rule about runs that is short enough to bind. */
typedef struct board_run {
    const colour_run_rule *rule;
    uint32_t most;
    const uint16_t *group; /* of each colour; COLOUR_NO_GROUP for the spare and for `blank` */
    uint64_t *alike;       /* for each colour, and for `blank`, the set of those in its group */
} board_run;

typedef struct colour_board {
    const colour_problem *problem;
    bool is_shifted;
    uint32_t size, stride;
    uint32_t height, width;            /* of the rectangle, from `begin`, that holds all the rooms */
    uint32_t begin, end;               /* all cells lie between these */
    uint32_t *room_first;              /* the cell at each room's top left */
    uint32_t reach_down, reach_across; /* how far away a neighbour can be */

    uint32_t colours, words; /* with the spare, if any; and the words in a set of them */
    colour_id spare;         /* COLOUR_EMPTY if every cell is to be filled */
    colour_id blank;         /* what is not coloured yet, or not a cell; it equals `colours` */
    colour_quota *quotas;
    uint32_t *pins;    /* of each colour */
    uint64_t *used_up; /* the set of colours whose pins are all that they may have */
    board_link *links; /* every cell has the same ones */
    uint32_t link_count;

    board_run *runs;
    uint32_t run_count;
    int32_t ways[MOST_WAYS]; /* the step to the next cell in line */
    uint32_t way_count;

    colour_id *paint;
    uint8_t *roles;
    colour_id *earlier;   /* as the problem's, but with the spare for an empty cell; NULL if that is */
    uint32_t *counts;     /* of each colour in `paint`; what it says of `blank` means nothing */
    uint32_t *low, *high; /* counts that would do: the quotas, at one level for the colours that share */

    rng random;
    budget *budget;
    uint64_t work, next_poll; /* in neighbours looked at, roughly */
} colour_board;

gw_status colour_board_build(colour_board *board, const colour_problem *problem, pool *owner, gw_reason *why);

/* Takes off everything but the pins. */
void board_clear(colour_board *board);

/* Between the board and an answer, which has a colour for each place. */
void colour_board_import(colour_board *board, const colour_id *answer);
void colour_board_export(const colour_board *board, colour_id *answer);
uint32_t board_cell_of(const colour_board *board, uint32_t place);
uint32_t board_place_of(const colour_board *board, uint32_t cell);

bool board_has_pins(const colour_board *board);

/* Adds up board_clashes over the cells, but stops once it has `enough`. */
gw_status board_count_clashes(colour_board *board, uint64_t enough, uint64_t *clashes, gw_reason *why);

/* The reach of one of the problem's rules, without the steps that are too long for any room. */
grid_reach board_reach(const colour_board *board, uint32_t rule);

/* Rows and columns count from `begin`, through all the rooms. Every room starts on a row that is not shifted. */
static inline uint32_t board_cell_at(const colour_board *board, uint32_t row, uint32_t column) {
    uint32_t sooner = board->is_shifted ? row / 2 : 0;
    return board->begin + row * board->stride - sooner + column;
}

/* For a cell that is no margin. */
static inline grid_point board_point_of(const colour_board *board, uint32_t cell) {
    uint32_t two_rows = board_cell_at(board, 2, 0) - board->begin;
    uint32_t row = 2 * (cell - board->begin) / two_rows;
    return (grid_point){row, cell - board_cell_at(board, row, 0)};
}

/* What a step from a row that is not shifted adds to a cell's index. It leads forward. */
static inline int32_t board_step(const colour_board *board, grid_step step) {
    return (int32_t)(board_cell_at(board, (uint32_t)step.down, 0) - board->begin) + step.across;
}

/* The cell at the left end of one row of a room. */
static inline uint32_t board_row_start(const colour_board *board, uint32_t room, uint32_t row) {
    return board->room_first[room] + (uint32_t)board_step(board, (grid_step){(int)row, 0});
}

/* The set of colours that may not be at one end of the link, if this colour is at the other. */
static inline const uint64_t *link_clashes(const colour_board *board, const board_link *link, colour_id colour) {
    return link->clashes + (size_t)colour * board->words;
}

/* May these two not be at the ends of the link? */
static inline bool link_forbids(const colour_board *board, const board_link *link, colour_id one, colour_id other) {
    return set_has(link_clashes(board, link, one), other);
}

static inline bool board_has_spare(const colour_board *board) {
    return board->spare != COLOUR_EMPTY;
}

static inline bool board_is_loose(const colour_board *board, uint32_t cell) {
    return board->roles[cell] >= ROLE_OPEN;
}

/* Only the spare is barred from some loose cells. */
static inline bool board_may_hold(const colour_board *board, uint32_t cell, colour_id colour) {
    return board->roles[cell] != ROLE_OCCUPIED || colour != board->spare;
}

static inline bool board_needs_colour(const colour_board *board, uint32_t cell) {
    return board_is_loose(board, cell) && board->paint[cell] == board->blank;
}

static inline bool board_is_change(const colour_board *board, uint32_t cell, colour_id colour) {
    return board->earlier && board->earlier[cell] != COLOUR_NO_CELL && board->earlier[cell] != colour;
}

static inline void board_paint(colour_board *board, uint32_t cell, colour_id colour) {
    assert(board->roles[cell] != ROLE_NONE);
    assert(colour <= board->blank);

    board->counts[board->paint[cell]]--;
    board->counts[colour]++;
    board->paint[cell] = colour;
}

/* The colours that a loose cell can never take, whatever its neighbours. */
static inline void board_barred(const colour_board *board, uint32_t cell, uint64_t *barred) {
    /* One word is the usual case. Copying it first saves the call to memcpy that the loop is compiled to. */
    barred[0] = board->used_up[0];
    for (uint32_t word = 1; word < board->words; word++)
        barred[word] = board->used_up[word];

    if (board->roles[cell] == ROLE_OCCUPIED && board_has_spare(board))
        set_add(barred, board->spare);
}

/* Those, and the colours that its neighbours rule out just now, leaving runs aside. */
static inline void board_blocked_by_links(const colour_board *board, uint32_t cell, uint64_t *blocked) {
    const colour_id *here = board->paint + cell;
    const board_link *links = board->links;
    const board_link *end = links + board->link_count;
    board_barred(board, cell, blocked);

    /* Most of the time that filling takes is spent here, so sets of one word have a loop of their own. */
    if (board->words == 1) {
        uint64_t found = 0;
        for (const board_link *pair = links; pair < end; pair += 2) {
            colour_id ahead = here[pair[0].step];
            colour_id behind = here[pair[1].step];
            found |= pair->clashes[ahead] | pair->clashes[behind];
        }
        blocked[0] |= found;
        return;
    }

    for (const board_link *link = links; link < end; link++) {
        colour_id neighbour = here[link->step];
        if (neighbour == board->blank)
            continue;

        const uint64_t *clashes = link_clashes(board, link, neighbour);
        for (uint32_t word = 0; word < board->words; word++)
            blocked[word] |= clashes[word];
    }
}

/* Adds the colours that would make a run through the cell too long. (runs.c) */
void board_block_runs(const colour_board *board, uint32_t cell, uint64_t *blocked);

/* How many stretches through the cell would be all alike and just too long, if it had this colour? (runs.c) */
uint32_t board_long_runs(const colour_board *board, uint32_t cell, colour_id colour);

/* All the colours that a loose cell cannot take just now. */
static inline void board_blocked(const colour_board *board, uint32_t cell, uint64_t *blocked) {
    board_blocked_by_links(board, cell, blocked);
    if (board->run_count > 0)
        board_block_runs(board, cell, blocked);
}

/* With how many neighbours would the cell clash, in this colour, and in how many runs? */
static inline uint32_t board_clashes(const colour_board *board, uint32_t cell, colour_id colour) {
    const board_link *links = board->links;
    uint32_t found = board->run_count > 0 ? board_long_runs(board, cell, colour) : 0;
    for (const board_link *link = links; link < links + board->link_count; link++)
        found += link_forbids(board, link, colour, board->paint[cell + link->step]);
    return found;
}

/* Any index between `begin` and `end`, which may be a hole or a margin. */
static inline uint32_t board_random_cell(colour_board *board) {
    return board->begin + rng_below(&board->random, board->end - board->begin);
}

/* Steps of this length, wrapping round, visit each of so many cells once, in a scattered order. */
static inline uint32_t scattering_step(uint32_t count) {
    const uint32_t prime_beyond_any_board = 2654435761U;
    assert(count > 0);
    return prime_beyond_any_board % count;
}

/* Counts work done, and polls the budget after enough of it. */
static inline gw_status board_spend(colour_board *board, uint64_t work, gw_reason *why) {
    board->work += work;
    if (board->work < board->next_poll)
        return GW_OK;

    board->next_poll = board->work + BOARD_WORK_A_POLL;
    return budget_poll(board->budget, why);
}

/* The work of looking at one cell's neighbours and colours. */
static inline uint32_t board_visit_cost(const colour_board *board) {
    uint32_t in_line = 2 * board->way_count * board->run_count;
    return (board->link_count + in_line) * board->words + board->colours;
}

#endif
