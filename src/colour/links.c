/* Every step that some rule reaches along becomes a pair of links, with a table of the colours that those rules keep
 * apart. After that, a method that looks at neighbours need know nothing of rules, groups or reaches. */
#include "colour/links.h"

enum { FIRST_CAPACITY = 8 };

/* A bit for each of the problem's rules. */
typedef uint32_t rule_set;
static_assert(COLOUR_MOST_RULES <= 32, "every rule has a bit in a rule_set");

/* Links that the same rules reach along share one table of clashes. */
typedef struct clash_table {
    rule_set rules;
    uint64_t *clashes;
    struct clash_table *next;
} clash_table;

typedef struct linker {
    colour_board *board;
    pool *owner;
    clash_table *tables;
    size_t capacity; /* of the board's links */
} linker;

void board_add_alike(const colour_board *board, const uint16_t *group, uint64_t *sets) {
    uint32_t count = board->problem->colour_count;
    for (uint32_t one = 0; one < count; one++) {
        if (group[one] == COLOUR_NO_GROUP)
            continue;

        uint64_t *alike = sets + (size_t)one * board->words;
        for (uint32_t other = 0; other < count; other++)
            if (group[other] == group[one])
                set_add(alike, other);
    }
}

/* The new table goes first in the list. */
static gw_status add_table(linker *self, rule_set rules, gw_reason *why) {
    colour_board *board = self->board;
    const colour_problem *problem = board->problem;

    clash_table *table;
    TRY_NEW(table, 1, self->owner, why);
    *table = (clash_table){.rules = rules, .next = self->tables};
    self->tables = table;

    size_t sets = (size_t)board->blank + 1;
    TRY_NEW(table->clashes, sets * board->words, self->owner, why);

    for (uint32_t i = 0; i < problem->rule_count; i++) {
        if (!(rules & ((rule_set)1 << i)))
            continue;
        board_add_alike(board, problem->rules[i].group, table->clashes);
        TRY(board_spend(board, (uint64_t)board->colours * board->colours, why));
    }
    return GW_OK;
}

static gw_status add_pair(linker *self, grid_step step, rule_set rules, gw_reason *why) {
    colour_board *board = self->board;

    const clash_table *table = self->tables;
    while (table && table->rules != rules)
        table = table->next;
    if (!table) {
        TRY(add_table(self, rules, why));
        table = self->tables;
    }

    int32_t forward = board_step(board, step);
    assert(forward > 0);
    bool is_side = rules & 1; /* the first rule is that of sides */

    TRY_GROW(board->links, self->capacity, board->link_count + 2, self->owner, why);
    board->links[board->link_count++] = (board_link){forward, is_side, table->clashes};
    board->links[board->link_count++] = (board_link){-forward, is_side, table->clashes};
    return GW_OK;
}

static rule_set rules_along(const colour_problem *problem, grid_step step) {
    rule_set rules = 0;
    for (uint32_t i = 0; i < problem->rule_count; i++)
        if (reach_has_step(problem->rules[i].reach, 0, step))
            rules |= (rule_set)1 << i;
    return rules;
}

/* Tries every step within the margins that leads forward in reading order from a cell of the top row. The board is laid
 * out so that the same links serve every row. */
static gw_status add_links(linker *self, gw_reason *why) {
    colour_board *board = self->board;
    int most_down = (int)board->reach_down;
    int most_across = (int)board->reach_across;

    for (int down = 0; down <= most_down; down++) {
        int leftmost = down == 0 ? 1 : -most_across;
        for (int across = leftmost; across <= most_across; across++) {
            grid_step step = {down, across};
            rule_set rules = rules_along(board->problem, step);
            TRY(board_spend(board, board->problem->rule_count, why));
            if (rules)
                TRY(add_pair(self, step, rules, why));
        }
    }
    return GW_OK;
}

gw_status board_make_links(colour_board *board, pool *owner, gw_reason *why) {
    linker self = {.board = board, .owner = owner};

    /* A board of one cell has no links, but loops over them still need an array. */
    TRY_GROW(board->links, self.capacity, FIRST_CAPACITY, owner, why);
    return add_links(&self, why);
}
