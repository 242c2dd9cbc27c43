#include "paths/tolls.h"

enum { MOST_PAID = 1 << 18, INTRICACY_A_STEP = 12 };

uint32_t dio_tolls_pay(dio_tolls *tolls, const dio_chart *chart, dio_spot_key spot,
                       uint32_t intricacy)
{
    uint32_t toll = intricacy / INTRICACY_A_STEP;
    if (toll <= 1) {
        return 1;
    }
    if (tolls->digest != chart->land->digest || tolls->paid.count == MOST_PAID) {
        tolls->digest = chart->land->digest;
        dio_table_clear(&tolls->paid);
    }
    uint64_t key = spot ^ chart->walker_digest;
    if (dio_table_get(&tolls->paid, key) != DIO_NONE) {
        return 1;
    }
    dio_table_add(&tolls->paid, key, 0);
    return toll;
}
