/* iconv converts. No encoding is guessed but the two below, since a short list of names is too little to tell encodings
 * apart by. */
#include "format/text/decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

#include "format/text/foreign.h"
#include "format/text/terms.h"
#include "format/text/tidy.h"

#define UTF8_MARK "\xEF\xBB\xBF"

/* The only bytes that Windows-1252 does not have. */
#define UNASSIGNED_BYTES "\x81\x8D\x8F\x90\x9D"

enum { DOS_END_OF_FILE = 0x1A };

/* UTF-16 without a mark shows in the 0 that each Latin character has on one side. In a sample from the file's start,
 * more than one byte in 4 must be a 0 on that side, and at most one in 16 a 0 on the other. */
enum { SAMPLED_BYTES = 4096, COMMON_ZEROS_ONE_IN = 4, RARE_ZEROS_ONE_IN = 16 };

/* Windows-1252 is well-formed UTF-8 only by rare accident. A file with more than one well-formed character for every 8
 * malformed bytes is a damaged or mixed one. */
enum { ACCIDENTS_ONE_IN = 8 };

/* The most bytes of UTF-8 that one byte can turn into. */
enum { MOST_GROWTH = 4 };

/* NULL if there is no byte-order mark. */
static const char *encoding_by_mark(text_span bytes) {
    /* UTF-32 comes first, because its little-endian mark starts like that of UTF-16. */
    static const struct {
        text_span mark;
        const char *name;
    } encodings[] = {
        {{"\xFF\xFE\0\0", 4}, "UTF-32LE"}, {{"\0\0\xFE\xFF", 4}, "UTF-32BE"}, {{"\xFF\xFE", 2}, "UTF-16LE"},
        {{"\xFE\xFF", 2}, "UTF-16BE"},     {{UTF8_MARK, 3}, "UTF-8"},
    };

    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        text_span mark = encodings[i].mark;
        if (bytes.size >= mark.size && memcmp(bytes.bytes, mark.bytes, mark.size) == 0)
            return encodings[i].name;
    }
    return NULL;
}

/* NULL if it does not look like UTF-16. */
static const char *encoding_by_zeros(text_span bytes) {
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

static gw_status refuse_bytes(const char *file, uint64_t line, const char *encoding, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, file, line, GW_CODE_ENCODING,
                   "this is not %.40s text; save the file as UTF-8, or name its encoding with --encoding", encoding);
}

/* Points `*text` at a copy in UTF-8. */
static gw_status convert(const char *file, const char *encoding, text_span *text, pool *owner, gw_reason *why) {
    size_t capacity = MOST_GROWTH * text->size;
    char *converted = pool_resize(owner, NULL, capacity, 1);
    if (!converted)
        return pool_failure(owner, why);

    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM)
            return FAIL_NO_MEMORY(why);
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_ENCODING,
                       "this system has no encoding '%.40s'; give --encoding a name that `iconv -l` lists, or save "
                       "the file as UTF-8",
                       encoding);
    }

    char *from = (char *)text->bytes;
    size_t unread = text->size;
    char *to = converted;
    size_t unused = capacity;
    bool failed = iconv(converter, &from, &unread, &to, &unused) == (size_t)-1;
    iconv(converter, NULL, NULL, &to, &unused); /* some encodings hold a letter back, in case an accent follows */
    iconv_close(converter);

    /* After a failure this is the text up to the fault, which tells its line. */
    *text = (text_span){converted, capacity - unused};
    if (failed)
        return refuse_bytes(file, text_line_at(*text, text->size), encoding, why);
    return GW_OK;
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
    size_t well_formed, malformed;
    size_t first_malformed; /* its offset, if there is one */
} utf8_counts;

static utf8_counts count_utf8(text_span text) {
    utf8_counts counts = {0};
    if (text_is_ascii(text))
        return counts;

    for (text_span rest = text; rest.size;) {
        const char *start = rest.bytes;
        int32_t character = text_take_character(&rest);
        if (rest.bytes - start > 1)
            counts.well_formed++;
        else if (character >= 0x80 && counts.malformed++ == 0)
            counts.first_malformed = (size_t)(start - text.bytes);
    }
    return counts;
}

/* The first cell that is not ASCII. A first line is most likely a header, so it serves only if no other does. */
static text_span sample_of(text_span text) {
    text_span sample = text_of("");
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        text_span cell = text_of("");
        while (lines.line.size && text_is_ascii(cell))
            cell = text_take_item(&lines.line, ",;\t\"");
        if (text_is_ascii(cell))
            continue;

        sample = cell;
        if (lines.number > 1)
            break;
    }
    return sample;
}

static gw_status assume_windows_1252(const char *file, const read_context *context, text_span *text, gw_reason *why) {
    TRY(convert(file, "Windows-1252", text, context->owner, why));

    /* There is no sample if all that is not ASCII is spaces at the ends of cells. */
    text_span sample = sample_of(*text);
    note(context->warnings,
         "%s is not UTF-8, so it was read as Windows-1252%s%.*s%s. If that is wrong, name the file's "
         "encoding, as in --encoding windows-1250.",
         file, sample.size ? ", which gives '" : "", SPAN_SHOWN(sample), sample.size ? "'" : "");
    return GW_OK;
}

gw_status decode_text(const input *file, const read_context *context, text_span *text, gw_reason *why) {
    *text = (text_span){file->bytes, file->size};
    TRY(foreign_refuse(file, why));

    const char *encoding = encoding_by_mark(*text);
    if (!encoding)
        encoding = context->encoding ? context->encoding : encoding_by_zeros(*text);
    if (encoding && strcmp(encoding, "UTF-8") != 0)
        TRY(convert(file->name, encoding, text, context->owner, why));

    *text = without_marks(*text);
    TRY(refuse_zero_bytes(file->name, *text, why));
    TRY(tidy_line_ends(text, context->owner, why));

    utf8_counts counts = count_utf8(*text);
    if (!counts.malformed)
        return counts.well_formed ? tidy_accents(text, context->owner, why) : GW_OK;

    uint64_t line = text_line_at(*text, counts.first_malformed);
    if (encoding)
        return refuse_bytes(file->name, line, encoding, why);
    if (counts.well_formed * ACCIDENTS_ONE_IN > counts.malformed)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, line, GW_CODE_ENCODING,
                       "this is not UTF-8, though other parts are; retype the accented letters here and save the file "
                       "as UTF-8, or name its encoding with --encoding");
    return assume_windows_1252(file->name, context, text, why);
}

/* Each keeps a spelling of its own, so that two booking codes cannot become one. */
static gw_status spell_out_unassigned(text_span *text, pool *owner, gw_reason *why) {
    char *spelt;
    size_t size = 0;
    TRY_NEW(spelt, text->size * strlen("%81") + 1, owner, why);

    for (const char *byte = text->bytes; byte < text->bytes + text->size; byte++) {
        if (text_has_byte(text_of(UNASSIGNED_BYTES), *byte))
            size += (size_t)snprintf(spelt + size, sizeof "%81", "%%%02X", (unsigned char)*byte);
        else
            spelt[size++] = *byte;
    }

    *text = (text_span){spelt, size};
    return GW_OK;
}

gw_status decode_any_bytes(text_span *text, const char *encoding, pool *owner, gw_reason *why) {
    if (!count_utf8(*text).malformed)
        return tidy_text(text, owner, why);

    if (!encoding) {
        encoding = "Windows-1252";
        TRY(spell_out_unassigned(text, owner, why));
    }
    TRY(convert("the text", encoding, text, owner, why));

    /* From UTF-8 to itself, iconv may let through what is past the end of Unicode. */
    if (count_utf8(*text).malformed)
        return refuse_bytes("the text", 1, encoding, why);
    return tidy_text(text, owner, why);
}
