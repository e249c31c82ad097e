/* Within a class, each sort of seat is counted against those whom it is for. With 10 unpaid seats to be had, and 12
 * passengers who have not paid, 2 paid seats are given away, however they sit. */
#include "seat/improve/scarcity.h"

/* For each sort of seat: how many more passengers it is for than there are seats. */
typedef struct shortfall {
    int64_t accessible, paid, unpaid;
} shortfall;

static void add_seats(shortfall *self, const cabin_row *row, uint32_t columns) {
    self->accessible -= __builtin_popcount(columns & row->tagged[TAG_ACCESSIBLE]);
    self->paid -= __builtin_popcount(columns & row->tagged[TAG_PAID]);
    self->unpaid -= __builtin_popcount(columns & ~row->tagged[TAG_PAID]);
}

/* Their own seat is to be had too. */
static void add_passenger(shortfall *self, const cabin *plane, const passenger *member) {
    add_seats(self, cabin_row_of(plane, member->seat), BIT_OF(member->seat));
    self->accessible += member->has_reduced_mobility;
    self->paid += member->has_paid;
    self->unpaid += !member->has_paid;
}

static int64_t duty_of(const cabin *plane, shortfall lack) {
    int64_t duty = 0;
    if (cabin_has_any(plane, TAG_ACCESSIBLE))
        duty += MAX(lack.accessible, 0) * DUTY_ACCESS_UNSERVED;
    if (cabin_has_any(plane, TAG_PAID))
        duty += MAX(lack.unpaid, 0) * DUTY_PAID_GIVEN_AWAY + MAX(lack.paid, 0) * DUTY_PAYER_UNSERVED;
    return duty;
}

int64_t scarcity_least_duty(const draft *plan) {
    const cabin_load *load = plan->load;
    const cabin *plane = load->plane;
    shortfall by_class[CABIN_MOST_CLASSES] = {{0}};
    for (size_t row = 0; row < plane->row_count; row++)
        for (uint32_t grade = 0; grade < plane->class_count; grade++)
            add_seats(&by_class[grade], &plane->rows[row],
                      load->rows[row].open & row_in_class(&plane->rows[row], grade));

    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            if (draft_state(plan, party)->is_movable && !member->on_lap && member->held == NO_SEAT)
                add_passenger(&by_class[member->grade], plane, member);

    int64_t duty = 0;
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        duty += duty_of(plane, by_class[grade]);
    return duty;
}
