#include "judge/findings.h"

#include <stdlib.h>
#include <string.h>

#include "judge/build.h"
#include "judge/excerpt.h"
#include "outputs.h"
#include "report.h"

enum { MOST_JSON_OUTPUT = 8 << 20 };

static void write_quoted(FILE *out, const char *word) {
    bool is_plain =
        *word && !word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:")];
    fputs(is_plain ? "" : "'", out);
    for (; *word; word++)
        fprintf(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    fputs(is_plain ? "" : "'", out);
}

/* A command for the shell that runs just the failing input again. NULL if memory ran out. */
static char *repeating_command(const arguments *given, const judgement *found, const char *folder) {
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    if (!folder) {
        fputs("printf '", out);
        for (const char *at = found->input.bytes; *at; at++)
            fprintf(out, *at == '\n' ? "\\n" : "%c", *at);
        fputs("' | ", out);
    }
    write_quoted(out, given->program);
    fprintf(out, " judge %s --input ", given->operands[0]);
    write_quoted(out, folder ? folder : "-");
    fputs(folder ? "/input.txt" : "", out);
    for (const argument *one = given->options; one < given->options + given->option_count; one++)
        if (strstr("time-limit memory-limit sanitize", one->option->name))
            fprintf(out, " --%s%s%s", one->option->name, one->value ? " " : "", one->value ? one->value : "");
    for (size_t i = 1; i < given->operand_count; i++) {
        fputs(i == given->before_dashes ? " -- " : " ", out);
        write_quoted(out, given->operands[i]);
    }
    fclose(out);
    return text;
}

/* The length of the well-formed UTF-8 character at the start, or 0. */
static size_t character_size(const unsigned char *bytes, size_t left) {
    size_t size = *bytes < 0x80 ? 1 : *bytes < 0xC2 ? 0 : *bytes < 0xE0 ? 2 : *bytes < 0xF0 ? 3 : *bytes < 0xF5 ? 4 : 0;
    unsigned least = *bytes == 0xE0 ? 0xA0 : *bytes == 0xF0 ? 0x90 : 0x80;
    unsigned most = *bytes == 0xED ? 0x9F : *bytes == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < size; i++, least = 0x80, most = 0xBF)
        if (i >= left || bytes[i] < least || bytes[i] > most)
            return 0;
    return size;
}

static void print_json_text(const char *key, const char *text, size_t size) {
    printf(",\"%s\":\"", key);
    for (size_t at = 0, length; at < size; at += length ? length : 1) {
        unsigned char byte = (unsigned char)text[at];
        length = character_size((const unsigned char *)text + at, size - at);
        if (byte == '\n' || byte == '"' || byte == '\\')
            printf("\\%c", byte == '\n' ? 'n' : byte);
        else if (!length || byte < ' ' || byte == 0x7F)
            printf("\\u%04x", length ? byte : 0xFFFD);
        else
            fwrite(text + at, 1, length, stdout);
    }
    putchar('"');
}

typedef struct failing_case {
    gw_buffer answer;
    const char *folder;
    char *command;
} failing_case;

static void print_json(const judgement *found, const failing_case *failing) {
    const trial *worst = &found->worst;
    printf("{\"status\":\"%s\",\"verdict\":\"%s\",\"tests\":%zu", worst->verdict == ACCEPTED ? "valid" : "invalid",
           verdict_name(worst->verdict), found->tests);
    if (worst->verdict != ACCEPTED) {
        print_json_text("reason", worst->reason.message, strlen(worst->reason.message));
        print_json_text("input", found->input.bytes, found->input.size);
        print_json_text("output", found->output.bytes,
                        found->output.size < MOST_JSON_OUTPUT ? found->output.size : MOST_JSON_OUTPUT);
        print_json_text("errors", worst->run.errors, strlen(worst->run.errors));
        fputs(",\"cells\":[", stdout);
        for (size_t i = 0; i < worst->reason.cell_count; i++)
            printf("%s[%u,%u]", i ? "," : "", worst->reason.cells[i].row, worst->reason.cells[i].column);
        putchar(']');
    }
    if (failing->command) {
        print_json_text("answer", failing->answer.bytes, failing->answer.size);
        print_json_text("repeat", failing->command, strlen(failing->command));
    }
    if (failing->folder)
        print_json_text("saved", failing->folder, strlen(failing->folder));
    puts("}");
}

static void print_errors(const trial *worst, size_t most_lines) {
    char errors[sizeof worst->run.errors];
    disarm(memcpy(errors, worst->run.errors, sizeof errors), strlen(worst->run.errors));
    char *rest = errors;
    for (const char *line; most_lines-- && (line = strsep(&rest, "\n"));)
        if (*line || rest)
            printf("    %.200s\n", line);
}

static void print_failure(const solution *tried, const judgement *found, const failing_case *failing) {
    const trial *worst = &found->worst;
    gw_kind kind = tried->problem->kind;
    long first_output_row = kind == GW_COLOUR ? 2 : 1;
    printf("%s on test %zu: %s\n\nInput%s:\n", verdict_name(worst->verdict), found->tests, worst->reason.message,
           found->input.size >= found->first_size ? ""
           : found->is_fully_shrunk               ? ", shrunk to the smallest found that fails in the same way"
                                                  : ", shrunk as far as time allowed");
    excerpt_print(&found->input, 0, kind == GW_TILE ? &(gw_reason){0} : &worst->reason, false);
    puts("Your output:");
    excerpt_print(&found->output, first_output_row, &worst->reason, true);
    printf("%s right answer:\n", kind == GW_SEAT ? "The" : "One");
    excerpt_print(&failing->answer, first_output_row, &worst->reason, false);
    if (*worst->run.errors) {
        puts("Your standard error:");
        print_errors(worst, 12);
    }
    if (failing->folder)
        printf("\nSaved whole in %s: input.txt, output.txt and answer.txt.", failing->folder);
    printf("\nRepeat it with:\n    %s\n", failing->command);
}

static gw_status prepare_case(const arguments *given, const solution *tried, const judgement *found, bool as_json,
                              failing_case *failing, char scratch[PATH_MAX], gw_reason *why) {
    TRY(gw_contest_solve(tried->problem, gw_from_bytes(found->input.bytes, found->input.size),
                         gw_to_buffer(&failing->answer), why));
    failing->folder = arguments_value(given, "save");
    if (!failing->folder && !as_json && !(excerpt_is_whole(&found->input) && excerpt_is_whole(&found->output))) {
        TRY(make_scratch_folder(scratch, why));
        failing->folder = scratch;
    }
    if (failing->folder) {
        TRY(output_save(failing->folder, "input.txt", found->input.bytes, found->input.size, why));
        TRY(output_save(failing->folder, "output.txt", found->output.bytes, found->output.size, why));
        TRY(output_save(failing->folder, "answer.txt", failing->answer.bytes, failing->answer.size, why));
    }
    failing->command = repeating_command(given, found, failing->folder);
    return failing->command ? GW_OK : FAIL_NO_MEMORY(why);
}

gw_status findings_report(const arguments *given, const solution *tried, const judgement *found, bool as_json,
                          gw_reason *why) {
    verdict reached = found->worst.verdict;
    failing_case failing = {0};
    char scratch[PATH_MAX];
    gw_status status = reached == ACCEPTED || reached == COMPILE_ERROR
                           ? GW_OK
                           : prepare_case(given, tried, found, as_json, &failing, scratch, why);
    if (status == GW_OK && as_json) {
        print_json(found, &failing);
    } else if (reached == ACCEPTED) {
        printf("accepted: %zu test%s passed; the slowest took %.2f s of the %g s allowed\n", found->tests,
               found->tests == 1 ? "" : "s", found->slowest, tried->limits.seconds);
    } else if (reached == COMPILE_ERROR) {
        puts("compile-error:");
        print_errors(&found->worst, 40);
    } else if (status == GW_OK) {
        print_failure(tried, found, &failing);
    }
    gw_buffer_free(&failing.answer);
    free(failing.command);
    return status;
}
