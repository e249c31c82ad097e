#include "seat/party/foresight.h"

#include <stdlib.h>

/* In units of comfort. All but a full weight on imbalance are far below a wish. */
typedef struct foresight_weights {
    int64_t imbalance; /* each passenger more that the cabin is out of balance by */
    int64_t rank;      /* each point by which a seat is worse than the best */
    int64_t waste;     /* each point that the open seats which are left become less useful by */
    int64_t plain;     /* a seat that bars nobody, which others may have more need of */
    uint32_t noise;    /* the most that chance adds */
} foresight_weights;

static const foresight_weights weights_by_crowding[] = {
    [CROWDING_ROOMY] = {.imbalance = COMFORT_IMBALANCE, .rank = 256, .waste = 8, .plain = 0, .noise = 200},
    [CROWDING_TIGHT] = {.imbalance = COMFORT_IMBALANCE, .rank = 4, .waste = 256, .plain = 200, .noise = 300},
    [CROWDING_FULL] = {.imbalance = 32, .rank = 4, .waste = 256, .plain = 200, .noise = 300},
};

enum { RANK_NO_LEGROOM = 3, RANK_WINDOW = 1, RANK_MIDDLE = 2 };

static const int waste_by_run_length[] = {0, 9, 3, 3, 2, 2};
enum { WASTE_NO_NEIGHBOUR = 2 };

/* So that balance never outweighs an aisle in a party's run. */
enum { MOST_IMBALANCE_ADDED = 12 };

/* Between seats that are otherwise equal. */
enum { TIE_HEAVIER_SIDE = 2, TIE_HEAVIER_HALF = 1 };

static int rank_of(const cabin_row *row, uint32_t taken) {
    uint32_t off_aisle = taken & ~row_aisle_seats(row);
    int without_legroom = __builtin_popcount(taken & ~row->tagged[TAG_LEGROOM]);
    int at_window = __builtin_popcount(off_aisle & row_window_seats(row));
    int in_middle = __builtin_popcount(off_aisle) - at_window;
    return RANK_NO_LEGROOM * without_legroom + RANK_WINDOW * at_window + RANK_MIDDLE * in_middle;
}

/* Short runs of open seats are of little use to later parties. */
static int waste_of(const cabin_row *row, uint32_t open) {
    uint32_t without_neighbour = open & ~(open << 1) & ~(open >> 1);
    int waste = WASTE_NO_NEIGHBOUR * __builtin_popcount(without_neighbour);
    while (open) {
        uint32_t run = first_run(row, open);
        open ^= run;

        size_t length = (size_t)__builtin_popcount(run);
        if (length < COUNT_OF(waste_by_run_length))
            waste += waste_by_run_length[length];
    }
    return waste;
}

static int64_t cost_of_row(const cabin_load *load, uint32_t index, uint32_t taken, const foresight_weights *weights) {
    const cabin_row *row = &load->plane->rows[index];
    uint32_t open = load->rows[index].open;
    int more_waste = waste_of(row, open & ~taken) - waste_of(row, open);

    unsigned restricting = load->plane->tags_present & BARRING_TAGS & ~TAG_BIT(TAG_NO_INFANT);
    int plain = __builtin_popcount(taken & ~row_with_tags(row, restricting));
    return weights->rank * rank_of(row, taken) + weights->waste * more_waste + weights->plain * plain;
}

static int64_t cost_of_balance(const cabin_load *load, const footprint *taken, const foresight_weights *weights) {
    int64_t left_excess = load->left_excess;
    int64_t front_excess = load->front_excess;
    for (uint32_t i = 0; i < taken->count; i++) {
        const cabin_row *row = &load->plane->rows[taken->rows[i]];
        left_excess += __builtin_popcount(taken->columns[i] & row->layout->left);
        left_excess -= __builtin_popcount(taken->columns[i] & row->layout->right);
        front_excess += row->half * __builtin_popcount(taken->columns[i]);
    }

    int64_t before = score_imbalance(load, load->left_excess, load->front_excess);
    int64_t after = score_imbalance(load, left_excess, front_excess);
    int64_t cost = weights->imbalance * MIN(after - before, MOST_IMBALANCE_ADDED);
    if (llabs(left_excess) >= llabs(load->left_excess))
        cost += TIE_HEAVIER_SIDE;
    if (llabs(front_excess) >= llabs(load->front_excess))
        cost += TIE_HEAVIER_HALF;
    return cost;
}

seat_cost foresee(const cabin_load *load, const seat_id *seats, uint32_t count, crowding level, rng *noise) {
    const foresight_weights *weights = &weights_by_crowding[level];
    footprint taken;
    taken.count = 0;
    for (uint32_t i = 0; i < count; i++)
        footprint_add(&taken, seats[i]);

    seat_cost cost = {.comfort = cost_of_balance(load, &taken, weights)};
    for (uint32_t i = 0; i < taken.count; i++) {
        cost.comfort += cost_of_row(load, taken.rows[i], taken.columns[i], weights);
        cost.duty += DUTY_MOVE * __builtin_popcount(taken.columns[i] & load->rows[taken.rows[i]].promised);
    }

    if (noise)
        cost.comfort += rng_below(noise, weights->noise);
    return cost;
}
