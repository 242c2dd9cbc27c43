#include "order/fallback.h"

#include <float.h>

struct dio_fallback_frame {
    uint32_t rank;
    uint32_t step;     // Which index is being searched: 0 for its floors, then its groups in turn.
    uint32_t progress; // Of that search.
};

static bool lies_below(const dio_card *a, const dio_card *b)
{
    return a->layer != b->layer ? a->layer < b->layer : a->z < b->z;
}

static void list_floors(dio_fallback *fallback, const dio_graph *graph)
{
    dio_ranks *floors = &fallback->floors;
    DIO_RESERVE(*floors, graph->drawn.count); // The levels point into it, so it must not move.
    floors->count = fallback->levels.count = 0;
    const dio_card *previous = NULL;
    for (uint32_t rank = 0; rank < graph->drawn.count; rank++) {
        const dio_card *card = &graph->cards[rank];
        if (!card->flat ||
            (!fallback->keyed_floors && dio_keys_in_front_of_any(&graph->keys, rank))) {
            continue;
        }
        if (!previous || lies_below(previous, card)) {
            DIO_PUSH(fallback->levels, (dio_index){.ranks = floors->items, .begin = floors->count});
        }
        DIO_PUSH(*floors, rank);
        fallback->levels.items[fallback->levels.count - 1].end = floors->count;
        previous = card;
    }
}

// The floors at an upright card's height, or NULL.
static dio_index *level_under(const dio_fallback *fallback, const dio_card *upright)
{
    uint32_t begin = 0;
    uint32_t end = fallback->levels.count;
    while (begin < end) {
        uint32_t middle = begin + (end - begin) / 2;
        dio_index *level = &fallback->levels.items[middle];
        const dio_card *floor = &fallback->forest.cards[level->ranks[level->end - 1]];
        if (lies_below(floor, upright)) {
            begin = middle + 1;
        } else if (lies_below(upright, floor)) {
            end = middle;
        } else {
            return level;
        }
    }
    return NULL;
}

static void note_key_cycle(dio_fallback *fallback, uint32_t depth)
{
    dio_ranks *cycle = &fallback->walk->key_cycle;
    if (cycle->count == 0 && !fallback->keyed_floors) {
        for (uint32_t i = depth - 1; i < fallback->stack.count; i++) {
            DIO_PUSH(*cycle, fallback->stack.items[i].rank);
        }
    }
}

static bool stop_unless_open(void *context, uint32_t rank)
{
    dio_fallback *fallback = context;
    uint32_t depth = fallback->depths.items[rank];
    if (depth == 0) {
        fallback->found = rank;
        return false;
    }
    if (depth < fallback->stack.count) {
        note_key_cycle(fallback, depth);
        fallback->gone.items[rank] = true; // Meeting it again could only show another cycle.
    }
    return true;
}

// Sets `found` to the next card that must be drawn before the frame's, if there is one.
static bool find_next(dio_fallback *fallback, dio_fallback_frame *frame)
{
    const dio_graph *graph = fallback->walk->graph;
    const dio_card *card = &graph->cards[frame->rank];
    dio_list groups = dio_keys_groups(&graph->keys, frame->rank, true);
    for (; frame->step <= groups.count; frame->step++, frame->progress = 0) {
        dio_index *index = frame->step > 0 ? &fallback->groups.items[groups.items[frame->step - 1]]
                           : card->flat    ? NULL
                                           : level_under(fallback, card);
        dio_search search = {.area = card->bounds,
                             .rank_limit = graph->drawn.count,
                             .highest = FLT_MAX,
                             .visit = stop_unless_open,
                             .context = fallback,
                             .allowance = DIO_UNLIMITED,
                             .progress = frame->progress};
        if (index && !dio_index_search(index, &fallback->forest, &search)) {
            frame->progress = search.progress;
            return true;
        }
    }
    return false;
}

static void open_card(dio_fallback *fallback, uint32_t rank)
{
    DIO_PUSH(fallback->stack, (dio_fallback_frame){.rank = rank});
    fallback->depths.items[rank] = fallback->stack.count;
    if (!fallback->dense.items[rank]) {
        fallback->dense.items[rank] = true;
        DIO_PUSH(fallback->walk->dense, rank);
    }
}

static void draw(dio_fallback *fallback, uint32_t rank)
{
    fallback->gone.items[rank] = true;
    dio_graph_draw(fallback->walk->graph, rank);
}

static void draw_with_all_behind(dio_fallback *fallback, uint32_t rank)
{
    open_card(fallback, rank);
    while (fallback->stack.count > 0) {
        dio_fallback_frame *frame = &fallback->stack.items[fallback->stack.count - 1];
        if (find_next(fallback, frame)) {
            open_card(fallback, fallback->found);
        } else {
            draw(fallback, frame->rank);
            fallback->stack.count--;
        }
    }
}

static void run_pass(dio_fallback *fallback, bool keyed_floors)
{
    dio_graph *graph = fallback->walk->graph;
    uint32_t count = graph->order.count;
    fallback->keyed_floors = keyed_floors;
    DIO_RESIZE_ZEROED(fallback->gone, count);
    DIO_RESIZE_ZEROED(fallback->depths, count);
    dio_forest_reset(&fallback->forest, graph->cards, fallback->gone.items, 0);
    DIO_RESIZE(fallback->groups, graph->keys.group_count + 1);
    dio_graph_index_groups(graph, fallback->groups.items);
    list_floors(fallback, graph);

    DIO_RESIZE(fallback->before, count);
    memcpy(fallback->before.items, graph->order.items, count * sizeof *graph->order.items);
    graph->order.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t rank = fallback->before.items[i];
        if (fallback->gone.items[rank]) {
            continue;
        }
        // Any other card already follows its keys and floors, and cards only move earlier.
        if (fallback->dense.items[rank]) {
            draw_with_all_behind(fallback, rank);
        } else {
            draw(fallback, rank);
        }
    }
    graph->forest.tests += fallback->forest.tests;
}

static bool has_keyed_flat(const dio_graph *graph)
{
    for (uint32_t rank = 0; rank < graph->drawn.count; rank++) {
        if (graph->cards[rank].flat && dio_keys_in_front_of_any(&graph->keys, rank)) {
            return true;
        }
    }
    return false;
}

void dio_fallback_apply(dio_fallback *fallback, dio_walk *walk)
{
    fallback->walk = walk;
    DIO_RESIZE_ZEROED(fallback->dense, walk->graph->drawn.count);
    for (uint32_t i = 0; i < walk->dense.count; i++) {
        fallback->dense.items[walk->dense.items[i]] = true;
    }
    // A keyed floor can close a cycle, on which a key might be the link to give way. The last pass
    // leaves such floors out: it mends those keys, and changes nothing if there were none.
    if (has_keyed_flat(walk->graph)) {
        run_pass(fallback, true);
    }
    run_pass(fallback, false);
}

void dio_fallback_free(dio_fallback *fallback)
{
    dio_forest_free(&fallback->forest);
    free(fallback->dense.items);
    free(fallback->gone.items);
    free(fallback->depths.items);
    free(fallback->groups.items);
    free(fallback->levels.items);
    free(fallback->floors.items);
    free(fallback->stack.items);
    free(fallback->before.items);
}
