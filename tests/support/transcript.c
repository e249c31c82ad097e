#include "support/transcript.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/printable.h"
#include "support/archive.h"
#include "support/failing_heap.h"
#include "support/testing.h"
#include "support/texts.h"

enum { MOST_FILES = 64, MOST_SAID_AT_ONCE = 2048 };

/* A longer line is compared by its two ends and its size. */
enum { LONGEST_LINE = 440, SHOWN_END = 120 };

typedef struct transcript {
    const char *name;
    const verb *verbs;
    size_t verb_count;
    pool memory;

    input files[MOST_FILES];
    size_t file_count;
    text_span command;
    text_span target; /* the file that a case fills; empty if a case is more words */
    size_t cases, failures;
} transcript;

static void append(gw_buffer *buffer, text_span text) {
    append_bytes(buffer, text.bytes, text.size);
}

static text_span span_of(const gw_buffer *buffer) {
    return (text_span){or_empty(buffer->bytes), buffer->size};
}

/* Moves the buffer's text to the pool. */
static text_span keep(gw_buffer *buffer, pool *owner) {
    text_span kept = {pool_text(owner, span_of(buffer).bytes, buffer->size), buffer->size};
    EXPECT(kept.bytes, "out of memory");
    gw_buffer_free(buffer);
    return kept;
}

static void expand(text_span text, unsigned long count, bool is_part, gw_buffer *into);

/* What follows a { or a [, as in "3*R#,}" or "Ann|Bo]". */
static void expand_repeat(text_span *text, bool is_part, gw_buffer *into) {
    unsigned long times = strtoul(text_take_until(text, '*').bytes, NULL, 10);
    text_span repeated = text_take_until(text, '}');
    for (unsigned long count = 1; count <= times; count++)
        expand(repeated, count, is_part, into);
}

static void expand_row(text_span *text, unsigned long count, gw_buffer *into) {
    append(into, text_of("<row>"));
    for (text_span cells = text_take_until(text, ']'); cells.size;) {
        append(into, text_of("<c t='str'><v>"));
        expand(text_take_until(&cells, '|'), count, false, into);
        append(into, text_of("</v></c>"));
    }
    append(into, text_of("</row>"));
}

/* `count` is 0 outside a repeat. */
static void expand(text_span text, unsigned long count, bool is_part, gw_buffer *into) {
    while (text.size) {
        char first = *text.bytes;
        text = text_after(text, 1);

        if (first == ' ' && text_starts_with(text, "/ ")) {
            append(into, text_of("\n"));
            text = text_after(text, strlen("/ "));
        } else if (first == '\\' && text_starts_with(text, "x")) {
            char byte = (char)strtoul((char[]){text.bytes[1], text.bytes[2], '\0'}, NULL, 16);
            append(into, (text_span){&byte, 1});
            text = text_after(text, strlen("xE9"));
        } else if (first == '#' && count) {
            char digits[sizeof "18446744073709551615"];
            append(into, (text_span){digits, (size_t)snprintf(digits, sizeof digits, "%lu", count)});
        } else if (first == '{' && text.size && text_is_digit(*text.bytes)) {
            expand_repeat(&text, is_part, into);
        } else if (first == '[' && is_part) {
            expand_row(&text, count, into);
        } else {
            append(into, (text_span){&first, 1});
        }
    }
}

static bool is_named(const input *file, text_span name) {
    return strlen(file->name) == name.size && memcmp(file->name, name.bytes, name.size) == 0;
}

static void set_file(transcript *self, text_span name, text_span content) {
    size_t index = 0;
    while (index < self->file_count && !is_named(&self->files[index], name))
        index++;
    EXPECT(index < MOST_FILES, "%s has too many files", self->name);
    self->file_count = MAX(self->file_count, index + 1);

    gw_buffer expanded = {0};
    expand(content, 0, text_has_byte(name, '!'), &expanded);
    text_span bytes = keep(&expanded, &self->memory);
    self->files[index] = (input){pool_text(&self->memory, name.bytes, name.size), bytes.bytes, bytes.size};
}

bool case_file(test_case *self, const char *name, input *file) {
    text_span rest = text_of(name);
    text_span path = text_take_until(&rest, ':');
    input parts[MOST_FILES];
    size_t part_count = 0;

    for (size_t i = 0; i < self->source->file_count; i++) {
        const input *known = &self->source->files[i];
        if (is_named(known, path)) {
            *file = (input){name, known->bytes, known->size};
            return true;
        }

        bool is_part = strncmp(known->name, name, path.size) == 0 && known->name[path.size] == '!';
        if (is_part && known->size)
            parts[part_count++] = (input){known->name + path.size + 1, known->bytes, known->size};
    }
    if (!part_count)
        return false;

    gw_buffer packed = archive_of(parts, part_count);
    text_span bytes = keep(&packed, &self->memory);
    *file = (input){name, bytes.bytes, bytes.size};
    return true;
}

void say(test_case *self, const char *format, ...) {
    char text[MOST_SAID_AT_ONCE];
    va_list values;
    va_start(values, format);
    int size = vsnprintf(text, sizeof text, format, values);
    va_end(values);

    EXPECT(size >= 0 && (size_t)size < sizeof text, "too much was said at once");
    append(&self->said, text_of(text));
}

void say_text(test_case *self, text_span text) {
    while (text.size) {
        text_span start = text;
        int32_t character = text_take_character(&text);
        text_span taken = text_before(start, text);

        bool is_malformed = character >= 0x80 && taken.size == 1;
        bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        bool is_unseen = character != ' ' && (text_is_space(character) || text_width(taken) == 0);
        if (!is_malformed && !is_control && !is_unseen) {
            append(&self->said, taken);
            continue;
        }

        for (size_t i = 0; i < taken.size; i++)
            say(self, "\\x%02X", (unsigned char)taken.bytes[i]);
    }
}

void say_lines(test_case *self, const char *label, const char *text) {
    for (text_lines lines = {.rest = text_of(text)}; text_next_line(&lines);) {
        say(self, "%s", label);
        say_text(self, lines.line);
        say(self, "\n");
    }
}

bool say_unless_ok(test_case *self, gw_status status, const gw_reason *why) {
    if (status != GW_OK)
        say(self, "exit %d, %s: %s\n", gw_exit_status(status), why->code, why->message);
    return status == GW_OK;
}

/* As the file has it: indented, and with no spaces at the end of a line. */
static void set_out(text_span said, gw_buffer *into) {
    for (text_lines lines = {.rest = said}; text_next_line(&lines);) {
        text_span line = lines.line;
        while (line.size && line.bytes[line.size - 1] == ' ')
            line.size--;
        append(into, text_of(line.size ? "  " : "  (empty)"));

        if (line.size > LONGEST_LINE) {
            char shortened[LONGEST_LINE];
            snprintf(shortened, sizeof shortened, "%.*s ...%zu bytes... %.*s", SHOWN_END, line.bytes, line.size,
                     SHOWN_END, line.bytes + line.size - SHOWN_END);
            make_printable(shortened);
            append(into, text_of(shortened));
        } else {
            append(into, line);
        }
        append(into, text_of("\n"));
    }
}

static const verb *find_verb(const transcript *self, text_span name) {
    for (size_t i = 0; i < self->verb_count; i++)
        if (text_spans_same(name, text_of(self->verbs[i].name)))
            return &self->verbs[i];
    EXPECT(false, "%s has the unknown verb '%.*s'", self->name, SPAN_SHOWN(name));
}

static void run_case(transcript *self, text_span given, text_span expected, uint64_t line) {
    test_case current = {.source = self};
    text_span common = self->command;
    const verb *chosen = find_verb(self, text_take_until(&common, ' '));

    gw_buffer words = {0};
    expand(common, 0, false, &words);
    if (self->target.size) {
        set_file(self, self->target, given);
    } else {
        append(&words, text_of(common.size ? " " : ""));
        expand(given, 0, false, &words);
    }
    current.words = keep(&words, &current.memory);
    chosen->run(&current);

    gw_buffer buffer = {0};
    set_out(span_of(&current.said), &buffer);
    text_span got = keep(&buffer, &current.memory);

    self->cases++;
    if (!got.size || got.size != expected.size || memcmp(got.bytes, expected.bytes, got.size) != 0) {
        fprintf(stderr, "tests/readers/%s:%" PRIu64 ": this case gave\n%s", self->name, line, got.bytes);
        self->failures++;
    }
    gw_buffer_free(&current.said);
    pool_free(&current.memory);
}

/* What follows a line's first word, and the space after that. */
static text_span after_sign(text_span line) {
    text_take_until(&line, ' ');
    return line;
}

static void take_case(transcript *self, text_lines *lines) {
    text_span given = after_sign(lines->line);
    uint64_t line = lines->number;

    text_span start = lines->rest;
    while (text_starts_with(lines->rest, "  "))
        text_next_line(lines);
    run_case(self, given, text_before(start, lines->rest), line);
}

static void take_line(transcript *self, text_lines *lines) {
    text_span line = lines->line;
    if (text_starts_with(line, "?")) {
        take_case(self, lines);
    } else if (text_starts_with(line, "$")) {
        self->command = after_sign(line);
        self->target = text_of("");
    } else if (text_starts_with(line, "<")) {
        self->target = after_sign(line);
    } else if (line.size && !text_starts_with(line, "#")) {
        text_span name = text_take_until(&line, ' ');
        EXPECT(text_starts_with(line, "="), "%s, line %" PRIu64 " means nothing", self->name, lines->number);
        set_file(self, name, after_sign(line));
    }
}

void transcript_run(const char *file_name, const verb *verbs, size_t verb_count) {
    transcript self = {.name = file_name, .verbs = verbs, .verb_count = verb_count};
    long live_before = heap_live_blocks();
    const char *path = pool_printf(&self.memory, EXAMPLES_FOLDER "/../tests/readers/%s", file_name);
    FILE *stream = path ? fopen(path, "rb") : NULL;
    EXPECT(stream, "%s cannot be opened", file_name);

    input file;
    gw_reason why;
    EXPECT_STATUS(input_read(path, gw_from_file(stream), &self.memory, &file, &why), GW_OK, why);
    fclose(stream);

    for (text_lines lines = {.rest = {file.bytes, file.size}}; text_next_line(&lines);)
        take_line(&self, &lines);

    pool_free(&self.memory);
    EXPECT(self.cases > 0 && self.failures == 0, "%zu of %zu cases failed", self.failures, self.cases);
    EXPECT(heap_live_blocks() == live_before, "%ld blocks leak", heap_live_blocks() - live_before);
}
