/* The greatest flow through a network, at the least cost. */
#ifndef COLOUR_PEOPLE_FLOW_H
#define COLOUR_PEOPLE_FLOW_H

#include "base/pool.h"

/* The first two nodes of every network. */
enum { FLOW_SOURCE, FLOW_SINK, FLOW_FIRST_FREE_NODE };

/* Arcs come in pairs: 2k is one that was added, and 2k + 1 leads back, with what flows there as its capacity. */
typedef struct flow_arc {
    uint32_t to, next;
    uint32_t capacity; /* that is left */
    int64_t cost;
} flow_arc;

typedef struct flow_network {
    pool *memory;
    uint32_t node_count;
    struct flow_node *nodes;
    uint32_t *queue;
    flow_arc *arcs;
    uint32_t arc_count;
    size_t arc_capacity;
} flow_network;

gw_status flow_open(flow_network *self, uint32_t node_count, pool *memory, gw_reason *why);

/* Its number is what `arc_count` was. The cost of each unit is not negative. */
gw_status flow_add(flow_network *self, uint32_t from, uint32_t to, uint32_t capacity, int64_t cost, gw_reason *why);

/* Only the watcher can stop it, since even a best effort needs one. */
gw_status flow_run(flow_network *self, budget *limits, gw_reason *why);

static inline uint32_t flow_along(const flow_network *self, uint32_t arc) {
    return self->arcs[arc + 1].capacity;
}

/* After the run: marks the nodes to which more could flow from this one, not by way of the source. */
void flow_spread_from(flow_network *self, uint32_t node);
bool flow_reaches(const flow_network *self, uint32_t node);

#endif
