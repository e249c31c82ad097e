/* Refusing a flight by counting. A kind of seat is one without certain tags, and most kinds are nested:
 *
 *     any seat  >  not at an exit  >  nor marked no-child  >  nor marked no-infant
 *
 * A passenger needs a seat of every kind whose tags all bar them, and within a class no kind may be needed more often
 * than it is open. With 10 open seats, 6 of them at exits, 3 adults who have 2 children with them are refused: all 5
 * must keep away from the exits. Laps are counted too, against adults and against blocks of seats. */
#include "seat/proofs/proofs.h"

typedef enum seat_kind {
    FOR_ANYONE,
    NOT_AT_EXIT,
    FOR_CHILD,
    FOR_INFANT,
    FOR_MEDICAL,
    FOR_MINOR,
    FOR_UNACCOMPANIED,
    UNPAID,
    UNPAID_NOT_AT_EXIT,
    KIND_COUNT,
} seat_kind;

enum { NOT_FOR_CHILD = TAG_BIT(TAG_EXIT) | TAG_BIT(TAG_NO_MINOR) | TAG_BIT(TAG_NO_CHILD) };

static const struct {
    unsigned without;
    gw_code code;
    const char *phrase;
} shortages[KIND_COUNT] = {
    [FOR_ANYONE] = {0, GW_CODE_SEATS, "a seat"},
    [NOT_AT_EXIT] = {TAG_BIT(TAG_EXIT), GW_CODE_EXIT,
                     "a seat away from the exits (for age, a need, or a child in the booking)"},
    [FOR_CHILD] = {NOT_FOR_CHILD, GW_CODE_TAG, "a seat that a child may have"},
    [FOR_INFANT] = {NOT_FOR_CHILD | TAG_BIT(TAG_NO_INFANT), GW_CODE_TAG, "a seat that an infant may have"},
    [FOR_MEDICAL] = {TAG_BIT(TAG_EXIT) | TAG_BIT(TAG_NO_MEDICAL), GW_CODE_TAG,
                     "a seat that is allowed with a medical need"},
    [FOR_MINOR] = {TAG_BIT(TAG_NO_MINOR), GW_CODE_TAG, "a seat that a minor may have"},
    [FOR_UNACCOMPANIED] = {TAG_BIT(TAG_NO_MINOR) | TAG_BIT(TAG_NO_UNACCOMPANIED), GW_CODE_TAG,
                           "a seat that an unaccompanied minor may have"},
    [UNPAID] = {TAG_BIT(TAG_PAID), GW_CODE_TAG, "an unpaid seat"},
    [UNPAID_NOT_AT_EXIT] = {TAG_BIT(TAG_PAID) | TAG_BIT(TAG_EXIT), GW_CODE_TAG, "an unpaid seat away from the exits"},
};

/* What the cabin has open, or what the bookings so far need. */
typedef struct tally {
    uint64_t seats[CABIN_MOST_CLASSES][KIND_COUNT];
    uint64_t laps; /* a block of seats takes one */
} tally;

static void count_supply(const cabin_load *load, tally *supply) {
    const cabin *plane = load->plane;
    for (uint32_t i = 0; i < plane->row_count; i++) {
        const cabin_row *row = &plane->rows[i];
        uint32_t of_kind[KIND_COUNT];
        for (seat_kind kind = FOR_ANYONE; kind < KIND_COUNT; kind++)
            of_kind[kind] = row->seats & ~row_with_tags(row, shortages[kind].without & plane->tags_present);

        for (uint32_t grade = 0; grade < plane->class_count; grade++) {
            uint32_t open = load->rows[i].open & row_in_class(row, grade);
            for (seat_kind kind = FOR_ANYONE; kind < KIND_COUNT; kind++)
                supply->seats[grade][kind] += (uint64_t)__builtin_popcount(of_kind[kind] & open);
        }

        /* A block needs no open seat to take a lap, since the adult may sit there already. */
        for (uint32_t block = 0; block < row->layout->block_count; block++) {
            uint32_t columns = row->layout->blocks[block];
            if ((of_kind[FOR_INFANT] & columns) && !(load->rows[i].laps & columns))
                supply->laps++;
        }
    }
}

static void add_demand(const cabin_load *load, const booking *party, tally *demand) {
    FOR_EACH_MEMBER(member, party) {
        if (member->seat != NO_SEAT)
            continue;
        if (member->on_lap) {
            demand->laps++;
            continue;
        }

        unsigned shunned = load_shunned_tags(load, party, member);
        if (member->has_reduced_mobility) /* they may be owed a paid seat that is accessible */
            shunned &= ~TAG_BIT(TAG_PAID);
        for (seat_kind kind = FOR_ANYONE; kind < KIND_COUNT; kind++)
            if (!(shortages[kind].without & ~shunned))
                demand->seats[member->grade][kind]++;
    }
}

static void start_refusal(const booking *party, gw_code code, gw_reason *why) {
    char name[FLIGHT_NAME_SIZE];
    reason_set(why, GW_IMPOSSIBLE, code, "%s cannot be seated: ", flight_name(party, NULL, name));
}

static gw_status refuse_shortage(const cabin *plane, const booking *party, uint32_t grade, seat_kind kind,
                                 uint64_t needed, uint64_t found, gw_reason *why) {
    start_refusal(party, shortages[kind].code, why);
    reason_append(why, "up to and with it, %" PRIu64 " %s %s", needed,
                  needed == 1 ? "passenger needs" : "passengers need", shortages[kind].phrase);
    if (plane->class_count > 1 && *plane->class_names[grade])
        reason_append(why, " in %.40s", plane->class_names[grade]);
    reason_append(why, ", but %" PRIu64 " %s free; free some seats", found, found == 1 ? "is" : "are");
    return GW_IMPOSSIBLE;
}

static gw_status check_seats(const cabin *plane, const booking *party, const tally *demand, const tally *supply,
                             gw_reason *why) {
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        for (seat_kind kind = FOR_ANYONE; kind < KIND_COUNT; kind++) {
            uint64_t needed = demand->seats[grade][kind];
            uint64_t found = supply->seats[grade][kind];
            if (needed > found)
                return refuse_shortage(plane, party, grade, kind, needed, found, why);
        }
    return GW_OK;
}

static gw_status check_laps(const booking *party, const tally *demand, const tally *supply, gw_reason *why) {
    uint32_t adults = 0;
    uint32_t infants = 0;
    uint32_t waiting_infants = 0;
    FOR_EACH_MEMBER(member, party) {
        if (is_adult(member))
            adults++;
        if (member->on_lap)
            infants++;
        if (member->on_lap && member->seat == NO_SEAT)
            waiting_infants++;
    }
    if (!waiting_infants)
        return GW_OK;

    /* Infants whose seats are held may share one lap, with a warning, so they are sure to take only that one. */
    uint32_t held_laps = MIN(infants - waiting_infants, 1);
    if (waiting_infants + held_laps > adults) {
        start_refusal(party, GW_CODE_INFANT, why);
        reason_append(why,
                      "it has %" PRIu32 " infant%s on laps and %" PRIu32 " adult%s, "
                      "and each needs an adult of their own",
                      infants, PLURAL(infants), adults, PLURAL(adults));
    } else if (demand->laps > supply->laps) {
        start_refusal(party, GW_CODE_INFANT, why);
        reason_append(why,
                      "up to and with it there are %" PRIu64 " infants on laps, "
                      "but only %" PRIu64 " blocks of seats can each take one",
                      demand->laps, supply->laps);
    } else {
        return GW_OK;
    }

    reason_append(why, "; give an infant a seat, as type INS");
    return GW_IMPOSSIBLE;
}

static gw_status check_party(const cabin_load *load, const booking *party, const tally *demand, const tally *supply,
                             gw_reason *why) {
    TRY(check_seats(load->plane, party, demand, supply, why));
    return check_laps(party, demand, supply, why);
}

gw_status seat_refuse_by_counting(const cabin_load *load, booking *parties, size_t count, gw_reason *why) {
    tally supply = {0};
    count_supply(load, &supply);

    tally demand = {0};
    for (size_t i = 0; i < count; i++) {
        const booking *party = &parties[i];
        add_demand(load, party, &demand);
        TRY(check_party(load, party, &demand, &supply, why));
    }
    return GW_OK;
}

size_t seat_admit_by_counting(const cabin_load *load, booking *const *parties, size_t count, bool *is_admitted,
                              gw_reason *why) {
    tally supply = {0};
    count_supply(load, &supply);

    tally demand = {0};
    size_t refused = 0;
    for (size_t i = 0; i < count; i++) {
        gw_reason later;
        tally with_it = demand;
        add_demand(load, parties[i], &with_it);

        is_admitted[i] = check_party(load, parties[i], &with_it, &supply, refused ? &later : why) == GW_OK;
        if (is_admitted[i])
            demand = with_it;
        else
            refused++;
    }
    return refused;
}
