#include "order/graph.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#include "order/rule.h"

// The search for one card's links.
typedef struct link_hunt {
    dio_graph *graph;
    uint32_t front;
    dio_entries *links;
    int64_t allowance;
} link_hunt;

void dio_graph_reset(dio_graph *graph, const dio_deck *deck, const dio_lineup *lineup,
                     uint32_t patience)
{
    assert(deck->card_count < 1U << DIO_RANK_BITS);
    graph->cards = lineup->cards.items;
    DIO_RESIZE_ZEROED(graph->drawn, deck->card_count);
    DIO_RESERVE(graph->order, deck->card_count + 1);
    graph->order.count = 0;
    dio_forest_reset(&graph->forest, graph->cards, graph->drawn.items, patience);

    dio_keys_build(&graph->keys, deck, lineup);
    graph->forest.tests += deck->mark_count;
    DIO_RESIZE(graph->groups, graph->keys.group_count + 1);
    dio_graph_index_groups(graph, graph->groups.items);
}

void dio_graph_index_groups(const dio_graph *graph, dio_index *indexes)
{
    for (uint32_t group = 1; group <= graph->keys.group_count; group++) {
        dio_list members = dio_keys_members(&graph->keys, group);
        indexes[group] = (dio_index){.ranks = members.items, .end = members.count};
    }
}

void dio_graph_free(dio_graph *graph)
{
    dio_keys_free(&graph->keys);
    dio_forest_free(&graph->forest);
    free(graph->drawn.items);
    free(graph->order.items);
    free(graph->groups.items);
    free(graph->far_edges.items);
    free(graph->spare.items);
}

static void sort_far_edges(dio_graph *graph)
{
    graph->far_edges.count = graph->farthest = 0;
    for (uint32_t rank = graph->layer.begin; rank < graph->layer.uprights; rank++) {
        const dio_card *flat = &graph->cards[rank];
        if (!graph->drawn.items[rank]) {
            DIO_PUSH(graph->far_edges, (dio_entry){dio_radix_key(dio_graph_far_edge(flat)), rank});
        }
    }
    dio_radix_sort(graph->far_edges.items, graph->far_edges.count, &graph->spare);
}

void dio_graph_enter_layer(dio_graph *graph, dio_layer_span layer)
{
    graph->layer = layer;
    graph->flats = (dio_index){.begin = layer.begin, .end = layer.uprights};
    graph->uprights = (dio_index){.begin = layer.uprights, .end = layer.end};
    sort_far_edges(graph);
}

static void add_link(link_hunt *hunt, uint32_t back, dio_bond bond)
{
    DIO_PUSH(*hunt->links, (dio_entry){(uint32_t)bond << DIO_RANK_BITS | back, back});
}

static bool link_by_key(void *context, uint32_t back)
{
    link_hunt *hunt = context;
    if (back != hunt->front) {
        add_link(hunt, back, DIO_BOND_KEY);
    }
    return true;
}

// Whether the rule puts one card over another that it overlaps, and no key says otherwise.
static bool rule_puts_over(dio_graph *graph, uint32_t front, uint32_t back)
{
    const dio_card *a = &graph->cards[front];
    const dio_card *b = &graph->cards[back];
    bool in_front = a->flat == b->flat ? front > back
                    : a->flat          ? !dio_rule_upright_in_front(b, a)
                                       : dio_rule_upright_in_front(a, b);
    return in_front && !dio_keys_put_over(&graph->keys, back, front, &graph->forest.tests);
}

bool dio_graph_links_by_rule(dio_graph *graph, uint32_t front, uint32_t back)
{
    graph->forest.tests++;
    return dio_rect_overlaps(graph->cards[front].bounds, graph->cards[back].bounds) &&
           rule_puts_over(graph, front, back);
}

static bool link_by_rule(void *context, uint32_t back)
{
    link_hunt *hunt = context;
    if (rule_puts_over(hunt->graph, hunt->front, back)) {
        const dio_card *a = &hunt->graph->cards[hunt->front];
        const dio_card *b = &hunt->graph->cards[back];
        bool stands = a->flat != b->flat && a->z == b->z;
        add_link(hunt, back, stands ? DIO_BOND_FLOOR : DIO_BOND_RULE);
    }
    return true;
}

static bool hunt_in(link_hunt *hunt, dio_index *index, dio_search search)
{
    search.area = hunt->graph->cards[hunt->front].bounds;
    search.context = hunt;
    search.allowance = hunt->allowance;
    bool finished = dio_index_search(index, &hunt->graph->forest, &search);
    hunt->allowance = search.allowance;
    return finished;
}

static bool hunt_by_rule(link_hunt *hunt, dio_index *index, uint32_t rank_limit, float highest)
{
    return hunt_in(
        hunt, index,
        (dio_search){.rank_limit = rank_limit, .highest = highest, .visit = link_by_rule});
}

static bool hunt_by_keys(link_hunt *hunt)
{
    dio_graph *graph = hunt->graph;
    dio_search search = {.rank_limit = graph->layer.end, .highest = FLT_MAX, .visit = link_by_key};
    dio_list groups = dio_keys_groups(&graph->keys, hunt->front, true);
    for (uint32_t i = 0; i < groups.count; i++) {
        graph->forest.tests++;
        if (!hunt_in(hunt, &graph->groups.items[groups.items[i]], search)) {
            return false;
        }
    }
    return true;
}

static uint32_t first_upright_beyond(const dio_graph *graph, float y)
{
    uint32_t begin = graph->uprights.begin;
    uint32_t end = graph->uprights.end;
    while (begin < end) {
        uint32_t middle = begin + (end - begin) / 2;
        if (graph->cards[middle].y <= y) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return begin;
}

static bool hunt_behind_flat(link_hunt *hunt)
{
    dio_graph *graph = hunt->graph;
    const dio_card *flat = &graph->cards[hunt->front];
    // A card that stands any nearer rises above this one, or is too short to reach it on screen.
    double lead = flat->z < graph->layer.tallest ? flat->z : graph->layer.tallest;
    uint32_t limit = first_upright_beyond(graph, (float)(flat->bounds.bottom + lead));
    return hunt_by_rule(hunt, &graph->flats, hunt->front, FLT_MAX) &&
           hunt_by_rule(hunt, &graph->uprights, limit, nextafterf(flat->z, -INFINITY));
}

static bool hunt_behind_upright(link_hunt *hunt)
{
    dio_graph *graph = hunt->graph;
    const dio_card *upright = &graph->cards[hunt->front];
    if (!hunt_by_rule(hunt, &graph->uprights, hunt->front, FLT_MAX)) {
        return false;
    }
    const dio_entry *farthest = dio_graph_farthest_flat(graph);
    if (!farthest || farthest->key > dio_radix_key(dio_graph_reach(upright))) {
        return true;
    }
    float summit = dio_max(upright->z, upright->y - upright->bounds.top);
    return hunt_by_rule(hunt, &graph->flats, graph->layer.uprights, summit);
}

bool dio_graph_find_links(dio_graph *graph, uint32_t rank, int64_t *allowance, dio_entries *links)
{
    link_hunt hunt = {.graph = graph, .front = rank, .links = links, .allowance = *allowance};
    bool finished = hunt_by_keys(&hunt) && (graph->cards[rank].flat ? hunt_behind_flat(&hunt)
                                                                    : hunt_behind_upright(&hunt));
    *allowance = hunt.allowance;
    return finished;
}
