/* A bell alone would drive a rare colour to the edges, where it has fewer twins round it. So each field starts below
 * zero, by what it would have if its colour were smeared evenly over all the cells. */
#include "colour/looks/fields.h"

/* A bell's width goes by the cells that there are to each of its own: its area. Areas are rounded, so that
 * colours of like counts share a bell. */
static const double least_area = 2;
static const double area_step = 1.15;
enum { AREAS = 56 }; /* the last is some 4,000 cells, and a wider bell would overflow a field */

/* A bell falls to 1 / e at a squared distance of this part of its area, and is cut off at that part. It is given a few
 * cells more, and a least, or the bell of a common colour would hardly reach its neighbours. These are from trials. */
static const double bell_width = 0.35;
static const double bell_reach = 2.2;
static const double added_area = 3;
static const double least_widened_area = 10;

/* A smooth bell leaves a few twins much nearer than the rest. So it has a shoulder, at about the distance that all of
 * them can keep, and climbs more steeply inside that. */
static const double shoulder_reach = 0.58;
static const double shoulder_height = 0.06;
enum { MOST_SHOULDER_HEIGHTS = 12 };

/* An accent has more than this area, and is at its roughest from twice that. */
static const double least_accent_area = 11;
static const double most_roughness = 0.4;
enum { TIMES_A_LIKE_COUNT = 3 };

/* An attribute counts for less than being the very same colour. */
enum { ATTRIBUTE_TOP = BELL_TOP / 2 };

/* So many heights are added in the time that it takes to look at one neighbour. */
enum { HEIGHTS_A_LOOK = 4 };

/* What the fields of one area have in common. */
typedef struct field_kind {
    double area, top;
    field_bell bell;
    int32_t *smear; /* for each place: what a bell at every cell would raise there; NULL until it is needed */
} field_kind;

typedef struct field_maker {
    field_set *set;
    pool *owner;
    field_kind *kinds; /* for each area: that of colours, and that of attributes */
} field_maker;

/* e to the power -x, by arithmetic that is the same on every machine. */
static double decay(double x) {
    enum { SQUARINGS = 10 };
    double value = MAX(1 - x / (1 << SQUARINGS), 0);
    for (int i = 0; i < SQUARINGS; i++)
        value *= value;
    return value;
}

static void stamp(colour_board *board, const field_bell *bell, int32_t *heights, const colour_room *room, grid_point at,
                  int32_t sign) {
    int up = MIN(bell->rows, (int)at.row);
    int below = MIN(bell->rows, (int)(room->height - 1 - at.row));
    int left = MIN(bell->columns, (int)at.column);
    int width = left + 1 + MIN(bell->columns, (int)(room->width - 1 - at.column));

    for (int down = -up; down <= below; down++) {
        const int32_t *restrict from = bell_row(bell, at.row, down) - left;
        int32_t *restrict to = heights + colour_place_at(room, at.row + down, at.column - left);
        if (sign > 0)
            for (int i = 0; i < width; i++)
                to[i] += from[i];
        else
            for (int i = 0; i < width; i++)
                to[i] -= from[i];
    }
    board->work += (uint64_t)(up + 1 + below) * (1 + width / HEIGHTS_A_LOOK);
}

static double widened(double area) {
    return MAX(area + added_area, least_widened_area);
}

/* As a part of its top, at this squared distance. */
static double height_of_bell(double area, double squared) {
    double relative = squared / widened(area);
    if (squared == 0 || relative > bell_reach)
        return 0;

    double height = decay(relative / bell_width);
    double within_shoulder = shoulder_reach * area / squared;
    if (within_shoulder > 1)
        height += shoulder_height * MIN(within_shoulder, MOST_SHOULDER_HEIGHTS);
    return height;
}

static gw_status make_bell(field_maker *self, field_kind *kind, gw_reason *why) {
    field_bell *bell = &kind->bell;
    const colour_board *board = self->set->board;
    int reach = 1;
    while ((reach + 1) * (reach + 1) <= widened(kind->area) * bell_reach)
        reach++;

    /* Shifted rows are closer together, by under a sixth, and half of them stick out by half a cell. */
    bell->rows = MIN(board->is_shifted ? reach + 1 + (reach + 1) / 6 : reach, (int)board->height - 1);
    bell->columns = MIN(board->is_shifted ? reach + 1 : reach, (int)board->width - 1);
    TRY_NEW(bell->heights, 2 * (2 * (size_t)bell->rows + 1) * (2 * (size_t)bell->columns + 1), self->owner, why);

    for (uint32_t row = 0; row < 2; row++)
        for (int down = -bell->rows; down <= bell->rows; down++)
            for (int across = -bell->columns; across <= bell->columns; across++) {
                uint64_t spacing = layout_spacing(board->problem->layout, row, (grid_step){down, across});
                double squared = (double)spacing / SPACING_OF_NEIGHBOURS;
                bell_row(bell, row, down)[across] = (int32_t)(kind->top * height_of_bell(kind->area, squared));
            }
    return GW_OK;
}

static gw_status make_smear(field_maker *self, field_kind *kind, gw_reason *why) {
    colour_board *board = self->set->board;
    const colour_problem *problem = board->problem;
    TRY_NEW(kind->smear, problem->area, self->owner, why);

    for (uint32_t place = 0; place < problem->area; place++) {
        colour_spot spot = colour_spot_of(problem, place);
        if (problem->given[place] != COLOUR_NO_CELL)
            stamp(board, &kind->bell, kind->smear, &problem->rooms[spot.room], (grid_point){spot.row, spot.column}, 1);
        TRY(board_spend(board, 1, why));
    }
    return GW_OK;
}

static gw_status find_kind(field_maker *self, double wanted_area, bool is_attribute, const field_kind **found,
                           gw_reason *why) {
    double area = least_area;
    int index = 0;
    for (; index + 1 < AREAS && area * area * area_step < wanted_area * wanted_area; index++)
        area *= area_step;

    field_kind *kind = &self->kinds[2 * index + is_attribute];
    *found = kind;
    if (kind->smear)
        return GW_OK;

    *kind = (field_kind){.area = area, .top = is_attribute ? ATTRIBUTE_TOP : BELL_TOP};
    TRY(make_bell(self, kind, why));
    return make_smear(self, kind, why);
}

/* A colour that has most of the cells is even when the rest are, so its bell goes by their number. */
static gw_status make_field(field_maker *self, uint32_t count, bool is_attribute, spread_field **made, gw_reason *why) {
    colour_board *board = self->set->board;
    const colour_problem *problem = board->problem;
    if (count < 2 || count == problem->cells)
        return GW_OK;

    uint32_t fewer = MIN(count, problem->cells - count);
    const field_kind *kind;
    TRY(find_kind(self, (double)problem->cells / fewer, is_attribute, &kind, why));

    spread_field *field;
    TRY_NEW(field, 1, self->owner, why);
    TRY_NEW(field->heights, problem->area, self->owner, why);
    field->bell = &kind->bell;
    *made = field;

    for (uint32_t place = 0; place < problem->area; place++)
        field->heights[place] = -(int32_t)((int64_t)kind->smear[place] * count / problem->cells);
    return board_spend(board, problem->area, why);
}

static uint16_t group_of(const colour_board *board, const uint16_t *attribute, colour_id colour) {
    if (colour >= board->problem->colour_count)
        return COLOUR_NO_GROUP;
    return attribute ? attribute[colour] : colour;
}

/* Colours of like counts get in each other's way. But nothing hinders an accent among commoner ones, and it would
 * settle into rows. So its field is made a little rough. */
static void roughen_if_accent(colour_board *board, const spread_field *field, uint32_t count) {
    double cells = board->problem->cells;
    double in_the_way = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (board->counts[colour] <= TIMES_A_LIKE_COUNT * count)
            in_the_way += board->counts[colour];

    double rarity = MIN(MAX(cells / count - least_accent_area, 0) / least_accent_area, 1);
    uint32_t roughness = (uint32_t)(most_roughness * BELL_TOP * rarity * (1 - in_the_way / cells));
    for (uint32_t place = 0; place < board->problem->area && roughness > 0; place++)
        field->heights[place] += (int32_t)rng_below(&board->random, roughness);
}

/* `attribute` is NULL for the colours themselves. A group has the number of its first colour. */
static gw_status add_facet(field_maker *self, const uint16_t *attribute, gw_reason *why) {
    const colour_board *board = self->set->board;
    field_facet *facet = &self->set->facets[self->set->facet_count++];
    TRY_NEW(facet->group, board->blank + 1, self->owner, why);
    TRY_NEW(facet->counts, board->colours, self->owner, why);
    TRY_NEW(facet->field_of, board->colours, self->owner, why);

    for (colour_id colour = 0; colour <= board->blank; colour++) {
        facet->group[colour] = group_of(board, attribute, colour);
        if (facet->group[colour] != COLOUR_NO_GROUP)
            facet->counts[facet->group[colour]] += board->counts[colour];
    }

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint16_t group = facet->group[colour];
        if (group == colour)
            TRY(make_field(self, facet->counts[group], attribute != NULL, &facet->field_of[group], why));
        else if (group != COLOUR_NO_GROUP)
            facet->field_of[colour] = facet->field_of[group];
    }

    /* Empty cells are nobody's twins, but they too should be even. */
    if (!attribute && board_has_spare(board))
        TRY(make_field(self, board->counts[board->spare], false, &facet->field_of[board->spare], why));
    return GW_OK;
}

static void stamp_field(colour_board *board, const spread_field *field, const colour_room *room, grid_point at,
                        int32_t sign) {
    if (field)
        stamp(board, field->bell, field->heights, room, at, sign);
}

static gw_status raise_bells(field_set *self, gw_reason *why) {
    colour_board *board = self->board;
    const colour_problem *problem = board->problem;

    for (uint32_t place = 0; place < problem->area; place++) {
        colour_spot spot = colour_spot_of(problem, place);
        colour_id colour = board->paint[board_cell_of(board, place)];
        for (uint32_t i = 0; i < self->facet_count && colour != board->blank; i++)
            stamp_field(board, self->facets[i].field_of[colour], &problem->rooms[spot.room],
                        (grid_point){spot.row, spot.column}, 1);
        TRY(board_spend(board, 1, why));
    }
    return GW_OK;
}

gw_status fields_open(field_set *self, colour_board *board, pool *owner, gw_reason *why) {
    *self = (field_set){.board = board};
    field_maker maker = {.set = self, .owner = owner};
    TRY_NEW(maker.kinds, 2 * AREAS, owner, why);

    TRY(add_facet(&maker, NULL, why));
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (self->facets->field_of[colour])
            roughen_if_accent(board, self->facets->field_of[colour], board->counts[colour]);

    for (uint32_t i = 0; i < board->problem->attribute_count; i++)
        TRY(add_facet(&maker, board->problem->attributes[i], why));
    return raise_bells(self, why);
}

void fields_swap(field_set *self, const swap_end ends[2]) {
    for (const field_facet *facet = self->facets; facet < self->facets + self->facet_count; facet++) {
        if (facet->field_of[ends[0].colour] == facet->field_of[ends[1].colour])
            continue;

        for (int from = 0; from < 2; from++) {
            const spread_field *field = facet->field_of[ends[from].colour];
            stamp_field(self->board, field, ends[from].room, ends[from].at, -1);
            stamp_field(self->board, field, ends[1 - from].room, ends[1 - from].at, 1);
        }
    }
}
