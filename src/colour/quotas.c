#include "colour/quotas.h"

/* Each gets its whole part, and what their sum leaves over goes to the largest remainders. */
static void round_percentages(const colour_want *wants, uint32_t count, uint32_t filled, colour_quota *quotas) {
    uint64_t remainders = 0;
    for (uint32_t k = 0; k < count; k++)
        if (wants[k].kind == WANT_PERCENT) {
            quotas[k].least = quotas[k].most = (uint32_t)(wants[k].least * filled / WANT_WHOLE);
            remainders += quotas[k].target = (uint32_t)(wants[k].least * filled % WANT_WHOLE);
        }
    for (uint64_t left = (remainders + WANT_WHOLE / 2) / WANT_WHOLE; left; left--) {
        colour_quota *best = quotas;
        for (colour_quota *other = quotas; other < quotas + count; other++)
            best = other->target > best->target ? other : best;
        best->most = ++best->least;
        best->target = 0;
    }
}

/* The counts when each colour has `level` for each unit of its weight, within its bounds. Returns their sum. */
static uint64_t aim(const colour_want *wants, colour_quota *quotas, uint32_t count, bool by_stock, double level) {
    uint64_t sum = 0;
    for (uint32_t k = 0; k < count; k++) {
        double wanted = level * (by_stock ? (double)wants[k].most : 1);
        sum += quotas[k].target = (uint32_t)MIN(MAX(wanted, quotas[k].least), quotas[k].most);
    }
    return sum;
}

static void set_targets(const colour_want *wants, uint32_t count, uint32_t filled, colour_quota *quotas) {
    bool by_stock = true;
    double low = 0, high = filled;
    for (uint32_t k = 0; k < count; k++)
        by_stock &= quotas[k].least == quotas[k].most || (wants[k].kind == WANT_RANGE && wants[k].most != UINT64_MAX);
    for (int step = 0; step < 128; step++)
        *(aim(wants, quotas, count, by_stock, (low + high) / 2) <= filled ? &low : &high) = (low + high) / 2;
    uint64_t sum = aim(wants, quotas, count, by_stock, low);
    for (uint32_t k = 0; k < count && sum < filled; k++)
        if (quotas[k].target < quotas[k].most &&
            high * (by_stock ? (double)wants[k].most : 1) >= quotas[k].target + 1) {
            quotas[k].target++;
            sum++;
        }
}

gw_status quotas_work_out(const colour_want *wants, uint32_t count, uint32_t filled, const char *unit,
                          colour_quota *quotas, gw_reason *why) {
    uint64_t least = 0, most = 0, sharers = 0;
    for (uint32_t k = 0; k < count; k++)
        quotas[k] = (colour_quota){(uint32_t)MIN(wants[k].least, filled), (uint32_t)MIN(wants[k].most, filled), 0,
                                   wants[k].kind == WANT_SHARE};
    round_percentages(wants, count, filled, quotas);
    for (uint32_t k = 0; k < count; k++) {
        sharers += quotas[k].shares;
        least += quotas[k].shares ? 0 : MAX(quotas[k].least, wants[k].kind == WANT_RANGE ? wants[k].least : 0);
        most += quotas[k].shares ? 0 : MAX(quotas[k].most, wants[k].kind == WANT_RANGE ? wants[k].least : 0);
    }
    if (least > filled || (most < filled && !sharers))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COUNTS,
                    "the colours add up to %s%" PRIu64 ", but there are %" PRIu32 " %s; %s",
                    least == most && !sharers ? ""
                    : least > filled          ? "at least "
                                              : "at most ",
                    least > filled ? least : most, filled, unit,
                    least > filled ? "lower a count, or write ..N for stock that need not all be used"
                                   : "raise a count, or give one colour no quantity, and it takes the rest");
    for (uint32_t k = 0; k < count; k++)
        if (quotas[k].shares) {
            quotas[k].least = (uint32_t)((filled - MIN(most, filled)) / sharers);
            quotas[k].most = (uint32_t)((filled - least + sharers - 1) / sharers);
        }
    set_targets(wants, count, filled, quotas);
    return GW_OK;
}
