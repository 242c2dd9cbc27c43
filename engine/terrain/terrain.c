#include "terrain/terrain.h"

#include <math.h>
#include <string.h>

#include "map/build.h"
#include "terrain/patch.h"

enum {
    REMEMBERED_CHANGES = 4096,
    MOST_KEPT = 1 << 20, // Blocks and patches together, which is about 150 MB.
    FEWEST_SLOTS = 64,
    FEW_PATCHES = 16,
};

// Nothing can go further, and squares this far out can still be counted in an int.
static const dio_bounds EVERYWHERE = {-2e9, -2e9, 2e9, 2e9};

typedef struct slot {
    int x, y;
    enum { VACANT, STALE, DERIVED } state;
    dio_patch *patch;
} slot;

struct dio_terrain {
    DIO_ARRAY(dio_placed_map) maps;
    uint32_t last_serial;
    dio_bounds bounds;
    double grain;

    slot *slots; // A hash of patches, at most half full.
    uint32_t slot_count, slots_taken;
    size_t block_count;

    dio_roughs roughs; // Working memory.
    dio_blocks found;

    uint64_t version;
    dio_bounds changes[REMEMBERED_CHANGES];
};

static slot *find_slot(const dio_terrain *terrain, int x, int y)
{
    uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    for (hash ^= hash >> 15;; hash++) {
        slot *one = &terrain->slots[hash & (terrain->slot_count - 1)];
        if (one->state == VACANT || (one->x == x && one->y == y)) {
            return one;
        }
    }
}

static void grow_slots(dio_terrain *terrain)
{
    slot *old = terrain->slots;
    uint32_t old_count = terrain->slot_count;
    terrain->slot_count *= 2;
    terrain->slots = dio_alloc(terrain->slot_count, sizeof(slot));
    for (uint32_t i = 0; i < old_count; i++) {
        if (old[i].state != VACANT) {
            *find_slot(terrain, old[i].x, old[i].y) = old[i];
        }
    }
    free(old);
}

static void forget(dio_terrain *terrain, slot *one)
{
    if (one->state == DERIVED) {
        terrain->block_count -= one->patch ? one->patch->block_count : 0;
        dio_patch_destroy(one->patch);
        *one = (slot){one->x, one->y, STALE, NULL};
    }
}

static void forget_all(dio_terrain *terrain)
{
    for (uint32_t i = 0; i < terrain->slot_count; i++) {
        forget(terrain, &terrain->slots[i]);
    }
    free(terrain->slots);
    terrain->slots = dio_alloc(FEWEST_SLOTS, sizeof(slot));
    terrain->slot_count = FEWEST_SLOTS;
    terrain->slots_taken = 0;
}

static dio_bounds bounds_of(const dio_terrain *terrain, dio_area patches)
{
    double side = terrain->grain * DIO_PATCH_SIDE;
    return (dio_bounds){patches.x * side, patches.y * side, (patches.x + patches.width) * side,
                        (patches.y + patches.height) * side};
}

static const dio_patch *derive(dio_terrain *terrain, int x, int y)
{
    dio_bounds bounds = bounds_of(terrain, (dio_area){x, y, 1, 1});
    terrain->roughs.count = 0;
    for (uint32_t i = 0; i < terrain->maps.count; i++) {
        dio_quarry(terrain->maps.items[i], bounds, &terrain->roughs);
    }
    dio_cover(&terrain->roughs);
    dio_patch *patch =
        dio_patch_create(&terrain->roughs, (dio_point){bounds.left, bounds.top}, terrain->grain);
    terrain->block_count += patch ? patch->block_count : 0;

    if (find_slot(terrain, x, y)->state == VACANT &&
        ++terrain->slots_taken > terrain->slot_count / 2) {
        grow_slots(terrain);
    }
    *find_slot(terrain, x, y) = (slot){x, y, DERIVED, patch};
    return patch;
}

// Rounds down without a call, which floor() is unless the compiler may assume SSE4.
static int whole_part(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

static double clamp(double value, double least, double most)
{
    return value < least ? least : value > most ? most : value;
}

// Those that touch the part of `bounds` which is within the terrain's.
static dio_area squares_touching(const dio_terrain *terrain, dio_bounds bounds)
{
    dio_bounds all = terrain->bounds;
    if (!dio_bounds_touch(bounds, all)) {
        return (dio_area){0};
    }
    int left = -whole_part(-clamp(bounds.left, all.left, all.right) / terrain->grain) - 1;
    int top = -whole_part(-clamp(bounds.top, all.top, all.bottom) / terrain->grain) - 1;
    int right = whole_part(clamp(bounds.right, all.left, all.right) / terrain->grain);
    int bottom = whole_part(clamp(bounds.bottom, all.top, all.bottom) / terrain->grain);
    return (dio_area){left, top, right - left + 1, bottom - top + 1};
}

static int patch_of(int square)
{
    return (square - (square & (DIO_PATCH_SIDE - 1))) / DIO_PATCH_SIDE;
}

static dio_area patches_of(dio_area squares)
{
    if (squares.width <= 0 || squares.height <= 0) {
        return (dio_area){0};
    }
    int left = patch_of(squares.x);
    int top = patch_of(squares.y);
    return (dio_area){left, top, patch_of(squares.x + squares.width - 1) - left + 1,
                      patch_of(squares.y + squares.height - 1) - top + 1};
}

bool dio_terrain_is_barren(const dio_terrain *terrain, dio_bounds bounds)
{
    for (uint32_t i = 0; i < terrain->maps.count; i++) {
        if (!dio_quarry_is_barren(terrain->maps.items[i].map, bounds)) {
            return false;
        }
    }
    return true;
}

// Goes row by row. Many patches are halved for as long as they may hold anything.
// NOLINTNEXTLINE(misc-no-recursion)
static void find_in(dio_terrain *terrain, dio_area patches, dio_area squares, dio_bounds bounds,
                    dio_blocks *out)
{
    if ((int64_t)patches.width * patches.height > FEW_PATCHES) {
        if (!dio_terrain_is_barren(terrain, bounds_of(terrain, patches))) {
            dio_area first = patches;
            dio_area second = patches;
            if (patches.height > 1) {
                first.height /= 2;
                second.y += first.height;
                second.height -= first.height;
            } else {
                first.width /= 2;
                second.x += first.width;
                second.width -= first.width;
            }
            find_in(terrain, first, squares, bounds, out);
            find_in(terrain, second, squares, bounds, out);
        }
        return;
    }
    for (int y = patches.y; y < patches.y + patches.height; y++) {
        for (int x = patches.x; x < patches.x + patches.width; x++) {
            const slot *known = find_slot(terrain, x, y);
            const dio_patch *patch = known->state == DERIVED ? known->patch : derive(terrain, x, y);
            if (patch) {
                dio_area within = {squares.x - x * DIO_PATCH_SIDE, squares.y - y * DIO_PATCH_SIDE,
                                   squares.width, squares.height};
                dio_area whole = {0, 0, DIO_PATCH_SIDE, DIO_PATCH_SIDE};
                dio_patch_find(patch, dio_area_intersection(within, whole), bounds, out);
            }
        }
    }
}

void dio_terrain_find(dio_terrain *terrain, dio_bounds bounds, dio_blocks *out)
{
    out->count = 0;
    dio_area squares = squares_touching(terrain, bounds);
    find_in(terrain, patches_of(squares), squares, bounds, out);
}

double dio_terrain_floor_below(dio_terrain *terrain, dio_vec3 point)
{
    dio_point place = {point.x, point.y};
    dio_terrain_find(terrain, (dio_bounds){point.x, point.y, point.x, point.y}, &terrain->found);
    double highest = point.z < 0 ? point.z : 0;
    for (uint32_t i = 0; i < terrain->found.count; i++) {
        const dio_block *block = terrain->found.items[i];
        double surface = dio_block_surface(block, place);
        // The allowance is for a height that was worked out on the same ramp by other sums.
        if (surface > highest && surface <= point.z + 1e-6 && dio_block_holds(block, place)) {
            highest = surface;
        }
    }
    return highest;
}

static void note_change(dio_terrain *terrain, dio_bounds where)
{
    terrain->changes[++terrain->version % REMEMBERED_CHANGES] = where;
}

static void include(dio_terrain *terrain, dio_bounds more)
{
    dio_bounds all = dio_bounds_union(terrain->bounds, more);
    terrain->bounds =
        (dio_bounds){fmax(all.left, EVERYWHERE.left), fmax(all.top, EVERYWHERE.top),
                     fmin(all.right, EVERYWHERE.right), fmin(all.bottom, EVERYWHERE.bottom)};
}

static dio_bounds relief_of(const dio_map *map, const dio_layer *layer)
{
    dio_bounds cells = DIO_NO_BOUNDS;
    if (layer->cells.chunk_count > 0) {
        dio_bounds boxes = dio_lattice_bounds(&map->lattice, dio_cells_covered(&layer->cells));
        // A hexagon may be a pixel larger than its share of the map.
        cells = (dio_bounds){boxes.left - layer->reach.left, boxes.top - layer->reach.top,
                             boxes.right + layer->reach.right + 1,
                             boxes.bottom + layer->reach.bottom + 1};
    }
    return dio_bounds_union(dio_bounds_shift(cells, layer->offset.x, layer->offset.y),
                            dio_shelf_bounds(&layer->shelf));
}

static void start_over(dio_terrain *terrain)
{
    forget_all(terrain);
    note_change(terrain, EVERYWHERE);
    terrain->bounds = DIO_NO_BOUNDS;
    terrain->grain = 32;
    for (uint32_t i = terrain->maps.count; i-- > 0;) {
        const dio_map *map = terrain->maps.items[i].map;
        terrain->grain = clamp(fmin(map->lattice.cell_width, map->lattice.cell_height), 8, 128);
        for (uint32_t k = 0; k < map->layers.count; k++) {
            if (map->layers.items[k].has_relief) {
                include(terrain, relief_of(map, &map->layers.items[k]));
            }
        }
    }
}

dio_terrain *dio_terrain_create(void)
{
    dio_terrain *terrain = dio_alloc(1, sizeof *terrain);
    start_over(terrain);
    return terrain;
}

void dio_terrain_destroy(dio_terrain *terrain)
{
    if (terrain) {
        forget_all(terrain);
        free(terrain->slots);
        free(terrain->maps.items);
        free(terrain->roughs.items);
        free(terrain->found.items);
        free(terrain);
    }
}

// The count of maps, if it is not one of them.
static uint32_t place_of(const dio_terrain *terrain, const dio_map *map)
{
    uint32_t place = 0;
    while (place < terrain->maps.count && terrain->maps.items[place].map != map) {
        place++;
    }
    return place;
}

bool dio_terrain_add_map(dio_terrain *terrain, dio_map *map, dio_error *err)
{
    if (place_of(terrain, map) < terrain->maps.count) {
        return true;
    }
    if (terrain->maps.count == DIO_MOST_MAPS) {
        return dio_fail(err, "a world holds at most %d levels with tiles", DIO_MOST_MAPS);
    }
    DIO_PUSH(terrain->maps, (dio_placed_map){map, ++terrain->last_serial});
    start_over(terrain);
    return true;
}

void dio_terrain_remove_map(dio_terrain *terrain, const dio_map *map)
{
    uint32_t place = place_of(terrain, map);
    if (place < terrain->maps.count) {
        dio_placed_map *gone = &terrain->maps.items[place];
        memmove(gone, gone + 1, (--terrain->maps.count - place) * sizeof *gone);
        start_over(terrain);
    }
}

const dio_placed_map *dio_terrain_maps(const dio_terrain *terrain, uint32_t *count)
{
    *count = terrain->maps.count;
    return terrain->maps.items;
}

bool dio_terrain_set_cell(dio_terrain *terrain, dio_map *map, dio_edit where, dio_cell cell,
                          dio_error *err)
{
    dio_bounds stirred;
    if (!dio_map_set_cell(map, where, cell, &stirred, err)) {
        return false;
    }
    if (!dio_bounds_touch(stirred, EVERYWHERE) || place_of(terrain, map) == terrain->maps.count) {
        return true;
    }
    include(terrain, stirred);
    dio_area patches = patches_of(squares_touching(terrain, stirred));
    // A new floor may cut the solids around it differently, anywhere in its patch.
    note_change(terrain, bounds_of(terrain, patches));
    if ((double)patches.width * patches.height > terrain->slot_count) {
        forget_all(terrain);
        return true;
    }
    for (int i = 0; i < patches.width * patches.height; i++) {
        forget(terrain,
               find_slot(terrain, patches.x + i % patches.width, patches.y + i / patches.width));
    }
    return true;
}

dio_bounds dio_terrain_bounds(const dio_terrain *terrain)
{
    return terrain->bounds;
}

double dio_terrain_grain(const dio_terrain *terrain)
{
    return terrain->grain;
}

void dio_terrain_trim(dio_terrain *terrain)
{
    if (terrain->block_count + terrain->slots_taken > MOST_KEPT) {
        forget_all(terrain);
    }
}

uint64_t dio_terrain_version(const dio_terrain *terrain)
{
    return terrain->version;
}

dio_bounds dio_terrain_change(const dio_terrain *terrain, uint64_t version)
{
    bool remembered =
        version <= terrain->version && terrain->version - version < REMEMBERED_CHANGES;
    return remembered ? terrain->changes[version % REMEMBERED_CHANGES] : EVERYWHERE;
}
