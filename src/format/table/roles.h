/* What a reader asks of a table: the roles that its columns may have, and which header says which. */
#ifndef FORMAT_TABLE_ROLES_H
#define FORMAT_TABLE_ROLES_H

#include "format/text/text.h"

enum { TABLE_MOST_ROLES = 32 };
#define TABLE_ABSENT SIZE_MAX

typedef struct table_role {
    /* Headers as text_choice takes them, the best first. The first is the role's name. */
    const char *synonyms;

    /* Headers that give it too, but with a warning, and only if `fits` takes every value. Either may be NULL. */
    const char *guesses;
    bool (*fits)(const char *value);

    bool is_written; /* our own CSV has this column, under the role's name */

    /* Only --column gives a column this role as the table is read. Its synonyms are for table_seek, so they never
     * change which row is the header, or make a table ambiguous. */
    bool is_sought;
} table_role;

typedef struct table_form {
    const table_role *roles; /* the most telling first */
    size_t role_count;
    size_t bare_role; /* of the one column of a list that has no header; TABLE_ABSENT if it must have one */
} table_form;

/* Start one with `form` alone. */
typedef struct table_request {
    const table_form *form;
    const char *chosen[TABLE_MOST_ROLES]; /* by role: the header that the user gave it, "" for none, or NULL */
    bool is_answer;                       /* the table is to be judged, so what we write is read whatever was chosen */
} table_request;

/* Takes a --column, ROLE=HEADER, for the first of these tables that has such a role. `choice` must outlast them. */
gw_status table_choose_column(table_request *requests, size_t count, const char *choice, gw_reason *why);

/* Of two columns for one role, the one with the lower rank has it. */
enum { RANK_CHOSEN = -1, RANK_WITH_REMARK = 1000, RANK_GUESSED = 2000 };

typedef struct header_match {
    size_t role; /* or TABLE_ABSENT */
    int rank;
} header_match;

/* The header's rank among the role's synonyms, whatever was chosen; -1 if it is none of them. */
int table_synonym_rank(const table_form *form, size_t role, const char *header);

header_match table_match_header(const table_request *request, const char *header);

static inline text_span table_role_name(const table_form *form, size_t role) {
    return text_first_choice(form->roles[role].synonyms);
}

#endif
