/* A short text that is put together piece by piece, for help or a message. */
#ifndef CLI_PHRASE_H
#define CLI_PHRASE_H

#include <stddef.h>

enum { PHRASE_SIZE = 2048 };

/* Start one as {0}. What does not fit is dropped. */
typedef struct phrase {
    char text[PHRASE_SIZE];
    size_t length;
} phrase;

void phrase_add(phrase *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
