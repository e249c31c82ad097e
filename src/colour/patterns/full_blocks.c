/* Nine colours under `within=2` must put all nine in every 3 x 3 block. On a full rectangle that leaves little choice.
 *
 * Slide a block along a band of three rows: a colour that drops out must come in again, three columns on. So in each
 * band a colour keeps to every third column. If those columns change from one band to the next, the two bands share
 * none of its cells, so all of them were in the row that was left behind; and then, by the same argument down the
 * columns, it keeps to every third row. Every colour thus keeps to one class of rows, or to one class of columns.
 *
 * Call the cells of one class of rows and one class of columns a net. A colour that keeps to rows fills a whole row of
 * a net, and one that keeps to columns a whole column, so no net has both kinds. The nets that go by rows, in one class
 * of rows, are a team: they have as many colours as nets, in any order in each row. The same goes for columns.
 *
 *     A B C A B C     The top three nets are a team that goes by rows, with A, B and C. The other six go by columns,
 *     D F H E G H     as three teams of two.
 *     E G I D F I
 *     B C A B C A
 *
 * So there is a colouring only if the nets can be parted into teams that each have a fair number of cells. With equal
 * shares that is also enough. On 20 x 20, for one, no parting will do. */
#include "colour/patterns/patterns.h"

enum { MOST_BLOCK_SIDE = 8, MOST_PARTINGS_TRIED = 1 << 20 };

/* A bit for each class of rows, or of columns. */
typedef uint32_t class_set;

/* The rows of the grid, or its columns. */
typedef struct axis {
    uint32_t length, classes;
} axis;

typedef struct parting {
    colour_board *board;
    const colour_rule *rule;
    axis rows, columns;
    uint64_t least, most; /* that any colour may have */

    class_set by_rows[MOST_BLOCK_SIDE]; /* for each class of rows, its nets that go by rows */
    uint32_t tried;
} parting;

static uint32_t lines_in_class(axis lines, uint32_t index) {
    return (lines.length - index + lines.classes - 1) / lines.classes;
}

static bool find_full_block(parting *self) {
    const colour_problem *problem = self->board->problem;
    if (self->board->is_shifted || !colour_is_full_rectangle(problem))
        return false;

    for (uint32_t rule = 0; rule < problem->rule_count; rule++) {
        reach_block blocks[REACH_MOST_BLOCKS];
        bool is_box = reach_blocks(board_reach(self->board, rule), blocks) == 1;
        self->rule = &problem->rules[rule];
        self->rows = (axis){problem->rooms->height, blocks->height};
        self->columns = (axis){problem->rooms->width, blocks->width};

        bool is_small = MAX(blocks->height, blocks->width) <= MOST_BLOCK_SIDE;
        bool is_full = is_small && blocks->height * blocks->width == problem->colour_count;
        if (is_box && is_full && each_colour_is_alone(self->rule->group, problem->colour_count))
            return true;
    }
    return false;
}

/* The team has this many lines, and in each, the nets of these classes across it. */
static bool is_fair(const parting *self, uint32_t line_count, axis across, class_set nets) {
    uint64_t colours = 0;
    uint64_t cells = 0;
    for (uint32_t index = 0; index < across.classes; index++)
        if (nets >> index & 1) {
            colours++;
            cells += (uint64_t)line_count * lines_in_class(across, index);
        }
    return cells >= colours * self->least && cells <= colours * self->most;
}

static class_set nets_by_columns(const parting *self, uint32_t column_class) {
    class_set nets = 0;
    for (uint32_t index = 0; index < self->rows.classes; index++)
        if (!(self->by_rows[index] >> column_class & 1))
            nets |= 1U << index;
    return nets;
}

static bool column_teams_are_fair(const parting *self) {
    for (uint32_t index = 0; index < self->columns.classes; index++)
        if (!is_fair(self, lines_in_class(self->columns, index), self->rows, nets_by_columns(self, index)))
            return false;
    return true;
}

/* Chooses the teams of the classes of rows from this one on. Large teams look less regular, so the order of trying
 * starts at all of the nets, or at none. */
static bool find_parting(parting *self, uint32_t row_class, class_set first) {
    if (row_class == self->rows.classes)
        return column_teams_are_fair(self);

    for (class_set i = 0; i < 1U << self->columns.classes && ++self->tried < MOST_PARTINGS_TRIED; i++) {
        /* As i counts up, this goes through every set, from `first` on. */
        class_set nets = first ^ i;
        self->by_rows[row_class] = nets;
        if (is_fair(self, lines_in_class(self->rows, row_class), self->columns, nets) &&
            find_parting(self, row_class + 1, first))
            return true;
    }
    return false;
}

typedef struct team {
    bool goes_by_rows;
    uint32_t index;
    class_set nets;
} team;

typedef struct team_painter {
    const parting *parting;
    colour_id *pattern;
    uint32_t *colours; /* those that no team has yet */
    uint32_t *turns;   /* scratch, for each line of a team */
} team_painter;

/* Each line turns the team's colours round. Where some of its nets are a cell longer, those come first, and the turns
 * hand their extra cells to the colours in rotation. */
static void choose_turns(const team_painter *self, uint32_t line_count, uint32_t size, uint32_t longer_nets) {
    rng *random = &self->parting->board->random;
    bool any_turn_is_fair = longer_nets == 0 || longer_nets == size;
    for (uint32_t line = 0; line < line_count; line++) {
        uint32_t extras_so_far = line * longer_nets;
        self->turns[line] = any_turn_is_fair ? rng_below(random, size) : extras_so_far % size;
    }
    rng_shuffle(random, self->turns, line_count);
}

static void paint_team(team_painter *self, team own) {
    const parting *whole = self->parting;
    axis lines = own.goes_by_rows ? whole->rows : whole->columns;
    axis across = own.goes_by_rows ? whole->columns : whole->rows;
    uint32_t size = (uint32_t)__builtin_popcount(own.nets);
    if (size == 0)
        return;

    assert(lines.classes > 0 && across.classes > 0);
    class_set longer = (1U << across.length % across.classes) - 1;
    choose_turns(self, lines_in_class(lines, own.index), size, (uint32_t)__builtin_popcount(own.nets & longer));

    for (uint32_t line = own.index; line < lines.length; line += lines.classes)
        for (uint32_t position = 0; position < across.length; position++) {
            class_set net = 1U << position % across.classes;
            if (!(own.nets & net))
                continue;

            uint32_t rank = (uint32_t)__builtin_popcount(own.nets & (net - 1));
            uint32_t cell = own.goes_by_rows ? board_cell_at(whole->board, line, position)
                                             : board_cell_at(whole->board, position, line);
            self->pattern[cell] = (colour_id)self->colours[(rank + self->turns[line / lines.classes]) % size];
        }
    self->colours += size;
}

static gw_status paint_teams(const parting *self, pool *scratch, gw_reason *why) {
    colour_board *board = self->board;
    team_painter painter = {.parting = self};
    TRY_NEW(painter.pattern, board->size, scratch, why);
    TRY_NEW(painter.turns, MAX(self->rows.length, self->columns.length), scratch, why);
    TRY_NEW(painter.colours, board->colours, scratch, why);

    for (uint32_t colour = 0; colour < board->colours; colour++)
        painter.colours[colour] = colour;
    rng_shuffle(&board->random, painter.colours, board->colours);

    for (uint32_t index = 0; index < self->rows.classes; index++)
        paint_team(&painter, (team){true, index, self->by_rows[index]});
    for (uint32_t index = 0; index < self->columns.classes; index++)
        paint_team(&painter, (team){false, index, nets_by_columns(self, index)});

    pattern_paint(board, painter.pattern);
    return board_spend(board, board->size, why);
}

static gw_status explain(const parting *self, gw_reason *why) {
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_ALTERNATION,
                "under the rule '%.80s', every %" PRIu32 " x %" PRIu32 " block must have all %" PRIu32
                " colours, so each colour keeps to one row in %" PRIu32 " or one column in %" PRIu32 "; on %" PRIu32
                " x %" PRIu32 ", no such pattern gives every colour from %" PRIu64 " to %" PRIu64 " cells",
                self->rule->text, self->rows.classes, self->columns.classes, self->board->colours, self->rows.classes,
                self->columns.classes, self->rows.length, self->columns.length, self->least, self->most);
}

gw_status pattern_lay_full_blocks(colour_board *board, bool *is_laid, pool *scratch, gw_reason *why) {
    parting self = {.board = board, .least = UINT64_MAX};
    *is_laid = false;
    if (!find_full_block(&self))
        return GW_OK;

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        self.least = MIN(self.least, board->quotas[colour].least);
        self.most = MAX(self.most, board->quotas[colour].most);
    }

    class_set every_net = (1U << self.columns.classes) - 1;
    *is_laid = find_parting(&self, 0, rng_below(&board->random, 2) == 0 ? every_net : 0);
    TRY(board_spend(board, self.tried, why));
    if (*is_laid)
        return paint_teams(&self, scratch, why);
    return self.tried < MOST_PARTINGS_TRIED ? explain(&self, why) : GW_OK;
}
