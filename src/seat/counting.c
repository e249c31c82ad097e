#include "seat/proofs.h"

/* Each kind of passenger may use only some of the seats of the kind before. */
enum { ANYONE, NOT_AT_EXIT, CHILDREN, INFANTS, KINDS };

static void count_seats(const cabin_load *load, uint64_t seats[][KINDS], uint64_t *blocks) {
    for (uint32_t i = 0; i < load->plane->row_count; i++) {
        const cabin_row *row = &load->plane->rows[i];
        uint32_t usable[KINDS] = {row->seats, row->seats & ~row->tagged[TAG_EXIT]};
        usable[CHILDREN] = usable[NOT_AT_EXIT] & ~row->tagged[TAG_NO_CHILD];
        usable[INFANTS] = usable[CHILDREN] & ~row->tagged[TAG_NO_INFANT];
        for (uint32_t grade = 0; grade < load->plane->class_count; grade++)
            for (int kind = 0; kind < KINDS; kind++)
                seats[grade][kind] +=
                    (uint64_t)__builtin_popcount(usable[kind] & load->rows[i].open & row_in_class(row, grade));
        for (uint32_t block = 0; block < row->layout->block_count; block++)
            *blocks +=
                usable[INFANTS] & row->layout->blocks[block] && !(load->rows[i].laps & row->layout->blocks[block]);
    }
}

static gw_status refuse(const booking *party, gw_code code, gw_reason *why) {
    reason_set(why, GW_IMPOSSIBLE, code, "%s", "");
    flight_name(party, NULL, why);
    reason_append(why, " cannot be seated: ");
    return GW_IMPOSSIBLE;
}

static gw_status refuse_shortage(const cabin *plane, const booking *party, uint32_t grade, int kind, uint64_t needed,
                                 uint64_t found, gw_reason *why) {
    static const char *const seats[] = {"a seat",
                                        "a seat away from the exits (for age, mobility, or a child in the booking)",
                                        "a seat that a child may have", "a seat that an infant may have"};
    refuse(party, kind == ANYONE ? GW_CODE_SEATS : kind == NOT_AT_EXIT ? GW_CODE_EXIT : GW_CODE_TAG, why);
    reason_append(why, "up to and with it, %" PRIu64 " passenger%s %s%s%.40s, but %" PRIu64 " %s free; free some seats",
                  needed, needed == 1 ? " needs" : "s need", seats[kind],
                  plane->class_count > 1 && *plane->class_names[grade] ? " in " : "",
                  plane->class_count > 1 ? plane->class_names[grade] : "", found, found == 1 ? "is" : "are");
    return GW_IMPOSSIBLE;
}

gw_status seat_refuse_by_counting(const cabin_load *load, booking *parties, size_t count, gw_reason *why) {
    uint64_t seats[CABIN_MOST_CLASSES][KINDS] = {{0}}, needed[CABIN_MOST_CLASSES][KINDS] = {{0}}, blocks = 0,
             all_laps = 0;
    count_seats(load, seats, &blocks);
    for (const booking *party = parties; count && party < parties + count; party++) {
        uint32_t adults = 0, laps = 0, new_laps = 0;
        FOR_EACH_MEMBER(member, party) {
            adults += is_adult(member);
            laps += member->on_lap;
            new_laps += member->on_lap && member->seat == NO_SEAT;
            bool avoids_exit = party->has_child || member->age < load->trip->exit_age || member->has_reduced_mobility ||
                               member->shuns_exit;
            int last = member->age < INFANT_UNDER ? INFANTS : member->is_child ? CHILDREN : avoids_exit;
            for (int kind = 0; kind <= last && member->seat == NO_SEAT && !member->on_lap; kind++)
                needed[member->grade][kind]++;
        }
        for (uint32_t i = 0; i < load->plane->class_count * KINDS; i++)
            if (needed[i / KINDS][i % KINDS] > seats[i / KINDS][i % KINDS])
                return refuse_shortage(load->plane, party, i / KINDS, (int)(i % KINDS), needed[i / KINDS][i % KINDS],
                                       seats[i / KINDS][i % KINDS], why);
        /* Infants whose seats are held may share one lap, with a warning, so they are sure to take only that one. */
        bool lacks_adults = new_laps + (laps > new_laps) > adults;
        all_laps += new_laps;
        if (!new_laps || (!lacks_adults && all_laps <= blocks))
            continue;
        refuse(party, GW_CODE_INFANT, why);
        if (lacks_adults)
            reason_append(why,
                          "it has %" PRIu32 " infant%s on laps and %" PRIu32
                          " adult%s, and each needs an adult of their own",
                          laps, PLURAL(laps), adults, PLURAL(adults));
        else
            reason_append(why,
                          "up to and with it there are %" PRIu64 " infants on laps, but only %" PRIu64
                          " blocks of seats can each take one",
                          all_laps, blocks);
        reason_append(why, "; give an infant a seat, as type INS");
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}
