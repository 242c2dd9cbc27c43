#include "order/radix.h"

#include <stdbool.h>

enum {
    FEW_ENTRIES = 40,    // Up to here, clearing the counters would cost more than the sort.
    MANY_ENTRIES = 1024, // From here, saving a pass pays for wide digits.
    NARROW_DIGIT = 7,
    WIDE_DIGIT = 11,
    LOOK_AHEAD =
        8, // A cache line of entries. Too many places are written for the processor to guess.
};

// Some neighbouring bits of the keys, and how many entries have each value there.
typedef struct radix_digit {
    int shift;
    uint32_t mask;
    uint32_t counts[1 << WIDE_DIGIT];
} radix_digit;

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

static bool is_sorted(const dio_entry *entries, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        if (entries[i - 1].key > entries[i].key) {
            return false;
        }
    }
    return true;
}

static uint32_t bits_that_differ(const dio_entry *entries, uint32_t count)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        bits |= entries[i].key ^ entries[0].key;
    }
    return bits;
}

// Takes the lowest digit out of `*bits`. Once none is left, the mask is 0.
static void take_digit(radix_digit *digit, uint32_t *bits, int width)
{
    int shift = 0;
    while (*bits && !(*bits >> shift & 1)) {
        shift++;
    }
    digit->shift = shift;
    digit->mask = *bits >> shift & ((1U << width) - 1);
    *bits &= ~(digit->mask << shift);
    memset(digit->counts, 0, (digit->mask + 1) * sizeof *digit->counts);
}

static void count_digit(const dio_entry *entries, uint32_t count, radix_digit *digit)
{
    int shift = digit->shift;
    uint32_t mask = digit->mask;
    for (uint32_t i = 0; i < count; i++) {
        digit->counts[entries[i].key >> shift & mask]++;
    }
}

static void turn_counts_into_places(radix_digit *digit)
{
    uint32_t place = 0;
    for (uint32_t value = 0, last = digit->mask; value <= last; value++) {
        uint32_t share = digit->counts[value];
        digit->counts[value] = place;
        place += share;
    }
}

// Counts the next digit on the way, which saves reading the entries again.
static void sort_by_digit(const dio_entry *from, dio_entry *to, uint32_t count, radix_digit *digit,
                          radix_digit *next)
{
    turn_counts_into_places(digit);
    int shift = digit->shift;
    int next_shift = next->shift;
    uint32_t mask = digit->mask;
    uint32_t next_mask = next->mask;
    for (uint32_t i = 0; i < count; i++) {
        dio_entry entry = from[i];
        uint32_t place = digit->counts[entry.key >> shift & mask]++;
        to[place] = entry;
        DIO_PREFETCH(&to[place + LOOK_AHEAD < count ? place + LOOK_AHEAD : place]);
        if (next_mask) {
            next->counts[entry.key >> next_shift & next_mask]++;
        }
    }
}

static void sort_by_digits(dio_entry *entries, dio_entry *spare, uint32_t count)
{
    uint32_t bits = bits_that_differ(entries, count);
    int width = count < MANY_ENTRIES ? NARROW_DIGIT : WIDE_DIGIT;
    dio_entry *buffers[] = {entries, spare};
    radix_digit digits[2];
    take_digit(&digits[0], &bits, width);
    count_digit(entries, count, &digits[0]);
    int now = 0;
    for (; digits[now].mask; now = !now) {
        take_digit(&digits[!now], &bits, width);
        sort_by_digit(buffers[now], buffers[!now], count, &digits[now], &digits[!now]);
    }
    if (buffers[now] != entries) {
        memcpy(entries, spare, count * sizeof *entries);
    }
}

void dio_radix_sort(dio_entry *entries, uint32_t count, dio_entries *spare)
{
    if (count <= FEW_ENTRIES) {
        insertion_sort(entries, count);
    } else if (!is_sorted(entries, count)) {
        DIO_RESIZE(*spare, count);
        sort_by_digits(entries, spare->items, count);
    }
}
