// Arrays that are refilled on every sort and keep their memory. Private to the sorter.
#ifndef DIO_ORDER_SCRATCH_H
#define DIO_ORDER_SCRATCH_H

#include <string.h>

#include "base/memory.h"

typedef DIO_ARRAY(uint32_t) dio_ranks;

// Sets the count. New items are undefined, and `items` is never NULL afterwards.
#define DIO_RESIZE(array, wanted) \
    (DIO_RESERVE(array, (size_t)(wanted) + 1), (void)((array).count = (wanted)))

// Sets the count, and every item to zero.
#define DIO_RESIZE_ZEROED(array, wanted) \
    (DIO_RESIZE(array, wanted), (void)memset((array).items, 0, (wanted) * sizeof *(array).items))

#endif
