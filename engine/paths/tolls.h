// What a step of a search counts for, against a tick's budget. The first visit to a spot derives
// its links, which among obstacles takes many times as long as the step. Whether a chart has them
// already depends on who has asked it what, so it must not matter. Instead the searches of the
// simulation keep their own list of the spots that they have paid for.
#ifndef DIO_PATHS_TOLLS_H
#define DIO_PATHS_TOLLS_H

#include "paths/links.h"

// {0} has paid for nothing. free(tolls.paid.entries) ends it.
typedef struct dio_tolls {
    dio_table paid;
    uint64_t digest; // Of the land that they were paid on.
} dio_tolls;

// 1, and more for a spot among obstacles that has not been paid for since the land last changed.
uint32_t dio_tolls_pay(dio_tolls *tolls, const dio_chart *chart, dio_spot_key spot,
                       uint32_t intricacy);

#endif
