#include "order/tree.h"

#include <float.h>

#include "order/curve.h"

enum {
    FAN_BITS = 3,
    FAN = 1 << FAN_BITS,
    VISIT_COST = 16, // In tests. A search that finds much is soon left to the nodes' patience.
    NO_RANK = INT32_MAX,
};

// A slot sums up one card in a leaf, and one child elsewhere. The layout, and the signed ranks,
// let a compiler test all the slots at once.
struct dio_tree_node {
    float left[FAN], top[FAN], right[FAN], bottom[FAN];
    float lowest[FAN];
    int32_t least_rank[FAN]; // May still count cards that are gone: searches correct it.
    uint32_t first_child;
    uint32_t patience;
};

static const dio_rect NOWHERE = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};

void dio_forest_reset(dio_forest *forest, const dio_card *cards, const bool *gone,
                      uint32_t patience)
{
    forest->cards = cards;
    forest->gone = gone;
    forest->patience = patience;
    forest->tests = 0;
    forest->nodes.count = 0;
}

void dio_forest_free(dio_forest *forest)
{
    free(forest->nodes.items);
    free(forest->planting.items);
    free(forest->spare.items);
}

static void fill_slot(dio_tree_node *node, uint32_t slot, dio_rect bounds, float z, int32_t rank)
{
    node->left[slot] = bounds.left;
    node->top[slot] = bounds.top;
    node->right[slot] = bounds.right;
    node->bottom[slot] = bounds.bottom;
    node->lowest[slot] = z;
    node->least_rank[slot] = rank;
}

static int32_t least_rank_in(const dio_tree_node *node)
{
    int32_t least = NO_RANK;
    for (int slot = 0; slot < FAN; slot++) {
        least = node->least_rank[slot] < least ? node->least_rank[slot] : least;
    }
    return least;
}

static void sum_up(dio_tree_node *parent, uint32_t slot, const dio_tree_node *child)
{
    dio_rect bounds = NOWHERE;
    float lowest = FLT_MAX;
    for (int i = 0; i < FAN; i++) {
        dio_rect part = {child->left[i], child->top[i], child->right[i], child->bottom[i]};
        bounds = dio_rect_union(bounds, part);
        lowest = dio_min(lowest, child->lowest[i]);
    }
    fill_slot(parent, slot, bounds, lowest, least_rank_in(child));
}

// Appends nodes with `slot_count` slots for the caller to fill, and returns the first.
static dio_tree_node *add_level(dio_forest *forest, uint32_t slot_count, uint32_t height)
{
    uint32_t first = forest->nodes.count;
    uint32_t count = (slot_count + FAN - 1) / FAN;
    DIO_RESIZE(forest->nodes, first + count);
    dio_tree_node *level = forest->nodes.items + first;
    // A node is as patient as all its leaves together.
    uint64_t patience = (uint64_t)forest->patience << FAN_BITS * (height - 1);
    for (uint32_t i = 0; i < count; i++) {
        level[i].patience = patience < UINT32_MAX ? (uint32_t)patience : UINT32_MAX;
    }
    for (uint32_t i = slot_count; i % FAN != 0; i++) {
        fill_slot(&level[i / FAN], i % FAN, NOWHERE, FLT_MAX, NO_RANK);
    }
    return level;
}

dio_tree dio_tree_plant(dio_forest *forest)
{
    dio_entries planting = forest->planting;
    dio_curve_sort(forest->cards, planting.items, planting.count, &forest->spare);
    forest->tests += planting.count;

    dio_tree tree = {.root = forest->nodes.count, .height = 1};
    dio_tree_node *leaves = add_level(forest, planting.count, tree.height);
    for (uint32_t i = 0; i < planting.count; i++) {
        uint32_t rank = planting.items[i].value;
        const dio_card *card = &forest->cards[rank];
        fill_slot(&leaves[i / FAN], i % FAN, card->bounds, card->z, (int32_t)rank);
    }
    while (forest->nodes.count - tree.root > 1) {
        uint32_t children = tree.root;
        tree.root = forest->nodes.count;
        dio_tree_node *parents = add_level(forest, tree.root - children, ++tree.height);
        for (uint32_t i = 0; i < tree.root - children; i++) {
            parents[i / FAN].first_child = children + i / FAN * FAN;
            sum_up(&parents[i / FAN], i % FAN, &forest->nodes.items[children + i]);
        }
    }
    return tree;
}

static bool pay_for(dio_forest *forest, dio_tree_node *node, dio_search *search)
{
    if (search->allowance >= FAN) {
        search->allowance -= FAN;
    } else if (node->patience > 0) {
        node->patience--;
    } else {
        return false;
    }
    forest->tests += FAN;
    return true;
}

// A bit for each slot that may hold what the search wants.
static uint32_t matching_slots(const dio_tree_node *node, const dio_search *search)
{
    static const uint32_t BITS[FAN] = {1, 2, 4, 8, 16, 32, 64, 128};
    dio_rect area = search->area;
    uint32_t slots = 0;
    for (int i = 0; i < FAN; i++) {
        uint32_t matches = (node->left[i] < area.right) & (area.left < node->right[i]) &
                           (node->top[i] < area.bottom) & (area.top < node->bottom[i]) &
                           (node->lowest[i] <= search->highest) &
                           (node->least_rank[i] < (int32_t)search->rank_limit);
        slots |= (0 - matches) & BITS[i];
    }
    return slots;
}

static uint32_t first_slot(uint32_t slots)
{
    uint32_t bit = slots & (0 - slots);
    return ((bit & 0xf0) != 0) * 4 + ((bit & 0xcc) != 0) * 2 + ((bit & 0xaa) != 0);
}

static bool search_leaf(const dio_forest *forest, dio_tree_node *leaf, dio_search *search)
{
    for (int slot = 0; slot < FAN; slot++) {
        int32_t rank = leaf->least_rank[slot];
        bool vacant = rank == NO_RANK;
        leaf->least_rank[slot] = (vacant | forest->gone[vacant ? 0 : rank]) ? NO_RANK : rank;
    }
    for (uint32_t slots = matching_slots(leaf, search); slots; slots &= slots - 1) {
        search->allowance -= VISIT_COST;
        if (!search->visit(search->context, (uint32_t)leaf->least_rank[first_slot(slots)])) {
            return false;
        }
    }
    return true;
}

// `progress` counts leaves from the left, and `first_leaf` is the number of this subtree's first.
static bool search_subtree(dio_forest *forest, dio_tree tree, uint32_t first_leaf,
                           dio_search *search)
{
    dio_tree_node *node = &forest->nodes.items[tree.root];
    if (!pay_for(forest, node, search)) {
        return false;
    }
    if (tree.height == 1) {
        search->progress = first_leaf;
        return search_leaf(forest, node, search);
    }
    uint32_t leaves_a_slot = 1U << FAN_BITS * (tree.height - 2);
    for (uint32_t slots = matching_slots(node, search); slots; slots &= slots - 1) {
        uint32_t slot = first_slot(slots);
        uint32_t start = first_leaf + slot * leaves_a_slot;
        if (start + leaves_a_slot <= search->progress) {
            continue;
        }
        dio_tree child = {node->first_child + slot, tree.height - 1};
        if (!search_subtree(forest, child, start, search)) {
            return false;
        }
        node->least_rank[slot] = least_rank_in(&forest->nodes.items[child.root]);
    }
    return true;
}

bool dio_tree_search(dio_forest *forest, dio_tree tree, dio_search *search)
{
    return search_subtree(forest, tree, 0, search);
}
