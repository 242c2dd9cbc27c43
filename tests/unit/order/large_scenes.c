#include <math.h>

#include "scenes.h"

enum { WIDTH = 1280, HEIGHT = 720, DECK_Z = 32, PILE = 24 };

static uint32_t add_walker(scene *s, dio_vec2 at, float z)
{
    return add_upright(s, at.x, at.y, z, 16, 16);
}

static void add_shadow(scene *s, dio_vec2 at, float z)
{
    add_flat(s, at.x, at.y, z, 16, 16);
}

static void add_hero(scene *s, dio_vec2 at)
{
    uint32_t body = add_walker(s, at, 0);
    add_shadow(s, at, 0);
    key_over(s, add_walker(s, (dio_vec2){at.x, at.y + 2 * sinf(up_to(s, 6.2832F))}, 10), body);
}

static void add_pit(scene *s)
{
    add_walker(s, (dio_vec2){640, 360}, -10);
}

void crowd(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        add_walker(s, point_in(s, WIDTH, HEIGHT), 0);
    }
}

static void add_bridges(scene *s, uint32_t size, float walker_height, bool shadows)
{
    for (int row = 0; row < 16; row++) {
        int y = 108 + row / 4 * 160 + row % 4 * 16;
        for (int x = 8; x < WIDTH; x += 16) {
            add_flat(s, (float)x, (float)y, DECK_Z, 16, 16);
        }
    }
    for (uint32_t i = 0; i < size; i++) {
        float z = i % 4 == 0 ? DECK_Z : 0;
        dio_vec2 at = point_in(s, WIDTH, z > 0 ? 64 : HEIGHT);
        at.y += z > 0 ? 100 + 160 * whole(s, 0, 3) : 0;
        add_upright(s, at.x, at.y, z, 16, walker_height);
        if (shadows) {
            add_flat(s, at.x, at.y, z, 16, 8);
        }
    }
}

void bridges(scene *s, uint32_t size)
{
    add_bridges(s, size, 16, false);
}

void bridges_with_tall_walkers(scene *s, uint32_t size)
{
    add_bridges(s, size, 24, false);
}

void bridges_with_shadows(scene *s, uint32_t size)
{
    add_bridges(s, size, 24, true);
}

void heroes(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        add_hero(s, point_in(s, WIDTH, HEIGHT));
    }
}

void heroes_and_a_pit(scene *s, uint32_t size)
{
    heroes(s, size);
    add_pit(s);
}

void crowd_with_shadows(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, WIDTH, HEIGHT);
        add_walker(s, at, 0);
        add_flat(s, at.x, at.y, 0, 16, 8);
    }
}

void crowd_with_shadows_and_a_pit(scene *s, uint32_t size)
{
    crowd_with_shadows(s, size);
    add_pit(s);
}

void all_at_one_y(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, WIDTH, 100);
        add_upright(s, at.x, i % 2 ? 0.0F : -0.0F, at.y, 16, 16);
    }
    add_flat(s, 640, 0, 50, WIDTH, 16);
}

// Over enough upright cards that none of them is ground.
void flat_pile(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, PILE, PILE);
        if (i % 3 == 0) {
            add_walker(s, (dio_vec2){at.x, at.y - 20}, -20);
        } else {
            float z = up_to(s, 100);
            add_shadow(s, (dio_vec2){at.x, at.y + z}, z);
        }
    }
}

void hero_pile(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size / 3; i++) {
        add_hero(s, point_in(s, PILE, PILE));
    }
}

void mixed_pile(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, PILE, PILE);
        add_either(s, at, whole(s, 0, 20), (dio_vec2){32, 32});
    }
}

void one_key_for_all(scene *s, uint32_t size)
{
    crowd(s, size);
    for (uint32_t i = 0; i < size; i++) {
        add_mark(s, i, 1, i % 2);
    }
}

// The keys would be a cycle, were it not that the two piles only touch.
void one_key_for_two_piles(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t card = add_walker(s, (dio_vec2){i % 2 ? 16 : 0, up_to(s, 8)}, 0);
        add_mark(s, card, 1, i % 2);
        add_mark(s, card, 2, !(i % 2));
    }
}

void key_chain(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t card = add_walker(s, point_in(s, 8, 8), 0);
        if (i > 0) {
            key_over(s, card - 1, card);
        }
    }
}

// Every card is keyed in front of every other.
void key_knot(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t card = add_walker(s, point_in(s, PILE, PILE), 0);
        add_mark(s, card, 1, true);
        add_mark(s, card, 1, false);
    }
}

void one_card_with_every_key(scene *s, uint32_t size)
{
    crowd(s, size);
    uint32_t giant = add_upright(s, 640, 360, -400, WIDTH, 800);
    for (uint32_t i = 0; i < size; i++) {
        key_over(s, i % 2 ? giant : i, i % 2 ? i : giant);
    }
}

// Floors keyed over some of what stands in the pile.
void keyed_floor_pile(scene *s, uint32_t size)
{
    mixed_pile(s, size);
    for (uint32_t i = 0; i < size; i += 2) {
        add_mark(s, i, 1 + below(s, 50), s->cards.items[i].flat);
    }
}

void screen_sized_flats(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, WIDTH, HEIGHT);
        float z = whole(s, 0, 300);
        if (i % 40 == 0) {
            add_flat(s, 640, 360 + z, z, WIDTH, HEIGHT);
        } else {
            add_walker(s, at, z);
        }
    }
}

// A crowd on two levels, with a few cards at every distance up to 1e15 and a few that span it all.
void far_flung_clusters(scene *s, uint32_t size)
{
    float side = 12 * sqrtf((float)size);
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, side, side);
        float distance = i % 10 ? 0 : powf(10, up_to(s, 15)) * (i % 20 ? 1.0F : -1.0F);
        float extent = i < 8 ? 4e15F : 16;
        add_either(s, (dio_vec2){at.x + distance, at.y - distance}, 8 * whole(s, 0, 1),
                   (dio_vec2){extent, extent});
    }
}

void every_size(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, WIDTH, HEIGHT);
        dio_vec2 power = point_in(s, 18, 18);
        add_either(s, at, whole(s, 0, 50),
                   (dio_vec2){powf(10, power.x - 3), powf(10, power.y - 3)});
    }
}

void crossing_strips(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, WIDTH, HEIGHT);
        add_either(s, at, whole(s, 0, 50), i % 2 ? (dio_vec2){WIDTH, 1} : (dio_vec2){1, HEIGHT});
    }
}

// A pile keyed over thin crosses that it never touches, though every box around two of them does.
void pile_between_crosses(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = point_in(s, 4, 4);
        uint32_t card = i % 2   ? add_upright(s, 100 + at.x, 100 + at.y, 0, 16, 16)
                        : i % 4 ? add_upright(s, at.x, 400 + at.y, 0, 2, 800)
                                : add_upright(s, at.x, 400 + at.y, 400, 800, 2);
        add_mark(s, card, 1, i % 2);
    }
}

// Ten cards to a layer, and one key that all the layers share.
void many_layers(scene *s, uint32_t size)
{
    mixed_pile(s, size);
    for (uint32_t i = 0; i < size; i++) {
        s->cards.items[i].layer = (int16_t)((int)(i / 10 % 60000) - 30000);
        add_mark(s, i, 1, i % 2);
    }
}
