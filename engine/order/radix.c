#include "order/radix.h"

enum {
    FEW_ENTRIES = 40,    // Up to here, clearing the counters would cost more than the sort.
    MANY_ENTRIES = 1024, // From here, saving a pass pays for wide digits.
    NARROW_DIGIT = 7,
    WIDE_DIGIT = 11,
};

static void insertion_sort(dio_entry *entries, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        dio_entry entry = entries[i];
        uint32_t place = i;
        for (; place > 0 && entries[place - 1].key > entry.key; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
    }
}

static uint32_t bits_that_differ(const dio_entry *entries, uint32_t count)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        bits |= entries[i].key ^ entries[0].key;
    }
    return bits;
}

static void sort_by_digit(const dio_entry *from, dio_entry *to, uint32_t count, int shift,
                          uint32_t mask)
{
    uint32_t places[1 << WIDE_DIGIT];
    memset(places, 0, (mask + 1) * sizeof *places);
    for (uint32_t i = 0; i < count; i++) {
        places[from[i].key >> shift & mask]++;
    }
    uint32_t place = 0;
    for (uint32_t digit = 0; digit <= mask; digit++) {
        uint32_t share = places[digit];
        places[digit] = place;
        place += share;
    }
    for (uint32_t i = 0; i < count; i++) {
        to[places[from[i].key >> shift & mask]++] = from[i];
    }
}

void dio_radix_sort(dio_entry *entries, uint32_t count, dio_entries *spare)
{
    if (count <= FEW_ENTRIES) {
        insertion_sort(entries, count);
        return;
    }
    DIO_RESIZE(*spare, count);
    dio_entry *from = entries;
    dio_entry *to = spare->items;
    uint32_t differing = bits_that_differ(entries, count);
    int width = count < MANY_ENTRIES ? NARROW_DIGIT : WIDE_DIGIT;
    for (int shift = 0; shift < 32;) {
        if (!(differing >> shift & 1)) {
            shift++;
            continue;
        }
        sort_by_digit(from, to, count, shift, ((1U << width) - 1) & differing >> shift);
        shift += width;
        dio_entry *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != entries) {
        memcpy(entries, from, count * sizeof *entries);
    }
}
