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

static inline void add_to_side(dio_keys *keys, uint32_t side, uint32_t group)
{
    uint32_t *entry = &keys->sides.items[side];
    if (*entry == 0) {
        *entry = group;
        return;
    }
    if (*entry != DIO_SEVERAL) {
        DIO_PUSH(keys->listed, (dio_entry){side, *entry});
        *entry = DIO_SEVERAL;
    }
    DIO_PUSH(keys->listed, (dio_entry){side, group});
}

// With one layer, this need not wait for the card to be fetched.
static inline bool is_flat(const dio_lineup *lineup, uint32_t rank)
{
    return lineup->layers.count == 1 ? rank < lineup->layers.items[0].uprights
                                     : lineup->cards.items[rank].flat;
}

// Half of all partners are of lesser rank, at random, so this does without a branch.
static inline void add_partner(dio_keys *keys, const dio_lineup *lineup, uint32_t front,
                               uint32_t back)
{
    uint32_t *partner = &keys->partners.items[front];
    uint32_t matters = 0U - ((back >= front) | is_flat(lineup, back));
    *partner |= matters & (*partner ? DIO_SEVERAL : back + 1);
}

// `marks` are those of one key on one layer, sorted by side.
static void add_group(dio_keys *keys, const dio_lineup *lineup, const dio_entry *marks,
                      uint32_t count)
{
    uint32_t in_front = 0;
    for (uint32_t i = 0; i < count; i++) {
        in_front += marks[i].value % 2;
    }
    if (in_front == 0 || in_front == count) {
        return;
    }
    uint32_t group = ++keys->group_count;
    for (uint32_t i = 0; i < count; i = dio_radix_run_end(marks, i, count)) {
        uint32_t side = marks[i].value;
        add_to_side(keys, side, group);
        keys->members.items[keys->members.count] = side / 2;
        keys->members.count += side % 2 == 0;
    }
    keys->member_ends.items[group] = keys->members.count;

    dio_list members = dio_keys_members(keys, group);
    for (uint32_t i = 0; i < count; i++) {
        if (marks[i].value % 2 && members.count == 1) {
            add_partner(keys, lineup, marks[i].value / 2, members.items[0]);
        } else if (marks[i].value % 2) {
            keys->partners.items[marks[i].value / 2] = DIO_SEVERAL;
        }
    }
}

// Most keys put one card over one other, which needs no sorting.
static void add_pair(dio_keys *keys, const dio_lineup *lineup, uint32_t a, uint32_t b)
{
    const dio_card *cards = lineup->cards.items;
    if (a % 2 == b % 2 || (lineup->layers.count > 1 && cards[a / 2].layer != cards[b / 2].layer)) {
        return;
    }
    uint32_t group = ++keys->group_count;
    add_to_side(keys, a, group);
    add_to_side(keys, b, group);
    uint32_t back = (a % 2 ? b : a) / 2;
    add_partner(keys, lineup, (a % 2 ? a : b) / 2, back);
    keys->members.items[keys->members.count++] = back;
    keys->member_ends.items[group] = keys->members.count;
}

static void add_key(dio_keys *keys, const dio_lineup *lineup, dio_entry *marks, uint32_t count)
{
    const dio_card *cards = lineup->cards.items;
    for (uint32_t i = 0; i < count; i++) {
        marks[i].key = marks[i].value;
    }
    dio_radix_sort(marks, count, &keys->spare);
    for (uint32_t begin = 0, end = 1; begin < count; end++) {
        if (end == count ||
            cards[marks[end].value / 2].layer != cards[marks[begin].value / 2].layer) {
            add_group(keys, lineup, marks + begin, end - begin);
            begin = end;
        }
    }
}

static void make_lists(dio_keys *keys)
{
    const dio_entry *listed = keys->listed.items;
    dio_radix_sort(keys->listed.items, keys->listed.count, &keys->spare);
    keys->lists.count = 0;
    for (uint32_t i = 0; i < keys->listed.count;) {
        uint32_t end = dio_radix_run_end(listed, i, keys->listed.count);
        keys->sides.items[listed[i].key] += keys->lists.count;
        DIO_PUSH(keys->lists, end - i);
        for (; i < end; i++) {
            DIO_PUSH(keys->lists, listed[i].value);
        }
    }
}

void dio_keys_build(dio_keys *keys, const dio_deck *deck, const dio_lineup *lineup)
{
    keys->group_count = keys->members.count = keys->listed.count = 0;
    if (deck->mark_count == 0) {
        return;
    }
    DIO_RESERVE(keys->members, deck->mark_count);
    DIO_RESIZE(keys->member_ends, deck->mark_count);
    keys->member_ends.items[0] = 0;
    sort_marks(keys, deck, lineup);
    DIO_RESIZE_ZEROED(keys->sides, 2 * (size_t)deck->card_count);
    DIO_RESIZE_ZEROED(keys->partners, deck->card_count);
    dio_entry *marks = keys->marks.items;
    for (uint32_t begin = 0, end; begin < deck->mark_count; begin = end) {
        end = dio_radix_run_end(marks, begin, deck->mark_count);
        if (end - begin == 2) {
            add_pair(keys, lineup, marks[begin].value, marks[begin + 1].value);
        } else {
            add_key(keys, lineup, marks + begin, end - begin);
        }
    }
    make_lists(keys);
}

void dio_keys_free(dio_keys *keys)
{
    free(keys->members.items);
    free(keys->member_ends.items);
    free(keys->sides.items);
    free(keys->lists.items);
    free(keys->partners.items);
    free(keys->rank_of.items);
    free(keys->marks.items);
    free(keys->listed.items);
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
