#include "terrain/block.h"

bool dio_block_holds(const dio_block *block, dio_point point)
{
    dio_bounds bounds = block->bounds;
    if (!block->corners) {
        return point.x >= bounds.left && point.x < bounds.right && point.y >= bounds.top &&
               point.y < bounds.bottom;
    }
    for (uint32_t i = 0; i < block->corner_count; i++) {
        if (dio_turn(block->corners[i], block->corners[(i + 1) % block->corner_count], point) < 0) {
            return false;
        }
    }
    return dio_bounds_touch(bounds, dio_bounds_including(DIO_NO_BOUNDS, point));
}
