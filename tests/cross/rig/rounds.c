#include "cross/rig/rounds.h"

#include <time.h>

#include "cross/rig/digest.h"

/* How many times its rounds a check may play in search of a rare mark. */
enum { PATIENCE = 30 };

static uint64_t seed, round_number;

static uint64_t number_in(const char *variable) {
    const char *value = getenv(variable);
    return value ? strtoull(value, NULL, 10) : 0;
}

void print_round(void) {
    fprintf(stderr, "To repeat this: SEED=%" PRIu64 " ROUND=%" PRIu64 "\n", seed, round_number);
    print_last_question();
}

static bool play(const cross_check *check) {
    rng random = rng_from(seed, round_number);
    return check->play(&random);
}

static bool goes_on(const cross_check *check, time_t soak_until) {
    if (round_number < check->rounds || time(NULL) < soak_until)
        return true;
    return round_number < (uint64_t)check->rounds * PATIENCE && tally_missing(check->marks);
}

void play_rounds(cross_check check) {
    seed = number_in("SEED");
    round_number = number_in("ROUND");
    if (getenv("ROUND")) {
        play(&check);
        return;
    }

    uint64_t soak_seconds = number_in("SOAK_SECONDS"), planted = 0;
    time_t soak_until = soak_seconds ? time(NULL) + (time_t)soak_seconds : 0;
    for (; goes_on(&check, soak_until); round_number++)
        planted += play(&check);

    if (soak_seconds) {
        printf("%" PRIu64 " jobs, %" PRIu64 " of them planted\n", round_number, planted);
        tally_print();
    } else if (!seed) {
        digest_print();
    }

    EXPECT(!tally_missing(check.marks), "%s was never reached", tally_missing(check.marks));
    const char *elsewhere = check.covered_elsewhere ? check.covered_elsewhere : "";
    const char *unlisted = check.covers_methods ? tally_unlisted(check.marks, elsewhere) : NULL;
    EXPECT(!unlisted, "%s is not among this check's marks", unlisted);
    EXPECT(2 * planted >= round_number, "only %" PRIu64 " of %" PRIu64 " jobs were planted", planted, round_number);
}
