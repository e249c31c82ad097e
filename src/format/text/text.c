#include "format/text/text.h"

#include <utf8proc.h>

#include "base/random.h"

int32_t text_take_character(text_span *text) {
    int32_t character = (unsigned char)text->bytes[0];
    utf8proc_ssize_t size = 1;
    if (character >= 0x80)
        size = utf8proc_iterate((const uint8_t *)text->bytes, (utf8proc_ssize_t)MIN(text->size, 4), &character);
    *text = text_after(*text, size > 0 ? (size_t)size : 1);
    return size > 0 ? character : 0xFFFD;
}

text_span text_take_until(text_span *text, char separator) {
    const char *found = memchr(text->bytes, separator, text->size);
    text_span taken = {text->bytes, found ? (size_t)(found - text->bytes) : text->size};
    *text = text_after(*text, taken.size + (found != NULL));
    return taken;
}

bool text_is_space(int32_t character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) || character == 0x200B ||
           character == 0x200E || character == 0x200F || character == 0x2060 || character == 0xFEFF;
}

bool text_is_letter(int32_t character) {
    if (character < 0x80)
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static text_span skip_while(text_span text, bool spaces) {
    for (text_span rest = text; rest.size && text_is_space(text_take_character(&rest)) == spaces;)
        text = rest;
    return text;
}

text_span text_take_word(text_span *text) {
    text_span start = skip_while(*text, true);
    *text = skip_while(start, false);
    return (text_span){start.bytes, start.size - text->size};
}

text_span text_trim_end(text_span text) {
    while (text.size) {
        size_t start = text.size - 1;
        while (start && text.size - start < 4 && (text.bytes[start] & 0xC0) == 0x80)
            start--;
        text_span last = text_after(text, start);
        if (!text_is_space(text_take_character(&last)) || last.size)
            break;
        text.size = start;
    }
    return text;
}

text_span text_trim(text_span text) {
    return text_trim_end(skip_while(text, true));
}

bool text_is_ascii(text_span text) {
    unsigned char all = 0;
    for (size_t i = 0; i < text.size; i++)
        all |= (unsigned char)text.bytes[i];
    return all < 0x80;
}

size_t text_length(text_span text) {
    size_t length = 0;
    for (; text.size; length++)
        text_take_character(&text);
    return length;
}

size_t text_width(text_span text) {
    size_t width = 0;
    while (text.size) {
        int32_t character = text_take_character(&text);
        /* A control character is shown as one visible stand-in. */
        width += character < 0xA0 ? 1 : (size_t)utf8proc_charwidth(character);
    }
    return width;
}

text_span text_clip(text_span text, size_t width) {
    text_span rest = text;
    for (size_t used = 0; rest.size;) {
        text_span next = rest;
        text_take_character(&next);
        used += text_width((text_span){rest.bytes, rest.size - next.size});
        if (used > width)
            break;
        rest = next;
    }
    return (text_span){text.bytes, text.size - rest.size};
}

/* Gives a text's characters with case folded, accents taken apart, and each run of spaces as one. */
typedef struct folder {
    text_span rest;
    int32_t parts[8];
    int part_count, next_part;
} folder;

static folder folder_of(text_span text) {
    return (folder){.rest = text_trim(text)};
}

static int32_t next_folded(folder *self) {
    if (self->next_part < self->part_count)
        return self->parts[self->next_part++];
    if (!self->rest.size)
        return -1;
    int32_t character = text_take_character(&self->rest);
    if (text_is_space(character)) {
        self->rest = skip_while(self->rest, true);
        return ' ';
    }
    if (character < 0x80)
        return character >= 'A' && character <= 'Z' ? character | 0x20 : character;
    if (character == 0x2019) /* the apostrophe that editors curl */
        return '\'';
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(character, self->parts, COUNT_OF(self->parts),
                                                     UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, &boundary);
    if (count < 1 || count > (utf8proc_ssize_t)COUNT_OF(self->parts))
        return character;
    self->part_count = (int)count;
    self->next_part = 1;
    return self->parts[0];
}

bool text_spans_same(text_span one, text_span other) {
    if (one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0)
        return true;
    folder a = folder_of(one), b = folder_of(other);
    for (int32_t character = 0; character >= 0;)
        if ((character = next_folded(&a)) != next_folded(&b))
            return false;
    return true;
}

uint64_t text_hash(text_span text) {
    uint64_t hash = 0;
    folder folded = folder_of(text);
    for (int32_t character; (character = next_folded(&folded)) >= 0;)
        hash = (hash + (uint64_t)character) * 0x9E3779B97F4A7C15U;
    return mix_bits(hash);
}

char *text_sort_key(text_span text, pool *owner) {
    char key[256];
    size_t size = 0;
    folder folded = folder_of(text);
    for (int32_t character; size + 4 <= sizeof key && (character = next_folded(&folded)) >= 0;)
        if (character < 0x300 || character > 0x36F)
            size += (size_t)utf8proc_encode_char(character, (uint8_t *)key + size);
    return pool_text(owner, key, size);
}

static int next_significant(text_span *text) {
    while (text->size) {
        int32_t character = text_take_character(text);
        character -= character >= 0xFF01 && character <= 0xFF5E ? 0xFEE0 : 0; /* the full-width forms of ASCII */
        if (text_is_letter(character) || (character >= '0' && character <= '9'))
            return utf8proc_tolower(character);
    }
    return -1;
}

int text_choice(text_span word, const char *choices) {
    text_span rest = text_of(choices);
    for (int place = 0; rest.size; place++) {
        text_span choice = text_take_until(&rest, '|'), typed = word;
        for (int character; (character = next_significant(&choice)) == next_significant(&typed);)
            if (character < 0)
                return place;
    }
    return -1;
}

bool text_ends_with(text_span text, const char *ending) {
    size_t size = strlen(ending);
    return text.size >= size && text_spans_same(text_after(text, text.size - size), text_of(ending));
}

static size_t take_digits(text_span *text, uint64_t *value, bool *fits) {
    size_t count = 0;
    for (; count < text->size && text->bytes[count] >= '0' && text->bytes[count] <= '9'; count++)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, text->bytes[count] - '0', value))
            *fits = false;
    *text = text_after(*text, count);
    return count;
}

bool text_whole_number(text_span text, uint64_t *value) {
    bool fits = true;
    text = text_trim(text);
    text = text_after(text, text.size && text.bytes[0] == '+');
    *value = 0;
    size_t leading = take_digits(&text, value, &fits), groups = 0;
    int32_t group_mark = 0;
    while (leading && text.size) {
        int32_t mark = text_take_character(&text);
        bool may_be_point = (mark == '.' || mark == ',') && mark != group_mark;
        uint64_t longer = *value, fraction = 0;
        text_span digits = text;
        bool longer_fits = fits;
        size_t count = take_digits(&text, &longer, &longer_fits);
        bool may_be_group = count == 3 && leading <= 3 && *value && (!group_mark || mark == group_mark) &&
                            (mark == '.' || mark == ',' || mark == '\'' || text_is_space(mark));
        if (!may_be_group) {
            take_digits(&digits, &fraction, &fits);
            return fits && may_be_point && !text.size && !fraction;
        }
        *value = longer;
        fits = longer_fits;
        group_mark = mark;
        groups++;
    }
    return leading && fits && !(groups == 1 && (group_mark == '.' || group_mark == ','));
}
