#include <string.h>

#include "command.h"
#include "judge/failing_case.h"
#include "judge/findings.h"
#include "judge/remarks.h"

enum { MOST_OUTPUT_BYTES = 8 * MEGABYTE, DELETE = 0x7F, LEAST_CONTINUATION = 0x80, MOST_CONTINUATION = 0xBF };

typedef struct byte_range {
    unsigned char least, most;
} byte_range;

/* The well-formed UTF-8 characters of more than one byte. The narrow ranges of some second bytes leave out the
 * surrogates, whatever is past U+10FFFF, and the forms that are longer than they need be. */
static const struct character_form {
    byte_range first, second;
    size_t size;
} character_forms[] = {
    {{0xC2, 0xDF}, {0x80, 0xBF}, 2}, /* from U+0080 */
    {{0xE0, 0xE0}, {0xA0, 0xBF}, 3}, /* from U+0800 */
    {{0xE1, 0xEC}, {0x80, 0xBF}, 3}, /* from U+1000 */
    {{0xED, 0xED}, {0x80, 0x9F}, 3}, /* from U+D000 to U+D7FF */
    {{0xEE, 0xEF}, {0x80, 0xBF}, 3}, /* from U+E000 */
    {{0xF0, 0xF0}, {0x90, 0xBF}, 4}, /* from U+10000 */
    {{0xF1, 0xF3}, {0x80, 0xBF}, 4}, /* from U+40000 */
    {{0xF4, 0xF4}, {0x80, 0x8F}, 4}, /* from U+100000 to U+10FFFF */
};

static bool is_in(unsigned char byte, byte_range range) {
    return byte >= range.least && byte <= range.most;
}

static bool has_form(const unsigned char *bytes, size_t left, const struct character_form *form) {
    if (left < form->size || !is_in(bytes[0], form->first) || !is_in(bytes[1], form->second))
        return false;

    for (size_t i = 2; i < form->size; i++)
        if (bytes[i] < LEAST_CONTINUATION || bytes[i] > MOST_CONTINUATION)
            return false;
    return true;
}

static void print_ascii(unsigned char byte) {
    if (byte == '\n')
        fputs("\\n", stdout);
    else if (byte == '"' || byte == '\\')
        printf("\\%c", byte);
    else if (byte < ' ' || byte == DELETE)
        printf("\\u%04x", byte);
    else
        putchar(byte);
}

/* Prints the first character, and returns how many bytes it took. A solution may write anything at all, and a byte that
 * is not UTF-8 becomes the replacement character. */
static size_t print_character(const unsigned char *bytes, size_t left) {
    if (bytes[0] <= DELETE) {
        print_ascii(bytes[0]);
        return 1;
    }

    for (size_t i = 0; i < COUNT_OF(character_forms); i++) {
        const struct character_form *form = &character_forms[i];
        if (has_form(bytes, left, form)) {
            fwrite(bytes, 1, form->size, stdout);
            return form->size;
        }
    }

    fputs("\\ufffd", stdout);
    return 1;
}

static void print_string(const char *bytes, size_t size) {
    putchar('"');
    size_t at = 0;
    while (at < size)
        at += print_character((const unsigned char *)bytes + at, size - at);
    putchar('"');
}

static void print_bytes_field(const char *key, const char *bytes, size_t size) {
    printf(",\"%s\":", key);
    print_string(bytes, size);
}

static void print_text_field(const char *key, const char *text) {
    print_bytes_field(key, text, strlen(text));
}

static void print_cells_field(const gw_reason *reason) {
    fputs(",\"cells\":[", stdout);
    for (size_t i = 0; i < reason->cell_count; i++) {
        if (i > 0)
            putchar(',');
        printf("[%u,%u]", reason->cells[i].row, reason->cells[i].column);
    }
    putchar(']');
}

static void print_remarks_field(const char *key, const remarks *list) {
    printf(",\"%s\":[", key);
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            putchar(',');
        print_string(list->sentences[i].text, list->sentences[i].length);
    }
    putchar(']');
}

static void print_failure_fields(const judgement *found) {
    const trial *worst = &found->worst;
    size_t output_size = found->output.size < MOST_OUTPUT_BYTES ? found->output.size : MOST_OUTPUT_BYTES;

    print_text_field("reason", worst->reason.message);
    print_bytes_field("input", found->input.bytes, found->input.size);
    print_bytes_field("output", found->output.bytes, output_size);
    print_text_field("errors", worst->run.errors);
    print_cells_field(&worst->reason);
    if (worst->crashed.line)
        printf(",\"source_line\":%lu", worst->crashed.line);
}

static void print_case_fields(const failing_case *failing) {
    print_bytes_field("answer", failing->answer.bytes, failing->answer.size);
    print_text_field("repeat", failing->command);
    if (failing->folder)
        print_text_field("saved", failing->folder);
}

static void print_opening_fields(const findings *told) {
    const judgement *found = told->found;
    verdict reached = found->worst.verdict;
    const char *status = reached == ACCEPTED ? "valid" : "invalid";
    printf("{\"status\":\"%s\",\"verdict\":\"%s\",\"tests\":%zu", status, verdict_name(reached), found->tests);
    printf(",\"shortened\":%s", found->is_shortened ? "true" : "false");
    printf(",\"startup_seconds\":%.3f", told->tried->startup.seconds);

    remarks summary = remarks_summary(told);
    remarks warnings = remarks_warnings(told, true);
    print_remarks_field("summary", &summary);
    print_remarks_field("warnings", &warnings);
}

/* The fields of a rejection, one level down. */
static void print_sanitized_field(const failing_case *failing) {
    printf(",\"sanitized\":{\"verdict\":\"%s\"", verdict_name(failing->found->worst.verdict));
    print_failure_fields(failing->found);
    print_case_fields(failing);
    putchar('}');
}

/* `failing` and `step` are empty if there is no such thing. */
static void print_object(const findings *told, const failing_case *failing, const gw_buffer *step) {
    print_opening_fields(told);
    if (told->found->worst.verdict != ACCEPTED)
        print_failure_fields(told->found);

    if (failing->found == told->found)
        print_case_fields(failing);
    else if (failing->found)
        print_sanitized_field(failing);

    if (step->size)
        printf(",\"step\":%s", step->bytes);
    puts("}");
}

gw_status findings_print_json(const findings *told, gw_reason *why) {
    failing_case failing = {0};
    gw_buffer step = {0};

    gw_status status = failing_case_missed_step(told, GW_JSON, &step, why);
    if (status == GW_OK && failing_judgement(told))
        status = failing_case_prepare(&failing, told, false, why);
    if (status == GW_OK)
        print_object(told, &failing, &step);

    gw_buffer_free(&step);
    failing_case_free(&failing);
    return status;
}
