// Sorts a crowd roughly, into four million thin rows, in two passes over half the bytes that an
// exact sort would move in three. Private to the sorter.
#ifndef DIO_ORDER_ROWS_H
#define DIO_ORDER_ROWS_H

#include <stdbool.h>

#include "order/scratch.h"

enum { DIO_ROW_DIGIT = 11, DIO_ROW_INDEX_BITS = 32 - DIO_ROW_DIGIT };

// Working memory. {0} is empty.
typedef struct dio_rows {
    dio_ranks rows, halfway;
} dio_rows;

// What is sorted by: a number for each index. `least` is below `most`, and the rest lie between.
typedef struct dio_depths {
    const float *items;
    float least, most;
} dio_depths;

// Sorts indices of up to DIO_ROW_INDEX_BITS bits, and leaves a tag in the bits above. Neighbours
// whose tags differ are in order. Those of one row have one tag, and stay in the order they were.
void dio_rows_sort(dio_rows *rows, dio_depths depths, uint32_t *indices, uint32_t count);

void dio_rows_free(dio_rows *rows);

static inline uint32_t dio_rows_index(uint32_t tagged)
{
    return tagged & ((1U << DIO_ROW_INDEX_BITS) - 1);
}

static inline bool dio_rows_share_tag(uint32_t a, uint32_t b)
{
    return (a ^ b) >> DIO_ROW_INDEX_BITS == 0;
}

#endif
