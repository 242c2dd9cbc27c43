#include "order/keys.h"

#include <assert.h>

// Leaves `marks` as (key, side) pairs, sorted by key.
static void sort_marks(dio_keys *keys, const dio_deck *deck, const dio_lineup *lineup)
{
    DIO_RESIZE(keys->rank_of, deck->card_count);
    for (uint32_t rank = 0; rank < deck->card_count; rank++) {
        keys->rank_of.items[lineup->indices.items[rank]] = rank;
    }
    DIO_RESIZE(keys->marks, deck->mark_count);
    for (uint32_t i = 0; i < deck->mark_count; i++) {
        dio_mark mark = deck->marks[i];
        assert(mark.card < deck->card_count);
        uint32_t side = 2 * keys->rank_of.items[mark.card] + mark.in_front;
        keys->marks.items[i] = (dio_entry){mark.key, side};
    }
    dio_radix_sort(keys->marks.items, deck->mark_count, &keys->spare);
}

// `marks` are those of one key on one layer, sorted by side.
static void add_group(dio_keys *keys, const dio_entry *marks, uint32_t count)
{
    uint32_t in_front = 0;
    for (uint32_t i = 0; i < count; i++) {
        in_front += marks[i].value % 2;
    }
    if (in_front == 0 || in_front == count) {
        return;
    }
    for (uint32_t i = 0; i < count; i = dio_radix_run_end(marks, i, count)) {
        uint32_t side = marks[i].value;
        keys->sides.items[keys->sides.count++] = (dio_entry){side, keys->group_count};
        keys->members.items[keys->members.count] = side / 2;
        keys->members.count += side % 2 == 0;
    }
    DIO_PUSH(keys->member_starts, keys->members.count);
    keys->group_count++;
}

static void add_key(dio_keys *keys, const dio_card *cards, dio_entry *marks, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        marks[i].key = marks[i].value;
    }
    dio_radix_sort(marks, count, &keys->spare);
    for (uint32_t begin = 0, end = 1; begin < count; end++) {
        if (end == count ||
            cards[marks[end].value / 2].layer != cards[marks[begin].value / 2].layer) {
            add_group(keys, marks + begin, end - begin);
            begin = end;
        }
    }
}

static void list_groups_by_side(dio_keys *keys, uint32_t side_count)
{
    DIO_RESIZE_ZEROED(keys->group_starts, side_count + 1);
    DIO_RESIZE(keys->groups, keys->sides.count);
    uint32_t *starts = keys->group_starts.items;
    for (uint32_t i = 0; i < keys->sides.count; i++) {
        starts[keys->sides.items[i].key]++;
    }
    for (uint32_t side = 1; side <= side_count; side++) {
        starts[side] += starts[side - 1];
    }
    // Each start now marks the end of its list. Filling backwards brings it home.
    for (uint32_t i = keys->sides.count; i-- > 0;) {
        dio_entry entry = keys->sides.items[i];
        keys->groups.items[--starts[entry.key]] = entry.value;
    }
}

void dio_keys_build(dio_keys *keys, const dio_deck *deck, const dio_lineup *lineup)
{
    keys->group_count = keys->members.count = keys->sides.count = 0;
    if (deck->mark_count == 0) {
        return;
    }
    DIO_RESERVE(keys->members, deck->mark_count);
    DIO_RESERVE(keys->sides, deck->mark_count);
    DIO_RESIZE_ZEROED(keys->member_starts, 1);
    sort_marks(keys, deck, lineup);
    for (uint32_t begin = 0, end; begin < deck->mark_count; begin = end) {
        end = dio_radix_run_end(keys->marks.items, begin, deck->mark_count);
        add_key(keys, lineup->cards.items, keys->marks.items + begin, end - begin);
    }
    list_groups_by_side(keys, 2 * deck->card_count);
}

void dio_keys_free(dio_keys *keys)
{
    free(keys->members.items);
    free(keys->member_starts.items);
    free(keys->groups.items);
    free(keys->group_starts.items);
    free(keys->rank_of.items);
    free(keys->marks.items);
    free(keys->sides.items);
    free(keys->spare.items);
}

// The list is not empty.
static bool contains(dio_list list, uint32_t wanted)
{
    while (list.count > 1) {
        uint32_t half = list.count / 2;
        list.items += list.items[half] <= wanted ? half : 0;
        list.count -= half;
    }
    return list.items[0] == wanted;
}

bool dio_keys_put_over(const dio_keys *keys, uint32_t front, uint32_t back, uint64_t *tests)
{
    dio_list over = dio_keys_groups(keys, front, true);
    dio_list under = dio_keys_groups(keys, back, false);
    // Reading the shorter list keeps a card with thousands of marks cheap for its neighbours.
    dio_list shorter = over.count < under.count ? over : under;
    dio_list longer = over.count < under.count ? under : over;
    for (uint32_t i = 0; i < shorter.count; i++) {
        ++*tests;
        if (contains(longer, shorter.items[i])) {
            return true;
        }
    }
    return false;
}
