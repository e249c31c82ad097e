/* The tokens of a contest input or answer. Needs libc alone.
 *
 * A lenient scanner takes any white space between tokens. A strict one, for validators, wants the exact separator. */
#ifndef CONTEST_SCANNER_H
#define CONTEST_SCANNER_H

#include "base/reader.h"

typedef struct scanner {
    reader *in;
    gw_status fault; /* what a mistake is: GW_BAD_INPUT in an input, GW_INVALID in an answer */
    bool strict;
    uint64_t line; /* from 1 */
} scanner;

/* FAIL_AT the scanner's line. A text that is not even of the right form gets the code GW_CODE_MALFORMED. */
#define SCAN_FAIL(scan, why, ...) FAIL_AT(why, (scan)->fault, (scan)->in->name, (scan)->line, __VA_ARGS__)

/* A lenient scanner moves to the first token, past any byte-order mark. A strict one wants that token at once. */
scanner scan_start(reader *in, gw_status fault, bool strict);

static inline bool scan_is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Moves to the next token. `separator` is what a strict scanner wants there. */
gw_status scan_separator(scanner *scan, char separator, gw_reason *why);

/* Takes a whole number. `what` names it in a message. A strict scanner refuses leading zeros. */
gw_status scan_number(scanner *scan, const char *what, uint64_t least, uint64_t most, uint64_t *value, gw_reason *why);

/* Does the token end after `length` bytes, which are then all at `scan->in->at`? They may still have spaces among
 * them: the caller reads each anyway, and calls scan_refuse_token for one that it does not like. */
bool scan_has_token(scanner *scan, size_t length);

/* Says what is wrong with a token that should be `length` of the `allowed` characters. */
gw_status scan_refuse_token(scanner *scan, const char *what, size_t length, const char *allowed,
                            const char *allowed_in_words, gw_reason *why);

/* Nothing more may follow. `last` says what came last. */
gw_status scan_end(scanner *scan, const char *last, gw_reason *why);

#endif
