#include "format/table/header.h"

#include "format/table/bare_list.h"
#include "format/table/merges.h"
#include "format/table/table.h"
#include "format/text/listing.h"

enum {
    MOST_TITLE_ROWS = 30, /* how many rows that are not empty are searched for the header */
    MOST_SUGGESTED = 5,   /* roles, in the message for a table without a header */
    GUESSES_TO_A_SYNONYM = 2
};

/* Spelt just so, these headers are people's names too. */
static bool is_also_a_name(const char *text) {
    return strcmp(text, "Sid") == 0 || strcmp(text, "Roll") == 0;
}

/* How well this row of the sheet would do as the header: 0 if it names no role. */
static int score_row(const sheet *cells, const table_request *request, size_t row) {
    uint32_t named = 0;
    uint32_t guessed = 0;
    for (size_t column = 0; column < cells->rows[row].width; column++) {
        const char *text = sheet_cell(cells, row, column);
        header_match match = table_match_header(request, text);
        bool heads_table = row == 0 && cells->rows[row].width > 1;
        if (match.role == TABLE_ABSENT || (match.rank != RANK_CHOSEN && is_also_a_name(text) && !heads_table))
            continue;

        if (match.rank < RANK_GUESSED)
            named |= 1U << match.role;
        else
            guessed |= 1U << match.role;
    }
    return GUESSES_TO_A_SYNONYM * __builtin_popcount(named) + __builtin_popcount(guessed & ~named);
}

/* The first row that names the most roles, or TABLE_ABSENT. */
static size_t find_best_row(const sheet *cells, const table_request *request) {
    size_t best = TABLE_ABSENT;
    int best_score = 0;
    size_t rows_seen = 0;

    for (size_t row = 0; row < cells->height && rows_seen < MOST_TITLE_ROWS; row++) {
        size_t width = cells->rows[row].width;
        if (width > 0)
            rows_seen++;

        int score = score_row(cells, request, row);
        if (!score)
            continue;

        /* A lone word above a wider row that is as good is a title, such as "Students". */
        bool best_is_title = score == best_score && cells->rows[best].width == 1 && width > 1;
        if (score > best_score || best_is_title) {
            best = row;
            best_score = score;
        }
    }
    return best;
}

void header_mention_other_sheets(const sheet *cells, gw_reason *why) {
    if (cells->other_sheets)
        reason_append(why, "; or pick another sheet with FILE.xlsx:SHEET (%.200s)", cells->other_sheets);
}

/* Of the rows near the top, the first that has the most cells. */
static size_t find_likeliest_row(const sheet *cells) {
    size_t best = 0;
    for (size_t row = 0; row < MIN(cells->height, MOST_TITLE_ROWS); row++)
        if (sheet_filled_count(cells, row) > sheet_filled_count(cells, best))
            best = row;
    return best;
}

static gw_status refuse_headless(const sheet *cells, const table_form *form, gw_reason *why) {
    if (cells->height == 0) {
        reason_set_at(why, GW_BAD_INPUT, cells->file, 0, GW_CODE_HEADER,
                      "it is empty; add a first row that names the columns, such as ");
    } else {
        size_t row = find_likeliest_row(cells);
        listing headers = {0};
        for (size_t column = 0; column < cells->rows[row].width; column++)
            if (*sheet_cell(cells, row, column))
                listing_add(&headers, sheet_cell(cells, row, column));

        reason_set_at(why, GW_BAD_INPUT, cells->file, cells->rows[row].line, GW_CODE_HEADER,
                      "no column is known among %s; say which is which with --column ROLE=HEADER, or add a first row "
                      "that names them. The roles include ",
                      headers.text);
    }

    for (size_t role = 0; role < MIN(form->role_count, MOST_SUGGESTED); role++) {
        text_span name = table_role_name(form, role);
        reason_append(why, "%s%.*s", role ? ", " : "", SPAN_SHOWN(name));
    }
    header_mention_other_sheets(cells, why);
    return GW_BAD_INPUT;
}

/* With one column, a spreadsheet has no cause to quote the comma in "Doe, Jane", so its rows seem to have more. */
static bool is_one_column_with_separators(const sheet *cells, size_t header) {
    return !cells->is_workbook && cells->rows[header].written == 1 && cells->width > 1;
}

static gw_status read_lines_whole(const input *file, const read_context *context, sheet *cells, gw_reason *why) {
    TRY(sheet_read_one_column(file, context, cells, why));

    if (bare_list_has_only_names(cells))
        note(context->summary, "%s has one column, so each line was read whole.", file->name);
    else
        note(context->warnings,
             "%s has a header of one column, so each line was read whole, separators and all. If there are more "
             "columns, name each in the header.",
             file->name);
    return GW_OK;
}

/* Rows above the header that are as full as it is may be no title, but rows of the table that would be lost. */
static void tell_of_title(const sheet *cells, size_t header, const read_context *context) {
    size_t fullest = 0;
    for (size_t row = 0; row < header; row++)
        fullest = MAX(fullest, sheet_filled_count(cells, row));
    if (!fullest)
        return;

    uint32_t line = cells->rows[header].line;
    if (fullest < sheet_filled_count(cells, header))
        note(context->summary, "%s: what stands above the header on line %" PRIu32 " was taken as a title.",
             cells->file, line);
    else
        note(context->warnings,
             "%s: line %" PRIu32 " was taken as the header, and what stands above it as a title. If the header is "
             "higher up, name its columns with --column ROLE=HEADER.",
             cells->file, line);
}

/* A role's header that is merged downward takes those rows too. Any other merged cell only stands beside them. */
static size_t first_row_under(const sheet *cells, const table_request *request, size_t header) {
    size_t last = header;
    for (size_t i = 0; i < cells->merge_count; i++) {
        sheet_range range = cells->merges[i];
        const char *text = sheet_cell(cells, range.first.row, range.first.column);
        if (range.first.row <= header && table_match_header(request, text).role != TABLE_ABSENT)
            last = MAX(last, range.last.row);
    }
    return last + 1;
}

/* Each would take a column's name with it, and nobody can tell if that column matters. */
static gw_status refuse_uncomputed_headers(const sheet *cells, size_t header, gw_reason *why) {
    for (size_t i = 0; i < cells->uncomputed_count; i++)
        if (header == TABLE_ABSENT || cells->uncomputed[i].row == header)
            return sheet_refuse_uncomputed(cells, cells->uncomputed[i], why);
    return GW_OK;
}

static gw_status start_bare_list(const input *file, const table_request *request, const read_context *context,
                                 sheet *cells, table_start *start, gw_reason *why) {
    size_t role = request->form->bare_role;
    bool may_be_bare = role != TABLE_ABSENT && !request->chosen[role] && !request->is_answer;

    bool is_list = false;
    if (may_be_bare)
        TRY(bare_list_read(file, context, cells, &is_list, &start->first_row, why));
    return is_list ? GW_OK : refuse_headless(cells, request->form, why);
}

gw_status header_find(const input *file, const table_request *request, const read_context *context, sheet *cells,
                      table_start *start, gw_reason *why) {
    TRY(sheet_read(file, context, cells, why));
    if (cells->width > TABLE_MOST_COLUMNS)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_LIMIT,
                       "it has %zu columns, past the limit of %d; delete those that are not needed", cells->width,
                       TABLE_MOST_COLUMNS);
    TRY(sheet_fill_merges(cells, FILL_DOWN, context->owner, why));

    start->header = find_best_row(cells, request);
    if (start->header != TABLE_ABSENT && is_one_column_with_separators(cells, start->header)) {
        TRY(read_lines_whole(file, context, cells, why));
        start->header = find_best_row(cells, request);
    }

    TRY(refuse_uncomputed_headers(cells, start->header, why));
    if (start->header == TABLE_ABSENT)
        return start_bare_list(file, request, context, cells, start, why);

    start->first_row = first_row_under(cells, request, start->header);
    tell_of_title(cells, start->header, context);
    return GW_OK;
}
