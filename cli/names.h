/* The contest problems and the output formats, as help, completion and messages list them. The lists are made only when
 * they are asked for, so they add nothing to the start of a run. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include <gridwright/gridwright.h>

#include "phrase.h"

enum { MOST_NAMES = 64 };

/* Start one as {0}. It borrows its names, and drops those that do not fit. */
typedef struct name_list {
    const char *names[MOST_NAMES];
    size_t count;
} name_list;

void name_list_add(name_list *self, const char *name);

/* The name that `typed` is most likely a slip for, or NULL. */
const char *name_list_closest(const name_list *self, const char *typed);

/* "one, two or three", and "one two three". */
phrase name_list_as_choices(const name_list *self);
phrase name_list_as_words(const name_list *self);

name_list problem_names(void);
name_list problem_names_of_job(gw_kind kind);
name_list format_names(void);
name_list format_endings(void);

#endif
