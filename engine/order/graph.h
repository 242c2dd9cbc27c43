// Which undrawn cards belong behind a given one. A crowd has far too many such links to list, so
// each card's are found when asked for, and most cards never ask. Private to the sorter.
#ifndef DIO_ORDER_GRAPH_H
#define DIO_ORDER_GRAPH_H

#include "order/index.h"
#include "order/keys.h"

// Why one card belongs in front of another, strongest first.
typedef enum dio_bond { DIO_BOND_KEY, DIO_BOND_FLOOR, DIO_BOND_RULE } dio_bond;

// A link is an entry whose value is the rank of the card behind. Links sort by bond, then by rank.
enum { DIO_RANK_BITS = 30 };

static inline dio_bond dio_link_bond(dio_entry link)
{
    return (dio_bond)(link.key >> DIO_RANK_BITS);
}

// {0} is empty.
typedef struct dio_graph {
    const dio_card *cards; // By rank. Borrowed from the lineup.
    dio_keys keys;
    dio_forest forest;
    DIO_ARRAY(bool) drawn;       // By rank.
    dio_ranks order;             // The cards drawn so far.
    DIO_ARRAY(dio_index) groups; // The members of each group of `keys`.

    // The layer in hand.
    dio_layer_span layer;
    dio_index flats, uprights;
    dio_entries far_edges; // Its flat cards, from the farthest.
    uint32_t farthest;     // In `far_edges`, the first that is not drawn.
    dio_entries spare;
} dio_graph;

// Starts with nothing drawn. Borrows the lineup's cards, which must have been copied.
void dio_graph_reset(dio_graph *graph, const dio_deck *deck, const dio_lineup *lineup,
                     uint32_t patience);
void dio_graph_free(dio_graph *graph);

// Starts a fresh index of the members of each group.
void dio_graph_index_groups(const dio_graph *graph, dio_index *indexes);

// What follows concerns the cards of this layer.
void dio_graph_enter_layer(dio_graph *graph, dio_layer_span layer);

// Appends a link to each undrawn card that belongs behind this one, perhaps more than once. Spends
// `*allowance`. Returns false, with some links missing, where the cards are too dense to go on.
bool dio_graph_find_links(dio_graph *graph, uint32_t rank, int64_t *allowance, dio_entries *links);

// Whether there is a link between two given cards, not counting one that only a key makes.
bool dio_graph_links_by_rule(dio_graph *graph, uint32_t front, uint32_t back);

static inline void dio_graph_draw(dio_graph *graph, uint32_t rank)
{
    graph->drawn.items[rank] = true;
    graph->order.items[graph->order.count++] = rank;
}

static inline float dio_graph_far_edge(const dio_card *flat)
{
    return flat->bounds.top + flat->z;
}

// The undrawn flat card whose far edge is least. That is the entry's key. May be NULL.
static inline const dio_entry *dio_graph_farthest_flat(dio_graph *graph)
{
    for (; graph->farthest < graph->far_edges.count; graph->farthest++) {
        const dio_entry *flat = &graph->far_edges.items[graph->farthest];
        if (!graph->drawn.items[flat->value]) {
            return flat;
        }
    }
    return NULL;
}

// No flat card whose far edge is nearer than this can be behind the upright one. It is the card's
// `y`, unless part of the card hangs below its foot.
static inline float dio_graph_reach(const dio_card *upright)
{
    return dio_max(upright->y, upright->bounds.bottom + upright->z);
}

#endif
