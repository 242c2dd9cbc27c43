// A deck's marks, arranged for looking up. A *group* is the cards of one layer that are behind one
// key; it exists only if some card of that layer is in front of the key. Private to the sorter.
#ifndef DIO_ORDER_KEYS_H
#define DIO_ORDER_KEYS_H

#include "order/lineup.h"

// Ascending, without repeats, and borrowed until the next build.
typedef struct dio_list {
    const uint32_t *items;
    uint32_t count;
} dio_list;

// Added to a side's entry, this makes it a place in `lists`.
#define DIO_SEVERAL 0x80000000U

// {0} is empty. A card has two sides: 2 * rank lists the groups that it belongs to, and
// 2 * rank + 1 those that it is in front of. Groups count from 1.
typedef struct dio_keys {
    uint32_t group_count;
    dio_ranks members, member_ends; // Group by group.
    dio_ranks sides; // Each is 0, its one group, or else several. Not filled when there is no mark.
    dio_ranks lists; // Each is a count, and then the groups.
    // A card's *partners* are those that it is keyed over, less any upright ones of lesser rank.
    // By rank, this is 0, or 1 + its one partner, or else has DIO_SEVERAL in it.
    dio_ranks partners;
    dio_ranks rank_of;
    dio_entries marks, listed, spare;
} dio_keys;

void dio_keys_build(dio_keys *keys, const dio_deck *deck, const dio_lineup *lineup);
void dio_keys_free(dio_keys *keys);

// Whether `front` is in front of a key that `back` is behind. Adds its work to `*tests`.
bool dio_keys_put_over(const dio_keys *keys, uint32_t front, uint32_t back, uint64_t *tests);

static inline dio_list dio_keys_members(const dio_keys *keys, uint32_t group)
{
    const uint32_t *end = &keys->member_ends.items[group];
    return (dio_list){keys->members.items + end[-1], end[0] - end[-1]};
}

// The groups that a card is in front of, or else those that it belongs to.
static inline dio_list dio_keys_groups(const dio_keys *keys, uint32_t rank, bool in_front)
{
    if (keys->group_count == 0) {
        return (dio_list){0};
    }
    const uint32_t *side = &keys->sides.items[2 * rank + in_front];
    if (*side & DIO_SEVERAL) {
        const uint32_t *list = &keys->lists.items[*side - DIO_SEVERAL];
        return (dio_list){list + 1, list[0]};
    }
    return (dio_list){side, *side != 0};
}

static inline bool dio_keys_in_front_of_any(const dio_keys *keys, uint32_t rank)
{
    return keys->group_count > 0 && keys->sides.items[2 * (size_t)rank + 1] != 0;
}

#endif
