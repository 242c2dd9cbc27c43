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

// {0} is empty. A card has two sides: 2 * rank lists the groups that it belongs to, and
// 2 * rank + 1 those that it is in front of.
typedef struct dio_keys {
    uint32_t group_count;
    dio_ranks members, member_starts; // Group by group.
    dio_ranks groups, group_starts;   // Side by side. Not filled when there is no group.
    dio_ranks rank_of;
    dio_entries marks, sides, spare;
} dio_keys;

void dio_keys_build(dio_keys *keys, const dio_deck *deck, const dio_lineup *lineup);
void dio_keys_free(dio_keys *keys);

// Whether `front` is in front of a key that `back` is behind. Adds its work to `*tests`.
bool dio_keys_put_over(const dio_keys *keys, uint32_t front, uint32_t back, uint64_t *tests);

static inline dio_list dio_keys_members(const dio_keys *keys, uint32_t group)
{
    const uint32_t *start = &keys->member_starts.items[group];
    return (dio_list){keys->members.items + start[0], start[1] - start[0]};
}

// The groups that a card is in front of, or else those that it belongs to.
static inline dio_list dio_keys_groups(const dio_keys *keys, uint32_t rank, bool in_front)
{
    if (keys->group_count == 0) {
        return (dio_list){0};
    }
    const uint32_t *start = &keys->group_starts.items[2 * rank + in_front];
    return (dio_list){keys->groups.items + start[0], start[1] - start[0]};
}

static inline bool dio_keys_in_front_of_any(const dio_keys *keys, uint32_t rank)
{
    return dio_keys_groups(keys, rank, true).count > 0;
}

#endif
