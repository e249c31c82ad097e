/* The text is composed a cluster at a time: a character with the accents after it. That needs no memory but the
 * stack's, and leaves alone every character that has no accent after it. */
#include "format/text/accents.h"

#include <utf8proc.h>

enum { MOST_ACCENTS_IN_CLUSTER = 64, MOST_PARTS = 4 * MOST_ACCENTS_IN_CLUSTER };

/* Korean vowels and finals join the consonant before them, though Unicode counts them as letters. */
enum { FIRST_KOREAN_VOWEL = 0x1160, LAST_KOREAN_FINAL = 0x11FF };

bool accent_combines(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC)
        return true;
    return character >= FIRST_KOREAN_VOWEL && character <= LAST_KOREAN_FINAL;
}

/* Returns how many it took. */
static size_t take_accents(text_span *text) {
    size_t count = 0;
    text_span rest = *text;
    while (rest.size && count < MOST_ACCENTS_IN_CLUSTER && accent_combines(text_take_character(&rest))) {
        *text = rest;
        count++;
    }
    return count;
}

/* The composed form, which is kept in `parts`; or the cluster itself, if composing fails or would lengthen it. */
static text_span compose_cluster(text_span cluster, int32_t parts[MOST_PARTS + 1]) {
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    const uint8_t *bytes = (const uint8_t *)cluster.bytes;
    utf8proc_ssize_t part_count = utf8proc_decompose(bytes, (utf8proc_ssize_t)cluster.size, parts, MOST_PARTS, options);
    if (part_count < 0 || part_count > MOST_PARTS)
        return cluster;

    /* This writes UTF-8 over the parts, with a 0 after it. */
    utf8proc_ssize_t size = utf8proc_reencode(parts, part_count, options);
    if (size < 0 || (size_t)size > cluster.size)
        return cluster;
    return (text_span){(const char *)parts, (size_t)size};
}

size_t accents_compose(char *bytes, size_t size) {
    int32_t parts[MOST_PARTS + 1];
    size_t kept = 0;

    for (text_span rest = {bytes, size}; rest.size;) {
        text_span start = rest;
        text_take_character(&rest);
        size_t accent_count = take_accents(&rest);

        text_span cluster = text_before(start, rest);
        if (accent_count)
            cluster = compose_cluster(cluster, parts);

        assert(bytes + kept + cluster.size <= rest.bytes); /* nothing is overwritten before it is read */
        memmove(bytes + kept, cluster.bytes, cluster.size);
        kept += cluster.size;
    }
    return kept;
}
