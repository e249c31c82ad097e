/* JSON: an object on one line, with the fields that every result has and then its job's own. A list has an object for
 * each tiling. */
#include "output/formats.h"

static void write_cells(const gw_reason *reason, json_writer *json) {
    bool has_rooms = false;
    json_open(json, "cells", '[');
    for (size_t i = 0; i < reason->cell_count; i++) {
        json_pair(json, NULL, reason->cells[i].row, reason->cells[i].column);
        has_rooms |= reason->cells[i].room > 1;
    }
    json_close(json, ']');
    if (!has_rooms)
        return;

    json_open(json, "cell_rooms", '[');
    for (size_t i = 0; i < reason->cell_count; i++)
        json_number(json, NULL, reason->cells[i].room);
    json_close(json, ']');
}

static json_writer begin_object(const gw_reason *reason, bool is_check, writer *out) {
    json_writer json = {.out = out};
    json_open(&json, NULL, '{');
    json_text(&json, "status", status_word(reason->status, is_check));
    if (reason->status == GW_OK)
        return json;

    json_text(&json, "reason", reason->message);
    json_text(&json, "code", reason->code);
    if (reason->line)
        json_number(&json, "line", (int64_t)reason->line);
    if (reason->cell_count > 0)
        write_cells(reason, &json);
    return json;
}

static void end_object(json_writer *json) {
    json_close(json, '}');
    write_byte(json->out, '\n');
}

static void write_change(const gw_change *change, json_writer *json) {
    json_open(json, change->option, '[');
    for (size_t i = 0; i < change->value_count; i++)
        json_text(json, NULL, change->values[i]);
    json_close(json, ']');
}

/* The field comes with "impossible" and "undecided", even if it is empty. `advice` may be NULL. */
static void write_advice(gw_status status, const advice_list *advice, json_writer *json) {
    if (status != GW_IMPOSSIBLE && status != GW_UNDECIDED)
        return;

    json_open(json, "advice", '[');
    for (size_t i = 0; advice && i < advice->count; i++) {
        const gw_advice *mend = &advice->entries[i].shown;
        json_open(json, NULL, '{');
        json_text(json, "text", mend->text);
        json_open(json, "options", '{');
        for (size_t j = 0; j < mend->change_count; j++)
            write_change(&mend->changes[j], json);
        json_close(json, '}');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static gw_status write_whole(const view *shown, writer *out, gw_reason *why) {
    json_writer json = begin_object(shown->reason, shown->is_check, out);
    write_advice(shown->reason->status, shown->advice, &json);
    json_lines(&json, "summary", notes_text(shown->summary));
    json_lines(&json, "warnings", notes_text(shown->warnings));

    if (view_has_answer(shown) && shown->kind == VIEW_COUNT)
        json_text(&json, "count", shown->count);
    else if (view_has_answer(shown))
        TRY(shown->job->write_json(shown->state, shown->budget, &json, why));

    end_object(&json);
    return GW_OK;
}

static gw_status write_listed(const view *shown, bool is_first, writer *out, gw_reason *why) {
    (void)is_first;
    json_writer json = begin_object(shown->reason, false, out);
    TRY(shown->job->write_json(shown->state, shown->budget, &json, why));
    end_object(&json);
    return GW_OK;
}

const output_format json_format = {
    .name = "json",
    .ending = ".json",
    .other_ending = ".jsonl",
    .write = write_whole,
    .write_listed = write_listed,
};

gw_status gw_reason_write_json(const gw_reason *reason, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    writer out;
    TRY(writer_open(&out, sink, why));

    json_writer json = begin_object(reason, false, &out);
    write_advice(reason->status, NULL, &json);
    end_object(&json);
    return writer_close(&out, GW_OK, why);
}
