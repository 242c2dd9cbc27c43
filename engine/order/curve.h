// Sorts cards along a space-filling curve, so that any few in a row fit a tight box. The curve runs
// through size as well as place: a huge or a long card keeps company with its like, and does not
// bloat the boxes of small ones. Private to the sorter.
#ifndef DIO_ORDER_CURVE_H
#define DIO_ORDER_CURVE_H

#include "order/card.h"
#include "order/radix.h"

// Each entry's value is a place in `cards`. Overwrites the keys.
void dio_curve_sort(const dio_card *cards, dio_entry *entries, uint32_t count, dio_entries *spare);

#endif
