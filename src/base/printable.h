/* Making users' text safe to show. Needs libc alone, because the contest checkers quote what they read. */
#ifndef BASE_PRINTABLE_H
#define BASE_PRINTABLE_H

#include <stddef.h>

/* The bytes in the well-formed UTF-8 character that starts `text`, or 0 if it is not one. `text` ends in a 0. */
size_t utf8_character_size(const char *text);

/* In place: tabs and line ends become spaces; other control characters and malformed UTF-8 become '?'. */
void make_printable(char *text);

#endif
