// A stable sort by 32-bit keys, in linear time.
#ifndef DIO_ORDER_RADIX_H
#define DIO_ORDER_RADIX_H

#include "order/scratch.h"

typedef struct dio_entry {
    uint32_t key;
    uint32_t value;
} dio_entry;

typedef DIO_ARRAY(dio_entry) dio_entries;

// Grows `spare` as needed, and leaves nothing of use in it.
void dio_radix_sort(dio_entry *entries, uint32_t count, dio_entries *spare);

// A key that sorts as the number does. The two zeroes get the same one.
static inline uint32_t dio_radix_key(float number)
{
    const uint32_t sign = UINT32_C(1) << 31;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits & sign ? 0 - bits : bits | sign;
}

// Where the run of equal keys that starts at `begin` ends.
static inline uint32_t dio_radix_run_end(const dio_entry *entries, uint32_t begin, uint32_t count)
{
    uint32_t end = begin + 1;
    while (end < count && entries[end].key == entries[begin].key) {
        end++;
    }
    return end;
}

#endif
