/* The earlier answer is laid on the map from the top left, so rows and columns may have come or gone at the bottom and
 * the right. Where it has several rooms, each is under its name, and goes to the room of that name. */
#include "format/colour/read/earlier_grid.h"

#include "format/map/answer.h"
#include "format/text/listing.h"

typedef struct earlier_reader {
    const colour_list *colours;
    const colour_problem *problem;
    workspace *work;

    map written;
    bool has_plain_headings; /* with no colon */
    colour_id *colour_of_pin;
    bool *is_used; /* of each pin: some cell of the map has it */

    colour_id *earlier;
    uint32_t kept_cells; /* that have one of the job's colours */
    uint32_t lost_cells; /* that the map lacks */
    bool has_skipped;
} earlier_reader;

/* One room of the earlier answer: the lines from `top` up to `end`. */
typedef struct written_room {
    text_span name; /* empty if it has no heading */
    uint32_t top, end;
} written_room;

/* As far as its last cell. */
static uint32_t width_of_line(const map *written, uint32_t line) {
    uint32_t width = line < written->grid.height ? written->grid.width : 0;
    while (width > 0 && grid_at(&written->grid, line, width - 1) == GRID_NO_CELL)
        width--;
    return width;
}

/* NULL if there is none. */
static const colour_room *room_named(const colour_problem *problem, text_span name) {
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        if (name.size > 0 && text_spans_same(name, text_of(room->name)))
            return room;
    return NULL;
}

/* The word that a line has, if it has just one, and is the first line or follows an empty one. */
static text_span lone_word_at(const map *written, uint32_t line) {
    grid_mark mark = grid_at(&written->grid, line, 0);
    bool is_first = line == 0 || width_of_line(written, line - 1) == 0;
    if (mark < GRID_PIN || !is_first || width_of_line(written, line) != 1)
        return text_of("");
    return text_of(written->pin_names.names[mark - GRID_PIN]);
}

static bool may_name_a_room(const earlier_reader *self, text_span word) {
    uint32_t colour;
    return word.size > 0 && (room_named(self->problem, word) || !name_index_find(&self->colours->names, word, &colour));
}

/* In text, a heading ends in a colon. In CSV it does not, and looks like a row of one cell. But only an answer with
 * several rooms has headings, so they come at the top and again further down. */
static bool has_plain_headings(const earlier_reader *self) {
    text_span first = lone_word_at(&self->written, 0);
    if (!self->written.is_sheet || first.size == 0)
        return false;

    for (uint32_t line = 1; line < self->written.grid.height; line++) {
        text_span later = lone_word_at(&self->written, line);
        if (later.size > 0 && (may_name_a_room(self, first) || may_name_a_room(self, later)))
            return true;
    }
    return false;
}

/* Empty if the line is no heading. */
static text_span heading_at(const earlier_reader *self, uint32_t line) {
    text_span word = lone_word_at(&self->written, line);
    if (text_ends_with(word, ":"))
        return text_first(word, word.size - 1);

    bool is_heading = self->has_plain_headings && (line == 0 || may_name_a_room(self, word));
    return is_heading ? word : text_of("");
}

static written_room room_from(const earlier_reader *self, uint32_t line) {
    written_room found = {.name = heading_at(self, line), .top = line};
    if (found.name.size > 0)
        found.top++;

    found.end = found.top;
    while (found.end < self->written.grid.height && heading_at(self, found.end).size == 0)
        found.end++;
    return found;
}

static void take_cell(earlier_reader *self, grid_mark mark, const colour_room *room, grid_point at) {
    if (mark == GRID_NO_CELL)
        return;

    uint32_t place = colour_place_at(room, at.row, at.column);
    if (at.row >= room->height || at.column >= room->width || self->problem->given[place] == COLOUR_NO_CELL) {
        self->lost_cells++;
        return;
    }

    if (mark == GRID_FREE) {
        self->earlier[place] = COLOUR_EMPTY;
        return;
    }

    self->earlier[place] = self->colour_of_pin[mark - GRID_PIN];
    self->is_used[mark - GRID_PIN] = true;
    self->kept_cells += colour_is_real(self->earlier[place]);
}

/* Is it a cell of a layout for this job, beyond doubt? */
static bool is_sure_cell(const earlier_reader *self, uint32_t line, uint32_t column) {
    grid_mark mark = grid_at(&self->written.grid, line, column);
    return mark == GRID_FREE || (mark >= GRID_PIN && self->colour_of_pin[mark - GRID_PIN] != COLOUR_GONE);
}

static bool has_sure_cell(const earlier_reader *self, grid_point from, grid_point end) {
    for (uint32_t line = from.row; line < end.row; line++)
        for (uint32_t column = from.column; column < end.column; column++)
            if (is_sure_cell(self, line, column))
                return true;
    return false;
}

static bool row_has_cells(const colour_problem *problem, const colour_room *room, uint32_t row) {
    for (uint32_t column = 0; column < room->width && row < room->height; column++)
        if (problem->given[colour_place_at(room, row, column)] != COLOUR_NO_CELL)
            return true;
    return false;
}

/* People add a title, numbers for the rows and columns, and empty lines. Those look like colours that have gone, and
 * like rows that are new. So they are passed over only as far as the layout would otherwise stick out of the room. */
static uint32_t count_added_columns(const earlier_reader *self, written_room from, const colour_room *room) {
    uint32_t width = 0;
    for (uint32_t line = from.top; line < from.end; line++)
        width = MAX(width, width_of_line(&self->written, line));

    uint32_t added = 0;
    while (added + room->width < width &&
           !has_sure_cell(self, (grid_point){from.top, added}, (grid_point){from.end, added + 1}))
        added++;
    return added;
}

static bool may_be_added(const earlier_reader *self, uint32_t line, const colour_room *room, uint32_t row) {
    uint32_t width = width_of_line(&self->written, line);
    if (width == 0)
        return row_has_cells(self->problem, room, row);
    return row == 0 && !has_sure_cell(self, (grid_point){line, 0}, (grid_point){line + 1, width});
}

static void take_room(earlier_reader *self, written_room from, const colour_room *room) {
    while (from.end > from.top && width_of_line(&self->written, from.end - 1) == 0)
        from.end--;
    uint32_t left = count_added_columns(self, from, room);
    self->has_skipped |= left > 0;

    uint32_t row = 0;
    for (uint32_t line = from.top; line < from.end; line++) {
        bool sticks_out = row + (from.end - line) > room->height;
        if (sticks_out && may_be_added(self, line, room, row)) {
            self->has_skipped = true;
            continue;
        }

        for (uint32_t column = left; column < self->written.grid.width; column++)
            take_cell(self, grid_at(&self->written.grid, line, column), room, (grid_point){row, column - left});
        row++;
    }
}

/* Rooms go by their names; but if they have all been renamed, by their order. */
static void take_rooms(earlier_reader *self) {
    const colour_problem *problem = self->problem;
    uint32_t height = self->written.grid.height;

    bool goes_by_name = false;
    for (uint32_t line = 0; line < height; line++)
        goes_by_name |= room_named(problem, heading_at(self, line)) != NULL;

    uint32_t index = 0;
    for (uint32_t line = 0; line < height; index++) {
        written_room from = room_from(self, line);
        const colour_room *in_order = index < problem->room_count ? &problem->rooms[index] : NULL;
        const colour_room *room = goes_by_name ? room_named(problem, from.name) : in_order;
        if (room)
            take_room(self, from, room);
        line = from.end;
    }
}

static gw_status look_up_colours(earlier_reader *self, gw_reason *why) {
    const name_index *pins = &self->written.pin_names;
    TRY_NEW(self->colour_of_pin, pins->count, &self->work->memory, why);
    TRY_NEW(self->is_used, pins->count, &self->work->memory, why);

    for (uint32_t pin = 0; pin < pins->count; pin++) {
        uint32_t colour;
        bool is_known = name_index_find(&self->colours->names, text_of(pins->names[pin]), &colour);
        self->colour_of_pin[pin] = is_known ? (colour_id)colour : COLOUR_GONE;
    }
    return GW_OK;
}

static gw_status tell_of_what_is_gone(const earlier_reader *self, gw_reason *why) {
    const map *written = &self->written;
    listing gone = {0};
    for (uint32_t pin = 0; pin < written->pin_names.count; pin++)
        if (self->is_used[pin] && self->colour_of_pin[pin] == COLOUR_GONE)
            listing_add(&gone, written->pin_names.names[pin]);

    if (self->kept_cells == 0)
        return FAIL_AT(
            why, GW_BAD_INPUT, written->file, 0, GW_CODE_COLOURS,
            "none of its cells has a colour of this job%s%.200s; give --from the CSV or text that an earlier "
            "run wrote, with -o grid.csv",
            gone.count > 0 ? ", for it has " : "", gone.text);

    notes *summary = &self->work->summary;
    if (self->has_skipped)
        note(summary, "%s: rows or columns with no colour of this job, such as a title, were passed over.",
             written->file);
    if (self->lost_cells > 0)
        note(summary, "%s has %" PRIu32 " cell%s that the map lacks.", written->file, self->lost_cells,
             PLURAL(self->lost_cells));
    if (gone.count > 0)
        note(&self->work->warnings, "%s has %s that this job lacks, so those cells change: %s.", written->file,
             gone.count == 1 ? "a colour" : "colours", gone.text);
    return GW_OK;
}

static bool has_word(const map *written, const char *word) {
    uint32_t pin;
    return name_index_find(&written->pin_names, text_of(word), &pin);
}

gw_status earlier_grid_read(const colour_list *colours, colour_problem *problem, workspace *work, gw_reason *why) {
    assert(problem->given);
    earlier_reader self = {.colours = colours, .problem = problem, .work = work};
    answer_form form = {
        .names = &colours->names,
        .may_have_commas = colour_names_have_commas(problem),
        .is_of_another_job = true,
    };
    read_context context = workspace_reading(work);
    TRY(answer_read(option_file(&work->options, OPTION_FROM, 0), form, &context, &self.written, why));
    if (has_word(&self.written, "place") && has_word(&self.written, "row") && has_word(&self.written, "column"))
        return FAIL_AT(why, GW_BAD_INPUT, self.written.file, 0, GW_CODE_HEADER,
                       "this is a seating plan, not a grid of colours; to revise it, give the roster with --people");

    TRY(look_up_colours(&self, why));
    self.has_plain_headings = has_plain_headings(&self);

    TRY_NEW(self.earlier, problem->area, &work->memory, why);
    for (uint32_t place = 0; place < problem->area; place++)
        self.earlier[place] = COLOUR_NO_CELL;
    take_rooms(&self);

    problem->earlier = self.earlier;
    return tell_of_what_is_gone(&self, why);
}
