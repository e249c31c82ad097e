#include "format/seat/need_columns.h"

#include "format/text/terms.h"

/* A header with one of these terms, perhaps numbered, lists needs or asks if there are any. */
static const char list_terms[] = "SSR|SSRs|needs|need|assistance|requirements|accessibility|Betreuung|Hilfe|"
                                 "Bedürfnisse|besoins|asistencia|necesidades|assistenza";
static const char list_headers[] = "special service|special services|special service request|special service requests|"
                                   "service code|service codes";

/* These ask of a need, but not of one that bears on seating. */
static const char harmless_terms[] = "dietary|diet|meal|meals|food|visa|invoice|receipt|transfer|parking|hotel";

static const char remark_terms[] = "remark|remarks|note|notes|comment|comments|request|requests|OSI|info|information|"
                                   "Bemerkung|Bemerkungen|Hinweis|remarque|remarques|observaciones|notas";

/* These words of a header add nothing to the need that it names. */
static const char idle_terms[] = "is|has|needs|need|needed|requires|required|uses|user|with|y|n|yes|no|flag";

static bool is_list_header(text_span header) {
    while (header.size && (text_is_digit(header.bytes[header.size - 1]) || header.bytes[header.size - 1] == ')'))
        header.size--;
    return text_has_term(header, list_terms) || text_is_among(header, list_headers);
}

static bool is_remark_harmless(const char *remark) {
    return needs_find_in(text_of(remark)) == NULL;
}

static bool is_answer(const char *value) {
    return text_says_yes(text_of(value)) || text_says_no(text_of(value));
}

/* Does the header name the need and nothing else, as "Wheelchair required?" does, but not "Medical insurance"? */
static bool names_only_need(text_span header) {
    if (airline_code_of_need(header).code)
        return true;

    for (text_span term = text_take_term(&header); term.size; term = text_take_term(&header))
        if (!text_is_among(term, idle_terms) && !airline_code_of_need(term).code)
            return false;
    return true;
}

static bool is_no_plain_need(const char *value) {
    return needs_find_plainly(text_of(value)) == NULL;
}

static bool is_not_answer(const char *value) {
    return !is_answer(value) || text_is_placeholder(text_of(value));
}

/* Does the header ask if the passenger may have an exit seat, or has some need? */
static bool judge_question(const table *rows, need_column *found, bool *is_guessed) {
    text_span header = text_of(rows->columns[found->column].written);
    bool has_answers = !table_column_fits(rows, found->column, is_not_answer);
    const airline_code *code = needs_find_in(header);
    if (!code && has_answers)
        code = airline_code_of_need(header).code;
    unsigned means = code ? code->means : 0;

    bool asks_if_able = text_has_term(header, "able|capable|willing|fit") || (means && text_has_term(header, "OK"));
    if (has_answers && (asks_if_able || text_has_term(header, "exit"))) {
        bool asks_if_barred = text_has_negation(header) || text_has_term(header, "barred|restricted|unable|ineligible");
        *found = (need_column){found->column, asks_if_barred ? NEED_IF_YES : NEED_IF_NO, MEANS_NO_EXIT};
        *is_guessed = true;
        return true;
    }

    /* Under "Medical or dietary needs" stands a list of them. */
    if (!means || (!has_answers && is_list_header(header)))
        return false;
    *found = (need_column){found->column, NEED_IF_YES, means};
    *is_guessed = !names_only_need(header);
    return true;
}

/* False if the column says nothing of needs. */
static bool judge_column(const table *rows, need_column *found, bool *is_guessed) {
    text_span header = text_of(rows->columns[found->column].written);
    if (table_column_is_empty(rows, found->column))
        return false;
    if (judge_question(rows, found, is_guessed))
        return true;

    bool is_about_other_things = text_has_term(header, harmless_terms) && !needs_find_in(header);
    if (is_list_header(header) && !is_about_other_things) {
        found->kind = NEEDS_LISTED;
        return true;
    }

    bool has_remarks = is_list_header(header) || text_has_term(header, remark_terms);
    found->kind = has_remarks ? NEEDS_IN_REMARKS : NEEDS_BY_CHANCE;
    return !table_column_fits(rows, found->column, has_remarks ? is_remark_harmless : is_no_plain_need);
}

gw_status need_columns_find(table *rows, const read_context *context, need_columns *self, gw_reason *why) {
    *self = (need_columns){0};
    TRY_NEW(self->items, rows->column_count, context->owner, why);

    for (size_t column = 0; column < rows->column_count; column++) {
        need_column found = {.column = column};
        bool is_guessed = false;
        if (rows->columns[column].used || !judge_column(rows, &found, &is_guessed))
            continue;

        TRY(table_use(rows, column, why));
        self->items[self->count++] = found;
        if (is_guessed)
            note(context->warnings,
                 "%s: a %s under '%.60s' was taken to bar the exit row. If it does not, rename the column.", rows->file,
                 found.kind == NEED_IF_YES ? "yes" : "no", rows->columns[column].header);
    }
    return GW_OK;
}

static void read_answer(const need_column *question, const table *rows, size_t row, notes *warnings,
                        stated_needs *found) {
    const char *value = table_cell(rows, row, question->column);
    text_span text = text_of(value);
    if (question->kind == NEED_IF_NO) {
        if (!text_says_yes(text) && !text_is_placeholder(text))
            found->means |= question->means;
        return;
    }
    if (text_says_no(text))
        return;

    const airline_code *code = needs_find_in(text);
    found->means |= question->means | (code ? code->means : 0);
    if (!code && !text_says_yes(text))
        note(warnings,
             "Line %" PRIu64 ": '%.60s' under '%.60s' was taken as yes, which bars the exit row. Write yes or no.",
             table_line(rows, row), value, rows->columns[question->column].header);
}

/* A remark may be about somebody else, so it only bars the exit row. */
static void read_remark(const table *rows, size_t row, const need_column *remarks, notes *warnings,
                        stated_needs *found) {
    size_t column = remarks->column;
    const char *remark = table_cell(rows, row, column);
    const airline_code *code =
        (remarks->kind == NEEDS_IN_REMARKS ? needs_find_in : needs_find_plainly)(text_of(remark));
    if (!code)
        return;

    text_span name = text_first_choice(code->codes);
    found->means |= MEANS_NO_EXIT | (code->means & MEANS_MEDICAL);
    note(warnings,
         "Line %" PRIu64 ": '%.80s' under '%.60s' may be a need, so it bars the exit row. If it is one, put %.*s under "
         "'needs'; if not, reword it.",
         table_line(rows, row), remark, rows->columns[column].header, SPAN_SHOWN(name));
}

void need_columns_read(const need_columns *self, const table *rows, size_t row, notes *warnings, stated_needs *found) {
    for (size_t i = 0; i < self->count; i++) {
        const need_column *one = &self->items[i];
        if (one->kind == NEEDS_LISTED)
            needs_read(table_cell(rows, row, one->column), (uint32_t)table_line(rows, row), warnings, found);
        else if (one->kind == NEEDS_IN_REMARKS || one->kind == NEEDS_BY_CHANCE)
            read_remark(rows, row, one, warnings, found);
        else
            read_answer(one, rows, row, warnings, found);
    }
}
