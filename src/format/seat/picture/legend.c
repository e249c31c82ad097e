#include "format/seat/picture/legend.h"

#include <string.h>

#include "format/seat/picture/chart.h"

enum { RGB_PARTY_IN_LEGEND = 0xA8E2FF };

#define IN_PARTY .fill = RGB_PARTY_IN_LEGEND, .look = LOOK_FILLED

static const legend_entry contest_legend[] = {
    {{IN_PARTY, .label = "1"}, "party"},
    {{IN_PARTY, .marks = MARK_DOT}, "child"},
    {{IN_PARTY, .marks = MARK_RING}, "infant on lap"},
    {{.look = LOOK_EMPTY}, "free"},
    {{.fill = RGB_TAKEN, .look = LOOK_FILLED}, "taken"},
    {{.look = LOOK_CROSSED}, "blocked"},
    {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
};

static const legend_entry full_legend[] = {
    {{IN_PARTY, .label = "aa"}, "party"},
    {{IN_PARTY, .marks = MARK_DOT}, "child"},
    {{IN_PARTY, .marks = MARK_RING}, "infant on lap"},
    {{IN_PARTY, .marks = MARK_BADGE}, "assistance"},
    {{IN_PARTY, .marks = MARK_CHANGED}, "moved"},
    {{.look = LOOK_EMPTY}, "free"},
    {{.fill = RGB_TAKEN, .look = LOOK_FILLED, .is_taken = true}, "taken"},
    {{.look = LOOK_CROSSED}, "blocked"},
    {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
    {{.look = LOOK_EMPTY, .marks = MARK_FOLD}, "paid seat"},
};

static bool is_explained_by(const picture_cell *cell, const picture_cell *sample) {
    if (sample->marks)
        return cell->marks & sample->marks;
    return cell->look == sample->look && cell->is_taken == sample->is_taken;
}

/* Which entries of the full legend the picture needs, as a mask. */
static unsigned find_needed_entries(const picture *drawing) {
    unsigned needed = 0;
    for (uint32_t line = 0; line < drawing->panels->height; line++) {
        picture_cell cells[CABIN_MOST_WIDTH + 2 * CHART_MARGIN];
        picture_row(drawing, drawing->panels, line, cells);

        for (uint32_t column = 0; column < drawing->panels->width; column++)
            for (size_t i = 0; i < COUNT_OF(full_legend); i++)
                if (is_explained_by(&cells[column], &full_legend[i].sample))
                    needed |= 1U << i;
    }
    return needed;
}

gw_status seat_add_legend(const flight *trip, picture *drawing, gw_reason *why) {
    TRY_NEW(drawing->legend, COUNT_OF(full_legend), drawing->memory, why);
    if (trip->form == SEAT_FORM_LETTERS) {
        memcpy(drawing->legend, contest_legend, sizeof contest_legend);
        drawing->legend_count = COUNT_OF(contest_legend);
        return GW_OK;
    }

    unsigned needed = find_needed_entries(drawing);
    for (size_t i = 0; i < COUNT_OF(full_legend); i++)
        if (needed >> i & 1)
            drawing->legend[drawing->legend_count++] = full_legend[i];
    return GW_OK;
}
