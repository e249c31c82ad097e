/* The separator is guessed by scanning the first rows once with each candidate. The right one leaves no quotation
 * broken, is in the most rows, and gives the most rows one length. In
 *
 *     name;age
 *     Doe, Jane;30
 *
 * the semicolon is in two rows and the comma in one, so the semicolon wins. */
#include "format/table/separator.h"

enum { SAMPLED_ROWS = 200 };

/* The earlier wins a tie. */
static const char candidates[] = "\t;,";

typedef struct row_scanner {
    text_span rest;
    char separator;
    uint64_t line;
    uint64_t broken_line; /* 0 until a quoted cell does not end as it should */
    bool cuts_quotes;     /* a cell ends inside a quotation that another candidate opened */
} row_scanner;

static bool is_at(const row_scanner *scan, char byte) {
    return scan->rest.size && *scan->rest.bytes == byte;
}

static bool is_at_row_end(const row_scanner *scan) {
    return !scan->rest.size || is_at(scan, '\n');
}

static bool is_at_cell_end(const row_scanner *scan) {
    return is_at_row_end(scan) || is_at(scan, scan->separator);
}

static char take_byte(row_scanner *scan) {
    char byte = *scan->rest.bytes;
    scan->rest = text_after(scan->rest, 1);
    return byte;
}

static void skip_spaces(row_scanner *scan) {
    while ((is_at(scan, ' ') || is_at(scan, '\t')) && !is_at(scan, scan->separator))
        take_byte(scan);
}

/* A doubled quotation mark needs no care: it closes the quotation and opens it again. */
static void skip_quoted(row_scanner *scan) {
    uint64_t first_line = scan->line;
    bool is_open = false;
    while (scan->rest.size && (is_open || is_at(scan, '"'))) {
        char byte = take_byte(scan);
        if (byte == '"')
            is_open = !is_open;
        else if (byte == '\n')
            scan->line++;
    }

    skip_spaces(scan);
    bool is_broken = is_open || !is_at_cell_end(scan);
    if (is_broken && !scan->broken_line)
        scan->broken_line = first_line;
}

static bool is_candidate(char byte) {
    return byte && strchr(candidates, byte);
}

/* Cut at commas, a;"b,c" gives the cell a;"b with a quotation left open after a semicolon. That speaks against the
 * comma. A mark anywhere else, as in 12" tiles, opens nothing. */
static void skip_unquoted(row_scanner *scan) {
    bool is_open = false;
    char previous = '\0';
    while (!is_at_cell_end(scan)) {
        char byte = take_byte(scan);
        if (byte == '"')
            is_open = !is_open && is_candidate(previous);
        previous = byte;
    }

    if (is_open)
        scan->cuts_quotes = true;
}

static void skip_cell(row_scanner *scan) {
    skip_spaces(scan);
    if (is_at(scan, '"'))
        skip_quoted(scan);
    skip_unquoted(scan);
}

/* Returns how many separators the row has. */
static size_t scan_row(row_scanner *scan) {
    size_t separators = 0;
    for (;;) {
        skip_cell(scan);
        if (is_at_row_end(scan))
            break;
        take_byte(scan);
        separators++;
    }

    if (is_at(scan, '\n'))
        take_byte(scan);
    scan->line++;
    return separators;
}

/* How well a candidate fits, the weightiest first. */
typedef struct separator_fit {
    bool is_sound;     /* it separates something, and agrees with the quotation marks */
    size_t rows_with;  /* that have it */
    size_t rows_alike; /* that have as many of it as the last row that had any */
} separator_fit;

static separator_fit measure_fit(text_span text, char separator) {
    row_scanner scan = {.rest = text, .separator = separator, .line = 1};
    separator_fit fit = {0};
    size_t previous_count = 0;

    for (size_t row = 0; row < SAMPLED_ROWS && scan.rest.size; row++) {
        size_t count = scan_row(&scan);
        if (!count)
            continue;

        fit.rows_with++;
        if (count == previous_count)
            fit.rows_alike++;
        previous_count = count;
    }

    fit.is_sound = fit.rows_with && !scan.broken_line && !scan.cuts_quotes;
    return fit;
}

static bool fits_better(separator_fit one, separator_fit other) {
    if (one.is_sound != other.is_sound)
        return one.is_sound;
    if (one.rows_with != other.rows_with)
        return one.rows_with > other.rows_with;
    return one.rows_alike > other.rows_alike;
}

char separator_guess(text_span text) {
    char best = ',';
    separator_fit best_fit = {0};

    for (const char *candidate = candidates; *candidate; candidate++) {
        separator_fit fit = measure_fit(text, *candidate);
        if (fits_better(fit, best_fit)) {
            best = *candidate;
            best_fit = fit;
        }
    }
    return best;
}

uint64_t separator_find_broken_quote(text_span text, char separator, uint64_t first_line) {
    if (!text_has_byte(text, '"'))
        return 0;

    row_scanner scan = {.rest = text, .separator = separator, .line = first_line};
    while (scan.rest.size && !scan.broken_line)
        scan_row(&scan);
    return scan.broken_line;
}
