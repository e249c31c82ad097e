#include "contest/scanner.h"

#include <string.h>

enum { MOST_SHOWN = 24 };

static void skip_spaces(scanner *scan) {
    for (int byte; scan_is_space(byte = reader_peek(scan->in));) {
        scan->in->at++;
        scan->line += byte == '\n' || (byte == '\r' && reader_peek(scan->in) != '\n');
    }
}

scanner scan_start(reader *in, gw_status fault, bool strict) {
    scanner scan = {in, fault, strict, 1};
    if (strict)
        return scan;
    reader_skip_byte_order_mark(in);
    skip_spaces(&scan);
    return scan;
}

static size_t token_length(scanner *scan, size_t most) {
    size_t held = reader_fill(scan->in, most), length = 0;
    while (length < MIN(held, most) && !scan_is_space(scan->in->at[length]))
        length++;
    return length;
}

gw_status scan_separator(scanner *scan, char separator, gw_reason *why) {
    if (!scan->strict) {
        skip_spaces(scan);
        return GW_OK;
    }
    bool is_there = reader_peek(scan->in) == separator;
    scan->in->at += is_there;
    if (!is_there || scan_is_space(reader_peek(scan->in)))
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "there must be exactly one %s here, and no other white space",
                         separator == ' ' ? "space" : "line feed");
    scan->line += separator == '\n';
    return GW_OK;
}

gw_status scan_number(scanner *scan, const char *what, uint64_t least, uint64_t most, uint64_t *value, gw_reason *why) {
    size_t length = token_length(scan, MOST_SHOWN);
    const char *token = scan->in->at;
    bool is_number = length > 0 && !(scan->strict && token[0] == '0' && length > 1);
    *value = 0;
    for (size_t i = 0; i < length && is_number; i++) {
        is_number = token[i] >= '0' && token[i] <= '9';
        *value = *value > most ? *value : *value * 10 + (uint64_t)(token[i] - '0');
    }
    if (is_number && length < MOST_SHOWN && *value >= least && *value <= most) {
        scan->in->at += length;
        return GW_OK;
    }
    if (!length)
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED,
                         "%s is missing; give a whole number from %" PRIu64 " to %" PRIu64, what, least, most);
    return SCAN_FAIL(scan, why, is_number ? GW_CODE_RANGE : GW_CODE_MALFORMED,
                     "%s is '%.*s%s'; it must be a whole number from %" PRIu64 " to %" PRIu64, what, (int)length, token,
                     length == MOST_SHOWN ? "..." : "", least, most);
}

bool scan_has_token(scanner *scan, size_t length) {
    size_t held = reader_fill(scan->in, length + 1);
    return held == length || (held > length && scan_is_space(scan->in->at[length]));
}

gw_status scan_refuse_token(scanner *scan, const char *what, size_t length, const char *allowed,
                            const char *allowed_in_words, gw_reason *why) {
    size_t found = token_length(scan, length + 1);
    const char *token = scan->in->at;
    for (size_t i = 0; i < MIN(found, length); i++) {
        if (token[i] && strchr(allowed, token[i]))
            continue;
        char shown[16];
        snprintf(shown, sizeof shown, token[i] > ' ' && token[i] < 0x7F ? "'%c'" : "the byte %d", token[i] & 0xFF);
        return SCAN_FAIL(scan, why, GW_CODE_MALFORMED, "%s has %s in column %zu; only %s may be there", what, shown,
                         i + 1, allowed_in_words);
    }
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
