#include "contest/scanner.h"

#include <string.h>

enum { MOST_SHOWN = 24 }; /* bytes of a token in a message; no number may be as long */

/* A line ends in LF, in CR LF, or in CR alone. */
static void skip_spaces(scanner *scan) {
    int byte = reader_peek(scan->in);
    while (scan_is_space(byte)) {
        scan->in->at++;

        int next = reader_peek(scan->in);
        if (byte == '\n' || (byte == '\r' && next != '\n'))
            scan->line++;
        byte = next;
    }
}

scanner scan_start(reader *in, gw_status fault, bool strict) {
    scanner scan = {.in = in, .fault = fault, .strict = strict, .line = 1};
    if (!strict) {
        reader_skip_byte_order_mark(in);
        skip_spaces(&scan);
    }
    return scan;
}

/* Looks no further than `most` bytes. It may move the bytes, so read `scan->in->at` afterwards. */
static size_t token_length(scanner *scan, size_t most) {
    size_t held = reader_fill(scan->in, most);
    size_t end = MIN(held, most);

    size_t length = 0;
    while (length < end && !scan_is_space(scan->in->at[length]))
        length++;
    return length;
}

static gw_status refuse_separator(const scanner *scan, char separator, gw_reason *why) {
    return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "there must be exactly one %s here, and no other white space",
                     separator == ' ' ? "space" : "line feed");
}

static gw_status take_exact_separator(scanner *scan, char separator, gw_reason *why) {
    if (reader_peek(scan->in) != separator)
        return refuse_separator(scan, separator, why);

    scan->in->at++;
    if (scan_is_space(reader_peek(scan->in)))
        return refuse_separator(scan, separator, why);

    if (separator == '\n')
        scan->line++;
    return GW_OK;
}

gw_status scan_separator(scanner *scan, char separator, gw_reason *why) {
    assert(separator == ' ' || separator == '\n');
    if (scan->strict)
        return take_exact_separator(scan, separator, why);

    skip_spaces(scan);
    return GW_OK;
}

/* False unless all are digits. The value stops growing once it is past `most`, so that it cannot overflow. */
static bool parse_digits(const char *token, size_t length, uint64_t most, uint64_t *value) {
    assert(most < UINT64_MAX / 10);

    *value = 0;
    for (size_t i = 0; i < length; i++) {
        if (token[i] < '0' || token[i] > '9')
            return false;
        if (*value <= most)
            *value = *value * 10 + (uint64_t)(token[i] - '0');
    }
    return true;
}

gw_status scan_number(scanner *scan, const char *what, uint64_t least, uint64_t most, uint64_t *value, gw_reason *why) {
    size_t length = token_length(scan, MOST_SHOWN);
    if (!length)
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED,
                         "%s is missing; give a whole number from %" PRIu64 " to %" PRIu64, what, least, most);

    const char *token = scan->in->at;
    bool is_cut_short = length == MOST_SHOWN;
    bool has_leading_zero = token[0] == '0' && length > 1;
    bool is_number = parse_digits(token, length, most, value) && !(scan->strict && has_leading_zero);
    if (!is_number || is_cut_short || *value < least || *value > most)
        return SCAN_FAIL(scan, why, is_number ? GW_CODE_RANGE : GW_CODE_MALFORMED,
                         "%s is '%.*s%s'; it must be a whole number from %" PRIu64 " to %" PRIu64, what, (int)length,
                         token, is_cut_short ? "..." : "", least, most);

    scan->in->at += length;
    return GW_OK;
}

bool scan_has_token(scanner *scan, size_t length) {
    size_t held = reader_fill(scan->in, length + 1);
    return held == length || (held > length && scan_is_space(scan->in->at[length]));
}

static gw_status refuse_byte(const scanner *scan, const char *what, size_t column, const char *allowed_in_words,
                             gw_reason *why) {
    unsigned char byte = (unsigned char)scan->in->at[column];
    char shown[16];
    if (byte > ' ' && byte <= '~')
        snprintf(shown, sizeof shown, "'%c'", byte);
    else
        snprintf(shown, sizeof shown, "the byte %d", byte);

    return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "%s has %s in column %zu; only %s may be there", what, shown,
                     column + 1, allowed_in_words);
}

gw_status scan_refuse_token(scanner *scan, const char *what, size_t length, const char *allowed,
                            const char *allowed_in_words, gw_reason *why) {
    size_t found = token_length(scan, length + 1);
    const char *token = scan->in->at;
    for (size_t column = 0; column < MIN(found, length); column++) {
        bool is_allowed = token[column] != '\0' && strchr(allowed, token[column]);
        if (!is_allowed)
            return refuse_byte(scan, what, column, allowed_in_words, why);
    }

    assert(found != length);
    if (!found)
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "%s is missing; it needs %zu character%s", what, length,
                         PLURAL(length));
    if (found > length)
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "%s is too long; it needs exactly %zu character%s", what, length,
                         PLURAL(length));
    return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "%s has %zu character%s; it needs %zu, with no spaces between them",
                     what, found, PLURAL(found), length);
}

gw_status scan_end(scanner *scan, const char *last, gw_reason *why) {
    TRY(scan_separator(scan, '\n', why));

    size_t length = token_length(scan, MOST_SHOWN);
    if (length)
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "'%.*s' follows %s; nothing should", (int)length, scan->in->at,
                         last);
    return GW_OK;
}
