#include "scene/particles.h"

#include <math.h>
#include <string.h>

static const float FULL_TURN = 6.2831853F;

static float share(dio_particles *particles)
{
    return (float)dio_random_share(&particles->random);
}

static float pick(dio_particles *particles, dio_range range)
{
    float width = range.most - range.least;
    return width == 0 ? range.least : range.least + width * share(particles);
}

static float scatter(dio_particles *particles, float width)
{
    return pick(particles, (dio_range){-width / 2, width / 2});
}

static void place(dio_particles *particles, dio_particle *born, dio_vec3 at)
{
    const dio_effect *effect = born->effect;
    at.x += scatter(particles, effect->box.x);
    at.y += scatter(particles, effect->box.y);
    if (effect->radius > 0) {
        float distance = effect->radius * sqrtf(share(particles));
        float angle = FULL_TURN * share(particles);
        at.x += distance * cosf(angle);
        at.y += distance * sinf(angle);
    }
    if (effect->look.grounded && !particles->air.side_view) {
        at.z = dio_terrain_floor_below(particles->air.terrain, at);
    }
    born->x = at.x;
    born->y = at.y;
    born->z = (float)at.z;
    if (particles->air.side_view) {
        born->y -= pick(particles, effect->z);
    } else {
        born->z += pick(particles, effect->z);
    }
}

static void launch(dio_particles *particles, dio_particle *born, double direction)
{
    const dio_effect *effect = born->effect;
    float heading = (float)direction + effect->direction + scatter(particles, effect->spread);
    float speed = pick(particles, effect->speed);
    float rise = pick(particles, effect->rise);
    born->velocity = (dio_shift){speed * cosf(heading), speed * sinf(heading), rise};
    if (particles->air.side_view) {
        born->velocity = (dio_shift){born->velocity.x, born->velocity.y - rise, 0};
    }
    if (!effect->aligned) {
        born->rotation = pick(particles, effect->rotation);
        born->spin = pick(particles, effect->spin);
    } else if (rise == 0) {
        born->rotation = heading;
    } else {
        born->rotation = atan2f(born->velocity.y - born->velocity.z, born->velocity.x);
    }
    born->resting = speed == 0 && rise == 0 && effect->gravity == 0 && born->spin == 0;
}

// Returns whether it lives on.
static bool fly(dio_particles *particles, dio_particle *particle, float seconds)
{
    if (particle->age_seconds >= particle->life_seconds) {
        return false;
    }
    if (particle->resting) {
        particle->moved = (dio_shift){0};
        return true;
    }
    if (dio_particle_fly(particle, &particles->air, seconds)) {
        return true;
    }
    dio_burst splash = {
        .effect = dio_effect_hold(particle->effect->splash),
        .at = {particle->x, particle->y, particle->z},
        .count = -1,
    };
    DIO_PUSH(particles->splashes, splash);
    return false;
}

static void keep(dio_particles *particles, const dio_particle *born)
{
    if (particles->all.count - particles->first == DIO_MOST_PARTICLES) {
        dio_effect_release(particles->all.items[particles->first++].effect);
    }
    if (particles->first == DIO_MOST_PARTICLES) {
        particles->all.count -= particles->first;
        memmove(particles->all.items, particles->all.items + particles->first,
                particles->all.count * sizeof *born);
        particles->first = 0;
    }
    dio_effect_hold(born->effect);
    DIO_PUSH(particles->all, *born);
}

static void bear(dio_particles *particles, const dio_burst *burst)
{
    dio_effect *effect = burst->effect;
    dio_particle born = {
        .effect = effect,
        .age_seconds = burst->age_seconds,
        .serial = ++particles->last_serial,
        .flat = effect->look.flat,
    };
    born.life_seconds = pick(particles, effect->life_seconds);
    born.scale = pick(particles, effect->scale);
    if (!effect->sequence && effect->guises.count > 1) {
        born.guise = (uint16_t)dio_random_up_to(&particles->random, effect->guises.count - 1);
    }
    place(particles, &born, burst->at);
    launch(particles, &born, burst->direction);
    if (burst->age_seconds == 0 || fly(particles, &born, burst->age_seconds)) {
        keep(particles, &born);
    }
}

static void bear_all(dio_particles *particles, const dio_burst *burst)
{
    int count = burst->count;
    if (count < 0) {
        dio_range range = burst->effect->count;
        count = (int)range.least +
                (int)dio_random_up_to(&particles->random, (uint64_t)(range.most - range.least));
    }
    for (int i = 0; i < count; i++) {
        bear(particles, burst);
    }
}

static void bear_splashes(dio_particles *particles)
{
    uint32_t before = particles->last_serial;
    for (uint32_t i = 0; i < particles->splashes.count; i++) {
        // Any more would only push each other out.
        if (particles->last_serial - before < DIO_MOST_PARTICLES) {
            bear_all(particles, &particles->splashes.items[i]);
        }
        dio_effect_release(particles->splashes.items[i].effect);
    }
    particles->splashes.count = 0;
}

void dio_particles_burst(dio_particles *particles, dio_burst burst)
{
    if (particles->shown) {
        bear_all(particles, &burst);
    }
}

void dio_particles_advance(dio_particles *particles, double seconds)
{
    particles->tick_seconds = (float)seconds;
    if (particles->tick_seconds == 0) {
        return;
    }
    dio_particle *items = particles->all.items;
    uint32_t kept = 0;
    for (uint32_t i = particles->first; i < particles->all.count; i++) {
        // Moved down first: to copy what has just been changed, the processor would have to wait.
        DIO_PREFETCH_AHEAD(&items[i], DIO_PARTICLES_AHEAD);
        dio_particle *particle = &items[kept];
        *particle = items[i];
        particle->age_seconds += (float)seconds;
        if (fly(particles, particle, (float)seconds)) {
            kept++;
        } else {
            dio_effect_release(particle->effect);
        }
    }
    particles->first = 0;
    particles->all.count = kept;
    bear_splashes(particles);
}

void dio_particles_clear(dio_particles *particles)
{
    for (uint32_t i = particles->first; i < particles->all.count; i++) {
        dio_effect_release(particles->all.items[i].effect);
    }
    for (uint32_t i = 0; i < particles->splashes.count; i++) {
        dio_effect_release(particles->splashes.items[i].effect);
    }
    free(particles->all.items);
    free(particles->splashes.items);
    free(particles->air.found.items);
    *particles = (dio_particles){.shown = particles->shown,
                                 .air.terrain = particles->air.terrain,
                                 .random = particles->random,
                                 .last_serial = particles->last_serial};
}
