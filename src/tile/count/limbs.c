/* From the machine words that the counters add up in, to a number of any size. */
#include "tile/count/methods.h"

gw_status add_limbs(mp_int *total, const uint64_t *limbs, size_t count, gw_reason *why) {
    mp_int part;
    TRY_BIG(mp_init(&part), why);

    mp_err error = mp_unpack(&part, count, MP_LSB_FIRST, sizeof *limbs, MP_NATIVE_ENDIAN, 0, limbs);
    if (error == MP_OKAY)
        error = mp_add(total, &part, total);
    mp_clear(&part);
    return error == MP_OKAY ? GW_OK : FAIL_NO_MEMORY(why);
}
