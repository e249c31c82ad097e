#include "format/table/bare_list.h"

#include "format/text/terms.h"

static const char heading_words[] =
    "name|names|student|students|pupil|pupils|candidates|participants|people|attendees|members|guests|passengers|"
    "class|classes|list|roster|register|group|period|form|grade|year|section|course|exam|homeroom|"
    "namen|schüler|schülerinnen|teilnehmer|studierende|klasse|klassenliste|liste|kurs|"
    "noms|élève|élèves|étudiants|classe|groupe|nombres|alumnos|alumnas|estudiantes|lista|clase|grupo|curso";

static bool is_name_with_comma(const char *line) {
    const char *comma = strchr(line, ',');
    return comma[1] == ' ' && !text_has_digit(text_of(comma));
}

bool bare_list_has_only_names(const sheet *lines) {
    for (size_t row = 0; row < lines->height; row++) {
        const char *line = sheet_cell(lines, row, 0);
        if (strpbrk(line, ";\t") || (strchr(line, ',') && !is_name_with_comma(line)))
            return false;
    }
    return true;
}

/* In a workbook it need not be the first. */
static bool has_one_column(const sheet *cells) {
    for (size_t row = 0; row < cells->height; row++)
        if (cells->rows[row].width && (cells->rows[row].width < cells->width || sheet_filled_count(cells, row) > 1))
            return false;
    return true;
}

/* The sheet's height if there is none. */
static size_t next_filled_row(const sheet *cells, size_t row) {
    while (row < cells->height && !cells->rows[row].width)
        row++;
    return row;
}

static text_span line_at(const sheet *cells, size_t row) {
    return text_of(sheet_cell(cells, row, cells->width - 1));
}

/* HTML, JSON, or a table drawn with bars. */
static bool is_markup(text_span line) {
    return strchr("<{[", *line.bytes) || text_has_byte(line, '|');
}

/* A heading has something that the line after it lacks. So "Class 7B" is one, but "Student 1" above "Student 2" is not.
 */
static bool is_heading(text_span line, text_span next) {
    if (!next.size)
        return false;
    if (text_ends_with(line, ":") || text_starts_with(line, "```"))
        return true;
    if (text_has_term(line, heading_words) && !text_has_term(next, heading_words))
        return true;
    return text_has_digit(line) != text_has_digit(next) && (text_has_digit(line) || !text_has_letter(next));
}

gw_status bare_list_read(const input *file, const read_context *context, sheet *cells, bool *is_list, size_t *first_row,
                         gw_reason *why) {
    *is_list = false;
    sheet list = *cells;
    if (!has_one_column(&list)) {
        if (list.is_workbook)
            return GW_OK;

        /* "Doe, Jane" with quotation marks round "Doe" alone is no name, and cannot be read whole. */
        gw_status status = sheet_read_one_column(file, context, &list, why);
        if (status != GW_OK || !bare_list_has_only_names(&list))
            return status == GW_BAD_INPUT ? GW_OK : status;
    }

    size_t first = next_filled_row(&list, 0);
    if (first == list.height || is_markup(line_at(&list, first)))
        return GW_OK;

    text_span line = line_at(&list, first);
    bool has_heading = is_heading(line, line_at(&list, next_filled_row(&list, first + 1)));
    if (has_heading)
        note(context->warnings,
             "%s was read as a list of names, and its first line, '%.*s', as a heading. If that is somebody's name, "
             "put a line 'name' above it.",
             file->name, SPAN_SHOWN(line));
    else
        note(context->warnings,
             "%s was read as a list of names, and its first line, '%.*s', as one of them. If that is a heading, change "
             "it to 'name'.",
             file->name, SPAN_SHOWN(line));

    *cells = list;
    *first_row = has_heading ? first + 1 : first;
    *is_list = true;
    return GW_OK;
}
