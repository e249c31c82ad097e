#include "tile/count/big.h"

enum { WHOLE_WORD = 64 };

/* LibTomMath's own conversion divides once for each digit. This one takes as many as fit its smallest limbs. */
enum { DIGITS_A_GROUP = 8, GROUP = 100000000, LEAST_BITS_A_GROUP = 26 };

gw_status big_add_words(mp_int *total, const uint64_t *words, size_t count, unsigned bits, gw_reason *why) {
    mp_int number;
    TRY_BIG(mp_init(&number), why);

    mp_err error = mp_unpack(&number, count, MP_LSB_FIRST, sizeof *words, MP_NATIVE_ENDIAN, WHOLE_WORD - bits, words);
    if (error == MP_OKAY)
        error = mp_add(total, &number, total);
    mp_clear(&number);

    TRY_BIG(error, why);
    return GW_OK;
}

gw_status big_add(mp_int *total, uint64_t number, gw_reason *why) {
    return big_add_words(total, &number, 1, WHOLE_WORD, why);
}

gw_status big_to_decimal(mp_int *number, pool *owner, const char **digits, gw_reason *why) {
    size_t groups = (size_t)mp_count_bits(number) / LEAST_BITS_A_GROUP + 1;
    size_t end = groups * DIGITS_A_GROUP;
    char *text;
    TRY_NEW(text, end + 1, owner, why);

    while (end > 0) {
        mp_digit group;
        TRY_BIG(mp_div_d(number, GROUP, number, &group), why);
        for (int i = 0; i < DIGITS_A_GROUP; i++) {
            text[--end] = (char)('0' + group % 10);
            group /= 10;
        }
    }

    while (text[0] == '0' && text[1])
        text++;
    *digits = text;
    return GW_OK;
}
