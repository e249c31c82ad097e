/* The public calls that work a contest input step by step. */
#include "contest/registry.h"
#include "format/lesson_writer.h"
#include "format/text/decode.h"
#include "gridwright/lesson.h"

static gw_status expect_text_or_json(gw_format format, gw_reason *why) {
    if (format == GW_TEXT || format == GW_JSON)
        return GW_OK;
    return FAIL(why, GW_BAD_INPUT, GW_CODE_USAGE, "steps are written as text or as JSON; ask for one of those");
}

static gw_status read_decoded(gw_source source, pool *owner, input *decoded, gw_reason *why) {
    input file;
    TRY(input_read("the input", source, owner, &file, why));

    /* A valid input is all ASCII, so a note on its encoding would say nothing. */
    notes unwanted = {0};
    text_span text = {0};
    read_context context = {.owner = owner, .summary = &unwanted, .warnings = &unwanted};
    gw_status status = decode_text(&file, &context, &text, why);
    notes_free(&unwanted);

    *decoded = (input){file.name, text.bytes, text.size};
    return status;
}

static gw_status tell_lesson(const gw_problem *problem, const input *text, lesson *told, gw_reason *why) {
    reader in = reader_open(text->name, gw_from_bytes(text->bytes, text->size));
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    TRY(contest_problem_of(problem)->teach(&given, told, why));

    if (told->has_failed)
        return FAIL_NO_MEMORY(why);
    return GW_OK;
}

static gw_status explain(const gw_problem *problem, gw_source source, gw_format format, gw_sink sink, pool *owner,
                         gw_reason *why) {
    TRY(expect_text_or_json(format, why));

    input text;
    lesson told = {.owner = owner};
    TRY(read_decoded(source, owner, &text, why));
    TRY(tell_lesson(problem, &text, &told, why));

    writer out;
    TRY(writer_open(&out, sink, why));
    if (format == GW_JSON)
        lesson_write_json(&told, &out);
    else
        lesson_write_text(&told, &out);
    return writer_close(&out, GW_OK, why);
}

gw_status gw_contest_explain(const gw_problem *problem, gw_source source, gw_format format, gw_sink sink,
                             gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    pool memory = {0};
    gw_status status = explain(problem, source, format, sink, &memory, why);
    pool_free(&memory);
    return status;
}

/* An output that is not even of the right form has taken no steps, right or wrong. */
static gw_status find_missed_step(const gw_problem *problem, const input *text, const input *output, lesson *told,
                                  const worked_step **missed, gw_reason *why) {
    *missed = NULL;
    gw_source given = gw_from_bytes(text->bytes, text->size);
    gw_status verdict = gw_contest_check(problem, given, gw_from_bytes(output->bytes, output->size), why);
    if (verdict != GW_INVALID)
        return verdict;
    if (gw_reason_code(why) == GW_CODE_MALFORMED)
        return GW_OK;

    TRY(tell_lesson(problem, text, told, why));
    *missed = lesson_first_missed_step(told, output->bytes, output->size);
    return GW_OK;
}

static gw_status explain_miss(const gw_problem *problem, gw_source source, gw_source output_source, gw_format format,
                              gw_sink sink, pool *owner, gw_reason *why) {
    TRY(expect_text_or_json(format, why));

    input text;
    input output;
    TRY(read_decoded(source, owner, &text, why));
    TRY(input_read("the output", output_source, owner, &output, why));

    lesson told = {.owner = owner};
    const worked_step *missed;
    TRY(find_missed_step(problem, &text, &output, &told, &missed, why));
    if (!missed)
        return GW_OK;

    writer out;
    TRY(writer_open(&out, sink, why));
    if (format == GW_JSON)
        lesson_write_step_json(&told, missed, &out);
    else
        lesson_write_step_text(&told, missed, &out);
    return writer_close(&out, GW_OK, why);
}

gw_status gw_contest_explain_miss(const gw_problem *problem, gw_source source, gw_source output, gw_format format,
                                  gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    pool memory = {0};
    gw_status status = explain_miss(problem, source, output, format, sink, &memory, why);
    pool_free(&memory);
    return status;
}
