#include "format/seat/bookings/need_columns.h"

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

/* With one of these, a header such as "Exit date" or "Fit size" asks nothing that a word or a number could answer. */
static const char detail_terms[] = "date|day|time|port|airport|station|stop|gate|terminal|point|city|country|visa|"
                                   "permit|code|number|size|fee|price";

/* These words of a header add nothing to the need that it names. */
static const char idle_terms[] = "is|has|needs|need|needed|requires|required|uses|user|with|y|n|yes|no|flag";

static bool is_list_header(text_span header) {
    while (header.size && (text_is_digit(header.bytes[header.size - 1]) || header.bytes[header.size - 1] == ')'))
        header.size--;
    return text_has_term(header, list_terms) || text_is_among(header, list_headers);
}

static bool is_answer(text_span value) {
    return (text_says_yes(value) || text_says_no(value)) && !text_is_placeholder(value);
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

/* Does the header ask if the passenger may have an exit seat? Then "declined" is an answer too. */
static bool asks_of_exit(text_span header, unsigned means, bool for_answers) {
    bool asks_if_able = text_has_term(header, "able|capable|willing|fit") || (means && text_has_term(header, "OK"));
    if (!asks_if_able && !text_has_term(header, "exit"))
        return false;

    bool asks_plainly = text_has_term(header, "OK|able|capable|willing|eligible");
    return for_answers || asks_plainly || !text_has_term(header, detail_terms);
}

/* How to read a plain yes or no under the header, or else any other text. */
static need_reading judge_header(text_span header, bool for_answers) {
    const airline_code *code = needs_find_in(header);
    if (!code && for_answers)
        code = airline_code_of_need(header).code;
    unsigned means = code ? code->means : 0;

    if (asks_of_exit(header, means, for_answers)) {
        bool asks_if_barred = text_has_negation(header) || text_has_term(header, "barred|restricted|unable|ineligible");
        return (need_reading){asks_if_barred ? NEED_IF_YES : NEED_IF_NO, MEANS_NO_EXIT, .is_guessed = true};
    }

    /* Under "Medical or dietary needs" may stand a list of them. */
    bool is_list = is_list_header(header);
    if (means && (for_answers || !is_list))
        return (need_reading){NEED_IF_YES, means, .is_guessed = !names_only_need(header)};

    bool is_about_other_things = text_has_term(header, harmless_terms) && !needs_find_in(header);
    if (is_list && !is_about_other_things)
        return (need_reading){.kind = NEEDS_LISTED};
    return (need_reading){.kind = is_list || text_has_term(header, remark_terms) ? NEEDS_IN_REMARKS : NEEDS_BY_CHANCE};
}

static const need_reading *reading_for(const need_column *own, text_span value) {
    return is_answer(value) ? &own->of_answers : &own->of_other_text;
}

static bool is_of_remarks(const need_reading *how) {
    return how->kind == NEEDS_IN_REMARKS || how->kind == NEEDS_BY_CHANCE;
}

static const airline_code *find_in_remark(const need_reading *how, text_span remark) {
    return how->kind == NEEDS_IN_REMARKS ? needs_find_in(remark) : needs_find_plainly(remark);
}

/* The way that a cell of the column is read, and a guessed way before any other. NULL if no cell tells of needs. */
static const need_reading *find_reading_in_use(const need_column *own, const table *rows) {
    const need_reading *found = NULL;
    for (size_t row = 0; row < rows->row_count; row++) {
        text_span value = text_of(table_cell(rows, row, own->column));
        if (!value.size)
            continue;

        const need_reading *how = reading_for(own, value);
        if (how->is_guessed)
            return how;
        if (!found && (!is_of_remarks(how) || find_in_remark(how, value)))
            found = how;
    }
    return found;
}

gw_status need_columns_find(table *rows, const read_context *context, need_columns *self, gw_reason *why) {
    *self = (need_columns){0};
    TRY_NEW(self->items, rows->column_count, context->owner, why);

    for (size_t column = 0; column < rows->column_count; column++) {
        if (rows->columns[column].used)
            continue;

        text_span header = text_of(rows->columns[column].written);
        need_column found = {column, judge_header(header, true), judge_header(header, false)};
        const need_reading *how = find_reading_in_use(&found, rows);
        if (!how)
            continue;

        TRY(table_use(rows, column, why));
        self->items[self->count++] = found;
        if (how->is_guessed)
            note(context_for_lasting_warnings(context),
                 "%s: %s under '%.60s' was taken to bar the exit row. If it does not, rename the column.", rows->file,
                 how->kind == NEED_IF_YES ? "a yes" : "anything but a yes", rows->columns[column].header);
    }
    return GW_OK;
}

static void read_answer(const table *rows, size_t row, size_t column, const need_reading *question, notes *warnings,
                        stated_needs *found) {
    const char *value = table_cell(rows, row, column);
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
             table_line(rows, row), value, rows->columns[column].header);
}

/* A remark may be about somebody else, so it only bars the exit row. */
static void read_remark(const table *rows, size_t row, size_t column, const need_reading *how, notes *warnings,
                        stated_needs *found) {
    const char *remark = table_cell(rows, row, column);
    const airline_code *code = find_in_remark(how, text_of(remark));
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
        size_t column = self->items[i].column;
        const char *value = table_cell(rows, row, column);
        const need_reading *how = reading_for(&self->items[i], text_of(value));
        if (how->kind == NEEDS_LISTED)
            needs_read(value, (uint32_t)table_line(rows, row), warnings, found);
        else if (is_of_remarks(how))
            read_remark(rows, row, column, how, warnings, found);
        else
            read_answer(rows, row, column, how, warnings, found);
    }
}
