#include "phrase.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void phrase_add(phrase *self, const char *format, ...) {
    assert(self->length < sizeof self->text);
    char *end = self->text + self->length;

    va_list values;
    va_start(values, format);
    vsnprintf(end, sizeof self->text - self->length, format, values);
    va_end(values);

    self->length += strlen(end);
}
