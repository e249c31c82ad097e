#include "base/number.h"

#include <string.h>

bool take_number(const char **text, uint64_t *value) {
    const char *at = *text;
    uint64_t number = 0;

    for (; *at >= '0' && *at <= '9'; at++) {
        int digit = *at - '0';
        if (__builtin_mul_overflow(number, 10, &number) || __builtin_add_overflow(number, digit, &number))
            return false;
    }
    if (at == *text)
        return false;

    *text = at;
    *value = number;
    return true;
}

bool parse_number(const char *text, uint64_t *value) {
    text += strspn(text, " ");
    if (!take_number(&text, value))
        return false;

    text += strspn(text, " ");
    return *text == '\0';
}
