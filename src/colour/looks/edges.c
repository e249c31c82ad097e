#include "colour/looks/edges.h"

#include <string.h>

enum { NO_RING = 0, MOST_RAISED = BELL_TOP / 2 };

/* A field moves by so many units for a ring that has none of its share, or twice it. */
static const double units_a_whole = 8;

/* Rings count from 1 here. A cell is in the first if it is beside a hole or the margin. */
static bool is_beside_ring(const colour_board *board, const uint8_t *ring_of, uint32_t cell, uint8_t ring) {
    for (const board_link *link = board->links; link < board->links + board->link_count; link++) {
        uint32_t neighbour = cell + link->step;
        if (link->is_side && (ring == 0 ? board->roles[neighbour] == ROLE_NONE : ring_of[neighbour] == ring))
            return true;
    }
    return false;
}

static gw_status find_ring(edge_watch *self, uint8_t ring, uint8_t *ring_of, pool *owner, gw_reason *why) {
    colour_board *board = self->fields->board;
    edge_ring *own = &self->rings[ring - 1];
    if (ring == 1) {
        TRY_NEW(own->cells, board->problem->cells, owner, why);
        TRY_NEW(own->places, board->problem->cells, owner, why);
    } else {
        const edge_ring *outer = own - 1;
        own->cells = outer->cells + outer->count;
        own->places = outer->places + outer->count;
    }
    TRY_NEW(own->raised, board->colours, owner, why);

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        TRY(board_spend(board, board->link_count, why));
        if (board->roles[cell] == ROLE_NONE || ring_of[cell] != NO_RING ||
            !is_beside_ring(board, ring_of, cell, ring - 1))
            continue;

        ring_of[cell] = ring;
        if (board_is_loose(board, cell)) {
            own->cells[own->count] = cell;
            own->places[own->count++] = board_place_of(board, cell);
        }
    }
    return GW_OK;
}

gw_status edges_open(edge_watch *self, const field_set *fields, pool *owner, gw_reason *why) {
    const colour_board *board = fields->board;
    *self = (edge_watch){.fields = fields, .loose_cells = board->problem->cells};
    for (uint32_t colour = 0; colour < board->colours; colour++)
        self->loose_cells -= board->pins[colour];

    uint8_t *ring_of;
    TRY_NEW(ring_of, board->size, owner, why);
    TRY_NEW(self->tally, board->colours, owner, why);
    for (uint8_t ring = 1; ring <= (uint8_t)EDGE_RINGS; ring++)
        TRY(find_ring(self, ring, ring_of, owner, why));
    return GW_OK;
}

/* How far the count is from what is due, as a part of that. A cell either way is as near as can be. */
static double excess_of(uint32_t count, double due) {
    double nearest = MIN(MAX(count, due - 1), due + 1);
    return MIN((count - nearest) / MAX(due, 1), 1);
}

/* Layers fade within about half the distance between twins. The first two rings always count. */
static bool ring_matters(const colour_board *board, uint32_t depth, uint32_t colour) {
    return depth < 2 || 4 * (uint64_t)depth * depth * board->counts[colour] <= board->problem->cells;
}

static gw_status review_ring(edge_watch *self, edge_ring *ring, int32_t unit, gw_reason *why) {
    colour_board *board = self->fields->board;
    memset(self->tally, 0, board->colours * sizeof *self->tally);
    for (uint32_t i = 0; i < ring->count; i++)
        self->tally[board->paint[ring->cells[i]]]++;

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        const spread_field *field = self->fields->facets->field_of[colour];
        double due = ((double)board->counts[colour] - board->pins[colour]) * ring->count / self->loose_cells;
        int32_t rise = (int32_t)(unit * units_a_whole * excess_of(self->tally[colour], due));
        if (!field || !ring_matters(board, (uint32_t)(ring - self->rings), colour))
            continue;
        if (rise == 0 || abs(ring->raised[colour] + rise) > MOST_RAISED)
            continue;

        ring->raised[colour] += rise;
        for (uint32_t i = 0; i < ring->count; i++)
            field->heights[ring->places[i]] += rise;
        TRY(board_spend(board, ring->count, why));
    }
    return GW_OK;
}

gw_status edges_review(edge_watch *self, int32_t unit, gw_reason *why) {
    for (edge_ring *ring = self->rings; ring < self->rings + EDGE_RINGS; ring++)
        if (ring->count > 0)
            TRY(review_ring(self, ring, unit, why));
    return GW_OK;
}
