#include "draw/picture.h"

#include "draw/typeset.h"

/* In characters. It heads every page, and must leave space for the rest. */
enum { MOST_TITLE_WIDTH = 300 };

picture_extent picture_measure(const picture *self) {
    picture_extent extent = {.is_contact_sheet = self->is_contact_sheet};
    for (size_t i = 0; i < self->panel_count; i++)
        extent_add_panel(&extent, self->panels[i].height, self->panels[i].width);
    return extent;
}

/* A reason's cells count from 1, and on the map, which a panel may have put lines and margins round. */
static void mark_faults(const gw_reason *reason, const panel *part, uint32_t row, picture_cell *cells) {
    uint32_t map_row = part->map_rows ? part->map_rows[row] : row;
    uint32_t margin = part->margins ? part->margins[row] : 0;

    for (size_t i = 0; i < reason->cell_count; i++) {
        gw_cell fault = reason->cells[i];
        uint64_t column = (uint64_t)fault.column - 1 + margin;
        if (fault.room - 1 == part->index && fault.row - 1 == map_row && column < part->width)
            cells[column].marks |= MARK_FAULT;
    }
}

void picture_full_row(const picture *self, const panel *part, int64_t row, picture_cell *cells) {
    memset(cells, 0, part->width * sizeof *cells);
    if (row < 0 || row >= part->height)
        return;

    part->fill_row(part, (uint32_t)row, cells);
    mark_faults(self->reason, part, (uint32_t)row, cells);
}

/* A caption stands beside the cells, and so keeps its text. */
static void make_bare(picture_cell *cell) {
    if (cell->look == LOOK_CAPTION || cell->look == LOOK_BANNER)
        return;

    *cell = (picture_cell){
        .fill = cell->fill,
        .look = cell->look,
        .marks = cell->marks & (uint8_t)~MARK_CHANGED,
        .piece = cell->piece,
        .is_taken = cell->is_taken,
    };
}

void picture_row(const picture *self, const panel *part, int64_t row, picture_cell *cells) {
    picture_full_row(self, part, row, cells);
    if (!self->is_bare)
        return;

    for (uint32_t column = 0; column < part->width; column++)
        make_bare(&cells[column]);
}

void picture_settle_bareness(picture *self) {
    /* A printout is there to say who sits where. */
    if (self->section_count > 0)
        self->is_bare = false;
    if (!self->is_bare)
        return;

    for (size_t i = 0; i < self->legend_count; i++) {
        picture_cell *sample = &self->legend[i].sample;
        if (sample->marks & MARK_CHANGED)
            sample->look = LOOK_NOTHING; /* only its count is left to tell */
        make_bare(sample);
    }
}

/* A cabin has its own numbers among its cells. Named places need none, unless a reason speaks of rows and columns, or
 * they are bricks or hexagons, which are laid by the row. */
bool picture_wants_numbers(const picture *self) {
    if (picture_is_cabin(self))
        return false;
    if (layout_is_shifted(self->layout))
        return true;
    return !self->names_places || self->reason->cell_count > 0;
}

gw_status picture_set_title(picture *self, const char *title, gw_reason *why) {
    text_span whole = text_trim(text_of(title));
    if (!whole.size)
        return GW_OK;

    /* A contact sheet's own title says how many it has, which must not be lost. */
    if (self->is_contact_sheet)
        TRY_PRINT(self->subtitle, self->memory, why, "%s. %s", self->title, self->subtitle);

    text_span shown = text_clip(whole, MOST_TITLE_WIDTH);
    const char *ending = shown.size < whole.size ? ELLIPSIS : "";
    TRY_PRINT(self->title, self->memory, why, "%.*s%s", (int)shown.size, shown.bytes, ending);
    self->has_own_title = true;
    return GW_OK;
}

gw_status picture_add_list(picture *self, const char *title, size_t rows, size_t columns, picture_list **list,
                           gw_reason *why) {
    assert(self->list_count < PICTURE_MOST_LISTS && columns <= LIST_MOST_COLUMNS);
    *list = &self->lists[self->list_count++];
    **list = (picture_list){.title = title, .row_count = rows, .column_count = columns};
    TRY_NEW((*list)->cells, rows * columns, self->memory, why);
    return GW_OK;
}

const char *picture_verdict(const picture *self) {
    switch (self->reason->status) {
    case GW_OK:
        return self->is_check ? "Valid: every rule is kept." : NULL;
    case GW_INVALID:
        return "Wrong answer: ";
    case GW_IMPOSSIBLE:
        return "Impossible: ";
    default:
        return "Undecided: ";
    }
}
