/* A count's table of sums, where no count would show a fault until it met the memory limit. */
#include "support/testing.h"
#include "tile/count/sums.h"

TEST(a_large_table_gives_back_all_its_memory_when_it_is_cleared) {
    enum { MANY_KEYS = 20000 };
    budget limits;
    budget_start(&limits, (budget_limits){.threads = 1});
    pool memory = {.budget = &limits};

    sum_table table = {0};
    const uint64_t one = 1;
    for (uint64_t key = 0; key < MANY_KEYS; key++) {
        keyed_sum added = {.key = &key, .sum = &one, .key_words = 1, .limbs = 1, .hash = (uint32_t)sums_hash(&key, 1)};
        assert_true(sums_add(&table, added, &memory));
    }
    assert_int_equal(table.count, MANY_KEYS);
    assert_true(limits.claimed > 0);

    sums_clear(&table, &memory);
    assert_int_equal(limits.claimed, 0);
    pool_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_large_table_gives_back_all_its_memory_when_it_is_cleared)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
