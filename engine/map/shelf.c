// A tree of bounding boxes with no pointers: the rectangles are sorted along a Z-shaped curve, and
// the middle one of any range is that range's root.
#include "map/shelf.h"

typedef struct dio_shelved {
    dio_bounds own, below; // `below` is around its whole range.
    uint32_t index, place_on_curve;
} shelved;

// Gives each of a share's sixteen bits a gap after it.
static uint32_t spaced(double position, double least, double most)
{
    uint32_t bits = most > least ? (uint32_t)((position - least) / (most - least) * 65535) : 0;
    bits = (bits | bits << 8) & 0x00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0fU;
    bits = (bits | bits << 2) & 0x33333333U;
    return (bits | bits << 1) & 0x55555555U;
}

static int compare_places(const void *a, const void *b)
{
    uint32_t first = ((const shelved *)a)->place_on_curve;
    uint32_t second = ((const shelved *)b)->place_on_curve;
    return (first > second) - (first < second);
}

static int compare_indices(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static dio_bounds enclose(shelved *items, uint32_t count) // NOLINT(misc-no-recursion): it halves
{
    if (count == 0) {
        return DIO_NO_BOUNDS;
    }
    shelved *root = &items[count / 2];
    root->below = dio_bounds_union(enclose(items, count / 2), enclose(root + 1, (count - 1) / 2));
    root->below = dio_bounds_union(root->below, root->own);
    return root->below;
}

dio_shelf dio_shelf_make(const dio_bounds *rectangles, uint32_t count)
{
    dio_shelf shelf = {count, dio_alloc(count, sizeof(shelved))};
    dio_bounds all = DIO_NO_BOUNDS;
    for (uint32_t i = 0; i < count; i++) {
        all = dio_bounds_including(all, (dio_point){rectangles[i].left, rectangles[i].top});
    }
    for (uint32_t i = 0; i < count; i++) {
        dio_bounds own = rectangles[i];
        uint32_t place =
            spaced(own.left, all.left, all.right) | spaced(own.top, all.top, all.bottom) << 1;
        shelf.items[i] = (shelved){.own = own, .index = i, .place_on_curve = place};
    }
    qsort(shelf.items, count, sizeof(shelved), compare_places);
    enclose(shelf.items, count);
    return shelf;
}

void dio_shelf_free(dio_shelf *shelf)
{
    free(shelf->items);
    *shelf = (dio_shelf){0};
}

dio_bounds dio_shelf_bounds(const dio_shelf *shelf)
{
    return shelf->count ? shelf->items[shelf->count / 2].below : DIO_NO_BOUNDS;
}

// Lists those that touch the bounds. With no `out`, it returns true at the first instead.
// NOLINTNEXTLINE(misc-no-recursion): it halves
static bool search(const shelved *items, uint32_t count, dio_bounds bounds, dio_indices *out)
{
    if (count == 0 || !dio_bounds_touch(items[count / 2].below, bounds)) {
        return false;
    }
    const shelved *root = &items[count / 2];
    bool touches = dio_bounds_touch(root->own, bounds);
    if (touches && out) {
        DIO_PUSH(*out, root->index);
    }
    return (touches && !out) || search(items, count / 2, bounds, out) ||
           search(root + 1, (count - 1) / 2, bounds, out);
}

bool dio_shelf_touches(const dio_shelf *shelf, dio_bounds bounds)
{
    return search(shelf->items, shelf->count, bounds, NULL);
}

void dio_shelf_find(const dio_shelf *shelf, dio_bounds bounds, dio_indices *out)
{
    out->count = 0;
    search(shelf->items, shelf->count, bounds, out);
    if (out->count > 1) {
        qsort(out->items, out->count, sizeof(uint32_t), compare_indices);
    }
}
