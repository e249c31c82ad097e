/* Namesakes are told apart by the ends of their IDs, whichever rooms they are in, since each may look at the other's
 * door. People with no name are all namesakes of each other.
 *
 * Sorted from their last characters backwards, the IDs that end most alike are neighbours. So each needs one character
 * more than it shares with a neighbour:
 *
 *     7700119    ...0119    three would do, but about half is shown, which is easier to recognise
 *     7712399    ...12399
 *     7722399    ...22399
 */
#include "format/colour/pack/public_names.h"

#include <stdlib.h>

#include "format/text/name_index.h"

enum { USUAL_END_SIZE = 4, LEAST_DIGITS_OF_ID = 5 };

typedef struct identity {
    size_t row;
    uint32_t name; /* its number among the public names */
    text_span id;
} identity;

static bool is_private(text_span word) {
    size_t digits = 0;
    for (size_t i = 0; i < word.size; i++)
        digits += text_is_digit(word.bytes[i]);
    return digits >= LEAST_DIGITS_OF_ID || text_has_byte(word, '@');
}

/* Empty if there is none. */
static text_span first_private_word(const char *name) {
    text_span rest = text_of(name);
    text_span word = text_take_word(&rest);
    while (word.size && !is_private(word))
        word = text_take_word(&rest);
    return word;
}

gw_status public_words(const char *name, pool *owner, const char **words, gw_reason *why) {
    *words = name;
    if (!first_private_word(name).size)
        return GW_OK;

    char *kept;
    size_t size = 0;
    TRY_NEW(kept, strlen(name) + 1, owner, why);

    text_span rest = text_of(name);
    for (text_span word = text_take_word(&rest); word.size; word = text_take_word(&rest)) {
        if (is_private(word))
            continue;
        if (size > 0)
            kept[size++] = ' ';
        memcpy(kept + size, word.bytes, word.size);
        size += word.size;
    }

    *words = kept;
    return GW_OK;
}

/* The second ID, where there is one, is the one that the student knows. Of an address, what follows the @ tells
 * nobody apart. */
static text_span known_id(const roster *people, size_t row) {
    text_span id = text_of(table_cell(&people->rows, row, people->columns.second_id));
    if (!id.size)
        id = text_of(person_id(&people->rows, row, people->columns));
    if (!id.size)
        id = first_private_word(people->names[row]);

    id = text_take_until(&id, '@');
    while (id.size && strchr(")]>,;", id.bytes[id.size - 1]))
        id.size--;
    while (id.size && strchr("([<", id.bytes[0]))
        id = text_after(id, 1);
    return id;
}

/* Counting from 0 at its end, and in lower case. It is 0 past the start. */
static int byte_from_end(text_span id, size_t back) {
    if (back >= id.size)
        return 0;

    unsigned char byte = (unsigned char)id.bytes[id.size - 1 - back];
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static size_t shared_end(text_span one, text_span other) {
    size_t size = 0;
    while (size < one.size && byte_from_end(one, size) == byte_from_end(other, size))
        size++;
    return size;
}

static int by_name_and_end(const void *one, const void *other) {
    const identity *a = one;
    const identity *b = other;
    if (a->name != b->name)
        return a->name < b->name ? -1 : 1;

    size_t shared = shared_end(a->id, b->id);
    int order = byte_from_end(a->id, shared) - byte_from_end(b->id, shared);
    return order ? order : (a->row > b->row) - (a->row < b->row);
}

/* `shared` is the most that the ID has in common with a namesake's. */
static gw_status show_end(text_span id, size_t shared, pool *owner, public_name *shown, gw_reason *why) {
    size_t usual = MIN((id.size + 1) / 2, USUAL_END_SIZE);
    size_t size = MAX(shared + 1, usual);
    while (size < id.size && text_continues_character(id.bytes[id.size - size]))
        size++;

    /* A browser may break a line after an ellipsis, but does not after three full stops. */
    shown->is_unclear = size >= id.size;
    if (!shown->is_unclear)
        TRY_PRINT(shown->id_end, owner, why, "...%.*s", (int)size, id.bytes + id.size - size);
    return GW_OK;
}

static gw_status tell_apart(const identity *sorted, size_t count, pool *owner, public_name *names, gw_reason *why) {
    for (size_t i = 0; i < count; i++) {
        bool is_like_previous = i > 0 && sorted[i - 1].name == sorted[i].name;
        bool is_like_next = i + 1 < count && sorted[i + 1].name == sorted[i].name;
        public_name *shown = &names[sorted[i].row];
        if (*shown->name && !is_like_previous && !is_like_next)
            continue;

        size_t with_previous = is_like_previous ? shared_end(sorted[i].id, sorted[i - 1].id) : 0;
        size_t with_next = is_like_next ? shared_end(sorted[i].id, sorted[i + 1].id) : 0;
        TRY(show_end(sorted[i].id, MAX(with_previous, with_next), owner, shown, why));
    }
    return GW_OK;
}

/* Someone with no name has their ID in its place. */
static bool goes_by_id(const roster *people, size_t row) {
    return strcmp(people->names[row], person_id(&people->rows, row, people->columns)) == 0;
}

gw_status public_names_find(const roster *people, pool *owner, public_name **names, gw_reason *why) {
    identity *identities;
    name_index seen = {0};
    TRY_NEW(*names, people->count, owner, why);
    TRY_NEW(identities, people->count, owner, why);

    for (size_t row = 0; row < people->count; row++) {
        public_name *shown = &(*names)[row];
        TRY(public_words(goes_by_id(people, row) ? "" : people->names[row], owner, &shown->name, why));

        identities[row] = (identity){.row = row, .id = known_id(people, row)};
        TRY(name_index_add(&seen, text_of(shown->name), owner, &identities[row].name, why));
    }

    qsort(identities, people->count, sizeof *identities, by_name_and_end);
    return tell_apart(identities, people->count, owner, *names, why);
}
