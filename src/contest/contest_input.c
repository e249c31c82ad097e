#include "contest/contest_input.h"

#include <string.h>

/* A file with this many zeros at its start is no UTF-16, and may be endless. */
enum { MOST_LEADING_ZEROS = 4096 };

bool contest_input_is_likely(const input *file) {
    static const char spaces_and_marks[] = " \t\r\n\v\f\xEF\xBB\xBF\xFF\xFE";
    for (size_t i = 0; i < file->size; i++) {
        char byte = file->bytes[i];
        bool is_skipped = byte ? strchr(spaces_and_marks, byte) != NULL : i <= MOST_LEADING_ZEROS;
        if (!is_skipped)
            return byte >= '0' && byte <= '9';
    }
    return false;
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
