/* Whether every patch of one letter is an L-tromino can be told locally. Call two cells that share a side and a letter
 * *joined*, and a cell that is joined both across and down (or up) a *corner*. All patches are Ls exactly when:
 *
 *     every cell but the hole is joined to something;
 *     no cell is joined on two opposite sides;
 *     each join has a corner at just one of its ends.
 *
 * With a bit a cell, these are a few operations for 64 cells. */
#include "contest/lshapes.h"

#include <string.h>

#include "base/heap.h"

gw_status lshapes_read(scanner *given, lshapes_input *board, gw_reason *why) {
    uint64_t n, row, column;
    TRY(scan_number(given, "the board's side N", 1, given->strict ? LSHAPES_JUDGES_MOST : LSHAPES_MOST, &n, why));
    if (given->strict && n & (n - 1))
        return SCAN_FAIL(given, why, GW_CODE_RANGE, "the board's side N is %" PRIu64 "; it must be a power of 2", n);
    TRY(scan_separator(given, '\n', why));
    TRY(scan_number(given, "the hole's row R", 1, n, &row, why));
    TRY(scan_separator(given, ' ', why));
    TRY(scan_number(given, "the hole's column C", 1, n, &column, why));
    *board = (lshapes_input){(uint32_t)n, (uint32_t)n, true, (uint32_t)row - 1, (uint32_t)column - 1, false};
    return scan_end(given, "the hole's column", why);
}

gw_status lshapes_expect_tiling(const lshapes_input *board, const char *name, gw_reason *why) {
    bool has_right_area = board->width % 3 != 0;
    bool has_bad_hole = board->width == 5 && (board->hole_row % 2 || board->hole_column % 2);
    if (has_right_area && !has_bad_hole)
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, name, 0, GW_CODE_RANGE,
                   "a board of side %" PRIu32 " with this hole has no tiling, so no answer can be judged; the "
                   "contest's N is a power of 2",
                   board->width);
}

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
enum { SMALL_LETTER_BIT = 0x20 };

/* The bits in which a letter may differ from a capital. */
static char case_bits(const lshapes_input *board) {
    return board->takes_small_letters ? SMALL_LETTER_BIT : 0;
}

static bool is_letter(char mark, char ignored_bits) {
    int capital = mark & ~ignored_bits;
    return capital >= 'A' && capital <= 'Z';
}

/* For one row, a bit a cell, with a spare word at the end. */
typedef struct joins {
    uint64_t *right, *up, *corner;
} joins;

typedef struct window {
    const lshapes_input *board;
    ptrdiff_t words;
    char *last_row;
    joins above, here, below;
} window;

/* Both find a new row's joins, copy it over `last_row`, and count the bytes that are not letters. */
static size_t compare_portably(const char *row, char *last_row, size_t from, size_t width, char ignored_bits,
                               joins found) {
    size_t others = 0;
    for (size_t start = from; start < width; start += 64) {
        uint64_t right = 0, up = 0;
        for (size_t at = start; at < MIN(start + 64, width); at++) {
            right |= (uint64_t)(at + 1 < width && row[at] == row[at + 1]) << at % 64;
            up |= (uint64_t)(row[at] == last_row[at]) << at % 64;
            others += !is_letter(row[at], ignored_bits);
            last_row[at] = row[at];
        }
        found.right[start / 64] = right;
        found.up[start / 64] = up;
    }
    return others;
}

#if CAN_BUILD_AVX2
#include <immintrin.h>

WITH_AVX2 static size_t compare_with_avx2(const char *row, char *last_row, size_t width, char ignored_bits,
                                          joins found) {
    const __m256i shift = _mm256_set1_epi8((char)(0x80 - 'A')), last_capital = _mm256_set1_epi8(-0x80 + 25);
    const __m256i ignored = _mm256_set1_epi8(ignored_bits);
    size_t others = 0, end = (width - 1) / 64 * 64;
    for (size_t at = 0; at < end; at += 32) {
        __m256i here = _mm256_loadu_si256((const __m256i *)(row + at));
        __m256i next = _mm256_loadu_si256((const __m256i *)(row + at + 1));
        __m256i over = _mm256_loadu_si256((const __m256i *)(last_row + at));
        int right = _mm256_movemask_epi8(_mm256_cmpeq_epi8(here, next));
        int up = _mm256_movemask_epi8(_mm256_cmpeq_epi8(here, over));
        __m256i capitals = _mm256_andnot_si256(ignored, here);
        int strange = _mm256_movemask_epi8(_mm256_cmpgt_epi8(_mm256_add_epi8(capitals, shift), last_capital));
        _mm256_storeu_si256((__m256i *)(last_row + at), here);
        memcpy((char *)found.right + at / 8, &right, sizeof right);
        memcpy((char *)found.up + at / 8, &up, sizeof up);
        others += (size_t)__builtin_popcount((unsigned)strange);
    }
    return others + compare_portably(row, last_row, end, width, ignored_bits, found);
}
#endif

static gw_status refuse_row(const lshapes_input *board, scanner *scan, uint32_t row, gw_reason *why) {
    char what[32];
    snprintf(what, sizeof what, "row %" PRIu32, row + 1);
    bool is_whole = scan_has_token(scan, board->width);
    const char *marks = scan->in->at;
    for (uint32_t at = 0; at < board->width && is_whole; at++)
        is_whole = marks[at] == '.' || is_letter(marks[at], case_bits(board));
    if (!is_whole && board->takes_small_letters)
        return scan_refuse_token(scan, what, board->width, "." CAPITALS SMALL_LETTERS, "a letter or '.'", why);
    if (!is_whole)
        return scan_refuse_token(scan, what, board->width, "." CAPITALS, "a capital letter or '.'", why);
    uint32_t at = 0;
    while ((marks[at] == '.') == (board->has_hole && row == board->hole_row && at == board->hole_column))
        at++;
    reason_set(why, GW_INVALID, GW_CODE_HOLE, "%s, column %" PRIu32 " %s", what, at + 1,
               marks[at] == '.' ? "is not covered; only the hole may be '.'" : "is the hole; it must be '.'");
    reason_add_cell(why, row, at);
    return GW_INVALID;
}

static gw_status take_row(window *self, scanner *scan, uint32_t row, cpu_path path, gw_reason *why) {
    const lshapes_input *board = self->board;
    TRY(scan_separator(scan, '\n', why));
    if (!scan_has_token(scan, board->width))
        return refuse_row(board, scan, row, why);
    const char *marks = scan->in->at;
    bool has_hole = board->has_hole && row == board->hole_row;
    size_t others;
#if CAN_BUILD_AVX2
    if (path == CPU_AVX2)
        others = compare_with_avx2(marks, self->last_row, board->width, case_bits(board), self->below);
    else
#endif
        others = compare_portably(marks, self->last_row, 0, board->width, case_bits(board), self->below);
    (void)path;
    if (others != has_hole || (has_hole && marks[board->hole_column] != '.'))
        return refuse_row(board, scan, row, why);
    scan->in->at += board->width;
    return GW_OK;
}

static bool has_bit(const uint64_t *bits, uint32_t at) {
    return bits[at / 64] >> at % 64 & 1;
}

static gw_status refuse_patch(const window *self, uint32_t row, uint32_t column, gw_reason *why) {
    bool left = column && has_bit(self->here.right, column - 1), right = has_bit(self->here.right, column);
    bool up = has_bit(self->here.up, column), down = has_bit(self->below.up, column);
    reason_set(why, GW_INVALID, GW_CODE_SHAPE, "the patch of one letter at row %" PRIu32 ", column %" PRIu32 " %s",
               row + 1, column + 1,
               !(left || right || up || down) ? "is a single cell; every tile must be an L of three cells"
               : (left && right) || (up && down)
                   ? "has three cells in a line; every tile must be an L, and tiles that touch need different letters"
                   : "is not an L of three cells; every tile must be, and tiles that touch need different letters");
    reason_add_cell(why, row, column);
    const struct {
        bool joined;
        uint32_t row, column;
    } sides[] = {{left, row, column - 1}, {right, row, column + 1}, {up, row - 1, column}, {down, row + 1, column}};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].joined)
            reason_add_cell(why, sides[i].row, sides[i].column);
    return GW_INVALID;
}

static inline uint64_t faults_in(const window *self, ptrdiff_t word) {
    const joins *here = &self->here;
    uint64_t right = here->right[word], left = right << 1 | here->right[word - 1] >> 63;
    uint64_t up = here->up[word], down = self->below.up[word];
    uint64_t corner = here->corner[word], next_corner = corner >> 1 | here->corner[word + 1] << 63;
    return ~(left | right | up | down) | (left & right) | (up & down) | (right & ~(corner ^ next_corner)) |
           (up & ~(corner ^ self->above.corner[word]));
}

static gw_status judge_row(const window *self, uint32_t row, gw_reason *why) {
    const lshapes_input *board = self->board;
    const joins *here = &self->here;
    uint64_t any_fault = 0;
    for (ptrdiff_t word = 0; word < self->words; word++)
        here->corner[word] = (here->right[word] | here->right[word] << 1 | here->right[word - 1] >> 63) &
                             (here->up[word] | self->below.up[word]);
    for (ptrdiff_t word = 0; word + 1 < self->words; word++)
        any_fault |= faults_in(self, word);
    for (ptrdiff_t word = any_fault ? 0 : self->words - 1; word < self->words; word++)
        for (uint64_t faults = faults_in(self, word); faults; faults &= faults - 1) {
            uint32_t column = (uint32_t)word * 64 + (uint32_t)__builtin_ctzll(faults);
            if (column >= board->width)
                break;
            if (!board->has_hole || row != board->hole_row || column != board->hole_column)
                return refuse_patch(self, row, column, why);
        }
    return GW_OK;
}

static gw_status check_rows(window *self, reader *answer, cpu_path path, gw_reason *why) {
    scanner scan = scan_start(answer, GW_INVALID, false);
    for (uint32_t row = 0; row <= self->board->height; row++) {
        joins oldest = self->above;
        self->above = self->here;
        self->here = self->below;
        self->below = oldest;
        if (row < self->board->height)
            TRY(take_row(self, &scan, row, path, why));
        else
            memset(self->below.up, 0, self->words * sizeof *self->below.up);
        if (row > 0)
            TRY(judge_row(self, row - 1, why));
    }
    return scan_end(&scan, "the last row", why);
}

gw_status lshapes_check(const lshapes_input *board, reader *answer, cpu_path path, gw_reason *why) {
    window self = {.board = board, .words = (board->width + 63) / 64};
    size_t stride = self.words + 1; /* a word of zeros lies before and after each mask */
    uint64_t *memory = heap_zeroed((9 * stride + 1 + 8 * self.words) * sizeof *memory);
    if (!memory)
        return FAIL_NO_MEMORY(why);
    uint64_t *next = memory + 1;
    joins *rows[] = {&self.above, &self.here, &self.below};
    for (size_t i = 0; i < COUNT_OF(rows); i++, next += 3 * stride)
        *rows[i] = (joins){next, next + stride, next + 2 * stride};
    self.last_row = (char *)next;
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
    TRY(lshapes_expect_tiling(&board, given->in->name, why));
    return lshapes_check(&board, answer, cpu_best_path(), why);
}

const problem_rules lshapes_rules = {validate, check};
