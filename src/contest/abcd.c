#include "contest/abcd.h"

#if CAN_BUILD_AVX2
#include <immintrin.h>

/* Returns a place from which the rest must be looked at one by one. */
WITH_AVX2 static size_t sound_blocks(const char *row, size_t width) {
    const __m256i first = _mm256_set1_epi8('A'), beyond = _mm256_set1_epi8((char)0xFC);
    size_t at = 0;
    for (; at + 129 <= width; at += 128) {
        __m256i faults = _mm256_setzero_si256();
        for (size_t part = at; part < at + 128; part += 32) {
            __m256i here = _mm256_loadu_si256((const __m256i *)(row + part));
            __m256i next = _mm256_loadu_si256((const __m256i *)(row + part + 1));
            faults =
                _mm256_or_si256(faults, _mm256_or_si256(_mm256_sub_epi8(here, first), _mm256_cmpeq_epi8(here, next)));
        }
        if (!_mm256_testz_si256(faults, beyond))
            break;
    }
    return at;
}
#endif

static bool is_letter(char byte) {
    return byte >= 'A' && byte <= 'D';
}

size_t abcd_sound_length(const char *row, size_t width, cpu_path path) {
    size_t at = 0;
#if CAN_BUILD_AVX2
    if (path == CPU_AVX2)
        at = sound_blocks(row, width);
#endif
    (void)path;
    while (at < width && is_letter(row[at]) && (at == 0 || row[at] != row[at - 1]))
        at++;
    return at;
}

/* Takes a row of letters, and says where two neighbours are first equal: at `width` if nowhere. */
static gw_status take_row(scanner *scan, const char *what, size_t width, const char **row, size_t *clash,
                          gw_reason *why) {
    bool is_whole = scan_has_token(scan, width);
    *row = scan->in->at;
    *clash = is_whole ? abcd_sound_length(*row, width, cpu_best_path()) : 0;
    for (size_t at = *clash; at < width && is_whole; at++)
        is_whole = is_letter((*row)[at]);
    if (!is_whole)
        return scan_refuse_token(scan, what, width, "ABCD", "A, B, C or D", why);
    scan->in->at += width;
    return GW_OK;
}

gw_status abcd_read(scanner *given, abcd_input *table, gw_reason *why) {
    uint64_t n;
    size_t clash;
    TRY(scan_number(given, "N", 1, given->strict ? ABCD_JUDGES_MOST : ABCD_MOST, &n, why));
    TRY(scan_separator(given, '\n', why));
    uint64_t line = given->line;
    table->width = 2 * (size_t)n;
    TRY(take_row(given, "the top row", table->width, &table->top, &clash, why));
    TRY(scan_end(given, "the top row", why));
    if (clash == table->width)
        return GW_OK;
    reason_set_at(why, given->strict ? GW_BAD_INPUT : GW_IMPOSSIBLE, given->in->name, line, GW_CODE_PINS,
                  "the top row has %c in both columns %zu and %zu, but neighbours must differ; change one",
                  table->top[clash], clash, clash + 1);
    reason_add_cell(why, 0, clash - 1);
    reason_add_cell(why, 0, clash);
    return why->status;
}

static gw_status judge_row(const abcd_input *table, const char *bottom, size_t clash, gw_reason *why) {
    size_t counts[4] = {0};
    for (size_t at = 0; at < table->width; at++) {
        if (bottom[at] == table->top[at]) {
            reason_set(why, GW_INVALID, GW_CODE_CLASH,
                       "column %zu has %c in both rows; cells that share a side must differ", at + 1, bottom[at]);
            reason_add_cell(why, 0, at);
        } else if (at == clash) {
            reason_set(why, GW_INVALID, GW_CODE_CLASH,
                       "the bottom row has %c in both columns %zu and %zu; cells that share a side must differ",
                       bottom[at], at, at + 1);
            reason_add_cell(why, 1, at - 1);
        } else {
            counts[bottom[at] - 'A']++;
            counts[table->top[at] - 'A']++;
            continue;
        }
        reason_add_cell(why, 1, at);
        return GW_INVALID;
    }
    for (int k = 0; k < 4; k++) {
        if (counts[k] <= table->width / 2)
            continue;
        reason_set(why, GW_INVALID, GW_CODE_COUNT,
                   "%c fills %zu cells of the table; each letter must fill exactly N = %zu", 'A' + k, counts[k],
                   table->width / 2);
        for (size_t at = 0; at < table->width; at++)
            if (bottom[at] == 'A' + k)
                reason_add_cell(why, 1, at);
        return GW_INVALID;
    }
    return GW_OK;
}

gw_status abcd_check(const abcd_input *table, reader *answer, gw_reason *why) {
    scanner scan = scan_start(answer, GW_INVALID, false);
    const char *bottom;
    size_t clash;
    TRY(take_row(&scan, "the bottom row", table->width, &bottom, &clash, why));
    TRY(judge_row(table, bottom, clash, why));
    return scan_end(&scan, "the bottom row", why);
}

static gw_status validate(scanner *given, gw_reason *why) {
    abcd_input table;
    return abcd_read(given, &table, why);
}

static gw_status check(scanner *given, reader *answer, gw_reason *why) {
    abcd_input table;
    if (abcd_read(given, &table, why) != GW_OK)
        return why->status = GW_BAD_INPUT;
    return abcd_check(&table, answer, why);
}

const problem_rules abcd_rules = {validate, check};
