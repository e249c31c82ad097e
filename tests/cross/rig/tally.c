#include "cross/rig/tally.h"

#include <stdio.h>

#include "support/testing.h"

enum { MOST_ENTRIES = 256, LONGEST_MARK = 48 };

typedef struct entry {
    char mark[LONGEST_MARK];
    uint64_t count;
    bool is_offered;
} entry;

static entry entries[MOST_ENTRIES];
static size_t entry_count;

static entry *entry_for(const char *mark) {
    for (size_t i = 0; i < entry_count; i++)
        if (strcmp(entries[i].mark, mark) == 0)
            return &entries[i];

    EXPECT(entry_count < MOST_ENTRIES, "too many marks");
    snprintf(entries[entry_count].mark, LONGEST_MARK, "%s", mark);
    return &entries[entry_count++];
}

static const char *word_for(gw_status status) {
    static const char *const words[] = {
        [GW_OK] = "solved",         [GW_IMPOSSIBLE] = "impossible", [GW_INVALID] = "invalid",
        [GW_BAD_INPUT] = "refused", [GW_UNDECIDED] = "undecided",   [GW_CANCELLED] = "cancelled"};
    return (size_t)status < COUNT_OF(words) ? words[status] : "failed";
}

void tally_mark(const char *mark) {
    entry_for(mark)->count++;
}

void tally_offer(const char *name) {
    entry_for(name)->is_offered = true;
}

void tally_reach(const char *name, gw_status status) {
    char mark[LONGEST_MARK];
    snprintf(mark, sizeof mark, "%s:%s", name, word_for(status));
    tally_mark(name);
    tally_mark(mark);
}

void tally_code(const char *code, gw_status status) {
    char mark[LONGEST_MARK];
    snprintf(mark, sizeof mark, "%s=%s", word_for(status), code);
    tally_mark(mark);
}

/* Copies the next word, and moves past it and the character that ends it. False at the end. */
static bool take_word(const char **text, const char *separators, char word[LONGEST_MARK]) {
    int length = (int)strcspn(*text, separators);
    snprintf(word, LONGEST_MARK, "%.*s", length, *text);
    *text += length + ((*text)[length] != '\0');
    return length > 0;
}

const char *tally_missing(const char *marks) {
    static char mark[LONGEST_MARK];
    while (take_word(&marks, " ", mark))
        if (!entry_for(mark)->count)
            return mark;
    return NULL;
}

static bool names(const char *marks, const char *name) {
    for (char word[LONGEST_MARK]; take_word(&marks, " :=", word);)
        if (strcmp(word, name) == 0)
            return true;
    return false;
}

const char *tally_unlisted(const char *marks, const char *others) {
    for (size_t i = 0; i < entry_count; i++)
        if (entries[i].is_offered && !names(marks, entries[i].mark) && !names(others, entries[i].mark))
            return entries[i].mark;
    return NULL;
}

static int by_mark(const void *one, const void *other) {
    return strcmp(((const entry *)one)->mark, ((const entry *)other)->mark);
}

void tally_print(void) {
    qsort(entries, entry_count, sizeof *entries, by_mark);
    for (size_t i = 0; i < entry_count; i++)
        if (entries[i].count)
            printf("    %10" PRIu64 " %s\n", entries[i].count, entries[i].mark);
}
