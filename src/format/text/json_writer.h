/* JSON, streamed on one line. The commas are put in here:
 *
 *     json_writer json = {.out = out};
 *     json_open(&json, NULL, '{');
 *     json_text(&json, "name", "L3");
 *     json_close(&json, '}');
 *
 * `key` is NULL for a value in a list, or at the top. */
#ifndef FORMAT_TEXT_JSON_WRITER_H
#define FORMAT_TEXT_JSON_WRITER_H

#include "base/writer.h"

typedef struct json_writer {
    writer *out;
    bool needs_comma;
} json_writer;

void json_open(json_writer *json, const char *key, char bracket);
void json_close(json_writer *json, char bracket);

/* NULL is written as null. Control characters are escaped, and malformed UTF-8 becomes U+FFFD. */
void json_text(json_writer *json, const char *key, const char *text);

void json_number(json_writer *json, const char *key, int64_t number);
void json_flag(json_writer *json, const char *key, bool flag);

/* [row, column], just as given. */
void json_pair(json_writer *json, const char *key, uint64_t row, uint64_t column);

/* A list of the lines in `text`, each of which ends in a newline. */
void json_lines(json_writer *json, const char *key, const char *text);

#endif
