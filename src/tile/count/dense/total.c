/* Long multiplication, with the carrying put off for as long as no column can overflow. */
#include "tile/count/dense/total.h"

enum { DIGIT_BITS = LIMB_BITS / 2, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };

/* A digit may have a limb's carry on top, so a product is below 2^55. */
enum { PRODUCTS_BETWEEN_CARRIES = 256 };

/* A total has fewer than 2^54 terms, so it is at most this much longer than one of them. */
enum { SPARE_COLUMNS = 3 };

gw_status dense_total_open(dense_total *self, size_t planes, pool *owner, gw_reason *why) {
    size_t most_digits = 2 * planes + 1;
    *self = (dense_total){.column_count = 2 * most_digits + SPARE_COLUMNS};
    TRY_NEW(self->columns, self->column_count + WORDS_APART, owner, why);
    TRY_NEW(self->left.digits, most_digits + 2 * WORDS_APART, owner, why);
    TRY_NEW(self->right.digits, most_digits + 2 * WORDS_APART, owner, why);
    return GW_OK;
}

static void read_count(count_digits *self, const dense_table *table, size_t index) {
    uint32_t carry = 0;
    size_t length = 0;
    for (size_t p = 0; p < table->plane_count; p++) {
        uint64_t limb = table->planes[p][index];
        self->digits[length++] = (uint32_t)(limb & DIGIT_MASK) + carry;
        self->digits[length++] = (uint32_t)(limb >> DIGIT_BITS & DIGIT_MASK);
        carry = (uint32_t)(limb >> LIMB_BITS);
    }
    self->digits[length++] = carry;

    while (length > 0 && self->digits[length - 1] == 0)
        length--;
    self->length = length;
}

static void carry_columns(dense_total *self) {
    uint64_t carry = 0;
    for (size_t i = 0; i < self->column_count; i++) {
        carry += self->columns[i];
        self->columns[i] = carry & DIGIT_MASK;
        carry >>= DIGIT_BITS;
    }
    assert(carry == 0);
    self->uncarried = 0;
}

static void add_left_times_right(dense_total *self) {
    const uint32_t *right = self->right.digits;
    size_t length = self->right.length;

    for (size_t i = 0; i < self->left.length; i++) {
        uint64_t digit = self->left.digits[i];
        uint64_t *columns = self->columns + i;
        for (size_t j = 0; j < length; j++)
            columns[j] += digit * right[j];

        if (++self->uncarried == PRODUCTS_BETWEEN_CARRIES)
            carry_columns(self);
    }
}

void dense_total_add(dense_total *self, const dense_table *table, size_t index) {
    self->left.digits[0] = 1;
    self->left.length = 1;
    read_count(&self->right, table, index);
    add_left_times_right(self);
}

void dense_total_add_product(dense_total *self, const dense_table *one, size_t index, const dense_table *other,
                             size_t other_index) {
    read_count(&self->left, one, index);
    if (self->left.length == 0)
        return;

    read_count(&self->right, other, other_index);
    add_left_times_right(self);
}

gw_status dense_total_hand_over(dense_total *self, mp_int *total, gw_reason *why) {
    carry_columns(self);
    return big_add_words(total, self->columns, self->column_count, DIGIT_BITS, why);
}
