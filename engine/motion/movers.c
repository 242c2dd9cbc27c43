#include "motion/movers.h"

#include <math.h>

bool dio_movers_add(dio_movers *movers, dio_handle node, dio_handle *out, dio_error *err)
{
    if (dio_slots_used(&movers->slots) >= DIO_MOST_MOVERS) {
        return dio_fail(err, "a world holds at most %d movers", DIO_MOST_MOVERS);
    }
    *out = dio_slots_take(&movers->slots);
    DIO_RESERVE(movers->items, movers->slots.generations.count);
    movers->items.count = movers->slots.generations.count;
    movers->items.items[out->index] = (dio_mover){.node = node, .solid = true, .active = true};
    DIO_RESERVE(movers->details, movers->items.count);
    movers->details.count = movers->items.count;
    movers->details.items[out->index] =
        (dio_mover_detail){.step_height = 8, .gravity = 1, .group = DIO_PLAIN_GROUP};
    return true;
}

void dio_movers_remove(dio_movers *movers, uint32_t mover)
{
    movers->items.items[mover].active = false;
    dio_slots_release(&movers->slots, mover);
}

void dio_movers_free(dio_movers *movers)
{
    dio_slots_free(&movers->slots);
    free(movers->items.items);
    free(movers->details.items);
    *movers = (dio_movers){0};
}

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

static void keep_inside(dio_mover *mover, dio_vec3 *at, const dio_bounds *bounds, double seconds)
{
    double left = bounds->left + mover->width / 2;
    double right = bounds->right - mover->width / 2;
    if (at->x < left || at->x > right) {
        rebound(&at->x, &mover->velocity.x, left, right, mover->bounce, seconds);
    }
    double top = bounds->top + mover->depth / 2;
    double bottom = bounds->bottom - mover->depth / 2;
    if (at->y < top || at->y > bottom) {
        rebound(&at->y, &mover->velocity.y, top, bottom, mover->bounce, seconds);
    }
}

static dio_vec3 moved(dio_vec3 from, const dio_mover *mover, double seconds)
{
    return (dio_vec3){from.x + mover->velocity.x * seconds, from.y + mover->velocity.y * seconds,
                      from.z + mover->velocity.z * seconds};
}

void dio_movers_step(dio_movers *movers, dio_nodes *nodes, double seconds)
{
    const dio_bounds bounds = movers->bounds;
    for (uint32_t i = 0; i < movers->items.count; i++) {
        dio_mover *mover = &movers->items.items[i];
        if (!mover->active || !dio_slots_holds(&nodes->slots, mover->node)) {
            continue;
        }
        const dio_node *node = &nodes->items[mover->node.index];
        if (node->parent != DIO_NONE) {
            dio_vec3 from = dio_nodes_world_position(nodes, mover->node.index);
            dio_nodes_set_world_position(nodes, mover->node.index, moved(from, mover, seconds));
            continue;
        }
        dio_vec3 *at = &nodes->positions[mover->node.index];
        *at = moved(*at, mover, seconds);
        if (movers->bounded && !node->ghost) {
            keep_inside(mover, at, &bounds, seconds);
        }
    }
}
