#include "order/curve.h"

#include <float.h>

enum { AXES = 4, LAST_STEP = UINT8_MAX, CROWDED = 8 };

// The middle of a rectangle, and half its size.
typedef struct curve_point {
    float along[AXES];
} curve_point;

// The cube that the curve fills.
typedef struct curve_cube {
    curve_point corner;
    double side;
} curve_cube;

// Halving first keeps the largest floats from overflowing.
static curve_point point_of(dio_rect rect)
{
    dio_rect half = {rect.left / 2, rect.top / 2, rect.right / 2, rect.bottom / 2};
    return (curve_point){{half.right + half.left, half.bottom + half.top, half.right - half.left,
                          half.bottom - half.top}};
}

static curve_cube cube_around(const dio_card *cards, const dio_entry *entries, uint32_t count)
{
    curve_point least = {{FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX}};
    curve_point most = {{-FLT_MAX, -FLT_MAX, -FLT_MAX, -FLT_MAX}};
    for (uint32_t i = 0; i < count; i++) {
        curve_point point = point_of(cards[entries[i].value].bounds);
        for (int axis = 0; axis < AXES; axis++) {
            least.along[axis] = dio_min(least.along[axis], point.along[axis]);
            most.along[axis] = dio_max(most.along[axis], point.along[axis]);
        }
    }
    curve_cube cube = {.corner = least};
    for (int axis = 0; axis < AXES; axis++) {
        double side = (double)most.along[axis] - least.along[axis];
        cube.side = side > cube.side ? side : cube.side;
    }
    return cube;
}

// Moves each bit of a byte to four times its place.
static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 12) & 0x000f000f;
    bits = (bits | bits << 6) & 0x03030303;
    return (bits | bits << 3) & 0x11111111;
}

static uint32_t step_along_curve(curve_point point, curve_point corner, double scale)
{
    uint32_t step = 0;
    for (int axis = 0; axis < AXES; axis++) {
        double offset = (double)point.along[axis] - corner.along[axis];
        step |= spread_bits((uint32_t)(offset * scale)) << axis;
    }
    return step;
}

// One far-flung card squeezes all the rest into a single step, so a crowded step is sorted again at
// its own scale. The range of a float bounds the depth.
void dio_curve_sort(const dio_card *cards, dio_entry *entries, uint32_t count, dio_entries *spare)
{
    curve_cube cube = cube_around(cards, entries, count);
    if (cube.side == 0) {
        return;
    }
    double scale = LAST_STEP / cube.side;
    for (uint32_t i = 0; i < count; i++) {
        curve_point point = point_of(cards[entries[i].value].bounds);
        entries[i].key = step_along_curve(point, cube.corner, scale);
    }
    dio_radix_sort(entries, count, spare);
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = dio_radix_run_end(entries, begin, count);
        if (end - begin > CROWDED) {
            dio_curve_sort(cards, entries + begin, end - begin, spare);
        }
    }
}
