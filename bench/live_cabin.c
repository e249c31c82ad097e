/* Times seating one party in a live cabin that is half full: live_cabin BOOKINGS.
 * One cabin has had ten bookings come and go, and another has had so many. They are timed in turn, and it prints the
 * best seconds a party of each. */
#include <gridwright/gridwright.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 30, STAYING_PARTIES = 30, FEW_BOOKINGS = 10, ROUNDS = 200, TEXT_SIZE = 32 };

static const gw_passenger family[] = {
    {.name = "Mira", .age = "38"}, {.name = "Joe", .age = "40"}, {.name = "Tom", .age = "6"}};
enum { FAMILY_SIZE = sizeof family / sizeof *family };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void must(gw_status status) {
    if (status != GW_OK)
        exit(gw_exit_status(status));
}

static gw_cabin *open_empty(void) {
    char map[(ROWS + 1) * TEXT_SIZE] = "ABC.DEF\n";
    size_t size = sizeof "ABC.DEF\n" - 1;
    for (int row = 1; row <= ROWS; row++)
        size += (size_t)snprintf(map + size, TEXT_SIZE, "%d ---.---%s\n", row, row == ROWS / 2 ? " exit" : "");

    gw_job *job;
    gw_cabin *cabin;
    must(gw_job_new(GW_SEAT, &job));
    must(gw_job_load(job, "map", "map", gw_from_text(map), NULL));
    must(gw_cabin_open(job, &cabin, NULL));
    gw_job_free(job);
    return cabin;
}

static gw_cabin *open_after(long bookings) {
    gw_cabin *cabin = open_empty();
    char code[TEXT_SIZE];
    for (long i = 0; i < bookings; i++) {
        snprintf(code, sizeof code, "GONE%ld", i);
        must(gw_cabin_seat(cabin, code, family, 1, NULL, NULL));
        must(gw_cabin_release(cabin, code, NULL));
    }

    for (int i = 0; i < STAYING_PARTIES; i++) {
        snprintf(code, sizeof code, "STAYS%d", i);
        must(gw_cabin_seat(cabin, code, family, FAMILY_SIZE, NULL, NULL));
    }
    return cabin;
}

static void time_party(gw_cabin *cabin, int round, double *best) {
    char code[TEXT_SIZE];
    snprintf(code, sizeof code, "NEW%d", round);

    double start = now();
    must(gw_cabin_seat(cabin, code, family, FAMILY_SIZE, NULL, NULL));
    double seconds = now() - start;
    if (round == 0 || seconds < *best)
        *best = seconds;
    must(gw_cabin_release(cabin, code, NULL));
}

int main(int count, char **words) {
    if (count != 2)
        return 2;

    gw_cabin *used = open_after(strtol(words[1], NULL, 10));
    double after_few = 0;
    double after_many = 0;
    for (int round = 0; round < ROUNDS; round++) {
        gw_cabin *fresh = open_after(FEW_BOOKINGS);
        time_party(fresh, round, &after_few);
        time_party(used, round, &after_many);
        gw_cabin_free(fresh);
    }

    printf("%g %g\n", after_few, after_many);
    gw_cabin_free(used);
    return 0;
}
