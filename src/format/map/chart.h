/* Which cells of a labelled room are desks, and which are the titles, footers and numbers round them. */
#ifndef FORMAT_MAP_CHART_H
#define FORMAT_MAP_CHART_H

#include "format/map/label.h"
#include "format/table/sheet.h"

typedef enum chart_verdict {
    CHART_NO_LABEL, /* it is empty, a mark, or plainly a caption */
    CHART_DESK,
    CHART_DOUBTFUL_DESK,
    CHART_GUESSED_CAPTION
} chart_verdict;

typedef struct chart_cell {
    label_look look;
    chart_verdict verdict;
    bool is_tagged; /* which makes it a desk for certain */
} chart_cell;

typedef struct chart {
    const sheet *cells;
    chart_cell *read; /* in the order of the sheet's `starts` */
} chart;

gw_status chart_read(const sheet *cells, pool *owner, chart *self, gw_reason *why);

/* NULL outside the sheet's cells. A row or a column before the first has wrapped round, and so is outside too. */
static inline chart_cell *chart_at(const chart *self, size_t row, size_t column) {
    if (row >= self->cells->height || column >= self->cells->rows[row].width)
        return NULL;
    return &self->read[self->cells->rows[row].first + column];
}

static inline bool chart_is_desk(const chart_cell *cell) {
    return cell && (cell->verdict == CHART_DESK || cell->verdict == CHART_DOUBTFUL_DESK);
}

#endif
