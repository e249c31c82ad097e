/* A line is cut into *pieces*: labels with their tags, marks, and captions. It is a row of desks if enough of its
 * pieces, one after another, are of one series. The *pitch* is the commonest distance from one label to the next, and a
 * gap that is wide enough for another label is an aisle:
 *
 *     Row A   A1 A2    A3 +left           Row A | A1 | A2 |    | A3 +left
 *     Row B      B2    B3           ->    Row B |    | B2 |    | B3
 *
 * Each column of the sheet becomes as many as its widest line needs. */
#include "format/map/spaced.h"

#include "format/map/label.h"
#include "format/table/sheet_builder.h"
#include "format/text/decode.h"
#include "format/text/terms.h"

enum { LEAST_SERIES = 2, LEAST_SERIES_AMONG_WORDS = 3, MOST_PITCH = 64 };

typedef struct piece {
    text_span text;
    label_look look;
    size_t start, end; /* in characters, from the start of the line */
    size_t column;     /* among those of its own line */
} piece;

typedef struct splitter {
    const sheet *cells;
    pool *scratch;
    bool any_word_is_label;
    uint32_t *indents; /* by row; NULL unless the sheet is lines of text */

    piece *pieces; /* of the cell that was cut last */
    size_t count, capacity;

    size_t pitch;
    size_t least_start; /* of any line's first desk */
    size_t most_leads;  /* the pieces before any line's first desk */
    size_t *firsts;     /* by column of the sheet: the first that it becomes */
    const char *sample; /* the first cell that was a row of desks, or NULL */
    size_t most_in_series;
} splitter;

static bool is_mark(text_span word) {
    return word.size == 1 && strchr("-.#xX", *word.bytes);
}

static bool is_number(text_span word) {
    return text_is_digits(text_ends_with(word, ":") ? text_first(word, word.size - 1) : word);
}

/* Does the word belong to the piece before it? `after` is the rest of the line. */
static bool joins(const splitter *self, const piece *last, text_span word, text_span after) {
    if (self->any_word_is_label)
        return false;
    if (*word.bytes == '+')
        return true;

    bool follows_closely = word.bytes == last->text.bytes + last->text.size + 1;
    if (!follows_closely || text_has_digit(last->text) || is_mark(last->text) || is_mark(word))
        return false;
    if (!text_has_digit(word))
        return true;

    /* The number is the word's in "Row 1 A1" and "Desk 1 Desk 2", but not in "A 1 2 3". */
    bool ends_here = !text_starts_with(after, " ") || text_starts_with(after, "  ");
    bool starts_series = !ends_here && text_is_digits(text_take_word(&after));
    return is_number(word) && (!starts_series || label_is_heading_word(last->text));
}

/* A bar only parts the words. */
static gw_status cut(splitter *self, size_t row, size_t column, gw_reason *why) {
    text_span rest = text_of(sheet_cell(self->cells, row, column));
    size_t position = self->indents ? self->indents[row] : 0;
    self->count = 0;

    while (rest.size) {
        text_span before = rest;
        text_span word = text_take_word(&rest);
        position += text_length(text_before(before, rest));
        if (!word.size || (word.size == 1 && *word.bytes == '|'))
            continue;

        piece *last = self->count ? &self->pieces[self->count - 1] : NULL;
        if (last && joins(self, last, word, rest)) {
            last->text.size = (size_t)(rest.bytes - last->text.bytes);
            last->end = position;
            continue;
        }

        TRY_GROW(self->pieces, self->capacity, self->count + 1, self->scratch, why);
        self->pieces[self->count++] = (piece){.text = word, .start = position - text_length(word), .end = position};
    }

    for (piece *one = self->pieces; one < self->pieces + self->count; one++) {
        text_span tags = one->text;
        one->look = label_look_of(text_trim(text_take_until(&tags, '+')));
    }
    return GW_OK;
}

static bool is_desk(const splitter *self, const piece *one) {
    return self->any_word_is_label || is_mark(one->text) ||
           (one->look.kind != LABEL_NONE && one->look.kind != LABEL_DATED);
}

/* The most labels of one pattern that follow each other, with nothing but marks between. */
static size_t longest_series(const splitter *self) {
    size_t longest = 0;
    size_t length = 0;
    uint32_t pattern = 0;
    for (const piece *one = self->pieces; one < self->pieces + self->count; one++) {
        if (is_mark(one->text))
            continue;

        if (one->look.pattern != pattern)
            length = 0;
        length = is_desk(self, one) ? length + 1 : 0;
        pattern = one->look.pattern;
        longest = MAX(longest, length);
    }
    return longest;
}

/* Is it such as "C" or "Row C"? */
static bool is_row_heading(const splitter *self, const piece *one) {
    text_span rest = one->text;
    text_span first_term = text_take_term(&rest);
    return !is_desk(self, one) && (text_length(first_term) == 1 || label_is_heading_word(first_term));
}

/* Two pieces may well be one label, as in "Row 3 Seat 4", or a title, as in "Hall B2". So a short series needs more to
 * show for it: that the line has nothing else but marks, or a wide gap, or a row's heading. */
static bool is_row_of_desks(const splitter *self) {
    size_t series = longest_series(self);
    if (!self->count || self->any_word_is_label || series >= LEAST_SERIES_AMONG_WORDS)
        return self->count > 0;

    size_t marks = 0;
    size_t codes = 0;
    size_t numbers = 0;
    for (const piece *one = self->pieces; one < self->pieces + self->count; one++) {
        marks += is_mark(one->text);
        codes += one->look.kind == LABEL_CODE;
        numbers += one->look.kind == LABEL_NUMBER;
    }

    const piece *first = self->pieces;
    bool has_nothing_else = marks + series == self->count && codes + numbers == series;
    bool has_wide_gap = self->count > 1 && first[1].start > first->end + 1;
    bool is_headed = is_row_heading(self, first) && series > 0 && 1 + marks + series == self->count;
    if (series == LEAST_SERIES)
        return has_nothing_else || (has_wide_gap && self->count == series) || (is_headed && (has_wide_gap || codes));
    return has_nothing_else || (is_headed && has_wide_gap);
}

static size_t count_leads(const splitter *self) {
    size_t leads = 0;
    while (!is_desk(self, &self->pieces[leads]))
        leads++;
    return leads;
}

static gw_status measure(splitter *self, gw_reason *why) {
    const sheet *cells = self->cells;
    size_t times[MOST_PITCH + 1] = {0};
    self->least_start = SIZE_MAX;

    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            const char *text = sheet_cell(cells, row, column);
            if (!self->indents && !strchr(text, ' '))
                continue;

            TRY(cut(self, row, column, why));
            if (!is_row_of_desks(self))
                continue;

            size_t leads = count_leads(self);
            self->most_leads = MAX(self->most_leads, leads);
            self->least_start = MIN(self->least_start, self->pieces[leads].start);
            self->most_in_series = MAX(self->most_in_series, longest_series(self));
            if (self->count > 1 && !self->sample)
                self->sample = text;
            for (size_t i = leads + 1; i < self->count; i++)
                times[MIN(self->pieces[i].start - self->pieces[i - 1].start, MOST_PITCH)]++;
        }

    self->pitch = 1;
    for (size_t distance = 2; distance <= MOST_PITCH; distance++)
        if (times[distance] > times[self->pitch])
            self->pitch = distance;
    return GW_OK;
}

static size_t in_pitches(const splitter *self, size_t distance) {
    return (2 * distance + self->pitch - 1) / (2 * self->pitch);
}

/* Labels may be aligned at either end, and differ in width. */
static size_t step_between(const splitter *self, const piece *one, const piece *next) {
    if (next->start == one->end + 1)
        return 1;
    return MAX(1, in_pitches(self, MIN(next->start - one->start, next->end - one->end)));
}

/* Cuts a cell, and gives each piece its column. What is no row of desks stays in one piece. */
static gw_status lay_out(splitter *self, size_t row, size_t column, gw_reason *why) {
    TRY(cut(self, row, column, why));
    piece *pieces = self->pieces;
    if (!self->count)
        return GW_OK;

    if (!is_row_of_desks(self) || (self->count == 1 && !self->indents)) {
        pieces[0] = (piece){.text = text_of(sheet_cell(self->cells, row, column))};
        self->count = 1;
        return GW_OK;
    }

    size_t leads = count_leads(self);
    for (size_t i = 0; i <= leads; i++)
        pieces[i].column = i;
    if (self->indents)
        pieces[leads].column = self->most_leads + in_pitches(self, pieces[leads].start - self->least_start);

    for (size_t i = leads + 1; i < self->count; i++)
        pieces[i].column = pieces[i - 1].column + step_between(self, &pieces[i - 1], &pieces[i]);
    return GW_OK;
}

static gw_status find_columns(splitter *self, gw_reason *why) {
    const sheet *cells = self->cells;
    size_t *widths;
    TRY_NEW(widths, cells->width, self->scratch, why);
    TRY_NEW(self->firsts, cells->width, self->scratch, why);

    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            TRY(lay_out(self, row, column, why));
            if (self->count)
                widths[column] = MAX(widths[column], self->pieces[self->count - 1].column + 1);
        }

    for (size_t column = 1; column < cells->width; column++)
        self->firsts[column] = self->firsts[column - 1] + MAX(widths[column - 1], 1);
    return GW_OK;
}

static gw_status build(splitter *self, sheet_builder *builder, gw_reason *why) {
    const sheet *cells = self->cells;
    for (size_t row = 0; row < cells->height; row++) {
        TRY(sheet_start_row(builder, cells->rows[row].line, why));
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            TRY(lay_out(self, row, column, why));
            for (const piece *one = self->pieces; one < self->pieces + self->count; one++)
                TRY(sheet_add_cell(builder, self->firsts[column] + one->column, one->text, why));
        }
    }
    return GW_OK;
}

/* A sheet's cells are trimmed, so the indents must come from the file. */
static gw_status read_indents(splitter *self, const input *file, const read_context *context, gw_reason *why) {
    notes repeated = {0};
    read_context again = context_noting_in(context, &repeated);
    again.owner = self->scratch;
    text_lines lines = {0};
    gw_status status = decode_text(file, &again, &lines.rest, why);
    notes_free(&repeated);
    TRY(status);

    TRY_NEW(self->indents, self->cells->height, self->scratch, why);
    for (size_t row = 0; row < self->cells->height && text_next_line(&lines);)
        if (lines.number == self->cells->rows[row].line)
            self->indents[row++] = (uint32_t)text_length(text_before(lines.line, text_trim_start(lines.line)));
    return GW_OK;
}

static gw_status split(splitter *self, map_builder *builder, const input *file, sheet *cells, gw_reason *why) {
    const read_context *context = builder->context;
    bool is_text = !cells->is_workbook && cells->width == 1;
    self->any_word_is_label = is_text && !builder->options->for_colour;
    TRY_GROW(self->pieces, self->capacity, 1, self->scratch, why);
    if (is_text)
        TRY(read_indents(self, file, context, why));
    TRY(measure(self, why));
    if (!self->sample)
        return GW_OK;

    sheet wider = {.file = cells->file, .is_workbook = cells->is_workbook};
    TRY(find_columns(self, why));
    TRY(build(self, &(sheet_builder){.cells = &wider, .owner = context->owner}, why));

    /* In a spreadsheet, "3 12" may be one label, for a row and a seat. Then its parts come again in others. */
    bool are_parts = false;
    if (cells->width > 1 && self->most_in_series == LEAST_SERIES)
        TRY(labels_repeat(&wider, self->scratch, &are_parts, why));
    if (are_parts)
        return GW_OK;

    if (is_text)
        note(context->summary, "%s: labels with spaces between them were read as separate places.", cells->file);
    else
        note(context->warnings,
             "%s: a cell such as '%.60s' was read as several places. If it is one, join its label with hyphens.",
             cells->file, self->sample);
    *cells = wider;
    builder->made->has_spaced_labels = true;
    return GW_OK;
}

gw_status spaced_split(map_builder *builder, const input *file, sheet *cells, gw_reason *why) {
    pool scratch = {0};
    splitter self = {.cells = cells, .scratch = &scratch};
    gw_status status = split(&self, builder, file, cells, why);
    pool_free(&scratch);
    return status;
}
