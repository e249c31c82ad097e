#include "format/table/person_name.h"

#include "format/text/terms.h"

enum { MOST_TERMS_IN_NAME = 16 };

static bool has_term(text_span text, text_span wanted) {
    for (text_span term = text_take_term(&text); term.size; term = text_take_term(&text))
        if (text_spans_same(term, wanted))
            return true;
    return false;
}

/* "Ada Lee" and "LEE/ADA" include "Lee". But "Lee" does not, since somebody may be called Lee Lee. */
static bool includes(text_span whole, text_span part) {
    size_t count = text_term_count(whole);
    if (count <= text_term_count(part) || count > MOST_TERMS_IN_NAME)
        return false;

    for (text_span term = text_take_term(&part); term.size; term = text_take_term(&part))
        if (!has_term(whole, term))
            return false;
    return true;
}

name_parts person_name_parts(const table *rows, size_t row, name_columns columns) {
    const char *whole = table_cell(rows, row, columns.whole);
    const char *first = table_cell(rows, row, columns.first);
    const char *last = table_cell(rows, row, columns.last);

    /* Beside "Surname" alone, a column "Name" has the first name; beside "First name" alone, the last. */
    bool has_one_part = (columns.first == TABLE_ABSENT) != (columns.last == TABLE_ABSENT);
    if (*whole && (!has_one_part || includes(text_of(whole), text_of(*first ? first : last))))
        return (name_parts){whole, ""};
    if (columns.first == TABLE_ABSENT)
        first = whole;
    else if (columns.last == TABLE_ABSENT)
        last = whole;

    bool is_one_merged_cell = first == last;
    if (!*first || is_one_merged_cell)
        return (name_parts){last, ""};
    return (name_parts){first, last};
}

const char *person_name(const table *rows, size_t row, name_columns columns, pool *owner) {
    name_parts parts = person_name_parts(rows, row, columns);
    return *parts.last ? pool_printf(owner, "%s %s", parts.first, parts.last) : parts.first;
}

static void keep_if_shared(size_t *one, size_t *other) {
    if (*one == TABLE_ABSENT || *other == TABLE_ABSENT) {
        *one = TABLE_ABSENT;
        *other = TABLE_ABSENT;
    }
}

gw_status name_columns_agree(const table *list, name_columns *in_list, const table *answer, name_columns *in_answer,
                             pool *owner, gw_reason *why) {
    if (!answer->row_count)
        return GW_OK;

    const char *sample = person_name(answer, 0, *in_answer, owner);
    for (size_t row = 0; row < list->row_count; row++) {
        const char *name = person_name(list, row, *in_list, owner);
        if (!sample || !name)
            return pool_failure(owner, why);
        if (text_same(name, sample))
            return GW_OK;
    }

    name_columns one = *in_list;
    name_columns other = *in_answer;
    keep_if_shared(&one.whole, &other.whole);
    keep_if_shared(&one.first, &other.first);
    keep_if_shared(&one.last, &other.last);
    if (name_columns_exist(one)) {
        *in_list = one;
        *in_answer = other;
    }
    return GW_OK;
}
