#include "contest/abcd.h"

enum { LETTER_COUNT = 4 };
enum { TOP_ROW, BOTTOM_ROW };

#if CAN_BUILD_AVX2
#include <immintrin.h>

enum { VECTOR_SIZE = 32, BLOCK_SIZE = 4 * VECTOR_SIZE };

/* Passes over whole blocks that have no fault, and returns the place from which bytes must be looked at one by one.
 *
 * A letter less 'A' is from 0 to 3, so any other byte leaves one of the six high bits set. Comparing equal neighbours
 * sets all eight. So one test of the high bits finds both kinds of fault. */
WITH_AVX2 static size_t skip_sound_blocks(const char *row, size_t width) {
    const __m256i first_letter = _mm256_set1_epi8('A');
    const __m256i high_bits = _mm256_set1_epi8((char)~(LETTER_COUNT - 1));

    /* A block's last byte is compared with the byte after it, which must be in the row too. */
    size_t at = 0;
    for (; at + BLOCK_SIZE + 1 <= width; at += BLOCK_SIZE) {
        __m256i faults = _mm256_setzero_si256();
        for (size_t part = at; part < at + BLOCK_SIZE; part += VECTOR_SIZE) {
            __m256i here = _mm256_loadu_si256((const __m256i *)(row + part));
            __m256i next = _mm256_loadu_si256((const __m256i *)(row + part + 1));
            __m256i letter_numbers = _mm256_sub_epi8(here, first_letter);
            __m256i equal_neighbours = _mm256_cmpeq_epi8(here, next);
            faults = _mm256_or_si256(faults, _mm256_or_si256(letter_numbers, equal_neighbours));
        }

        if (!_mm256_testz_si256(faults, high_bits))
            break;
    }
    return at;
}
#endif

static bool is_letter(char byte) {
    return byte >= 'A' && byte <= 'D';
}

size_t abcd_valid_length(const char *row, size_t width, cpu_path path) {
    size_t at = 0;
#if CAN_BUILD_AVX2
    if (path == CPU_AVX2)
        at = skip_sound_blocks(row, width);
#else
    (void)path;
#endif

    while (at < width && is_letter(row[at]) && (at == 0 || row[at] != row[at - 1]))
        at++;
    return at;
}

typedef struct letter_row {
    const char *letters; /* in the reader's own bytes */
    size_t clash;        /* the first column that repeats the one before it; the width if there is none */
} letter_row;

static gw_status refuse_row(scanner *scan, const char *what, size_t width, gw_reason *why) {
    return scan_refuse_token(scan, what, width, "ABCD", "A, B, C or D", why);
}

static gw_status take_row(scanner *scan, const char *what, size_t width, letter_row *row, gw_reason *why) {
    bool has_token = scan_has_token(scan, width);
    *row = (letter_row){.letters = scan->in->at};
    if (!has_token)
        return refuse_row(scan, what, width, why);

    /* The sound part ends at a clash or at a byte that is no letter. Such a byte is reported first, wherever it is. */
    size_t sound_length = abcd_valid_length(row->letters, width, cpu_best_path());
    for (size_t column = sound_length; column < width; column++)
        if (!is_letter(row->letters[column]))
            return refuse_row(scan, what, width, why);

    row->clash = sound_length;
    scan->in->at += width;
    return GW_OK;
}

gw_status abcd_read(scanner *given, abcd_input *table, gw_reason *why) {
    uint64_t most = given->strict ? ABCD_JUDGES_MOST : ABCD_MOST;
    uint64_t n;
    TRY(scan_number(given, "N", 1, most, &n, why));
    TRY(scan_separator(given, '\n', why));

    uint64_t top_line = given->line;
    letter_row top;
    table->width = 2 * (size_t)n;
    TRY(take_row(given, "the top row", table->width, &top, why));
    table->top = top.letters;
    TRY(scan_end(given, "the top row", why));
    if (top.clash == table->width)
        return GW_OK;

    assert(top.clash > 0);
    gw_status status = given->strict ? GW_BAD_INPUT : GW_IMPOSSIBLE;
    reason_set_at(why, status, given->in->name, top_line, GW_CODE_PINS,
                  "the top row has %c in both columns %zu and %zu, but neighbours must differ; change one",
                  top.letters[top.clash], top.clash, top.clash + 1);
    reason_add_cell(why, TOP_ROW, top.clash - 1);
    reason_add_cell(why, TOP_ROW, top.clash);
    return status;
}

static gw_status refuse_column(const char *bottom, size_t column, gw_reason *why) {
    reason_set(why, GW_INVALID, GW_CODE_CLASH, "column %zu has %c in both rows; cells that share a side must differ",
               column + 1, bottom[column]);
    reason_add_cell(why, TOP_ROW, column);
    reason_add_cell(why, BOTTOM_ROW, column);
    return GW_INVALID;
}

static gw_status refuse_neighbours(letter_row bottom, gw_reason *why) {
    reason_set(why, GW_INVALID, GW_CODE_CLASH,
               "the bottom row has %c in both columns %zu and %zu; cells that share a side must differ",
               bottom.letters[bottom.clash], bottom.clash, bottom.clash + 1);
    reason_add_cell(why, BOTTOM_ROW, bottom.clash - 1);
    reason_add_cell(why, BOTTOM_ROW, bottom.clash);
    return GW_INVALID;
}

static gw_status refuse_count(const abcd_input *table, const char *bottom, char letter, size_t count, gw_reason *why) {
    reason_set(why, GW_INVALID, GW_CODE_COUNT, "%c fills %zu cells of the table; each letter must fill exactly N = %zu",
               letter, count, table->width / 2);
    for (size_t column = 0; column < table->width; column++)
        if (bottom[column] == letter)
            reason_add_cell(why, BOTTOM_ROW, column);
    return GW_INVALID;
}

static gw_status judge_row(const abcd_input *table, letter_row bottom, gw_reason *why) {
    size_t counts[LETTER_COUNT] = {0};
    for (size_t column = 0; column < table->width; column++) {
        if (bottom.letters[column] == table->top[column])
            return refuse_column(bottom.letters, column, why);
        if (column == bottom.clash)
            return refuse_neighbours(bottom, why);

        counts[bottom.letters[column] - 'A']++;
        counts[table->top[column] - 'A']++;
    }

    /* The counts add up to 4N, so if none is above N then each is exactly N. */
    size_t n = table->width / 2;
    for (int k = 0; k < LETTER_COUNT; k++)
        if (counts[k] > n)
            return refuse_count(table, bottom.letters, (char)('A' + k), counts[k], why);
    return GW_OK;
}

gw_status abcd_check(const abcd_input *table, reader *answer, gw_reason *why) {
    scanner scan = scan_start(answer, GW_INVALID, false);
    letter_row bottom;
    TRY(take_row(&scan, "the bottom row", table->width, &bottom, why));

    /* The row is judged first, because reading on may move its bytes. */
    TRY(judge_row(table, bottom, why));
    return scan_end(&scan, "the bottom row", why);
}

static gw_status validate(scanner *given, gw_reason *why) {
    abcd_input table;
    return abcd_read(given, &table, why);
}

static gw_status check(scanner *given, reader *answer, gw_reason *why) {
    abcd_input table;
    if (abcd_read(given, &table, why) != GW_OK) {
        /* To a checker, even a table that is merely impossible is a fault of the input. */
        why->status = GW_BAD_INPUT;
        return GW_BAD_INPUT;
    }

    return abcd_check(&table, answer, why);
}

const problem_rules abcd_rules = {.validate = validate, .check = check};
