#include "output/letters.h"

#include "output/pace.h"

gw_status write_letter_rows(grid_rows *rows, uint32_t first_row, budget *limits, writer *out, gw_reason *why) {
    writing_pace pace = {.limits = limits, .out = out};
    pace.total_cells = (uint64_t)(rows->height - first_row) * rows->width;

    for (uint32_t row = first_row; row < rows->height; row++) {
        for (uint32_t column = 0; column < rows->width; column += rows->span_width) {
            grid_span span = rows_span_at(rows, row, column);
            if (span.count <= WRITER_CAPACITY)
                rows_copy(rows, span, writer_claim(out, span.count));
            else
                write_bytes(out, rows_from(rows, row, column), span.count);
            TRY(pace_advance(&pace, span.count, why));
        }
        write_byte(out, '\n');
    }
    return GW_OK;
}
