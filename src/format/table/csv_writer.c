#include "format/table/csv_writer.h"

/* A lone hyphen counts too. */
static bool is_negative_number(text_span text) {
    if (!text_starts_with(text, "-"))
        return false;

    size_t points = 0;
    for (size_t i = 1; i < text.size; i++) {
        if (text.bytes[i] == '.')
            points++;
        else if (!text_is_digit(text.bytes[i]))
            return false;
    }
    return points <= 1;
}

static bool starts_formula(char byte) {
    return byte == '=' || byte == '+' || byte == '-' || byte == '@';
}

static bool needs_guard(text_span text) {
    while (text_starts_with(text, "'"))
        text = text_after(text, 1);
    return text.size && starts_formula(text.bytes[0]) && !is_negative_number(text);
}

text_span csv_unguarded(text_span cell) {
    if (text_starts_with(cell, "'") && needs_guard(cell))
        return text_after(cell, 1);
    return cell;
}

/* Semicolons and tabs are quoted too: a spreadsheet that splits there would otherwise start a new, unguarded cell. */
static bool needs_quotes(text_span text) {
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.bytes[i];
        if (byte == ',' || byte == ';' || byte == '"' || byte < ' ')
            return true;
    }
    return false;
}

csv_writer csv_begin(writer *out, bool marked) {
    if (marked)
        write_text(out, "\xEF\xBB\xBF");
    return (csv_writer){.out = out};
}

static void start_cell(csv_writer *csv) {
    if (csv->cells > 0)
        write_byte(csv->out, ',');
    csv->cells++;
}

static void put_guarded(csv_writer *csv, text_span text) {
    text = text_trim(text);
    bool is_quoted = needs_quotes(text);

    start_cell(csv);
    if (is_quoted)
        write_byte(csv->out, '"');
    if (needs_guard(text))
        write_byte(csv->out, '\'');

    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '"')
            write_byte(csv->out, '"');
        write_byte(csv->out, text.bytes[i]);
    }

    if (is_quoted)
        write_byte(csv->out, '"');
}

/* Text of these alone needs no trimming, guard or quotation marks. */
static bool is_plain(char byte) {
    return text_is_ascii_letter(byte) || text_is_digit(byte);
}

static void put_text(csv_writer *csv, const char *text) {
    size_t size = 0;
    while (is_plain(text[size]))
        size++;
    if (text[size] != '\0') {
        put_guarded(csv, text_of(text));
        return;
    }

    start_cell(csv);
    for (size_t i = 0; i < size; i++)
        write_byte(csv->out, text[i]);
}

void csv_put(csv_writer *csv, const char *text) {
    /* A grid may send many millions of cells through here, nearly all of them a comma and one letter. */
    bool is_one_character = is_plain(text[0]) && text[1] == '\0';
    if (!is_one_character || csv->cells == 0) {
        put_text(csv, text);
        return;
    }

    char *bytes = writer_claim(csv->out, 2);
    bytes[0] = ',';
    bytes[1] = text[0];
    csv->cells++;
}

void csv_end_row(csv_writer *csv) {
    write_byte(csv->out, '\n');
    csv->cells = 0;
}
