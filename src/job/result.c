/* What a result says, and writing it out. */
#include "job/result.h"

#include "draw/render.h"
#include "format/text/text.h"

bool gw_format_named(const char *name, gw_format *format) {
    static const gw_format formats[] = {GW_TEXT, GW_TEXT, GW_CSV, GW_JSON, GW_JSON, GW_SVG, GW_HTML, GW_HTML, GW_PNG};
    int found = name ? text_choice(text_of(name), "text|txt|csv|json|jsonl|svg|html|htm|png") : -1;
    if (found >= 0)
        *format = formats[found];
    return found >= 0;
}

static gw_status refuse_unknown_format(gw_format format, gw_reason *why) {
    if ((unsigned)format > GW_PNG)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is no format numbered %d", (int)format);
    return GW_OK;
}

gw_status gw_job_expect_format(gw_job *job, gw_format format, gw_reason *why) {
    gw_reason unwanted;
    TRY(refuse_unknown_format(format, why ? why : &unwanted));
    job->expected_formats |= 1U << format;
    return GW_OK;
}

gw_status gw_result_status(const gw_result *result) {
    return result->reason.status;
}

const gw_reason *gw_result_reason(const gw_result *result) {
    return &result->reason;
}

bool gw_result_has_output(const gw_result *result) {
    return result->has_output;
}

const char *gw_result_summary(const gw_result *result) {
    return notes_text(&result->summary);
}

const char *gw_result_warnings(const gw_result *result) {
    return notes_text(&result->warnings);
}

static const char *status_word(gw_status status, bool is_check) {
    static const char *const by_exit[] = {"solved", "impossible", "error", "undecided", "error"};
    return status == GW_INVALID ? "invalid" : status == GW_OK && is_check ? "valid" : by_exit[gw_exit_status(status)];
}

static json_writer begin_json(const gw_reason *reason, bool is_check, writer *out) {
    json_writer json = {.out = out};
    bool has_rooms = false;
    json_open(&json, NULL, '{');
    json_text(&json, "status", status_word(reason->status, is_check));
    if (reason->status == GW_OK)
        return json;
    json_text(&json, "reason", reason->message);
    json_text(&json, "code", reason->code);
    if (reason->line)
        json_number(&json, "line", (int64_t)reason->line);
    if (!reason->cell_count)
        return json;
    json_open(&json, "cells", '[');
    for (size_t i = 0; i < reason->cell_count; i++) {
        json_pair(&json, NULL, reason->cells[i].row, reason->cells[i].column);
        has_rooms |= reason->cells[i].room > 1;
    }
    json_close(&json, ']');
    if (has_rooms) {
        json_open(&json, "cell_rooms", '[');
        for (size_t i = 0; i < reason->cell_count; i++)
            json_number(&json, NULL, reason->cells[i].room);
        json_close(&json, ']');
    }
    return json;
}

json_writer result_begin_json(const gw_result *result, writer *out) {
    json_writer json = begin_json(&result->reason, result->is_check, out);
    json_lines(&json, "summary", notes_text(&result->summary));
    json_lines(&json, "warnings", notes_text(&result->warnings));
    return json;
}

void result_end_json(json_writer *json) {
    json_close(json, '}');
    write_byte(json->out, '\n');
}

gw_status gw_reason_write_json(const gw_reason *reason, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    writer out;
    why = why ? why : &unwanted;
    TRY(writer_open(&out, sink, why));
    json_writer json = begin_json(reason, false, &out);
    result_end_json(&json);
    return writer_close(&out, GW_OK, why);
}

gw_status result_fit_pictures(const gw_result *result, picture_extent extent, gw_reason *why) {
    for (gw_format format = GW_TEXT; format <= GW_PNG; format++)
        if (result->job->expected_formats >> format & 1)
            TRY(extent_fit(&extent, format, why));
    return GW_OK;
}

gw_status result_fit_grid(const gw_result *result, uint32_t height, uint32_t width, gw_reason *why) {
    picture_extent extent = {0};
    extent_add_panel(&extent, height, width);
    return result_fit_pictures(result, extent, why);
}

static gw_status draw(gw_result *result, gw_format format, const terminal *window, writer *out, gw_reason *why) {
    pool scratch = {0};
    picture drawing = {.memory = &scratch,
                       .budget = &result->budget,
                       .reason = &result->reason,
                       .format = format,
                       .wants_lists = format == GW_HTML || window,
                       .is_check = result->is_check};
    gw_status status = job_type_of(result->job->options.kind)->draw(result, &drawing, why);
    if (status == GW_OK) {
        picture_extent extent = picture_measure(&drawing);
        status = extent_fit(&extent, format, why);
    }
    if (status == GW_OK)
        status = window              ? render_terminal(&drawing, *window, out, why)
                 : format == GW_SVG  ? render_svg(&drawing, out, why)
                 : format == GW_HTML ? render_html(&drawing, out, why)
                                     : render_png(&drawing, out, why);
    pool_free(&scratch);
    return status;
}

static gw_status write_to(gw_result *result, gw_format format, writer *out, gw_reason *why) {
    if (format_is_picture(format))
        return result->has_output || result->can_draw ? draw(result, format, NULL, out, why) : GW_OK;
    if (result->has_output && !result->is_check)
        return job_type_of(result->job->options.kind)->write(result, format, out, why);
    if (format == GW_JSON) {
        json_writer json = result_begin_json(result, out);
        result_end_json(&json);
    } else if (result->is_check) {
        write_format(out, "%s\n", status_word(result->reason.status, true));
    }
    return GW_OK;
}

gw_status gw_result_write(gw_result *result, gw_format format, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    writer out;
    why = why ? why : &unwanted;
    TRY(refuse_unknown_format(format, why));
    TRY(writer_open(&out, sink, why));
    budget_restart(&result->budget);
    return writer_close(&out, write_to(result, format, &out, why), why);
}

gw_status gw_result_show(gw_result *result, unsigned columns, unsigned lines, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    writer out;
    why = why ? why : &unwanted;
    if (!result->has_output || !result->can_draw || result->is_list)
        return gw_result_write(result, GW_TEXT, sink, why);
    TRY(writer_open(&out, sink, why));
    budget_restart(&result->budget);
    gw_status status = draw(result, GW_TEXT, &(terminal){columns, lines}, &out, why);
    if (status == GW_OK && result->is_check)
        status = write_to(result, GW_TEXT, &out, why);
    return writer_close(&out, status, why);
}

gw_status result_go_on_writing(gw_result *result, const writer *out, double fraction, gw_reason *why) {
    budget_report(&result->budget, "writing", fraction);
    /* After a failed write, writer_close gives the reason. */
    return writer_failed(out) ? GW_IO_ERROR : budget_poll_cancel(&result->budget, why);
}
