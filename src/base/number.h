/* Whole numbers in text, read the same in every locale and never past their range. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the digits at `*text` and moves past them. False, with nothing moved, if there are none or they overflow. */
bool take_number(const char **text, uint64_t *value);

/* True if all of `text` is one such number, apart from spaces around it. */
bool parse_number(const char *text, uint64_t *value);

#endif
