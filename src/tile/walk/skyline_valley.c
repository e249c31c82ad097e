/* A position is a dead end if the pieces that are left cannot add up to a valley's width, or to what a column lacks; if
 * the columns have no space for the largest of them; or if those that are narrow enough cannot fill the narrowest
 * valley. */
#include "tile/walk/skyline.h"

/* The space for the pieces is measured for so many of the largest kinds that are left. */
enum { KINDS_MEASURED = 4 };

static uint64_t copies_left(const skyline_walker *self, uint32_t k) {
    return self->most_copies[k] - self->laid.stock.used[k];
}

/* How many cells pieces with these sums of heights can cover, column by column. */
ALWAYS_INLINE uint64_t space_in_columns(const skyline_walker *self, const uint64_t *sums, size_t words) {
    const position *at = current(self);
    uint64_t space = 0;
    for (const stretch *level = at->line; level < at->line + at->length; level++)
        space += (uint64_t)level->width * lengths_longest(sums, words, (uint32_t)self->board->height - level->depth);
    return space;
}

/* The kinds are added largest first. False if at some point the columns have no space for those so far. */
ALWAYS_INLINE bool find_sums_in(const skyline_walker *self, axis along, size_t words) {
    const tile_board *board = self->board;
    uint32_t longest = (uint32_t)MAX(board->height, board->width);
    uint64_t *sums = current(self)->sums[along];
    uint64_t owed_area = 0;
    unsigned kinds_added = 0;
    lengths_clear(sums, words);

    for (uint32_t i = 0; i < board->form_count; i++) {
        const board_form *first = &board->forms[self->by_size[i]];
        const board_kind *kind = &board->kinds[first->kind];
        uint64_t copies = copies_left(self, first->kind);
        if (self->by_size[i] != kind->first_form || copies == 0)
            continue;

        uint32_t one = form_length(first, along);
        uint32_t other = form_length(first + kind->form_count - 1, along);
        for (uint32_t shortest = 0; copies > 0 && shortest < longest; copies--, shortest += MIN(one, other))
            lengths_add(sums, words, one, other);

        owed_area += tally_owed(&self->laid.stock, board, first->kind) * kind->area;
        bool is_measured = self->is_whole && along == DOWN && kinds_added++ < KINDS_MEASURED;
        if (is_measured && space_in_columns(self, sums, words) < owed_area)
            return false;
    }
    return true;
}

static bool find_sums(const skyline_walker *self, axis along) {
    if (self->length_words == 1)
        return find_sums_in(self, along, 1);
    return find_sums_in(self, along, self->length_words);
}

/* How far the shallower of its neighbours goes below a stretch. That is above 0 only for a valley. */
static int32_t wall_height(const skyline_walker *self, const position *at, size_t index) {
    int32_t bottom = self->board->height;
    int32_t before = index > 0 ? at->line[index - 1].depth : bottom;
    int32_t after = index + 1 < at->length ? at->line[index + 1].depth : bottom;
    return MIN(before, after) - at->line[index].depth;
}

/* Only the pieces that are narrow enough can reach between a valley's walls. Have they the area to fill it? */
static bool can_fill(const skyline_walker *self, uint32_t width, uint32_t height) {
    const tile_board *board = self->board;
    uint64_t area = 0;

    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        uint32_t most_within = 0;
        for (uint32_t f = kind->first_form; f < kind->first_form + kind->form_count; f++) {
            const shape *form = &board->forms[f].shape;
            if (form->width <= width)
                most_within = MAX(most_within, form->width * MIN(form->height, height));
        }
        area += most_within * copies_left(self, k);
    }
    return area >= (uint64_t)width * height;
}

/* Chooses the narrowest valley. False if the position is a dead end. */
static bool choose_valley(const skyline_walker *self) {
    position *at = current(self);
    uint32_t narrowest = UINT32_MAX;
    uint32_t left = 0;

    for (size_t i = 0; i < at->length; left += at->line[i++].width) {
        stretch level = at->line[i];
        if (self->is_whole && !bits_have(at->sums[DOWN], (size_t)self->board->height - level.depth))
            return false;
        if (wall_height(self, at, i) <= 0)
            continue;

        if (!bits_have(at->sums[ACROSS], level.width))
            return false;
        if (level.width < narrowest) {
            narrowest = level.width;
            at->valley = i;
            at->left = left;
        }
    }
    return !self->is_whole || can_fill(self, narrowest, (uint32_t)wall_height(self, at, at->valley));
}

bool skyline_choose_valley(const skyline_walker *self) {
    if (!find_sums(self, DOWN))
        return false;
    if (!self->are_axes_alike && !find_sums(self, ACROSS))
        return false;
    return choose_valley(self);
}
