#include "format/text/decode.h"

#include <errno.h>
#include <iconv.h>

#include "format/text/accents.h"

#define UTF8_MARK "\xEF\xBB\xBF"

enum { DOS_END_OF_FILE = 0x1A };

/* UTF-16 without a mark shows in the 0 that each Latin character has on one side. In a sample from the file's start,
 * more than one byte in 4 must be a 0 on that side, and at most one in 16 a 0 on the other. */
enum { SAMPLED_BYTES = 4096, COMMON_ZEROS_ONE_IN = 4, RARE_ZEROS_ONE_IN = 16 };

/* Windows-1252 is well-formed UTF-8 only by rare accident. A file with more than one well-formed character for every 8
 * malformed bytes is a damaged or mixed one. */
enum { ACCIDENTS_ONE_IN = 8 };

/* How many bytes of UTF-8 one byte can turn into. */
enum { GROWTH_FROM_WIDE = 2, GROWTH_FROM_WINDOWS_1252 = 3 };

static gw_status refuse_other_formats(const char *file, text_span bytes, gw_reason *why) {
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
        if (text_starts_with(bytes, formats[i].start))
            return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_ENCODING, "this is %s", formats[i].advice);
    return GW_OK;
}

/* NULL if there is no mark of UTF-16 or UTF-32. */
static const char *wide_encoding_by_mark(text_span bytes) {
    /* UTF-32 comes first, because its little-endian mark starts like that of UTF-16. */
    static const struct {
        text_span mark;
        const char *name;
    } encodings[] = {
        {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
        {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
        {{"\xFF\xFE", 2}, "UTF-16LE"},
        {{"\xFE\xFF", 2}, "UTF-16BE"},
    };

    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        text_span mark = encodings[i].mark;
        if (bytes.size >= mark.size && memcmp(bytes.bytes, mark.bytes, mark.size) == 0)
            return encodings[i].name;
    }
    return NULL;
}

/* NULL if it does not look like UTF-16. */
static const char *wide_encoding_by_zeros(text_span bytes) {
    if (bytes.size % 2 != 0)
        return NULL;

    size_t sampled = MIN(bytes.size, SAMPLED_BYTES);
    size_t leading_zeros = 0;
    size_t trailing_zeros = 0;
    for (size_t i = 0; i < sampled; i += 2) {
        if (bytes.bytes[i] == 0)
            leading_zeros++;
        if (bytes.bytes[i + 1] == 0)
            trailing_zeros++;
    }

    bool common_on_one_side = MAX(leading_zeros, trailing_zeros) * COMMON_ZEROS_ONE_IN > sampled;
    bool rare_on_the_other = MIN(leading_zeros, trailing_zeros) * RARE_ZEROS_ONE_IN <= sampled;
    if (!common_on_one_side || !rare_on_the_other)
        return NULL;
    return trailing_zeros > leading_zeros ? "UTF-16LE" : "UTF-16BE";
}

/* Points `*text` at a copy in UTF-8. */
static gw_status convert(const char *file, const char *encoding, size_t growth, text_span *text, pool *owner,
                         gw_reason *why) {
    size_t capacity = growth * text->size;
    char *converted = pool_resize(owner, NULL, capacity, 1);
    if (!converted)
        return pool_failure(owner, why);

    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM)
            return FAIL_NO_MEMORY(why);
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_ENCODING,
                       "this system cannot read %s; save the file as UTF-8", encoding);
    }

    char *from = (char *)text->bytes;
    size_t unread = text->size;
    char *to = converted;
    size_t unused = capacity;
    bool failed = iconv(converter, &from, &unread, &to, &unused) == (size_t)-1;
    iconv_close(converter);

    /* After a failure this is the text up to the fault, which tells its line. */
    *text = (text_span){converted, capacity - unused};
    if (failed)
        return FAIL_AT(why, GW_BAD_INPUT, file, text_line_at(*text, text->size), GW_CODE_ENCODING,
                       "this is neither UTF-8 nor whole %s text; save the file as UTF-8", encoding);
    return GW_OK;
}

static gw_status convert_if_wide(const char *file, text_span *text, pool *owner, gw_reason *why) {
    const char *encoding = wide_encoding_by_mark(*text);
    if (!encoding)
        encoding = wide_encoding_by_zeros(*text);
    if (!encoding)
        return GW_OK;

    return convert(file, encoding, GROWTH_FROM_WIDE, text, owner, why);
}

static text_span without_marks(text_span text) {
    while (text_starts_with(text, UTF8_MARK))
        text = text_after(text, strlen(UTF8_MARK));

    if (text.size && text.bytes[text.size - 1] == DOS_END_OF_FILE)
        text.size--;
    return text;
}

static gw_status refuse_zero_bytes(const char *file, text_span text, gw_reason *why) {
    const char *zero = memchr(text.bytes, 0, text.size);
    if (!zero)
        return GW_OK;

    uint64_t line = text_line_at(text, (size_t)(zero - text.bytes));
    return FAIL_AT(why, GW_BAD_INPUT, file, line, GW_CODE_ENCODING,
                   "there is a 0 byte, so this is not text; save the file as plain text or CSV");
}

/* What a text has beyond ASCII, when it is read as UTF-8. */
typedef struct utf8_counts {
    size_t well_formed, malformed, combining;
    size_t first_malformed; /* its offset, if there is one */
} utf8_counts;

static utf8_counts count_utf8(text_span text) {
    utf8_counts counts = {0};
    if (text_is_ascii(text))
        return counts;

    for (text_span rest = text; rest.size;) {
        const char *start = rest.bytes;
        int32_t character = text_take_character(&rest);
        if (character < 0x80)
            continue;

        bool is_malformed = rest.bytes - start == 1;
        if (is_malformed) {
            if (!counts.malformed)
                counts.first_malformed = (size_t)(start - text.bytes);
            counts.malformed++;
        } else {
            counts.well_formed++;
            if (accent_combines(character))
                counts.combining++;
        }
    }
    return counts;
}

/* CR CR LF is one line end too: it is what a second conversion to Windows leaves. Returns the copy's size. */
static size_t copy_with_plain_line_ends(text_span text, char *to) {
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] != '\r') {
            to[size++] = text.bytes[i];
            continue;
        }

        text_span rest = text_after(text, i);
        bool line_feed_follows = text_starts_with(rest, "\r\n") || text_starts_with(rest, "\r\r\n");
        if (!line_feed_follows)
            to[size++] = '\n';
    }
    return size;
}

static gw_status tidy_line_ends_and_accents(text_span *text, bool has_accents, pool *owner, gw_reason *why) {
    if (!has_accents && !text_has_byte(*text, '\r'))
        return GW_OK;

    char *copy;
    TRY_NEW(copy, text->size, owner, why);
    size_t size = copy_with_plain_line_ends(*text, copy);
    if (has_accents)
        size = accents_compose(copy, size);

    *text = (text_span){copy, size};
    return GW_OK;
}

gw_status decode_text(const input *file, pool *owner, notes *summary, text_span *text, gw_reason *why) {
    text_span bytes = {file->bytes, file->size};
    TRY(refuse_other_formats(file->name, bytes, why));
    TRY(convert_if_wide(file->name, &bytes, owner, why));

    bool has_mark = text_starts_with(bytes, UTF8_MARK);
    *text = without_marks(bytes);
    TRY(refuse_zero_bytes(file->name, *text, why));

    utf8_counts counts = count_utf8(*text);
    if (counts.malformed) {
        bool is_partly_utf8 = has_mark || counts.well_formed * ACCIDENTS_ONE_IN > counts.malformed;
        if (is_partly_utf8)
            return FAIL_AT(why, GW_BAD_INPUT, file->name, text_line_at(*text, counts.first_malformed), GW_CODE_ENCODING,
                           "this is not UTF-8, though other parts are; retype the accented letters here, and save the "
                           "file as UTF-8");

        TRY(convert(file->name, "WINDOWS-1252", GROWTH_FROM_WINDOWS_1252, text, owner, why));
        note(summary, "%s is not UTF-8, so it was read as Windows-1252.", file->name);
    }

    return tidy_line_ends_and_accents(text, counts.combining > 0, owner, why);
}
