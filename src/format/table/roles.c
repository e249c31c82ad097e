#include "format/table/roles.h"

#include <stdio.h>

#include "format/text/terms.h"

static size_t role_called(const table_form *form, text_span name) {
    for (size_t role = 0; role < form->role_count; role++)
        if (text_has_letter(name) && text_is_among(name, form->roles[role].synonyms))
            return role;
    return TABLE_ABSENT;
}

static gw_status refuse_role(const table_request *requests, size_t count, text_span name, gw_reason *why) {
    reason_set(why, GW_BAD_INPUT, GW_CODE_OPTION, "--column has no role '%.*s' here; choose from", SPAN_SHOWN(name));

    const char *between = " ";
    for (const table_request *request = requests; request < requests + count; request++)
        for (size_t role = 0; role < request->form->role_count; role++) {
            text_span known = table_role_name(request->form, role);
            reason_append(why, "%s%.*s", between, SPAN_SHOWN(known));
            between = ", ";
        }
    return GW_BAD_INPUT;
}

static gw_status give_role(table_request *request, size_t role, const char *header, gw_reason *why) {
    for (size_t other = 0; other < request->form->role_count && *header; other++)
        if (other != role && request->chosen[other] && text_same(request->chosen[other], header))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--column gives '%.80s' two roles; drop one", header);

    request->chosen[role] = header;
    return GW_OK;
}

gw_status table_choose_column(table_request *requests, size_t count, const char *choice, gw_reason *why) {
    if (!count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--column names a column of a table, and this job has none; drop it");
    if (!strchr(choice, '='))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--column is '%.80s'; write ROLE=HEADER, such as name=Who, or ROLE= if no column has the role",
                    choice);

    text_span header = text_of(choice);
    text_span name = text_take_until(&header, '=');
    for (size_t i = 0; i < count; i++) {
        size_t role = role_called(requests[i].form, name);
        if (role != TABLE_ABSENT)
            return give_role(&requests[i], role, text_trim_start(header).bytes, why);
    }
    return refuse_role(requests, count, name, why);
}

/* A header's place among some choices, or -1. One such as "%", with no letter or digit, must be there as it is. */
static int place_among(text_span header, const char *choices) {
    if (!choices)
        return -1;

    int place = text_choice(header, choices);
    bool is_only_signs = place >= 0 && text_term_count(header) == 0;
    if (is_only_signs && (text_has_byte(header, '|') || !text_find(text_of(choices), header)))
        return -1;
    return place;
}

/* A remark in brackets is ignored, so "Age (years)" is "Age", though it ranks after every header without one. But
 * "Age (2)" is not: that is how a second column of one name is written out. -1 if it is none of the choices. */
static int rank_among(text_span header, const char *choices) {
    int place = place_among(header, choices);
    if (place >= 0)
        return place;

    text_span remark = header;
    text_span before_remark = text_take_until(&remark, '(');
    if (!before_remark.size || !remark.size || text_is_digit(*remark.bytes))
        return -1;

    place = place_among(before_remark, choices);
    return place < 0 ? -1 : place + RANK_WITH_REMARK;
}

int table_synonym_rank(const table_form *form, size_t role, const char *header) {
    return rank_among(text_of(header), form->roles[role].synonyms);
}

/* Our own CSV has a role that we write under its own name, whatever the user's list called it. */
static bool goes_by_synonyms(const table_request *request, size_t role, text_span header) {
    const char *chosen = request->chosen[role];
    if (!chosen)
        return !request->form->roles[role].is_sought;

    bool may_be_ours = request->form->roles[role].is_written && (*chosen || request->is_answer);
    return may_be_ours && text_spans_same(header, table_role_name(request->form, role));
}

static header_match match_synonyms(const table_request *request, text_span text) {
    const table_form *form = request->form;
    header_match best = {.role = TABLE_ABSENT};

    for (size_t role = 0; role < form->role_count; role++) {
        if (!goes_by_synonyms(request, role, text))
            continue;

        int rank = rank_among(text, form->roles[role].synonyms);
        if (rank >= 0)
            return (header_match){.role = role, .rank = rank};

        rank = rank_among(text, form->roles[role].guesses);
        if (rank >= 0 && best.role == TABLE_ABSENT)
            best = (header_match){.role = role, .rank = rank + RANK_GUESSED};
    }
    return best;
}

header_match table_match_header(const table_request *request, const char *header) {
    enum { MOST_NUMBERED_BYTES = 64 };
    text_span text = text_of(header);
    if (!text.size)
        return (header_match){.role = TABLE_ABSENT};

    for (size_t role = 0; role < request->form->role_count; role++)
        if (request->chosen[role] && text_same(request->chosen[role], header))
            return (header_match){.role = role, .rank = RANK_CHOSEN};

    /* "Student #" is "Student no", and not "Student". */
    if (header[text.size - 1] == '#' && text.size < MOST_NUMBERED_BYTES) {
        char spelt[MOST_NUMBERED_BYTES + sizeof "no"];
        snprintf(spelt, sizeof spelt, "%.*sno", (int)text.size, header);
        header_match match = match_synonyms(request, text_of(spelt));
        if (match.role != TABLE_ABSENT)
            return match;
    }
    return match_synonyms(request, text);
}
