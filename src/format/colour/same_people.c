/* People are matched in passes, the surest first: by ID and name, by ID alone, and by name where either row has no ID.
 * Namesakes are taken in order. Two rows that have different IDs are two people, whatever their names. */
#include "format/colour/same_people.h"

#include "format/text/namesakes.h"

typedef struct listed_people {
    const roster *people;
    size_t id_column; /* or TABLE_ABSENT */
    bool *is_matched;
} listed_people;

/* What a row of one list must have to take part in a pass, and is then known by. */
typedef struct pass_key {
    bool has_id, has_name;
    bool lacks_id;
} pass_key;

static const struct {
    pass_key today, plan;
} passes[] = {
    {{.has_id = true, .has_name = true}, {.has_id = true, .has_name = true}},
    {{.has_id = true}, {.has_id = true}},
    {{.has_name = true}, {.has_name = true, .lacks_id = true}},
    {{.has_name = true, .lacks_id = true}, {.has_name = true}},
};

static gw_status count_shared_ids(const listed_people *today, const listed_people *plan, pool *scratch, size_t *count,
                                  gw_reason *why) {
    name_index ids = {0};
    uint32_t number;
    for (size_t row = 0; row < today->people->count; row++)
        TRY(name_index_add(&ids, text_of(roster_id(today->people, row, today->id_column)), scratch, &number, why));

    *count = 0;
    for (size_t row = 0; row < plan->people->count; row++) {
        const char *id = roster_id(plan->people, row, plan->id_column);
        *count += *id && name_index_find(&ids, text_of(id), &number);
    }
    return GW_OK;
}

/* Each list may have two kinds of ID. The pair that agrees most often is used, and none if none ever does. */
static gw_status choose_ids(listed_people *today, listed_people *plan, pool *scratch, gw_reason *why) {
    size_t in_today[] = {today->people->columns.id, today->people->columns.second_id};
    size_t in_plan[] = {plan->people->columns.id, plan->people->columns.second_id};
    size_t most = 0;

    for (size_t i = 0; i < COUNT_OF(in_today); i++)
        for (size_t k = 0; k < COUNT_OF(in_plan); k++) {
            listed_people one = {today->people, in_today[i], NULL};
            listed_people other = {plan->people, in_plan[k], NULL};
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

/* False if the row takes no part. */
static bool key_of(const listed_people *list, size_t row, pass_key key, const char **id, const char **name) {
    const char *own_id = roster_id(list->people, row, list->id_column);
    *id = key.has_id ? own_id : "";
    *name = key.has_name ? list->people->names[row] : "";
    return !list->is_matched[row] && !(key.has_id && !*own_id) && !(key.lacks_id && *own_id);
}

static gw_status run_pass(size_t pass, listed_people *today, listed_people *plan, pool *scratch, size_t *person_of,
                          gw_reason *why) {
    namesakes waiting;
    size_t *rows; /* those of today's that are waiting */
    TRY(namesakes_open(&waiting, today->people->count, scratch, why));
    TRY_NEW(rows, today->people->count, scratch, why);

    const char *id;
    const char *name;
    for (size_t row = 0; row < today->people->count; row++) {
        if (!key_of(today, row, passes[pass].today, &id, &name))
            continue;
        rows[waiting.row_count] = row;
        TRY(namesakes_add(&waiting, id, name, why));
    }

    for (size_t row = 0; row < plan->people->count; row++) {
        size_t taken = SIZE_MAX;
        if (key_of(plan, row, passes[pass].plan, &id, &name))
            TRY(namesakes_take(&waiting, id, name, &taken, why));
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

gw_status find_same_people(const roster *today, const roster *plan, pool *owner, size_t **person_of, gw_reason *why) {
    TRY_NEW(*person_of, plan->count, owner, why);
    for (size_t row = 0; row < plan->count; row++)
        (*person_of)[row] = SIZE_MAX;

    pool scratch = {0};
    gw_status status = match((listed_people){today, TABLE_ABSENT, NULL}, (listed_people){plan, TABLE_ABSENT, NULL},
                             &scratch, *person_of, why);
    pool_free(&scratch);
    return status;
}
