#include "scene/flight.h"

#include <math.h>

enum { MOST_STRIDES = 16, HALVINGS = 5 };

static const double LONGEST_STRIDE = 6; // A thinner wall may be missed.
static const double ALLOWANCE = 1e-3;   // For a height that has been rounded to a float.
static const float SLOWEST_REBOUND_SECONDS = 0.04F; // Of gravity. A slower one comes to rest.

// The room above and below a place, for what comes to it from another.
typedef struct gap {
    double floor, ceiling;
    bool walled;
} gap;

static void narrow(gap *room, const dio_block *block, dio_vec3 from, dio_point to)
{
    dio_point start = {from.x, from.y};
    double surface = dio_block_surface(block, to);
    if (from.z + ALLOWANCE >= surface || from.z + ALLOWANCE >= dio_block_surface(block, start)) {
        room->floor = surface > room->floor ? surface : room->floor;
    } else if (from.z < block->bottom) {
        room->ceiling = block->bottom < room->ceiling ? block->bottom : room->ceiling;
    } else {
        // What is born on the face of a wall, or within it, may leave.
        room->walled |= !dio_block_holds(block, start);
    }
}

static inline gap gap_at(dio_air *air, dio_vec3 from, dio_point to)
{
    gap room = {from.z < 0 || air->side_view ? -DIO_SKY : 0, DIO_SKY, false};
    dio_terrain_find(air->terrain, (dio_bounds){to.x, to.y, to.x, to.y}, &air->found);
    for (uint32_t i = 0; i < air->found.count; i++) {
        const dio_block *block = air->found.items[i];
        if (block->shallow || !dio_block_holds(block, to)) {
            continue;
        }
        if (!air->side_view) {
            narrow(&room, block, from, to);
        } else if (!block->one_way || from.y < block->bounds.top) {
            room.walled |= !dio_block_holds(block, (dio_point){from.x, from.y});
        }
    }
    return room;
}

static void slow(dio_particle *particle, float share)
{
    dio_shift *velocity = &particle->velocity;
    *velocity = (dio_shift){velocity->x * share, velocity->y * share, velocity->z * share};
}

// After it has come down on something, and been turned back at `rebound`.
static void land(dio_particle *particle, float rebound, bool side_view)
{
    const dio_effect *effect = particle->effect;
    slow(particle, effect->bounce);
    particle->spin *= effect->bounce;
    if (rebound * effect->bounce < effect->gravity * SLOWEST_REBOUND_SECONDS) {
        slow(particle, 0);
        particle->spin = 0;
        particle->resting = true;
        particle->flat |= !side_view;
    }
}

static void meet_wall(dio_particle *particle, dio_air *air, dio_vec3 from, dio_point to)
{
    dio_shift *velocity = &particle->velocity;
    float bounce = particle->effect->bounce;
    bool across = gap_at(air, from, (dio_point){to.x, from.y}).walled;
    bool along = gap_at(air, from, (dio_point){from.x, to.y}).walled;
    if (across || !along) {
        velocity->x *= -bounce;
    }
    if (along && air->side_view && velocity->y > 0) {
        velocity->y = -velocity->y;
        land(particle, -velocity->y, true);
    } else if (along || !across) {
        velocity->y *= -bounce;
    }
}

// The last free place on the way to one that is within a wall.
static dio_point approach(dio_air *air, dio_vec3 from, dio_point walled)
{
    dio_point clear = {from.x, from.y};
    for (int i = 0; i < HALVINGS; i++) {
        dio_point middle = {(clear.x + walled.x) / 2, (clear.y + walled.y) / 2};
        *(gap_at(air, from, middle).walled ? &walled : &clear) = middle;
    }
    return clear;
}

// Returns whether it met anything.
static bool stride(dio_particle *particle, dio_air *air, float seconds)
{
    dio_shift *velocity = &particle->velocity;
    dio_vec3 from = {particle->x, particle->y, particle->z};
    dio_point to = {from.x + velocity->x * seconds, from.y + velocity->y * seconds};
    gap room = gap_at(air, from, to);
    bool walled = room.walled;
    if (walled) {
        meet_wall(particle, air, from, to);
        to = approach(air, from, to);
        room = gap_at(air, from, to);
    }
    particle->x = to.x;
    particle->y = to.y;
    particle->z += velocity->z * seconds;
    if (particle->z + ALLOWANCE >= room.ceiling && velocity->z > 0) {
        particle->z = (float)from.z;
        velocity->z *= -particle->effect->bounce;
        return true;
    }
    if (particle->z < room.floor) {
        particle->z = (float)room.floor;
        velocity->z = fabsf(velocity->z);
        land(particle, velocity->z, false);
        return true;
    }
    return walled;
}

static bool travel(dio_particle *particle, dio_air *air, float seconds)
{
    const dio_shift *velocity = &particle->velocity;
    if (!particle->effect->solid) {
        particle->x += velocity->x * seconds;
        particle->y += velocity->y * seconds;
        particle->z += velocity->z * seconds;
        return true;
    }
    double farthest = dio_max(fabsf(velocity->x), fabsf(velocity->y)) * seconds;
    if (farthest < LONGEST_STRIDE) {
        return !(stride(particle, air, seconds) && particle->effect->splash);
    }
    double reach = farthest / LONGEST_STRIDE;
    int strides = reach < MOST_STRIDES ? (int)reach + 1 : MOST_STRIDES;
    for (int i = 0; i < strides && !particle->resting; i++) {
        if (stride(particle, air, seconds / (float)strides) && particle->effect->splash) {
            return false;
        }
    }
    return true;
}

bool dio_particle_fly(dio_particle *particle, dio_air *air, float seconds)
{
    const dio_effect *effect = particle->effect;
    dio_shift *velocity = &particle->velocity;
    if (air->side_view) {
        velocity->y += effect->gravity * seconds;
    } else {
        velocity->z -= effect->gravity * seconds;
    }
    if (effect->drag > 0) {
        slow(particle, expf(-effect->drag * seconds));
    }
    if (effect->aligned && (velocity->x != 0 || velocity->y != velocity->z)) {
        particle->rotation = atan2f(velocity->y - velocity->z, velocity->x);
    }
    particle->rotation += particle->spin * seconds;
    dio_vec3 from = {particle->x, particle->y, particle->z};
    bool lives = travel(particle, air, seconds);
    particle->moved = (dio_shift){(float)(particle->x - from.x), (float)(particle->y - from.y),
                                  (float)(particle->z - from.z)};
    return lives;
}
