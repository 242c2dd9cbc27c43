#include "order/rows.h"

#include <float.h>
#include <math.h>

#include "base/lanes.h"

enum { VALUES = 1 << DIO_ROW_DIGIT, ROW_COUNT = VALUES * VALUES };

typedef struct span {
    float least, most;
} span;

static span span_of(const float *depths, uint32_t count)
{
    dio_floats least = {FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX};
    dio_floats most = -least;
    uint32_t i = 0;
    for (; i + 4 <= count; i += 4) {
        least = dio_floats_min(least, dio_floats_load(&depths[i]));
        most = dio_floats_max(most, dio_floats_load(&depths[i]));
    }
    span all = {FLT_MAX, -FLT_MAX};
    for (int lane = 0; lane < 4; lane++) {
        all = (span){dio_min(all.least, least[lane]), dio_max(all.most, most[lane])};
    }
    for (; i < count; i++) {
        all = (span){dio_min(all.least, depths[i]), dio_max(all.most, depths[i])};
    }
    return all;
}

static void turn_counts_into_places(uint32_t counts[VALUES])
{
    for (uint32_t value = 0, place = 0; value < VALUES; value++) {
        uint32_t share = counts[value];
        counts[value] = place;
        place += share;
    }
}

bool dio_rows_sort(dio_rows *rows, const float *depths, uint32_t *indices, uint32_t count)
{
    // The last rows are spare, for rounding.
    span range = span_of(depths, count);
    float rows_a_pixel =
        range.most > range.least ? (ROW_COUNT - 8) / (range.most - range.least) : 0;
    if (!isnormal(rows_a_pixel)) {
        return false;
    }
    DIO_RESIZE(rows->rows, count);
    DIO_RESIZE(rows->halfway, count);
    uint32_t *row_of = rows->rows.items;
    uint32_t *halfway = rows->halfway.items;
    uint32_t by_low[VALUES] = {0};
    uint32_t by_high[VALUES] = {0};

    for (uint32_t i = 0; i < count; i++) {
        row_of[i] = (uint32_t)(int32_t)((depths[i] - range.least) * rows_a_pixel);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = row_of[i];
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
    return true;
}

uint32_t *dio_rows_find_tie(uint32_t *tagged, uint32_t *end)
{
    const int32_t index_mask = (1 << DIO_ROW_INDEX_BITS) - 1;
    for (; end - tagged > 4; tagged += 4) {
        dio_truths these = (dio_truths)dio_floats_load(tagged);
        dio_truths next = (dio_truths)dio_floats_load(tagged + 1);
        if (dio_truths_bits(((these ^ next) & ~index_mask) == 0)) {
            break;
        }
        dio_floats_store(tagged, (dio_floats)(these & index_mask));
    }
    for (; tagged < end && (tagged + 1 == end || !dio_rows_share_tag(tagged[0], tagged[1]));
         tagged++) {
        *tagged = dio_rows_index(*tagged);
    }
    return tagged;
}

void dio_rows_free(dio_rows *rows)
{
    free(rows->rows.items);
    free(rows->halfway.items);
}
