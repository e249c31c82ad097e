/* A row is cut into groups of five cells, and each group starts with its positions, so that the reader's place is easy
 * to find again. A run of gaps or of empty cells is one entry, and stretches the group in which it starts:
 *
 *     Row 3     1-5     [Ch] chalk    [Se] sea      [In] ink      [Sa] sand     [Ch] chalk
 *               6-16    [Mi] mist     [Cl] clay     [Sa] sand     8 gaps
 *               17-20   [Se] sea      [Ch] chalk    [In] ink      [Mi] mist
 *
 * Entries are equally wide, so that they stand in columns. Short groups stand side by side. */
#include "draw/html_rows.h"

#include "draw/markup.h"
#include "draw/svg_canvas.h"
#include "draw/typeset.h"

#define EN_DASH "\xE2\x80\x93"

enum { GROUP_SIZE = 5 };

/* In pixels. The label's least width and its padding are those of the style. */
enum { LEAST_LABEL_WIDTH = 20, LABEL_PADDING = 6, NAME_GAPS = 10, CHANGE_WIDTH = 14 };

/* A group of entries this wide just fits across A4, which is narrower than Letter. */
enum { MOST_ENTRY_WIDTH = 108 };

static const font label_font = {.size = 11, .is_bold = true};
static const font name_font = {.size = 12};

const char html_rows_style[] =
    ".rows{font-size:12px;line-height:18px}.rows h3{font-size:15px;margin:14px 0 4px;break-after:avoid;"
    "overflow-wrap:anywhere}\n"
    ".row{display:flex;padding:4px 0;border-top:1px solid #9aa5b1;break-inside:avoid}\n"
    ".row h4{flex:none;width:66px;margin:1px 0;font-size:13px}\n"
    ".row h4 small{display:block;font-size:10px;line-height:11px;font-weight:400}\n"
    ".groups,.entries{display:flex;flex-wrap:wrap;min-width:0}.groups{flex:1;column-gap:10px}\n"
    ".group{display:flex;min-width:min(100%,5*var(--entry) + 70px);max-width:100%;break-inside:avoid}\n"
    ".entries{gap:2px 6px;margin:1px 0}\n"
    ".at{flex:none;min-width:46px;margin:1px 0;padding-right:7px;text-align:right;font-size:10px;color:#616e7c}\n"
    /* An entry moves to the next line whole. Only one that is wider than a line is broken. */
    ".entry{display:flex;align-items:flex-start;gap:4px;flex:none;min-width:var(--entry);max-width:100%}\n"
    ".entry bdi{min-width:0;overflow-wrap:anywhere}.entry small{font-size:10px;color:#616e7c}\n"
    ".entry b{flex:none;min-width:var(--label);height:18px;padding:0 3px;border-radius:3px;font-size:11px;"
    "text-align:center;unicode-bidi:isolate;box-shadow:inset 0 0 0 1px #0003}\n"
    ".entry i{color:#616e7c}.entry.wrong{outline:2px solid #d50000;border-radius:3px}\n"
    ".entry.changed{font-weight:700;background:#fff0b3;border-radius:3px}.entry.changed::after{content:'\\25CF'}\n"
    /* A browser would shrink every page to print a legend that overflows. */
    ".legend svg{flex:none}.legend bdi{overflow-wrap:anywhere}\n";

typedef struct row_lister {
    const picture *drawing;
    writer *out;
    picture_cell *cells; /* of one row */
} row_lister;

static bool is_gap(const picture_cell *cell) {
    return cell->look != LOOK_FILLED && cell->look != LOOK_EMPTY;
}

/* A bare chart has no labels, so its list has only patches of colour and names. */
static const char *label_of(const row_lister *self, const picture_cell *cell) {
    return self->drawing->is_bare || !cell->label ? "" : cell->label;
}

static bool needs_name(const row_lister *self, const picture_cell *cell) {
    return strcmp(label_of(self, cell), cell->detail) != 0;
}

static const char *place_name_of(const row_lister *self, const picture_cell *cell) {
    return self->drawing->is_bare ? NULL : cell->corner;
}

/* What must be known of all the entries before the first is written. */
typedef struct entry_survey {
    unsigned label_width, rest_width; /* the most of each */
    bool has_changes;
} entry_survey;

static void survey_cell(const row_lister *self, const picture_cell *cell, entry_survey *survey) {
    bool is_changed = cell->marks & MARK_CHANGED;
    survey->has_changes |= is_changed;
    if (cell->look != LOOK_FILLED)
        return;

    unsigned label = typeset_width(text_of(label_of(self, cell)), label_font) + LABEL_PADDING;
    survey->label_width = MAX(survey->label_width, label);

    unsigned rest = is_changed ? CHANGE_WIDTH : 0;
    if (needs_name(self, cell))
        rest += NAME_GAPS + typeset_width(text_of(cell->detail), name_font);
    if (place_name_of(self, cell))
        rest += NAME_GAPS + typeset_width(text_of(cell->corner), name_font);
    survey->rest_width = MAX(survey->rest_width, rest);
}

static entry_survey survey_entries(const row_lister *self) {
    const picture *drawing = self->drawing;
    entry_survey survey = {.label_width = LEAST_LABEL_WIDTH};

    for (const panel *part = drawing->panels; part < drawing->panels + drawing->panel_count; part++) {
        for (uint32_t row = 0; row < part->height; row++) {
            picture_full_row(drawing, part, row, self->cells);
            for (uint32_t column = 0; column < part->width; column++)
                survey_cell(self, &self->cells[column], &survey);
        }
    }
    return survey;
}

/* Are they both gaps, or both empty, and marked alike? */
static bool run_together(const picture_cell *one, const picture_cell *other) {
    if (one->look == LOOK_FILLED || other->look == LOOK_FILLED)
        return false;
    return is_gap(one) == is_gap(other) && one->marks == other->marks;
}

/* The column after the entry that starts at `start`. */
static uint32_t entry_end(const picture_cell *cells, uint32_t start, uint32_t width) {
    uint32_t end = start + 1;
    while (end < width && run_together(&cells[start], &cells[end]))
        end++;
    return end;
}

static uint32_t group_end(const picture_cell *cells, uint32_t start, uint32_t width) {
    uint32_t next_multiple = start - start % GROUP_SIZE + GROUP_SIZE;
    uint32_t end = start;
    while (end < MIN(next_multiple, width))
        end = entry_end(cells, end, width);
    return end;
}

static void write_colour(const row_lister *self, const picture_cell *cell) {
    writer *out = self->out;
    write_format(out, "<b style=\"background:" SVG_RGB ";color:" SVG_RGB "\">", cell->fill, palette_ink_on(cell->fill));
    write_escaped(out, text_of(label_of(self, cell)));
    write_text(out, "</b>");

    /* <bdi> keeps a name that reads from right to left from disturbing its neighbours. */
    if (needs_name(self, cell)) {
        write_byte(out, ' ');
        write_element(out, "bdi", cell->detail);
    }

    if (place_name_of(self, cell)) {
        write_text(out, " <small>");
        write_element(out, "bdi", cell->corner);
        write_text(out, "</small>");
    }
}

static void write_blanks(writer *out, const picture_cell *first, uint32_t count) {
    write_text(out, "<i>");
    if (count > 1)
        write_format(out, "%" PRIu32 " ", count);

    if (is_gap(first))
        write_format(out, "gap%s", PLURAL(count));
    else
        write_text(out, "empty");
    write_text(out, "</i>");
}

static void write_entry(const row_lister *self, const picture_cell *first, uint32_t count) {
    const char *changed = first->marks & MARK_CHANGED ? " changed" : "";
    const char *wrong = first->marks & MARK_FAULT ? " wrong" : "";
    write_format(self->out, " <span class=\"entry%s%s\">", changed, wrong);

    if (first->look == LOOK_FILLED)
        write_colour(self, first);
    else
        write_blanks(self->out, first, count);
    write_text(self->out, "</span>");
}

static void write_group(const row_lister *self, uint32_t start, uint32_t end) {
    writer *out = self->out;
    write_format(out, "<div class=\"group\"><span class=\"at\">%" PRIu32, start + 1);
    if (end > start + 1)
        write_format(out, EN_DASH "%" PRIu32, end);
    write_text(out, "</span><div class=\"entries\">");

    for (uint32_t column = start; column < end;) {
        uint32_t next = entry_end(self->cells, column, end);
        write_entry(self, &self->cells[column], next - column);
        column = next;
    }
    write_text(out, "</div></div>\n");
}

static void write_row(const row_lister *self, const panel *part, uint32_t row) {
    writer *out = self->out;
    write_format(out, "<div class=\"row\"><h4>Row %" PRIu32, row + 1);
    if (layout_shifts_row(self->drawing->layout, row))
        write_text(out, " <small>starts half a cell in</small>");
    write_text(out, "</h4><div class=\"groups\">\n");

    picture_full_row(self->drawing, part, row, self->cells);
    for (uint32_t start = 0; start < part->width;) {
        uint32_t end = group_end(self->cells, start, part->width);
        write_group(self, start, end);
        start = end;
    }
    write_text(out, "</div></div>\n");
}

static void write_panel(const row_lister *self, const panel *part) {
    if (part->title) {
        write_text(self->out, "<h3>");
        write_element(self->out, "bdi", part->title);
        write_text(self->out, "</h3>\n");
    }

    for (uint32_t row = 0; row < part->height; row++)
        write_row(self, part, row);
}

gw_status html_write_rows(const picture *drawing, writer *out, gw_reason *why) {
    assert(drawing->is_pattern);
    row_lister self = {.drawing = drawing, .out = out};
    TRY_NEW(self.cells, plan_sheet(drawing).slot_width, drawing->memory, why);

    entry_survey survey = survey_entries(&self);
    unsigned entry_width = MIN(survey.label_width + survey.rest_width, MOST_ENTRY_WIDTH);
    write_format(out, "<section class=\"rows\" style=\"--label:%upx;--entry:%upx\">\n", survey.label_width,
                 entry_width);

    write_text(out, "<h2>Row by row</h2>\n<p>From left to right. The small numbers are positions in the row.");
    if (survey.has_changes)
        write_text(out, " A dot marks a change.");
    write_text(out, "</p>\n");

    for (size_t i = 0; i < drawing->panel_count; i++)
        write_panel(&self, &drawing->panels[i]);
    write_text(out, "</section>\n");
    return GW_OK;
}
