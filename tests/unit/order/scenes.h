// Seeded scenes for the sorter's tests and its benchmark.
#ifndef DIO_TESTS_ORDER_SCENES_H
#define DIO_TESTS_ORDER_SCENES_H

#include "base/memory.h"
#include "base/random.h"
#include "order/card.h"

// {0} is empty.
typedef struct scene {
    DIO_ARRAY(dio_card) cards;
    DIO_ARRAY(dio_mark) marks;
    uint32_t key_count;
    dio_random random;
} scene;

// Adds about `size` things: cards, or heroes of several cards.
typedef void scene_maker(scene *s, uint32_t size);

scene scene_make(scene_maker *maker, uint32_t size, uint64_t seed);
dio_deck scene_deck(const scene *s);
void scene_free(scene *s);

// These return the card's index. An upright card stands on (x, y), and a flat one is centred there.
uint32_t add_upright(scene *s, float x, float y, float z, float width, float height);
uint32_t add_flat(scene *s, float x, float y, float z, float width, float height);
uint32_t add_either(scene *s, dio_vec2 at, float z, dio_vec2 size);

void add_mark(scene *s, uint32_t card, uint32_t key, bool in_front);
uint32_t key_over(scene *s, uint32_t front, uint32_t back); // Returns the new key.

// Random numbers. C leaves the order of a call's arguments open, so give no call more than one.
uint32_t below(scene *s, uint32_t limit);
float whole(scene *s, int least, int most);
float up_to(scene *s, float most);
dio_vec2 point_in(scene *s, float width, float height);

// On 640 by 360, at whole pixels, so that ties and touching edges are common.
scene_maker small_crowd, small_bridge, small_stairs, small_heroes, small_jumble, small_pits;
scene_maker keyed_jumble, tangled_keys, layered_jumble, far_flung_jumble;

// The benchmark's workloads, on 1280 by 720, and harder ones like them.
scene_maker crowd, bridges, bridges_with_tall_walkers, bridges_with_shadows, heroes;
scene_maker heroes_and_a_pit, crowd_with_shadows, crowd_with_shadows_and_a_pit;

// Hostile to one method or another.
scene_maker all_at_one_y, flat_pile, hero_pile, mixed_pile, one_key_for_all, one_key_for_two_piles;
scene_maker key_chain, key_knot, one_card_with_every_key, keyed_floor_pile, screen_sized_flats;
scene_maker far_flung_clusters, every_size, crossing_strips, pile_between_crosses, many_layers;

#endif
