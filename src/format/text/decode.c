#include "format/text/decode.h"

#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>

enum { SNIFFED_BYTES = 4096, MOST_COMPOSED_AT_ONCE = 64 };

static bool starts_with(text_span bytes, const char *start) {
    return bytes.size >= strlen(start) && memcmp(bytes.bytes, start, strlen(start)) == 0;
}

static gw_status refuse_other_formats(const input *file, gw_reason *why) {
    static const struct {
        const char *start, *advice;
    } formats[] = {
        {"\xD0\xCF\x11\xE0", "an old Office file (.xls or .doc), or one with a password; save it as .xlsx or CSV"},
        {"PK\x03\x04", "a workbook or another zip archive, where text is needed; save it as plain text"},
        {"%PDF-", "a PDF; export the original as CSV or plain text"},
        {"{\\rtf", "rich text (.rtf); save it as plain text"},
        {"\x1F\x8B", "compressed; unpack it first, with gunzip"},
        {"\x89PNG", "a picture; type the grid as text, or lay it out in a spreadsheet"},
        {"\xFF\xD8\xFF", "a picture; type the grid as text, or lay it out in a spreadsheet"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (starts_with((text_span){file->bytes, file->size}, formats[i].start))
            return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_ENCODING, "this is %s", formats[i].advice);
    return GW_OK;
}

static uint64_t line_at(text_span text, size_t offset) {
    uint64_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text.bytes[i] == '\n';
    return line;
}

/* Without a mark, UTF-16 shows in the 0 that most of its Latin characters have on one side. */
static const char *wide_encoding(text_span bytes) {
    if (bytes.size >= 4 && memcmp(bytes.bytes, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (bytes.size >= 4 && memcmp(bytes.bytes, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32BE";
    if (starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF"))
        return bytes.bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    size_t zeros[2] = {0, 0}, size = MIN(bytes.size, SNIFFED_BYTES);
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += bytes.bytes[i] == 0;
    if (bytes.size % 2 || MAX(zeros[0], zeros[1]) * 4 <= size || MIN(zeros[0], zeros[1]) * 16 > size)
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static gw_status convert(const char *file, const char *encoding, text_span *text, pool *owner, gw_reason *why) {
    size_t left = text->size, capacity = (encoding[0] == 'U' ? 2 : 3) * left, room = capacity;
    char *converted = pool_resize(owner, NULL, capacity, 1), *to = converted, *from = (char *)text->bytes;
    if (!converted)
        return pool_failure(owner, why);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return errno == ENOMEM ? FAIL_NO_MEMORY(why)
                               : FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_ENCODING,
                                         "this system cannot read %s; save the file as UTF-8", encoding);
    size_t outcome = iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    *text = (text_span){converted, capacity - room};
    if (outcome == (size_t)-1)
        return FAIL_AT(why, GW_BAD_INPUT, file, line_at(*text, text->size), GW_CODE_ENCODING,
                       "this is neither UTF-8 nor whole %s text; save the file as UTF-8", encoding);
    return GW_OK;
}

static bool combines(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           (character >= 0x1160 && character <= 0x11FF); /* Korean vowels and finals */
}

typedef struct survey {
    size_t first_malformed; /* SIZE_MAX if there is none */
    size_t well_formed, malformed, combining;
} survey;

static survey survey_utf8(text_span text) {
    survey found = {.first_malformed = SIZE_MAX};
    for (text_span rest = text_is_ascii(text) ? text_after(text, text.size) : text; rest.size;) {
        size_t before = rest.size;
        int32_t character = text_take_character(&rest);
        if (character < 0x80)
            continue;
        if (before - rest.size > 1) {
            found.well_formed++;
            found.combining += combines(character);
        } else if (!found.malformed++) {
            found.first_malformed = text.size - before;
        }
    }
    return found;
}

/* Composes one character with the accents after it, unless that would lengthen it. Returns the size. */
static size_t compose_cluster(text_span cluster, char *to) {
    int32_t parts[4 * MOST_COMPOSED_AT_ONCE + 1];
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t size = utf8proc_decompose((const uint8_t *)cluster.bytes, (utf8proc_ssize_t)cluster.size, parts,
                                               COUNT_OF(parts) - 1, options);
    size = size >= 0 && size < (utf8proc_ssize_t)COUNT_OF(parts) ? utf8proc_reencode(parts, size, options) : -1;
    if (size >= 0 && (size_t)size <= cluster.size)
        cluster = (text_span){(const char *)parts, (size_t)size};
    memmove(to, cluster.bytes, cluster.size);
    return cluster.size;
}

static size_t compose(char *bytes, size_t size) {
    size_t kept = 0;
    for (text_span rest = {bytes, size}; rest.size;) {
        text_span cluster = rest;
        size_t accents = 0;
        text_take_character(&rest);
        for (text_span next = rest; next.size && accents < MOST_COMPOSED_AT_ONCE; accents++, rest = next)
            if (!combines(text_take_character(&next)))
                break;
        cluster.size -= rest.size;
        if (accents) {
            kept += compose_cluster(cluster, bytes + kept);
        } else {
            memmove(bytes + kept, cluster.bytes, cluster.size);
            kept += cluster.size;
        }
    }
    return kept;
}

/* CR CR LF is one line end too: it is what a second conversion to Windows leaves. */
static size_t copy_with_plain_line_ends(text_span text, char *to) {
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        text_span rest = text_after(text, i);
        if (text.bytes[i] != '\r')
            to[size++] = text.bytes[i];
        else if (!starts_with(rest, "\r\n") && !starts_with(rest, "\r\r\n"))
            to[size++] = '\n';
    }
    return size;
}

gw_status decode_text(const input *file, pool *owner, notes *summary, text_span *text, gw_reason *why) {
    TRY(refuse_other_formats(file, why));
    *text = (text_span){file->bytes, file->size};
    const char *encoding = wide_encoding(*text);
    if (encoding)
        TRY(convert(file->name, encoding, text, owner, why));
    bool marked = starts_with(*text, "\xEF\xBB\xBF");
    while (starts_with(*text, "\xEF\xBB\xBF"))
        *text = text_after(*text, 3);
    text->size -= text->size && text->bytes[text->size - 1] == 0x1A; /* DOS ended files so */
    const char *zero = memchr(text->bytes, 0, text->size);
    if (zero)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, line_at(*text, (size_t)(zero - text->bytes)), GW_CODE_ENCODING,
                       "there is a 0 byte, so this is not text; save the file as plain text or CSV");
    survey found = survey_utf8(*text);
    /* Windows-1252 is well-formed UTF-8 only by rare accident, so much of both is a damaged or mixed file. */
    if (found.malformed && (marked || found.well_formed * 8 > found.malformed))
        return FAIL_AT(why, GW_BAD_INPUT, file->name, line_at(*text, found.first_malformed), GW_CODE_ENCODING,
                       "this is not UTF-8, though other parts are; retype the accented letters here, and save the "
                       "file as UTF-8");
    if (found.malformed) {
        TRY(convert(file->name, "WINDOWS-1252", text, owner, why));
        note(summary, "%s is not UTF-8, so it was read as Windows-1252.", file->name);
    }
    if (!found.combining && !memchr(text->bytes, '\r', text->size))
        return GW_OK;
    char *copy;
    TRY_NEW(copy, text->size, owner, why);
    size_t size = copy_with_plain_line_ends(*text, copy);
    *text = (text_span){copy, found.combining ? compose(copy, size) : size};
    return GW_OK;
}
