#include "scene/floors.h"

#include <math.h>
#include <string.h>

enum { CELL_SIDE = 64, MOST_CELLS_A_FLOOR = 64 };

static int64_t cell_of(double coordinate)
{
    return (int64_t)floor(fmax(-1e15, fmin(coordinate, 1e15)) / CELL_SIDE);
}

static uint32_t bucket_of(int64_t column, int64_t row)
{
    return (uint32_t)(((uint64_t)column + (uint64_t)row * 67) % DIO_FLOOR_BUCKETS);
}

static void list_last_floor(dio_floors *floors, uint32_t *list)
{
    DIO_PUSH(floors->links, (struct dio_floor_link){floors->items.count - 1, *list});
    *list = floors->links.count;
}

bool dio_floors_add(dio_floors *floors, dio_floor floor, dio_error *err)
{
    if (floors->items.count >= DIO_MOST_FLOORS) {
        return dio_fail(err, "a world holds at most %d floors", DIO_MOST_FLOORS);
    }
    DIO_PUSH(floors->items, floor);
    int64_t left = cell_of(floor.x);
    int64_t right = cell_of(floor.x + floor.width);
    int64_t top = cell_of(floor.y);
    int64_t bottom = cell_of(floor.y + floor.depth);
    if ((double)(right - left + 1) * (double)(bottom - top + 1) > MOST_CELLS_A_FLOOR) {
        list_last_floor(floors, &floors->vast);
        return true;
    }
    for (int64_t row = top; row <= bottom; row++) {
        for (int64_t column = left; column <= right; column++) {
            list_last_floor(floors, &floors->buckets[bucket_of(column, row)]);
        }
    }
    return true;
}

static double highest_in(const dio_floors *floors, uint32_t list, dio_vec3 point, double highest)
{
    for (; list != 0; list = floors->links.items[list - 1].next) {
        const dio_floor *floor = &floors->items.items[floors->links.items[list - 1].floor];
        if (floor->z > highest && floor->z <= point.z && point.x >= floor->x &&
            point.x < floor->x + floor->width && point.y >= floor->y &&
            point.y < floor->y + floor->depth) {
            highest = floor->z;
        }
    }
    return highest;
}

double dio_floors_below(const dio_floors *floors, dio_vec3 point)
{
    double highest = point.z >= 0 ? 0 : -INFINITY;
    if (floors->items.count > 0) {
        uint32_t bucket = bucket_of(cell_of(point.x), cell_of(point.y));
        highest = highest_in(floors, floors->buckets[bucket], point, highest);
        highest = highest_in(floors, floors->vast, point, highest);
    }
    return isinf(highest) ? point.z : highest;
}

void dio_floors_free(dio_floors *floors)
{
    free(floors->items.items);
    free(floors->links.items);
    memset(floors, 0, sizeof *floors);
}
