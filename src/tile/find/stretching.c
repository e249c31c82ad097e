/* A band 6 cells wide can be tiled at any length from 2. So peel such bands from all four sides, until a small core is
 * left round the hole. A model with just one band on each side has nine parts, each small enough to search; lettered
 * so that a band may also lie against a copy of itself, it stretches to the whole rectangle by repeating its bands.
 *
 * A side of 40 with the hole on line 20, counting from 0, is cut into 18 + 10 + 12. The model's side is 6 + 10 + 6,
 * and its first band is used three times and its last twice. */
#include "tile/find/stretching.h"

#include <string.h>

#include "base/heap.h"
#include "base/random.h"
#include "grid/neighbours.h"

/* The core keeps this many lines on each side of the hole, and is at least this long, as far as the rectangle allows.
 * Such a core always has a tiling. */
enum { CORE_MARGIN = 2, SHORTEST_CORE = 7 };

/* The parts of the model along one axis. A band that the rectangle does not have is empty. */
enum { FIRST_BAND, CORE, LAST_BAND, PARTS };

/* Where each part starts along one axis of the model; and, last, where the model ends. */
typedef struct model_cuts {
    uint32_t start[PARTS + 1];
} model_cuts;

/* Of these lines beside the hole, how many can go into whole bands. */
static uint32_t lines_in_bands(uint32_t lines) {
    if (lines < CORE_MARGIN)
        return 0;
    return (lines - CORE_MARGIN) / STRETCH_PERIOD * STRETCH_PERIOD;
}

static stretch_axis cut_axis(uint32_t length, uint32_t hole) {
    assert(hole < length);
    uint32_t before = lines_in_bands(hole);
    uint32_t after = lines_in_bands(length - 1 - hole);

    if (length - before - after < SHORTEST_CORE) {
        if (after > 0)
            after -= STRETCH_PERIOD;
        else if (before > 0)
            before -= STRETCH_PERIOD;
    }

    uint32_t core = length - before - after;
    assert(core <= STRETCH_MOST_CORE);
    return (stretch_axis){.before = before, .core = core, .after = after};
}

static model_cuts cuts_of(stretch_axis axis) {
    uint32_t first_band = axis.before > 0 ? STRETCH_PERIOD : 0;
    uint32_t last_band = axis.after > 0 ? STRETCH_PERIOD : 0;

    model_cuts cuts;
    cuts.start[FIRST_BAND] = 0;
    cuts.start[CORE] = first_band;
    cuts.start[LAST_BAND] = first_band + axis.core;
    cuts.start[PARTS] = first_band + axis.core + last_band;
    return cuts;
}

/* The line of the model that this line of the rectangle is a copy of. */
static uint32_t model_line(stretch_axis axis, uint32_t line) {
    if (line < axis.before)
        return line % STRETCH_PERIOD;

    model_cuts cuts = cuts_of(axis);
    uint32_t from_core = line - axis.before;
    if (from_core < axis.core)
        return cuts.start[CORE] + from_core;
    return cuts.start[LAST_BAND] + (from_core - axis.core) % STRETCH_PERIOD;
}

enum { DEAD_END_SLOTS = 1 << 14 };

/* A cell of the model holds one of these, or a number that is its piece's own. */
enum { NO_PIECE = 0, HOLE = 0xFFFF };

typedef struct model_search {
    uint16_t piece[STRETCH_MOST_MODEL + 1][STRETCH_MOST_MODEL + 1]; /* with a spare row and column, to look past */
    model_cuts row_cuts, column_cuts;
    uint32_t top, left, bottom, right; /* the part being tiled */
    uint64_t seed;
    uint32_t dead_ends[DEAD_END_SLOTS]; /* outlines from which there was no way on, by their hash */
} model_search;

/* The ways that a tromino can lie, as the steps from its first cell, X, to the other two:
 *
 *     X #     X #     X         X
 *     #         #     # #     # #  */
enum { WAYS = 4 };
static const grid_step tromino_steps[WAYS][2] = {
    {{0, 1}, {1, 0}},
    {{0, 1}, {1, 1}},
    {{1, 0}, {1, 1}},
    {{1, 0}, {1, -1}},
};

static bool is_open(const model_search *self, grid_point at) {
    bool is_in_part = at.row < self->bottom && at.column >= self->left && at.column < self->right;
    return is_in_part && self->piece[at.row][at.column] == NO_PIECE;
}

/* The index-th cell of the part, in reading order. */
static grid_point part_cell(const model_search *self, uint32_t index) {
    uint32_t width = self->right - self->left;
    return (grid_point){self->top + index / width, self->left + index % width};
}

/* A step back from column 0 wraps round, and so is outside every part. */
static grid_point after_step(grid_point from, grid_step step) {
    return (grid_point){from.row + (uint32_t)step.down, from.column + (uint32_t)step.across};
}

/* All that matters for the rest of the search, as a number that is never 0: which is the first open cell, and then a
 * bit for each cell after it that a piece laid so far could cover. */
static uint32_t outline_at(const model_search *self, uint32_t index) {
    uint32_t width = self->right - self->left;
    uint32_t outline = index + 1;

    for (uint32_t ahead = index + 1; ahead <= index + width + 1; ahead++)
        outline = outline << 1 | is_open(self, part_cell(self, ahead));
    return outline;
}

/* A seed varies the tiling by choosing, for each cell, the way that is tried first. */
static uint32_t first_way(const model_search *self, grid_point at) {
    enum { SEEDS_A_ROW = 64 }; /* more than the model is wide */
    if (!self->seed)
        return 0;
    return mix_bits(self->seed + (uint64_t)at.row * SEEDS_A_ROW + at.column) % WAYS;
}

static void mark_tromino(model_search *self, grid_point first, grid_point second, grid_point third, uint16_t mark) {
    self->piece[first.row][first.column] = mark;
    self->piece[second.row][second.column] = mark;
    self->piece[third.row][third.column] = mark;
}

/* Tiles the part from its index-th cell on, by covering the first open cell in each way. */
static bool tile_part(model_search *self, uint32_t index) {
    uint32_t area = (self->right - self->left) * (self->bottom - self->top);
    while (index < area && !is_open(self, part_cell(self, index)))
        index++;
    if (index == area)
        return true;

    uint32_t outline = outline_at(self, index);
    uint32_t *dead_end = &self->dead_ends[mix_bits(outline) % DEAD_END_SLOTS];
    if (*dead_end == outline)
        return false;

    grid_point first = part_cell(self, index);
    uint16_t number = (uint16_t)(first.row * STRETCH_MOST_MODEL + first.column + 1);
    uint32_t way = first_way(self, first);

    for (uint32_t tried = 0; tried < WAYS; tried++) {
        const grid_step *steps = tromino_steps[(way + tried) % WAYS];
        grid_point second = after_step(first, steps[0]);
        grid_point third = after_step(first, steps[1]);
        if (!is_open(self, second) || !is_open(self, third))
            continue;

        mark_tromino(self, first, second, third, number);
        if (tile_part(self, index + 1))
            return true;
        mark_tromino(self, first, second, third, NO_PIECE);
    }

    *dead_end = outline;
    return false;
}

/* Each part is tiled by itself, so that no piece crosses a cut. */
static bool tile_model(model_search *self) {
    for (unsigned down = 0; down < PARTS; down++) {
        for (unsigned across = 0; across < PARTS; across++) {
            self->top = self->row_cuts.start[down];
            self->bottom = self->row_cuts.start[down + 1];
            self->left = self->column_cuts.start[across];
            self->right = self->column_cuts.start[across + 1];

            memset(self->dead_ends, 0, sizeof self->dead_ends);
            if (!tile_part(self, 0))
                return false;
        }
    }
    return true;
}

/* Do these two lines of the model lie side by side, once it is stretched? A band's two edges do, where it repeats. */
static bool lines_touch(const model_cuts *cuts, uint32_t a, uint32_t b) {
    uint32_t low = MIN(a, b);
    uint32_t high = MAX(a, b);
    if (high - low == 1)
        return true;
    if (high - low != STRETCH_PERIOD - 1)
        return false;

    bool spans_first_band = high + 1 == cuts->start[CORE];
    bool spans_last_band = low == cuts->start[LAST_BAND];
    return spans_first_band || spans_last_band;
}

/* In a set of letters, bit k is 'A' + k. The hole, and a cell that has no letter yet, give the empty set. */
static uint32_t set_of(char mark) {
    return mark >= 'A' ? 1U << (mark - 'A') : 0;
}

static uint32_t letters_beside(const stretching *self, const model_search *search, grid_point at) {
    uint32_t beside = 0;
    for (uint32_t line = 0; line < STRETCH_MOST_MODEL; line++) {
        if (lines_touch(&search->row_cuts, at.row, line))
            beside |= set_of(self->model[line][at.column]);
        if (lines_touch(&search->column_cuts, at.column, line))
            beside |= set_of(self->model[at.row][line]);
    }
    return beside;
}

/* Gives the piece that starts at `first` the first letter that none of its neighbours has so far. */
static void letter_piece(stretching *self, const model_search *search, grid_point first) {
    uint16_t number = search->piece[first.row][first.column];
    uint32_t left = first.column > 0 ? first.column - 1 : 0;

    grid_point cells[3];
    unsigned count = 0;
    for (uint32_t row = first.row; row <= first.row + 1; row++)
        for (uint32_t column = left; column <= first.column + 1; column++)
            if (search->piece[row][column] == number)
                cells[count++] = (grid_point){row, column};
    assert(count == COUNT_OF(cells));

    uint32_t beside = 0;
    for (unsigned i = 0; i < count; i++)
        beside |= letters_beside(self, search, cells[i]);

    char letter = (char)('A' + __builtin_ctz(~beside));
    for (unsigned i = 0; i < count; i++)
        self->model[cells[i].row][cells[i].column] = letter;
}

static void letter_model(stretching *self, const model_search *search) {
    uint32_t height = search->row_cuts.start[PARTS];
    uint32_t width = search->column_cuts.start[PARTS];

    for (uint32_t row = 0; row < height; row++)
        for (uint32_t column = 0; column < width; column++)
            if (!self->model[row][column])
                letter_piece(self, search, (grid_point){row, column});
}

gw_status stretching_start(stretching *self, uint32_t height, uint32_t width, const grid_point *hole, uint64_t seed,
                           gw_reason *why) {
    /* With no hole, the core goes in the top left corner. */
    grid_point in_core = hole ? *hole : (grid_point){0, 0};
    *self = (stretching){.rows = cut_axis(height, in_core.row), .columns = cut_axis(width, in_core.column)};

    model_search *search = heap_zeroed(sizeof *search);
    if (!search)
        return FAIL_NO_MEMORY(why);
    search->seed = seed ? mix_bits(seed) : 0;
    search->row_cuts = cuts_of(self->rows);
    search->column_cuts = cuts_of(self->columns);

    if (hole) {
        uint32_t row = model_line(self->rows, hole->row);
        uint32_t column = model_line(self->columns, hole->column);
        search->piece[row][column] = HOLE;
        self->model[row][column] = '.';
    }

    bool is_tiled = tile_model(search);
    if (is_tiled)
        letter_model(self, search);
    heap_free(search);

    if (!is_tiled)
        return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                    "the core of a rectangle has no tiling; please report this, with the input");
    return GW_OK;
}

/* Fills `length` bytes with a band's letters, doubling what is there until the copies are long enough to be quick. */
static void repeat_band(char *letters, const char *band, size_t length) {
    enum { LONGEST_COPY = STRETCH_PERIOD * 1024 };
    assert(length % STRETCH_PERIOD == 0);
    if (length == 0)
        return;

    memcpy(letters, band, STRETCH_PERIOD);
    size_t done = STRETCH_PERIOD;
    while (done < length) {
        size_t wanted = MIN(done, LONGEST_COPY);
        size_t size = MIN(wanted, length - done);
        memcpy(letters + done, letters, size);
        done += size;
    }
}

void stretching_row(const stretching *self, uint32_t row, char *letters) {
    const char *line = self->model[model_line(self->rows, row)];
    stretch_axis columns = self->columns;
    model_cuts cuts = cuts_of(columns);

    repeat_band(letters, line + cuts.start[FIRST_BAND], columns.before);
    memcpy(letters + columns.before, line + cuts.start[CORE], columns.core);
    repeat_band(letters + columns.before + columns.core, line + cuts.start[LAST_BAND], columns.after);
}
