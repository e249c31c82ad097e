/* Kasteleyn's theorem. Take the matrix with a row for each dark cell, a column for each light one, and 1 or -1 where
 * two are neighbours. If the signs round every face multiply rightly, all tilings enter its determinant with the same
 * sign, so that is their number. Here a vertical pair is negative if an odd number of the region's cells lie to the
 * left of its upper cell, which is right whatever holes there are.
 *
 * In reading order the matrix is a narrow band. It is reduced modulo many primes, and the remainders are combined. */
#include <stdlib.h>
#include <string.h>

#include "tile/count/methods.h"

enum { ENTRIES_A_POLL = 1 << 20, HALF_WORD_BITS = 32 };

/* The primes are just under 2^28, which fits LibTomMath's digits on every machine. Each adds this many bits at least.
 */
enum { BITS_A_PRIME = 27 };

typedef struct matrix_entry {
    uint32_t column;
    int32_t value; /* 0 where the cell has no neighbour */
} matrix_entry;

typedef struct band_matrix {
    size_t size;
    size_t half_width;                  /* entries lie within so many columns of the diagonal */
    matrix_entry (*rows)[SQUARE_SIDES]; /* for each dark cell */
} band_matrix;

typedef struct numbered_cell {
    uint32_t number; /* among those of its colour */
    bool has_odd_to_left;
} numbered_cell;

static bool is_dark(const tile_board *board, int32_t place) {
    return (place / board->stride + place % board->stride) % 2;
}

/* Sets the matrix's size, which is 0 unless there are as many dark cells as light ones. */
static void number_cells(band_matrix *self, const tile_board *board, numbered_cell *cells) {
    uint32_t of_colour[2] = {0, 0};
    for (int32_t row = 0; row < board->height; row++) {
        bool has_odd_to_left = false;
        for (int32_t place = row * board->stride; place < (row + 1) * board->stride; place++) {
            if (!board->open[place])
                continue;

            cells[place] = (numbered_cell){of_colour[is_dark(board, place)]++, has_odd_to_left};
            has_odd_to_left = !has_odd_to_left;
        }
    }

    if (of_colour[0] == of_colour[1])
        self->size = of_colour[0];
}

static void fill_row(band_matrix *self, const tile_board *board, const numbered_cell *cells, int32_t place) {
    uint32_t row = cells[place].number;
    for (grid_side side = 0; side < SQUARE_SIDES; side++) {
        int32_t other = place + (int32_t)square_offset(side, (uint32_t)board->stride);
        if (!board->open[other])
            continue;

        bool is_negative = square_steps[side].down && cells[MIN(place, other)].has_odd_to_left;
        uint32_t column = cells[other].number;
        self->rows[row][side] = (matrix_entry){column, is_negative ? -1 : 1};
        self->half_width = MAX(self->half_width, MAX(row, column) - MIN(row, column));
    }
}

static gw_status fill_matrix(band_matrix *self, const tile_board *board, pool *scratch, gw_reason *why) {
    numbered_cell *cells;
    TRY_NEW(cells, (size_t)board->size, scratch, why);
    *self = (band_matrix){0};
    number_cells(self, board, cells);

    TRY_NEW(self->rows, self->size, scratch, why);
    for (int32_t place = 0; place < board->size && self->size > 0; place++)
        if (board->open[place] && is_dark(board, place))
            fill_row(self, board, cells, place);
    return GW_OK;
}

/* By Fermat's little theorem. */
static uint32_t inverse(uint64_t value, uint32_t prime) {
    uint64_t result = 1;
    for (uint32_t power = prime - 2; power > 0; power /= 2) {
        if (power % 2)
            result = result * value % prime;
        value = value * value % prime;
    }
    return (uint32_t)result;
}

/* Gaussian elimination modulo one prime. Only the rows that reach the current column are held, each shifted so that it
 * starts there. */
typedef struct elimination {
    const band_matrix *matrix;
    uint32_t prime;
    size_t width; /* of a row */
    uint32_t *held, *pivot;
    size_t held_count, next_row;
} elimination;

static void load_rows(elimination *self, size_t column) {
    size_t end = MIN(self->matrix->size, column + self->matrix->half_width + 1);
    for (; self->next_row < end; self->next_row++) {
        uint32_t *row = self->held + self->held_count++ * self->width;
        memset(row, 0, self->width * sizeof *row);

        const matrix_entry *entries = self->matrix->rows[self->next_row];
        for (size_t i = 0; i < SQUARE_SIDES; i++)
            if (entries[i].value != 0)
                row[entries[i].column - column] = entries[i].value > 0 ? 1 : self->prime - 1;
    }
}

/* Takes out the first row that does not start with 0, if there is one. Returns its factor of the determinant. */
static uint32_t take_pivot(elimination *self) {
    size_t width = self->width;
    size_t chosen = 0;
    while (chosen + 1 < self->held_count && self->held[chosen * width] == 0)
        chosen++;

    uint32_t *row = self->held + chosen * width;
    self->held_count--;
    memcpy(self->pivot, row, width * sizeof *row);
    memmove(row, row + width, (self->held_count - chosen) * width * sizeof *row);

    /* Each row that it passes on its way to the top changes the sign. */
    return chosen % 2 ? self->prime - self->pivot[0] : self->pivot[0];
}

/* Adds `factor` times the pivot to a row, and shifts it one place to the left. This is Shoup's way to multiply, which
 * has no division in the loop. A number that is below the prime wraps round when that is taken from it, so MIN reduces.
 */
static void add_multiple(uint32_t *row, const uint32_t *restrict pivot, size_t width, uint32_t factor, uint32_t prime) {
    uint32_t scaled = (uint32_t)(((uint64_t)factor << HALF_WORD_BITS) / prime);
    for (size_t i = 1; i < width; i++) {
        uint32_t quotient = (uint32_t)((uint64_t)pivot[i] * scaled >> HALF_WORD_BITS);
        uint32_t product = pivot[i] * factor - quotient * prime;
        uint32_t sum = row[i] + MIN(product, product - prime);
        row[i - 1] = MIN(sum, sum - prime);
    }
    row[width - 1] = 0;
}

static void clear_column(elimination *self) {
    uint64_t scale = self->prime - inverse(self->pivot[0], self->prime);
    for (size_t i = 0; i < self->held_count; i++) {
        uint32_t *row = self->held + i * self->width;
        add_multiple(row, self->pivot, self->width, (uint32_t)(row[0] * scale % self->prime), self->prime);
    }
}

typedef struct remainders {
    band_matrix matrix;
    budget *limits;
    uint32_t *primes, *values;
    size_t count;
    uint32_t **scratch; /* for each thread */
    atomic_size_t done;
} remainders;

static size_t row_width(const band_matrix *matrix) {
    return 2 * matrix->half_width + 1;
}

static void find_remainder(void *context, size_t task, unsigned worker) {
    remainders *self = context;
    elimination work = {.matrix = &self->matrix, .prime = self->primes[task], .width = row_width(&self->matrix)};
    work.pivot = self->scratch[worker];
    work.held = work.pivot + work.width;

    size_t columns_a_poll = ENTRIES_A_POLL / (work.width * work.width) + 1;
    uint64_t product = 1;
    for (size_t column = 0; column < self->matrix.size && product != 0; column++) {
        if (column % columns_a_poll == 0 && budget_spent(self->limits))
            return;

        load_rows(&work, column);
        product = product * take_pivot(&work) % work.prime;
        clear_column(&work);
    }

    self->values[task] = (uint32_t)product;
    size_t done = ++self->done;
    budget_report(self->limits, "counting", (double)done / (double)self->count);
}

static bool is_odd_prime(uint32_t number) {
    for (uint32_t divisor = 3; divisor * divisor <= number; divisor += 2)
        if (number % divisor == 0)
            return false;
    return true;
}

/* No row is longer than 2, so by Hadamard's bound the determinant is at most 2^size. One more bit is for its sign. */
static gw_status choose_primes(remainders *self, pool *scratch, gw_reason *why) {
    self->count = (self->matrix.size + 2) / BITS_A_PRIME + 1;
    TRY_NEW(self->primes, self->count, scratch, why);

    uint32_t odd = (1U << (BITS_A_PRIME + 1)) + 1;
    for (size_t i = 0; i < self->count; i++) {
        odd -= 2;
        while (!is_odd_prime(odd))
            odd -= 2;
        self->primes[i] = odd;
        TRY(budget_poll(self->limits, why));
    }
    return GW_OK;
}

static gw_status find_remainders(remainders *self, pool *scratch, gw_reason *why) {
    TRY(choose_primes(self, scratch, why));
    TRY_NEW(self->values, self->count, scratch, why);

    /* Each thread holds the pivot, and the rows of the band. */
    unsigned threads = parallel_threads(self->limits);
    size_t rows = 1 + self->matrix.half_width + 1;
    TRY_NEW(self->scratch, threads, scratch, why);
    for (unsigned i = 0; i < threads; i++)
        TRY_NEW(self->scratch[i], rows * row_width(&self->matrix), scratch, why);

    parallel_run(self->limits, threads, self->count, find_remainder, self);
    if (self->limits->stop != BUDGET_RUNNING)
        return budget_failure(self->limits, why);
    return GW_OK;
}

/* Garner's way: the value is right modulo one more prime after each step. Its sign is then dropped. */
static gw_status add_combined(const remainders *self, mp_int *value, mp_int *modulus, mp_int *term, mp_int *total,
                              gw_reason *why) {
    mp_set(modulus, 1);
    for (size_t i = 0; i < self->count; i++) {
        uint32_t prime = self->primes[i];
        mp_digit so_far, unit;
        TRY_BIG(mp_div_d(value, prime, NULL, &so_far), why);
        TRY_BIG(mp_div_d(modulus, prime, NULL, &unit), why);

        uint64_t lacking = ((uint64_t)self->values[i] + prime - so_far) % prime;
        uint64_t times = lacking * inverse(unit, prime) % prime;
        TRY_BIG(mp_mul_d(modulus, (mp_digit)times, term), why);
        TRY_BIG(mp_add(value, term, value), why);
        TRY_BIG(mp_mul_d(modulus, prime, modulus), why);
        TRY(budget_poll(self->limits, why));
    }

    mp_int *negated = term;
    TRY_BIG(mp_sub(modulus, value, negated), why);
    if (mp_cmp(negated, value) == MP_LT)
        mp_exch(negated, value);
    TRY_BIG(mp_add(total, value, total), why);
    return GW_OK;
}

gw_status count_by_determinant(const tile_board *board, pool *scratch, mp_int *total, gw_reason *why) {
    assert(board->problem->free_count > 0);
    remainders self = {.limits = scratch->budget};
    TRY(fill_matrix(&self.matrix, board, scratch, why));
    if (self.matrix.size == 0)
        return GW_OK;
    TRY(find_remainders(&self, scratch, why));

    mp_int value, modulus, term;
    TRY_BIG(mp_init_multi(&value, &modulus, &term, NULL), why);
    gw_status status = add_combined(&self, &value, &modulus, &term, total, why);
    mp_clear_multi(&value, &modulus, &term, NULL);
    return status;
}
