// Times the sorter alone. Usage: bench_order [WORD], for the scenes whose names contain the word.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "order/sorter.h"
#include "scenes.h"

#define WORKLOAD(maker, size) \
    {                         \
#maker, maker, size   \
    }

typedef struct workload {
    const char *name;
    scene_maker *maker;
    uint32_t size;
} workload;

static const workload WORKLOADS[] = {
    WORKLOAD(crowd, 100000),
    WORKLOAD(bridges, 100000),
    WORKLOAD(heroes, 10000),
    WORKLOAD(heroes_and_a_pit, 10000),
    WORKLOAD(heroes, 50000),
    WORKLOAD(bridges_with_tall_walkers, 100000),
    WORKLOAD(bridges_with_shadows, 10000),
    WORKLOAD(bridges_with_shadows, 100000),
    WORKLOAD(crowd_with_shadows, 20000),
    WORKLOAD(crowd_with_shadows_and_a_pit, 20000),
    WORKLOAD(crowd_with_shadows, 100000),
    WORKLOAD(crowd_with_shadows_and_a_pit, 100000),
    WORKLOAD(crowd, 1000000),
    WORKLOAD(bridges, 1000000),
    WORKLOAD(all_at_one_y, 20000),
    WORKLOAD(flat_pile, 20000),
    WORKLOAD(hero_pile, 20000),
    WORKLOAD(mixed_pile, 20000),
    WORKLOAD(one_key_for_all, 20000),
    WORKLOAD(one_key_for_two_piles, 20000),
    WORKLOAD(key_chain, 20000),
    WORKLOAD(key_knot, 20000),
    WORKLOAD(one_card_with_every_key, 20000),
    WORKLOAD(keyed_floor_pile, 20000),
    WORKLOAD(screen_sized_flats, 20000),
    WORKLOAD(far_flung_clusters, 20000),
    WORKLOAD(every_size, 20000),
    WORKLOAD(crossing_strips, 20000),
    WORKLOAD(pile_between_crosses, 20000),
    WORKLOAD(many_layers, 20000),
};

static double now_ms(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Takes the best of many runs, as other work on the machine only ever adds time. Two scenes take
// turns, so that the processor cannot learn either one's branches.
static void measure(const workload *load)
{
    scene scenes[] = {scene_make(load->maker, load->size, 1),
                      scene_make(load->maker, load->size, 2)};
    dio_sorter *sorter = dio_sorter_create();
    dio_order order = {0};
    double best_ms = 1e9;
    double deadline_ms = now_ms() + 500;
    for (int run = 0; run < 4 || now_ms() < deadline_ms; run++) {
        dio_deck deck = scene_deck(&scenes[run % 2]);
        double start_ms = now_ms();
        order = dio_sorter_sort(sorter, &deck);
        double ms = now_ms() - start_ms;
        best_ms = ms < best_ms ? ms : best_ms;
    }
    uint32_t cards = scenes[0].cards.count;
    printf("%-30s %8u cards %8.2f ms %7.1f tests a card %7u in the fallback\n", load->name,
           (unsigned)cards, best_ms, (double)order.tests / cards, (unsigned)order.fallback_cards);
    dio_sorter_destroy(sorter);
    scene_free(&scenes[0]);
    scene_free(&scenes[1]);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < DIO_COUNT(WORKLOADS); i++) {
        if (argc < 2 || strstr(WORKLOADS[i].name, argv[1])) {
            measure(&WORKLOADS[i]);
        }
    }
    return 0;
}
