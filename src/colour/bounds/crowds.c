/* A crowd is a patch of cells that must all differ under one rule, but outnumber its groups. On squares the patches are
 * rectangles. On shifted rows they are hexagons, which for an odd number of steps may stand either way up:
 *
 *     x x      x         x x
 *      x      x x       x x x
 *                        x x
 *       sides          within=2
 */
#include "colour/bounds/bounds.h"

#include "grid/lattice.h"

/* A colour that is exempt from a rule can fill any patch, so the rule counts as having this many groups. */
#define ENDLESS_GROUPS UINT32_MAX

typedef struct crowd_shape {
    uint32_t height;
    uint32_t width;      /* of its widest row */
    uint32_t widest_row; /* of a hexagon */
} crowd_shape;

/* Columns of the board, from `first` up to `end`. */
typedef struct column_range {
    int64_t first, end;
} column_range;

/* How many groups does the rule have, among the colours that may be used? */
static uint32_t count_groups(const colour_board *board, const colour_rule *rule) {
    uint64_t seen[BOARD_MOST_WORDS] = {0};
    for (uint32_t colour = 0; colour < board->problem->colour_count; colour++) {
        if (board->quotas[colour].most == 0)
            continue;
        if (rule->group[colour] == COLOUR_NO_GROUP)
            return ENDLESS_GROUPS;
        set_add(seen, rule->group[colour]);
    }
    return set_size(seen, board->words);
}

/* Of the row that is `down` below the patch's first cell. They may lie outside the board. */
static column_range columns_of(const colour_board *board, crowd_shape shape, grid_point first, uint32_t down) {
    if (!board->is_shifted)
        return (column_range){first.column, (int64_t)first.column + shape.width};

    int64_t slanting =
        (int64_t)lattice_column(true, first.row, first.column) - lattice_column(true, first.row + down, 0);
    uint32_t above_widest = shape.widest_row - MIN(down, shape.widest_row);
    uint32_t below_widest = down - MIN(down, shape.widest_row);
    return (column_range){slanting + below_widest, slanting + shape.width - above_widest};
}

static uint64_t area_of(const colour_board *board, crowd_shape shape) {
    uint64_t area = 0;
    for (uint32_t down = 0; down < shape.height; down++) {
        column_range columns = columns_of(board, shape, (grid_point){0, 0}, down);
        area += (uint64_t)MIN(columns.end - columns.first, board->width);
    }
    return area;
}

/* Counts the patch's cells, and adds them to the reason unless that is NULL. */
static uint32_t count_cells_in(const colour_board *board, crowd_shape shape, uint32_t first_cell, gw_reason *why) {
    grid_point first = board_point_of(board, first_cell);
    uint32_t count = 0;
    for (uint32_t down = 0; down < shape.height; down++) {
        column_range columns = columns_of(board, shape, first, down);
        for (int64_t column = MAX(columns.first, 0); column < MIN(columns.end, board->width); column++) {
            uint32_t cell = board_cell_at(board, first.row + down, (uint32_t)column);
            if (board->roles[cell] == ROLE_NONE)
                continue;

            count++;
            if (why)
                colour_add_to_reason(board->problem, board_place_of(board, cell), why);
        }
    }
    return count;
}

static gw_status explain_crowd(const colour_board *board, const colour_rule *rule, crowd_shape shape, uint32_t first,
                               gw_reason *why) {
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CROWD, "the %" PRIu32 " cells in the ",
               count_cells_in(board, shape, first, NULL));
    if (board->is_shifted)
        reason_append(why, "patch from ");
    else
        reason_append(why, "%" PRIu32 " x %" PRIu32 " block from ", shape.height, shape.width);
    colour_name_place(board->problem, board_place_of(board, first), why);

    uint32_t groups = count_groups(board, rule);
    reason_append(why, " must all differ under the rule '%.80s', but there %s only %" PRIu32 " to choose from",
                  rule->text, groups == 1 ? "is" : "are", groups);

    /* Naming the first cell has put it among the reason's cells, where it would come twice. */
    why->cell_count = 0;
    count_cells_in(board, shape, first, why);
    return GW_IMPOSSIBLE;
}

static gw_status refuse_crowds_of(colour_board *board, const colour_rule *rule, crowd_shape shape, gw_reason *why) {
    uint32_t groups = count_groups(board, rule);
    uint64_t area = area_of(board, shape);
    if (area <= groups)
        return GW_OK;

    uint32_t end = board_cell_at(board, board->height + 1 - shape.height, 0);
    for (uint32_t first = board->begin; first < end; first++) {
        TRY(board_spend(board, area, why));
        if (board->roles[first] != ROLE_NONE && count_cells_in(board, shape, first, NULL) > groups)
            return explain_crowd(board, rule, shape, first, why);
    }
    return GW_OK;
}

static unsigned list_shapes(grid_reach reach, crowd_shape shapes[REACH_MOST_BLOCKS]) {
    if (!reach_is_on_squares(reach)) {
        uint32_t rows = reach_margins_of(reach).rows;
        shapes[0] = (crowd_shape){rows + 1, reach_steps(reach) + 1, rows / 2};
        shapes[1] = (crowd_shape){rows + 1, reach_steps(reach) + 1, (rows + 1) / 2};
        return 1 + rows % 2;
    }

    reach_block blocks[REACH_MOST_BLOCKS];
    unsigned count = reach_blocks(reach, blocks);
    for (unsigned i = 0; i < count; i++)
        shapes[i] = (crowd_shape){blocks[i].height, blocks[i].width, 0};
    return count;
}

gw_status colour_refuse_crowds(colour_board *board, gw_reason *why) {
    assert(!board_has_spare(board));
    for (uint32_t rule = 0; rule < board->problem->rule_count; rule++) {
        crowd_shape shapes[REACH_MOST_BLOCKS];
        unsigned count = list_shapes(board_reach(board, rule), shapes);
        for (unsigned i = 0; i < count; i++)
            TRY(refuse_crowds_of(board, &board->problem->rules[rule], shapes[i], why));
    }
    return GW_OK;
}
