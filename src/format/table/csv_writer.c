#include "format/table/csv_writer.h"

static bool is_negative_number(text_span text) {
    size_t points = 0;
    for (size_t i = 1; i < text.size; i++) {
        points += text.bytes[i] == '.';
        if (text.bytes[i] != '.' && (text.bytes[i] < '0' || text.bytes[i] > '9'))
            return false;
    }
    return text.bytes[0] == '-' && points <= 1;
}

static bool needs_guard(text_span text) {
    while (text.size && text.bytes[0] == '\'')
        text = text_after(text, 1);
    return text.size && text.bytes[0] && strchr("=+-@", text.bytes[0]) && !is_negative_number(text);
}

text_span csv_unguarded(text_span cell) {
    return text_after(cell, cell.size && cell.bytes[0] == '\'' && needs_guard(cell));
}

csv_writer csv_begin(writer *out, bool marked) {
    if (marked)
        write_text(out, "\xEF\xBB\xBF");
    return (csv_writer){.out = out};
}

static void start_cell(csv_writer *csv) {
    if (csv->cells++)
        write_byte(csv->out, ',');
}

/* Semicolons and tabs are quoted too: a spreadsheet that splits there would otherwise start a new, unguarded cell. */
void csv_put_span(csv_writer *csv, text_span text) {
    bool quoted = false;
    text = text_trim(text);
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.bytes[i];
        quoted |= byte == ',' || byte == ';' || byte == '"' || (unsigned char)byte < ' ';
    }
    start_cell(csv);
    if (quoted)
        write_byte(csv->out, '"');
    if (needs_guard(text))
        write_byte(csv->out, '\'');
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '"')
            write_byte(csv->out, '"');
        write_byte(csv->out, text.bytes[i]);
    }
    if (quoted)
        write_byte(csv->out, '"');
}

void csv_put(csv_writer *csv, const char *text) {
    csv_put_span(csv, text_of(text));
}

void csv_put_number(csv_writer *csv, uint64_t number) {
    start_cell(csv);
    write_number(csv->out, number);
}

void csv_end_row(csv_writer *csv) {
    write_byte(csv->out, '\n');
    csv->cells = 0;
}
