/* A plan's text has one size, so printing it smaller makes the page larger, in the plan's own pixels. Each size is
 * tried on each way of holding the page: the columns are cut into runs that fit across it, and the rows into runs that
 * fit down it. So a hall of 16 rows by 20 becomes two upright pages of 16 by 10. */
#include "draw/paper/chart_fit.h"

enum { TENTHS = 10 };

/* The largest first. The least is just over 7 points, so that no rounding takes it under. */
static const unsigned type_sizes[] = {120, 110, 100, 90, 85, 80, 75, 71};

typedef struct width_limits {
    unsigned least;          /* of every desk */
    unsigned most_for_words; /* of a column that is widened for its longest word */
} width_limits;

/* Narrow desks need fewer pages across, and wide ones fewer down. The last two break long words, and so are used only
 * where that saves a page. */
static const width_limits widths_to_try[] = {{DESK_LEAST_WIDTH, 170}, {94, 170}, {DESK_LEAST_WIDTH, 94}, {94, 94}};

/* Desks then grow to fill the page, up to these sizes. */
enum { MOST_DESK_WIDTH = 170, MOST_HEIGHT_PERCENT = 90 };

typedef struct attempt {
    bool is_sideways;
    unsigned type_size;
    chart_space space;
    width_limits widths;
} attempt;

unsigned chart_fit_points(const chart_fit *fit, unsigned length) {
    unsigned divisor = DESK_FONT_SIZE * TENTHS;
    return (length * fit->type_size + divisor - 1) / divisor;
}

static unsigned in_pixels(unsigned points, unsigned type_size) {
    return points * DESK_FONT_SIZE * TENTHS / type_size;
}

/* Each run takes as many as fit, and one at least. */
static uint32_t cut(const unsigned *sizes, uint32_t count, unsigned capacity, chart_runs *runs) {
    unsigned used = 0;
    runs->count = 0;

    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || used + sizes[i] > capacity) {
            runs->starts[runs->count++] = i;
            used = 0;
        }
        used += sizes[i];
    }

    runs->starts[runs->count] = count;
    return runs->count;
}

/* As few runs as `cut` makes, but as even as can be. */
static void cut_evenly(const unsigned *sizes, uint32_t count, unsigned capacity, chart_runs *runs) {
    uint32_t fewest = cut(sizes, count, capacity, runs);
    unsigned too_small = 0;

    while (fewest > 1 && too_small + 1 < capacity) {
        unsigned middle = (too_small + capacity) / 2;
        if (cut(sizes, count, middle, runs) > fewest)
            too_small = middle;
        else
            capacity = middle;
    }
    cut(sizes, count, capacity, runs);
}

/* Gives the desks the greatest width that needs no more runs than the least does. Returns it. */
static unsigned fit_columns(desk_plan *plan, width_limits limits, unsigned capacity, chart_runs *runs) {
    uint32_t count = plan->part->width;
    desk_plan_set_width(plan, limits.least, limits.most_for_words);
    uint32_t fewest = cut(plan->widths, count, capacity, runs);

    unsigned width = limits.least;
    unsigned too_wide = MOST_DESK_WIDTH + 1;
    while (width + 1 < too_wide) {
        unsigned middle = (width + too_wide) / 2;
        desk_plan_set_width(plan, middle, limits.most_for_words);
        if (cut(plan->widths, count, capacity, runs) > fewest)
            too_wide = middle;
        else
            width = middle;
    }

    desk_plan_set_width(plan, width, limits.most_for_words);
    cut_evenly(plan->widths, count, capacity, runs);
    return width;
}

/* Likewise for the height of the rows of desks. */
static void fit_rows(desk_plan *plan, unsigned most_height, unsigned capacity, chart_runs *runs) {
    uint32_t count = plan->part->height;
    desk_plan_level_rows(plan, 0);
    uint32_t fewest = cut(plan->heights, count, capacity, runs);

    unsigned height = 0;
    unsigned too_tall = most_height + 1;
    while (height + 1 < too_tall) {
        unsigned middle = (height + too_tall) / 2;
        desk_plan_level_rows(plan, middle);
        if (cut(plan->heights, count, capacity, runs) > fewest)
            too_tall = middle;
        else
            height = middle;
    }

    desk_plan_level_rows(plan, height);
    cut_evenly(plan->heights, count, capacity, runs);
}

/* Returns the number of pages. */
static uint64_t lay_out(desk_plan *plan, attempt way, chart_fit *fit) {
    unsigned width = in_pixels(way.space.width, way.type_size) - plan->margin;
    unsigned height = in_pixels(way.space.height, way.type_size) - plan->margin - DESK_FRONT_HEIGHT;
    fit->is_sideways = way.is_sideways;
    fit->type_size = way.type_size;

    unsigned desk_width = fit_columns(plan, way.widths, width, &fit->across);
    for (uint32_t run = 0; run < fit->across.count; run++)
        desk_plan_fit_rows(plan, fit->across.starts[run], fit->across.starts[run + 1]);

    fit_rows(plan, desk_width * MOST_HEIGHT_PERCENT / 100, height, &fit->down);
    return (uint64_t)fit->across.count * fit->down.count;
}

gw_status chart_fit_find(desk_plan *plan, chart_space upright, chart_space sideways, const picture *drawing,
                         chart_fit *fit, gw_reason *why) {
    TRY_NEW(fit->across.starts, plan->part->width + 1, drawing->memory, why);
    TRY_NEW(fit->down.starts, plan->part->height + 1, drawing->memory, why);

    attempt best = {0};
    uint64_t fewest_pages = UINT64_MAX;
    for (size_t limit = 0; limit < COUNT_OF(widths_to_try); limit++) {
        width_limits widths = widths_to_try[limit];

        for (size_t size = 0; size < COUNT_OF(type_sizes) && fewest_pages > 1; size++) {
            const attempt ways[] = {
                {.type_size = type_sizes[size], .space = upright, .widths = widths},
                {.is_sideways = true, .type_size = type_sizes[size], .space = sideways, .widths = widths},
            };

            for (size_t i = 0; i < COUNT_OF(ways); i++) {
                TRY(budget_poll_cancel(drawing->budget, why));
                uint64_t pages = lay_out(plan, ways[i], fit);
                if (pages < fewest_pages) {
                    fewest_pages = pages;
                    best = ways[i];
                }
            }
        }
    }

    assert(best.type_size > 0);
    lay_out(plan, best, fit);
    return GW_OK;
}
