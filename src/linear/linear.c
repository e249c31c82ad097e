/* Each row has a price. A column's part rises if it gains more than its rows cost, and falls if less; and a row's price
 * rises while its sum is too high, and falls while it is too low. This is the primal-dual method of Chambolle and Pock
 * (2011), with their step sizes of 1 over the length of each row and column.
 *
 * Left alone, parts and prices circle round the solution. So each step is doubled, and then drawn back towards where
 * the run began, less and less (Lu and Yang, "Restarted Halpern PDHG for linear programming", 2024).
 *
 * Any prices give a ceiling: what the rows could be sold for, and the profit of every column that would make one. */
#include "linear/linear.h"

#include <math.h>

enum { WORK_A_POLL = 1 << 20 };

/* Prices have further to go than parts, so their steps are this many times longer, and the parts' as much shorter. */
static const double price_haste = 4;

/* The method is proven to converge for steps just short of the full size. */
static const double part_caution = 0.99;

/* The sums that make a ceiling are rounded. This much of the size of their terms is more than that can ever lose. */
static const double rounding_margin = 1e-9;

gw_status linear_add_rows(linear_program *self, uint32_t count, uint32_t least, uint32_t most, gw_reason *why) {
    assert(least <= most);
    TRY_GROW(self->rows, self->row_capacity, (size_t)self->row_count + count, self->memory, why);
    for (uint32_t i = 0; i < count; i++)
        self->rows[self->row_count++] = (linear_row){.least = least, .most = most};
    return GW_OK;
}

gw_status linear_add_column(linear_program *self, double gain, gw_reason *why) {
    TRY_GROW(self->columns, self->column_capacity, self->column_count + 1, self->memory, why);
    self->columns[self->column_count++] =
        (linear_column){.gain = gain, .first = self->entry_count, .end = self->entry_count};
    return GW_OK;
}

gw_status linear_add_entry(linear_program *self, uint32_t row, gw_reason *why) {
    assert(self->column_count > 0 && row < self->row_count);
    TRY_GROW(self->entries, self->entry_capacity, self->entry_count + 1, self->memory, why);
    self->entries[self->entry_count++] = row;
    self->columns[self->column_count - 1].end++;
    self->rows[row].open++;
    return GW_OK;
}

static double clamp(double value, double least, double most) {
    return MIN(MAX(value, least), most);
}

/* The bounds on a row's open columns. */
static double least_of(const linear_row *row) {
    return (double)row->least - row->taken;
}

static double most_of(const linear_row *row) {
    return (double)row->most - row->taken;
}

static double profit_of(const linear_program *self, const linear_column *column) {
    double profit = column->gain;
    for (uint32_t i = column->first; i < column->end; i++)
        profit -= self->rows[self->entries[i]].price.now;
    return profit;
}

static void add_to_sums(linear_program *self, const linear_column *column, double part) {
    for (uint32_t i = column->first; part != 0 && i < column->end; i++)
        self->rows[self->entries[i]].sum += part;
}

/* `pull` is how far the doubled step is drawn back. With none, the step is a plain one, and ends within bounds. */
static void go_towards(linear_unknown *unknown, double next, double pull) {
    double doubled = 2 * next - unknown->now;
    unknown->now = pull > 0 ? doubled + pull * (unknown->anchor - doubled) : next;
}

static void step_parts(linear_program *self, double pull) {
    for (linear_column *column = self->columns; column < self->columns + self->column_count; column++) {
        if (column->state != COLUMN_OPEN)
            continue;

        double size = part_caution / price_haste / (column->end - column->first);
        double next = clamp(column->part.now + size * profit_of(self, column), 0, 1);
        add_to_sums(self, column, 2 * next - column->part.now);
        go_towards(&column->part, next, pull);
    }
}

static void step_prices(linear_program *self, double pull) {
    for (linear_row *row = self->rows; row < self->rows + self->row_count; row++) {
        if (row->open == 0)
            continue;

        double stiffness = row->open / price_haste;
        double pressed = row->sum + stiffness * row->price.now;
        double excess = pressed - clamp(pressed, least_of(row), most_of(row));
        go_towards(&row->price, excess / stiffness, pull);
        row->sum = 0;
    }
}

static void settle(linear_program *self, linear_column *column, linear_state state) {
    assert(column->state == COLUMN_OPEN);
    column->state = state;
    for (uint32_t i = column->first; i < column->end; i++) {
        linear_row *row = &self->rows[self->entries[i]];
        row->open--;
        row->taken += state == COLUMN_TAKEN;
    }
}

static bool is_crowded_out(const linear_program *self, const linear_column *column) {
    for (uint32_t i = column->first; i < column->end; i++)
        if (most_of(&self->rows[self->entries[i]]) == 0)
            return true;
    return false;
}

static void start_run(linear_program *self) {
    for (linear_column *column = self->columns; column < self->columns + self->column_count; column++) {
        assert(column->end > column->first);
        column->part.anchor = column->part.now;
        if (column->state == COLUMN_OPEN && is_crowded_out(self, column))
            settle(self, column, COLUMN_BARRED);
    }

    for (linear_row *row = self->rows; row < self->rows + self->row_count; row++) {
        if (row->open == 0)
            row->price.now = 0;
        row->price.anchor = row->price.now;
        row->sum = 0;
    }
}

static gw_status spend(linear_program *self, uint64_t work, gw_reason *why) {
    uint64_t polls_before = self->work / WORK_A_POLL;
    self->work += work;
    return self->work / WORK_A_POLL > polls_before ? budget_poll(self->memory->budget, why) : GW_OK;
}

gw_status linear_run(linear_program *self, uint32_t steps, gw_reason *why) {
    start_run(self);
    uint64_t work_a_step = self->row_count;
    for (const linear_row *row = self->rows; row < self->rows + self->row_count; row++)
        work_a_step += row->open;

    for (uint32_t step = 1; step <= steps; step++) {
        double pull = step < steps ? 1.0 / (step + 1) : 0;
        step_parts(self, pull);
        step_prices(self, pull);
        TRY(spend(self, work_a_step, why));
    }

    for (const linear_column *column = self->columns; column < self->columns + self->column_count; column++)
        if (column->state == COLUMN_OPEN)
            add_to_sums(self, column, column->part.now);
    return GW_OK;
}

double linear_ceiling(const linear_program *self) {
    double ceiling = 0;
    double size_of_terms = 0;
    for (const linear_row *row = self->rows; row < self->rows + self->row_count; row++) {
        ceiling += row->price.now * (row->price.now > 0 ? most_of(row) : least_of(row));
        size_of_terms += fabs(row->price.now) * (row->most + row->open);
    }

    for (const linear_column *column = self->columns; column < self->columns + self->column_count; column++) {
        size_of_terms += fabs(column->gain);
        if (column->state == COLUMN_TAKEN)
            ceiling += column->gain;
        if (column->state == COLUMN_OPEN)
            ceiling += fmax(profit_of(self, column), 0);
    }
    return ceiling + rounding_margin * size_of_terms;
}

double linear_gain(const linear_program *self) {
    double gain = 0;
    for (const linear_column *column = self->columns; column < self->columns + self->column_count; column++) {
        if (column->state == COLUMN_TAKEN)
            gain += column->gain;
        if (column->state == COLUMN_OPEN)
            gain += column->gain * column->part.now;
    }
    return gain;
}

double linear_worst_miss(const linear_program *self) {
    double worst = 0;
    for (const linear_row *row = self->rows; row < self->rows + self->row_count; row++)
        worst = fmax(worst, fabs(row->sum - clamp(row->sum, least_of(row), most_of(row))));
    return worst;
}

void linear_take(linear_program *self, uint32_t column) {
    bool fits = !is_crowded_out(self, &self->columns[column]);
    settle(self, &self->columns[column], fits ? COLUMN_TAKEN : COLUMN_BARRED);
}

void linear_reopen(linear_program *self) {
    for (linear_row *row = self->rows; row < self->rows + self->row_count; row++) {
        row->taken = 0;
        row->open = 0;
    }

    for (uint32_t i = 0; i < self->entry_count; i++)
        self->rows[self->entries[i]].open++;
    for (uint32_t i = 0; i < self->column_count; i++)
        self->columns[i].state = COLUMN_OPEN;
}
