/* Runs the cases in a file of tests/readers/. Each gives a reader some input, and has exactly what must come of it:
 *
 *     # A comment.
 *     hall.csv = A1,A2 / B1,B2        a file, for the cases below; with nothing after the =, it is gone again
 *     $ people --map hall.csv         the verb of the cases below, which is a function of the test, and its words
 *     ? --people list.csv             a case: these words are added
 *       Ann                           what the verb must say
 *     < list.csv                      from here to the next $, a case is the content of this file instead
 *
 * In words and files, " / " ends a line, \xE9 is a byte, and {3*R#,} repeats and counts: R1,R2,R3,.
 *
 * A file such as book.xlsx!xl/s.xml is a part of that archive. In a part, [Ann|Bo] is a worksheet's row of texts. */
#ifndef SUPPORT_TRANSCRIPT_H
#define SUPPORT_TRANSCRIPT_H

#include "format/text/context.h"
#include "format/text/text.h"
#include "options/values.h"

typedef struct test_case {
    text_span words; /* after the verb, and followed by a 0 */
    pool memory;
    gw_buffer said;
    const struct transcript *source;
} test_case;

typedef struct verb {
    const char *name;
    void (*run)(test_case *self);
} verb;

/* Tells of every case that fails, and then fails the test. */
void transcript_run(const char *file_name, const verb *verbs, size_t verb_count);

/* False if there is no such file. A ":SHEET" after its name is passed over. */
bool case_file(test_case *self, const char *name, input *file);

void say(test_case *self, const char *format, ...) PRINTF_LIKE(2, 3);

/* On one line, with what could not be seen spelt out as bytes. */
void say_text(test_case *self, text_span text);

/* Each line of the text, after a label. */
void say_lines(test_case *self, const char *label, const char *text);

/* Says the code and the message, unless the status is GW_OK. Returns whether it is. */
bool say_unless_ok(test_case *self, gw_status status, const gw_reason *why);

#endif
