// The steps, each in a file of its own:
//   lineup    sorts by layer, kind and depth, which is the answer for plain upright cards;
//   ground    draws the flat cards that are under everything;
//   clear     draws the runs of upright cards that nothing holds back, and simply keyed pairs;
//   walk      draws the rest from far to near, asking the graph what is behind each;
//   fallback  restores keys and floors where the walk found the cards too dense.
#include "order/sorter.h"

#include "order/fallback.h"
#include "order/ground.h"

enum {
    LEAST_PATIENCE = 128,
    PATIENT_TESTS = 1 << 21, // A small deck may take this many, however they are spread.
};

struct dio_sorter {
    dio_lineup lineup;
    dio_graph graph;
    dio_ground ground;
    dio_walk walk;
    dio_fallback fallback;
};

dio_sorter *dio_sorter_create(void)
{
    return dio_alloc(1, sizeof(dio_sorter));
}

void dio_sorter_destroy(dio_sorter *sorter)
{
    if (sorter) {
        dio_lineup_free(&sorter->lineup);
        dio_graph_free(&sorter->graph);
        dio_ground_free(&sorter->ground);
        dio_walk_free(&sorter->walk);
        dio_fallback_free(&sorter->fallback);
        free(sorter);
    }
}

static void draw_layers(dio_sorter *sorter, const dio_deck *deck)
{
    dio_lineup *lineup = &sorter->lineup;
    dio_lineup_copy_cards(lineup, deck);
    dio_graph_reset(&sorter->graph, deck, lineup,
                    LEAST_PATIENCE + PATIENT_TESTS / deck->card_count);
    dio_walk_reset(&sorter->walk, &sorter->graph);
    for (uint32_t i = 0; i < lineup->layers.count; i++) {
        dio_ground_draw(&sorter->ground, &sorter->graph, lineup->layers.items[i]);
        dio_walk_layer(&sorter->walk, lineup->layers.items[i]);
    }
    if (sorter->walk.dense.count > 0) {
        dio_fallback_apply(&sorter->fallback, &sorter->walk);
    }
}

static const uint32_t *to_indices(const dio_lineup *lineup, dio_ranks ranks)
{
    for (uint32_t i = 0; i < ranks.count; i++) {
        ranks.items[i] = lineup->indices.items[ranks.items[i]];
    }
    return ranks.items;
}

dio_order dio_sorter_sort(dio_sorter *sorter, const dio_deck *deck)
{
    dio_lineup *lineup = &sorter->lineup;
    dio_lineup_sort(lineup, deck);
    if (deck->card_count < 2 || (!lineup->has_flats && deck->mark_count == 0)) {
        return (dio_order){.cards = lineup->indices.items};
    }
    draw_layers(sorter, deck);
    return (dio_order){
        .cards = to_indices(lineup, sorter->graph.order),
        .key_cycle = to_indices(lineup, sorter->walk.key_cycle),
        .key_cycle_length = sorter->walk.key_cycle.count,
        .fallback_cards = sorter->walk.dense.count,
        .tests = sorter->graph.forest.tests,
    };
}
