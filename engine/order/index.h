// A set of cards that can be searched by place. Cards are drawn roughly in order of rank, so most
// searches concern the first few that are left, and just read those. The first search that cannot
// builds a tree. Private to the sorter.
#ifndef DIO_ORDER_INDEX_H
#define DIO_ORDER_INDEX_H

#include "order/tree.h"

// Reading this many cards in a row costs about as much as one descent of a tree.
enum { DIO_LONGEST_SCAN = 128 };

// Start with `begin` and `end`, and `ranks` if wanted. Lasts until its forest is reset.
typedef struct dio_index {
    const uint32_t *ranks; // Ascending, and borrowed. NULL stands for 0, 1, 2 and so on.
    uint32_t begin, end;   // The part of `ranks` that is in the set.
    dio_tree tree;
} dio_index;

// As dio_tree_search. A search that is run again may visit a few cards again.
bool dio_index_search(dio_index *index, dio_forest *forest, dio_search *search);

#endif
