/* A booking system's use of a live cabin: hold a seat, seat a family, read the balance, cancel. */
#include <gridwright/gridwright.h>

static const char map[] = "   AB.CD\n"
                          " 1 --.--  exit legroom\n"
                          " 2 --.--  accessible:C\n"
                          " 3 --.--\n";

static gw_status sell(gw_cabin *cabin, gw_reason *why) {
    static const gw_passenger family[] = {
        {.name = "Mira", .age = "38"}, {.name = "Tom", .age = "6"}, {.name = "Baby Lou", .type = "INF"}};
    gw_seat_name seats[3];
    if (gw_cabin_hold(cabin, "CREW", "1A", why) || gw_cabin_seat(cabin, "K7Q2", family, 3, seats, why))
        return why->status;
    for (int i = 0; i < 3; i++)
        printf("%s: %s\n", family[i].name, seats[i].text);
    gw_balance balance = gw_cabin_balance(cabin);
    printf("%d left, %d right, %d free\n", (int)balance.left, (int)balance.right, (int)balance.free_seats);
    return gw_cabin_release(cabin, "K7Q2", why);
}

int main(void) {
    gw_job *job;
    gw_cabin *cabin = NULL;
    gw_reason why;
    if (gw_job_new(GW_SEAT, &job) != GW_OK)
        return 1;
    bool failed = gw_job_load(job, "map", "cabin", gw_from_text(map), &why) || gw_cabin_open(job, &cabin, &why) ||
                  sell(cabin, &why);
    if (failed)
        fprintf(stderr, "%s\n", why.message);
    gw_cabin_free(cabin);
    gw_job_free(job);
    return failed;
}
