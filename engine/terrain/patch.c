#include "terrain/patch.h"

#include <math.h>
#include <string.h>

enum { SQUARES = DIO_PATCH_SIDE * DIO_PATCH_SIDE };

typedef struct dio_listed {
    uint32_t block;
    bool from_left, from_above; // The block is in that neighbouring square too.
} listed;

static int within_patch(double square)
{
    return (int)fmin(fmax(square, 0), DIO_PATCH_SIDE - 1);
}

// A block that ends on a square's edge is not listed beyond it.
static dio_area squares_of(dio_bounds bounds, dio_point origin, double grain)
{
    int left = within_patch(floor((bounds.left - origin.x) / grain));
    int top = within_patch(floor((bounds.top - origin.y) / grain));
    int right = within_patch(fmax(ceil((bounds.right - origin.x) / grain) - 1, left));
    int bottom = within_patch(fmax(ceil((bounds.bottom - origin.y) / grain) - 1, top));
    return (dio_area){left, top, right - left + 1, bottom - top + 1};
}

static void finish_blocks(dio_patch *patch, const dio_roughs *roughs)
{
    size_t corner_count = 0;
    for (uint32_t i = 0; i < roughs->count; i++) {
        const dio_polygon *footprint = &roughs->items[i].footprint;
        corner_count += dio_polygon_is_box(footprint) ? 0 : (size_t)footprint->count;
    }
    patch->blocks = dio_alloc(roughs->count, sizeof(dio_block));
    patch->corners = dio_alloc(corner_count, sizeof(dio_point));
    dio_point *corners = patch->corners;
    for (uint32_t i = 0; i < roughs->count; i++) {
        const dio_polygon *footprint = &roughs->items[i].footprint;
        if (footprint->count == 0) {
            continue;
        }
        dio_block *block = &patch->blocks[patch->block_count++];
        *block = roughs->items[i].block;
        if (!dio_polygon_is_box(footprint)) {
            memcpy(corners, footprint->corners, (size_t)footprint->count * sizeof *corners);
            block->corners = corners;
            block->corner_count = (uint32_t)footprint->count;
            corners += footprint->count;
        }
    }
}

static int square_at(dio_area squares, int place)
{
    return (squares.y + place / squares.width) * DIO_PATCH_SIDE + squares.x + place % squares.width;
}

// A counting sort: each start is first its square's end, and moves back as the square is filled.
static void list_blocks(dio_patch *patch, dio_point origin, double grain)
{
    for (uint32_t i = 0; i < patch->block_count; i++) {
        dio_area squares = squares_of(patch->blocks[i].bounds, origin, grain);
        for (int k = 0; k < squares.width * squares.height; k++) {
            patch->starts[square_at(squares, k)]++;
        }
    }
    for (int square = 1; square <= SQUARES; square++) {
        patch->starts[square] += patch->starts[square - 1];
    }
    patch->listed = dio_alloc(patch->starts[SQUARES], sizeof(listed));
    for (uint32_t i = patch->block_count; i-- > 0;) {
        dio_area squares = squares_of(patch->blocks[i].bounds, origin, grain);
        for (int k = 0; k < squares.width * squares.height; k++) {
            patch->listed[--patch->starts[square_at(squares, k)]] =
                (listed){i, k % squares.width > 0, k >= squares.width};
        }
    }
}

dio_patch *dio_patch_create(const dio_roughs *roughs, dio_point origin, double grain)
{
    if (roughs->count == 0) {
        return NULL;
    }
    dio_patch *patch = dio_alloc(1, sizeof *patch);
    finish_blocks(patch, roughs);
    list_blocks(patch, origin, grain);
    return patch;
}

void dio_patch_destroy(dio_patch *patch)
{
    if (patch) {
        free(patch->blocks);
        free(patch->corners);
        free(patch->listed);
        free(patch);
    }
}

void dio_patch_find(const dio_patch *patch, dio_area squares, dio_bounds bounds, dio_blocks *out)
{
    for (int y = squares.y; y < squares.y + squares.height; y++) {
        const uint32_t *starts = &patch->starts[y * DIO_PATCH_SIDE + squares.x];
        for (uint32_t i = starts[0]; i < starts[squares.width]; i++) {
            listed one = patch->listed[i];
            bool met_before =
                (one.from_left && i >= starts[1]) || (one.from_above && y > squares.y);
            if (!met_before && dio_bounds_touch(patch->blocks[one.block].bounds, bounds)) {
                DIO_PUSH(*out, &patch->blocks[one.block]);
            }
        }
    }
}
