/* Kasteleyn's theorem. Take the matrix with a row for each dark cell, a column for each light one, and 1 or -1 where
 * two are neighbours. If the signs round every face multiply rightly, all tilings enter its determinant with the same
 * sign, so that is their number. Here a vertical pair is negative if an odd number of the region's cells lie to the
 * left of its upper cell, which is right whatever holes there are.
 *
 * In reading order the matrix is a narrow band. It is reduced modulo many primes, and the remainders are combined. */
#include <stdlib.h>
#include <string.h>

#include "base/parallel.h"
#include "tile/count/methods.h"

enum { ENTRIES_A_POLL = 1 << 20 };

typedef struct band_matrix {
    size_t size, half;     /* entries lie within `half` of the diagonal */
    int32_t (*entries)[4]; /* of each row: a column plus 1, with the entry's sign; or 0 */
    uint32_t *primes, *remainders, **rows;
    size_t prime_count;
    atomic_size_t done;
    budget *limits;
} band_matrix;

static gw_status fill_matrix(band_matrix *self, const tile_board *board, pool *scratch, gw_reason *why) {
    const int32_t steps[] = {1, -1, board->stride, -board->stride};
    int32_t *numbers, counts[2] = {0, 0}; /* negative where an odd number of cells lie to the left */
    TRY_NEW(numbers, (size_t)board->size, scratch, why);
    TRY_NEW(self->entries, (size_t)board->problem->free_count, scratch, why);
    for (int32_t place = 0, sign = 1; place < board->size; place++) {
        sign = place % board->stride ? sign : 1;
        if (board->open[place]) {
            numbers[place] = sign * ++counts[(place / board->stride + place % board->stride) % 2];
            sign = -sign;
        }
    }
    self->size = counts[0] == counts[1] ? (size_t)counts[0] : 0;
    for (int32_t place = 0; place < board->size; place++)
        for (size_t i = 0; i < 4 && board->open[place] && (place / board->stride + place % board->stride) % 2; i++) {
            int32_t other = place + steps[i], row = abs(numbers[place]);
            if (!board->open[other])
                continue;
            self->entries[row - 1][i] = abs(numbers[other]) * (i >= 2 && numbers[MIN(place, other)] < 0 ? -1 : 1);
            self->half = MAX(self->half, (size_t)abs(abs(numbers[other]) - row));
        }
    return GW_OK;
}

static uint32_t inverse(uint64_t value, uint32_t prime) {
    uint64_t result = 1;
    for (uint32_t power = prime - 2; power; power /= 2, value = value * value % prime)
        result = power % 2 ? result * value % prime : result;
    return (uint32_t)result;
}

/* to = from + factor * pivot, one place to the left. Shoup's way, with no division in the loop. */
static void add_multiple(uint32_t *to, const uint32_t *restrict pivot, size_t count, uint32_t factor, uint32_t prime) {
    uint32_t scaled = (uint32_t)(((uint64_t)factor << 32) / prime);
    for (size_t i = 0; i + 1 < count; i++) {
        uint32_t product = pivot[i + 1] * factor - (uint32_t)((uint64_t)pivot[i + 1] * scaled >> 32) * prime;
        uint32_t sum = to[i + 1] + MIN(product, product - prime);
        to[i] = MIN(sum, sum - prime);
    }
    to[count - 1] = 0;
}

/* Only the rows that reach the current column are held, each shifted so that it starts there. */
static void reduce(void *context, size_t task, unsigned worker) {
    band_matrix *self = context;
    size_t width = 2 * self->half + 1, loaded = 0, held = 0;
    uint32_t prime = self->primes[task], *rows = self->rows[worker], *pivot = rows + (self->half + 1) * width;
    size_t columns_a_poll = ENTRIES_A_POLL / (width * width) + 1;
    uint64_t product = 1;
    for (size_t column = 0; column < self->size && product; column++) {
        if (column % columns_a_poll == 0 && budget_spent(self->limits))
            return;
        for (; loaded < MIN(self->size, column + self->half + 1); loaded++) {
            uint32_t *row = memset(rows + held++ * width, 0, width * sizeof *row);
            for (size_t i = 0; i < 4; i++)
                if (self->entries[loaded][i])
                    row[(size_t)abs(self->entries[loaded][i]) - 1 - column] =
                        self->entries[loaded][i] > 0 ? 1 : prime - 1;
        }
        size_t chosen = 0;
        while (chosen + 1 < held && !rows[chosen * width])
            chosen++;
        memcpy(pivot, rows + chosen * width, width * sizeof *pivot);
        memmove(rows + chosen * width, rows + (chosen + 1) * width, (--held - chosen) * width * sizeof *rows);
        product = product * (chosen % 2 ? prime - *pivot : *pivot) % prime;
        uint64_t scale = prime - inverse(*pivot, prime);
        for (uint32_t *row = rows; row < rows + held * width; row += width)
            add_multiple(row, pivot, width, (uint32_t)(*row * scale % prime), prime);
    }
    self->remainders[task] = (uint32_t)product;
    budget_report(self->limits, "counting", (double)++self->done / (double)self->prime_count);
}

static uint32_t prime_below(uint32_t number) {
    for (uint32_t divisor = 0; divisor * divisor <= number;) {
        number = (number - 2) | 1;
        for (divisor = 3; divisor * divisor <= number && number % divisor;)
            divisor += 2;
    }
    return number;
}

/* Garner's way: the value is right modulo one more prime after each step. Its sign is then dropped. */
static gw_status combine(const band_matrix *self, mp_int *value, mp_int *modulus, mp_int *term, gw_reason *why) {
    mp_set(modulus, 1);
    for (size_t i = 0; i < self->prime_count; i++) {
        uint32_t prime = self->primes[i];
        mp_digit have, unit;
        TRY_BIG(mp_div_d(value, prime, NULL, &have), why);
        TRY_BIG(mp_div_d(modulus, prime, NULL, &unit), why);
        uint64_t times = ((uint64_t)self->remainders[i] + prime - have) % prime * inverse(unit, prime) % prime;
        TRY_BIG(mp_mul_d(modulus, (mp_digit)times, term), why);
        TRY_BIG(mp_add(value, term, value), why);
        TRY_BIG(mp_mul_d(modulus, prime, modulus), why);
        TRY(budget_poll(self->limits, why));
    }
    TRY_BIG(mp_sub(modulus, value, term), why);
    if (mp_cmp(term, value) == MP_LT)
        mp_exch(term, value);
    return GW_OK;
}

gw_status count_by_determinant(const tile_board *board, pool *scratch, mp_int *total, gw_reason *why) {
    enum { PRIME_BITS = 27 }; /* primes just under 2^28 fit LibTomMath's digits on every machine */
    band_matrix self = {.limits = scratch->budget};
    unsigned threads = parallel_threads(self.limits);
    TRY(fill_matrix(&self, board, scratch, why));
    if (!self.size) /* the dark and light cells do not pair off; or there are none, which is one tiling */
        return add_limbs(total, &(uint64_t){board->problem->free_count == 0}, 1, why);
    self.prime_count =
        (self.size + 2) / PRIME_BITS + 1; /* no row is longer than 2, so by Hadamard it is at most 2^size */
    TRY_NEW(self.primes, self.prime_count, scratch, why);
    TRY_NEW(self.remainders, self.prime_count, scratch, why);
    TRY_NEW(self.rows, threads, scratch, why);
    for (unsigned i = 0; i < threads; i++)
        TRY_NEW(self.rows[i], (self.half + 2) * (2 * self.half + 1), scratch, why);
    for (size_t i = 0; i < self.prime_count; i++) {
        self.primes[i] = prime_below(i ? self.primes[i - 1] : 1 << (PRIME_BITS + 1));
        TRY(budget_poll(self.limits, why));
    }
    parallel_run(self.limits, threads, self.prime_count, reduce, &self);
    if (self.limits->stop != BUDGET_RUNNING)
        return budget_failure(self.limits, why);
    mp_int value, modulus, term;
    TRY_BIG(mp_init_multi(&value, &modulus, &term, NULL), why);
    gw_status status = combine(&self, &value, &modulus, &term, why);
    if (status == GW_OK && mp_add(total, &value, total) != MP_OKAY)
        status = FAIL_NO_MEMORY(why);
    mp_clear_multi(&value, &modulus, &term, NULL);
    return status;
}
