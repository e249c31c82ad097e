/* A person's name, from one column of a table or from two. */
#ifndef FORMAT_TABLE_PERSON_NAME_H
#define FORMAT_TABLE_PERSON_NAME_H

#include "format/table/table.h"

/* For the roles of every table of people. */
#define FIRST_NAME_SYNONYMS                                                                                            \
    "first-name|given name|given names|forename|forenames|first names|Vorname|Vornamen|prénom|prenom|prénoms|"       \
    "nombre de pila|voornaam|imię|förnamn|fornavn|etunimi"
#define LAST_NAME_SYNONYMS                                                                                             \
    "last-name|surname|family name|Nachname|Familienname|Zuname|nom de famille|apellidos|apellido|primer apellido|"    \
    "apellido paterno|cognome|sobrenome|apelido|achternaam|nazwisko|efternamn|etternavn|sukunimi"
#define FOREIGN_NAME_SYNONYMS                                                                                           \
    "vollständiger Name|nom complet|nom et prénom|nom prénom|nombre completo|nombre y apellidos|apellidos y nombre|" \
    "nom|nombre|nombres|nome|nome completo|naam"

/* Places in a table's `columns`, any of which may be TABLE_ABSENT. */
typedef struct name_columns {
    size_t whole, first, last;
} name_columns;

/* A name that is in one piece is `first`, and `last` is then "". */
typedef struct name_parts {
    const char *first, *last;
} name_parts;

name_parts person_name_parts(const table *rows, size_t row, name_columns columns);

/* The parts, joined. It may be "", and is NULL if memory ran out. */
const char *person_name(const table *rows, size_t row, name_columns columns, pool *owner);

static inline bool name_columns_exist(name_columns columns) {
    return columns.whole != TABLE_ABSENT || columns.first != TABLE_ABSENT || columns.last != TABLE_ABSENT;
}

/* For matching an answer with the list that it answers. If the answer has only some of the list's columns of names, and
 * so spells its people otherwise, both are narrowed to the columns that they share. */
gw_status name_columns_agree(const table *list, name_columns *in_list, const table *answer, name_columns *in_answer,
                             pool *owner, gw_reason *why);

#endif
