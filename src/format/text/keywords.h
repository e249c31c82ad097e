/* Finds a word among long lists of keywords at once, where text_choice would walk them for every cell of a table. An
 * index is static, and is filled under pthread_once, so it needs no memory of its own. */
#ifndef FORMAT_TEXT_KEYWORDS_H
#define FORMAT_TEXT_KEYWORDS_H

#include "format/text/text.h"

enum { KEYWORD_SLOTS = 1024, KEYWORD_ABSENT = -1 };

typedef struct keyword_slot {
    const char *keyword; /* within its list; NULL if the slot is empty */
    uint32_t hash;
    int value;
} keyword_slot;

typedef struct keyword_index {
    keyword_slot slots[KEYWORD_SLOTS];
    size_t count;
} keyword_index;

/* `choices` is as text_choice takes it, or NULL. A keyword that is there already keeps its value. */
void keywords_add(keyword_index *self, const char *choices, int value);

int keywords_find(const keyword_index *self, text_span word);

#endif
