#include "scenes.h"

#include <math.h>

enum { DECK_Z = 32 };

scene scene_make(scene_maker *maker, uint32_t size, uint64_t seed)
{
    scene s = {.random = dio_random_seeded(seed)};
    maker(&s, size);
    return s;
}

dio_deck scene_deck(const scene *s)
{
    return (dio_deck){s->cards.items, s->cards.count, s->marks.items, s->marks.count, s->key_count};
}

void scene_free(scene *s)
{
    free(s->cards.items);
    free(s->marks.items);
}

static uint32_t add_card(scene *s, dio_card card)
{
    // Far from the origin, a small card's edges round to the same number.
    card.bounds.right = dio_max(card.bounds.right, nextafterf(card.bounds.left, INFINITY));
    card.bounds.bottom = dio_max(card.bounds.bottom, nextafterf(card.bounds.top, INFINITY));
    DIO_PUSH(s->cards, card);
    return s->cards.count - 1;
}

uint32_t add_upright(scene *s, float x, float y, float z, float width, float height)
{
    dio_rect bounds = {x - width / 2, y - z - height, x + width / 2, y - z};
    return add_card(s, (dio_card){.bounds = bounds, .y = y, .z = z});
}

uint32_t add_flat(scene *s, float x, float y, float z, float width, float height)
{
    dio_rect bounds = {x - width / 2, y - z - height / 2, x + width / 2, y - z + height / 2};
    return add_card(s, (dio_card){.bounds = bounds, .y = y, .z = z, .flat = true});
}

void add_mark(scene *s, uint32_t card, uint32_t key, bool in_front)
{
    DIO_PUSH(s->marks, (dio_mark){card, key, in_front});
    s->key_count = key > s->key_count ? key : s->key_count;
}

uint32_t key_over(scene *s, uint32_t front, uint32_t back)
{
    uint32_t key = s->key_count + 1;
    add_mark(s, front, key, true);
    add_mark(s, back, key, false);
    return key;
}

uint32_t below(scene *s, uint32_t limit)
{
    return (uint32_t)dio_random_up_to(&s->random, limit - 1);
}

float whole(scene *s, int least, int most)
{
    return (float)least + (float)below(s, (uint32_t)(most - least + 1));
}

float up_to(scene *s, float most)
{
    return (float)dio_random_share(&s->random) * most;
}

static dio_vec2 pixel_in(scene *s, int left, int top, int right, int bottom)
{
    float x = whole(s, left, right);
    return (dio_vec2){x, whole(s, top, bottom)};
}

dio_vec2 point_in(scene *s, float width, float height)
{
    float x = up_to(s, width);
    return (dio_vec2){x, up_to(s, height)};
}

uint32_t add_either(scene *s, dio_vec2 at, float z, dio_vec2 size)
{
    return (below(s, 5) < 2 ? add_flat : add_upright)(s, at.x, at.y, z, size.x, size.y);
}

void small_crowd(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = pixel_in(s, 20, 60, 620, 360);
        add_upright(s, at.x, at.y, 0, 16, 24);
    }
}

void small_bridge(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size / 6; i++) {
        dio_vec2 at = pixel_in(s, 90, 160, 550, 223);
        add_upright(s, at.x, at.y, DECK_Z, 16, 24);
        uint32_t shadow = add_flat(s, at.x, at.y, DECK_Z, 16, 8);
        s->cards.items[shadow].grounded = i % 4 != 0;
    }
    small_crowd(s, size);
    for (int x = 88; x < 560; x += 16) {
        for (int y = 168; y < 232; y += 16) {
            add_flat(s, (float)x, (float)y, DECK_Z, 16, 16);
        }
    }
}

void small_stairs(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < 24 + size / 3; i++) {
        float step = (float)(i % 24);
        dio_vec2 at = pixel_in(s, -7, 182, 7, 258);
        if (i < 24) {
            add_flat(s, 100 + 16 * step, 220, 6 * step, 16, 80);
        } else {
            add_upright(s, 100 + 16 * step + at.x, at.y, 6 * step, 16, 24);
        }
    }
    small_crowd(s, size);
}

void small_heroes(scene *s, uint32_t size)
{
    small_crowd(s, size);
    for (uint32_t i = 0; i < size * 3 / 5; i++) {
        dio_vec2 at = pixel_in(s, 20, 60, 620, 360);
        uint32_t head = add_upright(s, at.x, at.y + whole(s, -4, 2), 14, 14, 14);
        key_over(s, head, add_upright(s, at.x, at.y, 0, 16, 24));
    }
}

void small_jumble(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = pixel_in(s, 40, 120, 600, 340);
        dio_vec2 half = pixel_in(s, 3, 3, 20, 20);
        add_either(s, at, whole(s, 0, 50), (dio_vec2){2 * half.x, 2 * half.y});
    }
}

// Walkers and their shadows on the ground, a few in pits, and a few shadows keyed over a walker.
void small_pits(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = pixel_in(s, 20, 60, 620, 360);
        float z = below(s, 100) == 0 ? whole(s, -20, -1) : i % 2 ? 0.0F : -0.0F;
        uint32_t walker = add_upright(s, at.x, at.y, z, 16, 24);
        uint32_t shadow = add_flat(s, at.x, at.y, z, 20, 12);
        if (below(s, 200) == 0) {
            key_over(s, shadow, walker);
        }
    }
}

// Few heights, so that much stands on something. Some cards hang below their foot, or float above.
static void terraces(scene *s, uint32_t size)
{
    int side = 20 + (int)(sqrtf((float)size) * whole(s, 3, 14));
    for (uint32_t i = 0; i < size; i++) {
        dio_vec2 at = pixel_in(s, -side / 2, -side / 2, side / 2, side / 2);
        dio_vec2 extent = pixel_in(s, 4, 4, 30, 30);
        uint32_t index = add_either(s, at, 8 * whole(s, -1, 2), extent);
        dio_card *card = &s->cards.items[index];
        float slip = below(s, 4) == 0 ? whole(s, -10, 16) : 0;
        card->bounds.top += slip;
        card->bounds.bottom += slip;
        card->grounded = below(s, 4) == 0;
    }
}

// Keys between neighbours, flat or not. They never form a cycle, as the later card is in front.
void keyed_jumble(scene *s, uint32_t size)
{
    terraces(s, size);
    for (uint32_t i = 0; i < size * 20; i++) {
        uint32_t a = below(s, size);
        uint32_t b = below(s, size);
        if (a > b && dio_rect_overlaps(s->cards.items[a].bounds, s->cards.items[b].bounds)) {
            key_over(s, a, b);
        }
    }
}

// Marks at random: repeated, shared, on both sides of one key, and often in cycles.
void tangled_keys(scene *s, uint32_t size)
{
    terraces(s, size);
    uint32_t keys = 1 + below(s, 8);
    for (uint32_t marks = below(s, 2 * size); marks > 0; marks--) {
        uint32_t card = below(s, size);
        uint32_t key = 1 + below(s, keys);
        add_mark(s, card, key, below(s, 2));
    }
}

void layered_jumble(scene *s, uint32_t size)
{
    static const int16_t LAYERS[] = {INT16_MIN, -1, 0, 0, 0, INT16_MAX};
    tangled_keys(s, size);
    for (uint32_t i = 0; i < size; i++) {
        s->cards.items[i].layer = LAYERS[below(s, DIO_COUNT(LAYERS))];
    }
}

// Clusters where a float's steps are as large as the cards, among cards that cover everything.
void far_flung_jumble(scene *s, uint32_t size)
{
    static const float PLACES[] = {0, 3e7F, -1e15F, 1e15F};
    for (uint32_t i = 0; i < size; i++) {
        float place = PLACES[below(s, DIO_COUNT(PLACES))];
        float unit = dio_max(1, fabsf(place) * 1e-8F);
        dio_vec2 at = point_in(s, 150 * unit, 150 * unit);
        float side = below(s, 50) == 0 ? 4e15F : up_to(s, 30 * unit);
        add_either(s, (dio_vec2){place + at.x, place + at.y}, unit * whole(s, 0, 3) * 7.3F,
                   (dio_vec2){side, side});
    }
}
