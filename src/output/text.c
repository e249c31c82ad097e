/* Plain text. An answer's form is its job's own; a list has an empty line between its tilings. */
#include "output/formats.h"

static gw_status write_whole(const view *shown, writer *out, gw_reason *why) {
    if (shown->is_check)
        write_format(out, "%s\n", status_word(shown->reason->status, true));
    if (!view_has_answer(shown))
        return GW_OK;

    if (shown->kind != VIEW_COUNT)
        return shown->job->write_text(shown->state, shown->budget, out, why);
    write_format(out, "%s\n", shown->count);
    return GW_OK;
}

static gw_status write_listed(const view *shown, bool is_first, writer *out, gw_reason *why) {
    if (!is_first)
        write_byte(out, '\n');
    return shown->job->write_text(shown->state, shown->budget, out, why);
}

const output_format text_format = {
    .name = "text",
    .ending = ".txt",
    .write = write_whole,
    .write_listed = write_listed,
};
