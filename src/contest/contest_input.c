#include "contest/contest_input.h"

#include <string.h>

/* A file with this many zeros at its start is no UTF-16, and may be endless. */
enum { MOST_LEADING_ZEROS = 4096 };

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define SPACES " \t\v\f"
#define LINE_ENDS "\r\n"
#define BYTES_OF_MARKS "\xEF\xBB\xBF\xFF\xFE"

/* The first offset from this one on whose byte is neither one of these nor a zero of UTF-16. */
static size_t skip_bytes(const input *file, size_t offset, const char *skipped) {
    for (; offset < file->size; offset++) {
        char byte = file->bytes[offset];
        bool is_skipped = byte ? strchr(skipped, byte) != NULL : offset <= MOST_LEADING_ZEROS;
        if (!is_skipped)
            break;
    }
    return offset;
}

static bool has_one_of(const input *file, size_t offset, const char *bytes) {
    return offset < file->size && file->bytes[offset] && strchr(bytes, file->bytes[offset]);
}

/* A theatre may open with a heading of digits, such as 531.246. A row such as "A ---.---" then follows, past any cross
 * aisle. format/seat/cabin/drawing.c has the whole grammar, but cannot be asked before the bytes are decoded. */
static bool opens_theatre(const input *file, size_t start) {
    size_t heading_end = skip_bytes(file, start, DIGITS ".");
    size_t line_end = skip_bytes(file, heading_end, SPACES);
    size_t row = skip_bytes(file, line_end, SPACES LINE_ENDS ".");
    size_t letters_end = skip_bytes(file, row, LETTERS);
    size_t seats = skip_bytes(file, letters_end, SPACES);

    bool has_letters = has_one_of(file, row, LETTERS) && has_one_of(file, letters_end, SPACES);
    bool has_seats = seats < file->size && !has_one_of(file, seats, LINE_ENDS);
    return has_one_of(file, line_end, LINE_ENDS) && has_letters && has_seats;
}

bool contest_input_is_likely(const input *file, gw_kind kind) {
    size_t start = skip_bytes(file, 0, SPACES LINE_ENDS BYTES_OF_MARKS);
    if (!has_one_of(file, start, DIGITS))
        return false;
    return kind != GW_SEAT || !opens_theatre(file, start);
}

/* A reader of bytes in memory holds nothing, and so needs no closing. */
static reader read_from(const input *text) {
    return reader_open(text->name, gw_from_bytes(text->bytes, text->size));
}

gw_status contest_input_read(contest_input *self, pool *owner, gw_reason *why) {
    reader in = read_from(&self->text);
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    gw_status status = self->problem->pose(&given, owner, &self->posed, why);
    if (status != GW_IMPOSSIBLE)
        return status;

    self->refusal = *why;
    return GW_OK;
}

gw_status contest_input_judge(const contest_input *self, reader *answer, gw_reason *why) {
    reader in = read_from(&self->text);
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    return self->problem->rules->check(&given, answer, why);
}

gw_status contest_input_judge_text(const contest_input *self, const input *answer, gw_reason *why) {
    reader in = read_from(answer);
    return contest_input_judge(self, &in, why);
}
