/* Desks come in series, and a title does not. A cell whose label has the same pattern as one next to it shows that
 * pattern to be *usual*, and the cells with usual patterns are the body of the chart:
 *
 *     Lecture Theatre 2          no series, and no desk in its row: a caption
 *     A1   A2   A3
 *     B1   Table 7   B3          no series, but among the desks: a desk, with a warning
 *     C1                         a usual pattern
 *     Seats   7                  a figure after a word: a caption
 *
 * The numbers round a chart are a series too, and are left to rulers.c. */
#include "format/map/chart.h"

#include "format/map/rulers.h"
#include "format/text/terms.h"

enum { MOST_USUAL_PATTERNS = 64, FARTHEST_COMPANY = 2 };

typedef struct usual_pattern {
    uint32_t pattern;
    bool runs_across; /* and not only down a column */
} usual_pattern;

typedef struct chart_body {
    usual_pattern usual[MOST_USUAL_PATTERNS];
    size_t usual_count;
    bool runs_across;
    size_t top, bottom, left, right;
} chart_body;

static gw_status read_labels(chart *self, pool *owner, gw_reason *why) {
    const sheet *cells = self->cells;
    sheet_row last = cells->rows[cells->height - 1];
    TRY_NEW(self->read, (size_t)last.first + last.width, owner, why);

    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            text_span whole = text_of(sheet_cell(cells, row, column));
            text_span tags = whole;
            text_span name = text_trim(text_take_until(&tags, '+'));

            chart_cell *cell = chart_at(self, row, column);
            cell->is_tagged = name.size && text_has_byte(whole, '+');
            cell->look = label_look_of(name.size ? name : whole);
            if (cell->look.kind == LABEL_ERROR)
                cell->verdict = CHART_GUESSED_CAPTION;
            else if (cell->look.kind != LABEL_NONE)
                cell->verdict = CHART_DESK;
        }
    return GW_OK;
}

static bool are_alike(const chart_cell *one, const chart_cell *other) {
    return chart_is_desk(other) && one->look.pattern == other->look.pattern;
}

static bool has_company(const chart *self, size_t row, size_t column, bool across) {
    const chart_cell *cell = chart_at(self, row, column);
    for (size_t away = 1; away <= FARTHEST_COMPANY; away++) {
        size_t down = across ? 0 : away;
        size_t along = across ? away : 0;
        if (are_alike(cell, chart_at(self, row + down, column + along)) ||
            are_alike(cell, chart_at(self, row - down, column - along)))
            return true;
    }
    return false;
}

/* `usual_count` if it is not there. */
static size_t find_pattern(const chart_body *body, uint32_t pattern) {
    size_t i = 0;
    while (i < body->usual_count && body->usual[i].pattern != pattern)
        i++;
    return i;
}

static void add_pattern(chart_body *body, uint32_t pattern, bool runs_across) {
    size_t i = find_pattern(body, pattern);
    if (i == MOST_USUAL_PATTERNS)
        return;

    if (i == body->usual_count)
        body->usual[body->usual_count++] = (usual_pattern){.pattern = pattern};
    body->usual[i].runs_across |= runs_across;
    body->runs_across |= runs_across;
}

/* Two dates side by side are still no desks, but a whole row of what look like times may be: 1:01, 1:02, 1:03. */
static void find_patterns(const chart *self, chart_body *body) {
    for (size_t row = 0; row < self->cells->height; row++)
        for (size_t column = 0; column < self->cells->rows[row].width; column++) {
            const chart_cell *cell = chart_at(self, row, column);
            if (!chart_is_desk(cell))
                continue;

            bool across = has_company(self, row, column, true);
            bool down = has_company(self, row, column, false);
            if (cell->look.kind == LABEL_DATED ? across && down : across || down)
                add_pattern(body, cell->look.pattern, across);
        }
}

/* With too many patterns to keep, any may be usual. */
static bool is_usual(const chart_body *body, const chart_cell *cell) {
    if (!chart_is_desk(cell))
        return false;
    return body->usual_count == MOST_USUAL_PATTERNS || find_pattern(body, cell->look.pattern) < body->usual_count;
}

static void find_edges(const chart *self, chart_body *body) {
    body->top = SIZE_MAX;
    body->left = SIZE_MAX;
    for (size_t row = 0; row < self->cells->height; row++)
        for (size_t column = 0; column < self->cells->rows[row].width; column++)
            if (is_usual(body, chart_at(self, row, column))) {
                body->top = MIN(body->top, row);
                body->bottom = MAX(body->bottom, row);
                body->left = MIN(body->left, column);
                body->right = MAX(body->right, column);
            }
}

typedef struct row_tally {
    size_t labels, usual;
} row_tally;

static row_tally tally_row(const chart *self, const chart_body *body, size_t row) {
    row_tally tally = {0};
    for (size_t column = 0; column < self->cells->rows[row].width; column++) {
        tally.labels += chart_is_desk(chart_at(self, row, column));
        tally.usual += is_usual(body, chart_at(self, row, column));
    }
    return tally;
}

/* As in "Capacity", 70 or "Room:", B12. But "Row C" may well have one desk. */
static bool is_figure(const chart *self, size_t row, size_t column) {
    enum { LEAST_WORD_LENGTH = 4 };
    text_span before = text_of(sheet_cell(self->cells, row, column - 1));
    text_span rest = before;
    text_span first_term = text_take_term(&rest);
    if (text_has_digit(before) || text_length(first_term) < LEAST_WORD_LENGTH)
        return false;
    if (rest.size && rest.bytes[0] == ' ' && label_is_heading_word(first_term))
        return false;
    return text_ends_with(before, ":") || chart_at(self, row, column)->look.kind == LABEL_NUMBER;
}

static chart_verdict judge_usual(const chart *self, const chart_body *body, size_t row, size_t column,
                                 row_tally tally) {
    const chart_cell *cell = chart_at(self, row, column);
    if (!body->runs_across)
        return CHART_DESK;
    if (tally.labels == 1 && is_figure(self, row, column))
        return CHART_GUESSED_CAPTION;

    /* The first may be the lines of a heading, the second the room's own name, and the third a version. */
    size_t i = find_pattern(body, cell->look.pattern);
    bool only_runs_down = cell->look.kind == LABEL_WORDED && i < body->usual_count && !body->usual[i].runs_across;
    bool stands_alone_on_top = tally.labels == 1 && row == body->top && cell->look.number > 1;
    bool stands_alone_below = tally.labels == 1 && row == body->bottom && row > 0 && !self->cells->rows[row - 1].width;
    if (only_runs_down && tally.labels == 1)
        return CHART_GUESSED_CAPTION;
    return only_runs_down || stands_alone_on_top || stands_alone_below ? CHART_DOUBTFUL_DESK : CHART_DESK;
}

static chart_verdict judge_odd(const chart *self, const chart_body *body, size_t row, size_t column, row_tally tally) {
    label_kind kind = chart_at(self, row, column)->look.kind;
    if (!body->usual_count)
        return kind == LABEL_DATED ? CHART_GUESSED_CAPTION : CHART_DESK;

    if (kind == LABEL_WORDED || kind == LABEL_DATED) {
        bool is_among_desks = tally.usual > 0 && column >= body->left && column <= body->right;
        return is_among_desks ? CHART_DOUBTFUL_DESK : CHART_GUESSED_CAPTION;
    }
    if (row < body->top || row > body->bottom + 1)
        return CHART_GUESSED_CAPTION;

    bool is_outside = row > body->bottom || column < body->left || column > body->right;
    return is_outside ? CHART_DOUBTFUL_DESK : CHART_DESK;
}

static void judge_row(const chart *self, const chart_body *body, size_t row) {
    row_tally tally = tally_row(self, body, row);
    for (size_t column = 0; column < self->cells->rows[row].width; column++) {
        chart_cell *cell = chart_at(self, row, column);
        if (!chart_is_desk(cell) || cell->is_tagged)
            continue;

        if (is_usual(body, cell))
            cell->verdict = judge_usual(self, body, row, column, tally);
        else
            cell->verdict = judge_odd(self, body, row, column, tally);
    }
}

gw_status chart_read(const sheet *cells, pool *owner, chart *self, gw_reason *why) {
    *self = (chart){.cells = cells};
    if (!cells->height)
        return GW_OK;
    TRY(read_labels(self, owner, why));

    chart_body body = {0};
    find_patterns(self, &body);
    find_edges(self, &body);
    for (size_t row = 0; row < cells->height; row++)
        judge_row(self, &body, row);

    return rulers_find(self, owner, why);
}
