/* A row or a column with nothing but small numbers is a ruler in three cases:
 *
 *         11   12            1    2    3              1    2    3
 *        A11  A12           10A  10B  10C        A    1    2    3
 *        B11  B12           11A  11B  11C        B    4    5    6
 *
 * its numbers are those in the labels beside it; it counts from 1 along the edge of desks that are labelled otherwise;
 * or it does so from a corner that it shares with the other ruler. But if the other desks go on counting from where it
 * stops, it is the first line of them. */
#include "format/map/rulers.h"

enum { LEAST_LARGE_NUMBER = 100, FARTHEST_LABEL = 3 };

typedef enum line_way { LINE_ROW, LINE_COLUMN, LINE_WAYS } line_way;

/* What a row or a column has of the desks. */
typedef struct line_tally {
    uint32_t desks;
    uint32_t small;    /* numbers alone */
    uint32_t agreeing; /* with the label beside them */
    uint32_t first_number, last_number;
    uint32_t start; /* where along it the first is */
    bool has_jump;  /* from one number to the next, by more than 1 */
    bool is_ruler;
} line_tally;

typedef struct ruler_finder {
    const chart *room;
    line_tally *lines[LINE_WAYS];
    size_t line_count[LINE_WAYS];
    uint32_t times_seen[LEAST_LARGE_NUMBER + 1]; /* by number, among desks that are numbers alone */
} ruler_finder;

static bool is_small_number(const chart_cell *cell) {
    return cell->look.kind == LABEL_NUMBER && cell->look.number < LEAST_LARGE_NUMBER && !cell->is_tagged;
}

static bool has_number_of(const chart *room, size_t row, size_t column, const chart_cell *cell) {
    const chart_cell *other = chart_at(room, row, column);
    return chart_is_desk(other) && other->look.kind != LABEL_NUMBER && other->look.pattern != cell->look.pattern &&
           label_has_number(text_of(sheet_cell(room->cells, row, column)), cell->look.number);
}

/* Is it such as "3" or "Seat 3", with a label such as C3 in its own line of desks? */
static bool agrees(const chart *room, size_t row, size_t column, line_way way) {
    const chart_cell *cell = chart_at(room, row, column);
    text_span text = text_of(sheet_cell(room->cells, row, column));
    text_take_word(&text);
    uint64_t number;
    bool is_word_and_number = cell->look.kind == LABEL_WORDED && text_whole_number(text, &number);
    if (cell->is_tagged || (cell->look.kind != LABEL_NUMBER && !is_word_and_number))
        return false;

    for (size_t away = 1; away <= FARTHEST_LABEL; away++) {
        size_t down = way == LINE_ROW ? away : 0;
        size_t along = way == LINE_ROW ? 0 : away;
        if (has_number_of(room, row + down, column + along, cell) ||
            has_number_of(room, row - down, column - along, cell))
            return true;
    }
    return false;
}

static void add_to_line(line_tally *line, const chart_cell *cell, size_t along, bool is_agreeing) {
    uint32_t number = cell->look.number;
    if (line->desks++ == 0) {
        line->first_number = number;
        line->start = (uint32_t)along;
    } else if (number != line->last_number + 1 && number + 1 != line->last_number) {
        line->has_jump = true;
    }

    line->last_number = number;
    line->small += is_small_number(cell);
    line->agreeing += is_agreeing;
}

static void tally_lines(ruler_finder *self) {
    const chart *room = self->room;
    for (size_t row = 0; row < room->cells->height; row++)
        for (size_t column = 0; column < room->cells->rows[row].width; column++) {
            const chart_cell *cell = chart_at(room, row, column);
            if (!chart_is_desk(cell))
                continue;

            add_to_line(&self->lines[LINE_ROW][row], cell, column, agrees(room, row, column, LINE_ROW));
            add_to_line(&self->lines[LINE_COLUMN][column], cell, row, agrees(room, row, column, LINE_COLUMN));
            if (cell->look.kind == LABEL_NUMBER && cell->look.number <= LEAST_LARGE_NUMBER)
                self->times_seen[cell->look.number]++;
        }
}

/* Does it count from 0 or 1, in either direction? */
static bool counts(const line_tally *line) {
    uint32_t least = MIN(line->first_number, line->last_number);
    uint32_t most = MAX(line->first_number, line->last_number);
    return line->desks > 1 && line->small == line->desks && !line->has_jump && least <= 1 &&
           most - least + 1 == line->desks;
}

static bool is_continued(const ruler_finder *self, const line_tally *line) {
    uint32_t most = MAX(line->first_number, line->last_number);
    return self->times_seen[most + 1] > 0 && self->times_seen[1] == 1;
}

/* Has the next line a heading, before where this one starts? That is a caption, or the start of the other ruler. */
static bool starts_at_corner(const ruler_finder *self, line_way way, size_t index, size_t next) {
    const line_tally *crossing = self->lines[way == LINE_ROW ? LINE_COLUMN : LINE_ROW];
    const sheet *cells = self->room->cells;
    for (size_t along = 0; along < self->lines[way][index].start; along++) {
        const char *own = way == LINE_ROW ? sheet_cell(cells, index, along) : sheet_cell(cells, along, index);
        const char *heading = way == LINE_ROW ? sheet_cell(cells, next, along) : sheet_cell(cells, along, next);
        bool is_caption = !*own && crossing[along].desks == 0 && text_choice(text_of(heading), "|x") < 0;
        if (is_caption || (*heading && counts(&crossing[along])))
            return true;
    }
    return false;
}

/* The first line with desks from `index` on, by steps of 1 or of SIZE_MAX, which goes back. May be past the lines. */
static size_t next_with_desks(const ruler_finder *self, line_way way, size_t index, size_t step) {
    while (index < self->line_count[way] && !self->lines[way][index].desks)
        index += step;
    return index;
}

static void judge_edge(const ruler_finder *self, line_way way, size_t from, size_t step) {
    size_t index = next_with_desks(self, way, from, step);
    size_t next = next_with_desks(self, way, index + step, step);
    if (index >= self->line_count[way] || next >= self->line_count[way])
        return;

    line_tally *line = &self->lines[way][index];
    if (!counts(line) || is_continued(self, line))
        return;

    const line_tally *inner = &self->lines[way][next];
    bool others_are_unlike = inner->small * 2 <= inner->desks;
    if (others_are_unlike || starts_at_corner(self, way, index, next))
        line->is_ruler = true;
}

static void judge_lines(const ruler_finder *self, line_way way) {
    /* A few may have no label beside them, where a desk is broken or a row is short. */
    for (line_tally *line = self->lines[way]; line < self->lines[way] + self->line_count[way]; line++) {
        bool all_agree = line->desks > 0 && line->agreeing == line->desks;
        bool most_agree = line->small == line->desks && line->agreeing * 2 > line->desks;
        line->is_ruler = all_agree || most_agree;
    }

    judge_edge(self, way, 0, 1);
    judge_edge(self, way, self->line_count[way] - 1, SIZE_MAX);
}

gw_status rulers_find(const chart *room, pool *owner, gw_reason *why) {
    const sheet *cells = room->cells;
    ruler_finder self = {.room = room, .line_count = {[LINE_ROW] = cells->height, [LINE_COLUMN] = cells->width}};
    TRY_NEW(self.lines[LINE_ROW], cells->height, owner, why);
    TRY_NEW(self.lines[LINE_COLUMN], cells->width, owner, why);

    tally_lines(&self);
    judge_lines(&self, LINE_ROW);
    judge_lines(&self, LINE_COLUMN);

    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            chart_cell *cell = chart_at(room, row, column);
            bool is_in_ruler = self.lines[LINE_ROW][row].is_ruler || self.lines[LINE_COLUMN][column].is_ruler;
            if (is_in_ruler && chart_is_desk(cell))
                cell->verdict = CHART_GUESSED_CAPTION;
        }
    return GW_OK;
}
