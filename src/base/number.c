#include "base/number.h"

#include <string.h>

bool take_number(const char **text, uint64_t *value) {
    const char *at = *text;
    uint64_t number = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        if (__builtin_mul_overflow(number, 10, &number) || __builtin_add_overflow(number, *at - '0', &number))
            return false;
    if (at == *text)
        return false;
    *text = at;
    *value = number;
    return true;
}

bool parse_number(const char *text, uint64_t *value) {
    text += strspn(text, " ");
    return take_number(&text, value) && text[strspn(text, " ")] == '\0';
}
