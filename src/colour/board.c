#include "colour/board.h"

#include <string.h>

#include "colour/links.h"
#include "colour/runs.h"

enum { MOST_BOARD_SIZE = 1 << 29 };

/* A margin of at least one all round lets any method look at the cells next to one, whatever the rules. */
static uint32_t margin_for(uint32_t reach) {
    return MAX(reach, 1);
}

/* Sets the stride, and how far the rules reach, from the greatest height and width of any room. */
static void measure_rooms(colour_board *board) {
    const colour_problem *problem = board->problem;

    uint32_t height = 1;
    uint32_t width = 1;
    for (uint32_t i = 0; i < problem->room_count; i++) {
        height = MAX(height, problem->rooms[i].height);
        width = MAX(width, problem->rooms[i].width);
    }

    for (uint32_t i = 0; i < problem->rule_count; i++) {
        reach_margins margins = reach_margins_of(reach_clip(problem->rules[i].reach, height, width));
        board->reach_down = MAX(board->reach_down, margins.rows);
        board->reach_across = MAX(board->reach_across, margins.columns);
    }

    /* Shifted rows need a column more for the steps that only every other row can take within a room, and one more
     * again for the rows that start sooner. */
    uint32_t column_more = board->is_shifted ? 1 : 0;
    board->reach_across += column_more;
    board->width = width;
    board->stride = width + margin_for(board->reach_across) + column_more;
}

static gw_status lay_out_rooms(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    TRY_NEW(board->room_first, problem->room_count, owner, why);

    uint64_t margin_rows = margin_for(board->reach_down);
    uint64_t begin = margin_rows * board->stride + margin_for(board->reach_across);
    board->begin = (uint32_t)begin;

    uint64_t top = 0;
    for (uint32_t i = 0; i < problem->room_count; i++) {
        if (board->is_shifted)
            top += top % 2;
        board->room_first[i] = board_cell_at(board, (uint32_t)top, 0);
        top += problem->rooms[i].height;
        board->height = (uint32_t)top;
        top += margin_rows;
    }
    board->end = board_cell_at(board, board->height, 0);

    uint64_t next = begin + top * board->stride;
    if (next > MOST_BOARD_SIZE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "side by side and with margins for the rules, the maps take %" PRIu64
                    " cells, but the most is %d; colour them one at a time",
                    next, MOST_BOARD_SIZE);
    board->size = (uint32_t)next;
    return GW_OK;
}

static gw_status take_colours(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    assert(problem->filled <= problem->cells);
    uint32_t spare_cells = problem->cells - problem->filled;

    board->colours = problem->colour_count;
    board->spare = COLOUR_EMPTY;
    if (spare_cells > 0) {
        board->spare = (colour_id)board->colours;
        board->colours++;
    }
    board->blank = (colour_id)board->colours;
    board->words = board->colours / SET_WORD_BITS + 1;
    assert(board->words <= BOARD_MOST_WORDS);

    TRY_NEW(board->quotas, board->colours, owner, why);
    memcpy(board->quotas, problem->quotas, problem->colour_count * sizeof *board->quotas);
    if (spare_cells > 0)
        board->quotas[board->spare] = (colour_quota){.least = spare_cells, .most = spare_cells, .target = spare_cells};

    TRY_NEW(board->counts, board->colours + 1, owner, why);
    TRY_NEW(board->pins, board->colours, owner, why);
    TRY_NEW(board->low, board->colours, owner, why);
    TRY_NEW(board->high, board->colours, owner, why);
    TRY_NEW(board->used_up, board->words, owner, why);
    return GW_OK;
}

static uint8_t role_for(colour_id given) {
    if (given == COLOUR_OPEN)
        return ROLE_OPEN;
    if (given == COLOUR_SOME)
        return ROLE_OCCUPIED;
    if (given == COLOUR_NO_CELL)
        return ROLE_NONE;
    return ROLE_PINNED;
}

static void clear_row(colour_board *board, uint32_t start, const colour_id *given, uint32_t width) {
    colour_id blank = board->blank;
    colour_id *paint = board->paint + start;
    uint8_t *roles = board->roles + start;

    /* The pins are counted apart, so that the compiler can use vectors for this loop. */
    for (uint32_t column = 0; column < width; column++) {
        colour_id mark = given[column];
        paint[column] = colour_is_real(mark) ? mark : blank;
        roles[column] = role_for(mark);
    }

    for (uint32_t column = 0; column < width; column++)
        if (paint[column] != blank)
            board->counts[paint[column]]++;
}

void board_clear(colour_board *board) {
    const colour_problem *problem = board->problem;
    memset(board->counts, 0, (board->colours + 1) * sizeof *board->counts);

    for (uint32_t i = 0; i < problem->room_count; i++) {
        colour_room room = problem->rooms[i];
        for (uint32_t row = 0; row < room.height; row++) {
            const colour_id *given = problem->given + room.first + row * room.width;
            clear_row(board, board_row_start(board, i, row), given, room.width);
        }
    }
}

static gw_status take_pins(colour_board *board, pool *owner, gw_reason *why) {
    uint32_t size = board->size;
    TRY_NEW(board->paint, size, owner, why);
    TRY_NEW(board->roles, size, owner, why);

    colour_id blank = board->blank;
    for (uint32_t cell = 0; cell < size; cell++)
        board->paint[cell] = blank;
    board_clear(board);

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        board->pins[colour] = board->counts[colour];
        if (board->pins[colour] >= board->quotas[colour].most)
            set_add(board->used_up, colour);
    }
    return GW_OK;
}

static gw_status take_earlier(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    TRY_NEW(board->earlier, board->size, owner, why);

    for (uint32_t place = 0; place < problem->area; place++) {
        colour_id colour = problem->earlier[place];
        if (colour == COLOUR_EMPTY)
            colour = board_has_spare(board) ? board->spare : COLOUR_GONE;
        board->earlier[board_cell_of(board, place)] = colour;
    }
    return GW_OK;
}

gw_status colour_board_build(colour_board *board, const colour_problem *problem, pool *owner, gw_reason *why) {
    *board = (colour_board){
        .problem = problem,
        .is_shifted = layout_is_shifted(problem->layout),
        .random = rng_from(problem->seed, 0),
        .budget = owner->budget,
    };

    measure_rooms(board);
    TRY(lay_out_rooms(board, owner, why));
    TRY(take_colours(board, owner, why));
    TRY(board_make_links(board, owner, why));
    TRY(board_make_runs(board, owner, why));
    TRY(take_pins(board, owner, why));
    return problem->earlier ? take_earlier(board, owner, why) : GW_OK;
}

void colour_board_import(colour_board *board, const colour_id *answer) {
    board_clear(board);
    for (uint32_t place = 0; place < board->problem->area; place++) {
        if (answer[place] == COLOUR_NO_CELL)
            continue;

        colour_id colour = colour_is_real(answer[place]) ? answer[place] : board->spare;
        board_paint(board, board_cell_of(board, place), colour);
    }
}

static void export_row(const colour_board *board, uint32_t start, colour_id *answer, uint32_t width) {
    colour_id blank = board->blank;
    colour_id spare = board->spare;
    const colour_id *paint = board->paint + start;

    for (uint32_t column = 0; column < width; column++) {
        colour_id colour = paint[column];
        if (colour == blank)
            colour = COLOUR_NO_CELL;
        else if (colour == spare)
            colour = COLOUR_EMPTY;
        answer[column] = colour;
    }
}

void colour_board_export(const colour_board *board, colour_id *answer) {
    for (uint32_t i = 0; i < board->problem->room_count; i++) {
        colour_room room = board->problem->rooms[i];
        for (uint32_t row = 0; row < room.height; row++)
            export_row(board, board_row_start(board, i, row), answer + room.first + row * room.width, room.width);
    }
}

uint32_t board_cell_of(const colour_board *board, uint32_t place) {
    colour_spot spot = colour_spot_of(board->problem, place);
    return board_row_start(board, spot.room, spot.row) + spot.column;
}

uint32_t board_place_of(const colour_board *board, uint32_t cell) {
    /* Find the last room that starts at or before the cell. */
    uint32_t index = 0;
    uint32_t last = board->problem->room_count - 1;
    while (index < last) {
        uint32_t middle = (index + last + 1) / 2;
        if (board->room_first[middle] <= cell)
            index = middle;
        else
            last = middle - 1;
    }

    const colour_room *room = &board->problem->rooms[index];
    grid_point at = board_point_of(board, cell - board->room_first[index] + board->begin);
    assert(colour_room_has(room, at.row, at.column));
    return colour_place_at(room, at.row, at.column);
}

bool board_has_pins(const colour_board *board) {
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (board->pins[colour] > 0)
            return true;
    return false;
}

gw_status board_count_clashes(colour_board *board, uint64_t enough, uint64_t *clashes, gw_reason *why) {
    *clashes = 0;
    for (uint32_t cell = board->begin; cell < board->end && *clashes < enough; cell++) {
        if (board->roles[cell] != ROLE_NONE)
            *clashes += board_clashes(board, cell, board->paint[cell]);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}

grid_reach board_reach(const colour_board *board, uint32_t rule) {
    uint32_t width = MIN(board->reach_across + 1, board->width);
    return reach_clip(board->problem->rules[rule].reach, board->reach_down + 1, width);
}
