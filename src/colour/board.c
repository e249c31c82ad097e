#include "colour/board.h"

#include <string.h>

enum { MOST_BOARD_SIZE = 1 << 29 };

static gw_status lay_out_rooms(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    uint32_t height = 1, width = 1;
    for (uint32_t i = 0; i < problem->room_count; i++) {
        height = MAX(height, problem->rooms[i].height);
        width = MAX(width, problem->rooms[i].width);
    }
    for (uint32_t i = 0; i < problem->rule_count; i++) {
        board->reach_down = MAX(board->reach_down, MIN(problem->rules[i].down, height - 1));
        board->reach_across = MAX(board->reach_across, MIN(problem->rules[i].across, width - 1));
    }
    /* A margin of at least one all round lets any method look at the eight cells around one. */
    uint32_t gap_down = MAX(board->reach_down, 1), gap_across = MAX(board->reach_across, 1);
    board->stride = width + gap_across;
    board->begin = gap_down * board->stride + gap_across;
    TRY_NEW(board->room_first, problem->room_count, owner, why);
    uint64_t next = (uint64_t)gap_down * board->stride + gap_across;
    for (uint32_t i = 0; i < problem->room_count; i++) {
        board->room_first[i] = (uint32_t)next;
        board->end = (uint32_t)next + problem->rooms[i].height * board->stride;
        next += ((uint64_t)problem->rooms[i].height + gap_down) * board->stride;
    }
    if (next > MOST_BOARD_SIZE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "side by side and with room for the rules, the maps take %" PRIu64
                    " cells, but the most is %d; colour them one at a time",
                    next, MOST_BOARD_SIZE);
    board->size = (uint32_t)next;
    return GW_OK;
}

colour_rule board_rule(const colour_board *board, uint32_t index) {
    colour_rule rule = board->problem->rules[index];
    rule.down = MIN(rule.down, board->reach_down);
    rule.across = MIN(rule.across, board->reach_across);
    return rule;
}

/* Links that the same rules reach along share one table of clashes. */
typedef struct clash_table {
    uint32_t rules;
    uint64_t *clashes;
    struct clash_table *next;
} clash_table;

static void add_clashes(const colour_board *board, const uint16_t *group, uint64_t *clashes) {
    uint32_t count = board->problem->colour_count;
    for (uint32_t one = 0; one < count; one++)
        for (uint32_t other = 0; other < count && group[one] != COLOUR_NO_GROUP; other++)
            if (group[one] == group[other])
                set_add(clashes + (size_t)one * board->words, other);
}

static gw_status find_clashes(colour_board *board, uint32_t rules, clash_table **tables, const uint64_t **clashes,
                              pool *owner, gw_reason *why) {
    clash_table *table = *tables;
    while (table && table->rules != rules)
        table = table->next;
    if (!table) {
        TRY_NEW(table, 1, owner, why);
        *table = (clash_table){.rules = rules, .next = *tables};
        *tables = table;
        TRY_NEW(table->clashes, (size_t)(board->colours + 1) * board->words, owner, why);
        for (uint32_t i = 0; i < board->problem->rule_count; i++)
            if (rules >> i & 1) {
                add_clashes(board, board->problem->rules[i].group, table->clashes);
                TRY(board_spend(board, (uint64_t)board->colours * board->colours, why));
            }
    }
    *clashes = table->clashes;
    return GW_OK;
}

static gw_status make_links(colour_board *board, pool *owner, gw_reason *why) {
    clash_table *tables = NULL;
    size_t capacity = 0;
    int32_t reach = (int32_t)board->reach_across;
    TRY_GROW(board->links, capacity, 8, owner, why);
    for (int32_t down = 0; down <= (int32_t)board->reach_down; down++)
        for (int32_t across = down ? -reach : 1; across <= reach; across++) {
            uint32_t rules = 0;
            for (uint32_t i = 0; i < board->problem->rule_count; i++)
                rules |= (uint32_t)rule_reaches(&board->problem->rules[i], down, across) << i;
            TRY(board_spend(board, board->problem->rule_count, why));
            if (!rules)
                continue;
            const uint64_t *clashes;
            TRY(find_clashes(board, rules, &tables, &clashes, owner, why));
            TRY_GROW(board->links, capacity, board->link_count + 2, owner, why);
            int32_t step = down * (int32_t)board->stride + across;
            board->links[board->link_count++] = (board_link){step, down, across, clashes};
            board->links[board->link_count++] = (board_link){-step, -down, -across, clashes};
        }
    return GW_OK;
}

void board_clear(colour_board *board) {
    const colour_problem *problem = board->problem;
    colour_id blank = board->blank;
    memset(board->counts, 0, (board->colours + 1) * sizeof *board->counts);
    for (uint32_t i = 0; i < problem->room_count; i++) {
        colour_room room = problem->rooms[i];
        for (uint32_t row = 0; row < room.height; row++) {
            const colour_id *given = problem->given + room.first + row * room.width;
            colour_id *paint = board->paint + board->room_first[i] + row * board->stride;
            uint8_t *roles = board->roles + (paint - board->paint);
            for (uint32_t column = 0; column < room.width; column++) {
                colour_id mark = given[column];
                paint[column] = colour_is_real(mark) ? mark : blank;
                roles[column] = mark == COLOUR_OPEN      ? ROLE_OPEN
                                : mark == COLOUR_SOME    ? ROLE_OCCUPIED
                                : mark == COLOUR_NO_CELL ? ROLE_NONE
                                                         : ROLE_PINNED;
            }
            for (uint32_t column = 0; column < room.width; column++)
                if (paint[column] != blank)
                    board->counts[paint[column]]++;
        }
    }
}

static gw_status take_colours(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    uint32_t spare_cells = problem->cells - problem->filled;
    board->colours = problem->colour_count + (spare_cells > 0);
    board->spare = spare_cells ? (colour_id)problem->colour_count : COLOUR_EMPTY;
    board->blank = (colour_id)board->colours;
    board->words = board->colours / 64 + 1;
    TRY_NEW(board->quotas, board->colours, owner, why);
    memcpy(board->quotas, problem->quotas, problem->colour_count * sizeof *board->quotas);
    if (spare_cells)
        board->quotas[board->spare] = (colour_quota){spare_cells, spare_cells, spare_cells, false};
    TRY_NEW(board->counts, board->colours + 1, owner, why);
    TRY_NEW(board->pins, board->colours, owner, why);
    TRY_NEW(board->low, board->colours, owner, why);
    TRY_NEW(board->high, board->colours, owner, why);
    TRY_NEW(board->used_up, board->words, owner, why);
    return GW_OK;
}

gw_status colour_board_build(colour_board *board, const colour_problem *problem, pool *owner, gw_reason *why) {
    *board = (colour_board){.problem = problem, .random = rng_from(problem->seed, 0), .budget = owner->budget};
    TRY(lay_out_rooms(board, owner, why));
    TRY(take_colours(board, owner, why));
    TRY(make_links(board, owner, why));
    TRY_NEW(board->paint, board->size, owner, why);
    TRY_NEW(board->roles, board->size, owner, why);
    for (uint32_t cell = 0, size = board->size; cell < size; cell++)
        board->paint[cell] = (colour_id)board->colours;
    board_clear(board);
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        board->pins[colour] = board->counts[colour];
        if (board->pins[colour] >= board->quotas[colour].most)
            set_add(board->used_up, colour);
    }
    return GW_OK;
}

void colour_board_export(const colour_board *board, colour_id *answer) {
    colour_id blank = board->blank, spare = board->spare;
    for (uint32_t i = 0; i < board->problem->room_count; i++) {
        colour_room room = board->problem->rooms[i];
        for (uint32_t row = 0; row < room.height; row++, answer += room.width) {
            const colour_id *paint = board->paint + board->room_first[i] + row * board->stride;
            for (uint32_t column = 0; column < room.width; column++)
                answer[column] = paint[column] == blank   ? COLOUR_NO_CELL
                                 : paint[column] == spare ? COLOUR_EMPTY
                                                          : paint[column];
        }
    }
}

uint32_t board_cell_of(const colour_board *board, uint32_t place) {
    colour_spot spot = colour_spot_of(board->problem, place);
    return board->room_first[spot.room] + spot.row * board->stride + spot.column;
}

uint32_t board_place_of(const colour_board *board, uint32_t cell) {
    uint32_t index = board->problem->room_count - 1;
    while (board->room_first[index] > cell)
        index--;
    const colour_room *room = &board->problem->rooms[index];
    uint32_t offset = cell - board->room_first[index];
    return room->first + offset / board->stride * room->width + offset % board->stride;
}
