// Packed trees of bounding boxes, eight children to a node. Having no cells, they treat a card of
// any size in any place alike. Private to the sorter.
//
// They also ration its work. A search pays for each node with its own allowance, and when that is
// spent, with the node's *patience*; when both are, the search fails. So the total is bounded, one
// large card may look at a whole crowd, and a pile wears out only the nodes that hold it.
#ifndef DIO_ORDER_TREE_H
#define DIO_ORDER_TREE_H

#include "order/card.h"
#include "order/radix.h"

#define DIO_UNLIMITED INT64_MAX

// Finds the cards that overlap `area`, rank below `rank_limit`, are no higher than `highest` and
// are not gone, in no particular order.
typedef struct dio_search {
    dio_rect area;
    uint32_t rank_limit;
    float highest;
    bool (*visit)(void *context, uint32_t rank); // Returns false to end the search.
    void *context;
    int64_t allowance; // In tests. Searching uses it up.
    uint32_t progress; // Start at 0. Left so that searching again need not start over.
} dio_search;

typedef struct dio_tree_node dio_tree_node;

// Holds the nodes of many trees. {0} is empty.
typedef struct dio_forest {
    const dio_card *cards; // By rank. Borrowed.
    const bool *gone;      // By rank. Borrowed. A card that is gone never comes back.
    uint32_t patience;     // How many searches each leaf will pay for.
    uint64_t tests;
    DIO_ARRAY(dio_tree_node) nodes;
    dio_entries planting; // The values are the ranks that the next tree will hold.
    dio_entries spare;
} dio_forest;

// {0} is no tree.
typedef struct dio_tree {
    uint32_t root;
    uint32_t height;
} dio_tree;

// Ends every tree, and starts counting tests again.
void dio_forest_reset(dio_forest *forest, const dio_card *cards, const bool *gone,
                      uint32_t patience);
void dio_forest_free(dio_forest *forest);

// Builds a tree from `planting`, which is not empty.
dio_tree dio_tree_plant(dio_forest *forest);

// Returns false if the visitor ended the search, or if nobody would pay for it.
bool dio_tree_search(dio_forest *forest, dio_tree tree, dio_search *search);

#endif
