/* Whether every patch of one letter is an L-tromino can be told locally. Call two cells that share a side and a letter
 * *joined*, and a cell that is joined both across and down (or up) a *corner*. All patches are Ls exactly when:
 *
 *     every cell but the hole is joined to something;
 *     no cell is joined on two opposite sides;
 *     each join has a corner at just one of its ends.
 *
 * With the corners in capitals:
 *
 *     A a      an L          b b      a join with         C c      a join between
 *     a                               no corner         c C        two corners
 *
 * With a bit a cell, these are a few operations for 64 cells. A row is judged as soon as the row below it has been
 * read, so the answer is never held whole. */
#include "contest/lshapes.h"

#include <string.h>

#include "base/heap.h"

gw_status lshapes_read(scanner *given, lshapes_input *board, gw_reason *why) {
    uint64_t most = given->strict ? LSHAPES_JUDGES_MOST : LSHAPES_MOST;
    uint64_t side;
    TRY(scan_number(given, "the board's side N", 1, most, &side, why));
    bool is_power_of_two = (side & (side - 1)) == 0;
    if (given->strict && !is_power_of_two)
        return SCAN_FAIL(given, why, GW_CODE_RANGE, "the board's side N is %" PRIu64 "; it must be a power of 2", side);
    TRY(scan_separator(given, '\n', why));

    uint64_t row, column;
    TRY(scan_number(given, "the hole's row R", 1, side, &row, why));
    TRY(scan_separator(given, ' ', why));
    TRY(scan_number(given, "the hole's column C", 1, side, &column, why));

    *board = (lshapes_input){
        .height = (uint32_t)side,
        .width = (uint32_t)side,
        .has_hole = true,
        .hole_row = (uint32_t)row - 1,
        .hole_column = (uint32_t)column - 1,
    };
    return scan_end(given, "the hole's column", why);
}

/* To a checker, a board with no tiling is a fault of the input, and not of the answer.
 *
 * A square less one cell has a tiling whenever its area allows, except at side 5. There no L covers two of the nine
 * cells whose row and column are both even, and there are only eight Ls, so the hole must be one of the nine. */
static gw_status expect_tiling(const lshapes_input *board, const char *name, gw_reason *why) {
    bool has_right_area = board->width % 3 != 0;
    bool has_bad_hole = board->width == 5 && (board->hole_row % 2 || board->hole_column % 2);
    if (has_right_area && !has_bad_hole)
        return GW_OK;

    return FAIL_AT(why, GW_BAD_INPUT, name, 0, GW_CODE_RANGE,
                   "a board of side %" PRIu32 " with this hole has no tiling, so no answer can be judged; the "
                   "contest's N is a power of 2",
                   board->width);
}

static bool row_has_hole(const lshapes_input *board, uint32_t row) {
    return board->has_hole && row == board->hole_row;
}

static bool is_hole(const lshapes_input *board, uint32_t row, uint32_t column) {
    return row_has_hole(board, row) && column == board->hole_column;
}

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
enum { SMALL_LETTER_BIT = 'a' ^ 'A' };

/* The bits in which a letter may differ from a capital. */
static char case_bits(const lshapes_input *board) {
    return board->takes_small_letters ? SMALL_LETTER_BIT : 0;
}

static bool is_letter(char mark, char ignored_bits) {
    int capital = mark & ~ignored_bits;
    return capital >= 'A' && capital <= 'Z';
}

enum { WORD_BITS = 64 };

/* Three masks of one row, each with a bit a cell. A word of zeros lies before and after each, so that shifting in a
 * neighbour's bit needs no test at the row's ends. */
typedef struct joins {
    uint64_t *right;  /* joined to the cell on its right */
    uint64_t *up;     /* joined to the cell above it */
    uint64_t *corner; /* known only once the next row has been read */
} joins;

/* The rows that are held. `here` is the one to judge, and `below` the one that was read last. */
typedef struct window {
    const lshapes_input *board;
    ptrdiff_t words; /* in a mask */
    char *last_row;  /* the marks that were read last; at first zeros, which join nothing */
    joins above, here, below;
} window;

/* Finds a new row's joins from column `from` on, and copies it over `last_row`. Returns how many of those bytes are
 * not letters. */
static size_t compare_portably(const char *row, char *last_row, size_t from, size_t width, char ignored_bits,
                               joins found) {
    assert(from % WORD_BITS == 0);

    size_t non_letters = 0;
    for (size_t start = from; start < width; start += WORD_BITS) {
        uint64_t right = 0;
        uint64_t up = 0;
        for (size_t at = start; at < MIN(start + WORD_BITS, width); at++) {
            bool joins_right = at + 1 < width && row[at] == row[at + 1];
            bool joins_up = row[at] == last_row[at];
            right |= (uint64_t)joins_right << (at % WORD_BITS);
            up |= (uint64_t)joins_up << (at % WORD_BITS);

            non_letters += !is_letter(row[at], ignored_bits);
            last_row[at] = row[at];
        }

        found.right[start / WORD_BITS] = right;
        found.up[start / WORD_BITS] = up;
    }
    return non_letters;
}

#if CAN_BUILD_AVX2
#include <immintrin.h>

enum { VECTOR_SIZE = 32 };

/* The same, for a whole row. Its last word is left to the portable code, since its last cell has no right neighbour. */
WITH_AVX2 static size_t compare_with_avx2(const char *row, char *last_row, size_t width, char ignored_bits,
                                          joins found) {
    /* Adding `shift` moves 'A' to the least signed byte, so that one comparison finds all that are not capitals. */
    const __m256i shift = _mm256_set1_epi8((char)(INT8_MIN - 'A'));
    const __m256i shifted_z = _mm256_set1_epi8(INT8_MIN + ('Z' - 'A'));
    const __m256i ignored = _mm256_set1_epi8(ignored_bits);

    size_t non_letters = 0;
    size_t last_word_start = (width - 1) / WORD_BITS * WORD_BITS;
    for (size_t at = 0; at < last_word_start; at += VECTOR_SIZE) {
        __m256i here = _mm256_loadu_si256((const __m256i *)(row + at));
        __m256i next = _mm256_loadu_si256((const __m256i *)(row + at + 1));
        __m256i over = _mm256_loadu_si256((const __m256i *)(last_row + at));
        int right = _mm256_movemask_epi8(_mm256_cmpeq_epi8(here, next));
        int up = _mm256_movemask_epi8(_mm256_cmpeq_epi8(here, over));

        __m256i capitals = _mm256_andnot_si256(ignored, here);
        __m256i shifted = _mm256_add_epi8(capitals, shift);
        int past_z = _mm256_movemask_epi8(_mm256_cmpgt_epi8(shifted, shifted_z));

        _mm256_storeu_si256((__m256i *)(last_row + at), here);
        memcpy((char *)found.right + at / 8, &right, sizeof right);
        memcpy((char *)found.up + at / 8, &up, sizeof up);
        non_letters += (size_t)__builtin_popcount((unsigned)past_z);
    }

    return non_letters + compare_portably(row, last_row, last_word_start, width, ignored_bits, found);
}
#endif

/* Fills in `below` from a new row's marks, and returns how many of them are not letters. */
static size_t find_joins(const window *self, const char *marks, cpu_path path) {
    const lshapes_input *board = self->board;
#if CAN_BUILD_AVX2
    if (path == CPU_AVX2)
        return compare_with_avx2(marks, self->last_row, board->width, case_bits(board), self->below);
#else
    (void)path;
#endif
    return compare_portably(marks, self->last_row, 0, board->width, case_bits(board), self->below);
}

static bool has_well_formed_row(const lshapes_input *board, scanner *scan) {
    if (!scan_has_token(scan, board->width))
        return false;

    const char *marks = scan->in->at;
    for (uint32_t column = 0; column < board->width; column++)
        if (marks[column] != '.' && !is_letter(marks[column], case_bits(board)))
            return false;
    return true;
}

/* Says what is wrong with a row that is not all letters but for a dot on the hole. */
static gw_status refuse_row(const lshapes_input *board, scanner *scan, uint32_t row, gw_reason *why) {
    char what[32];
    snprintf(what, sizeof what, "row %" PRIu32, row + 1);

    if (!has_well_formed_row(board, scan)) {
        if (board->takes_small_letters)
            return scan_refuse_token(scan, what, board->width, "." CAPITALS SMALL_LETTERS, "a letter or '.'", why);
        return scan_refuse_token(scan, what, board->width, "." CAPITALS, "a capital letter or '.'", why);
    }

    /* What is left is a dot off the hole, or a letter on it. */
    const char *marks = scan->in->at;
    uint32_t column = 0;
    while ((marks[column] == '.') == is_hole(board, row, column))
        column++;
    assert(column < board->width);

    reason_set(why, GW_INVALID, GW_CODE_HOLE, "%s, column %" PRIu32 " %s", what, column + 1,
               marks[column] == '.' ? "is not covered; only the hole may be '.'" : "is the hole; it must be '.'");
    reason_add_cell(why, row, column);
    return GW_INVALID;
}

static gw_status take_row(window *self, scanner *scan, uint32_t row, cpu_path path, gw_reason *why) {
    const lshapes_input *board = self->board;
    TRY(scan_separator(scan, '\n', why));
    if (!scan_has_token(scan, board->width))
        return refuse_row(board, scan, row, why);

    const char *marks = scan->in->at;
    size_t non_letters = find_joins(self, marks, path);
    bool is_well_marked = non_letters == 0;
    if (row_has_hole(board, row))
        is_well_marked = non_letters == 1 && marks[board->hole_column] == '.';
    if (!is_well_marked)
        return refuse_row(board, scan, row, why);

    scan->in->at += board->width;
    return GW_OK;
}

static bool has_bit(const uint64_t *bits, uint32_t at) {
    return bits[at / WORD_BITS] >> (at % WORD_BITS) & 1;
}

static const char *patch_fault_in_words(bool left, bool right, bool up, bool down) {
    if (!left && !right && !up && !down)
        return "is a single cell; every tile must be an L of three cells";
    if ((left && right) || (up && down))
        return "has three cells in a line; every tile must be an L, and tiles that touch need different letters";
    return "is not an L of three cells; every tile must be, and tiles that touch need different letters";
}

/* The reason's cells are the one at fault, then those that are joined to it. */
static gw_status refuse_patch(const window *self, uint32_t row, uint32_t column, gw_reason *why) {
    bool left = column > 0 && has_bit(self->here.right, column - 1);
    bool right = has_bit(self->here.right, column);
    bool up = has_bit(self->here.up, column);
    bool down = has_bit(self->below.up, column);
    reason_set(why, GW_INVALID, GW_CODE_SHAPE, "the patch of one letter at row %" PRIu32 ", column %" PRIu32 " %s",
               row + 1, column + 1, patch_fault_in_words(left, right, up, down));

    reason_add_cell(why, row, column);
    if (left)
        reason_add_cell(why, row, column - 1);
    if (right)
        reason_add_cell(why, row, column + 1);
    if (up)
        reason_add_cell(why, row - 1, column);
    if (down)
        reason_add_cell(why, row + 1, column);
    return GW_INVALID;
}

/* For each cell of a word, the bit that its neighbour on the left has in a mask. */
static inline uint64_t left_neighbours(const uint64_t *mask, ptrdiff_t word) {
    return mask[word] << 1 | mask[word - 1] >> (WORD_BITS - 1);
}

static inline uint64_t right_neighbours(const uint64_t *mask, ptrdiff_t word) {
    return mask[word] >> 1 | mask[word + 1] << (WORD_BITS - 1);
}

static void find_corners(const window *self) {
    const joins *here = &self->here;
    for (ptrdiff_t word = 0; word < self->words; word++) {
        uint64_t across = here->right[word] | left_neighbours(here->right, word);
        uint64_t up_or_down = here->up[word] | self->below.up[word];
        here->corner[word] = across & up_or_down;
    }
}

/* The cells of a word of `here` that break one of the three conditions. The hole is among them, and so are the bits
 * past the end of the row, because they are joined to nothing. */
static inline uint64_t faults_in(const window *self, ptrdiff_t word) {
    const joins *here = &self->here;
    uint64_t right = here->right[word];
    uint64_t left = left_neighbours(here->right, word);
    uint64_t up = here->up[word];
    uint64_t down = self->below.up[word];
    uint64_t corner = here->corner[word];

    uint64_t alone = ~(left | right | up | down);
    uint64_t in_line = (left & right) | (up & down);
    uint64_t bad_join_right = right & ~(corner ^ right_neighbours(here->corner, word));
    uint64_t bad_join_up = up & ~(corner ^ self->above.corner[word]);
    return alone | in_line | bad_join_right | bad_join_up;
}

static gw_status judge_row(const window *self, uint32_t row, gw_reason *why) {
    find_corners(self);

    /* In nearly every row only the last word has faults: its bits past the end. A loop without branches shows that. */
    ptrdiff_t last_word = self->words - 1;
    uint64_t earlier_faults = 0;
    for (ptrdiff_t word = 0; word < last_word; word++)
        earlier_faults |= faults_in(self, word);

    ptrdiff_t first_suspect = earlier_faults ? 0 : last_word;
    for (ptrdiff_t word = first_suspect; word <= last_word; word++) {
        for (uint64_t faults = faults_in(self, word); faults; faults &= faults - 1) {
            uint32_t column = (uint32_t)word * WORD_BITS + (uint32_t)__builtin_ctzll(faults);
            if (column >= self->board->width)
                break;
            if (!is_hole(self->board, row, column))
                return refuse_patch(self, row, column, why);
        }
    }
    return GW_OK;
}

/* The oldest row's masks become `below`, to be filled in again. */
static void move_down(window *self) {
    joins oldest = self->above;
    self->above = self->here;
    self->here = self->below;
    self->below = oldest;
}

static gw_status check_rows(window *self, reader *answer, cpu_path path, gw_reason *why) {
    scanner scan = scan_start(answer, GW_INVALID, false);
    uint32_t height = self->board->height;

    /* One more row is imagined below the last, joined to nothing. */
    for (uint32_t row = 0; row <= height; row++) {
        move_down(self);
        if (row < height)
            TRY(take_row(self, &scan, row, path, why));
        else
            memset(self->below.up, 0, self->words * sizeof *self->below.up);

        if (row > 0)
            TRY(judge_row(self, row - 1, why));
    }

    return scan_end(&scan, "the last row", why);
}

enum { ROWS_HELD = 3, MASKS_IN_ROW = 3 };

gw_status lshapes_check(const lshapes_input *board, reader *answer, cpu_path path, gw_reason *why) {
    window self = {.board = board, .words = (board->width + WORD_BITS - 1) / WORD_BITS};

    /* One block holds a word of zeros, then each mask with a word of zeros after it, then `last_row`. */
    size_t stride = self.words + 1;
    size_t mask_words = 1 + ROWS_HELD * MASKS_IN_ROW * stride;
    size_t last_row_size = self.words * WORD_BITS;
    uint64_t *memory = heap_zeroed(mask_words * sizeof *memory + last_row_size);
    if (!memory)
        return FAIL_NO_MEMORY(why);

    joins *rows[ROWS_HELD] = {&self.above, &self.here, &self.below};
    for (size_t i = 0; i < ROWS_HELD; i++) {
        uint64_t *masks = memory + 1 + i * MASKS_IN_ROW * stride;
        *rows[i] = (joins){.right = masks, .up = masks + stride, .corner = masks + 2 * stride};
    }
    self.last_row = (char *)(memory + mask_words);

    gw_status status = check_rows(&self, answer, path, why);
    heap_free(memory);
    return status;
}

static gw_status validate(scanner *given, gw_reason *why) {
    lshapes_input board;
    return lshapes_read(given, &board, why);
}

static gw_status check(scanner *given, reader *answer, gw_reason *why) {
    lshapes_input board = {0};
    TRY(lshapes_read(given, &board, why));
    TRY(expect_tiling(&board, given->in->name, why));
    return lshapes_check(&board, answer, cpu_best_path(), why);
}

const problem_rules lshapes_rules = {.validate = validate, .check = check};
