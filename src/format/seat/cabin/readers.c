#include "format/seat/cabin/readers.h"

#include "format/text/decode.h"

static bool looks_like_json(text_span text) {
    text_span start = text_trim(text);
    return start.size && (*start.bytes == '{' || *start.bytes == '[');
}

gw_status cabin_map_read(cabin_map *self, const input *file, uint64_t segment, gw_reason *why) {
    text_span text;
    TRY(decode_text(file, &self->context, &text, why));

    if (looks_like_json(text)) {
        TRY(cabin_map_read_json(self, text, segment, why));
    } else {
        if (segment > 1)
            return FAIL_AT(why, GW_BAD_INPUT, self->file, 0, GW_CODE_SEGMENT,
                           "a drawing has only one segment; drop --segment");
        TRY(cabin_map_read_drawing(self, text, why));
    }

    cabin_finish(self->plane);
    if (!self->plane->seat_count)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, 0, GW_CODE_EMPTY,
                       "there are no seats; give a line of letters such as ABC.DEF, then rows such as '1 ---.---', "
                       "or just rows with letters, such as 'A ---.---'");
    return GW_OK;
}
