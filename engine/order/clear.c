#include "order/clear.h"

#include <math.h>

#include "base/lanes.h"

// Whether a body may be brought forward to its head's turn, and nothing with it. A card between the
// two that overlaps both is on a cycle with them, and the walk would leave it for its own turn.
static bool comes_alone(dio_graph *graph, uint32_t head, uint32_t body, float far_edge)
{
    const dio_card *cards = graph->cards;
    if (body <= head || body - head > DIO_LONGEST_SCAN ||
        !(dio_graph_reach(&cards[body]) < far_edge) ||
        dio_keys_in_front_of_any(&graph->keys, body)) {
        return false;
    }
    graph->forest.tests += body - head;
    dio_probe at_head = dio_probe_of(cards[head].bounds);
    dio_probe at_body = dio_probe_of(cards[body].bounds);
    for (const dio_card *card = &cards[head + 1]; card < &cards[body]; card++) {
        if (dio_probe_overlaps(at_body, &card->bounds) &&
            !dio_probe_overlaps(at_head, &card->bounds) && !graph->drawn.items[card - cards]) {
            return false;
        }
    }
    return true;
}

// Draws a card's partner if need be, unless that takes a walk.
static bool draw_partner(dio_graph *graph, uint32_t rank, float far_edge)
{
    uint32_t entry = graph->keys.partners.items[rank];
    if (entry & DIO_SEVERAL) {
        return false;
    }
    uint32_t partner = entry - 1;
    graph->forest.tests++;
    if (graph->drawn.items[partner] || !dio_probe_overlaps(dio_probe_of(graph->cards[rank].bounds),
                                                           &graph->cards[partner].bounds)) {
        return true;
    }
    if (!comes_alone(graph, rank, partner, far_edge)) {
        return false;
    }
    dio_graph_draw(graph, partner);
    return true;
}

// Stops at a card that a flat one may hold back, or with `is_keyed` at one that a key may.
static inline uint32_t draw_run(dio_graph *graph, uint32_t rank, float far_edge, bool is_keyed)
{
    const uint32_t end = graph->layer.end;
    const dio_card *cards = graph->cards;
    const uint32_t *partners = graph->keys.partners.items;
    bool *drawn = graph->drawn.items;
    uint32_t *next = graph->order.items + graph->order.count;
    for (; rank < end && dio_graph_reach(&cards[rank]) < far_edge && !(is_keyed && partners[rank]);
         rank++) {
        *next = rank;
        next += !drawn[rank];
        drawn[rank] = true;
    }
    graph->order.count = (uint32_t)(next - graph->order.items);
    return rank;
}

uint32_t dio_clear_draw(dio_graph *graph, uint32_t rank, bool takes_keys)
{
    const dio_entry *flat = dio_graph_farthest_flat(graph);
    float far_edge = flat ? dio_graph_far_edge(&graph->cards[flat->value]) : INFINITY;
    if (graph->keys.group_count == 0) {
        return draw_run(graph, rank, far_edge, false);
    }
    for (;; rank++) {
        rank = draw_run(graph, rank, far_edge, true);
        if (!takes_keys || rank == graph->layer.end ||
            !(dio_graph_reach(&graph->cards[rank]) < far_edge)) {
            return rank;
        }
        if (!graph->drawn.items[rank]) {
            if (!draw_partner(graph, rank, far_edge)) {
                return rank;
            }
            dio_graph_draw(graph, rank);
        }
    }
}
