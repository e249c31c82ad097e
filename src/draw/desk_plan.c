#include "draw/desk_plan.h"

enum { AISLE_PERCENT = 35, AISLE_HEIGHT = 14, NUMBERS_MARGIN = 22 };
enum { LABEL_GAP = 4 }; /* between a desk's own name and its label */

/* A caption with this many empty cells beside it needs no wide column of its own. */
enum { CELLS_TO_SPREAD = 3 };

/* How many empty cells follow a cell, or come before it. The cells between two captions are shared. */
static uint32_t empty_cells_beside(const desk_plan *self, desk_window window, uint32_t row, uint32_t column, int step) {
    uint32_t count = 0;
    for (int64_t next = (int64_t)column + step; next >= window.left && next < window.right; next += step) {
        cell_look look = desk_plan_cell(self, row, (uint32_t)next)->look;
        if (look == LOOK_CAPTION)
            return count / 2;
        if (look != LOOK_NOTHING)
            break;
        count++;
    }
    return count;
}

static bool needs_wide_column(const desk_plan *self, uint32_t row, uint32_t column) {
    const picture_cell *cell = desk_plan_cell(self, row, column);
    if (cell->look != LOOK_CAPTION)
        return cell_is_desk(cell);

    bool is_one_character = text_width(text_of(cell->label)) <= 1;
    uint32_t before = empty_cells_beside(self, desk_plan_whole(self), row, column, -1);
    uint32_t after = empty_cells_beside(self, desk_plan_whole(self), row, column, 1);
    return !is_one_character && before + after < CELLS_TO_SPREAD;
}

static unsigned label_width(const picture_cell *cell) {
    return cell->label ? typeset_width(text_of(cell->label), desk_bold_font) + LABEL_GAP : 0;
}

static unsigned widest_word(const char *text) {
    return text ? typeset_widest_word(text_of(text), desk_font) : 0;
}

static unsigned unbroken_width(const picture_cell *cell) {
    unsigned top_line = widest_word(cell->corner) + label_width(cell);
    unsigned name = widest_word(cell->detail);
    unsigned note = widest_word(cell->note);
    return MAX(top_line, MAX(name, note)) + 2 * DESK_INSET;
}

static void survey(desk_plan *self) {
    for (uint32_t column = 0; column < self->part->width; column++)
        self->is_aisle[column] = true;

    for (uint32_t row = 0; row < self->part->height; row++) {
        for (uint32_t column = 0; column < self->part->width; column++) {
            if (needs_wide_column(self, row, column))
                self->is_aisle[column] = false;

            const picture_cell *cell = desk_plan_cell(self, row, column);
            if (!cell_is_desk(cell))
                continue;

            unsigned width = unbroken_width(cell);
            self->unbroken[column] = MAX(self->unbroken[column], width);
            self->has_desks[row] = true;
        }
    }
}

gw_status desk_plan_open(desk_plan *self, const picture *drawing, const panel *part, gw_reason *why) {
    bool has_numbers = picture_wants_numbers(drawing);
    *self = (desk_plan){.part = part, .has_numbers = has_numbers, .margin = has_numbers ? NUMBERS_MARGIN : 0};

    TRY_NEW(self->cells, (size_t)part->height * part->width, drawing->memory, why);
    TRY_NEW(self->is_aisle, part->width, drawing->memory, why);
    TRY_NEW(self->unbroken, part->width, drawing->memory, why);
    TRY_NEW(self->widths, part->width, drawing->memory, why);
    TRY_NEW(self->has_desks, part->height, drawing->memory, why);
    TRY_NEW(self->needs, part->height, drawing->memory, why);
    TRY_NEW(self->heights, part->height, drawing->memory, why);

    for (uint32_t row = 0; row < part->height; row++)
        picture_row(drawing, part, row, &self->cells[(size_t)row * part->width]);
    survey(self);
    return GW_OK;
}

void desk_plan_set_width(desk_plan *self, unsigned desk_width, unsigned most_for_words) {
    assert(desk_width >= DESK_LEAST_WIDTH);
    unsigned aisle_width = desk_width * AISLE_PERCENT / 100;

    for (uint32_t column = 0; column < self->part->width; column++) {
        unsigned for_words = MIN(self->unbroken[column], most_for_words);
        self->widths[column] = self->is_aisle[column] ? aisle_width : MAX(desk_width, for_words);
    }

    for (uint32_t row = 0; row < self->part->height; row++)
        self->needs[row] = AISLE_HEIGHT;
}

caption_spread desk_caption_spread(const desk_plan *plan, desk_window window, uint32_t row, uint32_t column) {
    caption_spread spread = {0};
    for (uint32_t away = empty_cells_beside(plan, window, row, column, -1); away > 0; away--)
        spread.before += plan->widths[column - away];
    for (uint32_t away = empty_cells_beside(plan, window, row, column, 1); away > 0; away--)
        spread.after += plan->widths[column + away];
    return spread;
}

unsigned desk_corner_width(const picture_cell *cell, unsigned desk_width) {
    unsigned inside = desk_width - 2 * DESK_INSET;
    unsigned taken = label_width(cell);
    return taken < inside ? inside - taken : 0;
}

unsigned desk_line_count(const char *text, font type, unsigned width) {
    unsigned count = typeset_line_count(text, type, width);
    return MIN(count, DESK_MOST_LINES);
}

static unsigned lines_in_cell(const desk_plan *self, desk_window window, uint32_t row, uint32_t column) {
    const picture_cell *cell = desk_plan_cell(self, row, column);
    unsigned width = self->widths[column];
    unsigned inside = width - 2 * DESK_INSET;

    if (cell->look == LOOK_CAPTION) {
        caption_spread spread = desk_caption_spread(self, window, row, column);
        return desk_line_count(cell->label, desk_bold_font, spread.before + inside + spread.after);
    }

    unsigned top = desk_line_count(cell->corner, desk_font, desk_corner_width(cell, width));
    unsigned name = desk_line_count(cell->detail, desk_font, inside);
    unsigned note = desk_line_count(cell->note, desk_font, inside);
    return MAX(top, 1) + MAX(name + note, 1);
}

void desk_plan_fit_rows(desk_plan *self, uint32_t left, uint32_t right) {
    desk_window window = {.bottom = self->part->height, .left = left, .right = right};

    for (uint32_t row = 0; row < self->part->height; row++) {
        for (uint32_t column = left; column < right; column++) {
            if (desk_plan_cell(self, row, column)->look == LOOK_NOTHING)
                continue;

            unsigned height = lines_in_cell(self, window, row, column) * DESK_LINE + 2 * DESK_INSET;
            self->needs[row] = MAX(self->needs[row], height);
        }
    }
}

void desk_plan_level_rows(desk_plan *self, unsigned least_height) {
    for (uint32_t row = 0; row < self->part->height; row++) {
        unsigned least = self->has_desks[row] ? least_height : 0;
        self->heights[row] = MAX(self->needs[row], least);
    }
}

bool desk_window_has_strip(const desk_plan *plan, desk_window window) {
    if (plan->part->front == FRONT_UNKNOWN)
        return false;

    for (uint32_t row = window.top; row < window.bottom; row++)
        for (uint32_t column = window.left; column < window.right; column++)
            if (desk_plan_cell(plan, row, column)->is_front)
                return false;
    return true;
}

unsigned desk_window_width(const desk_plan *plan, desk_window window) {
    unsigned width = plan->margin;
    for (uint32_t column = window.left; column < window.right; column++)
        width += plan->widths[column];
    return width;
}

unsigned desk_window_height(const desk_plan *plan, desk_window window) {
    unsigned height = plan->margin;
    for (uint32_t row = window.top; row < window.bottom; row++)
        height += plan->heights[row];
    return desk_window_has_strip(plan, window) ? height + DESK_FRONT_HEIGHT : height;
}
