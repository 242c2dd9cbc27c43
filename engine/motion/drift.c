#include "motion/drift.h"

#include "base/lanes.h"
#include "motion/boxes.h"

enum { LOOK_AHEAD = 32 };

// Brings one coordinate back between two walls. What this step took it past a wall by, it travels
// back, so that bouncing loses no distance.
static void rebound(double *at, double *speed, double low, double high, double bounce,
                    double seconds)
{
    if (low >= high) {
        *at = (low + high) / 2;
        *speed = 0;
        return;
    }
    double wall = *at < low ? low : high;
    double inwards = *at < low ? 1 : -1;
    double back = 0;
    if (*speed * inwards < 0) {
        back = fmin(fabs(*at - wall), fabs(*speed) * seconds) * bounce;
        *speed = inwards * fabs(*speed) * bounce + 0.0; // The sum turns -0 into 0.
    }
    *at = wall + inwards * fmin(back, high - low);
}

static void strike_edge(dio_movers *movers, const dio_mover *mover, dio_vec3 at, dio_point normal)
{
    double speed = -dio_dot(dio_flat(mover->velocity), normal);
    if (speed > 0) {
        at.x = dio_clamp(at.x - normal.x * mover->width / 2, movers->bounds.left,
                         movers->bounds.right);
        at.y = dio_clamp(at.y - normal.y * mover->depth / 2, movers->bounds.top,
                         movers->bounds.bottom);
        dio_movers_hit(movers, mover, (dio_touch){.at = at, .normal = {normal.x, normal.y, 0}},
                       speed);
    }
}

static bool is_outside(dio_bounds bounds, const dio_mover *mover, dio_vec3 at)
{
    return at.x < bounds.left + mover->width / 2 || at.x > bounds.right - mover->width / 2 ||
           at.y < bounds.top + mover->depth / 2 || at.y > bounds.bottom - mover->depth / 2;
}

static void keep_inside(dio_movers *movers, dio_mover *mover, dio_vec3 *at, double seconds)
{
    double left = movers->bounds.left + mover->width / 2;
    double right = movers->bounds.right - mover->width / 2;
    if (at->x < left || at->x > right) {
        strike_edge(movers, mover, *at, (dio_point){at->x < left ? 1 : -1, 0});
        rebound(&at->x, &mover->velocity.x, left, right, mover->bounce, seconds);
    }
    double top = movers->bounds.top + mover->depth / 2;
    double bottom = movers->bounds.bottom - mover->depth / 2;
    if (at->y < top || at->y > bottom) {
        strike_edge(movers, mover, *at, (dio_point){0, at->y < top ? 1 : -1});
        rebound(&at->y, &mover->velocity.y, top, bottom, mover->bounce, seconds);
    }
}

static dio_vec3 moved(dio_vec3 from, const dio_mover *mover, double seconds)
{
    return (dio_vec3){from.x + mover->velocity.x * seconds, from.y + mover->velocity.y * seconds,
                      from.z + mover->velocity.z * seconds};
}

static void track(dio_mover_detail *detail, const dio_nodes *nodes, uint32_t node)
{
    if (!detail->tracked) {
        detail->place = dio_nodes_world_position(nodes, node);
        detail->tracked = true;
    }
}

static void drift(dio_movers *movers, dio_nodes *nodes, dio_mover *mover, double seconds)
{
    const dio_node *node = &nodes->items[mover->node.index];
    if (node->parent != DIO_NONE) {
        // The way to the world and back rounds, so one at rest would creep.
        if (mover->velocity.x == 0 && mover->velocity.y == 0 && mover->velocity.z == 0) {
            return;
        }
        dio_vec3 from = dio_nodes_world_position(nodes, mover->node.index);
        dio_nodes_set_world_position(nodes, mover->node.index, moved(from, mover, seconds));
        return;
    }
    dio_vec3 *at = &nodes->positions[mover->node.index];
    *at = moved(*at, mover, seconds);
    if (movers->bounded && !node->ghost && is_outside(movers->bounds, mover, *at)) {
        keep_inside(movers, mover, at, seconds);
    }
}

void dio_drift_again(dio_movers *movers, dio_nodes *nodes, uint32_t mover, double seconds)
{
    dio_mover *item = &movers->items.items[mover];
    uint8_t hears = item->hears;
    item->hears = 0;
    item->on_ground = item->on_ground && !item->solid;
    drift(movers, nodes, item, seconds);
    item->hears = hears;
}

// Moves those from `mover` on that fly free, as most of a crowd does, and returns the first that
// needs more thought: it is not active, or is solid, led, held or attached, or would leave the
// bounds.
static const dio_mover *fly_free(const dio_mover *mover, const dio_movers *movers, dio_nodes *nodes,
                                 double seconds)
{
    const dio_mover *end = movers->items.items + movers->items.count;
    const uint32_t *generations = nodes->slots.generations.items;
    const dio_node *items = nodes->items;
    dio_vec3 *positions = nodes->positions;
    dio_bounds bounds =
        movers->bounded ? movers->bounds : (dio_bounds){-INFINITY, -INFINITY, INFINITY, INFINITY};
    const dio_doubles least = {bounds.left, bounds.top};
    const dio_doubles most = {bounds.right, bounds.bottom};
    for (; mover < end; mover++) {
        DIO_PREFETCH_AHEAD(mover, LOOK_AHEAD);
        uint32_t node = mover->node.index;
        if (mover->solid || !mover->active || !mover->leads || mover->held ||
            generations[node] != mover->node.generation || items[node].parent != DIO_NONE) {
            break;
        }
        dio_vec3 *at = &positions[node];
        dio_doubles to = dio_doubles_load(at) + dio_doubles_load(&mover->velocity) * seconds;
        dio_doubles half = dio_doubles_load(&mover->width) / 2;
        if (dio_truths_bits((dio_truths)(to < least + half) | (dio_truths)(to > most - half))) {
            break;
        }
        at->z += mover->velocity.z * seconds;
        dio_doubles_store(at, to);
    }
    return mover;
}

static void move_or_list(dio_movers *movers, dio_nodes *nodes, uint32_t index, double seconds,
                         dio_indices *walkers, dio_indices *fixed)
{
    dio_mover *mover = &movers->items.items[index];
    if (!mover->active || !dio_slots_holds(&nodes->slots, mover->node)) {
        return;
    }
    const dio_node *node = &nodes->items[mover->node.index];
    if (mover->solid) {
        if (dio_mover_walks(mover, node)) {
            DIO_PUSH(*walkers, index);
            return;
        }
        if (!node->ghost && mover->fixed) {
            track(dio_movers_own_detail(movers, index), nodes, mover->node.index);
            DIO_PUSH(*fixed, index);
        } else {
            dio_movers_untrack(movers, index);
        }
        mover->on_ground = false;
    }
    if (mover->leads && !mover->held) {
        drift(movers, nodes, mover, seconds);
    }
}

void dio_drift(dio_movers *movers, dio_nodes *nodes, double seconds, dio_indices *walkers,
               dio_indices *fixed)
{
    walkers->count = fixed->count = 0;
    for (uint32_t i = 0; i < movers->items.count; i++) {
        const dio_mover *items = movers->items.items;
        i = (uint32_t)(fly_free(&items[i], movers, nodes, seconds) - items);
        if (i < movers->items.count) {
            move_or_list(movers, nodes, i, seconds, walkers, fixed);
        }
    }
}
