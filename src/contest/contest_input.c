#include "contest/contest_input.h"

#include <string.h>

/* A file with this many zeros at its start is no UTF-16, and may be endless. */
enum { MOST_LEADING_ZEROS = 4096 };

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

static bool has_byte_between(const input *file, size_t offset, char least, char most) {
    return offset < file->size && file->bytes[offset] >= least && file->bytes[offset] <= most;
}

/* A theatre may open with a heading of digits, such as 531.246. A row's letters then follow, past any cross aisle. */
static bool opens_theatre(const input *file, size_t start) {
    size_t word_end = skip_bytes(file, start, "0123456789.");
    size_t line_end = skip_bytes(file, word_end, SPACES);
    size_t next_line = skip_bytes(file, line_end, LINE_ENDS);
    if (next_line == line_end)
        return false;

    size_t row = skip_bytes(file, next_line, SPACES LINE_ENDS ".");
    return has_byte_between(file, row, 'A', 'Z') || has_byte_between(file, row, 'a', 'z');
}

bool contest_input_is_likely(const input *file, gw_kind kind) {
    size_t start = skip_bytes(file, 0, SPACES LINE_ENDS BYTES_OF_MARKS);
    if (!has_byte_between(file, start, '0', '9'))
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
