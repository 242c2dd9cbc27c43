// Sorts a crowd roughly, into sixteen million thin rows, in two passes over half the bytes that an
// exact sort would move in three. Private to the sorter.
#ifndef DIO_ORDER_ROWS_H
#define DIO_ORDER_ROWS_H

#include <stdbool.h>

#include "order/scratch.h"

enum { DIO_ROW_DIGIT = 12, DIO_ROW_INDEX_BITS = 32 - DIO_ROW_DIGIT };

// Working memory. {0} is empty.
typedef struct dio_rows {
    dio_ranks rows, halfway;
} dio_rows;

// Sorts indices of up to DIO_ROW_INDEX_BITS bits by their depths, which are listed in the same
// order, and leaves a tag in the bits above. Neighbours whose tags differ are in order. Those of
// one row have one tag, and stay in the order they were. Does nothing, and returns false, if the
// depths' range cannot be divided into rows.
bool dio_rows_sort(dio_rows *rows, const float *depths, uint32_t *indices, uint32_t count);

// Takes the tags off, up to the first index that shares its tag with the next. Returns that one, or
// else `end`.
uint32_t *dio_rows_find_tie(uint32_t *tagged, uint32_t *end);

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
