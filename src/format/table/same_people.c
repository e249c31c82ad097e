/* People are matched in passes, the surest first: by ID and name, by ID alone, and by party and name where either row
 * has no ID. Namesakes are taken in order. Two rows that have different IDs are two people, whatever their names,
 * unless they have one name in one party: a ticket that is issued again gets a new number. */
#include "format/table/same_people.h"

#include "format/text/namesakes.h"
#include "format/text/terms.h"

typedef struct listed_people {
    const people_list *people;
    size_t id_column; /* or TABLE_ABSENT */
    bool *is_matched;
} listed_people;

/* What a row of one list must have to take part in a pass, and is then known by. */
typedef struct pass_key {
    bool has_id, has_name, has_party;
    bool lacks_id;
} pass_key;

static const struct {
    pass_key today, plan;
} passes[] = {
    {{.has_id = true, .has_name = true}, {.has_id = true, .has_name = true}},
    {{.has_id = true}, {.has_id = true}},
    {{.has_name = true}, {.has_name = true, .lacks_id = true}},
    {{.has_name = true, .lacks_id = true}, {.has_name = true}},
    {{.has_name = true, .has_party = true}, {.has_name = true, .has_party = true}},
};

const char *table_id(const table *rows, size_t row, size_t column) {
    text_span id = text_of(table_cell(rows, row, column));
    if (text_is_placeholder(id))
        return "";
    return text_is_digits(id) ? text_as_resaved(id).bytes : id.bytes;
}

static gw_status count_shared_ids(const listed_people *today, const listed_people *plan, pool *scratch, size_t *count,
                                  gw_reason *why) {
    name_index ids = {0};
    uint32_t number;
    for (size_t row = 0; row < today->people->count; row++)
        TRY(name_index_add(&ids, text_of(table_id(today->people->rows, row, today->id_column)), scratch, &number, why));

    *count = 0;
    for (size_t row = 0; row < plan->people->count; row++) {
        const char *id = table_id(plan->people->rows, row, plan->id_column);
        *count += *id && name_index_find(&ids, text_of(id), &number);
    }
    return GW_OK;
}

/* Each list may have two kinds of ID. The pair that agrees most often is used, and none if none ever does. */
static gw_status choose_ids(listed_people *today, listed_people *plan, pool *scratch, gw_reason *why) {
    size_t most = 0;
    for (size_t i = 0; i < KINDS_OF_ID; i++)
        for (size_t k = 0; k < KINDS_OF_ID; k++) {
            listed_people one = {today->people, today->people->ids[i], NULL};
            listed_people other = {plan->people, plan->people->ids[k], NULL};
            size_t shared = 0;
            if (one.id_column != TABLE_ABSENT && other.id_column != TABLE_ABSENT)
                TRY(count_shared_ids(&one, &other, scratch, &shared, why));
            if (shared <= most)
                continue;

            most = shared;
            today->id_column = one.id_column;
            plan->id_column = other.id_column;
        }
    return GW_OK;
}

/* False if the row takes no part. Its `code` is its ID or its party. */
static bool key_of(const listed_people *list, size_t row, pass_key key, const char **code, const char **name) {
    const people_list *people = list->people;
    if (list->is_matched[row])
        return false;

    const char *id = table_id(people->rows, row, list->id_column);
    const char *party = table_id(people->rows, row, people->party);
    *code = key.has_id ? id : party;
    *name = key.has_name && people->names ? people->names[row] : "";

    if (key.has_party)
        return *party && **name;
    return *id ? !key.lacks_id : !key.has_id;
}

static gw_status run_pass(size_t pass, listed_people *today, listed_people *plan, pool *scratch, size_t *person_of,
                          gw_reason *why) {
    namesakes waiting;
    size_t *rows; /* those of today's that are waiting */
    TRY(namesakes_open(&waiting, today->people->count, scratch, why));
    TRY_NEW(rows, today->people->count, scratch, why);

    const char *code;
    const char *name;
    for (size_t row = 0; row < today->people->count; row++) {
        if (!key_of(today, row, passes[pass].today, &code, &name))
            continue;
        rows[waiting.row_count] = row;
        TRY(namesakes_add(&waiting, code, name, why));
    }

    for (size_t row = 0; row < plan->people->count; row++) {
        size_t taken = SIZE_MAX;
        if (key_of(plan, row, passes[pass].plan, &code, &name))
            TRY(namesakes_take(&waiting, code, name, &taken, why));
        if (taken == SIZE_MAX)
            continue;

        person_of[row] = rows[taken];
        today->is_matched[rows[taken]] = true;
        plan->is_matched[row] = true;
    }
    return GW_OK;
}

static gw_status match(listed_people today, listed_people plan, pool *scratch, size_t *person_of, gw_reason *why) {
    TRY_NEW(today.is_matched, today.people->count, scratch, why);
    TRY_NEW(plan.is_matched, plan.people->count, scratch, why);
    TRY(choose_ids(&today, &plan, scratch, why));

    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        TRY(run_pass(pass, &today, &plan, scratch, person_of, why));
    return GW_OK;
}

gw_status find_same_people(const people_list *today, const people_list *plan, pool *owner, size_t **person_of,
                           gw_reason *why) {
    TRY_NEW(*person_of, plan->count, owner, why);
    for (size_t row = 0; row < plan->count; row++)
        (*person_of)[row] = SIZE_MAX;

    pool scratch = {0};
    gw_status status = match((listed_people){today, TABLE_ABSENT, NULL}, (listed_people){plan, TABLE_ABSENT, NULL},
                             &scratch, *person_of, why);
    pool_free(&scratch);
    return status;
}
