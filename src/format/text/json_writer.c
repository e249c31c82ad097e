#include "format/text/json_writer.h"

#include <string.h>

#include "base/printable.h"

/* Writes the character at the start of `text`, and returns how many bytes it took there. */
static inline size_t write_character(writer *out, const char *text) {
    size_t size = utf8_character_size(text);
    if (size == 0) {
        write_text(out, "\\ufffd");
        return 1;
    }

    /* The second set of control characters, U+0080 to U+009F, is C2 80 to C2 9F in UTF-8. */
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] == '"' || bytes[0] == '\\')
        write_format(out, "\\%c", bytes[0]);
    else if (bytes[0] < ' ' || bytes[0] == 0x7F)
        write_format(out, "\\u%04x", bytes[0]);
    else if (bytes[0] == 0xC2 && bytes[1] < 0xA0)
        write_format(out, "\\u%04x", bytes[1]);
    else
        write_bytes(out, text, size);
    return size;
}

static bool is_plain_ascii(unsigned char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

static void write_string(writer *out, const char *text, const char *end) {
    write_byte(out, '"');
    while (text < end) {
        if (is_plain_ascii((unsigned char)*text))
            write_byte(out, *text++);
        else
            text += write_character(out, text);
    }
    write_byte(out, '"');
}

/* Writes the comma and the key. */
static void start_value(json_writer *json, const char *key) {
    if (json->needs_comma)
        write_bytes(json->out, ", ", 2);

    if (key) {
        write_string(json->out, key, key + strlen(key));
        write_bytes(json->out, ": ", 2);
    }
    json->needs_comma = true;
}

void json_open(json_writer *json, const char *key, char bracket) {
    start_value(json, key);
    write_byte(json->out, bracket);
    json->needs_comma = false;
}

void json_close(json_writer *json, char bracket) {
    write_byte(json->out, bracket);
    json->needs_comma = true;
}

void json_text(json_writer *json, const char *key, const char *text) {
    start_value(json, key);
    if (text)
        write_string(json->out, text, text + strlen(text));
    else
        write_text(json->out, "null");
}

void json_number(json_writer *json, const char *key, int64_t number) {
    start_value(json, key);

    uint64_t magnitude = (uint64_t)number;
    if (number < 0) {
        write_byte(json->out, '-');
        magnitude = 0 - magnitude;
    }
    write_number(json->out, magnitude);
}

void json_flag(json_writer *json, const char *key, bool flag) {
    start_value(json, key);
    write_text(json->out, flag ? "true" : "false");
}

void json_pair(json_writer *json, const char *key, uint64_t row, uint64_t column) {
    json_open(json, key, '[');
    write_number(json->out, row);
    write_bytes(json->out, ", ", 2);
    write_number(json->out, column);
    json_close(json, ']');
}

void json_lines(json_writer *json, const char *key, const char *text) {
    json_open(json, key, '[');
    for (const char *end = strchr(text, '\n'); end; end = strchr(text, '\n')) {
        start_value(json, NULL);
        write_string(json->out, text, end);
        text = end + 1;
    }
    json_close(json, ']');
}
