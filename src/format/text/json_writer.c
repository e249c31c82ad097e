#include "format/text/json_writer.h"

#include <string.h>

#include "base/printable.h"

static void write_string(writer *out, const char *text, const char *end) {
    write_byte(out, '"');
    while (text < end) {
        unsigned char lead = (unsigned char)*text;
        size_t size = utf8_character_size(text);
        if (lead == '"' || lead == '\\')
            write_format(out, "\\%c", lead);
        else if (lead < 0x20 || lead == 0x7F)
            write_format(out, "\\u%04x", lead);
        else if (size == 1)
            write_byte(out, *text);
        else if (size == 2 && lead == 0xC2 && (unsigned char)text[1] < 0xA0)
            write_format(out, "\\u%04x", (unsigned char)text[1]);
        else if (size)
            write_bytes(out, text, size);
        else
            write_text(out, "\\ufffd");
        text += MAX(size, 1);
    }
    write_byte(out, '"');
}

void json_start_value(json_writer *json, const char *key) {
    if (json->needs_comma)
        write_bytes(json->out, ", ", 2);
    if (key) {
        write_string(json->out, key, key + strlen(key));
        write_bytes(json->out, ": ", 2);
    }
    json->needs_comma = true;
}

void json_open(json_writer *json, const char *key, char bracket) {
    json_start_value(json, key);
    write_byte(json->out, bracket);
    json->needs_comma = false;
}

void json_close(json_writer *json, char bracket) {
    write_byte(json->out, bracket);
    json->needs_comma = true;
}

void json_text(json_writer *json, const char *key, const char *text) {
    json_start_value(json, key);
    if (text)
        write_string(json->out, text, text + strlen(text));
    else
        write_text(json->out, "null");
}

void json_number(json_writer *json, const char *key, int64_t number) {
    json_start_value(json, key);
    if (number < 0)
        write_byte(json->out, '-');
    write_number(json->out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void json_flag(json_writer *json, const char *key, bool flag) {
    json_start_value(json, key);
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
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        json_start_value(json, NULL);
        write_string(json->out, text, end);
    }
    json_close(json, ']');
}
