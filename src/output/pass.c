/* One pass over a result serves all its outputs. One answer is simply replayed for each. A list is searched once: each
 * tiling goes to the formats that stream as soon as it is found, and its letters are kept only if a picture is wanted.
 */
#include "output/pass.h"

#include <string.h>

#include "output/formats.h"

enum { MOST_ON_SHEET = 10000, ADVISED_ON_SHEET = 100 };

/* The first tilings are sent on at once, since the next may be long in coming. */
enum { FLUSHED_TILINGS = 16 };

typedef struct destination {
    const output_format *format;
    writer out;
} destination;

typedef struct pass {
    const view *shown;
    pool memory;
    destination *destinations;
    size_t open_count;

    /* For a list. */
    size_t tiling_count;
    size_t most_sheet_cells; /* the least that any of the pictures holds; 0 if there is no picture */
    char *sheet;
    size_t sheet_capacity;
} pass;

static gw_status keep_for_sheet(pass *self, const char *letters, gw_reason *why) {
    view_grid region = self->shown->job->grid(self->shown->state, 0);
    size_t size = (size_t)region.height * region.width;
    size_t kept = self->tiling_count;

    bool is_full = kept == MOST_ON_SHEET || (kept > 0 && (kept + 1) * size > self->most_sheet_cells);
    if (is_full)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "there are more tilings than the %zu that this contact sheet can hold; add --limit %zu", kept,
                    MIN(kept, ADVISED_ON_SHEET));

    TRY_GROW(self->sheet, self->sheet_capacity, (kept + 1) * size, &self->memory, why);
    memcpy(self->sheet + kept * size, letters, size);
    return GW_OK;
}

static gw_status take_tiling(void *context, const char *letters, bool *is_enough, gw_reason *why) {
    pass *self = context;
    (void)is_enough;
    if (self->most_sheet_cells > 0)
        TRY(keep_for_sheet(self, letters, why));

    for (destination *to = self->destinations; to < self->destinations + self->open_count; to++) {
        if (to->format->render)
            continue;
        TRY(to->format->write_listed(self->shown, self->tiling_count == 0, &to->out, why));
        if (self->tiling_count < FLUSHED_TILINGS)
            writer_flush(&to->out);
        if (writer_failed(&to->out))
            return GW_IO_ERROR; /* writer_close gives the reason */
    }

    self->tiling_count++;
    return GW_OK;
}

static picture blank_picture(const view *shown, pool *memory, bool wants_lists) {
    return (picture){
        .memory = memory,
        .budget = shown->budget,
        .reason = shown->reason,
        .is_check = shown->is_check,
        .is_bare = shown->is_bare,
        .wants_lists = wants_lists && view_has_answer(shown),
    };
}

static gw_status draw_picture(const view *shown, picture *drawing, gw_reason *why) {
    TRY(shown->job->draw(shown->state, drawing, why));
    picture_settle_bareness(drawing);
    return shown->title ? picture_set_title(drawing, shown->title, why) : GW_OK;
}

static gw_status render_picture(const pass *self, destination *to, pool *scratch, gw_reason *why) {
    picture drawing = blank_picture(self->shown, scratch, to->format->shows_lists);
    drawing.wants_pages = to->format->shows_lists;
    drawing.has_only_ascii = to->format->has_only_ascii;
    drawing.listed_letters = self->sheet;
    drawing.listed_count = self->tiling_count;
    TRY(draw_picture(self->shown, &drawing, why));

    picture_extent extent = picture_measure(&drawing);
    TRY(to->format->fit(&extent, why));
    return to->format->render(&drawing, &to->out, why);
}

static gw_status write_whole(const pass *self, destination *to, gw_reason *why) {
    if (!to->format->render)
        return to->format->write(self->shown, &to->out, why);

    pool scratch = {0};
    gw_status status = render_picture(self, to, &scratch, why);
    pool_free(&scratch);
    return status;
}

static gw_status open_destinations(pass *self, const gw_output *outputs, size_t count, gw_reason *why) {
    TRY_NEW(self->destinations, count, &self->memory, why);
    for (size_t i = 0; i < count; i++) {
        TRY(format_require_known(outputs[i].format, why));
        const output_format *format = output_format_of(outputs[i].format);
        if (self->shown->has_output)
            TRY(format_take_kind(format, self->shown->kind, why));

        bool holds_least = !self->most_sheet_cells || format->most_sheet_cells < self->most_sheet_cells;
        if (format->render && holds_least)
            self->most_sheet_cells = format->most_sheet_cells;

        self->destinations[i].format = format;
        TRY(writer_open(&self->destinations[i].out, outputs[i].sink, why));
        self->open_count++;
    }
    return GW_OK;
}

static gw_status write_destinations(pass *self, gw_reason *why) {
    const view *shown = self->shown;
    bool is_list = shown->kind == VIEW_LIST && view_has_answer(shown);
    if (is_list && self->open_count > 0)
        TRY(shown->job->each_tiling(shown->state, shown->budget, take_tiling, self, why));

    for (destination *to = self->destinations; to < self->destinations + self->open_count; to++) {
        bool has_streamed = is_list && !to->format->render;
        if (!has_streamed)
            TRY(write_whole(self, to, why));

        writer_flush(&to->out);
        if (writer_failed(&to->out))
            return GW_IO_ERROR; /* writer_close gives the reason */
    }
    return GW_OK;
}

gw_status pass_write(const view *shown, const gw_output *outputs, size_t count, gw_reason *why) {
    pass self = {.shown = shown};
    gw_status status = open_destinations(&self, outputs, count, why);
    if (status == GW_OK)
        status = write_destinations(&self, why);

    for (size_t i = 0; i < self.open_count; i++)
        status = writer_close(&self.destinations[i].out, status, why);
    pool_free(&self.memory);
    return status;
}

static gw_status show_picture(const view *shown, terminal window, pool *scratch, writer *out, gw_reason *why) {
    picture drawing = blank_picture(shown, scratch, true);
    TRY(draw_picture(shown, &drawing, why));
    TRY(render_terminal(&drawing, window, out, why));
    return shown->is_check ? text_format.write(shown, out, why) : GW_OK;
}

gw_status pass_show(const view *shown, terminal window, gw_sink sink, gw_reason *why) {
    bool has_picture =
        shown->has_output && shown->kind == VIEW_GRID && shown->job->grid(shown->state, 0).width <= GRID_MOST_SIDE;
    if (!has_picture)
        return pass_write(shown, &(gw_output){GW_TEXT, sink}, 1, why);

    writer out;
    TRY(writer_open(&out, sink, why));
    pool scratch = {0};
    gw_status status = show_picture(shown, window, &scratch, &out, why);
    pool_free(&scratch);
    return writer_close(&out, status, why);
}
