/* Long outputs stop now and then to tell the watcher, and to see whether anyone still reads them. */
#ifndef OUTPUT_PACE_H
#define OUTPUT_PACE_H

#include "base/budget.h"
#include "base/writer.h"

enum { CELLS_A_POLL = 1 << 20 };

/* Start one as {limits, out, total}. */
typedef struct writing_pace {
    budget *limits;
    const writer *out;
    uint64_t total_cells;
    uint64_t written_cells, polled_cells;
} writing_pace;

/* Says that so many more cells are written. The time limit is for searching, so only a failed write or the watcher
 * stops the work. */
static inline gw_status pace_advance(writing_pace *self, uint64_t cells, gw_reason *why) {
    self->written_cells += cells;
    if (self->written_cells - self->polled_cells < CELLS_A_POLL)
        return GW_OK;

    self->polled_cells = self->written_cells;
    if (writer_failed(self->out))
        return GW_IO_ERROR; /* writer_close gives the reason */
    budget_report(self->limits, "writing", (double)self->written_cells / (double)self->total_cells);
    return budget_poll_cancel(self->limits, why);
}

#endif
