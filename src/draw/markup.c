#include "draw/markup.h"

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

static bool is_markup(int32_t character) {
    return character == '<' || character == '>' || character == '&' || character == '"' || character == '\'';
}

static bool is_control(int32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

/* A malformed byte is read as U+FFFD, and must not be copied as it is. XML has no place for U+FFFE and U+FFFF. */
static bool needs_replacing(int32_t character) {
    return character >= 0xFFFD && character <= 0xFFFF;
}

void write_escaped(writer *out, text_span text) {
    while (text.size) {
        const char *start = text.bytes;
        int32_t character = text_take_character(&text);

        if (is_markup(character))
            write_format(out, "&#%d;", (int)character);
        else if (is_control(character))
            write_byte(out, ' ');
        else if (needs_replacing(character))
            write_text(out, REPLACEMENT_CHARACTER);
        else
            write_bytes(out, start, (size_t)(text.bytes - start));
    }
}

void write_element(writer *out, const char *tag, const char *text) {
    write_format(out, "<%s>", tag);
    if (text)
        write_escaped(out, text_of(text));
    write_format(out, "</%s>", tag);
}

void write_page_opening(writer *out, const char *title) {
    write_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    write_element(out, "title", title);
    write_text(out, "\n<style>\n");
}

void write_verdict(writer *out, const picture *drawing) {
    const char *opening = picture_verdict(drawing);
    if (!opening)
        return;

    const char *classes = drawing->reason->status == GW_OK ? "verdict valid" : "verdict";
    write_format(out, "<p class=\"%s\">%s", classes, opening);
    write_escaped(out, text_of(drawing->reason->message));
    write_text(out, "</p>\n");
}

void write_table_row(writer *out, const char *tag, const char *const *cells, size_t count) {
    write_text(out, "<tr>");
    for (size_t column = 0; column < count; column++)
        write_element(out, tag, cells[column]);
    write_text(out, "</tr>");
}
