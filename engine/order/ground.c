#include "order/ground.h"

#include <float.h>

// Past this many tests for each flat card, sparing them the walk is no longer worth the search.
enum { TESTS_WORTH_A_FLAT = 32 };

// Spreads outwards from a card in a pit, or a keyed flat card, to those that must wait for it.
typedef struct hold_spread {
    dio_ground *ground;
    const dio_card *cards;
    uint32_t first_flat;
    uint32_t holder;
} hold_spread;

// Returns the rank of the first flat card that might have something else behind it.
static uint32_t draw_lowest(dio_graph *graph, dio_layer_span layer)
{
    const dio_card *cards = graph->cards;
    const dio_keys keys = graph->keys;
    uint32_t *next = graph->order.items + graph->order.count;
    uint32_t rank = layer.begin;
    while (rank < layer.uprights && cards[rank].z <= layer.lowest &&
           !dio_keys_in_front_of_any(&keys, rank)) {
        *next++ = rank++;
    }
    memset(graph->drawn.items + layer.begin, true, rank - layer.begin);
    graph->order.count += rank - layer.begin;
    return rank;
}

static void hold(hold_spread *spread, uint32_t flat)
{
    bool *held = &spread->ground->held.items[flat - spread->first_flat];
    if (!*held) {
        *held = true;
        DIO_PUSH(spread->ground->holders, flat);
    }
}

static bool hold_if_above(void *context, uint32_t flat)
{
    hold_spread *spread = context;
    const dio_card *holder = &spread->cards[spread->holder];
    if (holder->flat ? flat > spread->holder : spread->cards[flat].z > holder->z) {
        hold(spread, flat);
    }
    return true;
}

// Finds the keyed cards among `flats`, and the upright ones lower than the last of them.
// Returns false if there are too many to follow.
static bool find_holders(hold_spread *spread, const dio_graph *graph, dio_layer_span layer,
                         dio_index flats)
{
    dio_ranks *holders = &spread->ground->holders;
    uint32_t most = (flats.end - flats.begin) / 4;
    holders->count = 0;
    for (uint32_t rank = flats.begin; rank < flats.end; rank++) {
        if (dio_keys_in_front_of_any(&graph->keys, rank)) {
            hold(spread, rank);
        }
    }
    for (uint32_t rank = layer.uprights; rank < layer.end && holders->count <= most; rank++) {
        if (graph->cards[rank].z < graph->cards[flats.end - 1].z) {
            DIO_PUSH(*holders, rank);
        }
    }
    return holders->count <= most;
}

// Returns false if the hold spreads too far to follow.
static bool spread_holds(hold_spread *spread, dio_forest *forest, dio_index flats)
{
    uint64_t most_tests = forest->tests + (uint64_t)TESTS_WORTH_A_FLAT * (flats.end - flats.begin);
    dio_ranks *holders = &spread->ground->holders;
    while (holders->count > 0 && forest->tests < most_tests) {
        spread->holder = holders->items[--holders->count];
        dio_index_search(&flats, forest,
                         &(dio_search){.area = spread->cards[spread->holder].bounds,
                                       .rank_limit = flats.end,
                                       .highest = FLT_MAX,
                                       .visit = hold_if_above,
                                       .context = spread,
                                       .allowance = DIO_UNLIMITED});
    }
    return holders->count == 0;
}

// Takes the height of the middle flat card as ground level, so that what is lower is the exception.
static dio_index flats_up_to_ground_level(const dio_graph *graph, uint32_t begin, uint32_t end)
{
    uint32_t last = begin + (end - begin) / 2;
    while (last + 1 < end && graph->cards[last + 1].z == graph->cards[last].z) {
        last++;
    }
    return (dio_index){.begin = begin, .end = last + 1};
}

void dio_ground_draw(dio_ground *ground, dio_graph *graph, dio_layer_span layer)
{
    uint32_t first = layer.begin < layer.uprights ? draw_lowest(graph, layer) : layer.uprights;
    if (first == layer.uprights) {
        return;
    }
    dio_index flats = flats_up_to_ground_level(graph, first, layer.uprights);
    DIO_RESIZE_ZEROED(ground->held, flats.end - first);
    hold_spread spread = {.ground = ground, .cards = graph->cards, .first_flat = first};
    if (!find_holders(&spread, graph, layer, flats) ||
        !spread_holds(&spread, &graph->forest, flats)) {
        return;
    }
    for (uint32_t rank = first; rank < flats.end; rank++) {
        if (!ground->held.items[rank - first]) {
            dio_graph_draw(graph, rank);
        }
    }
}

void dio_ground_free(dio_ground *ground)
{
    free(ground->held.items);
    free(ground->holders.items);
}
