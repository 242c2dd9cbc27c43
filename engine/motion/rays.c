#include "motion/queries.h"
#include "motion/sweep.h"

// A ray is followed a part at a time, and no further than the part in which it meets something.
enum { CELLS_IN_A_PART = 8, MOST_TERRAIN_PARTS = 4096, MOST_MOVER_PARTS = 32 };

// It is a little wider than the slop, or it would pass along the seam between two tiles.
static const double RAY_HALF = 2 * DIO_SLOP;

typedef struct ray {
    dio_querier *querier;
    dio_vec3 from, by;
    double share; // To the nearest thing so far. More than 1 if there is none.
    dio_touch touch;
} ray;

// The part of a ray that is within a solid.
typedef struct span {
    double enter, exit; // `enter` is negative if it starts there.
    dio_vec3 normal;
} span;

// Keeps what is behind a face. `gap` is how far before it the ray starts.
static void clip(span *inside, dio_vec3 normal, double gap, double rate)
{
    if (gap < 0) {
        inside->exit = rate > 0 ? dio_least(inside->exit, gap / -rate) : inside->exit;
    } else if (rate >= 0) {
        inside->exit = -1;
    } else if (gap / -rate > inside->enter) {
        inside->enter = gap / -rate;
        inside->normal = normal;
    }
}

// A solid holds its bottom and not its top, so a ray along a floor meets what stands on that.
static void clip_to_heights(const ray *self, dio_box box, const dio_block *block, span *inside)
{
    double z = self->from.z;
    if (z + self->by.z >= box.top - DIO_SLOP && z >= box.top - DIO_SLOP) {
        inside->exit = -1;
        return;
    }
    clip(inside, (dio_vec3){0, 0, 1}, z - box.top, self->by.z);
    double below = box.bottom - z;
    clip(inside, (dio_vec3){0, 0, -1}, fabs(below) < DIO_SLOP ? -DIO_SLOP : below, -self->by.z);
    if (block && (block->slope.x != 0 || block->slope.y != 0)) {
        dio_point slope = block->slope;
        double length = sqrt(dio_dot(slope, slope) + 1);
        clip(inside, (dio_vec3){-slope.x / length, -slope.y / length, 1 / length},
             z - block->base - dio_dot(slope, dio_flat(self->from)) + DIO_SLOP,
             self->by.z - dio_dot(slope, dio_flat(self->by)));
    }
}

static bool pierce(const ray *self, dio_box box, const dio_block *block, span *inside)
{
    dio_sweep sweep = {dio_flat(self->from), dio_flat(self->by), {RAY_HALF, RAY_HALF}};
    dio_transit transit;
    if (!dio_sweep_cross(&sweep, box.bounds, block, &transit)) {
        return false;
    }
    dio_point normal = transit.normal;
    double closing = -dio_dot(normal, sweep.by);
    *inside = (span){-1, transit.exit, {normal.x, normal.y, 0}};
    if (transit.enter >= 0) {
        inside->enter = transit.touch + RAY_HALF * (fabs(normal.x) + fabs(normal.y)) / closing;
        inside->enter = dio_least(inside->enter, transit.exit);
    } else if (transit.depth <= 2 * RAY_HALF) { // It starts on the side.
        inside->enter = 0;
        inside->exit = closing > 0 ? inside->exit : -1;
    }
    if (!self->querier->movers->side_view) {
        clip_to_heights(self, box, block, inside);
    }
    return inside->exit >= 0 && inside->enter <= dio_least(inside->exit + DIO_SLOP * DIO_SLOP, 1);
}

static bool passes_one_way(const ray *self, const span *inside)
{
    return self->querier->movers->side_view && (inside->enter < 0 || inside->normal.y >= 0);
}

static void meet_blocks(ray *self, dio_bounds part)
{
    dio_blocks *blocks = &self->querier->blocks;
    dio_terrain_trim(self->querier->terrain);
    dio_terrain_find(self->querier->terrain, part, blocks);
    for (uint32_t i = 0; i < blocks->count; i++) {
        const dio_block *block = blocks->items[i];
        span inside;
        if ((!block->shallow || self->querier->movers->side_view) &&
            pierce(self, (dio_box){block->bounds, block->bottom, block->top}, block, &inside) &&
            !(block->one_way && passes_one_way(self, &inside)) &&
            dio_most(inside.enter, 0) < self->share) {
            self->share = dio_most(inside.enter, 0);
            self->touch = (dio_touch){.normal = inside.normal};
            dio_touch_block(&self->touch, block);
        }
    }
}

// Of two that are as near, the older actor counts, since the index has no order of its own.
static bool is_nearer(const ray *self, double share, dio_handle actor)
{
    const uint32_t *ranks = self->querier->nodes->ranks;
    return share < self->share || (share == self->share && self->touch.actor.generation &&
                                   ranks[actor.index] < ranks[self->touch.actor.index]);
}

static void meet_movers(ray *self, dio_bounds part, const dio_filter *filter)
{
    const dio_movers *movers = self->querier->movers;
    dio_query_movers(self->querier, part, filter);
    for (uint32_t i = 0; i < self->querier->found.count; i++) {
        uint32_t mover = self->querier->found.items[i];
        dio_handle actor = movers->items.items[mover].node;
        span inside;
        if (pierce(self, movers->index.items.items[mover].box, NULL, &inside) &&
            inside.enter >= 0 &&
            !(movers->details.items[mover]->one_way && passes_one_way(self, &inside)) &&
            is_nearer(self, inside.enter, actor)) {
            self->share = inside.enter;
            self->touch = (dio_touch){.normal = inside.normal, .actor = actor};
        }
    }
}

static dio_bounds part_between(const ray *self, double start, double end)
{
    dio_point from = dio_flat(self->from);
    dio_point half = {RAY_HALF, RAY_HALF};
    return dio_bounds_union(dio_bounds_around(dio_along(from, dio_flat(self->by), start), half),
                            dio_bounds_around(dio_along(from, dio_flat(self->by), end), half));
}

static int count_parts(const ray *self, double share, int most)
{
    double part = CELLS_IN_A_PART * dio_terrain_grain(self->querier->terrain);
    return (int)dio_least(dio_length(dio_flat(self->by)) * share / part + 1, most);
}

static void meet_terrain(ray *self)
{
    dio_sweep sweep = {dio_flat(self->from), dio_flat(self->by), {RAY_HALF, RAY_HALF}};
    dio_transit within;
    if (dio_sweep_cross(&sweep, dio_terrain_bounds(self->querier->terrain), NULL, &within)) {
        double share = dio_least(within.clear, 1) - within.touch;
        int parts = count_parts(self, share, MOST_TERRAIN_PARTS);
        for (int i = 0; i < parts && within.touch + share * i / parts <= self->share; i++) {
            meet_blocks(self, part_between(self, within.touch + share * i / parts,
                                           within.touch + share * (i + 1) / parts));
        }
    }
    double end = self->from.z + self->by.z;
    if (!self->querier->movers->side_view && self->from.z >= 0 && end < 0 &&
        self->from.z / -self->by.z < self->share) {
        self->share = self->from.z / -self->by.z;
        self->touch = (dio_touch){.normal = {0, 0, 1}};
    }
}

bool dio_query_ray(dio_querier *querier, dio_vec3 from, dio_vec3 to, const dio_filter *filter,
                   dio_touch *touch)
{
    ray self = {
        .querier = querier,
        .from = from,
        .by = {to.x - from.x, to.y - from.y, querier->movers->side_view ? 0 : to.z - from.z},
        .share = 2};
    if (!(filter->ignores & DIO_TERRAIN_GROUP)) {
        meet_terrain(&self);
    }
    double share = dio_least(self.share, 1);
    // A ray for the terrain alone does not even index the movers.
    int parts =
        ~(filter->ignores | DIO_TERRAIN_GROUP) ? count_parts(&self, share, MOST_MOVER_PARTS) : 0;
    for (int i = 0; i < parts && share * i / parts <= self.share; i++) {
        meet_movers(&self, part_between(&self, share * i / parts, share * (i + 1) / parts), filter);
    }
    *touch = self.touch;
    touch->at = (dio_vec3){from.x + self.by.x * self.share, from.y + self.by.y * self.share,
                           from.z + self.by.z * self.share};
    return self.share <= 1;
}
