#include "format/text/keywords.h"

/* The slot that has the word, or the empty one where it would go. */
static size_t find_slot(const keyword_index *self, text_span word, uint32_t hash) {
    size_t at = hash % KEYWORD_SLOTS;
    while (self->slots[at].keyword) {
        if (self->slots[at].hash == hash && text_choice(word, self->slots[at].keyword) == 0)
            break;
        at = (at + 1) % KEYWORD_SLOTS;
    }
    return at;
}

void keywords_add(keyword_index *self, const char *choices, int value) {
    for (text_span rest = text_of(choices ? choices : ""); rest.size;) {
        text_span keyword = text_take_until(&rest, '|');
        uint32_t hash = text_keyword_hash(keyword);
        keyword_slot *slot = &self->slots[find_slot(self, keyword, hash)];
        if (slot->keyword)
            continue;

        *slot = (keyword_slot){keyword.bytes, hash, value};
        self->count++;
        assert(2 * self->count <= KEYWORD_SLOTS);
    }
}

int keywords_find(const keyword_index *self, text_span word) {
    const keyword_slot *slot = &self->slots[find_slot(self, word, text_keyword_hash(word))];
    return slot->keyword ? slot->value : KEYWORD_ABSENT;
}
