#include "order/rows.h"

enum { VALUES = 1 << DIO_ROW_DIGIT, ROW_COUNT = VALUES * VALUES };

static void turn_counts_into_places(uint32_t counts[VALUES])
{
    for (uint32_t value = 0, place = 0; value < VALUES; value++) {
        uint32_t share = counts[value];
        counts[value] = place;
        place += share;
    }
}

void dio_rows_sort(dio_rows *rows, dio_depths depths, uint32_t *indices, uint32_t count)
{
    DIO_RESIZE(rows->rows, count);
    DIO_RESIZE(rows->halfway, count);
    uint32_t *row_of = rows->rows.items;
    uint32_t *halfway = rows->halfway.items;
    uint32_t by_low[VALUES] = {0};
    uint32_t by_high[VALUES] = {0};

    double rows_a_pixel = (ROW_COUNT - 1) / ((double)depths.most - depths.least);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = (uint32_t)(((double)depths.items[indices[i]] - depths.least) * rows_a_pixel);
        row_of[i] = row;
        by_low[row % VALUES]++;
        by_high[row / VALUES]++;
    }
    turn_counts_into_places(by_low);
    turn_counts_into_places(by_high);

    // An index carries the one digit that its place does not tell.
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = row_of[i];
        halfway[by_low[row % VALUES]++] = row / VALUES << DIO_ROW_INDEX_BITS | indices[i];
    }
    for (uint32_t low = 0, i = 0; low < VALUES; low++) {
        for (uint32_t end = by_low[low]; i < end; i++) {
            uint32_t high = halfway[i] >> DIO_ROW_INDEX_BITS;
            indices[by_high[high]++] = low << DIO_ROW_INDEX_BITS | dio_rows_index(halfway[i]);
        }
    }
}

void dio_rows_free(dio_rows *rows)
{
    free(rows->rows.items);
    free(rows->halfway.items);
}
