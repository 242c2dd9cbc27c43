#include "scene/wardrobe.h"

#include <string.h>

#include "scene/label.h"

enum {
    FEWEST_CHAINS = 64,
    MOST_SOLOS = 32, // More than it takes to set every field of a new sprite.
};

// A sprite that fades or grows would search in vain at every step. So its costume leaves the
// chains, and is altered in place.
static bool is_bespoke(const dio_costume *costume)
{
    return costume->solos >= MOST_SOLOS;
}

// Each word has a multiplier of its own, so the processor works on several at once.
static uint32_t hash_of(const dio_look *look)
{
    const uint64_t golden = 0x9e3779b97f4a7c15;
    uint64_t sum = 0;
    uint64_t multiplier = golden;
    for (size_t at = 0; at < sizeof *look; at += sizeof(uint64_t), multiplier *= golden) {
        uint64_t word;
        memcpy(&word, (const char *)look + at, sizeof word);
        sum += (word ^ word >> 32) * multiplier;
    }
    return (uint32_t)((sum ^ sum >> 32) * golden >> 32);
}

// Bit for bit, so that a script reads back the very number that it gave.
static bool are_alike(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(dio_look)) == 0;
}

static uint8_t claims_of(const dio_look *look)
{
    if (look->mounted || look->lettered || dio_look_is_dressed(look)) {
        return DIO_CLAIMS_CARE;
    }
    if (look->grounded) {
        return DIO_CLAIMS_FLOOR;
    }
    return look->alone ? 0 : look->flat ? DIO_CLAIMS_FLAT : DIO_CLAIMS_UPRIGHT;
}

static void cut_shape(dio_shape *shape, const dio_look *look)
{
    dio_rect bounds;
    dio_look_shape(look, &shape->quad, &bounds);
    bounds = look->lettered ? dio_label_bounds(look, bounds) : bounds;
    shape->shown = look->visible && look->active && !dio_rect_is_empty(bounds);
    shape->bounds = shape->shown ? bounds : (dio_rect){0};
    shape->claims = shape->shown ? claims_of(look) : 0;
    shape->layer = look->layer;
    shape->flat = look->flat;
    shape->grounded = look->grounded;
    shape->alone = look->alone;
}

static uint32_t *chain_of(const dio_wardrobe *wardrobe, uint32_t hash)
{
    return &wardrobe->chains[hash & (wardrobe->chain_count - 1)];
}

static void hang_up(dio_wardrobe *wardrobe, uint32_t costume)
{
    uint32_t *first = chain_of(wardrobe, wardrobe->costumes.items[costume].hash);
    wardrobe->costumes.items[costume].next = *first;
    *first = costume + 1;
}

static void take_down(dio_wardrobe *wardrobe, uint32_t costume)
{
    dio_costume *costumes = wardrobe->costumes.items;
    uint32_t *link = chain_of(wardrobe, costumes[costume].hash);
    while (*link != costume + 1) {
        link = &costumes[*link - 1].next;
    }
    *link = costumes[costume].next;
}

// Called with no costume vacant.
static void lengthen_rail(dio_wardrobe *wardrobe)
{
    free(wardrobe->chains);
    wardrobe->chain_count = wardrobe->chain_count ? 2 * wardrobe->chain_count : FEWEST_CHAINS;
    wardrobe->chains = dio_alloc(wardrobe->chain_count, sizeof *wardrobe->chains);
    for (uint32_t costume = 0; costume < wardrobe->costumes.count; costume++) {
        if (!is_bespoke(&wardrobe->costumes.items[costume])) {
            hang_up(wardrobe, costume);
        }
    }
}

static uint32_t take_place(dio_wardrobe *wardrobe)
{
    if (wardrobe->vacant) {
        uint32_t costume = wardrobe->vacant - 1;
        wardrobe->vacant = wardrobe->costumes.items[costume].next;
        return costume;
    }
    if (2 * wardrobe->costumes.count >= wardrobe->chain_count) {
        lengthen_rail(wardrobe);
    }
    DIO_PUSH(wardrobe->costumes, (dio_costume){0});
    DIO_PUSH(wardrobe->shapes, (dio_shape){0});
    return wardrobe->costumes.count - 1;
}

uint32_t dio_wardrobe_take(dio_wardrobe *wardrobe, const dio_look *look)
{
    uint32_t hash = hash_of(look);
    for (uint32_t link = wardrobe->chains ? *chain_of(wardrobe, hash) : 0; link;) {
        dio_costume *known = &wardrobe->costumes.items[link - 1];
        if (known->hash == hash && are_alike(&known->look, look)) {
            known->wearers++;
            return link - 1;
        }
        link = known->next;
    }
    uint32_t costume = take_place(wardrobe);
    dio_costume *made = &wardrobe->costumes.items[costume];
    made->look = *look;
    made->wearers = 1;
    made->hash = hash;
    made->solos = 0;
    cut_shape(&wardrobe->shapes.items[costume], look);
    hang_up(wardrobe, costume);
    wardrobe->worn_count++;
    return costume;
}

void dio_wardrobe_give_back(dio_wardrobe *wardrobe, uint32_t costume)
{
    dio_costume *worn = &wardrobe->costumes.items[costume];
    if (--worn->wearers > 0) {
        return;
    }
    if (!is_bespoke(worn)) {
        take_down(wardrobe, costume);
    }
    worn->next = wardrobe->vacant;
    wardrobe->vacant = costume + 1;
    wardrobe->worn_count--;
}

uint32_t dio_wardrobe_exchange(dio_wardrobe *wardrobe, uint32_t costume, const dio_look *look)
{
    dio_costume *old = &wardrobe->costumes.items[costume];
    if (is_bespoke(old)) {
        old->look = *look;
        cut_shape(&wardrobe->shapes.items[costume], look);
        return costume;
    }
    uint32_t solos = old->wearers == 1 ? old->solos + 1 : 0;
    uint32_t taken = dio_wardrobe_take(wardrobe, look);
    dio_costume *worn = &wardrobe->costumes.items[taken];
    worn->solos = worn->wearers == 1 ? solos : 0;
    if (is_bespoke(worn)) {
        take_down(wardrobe, taken);
    }
    dio_wardrobe_give_back(wardrobe, costume);
    return taken;
}

void dio_wardrobe_free(dio_wardrobe *wardrobe)
{
    free(wardrobe->costumes.items);
    free(wardrobe->shapes.items);
    free(wardrobe->chains);
    *wardrobe = (dio_wardrobe){0};
}
