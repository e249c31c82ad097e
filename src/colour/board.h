/* The board that every method works on: all rooms in one array, with margins so wide that a cell's neighbours are
 * always the same few steps away. Being left empty is one more colour here, the spare, which clashes with nothing. */
#ifndef COLOUR_BOARD_H
#define COLOUR_BOARD_H

#include "base/random.h"
#include "colour/problem.h"

enum { BOARD_MOST_WORDS = COLOUR_MOST_COLOURS / 64 + 1, BOARD_WORK_A_POLL = 1 << 18 };

/* What a search may do with a cell. */
typedef enum board_role {
    ROLE_NONE,     /* a hole or a margin */
    ROLE_PINNED,   /* by the problem */
    ROLE_HELD,     /* by this attempt: a spare seat that was chosen first, or a place that serves a demand */
    ROLE_OPEN,     /* any colour */
    ROLE_OCCUPIED, /* any but the spare */
} board_role;

/* The way to one neighbour. Links 2k and 2k + 1 are opposites. */
typedef struct board_link {
    int32_t step;
    int32_t down, across;
    const uint64_t *clashes; /* for each colour, and for `blank`, the set of colours that may not be at the far end */
} board_link;

typedef struct colour_board {
    const colour_problem *problem;
    uint32_t size, stride;
    uint32_t begin, end;  /* all cells lie between these */
    uint32_t *room_first; /* the cell at each room's top left */
    uint32_t reach_down, reach_across;

    uint32_t colours, words; /* with the spare, if any; and the words in a set of them */
    colour_id spare;         /* COLOUR_EMPTY if every cell is to be filled */
    colour_id blank;         /* what is not coloured yet, or not a cell */
    colour_quota *quotas;
    uint32_t *pins;    /* of each colour */
    uint64_t *used_up; /* the set of colours whose pins are all that they may have */
    board_link *links;
    uint32_t link_count;

    colour_id *paint;
    uint8_t *roles;
    uint32_t *counts;     /* of each colour in `paint`; what it says of `blank` means nothing */
    uint32_t *low, *high; /* counts that would do: the quotas, at one level for the colours that share */

    rng random;
    budget *budget;
    uint64_t work, next_poll; /* in neighbours looked at, roughly */
} colour_board;

gw_status colour_board_build(colour_board *board, const colour_problem *problem, pool *owner, gw_reason *why);

/* Back to the pins alone. */
void board_clear(colour_board *board);

/* Between the board and an answer, which has a colour for each place. */
void colour_board_export(const colour_board *board, colour_id *answer);
uint32_t board_cell_of(const colour_board *board, uint32_t place);
uint32_t board_place_of(const colour_board *board, uint32_t cell);

/* The rule, with its reach cut down to what the rooms have room for. */
colour_rule board_rule(const colour_board *board, uint32_t index);

static inline bool rule_reaches(const colour_rule *rule, int32_t down, int32_t across) {
    uint32_t rows = (uint32_t)(down < 0 ? -down : down), columns = (uint32_t)(across < 0 ? -across : across);
    return rows <= rule->down && columns <= rule->across && (rule->is_box || !rows || !columns);
}

static inline bool set_has(const uint64_t *set, uint32_t member) {
    return set[member / 64] >> member % 64 & 1;
}

static inline void set_add(uint64_t *set, uint32_t member) {
    set[member / 64] |= (uint64_t)1 << member % 64;
}

/* Runs the statement after it with `member` as each member of the set. `break` does not leave it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_IN_SET(member, set, words)                                                                            \
    for (uint32_t word_ = 0, member = 0; word_ < (words); word_++)                                                     \
        for (uint64_t bits_ = (set)[word_]; bits_ && (member = word_ * 64 + (uint32_t)__builtin_ctzll(bits_), true);   \
             bits_ &= bits_ - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const uint64_t *link_clashes(const colour_board *board, const board_link *link, colour_id colour) {
    return link->clashes + (size_t)colour * board->words;
}

static inline bool board_is_loose(const colour_board *board, uint32_t cell) {
    return board->roles[cell] >= ROLE_OPEN;
}

static inline void board_paint(colour_board *board, uint32_t cell, colour_id colour) {
    board->counts[board->paint[cell]]--;
    board->counts[colour]++;
    board->paint[cell] = colour;
}

/* The colours that a loose cell can never take, whatever its neighbours. */
static inline void board_barred(const colour_board *board, uint32_t cell, uint64_t *barred) {
    barred[0] = board->used_up[0];
    for (uint32_t word = 1; word < board->words; word++)
        barred[word] = board->used_up[word];
    if (board->roles[cell] == ROLE_OCCUPIED && board->spare != COLOUR_EMPTY)
        set_add(barred, board->spare);
}

/* Those, and the colours that its neighbours rule out just now. */
static inline void board_blocked(const colour_board *board, uint32_t cell, uint64_t *blocked) {
    const colour_id *here = board->paint + cell;
    const board_link *link = board->links, *end = link + board->link_count;
    board_barred(board, cell, blocked);
    if (board->words == 1) {
        uint64_t found = 0;
        for (; link < end; link += 2)
            found |= link->clashes[here[link->step]] | link->clashes[here[-link->step]];
        blocked[0] |= found;
        return;
    }
    for (; link < end; link++)
        for (uint32_t word = 0; here[link->step] != board->blank && word < board->words; word++)
            blocked[word] |= link_clashes(board, link, here[link->step])[word];
}

/* With how many neighbours would the cell clash, in this colour? */
static inline uint32_t board_clashes(const colour_board *board, uint32_t cell, colour_id colour) {
    uint32_t found = 0;
    for (const board_link *link = board->links; link < board->links + board->link_count; link++)
        found += set_has(link_clashes(board, link, colour), board->paint[cell + link->step]);
    return found;
}

/* Any place between `begin` and `end`, which need not be a cell. */
static inline uint32_t board_random_cell(colour_board *board) {
    return board->begin + rng_below(&board->random, board->end - board->begin);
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
    return board->link_count * board->words + board->colours;
}

#endif
