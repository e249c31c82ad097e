/* A band 6 cells wide can be tiled at any length from 2. So peel such bands from all four sides, until a small core is
 * left round the hole. A model with just one band on each side has nine parts, each small enough to search; lettered
 * so that a band may also lie against a copy of itself, it stretches to the whole rectangle by repeating its bands.
 *
 * Which rectangles have a tiling is known from Chu and Johnsonbaugh, and Ash and Golomb. */
#include "tile/find/stretching.h"

#include <string.h>

#include "base/heap.h"
#include "base/random.h"

gw_status stretching_decide(uint32_t height, uint32_t width, const grid_point *hole, gw_reason *why) {
    uint64_t cells = (uint64_t)height * width - (hole != NULL);
    uint32_t narrow = MIN(height, width), length = MAX(height, width);
    if (cells % 3)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                    "the region has %" PRIu64 " cells, but L-trominoes cover a multiple of 3; remove %d more, or add "
                    "that many monominoes",
                    cells, (int)(cells % 3));
    if (narrow == 1 && cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_UNREACHABLE,
                    "an L-tromino needs two rows and two columns, but the region is one cell wide; use straight "
                    "pieces, such as I3");
    if (!hole && narrow == 3 && length % 2)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_RECTANGLE,
                    "L-trominoes can fill a strip 3 wide only in blocks of 3 x 2, but its length %" PRIu32
                    " is odd; make it even",
                    length);
    if (!hole)
        return GW_OK;
    uint32_t across = (height <= width ? hole->row : hole->column) + 1;
    uint32_t along = (height <= width ? hole->column : hole->row) + 1;
    const char *cause =
        narrow == 2 && along % 3 == 0 ? "in a strip 2 wide, a hole at a multiple of 3 along it leaves parts that are "
                                        "not multiples of 3; move it one cell along"
        : narrow == 5 && length == 5 && across * along % 2 == 0
            ? "on 5 x 5, the 9 cells in odd rows and columns each need a tromino of their own, and there are only 8; "
              "put the hole on one of those cells"
        : narrow == 5 && across == 3 && (along == 2 || along == length - 1)
            ? "in a strip 5 wide, a hole in the middle and one cell from the end leaves a corner that no tromino can "
              "then reach; move it to any other cell"
            : NULL;
    if (!cause)
        return GW_OK;
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_RECTANGLE, "%s", cause);
    reason_add_cell(why, hole->row, hole->column);
    return GW_IMPOSSIBLE;
}

/* The core keeps two cells on each side of the hole, and is at least 7 long: such a core always has a tiling. */
static stretch_axis cut_axis(uint32_t length, uint32_t hole) {
    stretch_axis axis = {.before = (MAX(hole, 2) - 2) / STRETCH_PERIOD * STRETCH_PERIOD,
                         .after = (MAX(length - 1 - hole, 2) - 2) / STRETCH_PERIOD * STRETCH_PERIOD};
    if (length - axis.before - axis.after < 7 && axis.before + axis.after)
        *(axis.after ? &axis.after : &axis.before) -= STRETCH_PERIOD;
    axis.core = length - axis.before - axis.after;
    return axis;
}

/* Where each of the three parts starts in the model, and where the last ends. */
static void model_cuts(stretch_axis axis, uint32_t cuts[4]) {
    cuts[0] = 0;
    cuts[1] = axis.before ? STRETCH_PERIOD : 0;
    cuts[2] = cuts[1] + axis.core;
    cuts[3] = cuts[2] + (axis.after ? STRETCH_PERIOD : 0);
}

enum { DEAD_END_SLOTS = 1 << 14, NO_PIECE = 0, HOLE = 0xFFFF };

typedef struct model_search {
    uint16_t piece[STRETCH_MOST_MODEL + 1][STRETCH_MOST_MODEL + 1];
    uint32_t row_cuts[4], column_cuts[4];
    uint32_t top, left, bottom, right; /* the part being tiled */
    uint64_t seed;
    uint32_t dead_ends[DEAD_END_SLOTS];
} model_search;

static bool is_open(const model_search *self, uint32_t row, uint32_t column) {
    return row < self->bottom && column >= self->left && column < self->right && self->piece[row][column] == NO_PIECE;
}

/* Covers the first open cell in each way, and remembers outlines from which there was no way on. */
static bool tile_part(model_search *self, uint32_t index) {
    static const int arms[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
    uint32_t width = self->right - self->left, area = width * (self->bottom - self->top);
    while (index < area && !is_open(self, self->top + index / width, self->left + index % width))
        index++;
    if (index == area)
        return true;
    uint32_t row = self->top + index / width, column = self->left + index % width, outline = index + 1;
    for (uint32_t ahead = index + 1; ahead <= index + width + 1; ahead++)
        outline = outline << 1 | is_open(self, self->top + ahead / width, self->left + ahead % width);
    uint32_t *dead_end = &self->dead_ends[mix_bits(outline) % DEAD_END_SLOTS];
    uint64_t first_way = self->seed ? mix_bits(self->seed + (uint64_t)row * 64 + column) : 0;
    for (uint32_t way = 0; way < 4 && *dead_end != outline; way++) {
        const int *arm = arms[(first_way + way) % 4];
        if (!is_open(self, row + arm[0], column + arm[1]) || !is_open(self, row + arm[2], column + arm[3]))
            continue;
        uint16_t *a = &self->piece[row + arm[0]][column + arm[1]], *b = &self->piece[row + arm[2]][column + arm[3]];
        self->piece[row][column] = *a = *b = (uint16_t)(row * STRETCH_MOST_MODEL + column + 1);
        if (tile_part(self, index + 1))
            return true;
        self->piece[row][column] = *a = *b = NO_PIECE;
    }
    *dead_end = outline;
    return false;
}

/* Do these two lines of the model lie side by side, once it is stretched? */
static bool lines_touch(const uint32_t cuts[4], uint32_t a, uint32_t b) {
    uint32_t low = MIN(a, b), high = MAX(a, b);
    return high - low == 1 || (high - low == STRETCH_PERIOD - 1 && (high + 1 == cuts[1] || low == cuts[2]));
}

static uint32_t letters_beside(const stretching *self, const model_search *search, uint32_t row, uint32_t column) {
    uint32_t beside = 0;
    for (uint32_t other = 0; other < STRETCH_MOST_MODEL; other++) {
        if (lines_touch(search->row_cuts, row, other) && self->model[other][column] >= 'A')
            beside |= 1U << (self->model[other][column] - 'A');
        if (lines_touch(search->column_cuts, column, other) && self->model[row][other] >= 'A')
            beside |= 1U << (self->model[row][other] - 'A');
    }
    return beside;
}

static void letter_piece(stretching *self, const model_search *search, uint32_t row, uint32_t column) {
    uint32_t beside = 0;
    for (int painting = 0; painting < 2; painting++)
        for (uint32_t r = row; r <= row + 1; r++)
            for (uint32_t c = MAX(column, 1) - 1; c <= column + 1; c++) {
                if (search->piece[r][c] != search->piece[row][column])
                    continue;
                if (painting)
                    self->model[r][c] = (char)('A' + __builtin_ctz(~beside));
                else
                    beside |= letters_beside(self, search, r, c);
            }
}

gw_status stretching_start(stretching *self, uint32_t height, uint32_t width, const grid_point *hole, uint64_t seed,
                           gw_reason *why) {
    *self = (stretching){cut_axis(height, hole ? hole->row : 0), cut_axis(width, hole ? hole->column : 0), {{0}}};
    model_search *search = heap_zeroed(sizeof *search);
    if (!search)
        return FAIL_NO_MEMORY(why);
    search->seed = seed ? mix_bits(seed) : 0;
    model_cuts(self->rows, search->row_cuts);
    model_cuts(self->columns, search->column_cuts);
    if (hole) {
        uint32_t row = hole->row - self->rows.before + search->row_cuts[1];
        uint32_t column = hole->column - self->columns.before + search->column_cuts[1];
        search->piece[row][column] = HOLE;
        self->model[row][column] = '.';
    }
    bool tiled = true;
    for (uint32_t part = 0; part < 9 && tiled; part++) {
        search->top = search->row_cuts[part / 3];
        search->bottom = search->row_cuts[part / 3 + 1];
        search->left = search->column_cuts[part % 3];
        search->right = search->column_cuts[part % 3 + 1];
        memset(search->dead_ends, 0, sizeof search->dead_ends);
        tiled = tile_part(search, 0);
    }
    for (uint32_t row = 0; row < search->row_cuts[3] && tiled; row++)
        for (uint32_t column = 0; column < search->column_cuts[3]; column++)
            if (!self->model[row][column])
                letter_piece(self, search, row, column);
    heap_free(search);
    return tiled ? GW_OK
                 : FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                        "the core of a rectangle has no tiling; please report this, with the input");
}

/* Fills `length` bytes with a band's letters, doubling what is there until the copies are long enough to be quick. */
static void repeat_band(char *letters, const char *band, size_t length) {
    enum { LONGEST_COPY = STRETCH_PERIOD * 1024 };
    memcpy(letters, band, MIN(length, STRETCH_PERIOD));
    for (size_t done = STRETCH_PERIOD, size; done < length; done += size) {
        size = MIN(MIN(done, LONGEST_COPY), length - done);
        memcpy(letters + done, letters, size);
    }
}

void stretching_row(const stretching *self, uint32_t row, char *letters) {
    stretch_axis rows = self->rows, columns = self->columns;
    uint32_t down[4], across[4];
    model_cuts(rows, down);
    model_cuts(columns, across);
    const char *line =
        self->model[row < rows.before               ? row % STRETCH_PERIOD
                    : row < rows.before + rows.core ? down[1] + row - rows.before
                                                    : down[2] + (row - rows.before - rows.core) % STRETCH_PERIOD];
    repeat_band(letters, line, columns.before);
    memcpy(letters + columns.before, line + across[1], columns.core);
    repeat_band(letters + columns.before + columns.core, line + across[2], columns.after);
}
