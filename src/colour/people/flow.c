/* Find the cheapest way to each node, and push all that will go along those ways; then do it again, until the sink is
 * out of reach. A way may undo earlier flow, and gets its cost back. Of ways that cost the same, that with the fewest
 * arcs counts as the cheaper, so the ways form no ring, and one search can fill them all. */
#include "colour/people/flow.h"

#define NO_ARC UINT32_MAX
#define OUT_OF_REACH INT64_MAX

typedef struct flow_node {
    uint32_t first_arc;
    uint32_t open_arc; /* those before it have been filled, since the ways were found */
    int64_t cost;      /* of the cheapest way here */
    uint32_t steps;    /* along that way */
    bool is_queued;
} flow_node;

gw_status flow_open(flow_network *self, uint32_t node_count, pool *memory, gw_reason *why) {
    *self = (flow_network){.memory = memory, .node_count = node_count};
    TRY_NEW(self->nodes, node_count, memory, why);
    TRY_NEW(self->queue, node_count, memory, why);
    for (uint32_t node = 0; node < node_count; node++)
        self->nodes[node].first_arc = NO_ARC;
    return GW_OK;
}

static void link_arc(flow_network *self, uint32_t from, flow_arc arc) {
    arc.next = self->nodes[from].first_arc;
    self->nodes[from].first_arc = self->arc_count;
    self->arcs[self->arc_count++] = arc;
}

gw_status flow_add(flow_network *self, uint32_t from, uint32_t to, uint32_t capacity, int64_t cost, gw_reason *why) {
    assert(from < self->node_count && to < self->node_count && cost >= 0);
    TRY_GROW(self->arcs, self->arc_capacity, (size_t)self->arc_count + 2, self->memory, why);
    link_arc(self, from, (flow_arc){.to = to, .capacity = capacity, .cost = cost});
    link_arc(self, to, (flow_arc){.to = from, .cost = -cost});
    return GW_OK;
}

static bool shortens_way(const flow_node *from, const flow_arc *arc, const flow_node *to) {
    int64_t cost = from->cost + arc->cost;
    return cost < to->cost || (cost == to->cost && from->steps + 1 < to->steps);
}

/* Bellman and Ford's method, with a queue of the nodes whose ways have changed. No way leads through the source. */
static void find_ways_from(flow_network *self, uint32_t start) {
    for (flow_node *node = self->nodes; node < self->nodes + self->node_count; node++)
        *node = (flow_node){.first_arc = node->first_arc, .open_arc = node->first_arc, .cost = OUT_OF_REACH};

    self->nodes[start].cost = 0;
    self->queue[0] = start;
    uint64_t head = 0;
    uint64_t tail = 1;

    while (head < tail) {
        flow_node *from = &self->nodes[self->queue[head++ % self->node_count]];
        from->is_queued = false;

        for (uint32_t i = from->first_arc; i != NO_ARC; i = self->arcs[i].next) {
            const flow_arc *arc = &self->arcs[i];
            flow_node *to = &self->nodes[arc->to];
            if (arc->capacity == 0 || arc->to == FLOW_SOURCE || !shortens_way(from, arc, to))
                continue;

            to->cost = from->cost + arc->cost;
            to->steps = from->steps + 1;
            if (!to->is_queued)
                self->queue[tail++ % self->node_count] = arc->to;
            to->is_queued = true;
        }
    }
}

/* Sends up to `offered` from the node to the sink, along the cheapest ways. Returns how much went. */
static uint32_t push(flow_network *self, uint32_t node, uint32_t offered) {
    if (node == FLOW_SINK)
        return offered;

    flow_node *from = &self->nodes[node];
    uint32_t sent = 0;
    for (; from->open_arc != NO_ARC; from->open_arc = self->arcs[from->open_arc].next) {
        flow_arc *arc = &self->arcs[from->open_arc];
        const flow_node *to = &self->nodes[arc->to];
        if (arc->capacity == 0 || to->cost != from->cost + arc->cost || to->steps != from->steps + 1)
            continue;

        uint32_t taken = push(self, arc->to, MIN(offered - sent, arc->capacity));
        arc->capacity -= taken;
        self->arcs[from->open_arc ^ 1].capacity += taken;
        sent += taken;
        if (sent == offered)
            break;
    }
    return sent;
}

gw_status flow_run(flow_network *self, budget *limits, gw_reason *why) {
    for (;;) {
        find_ways_from(self, FLOW_SOURCE);
        if (!flow_reaches(self, FLOW_SINK))
            return GW_OK;

        push(self, FLOW_SOURCE, UINT32_MAX);
        TRY(budget_poll_cancel(limits, why));
    }
}

void flow_spread_from(flow_network *self, uint32_t node) {
    find_ways_from(self, node);
}

bool flow_reaches(const flow_network *self, uint32_t node) {
    return self->nodes[node].cost != OUT_OF_REACH;
}
