#include "scene/particle_cards.h"

// Keeps a card's numbers finite, wherever a chain of scales has put an emitter.
static const float FARTHEST = 1e15F;

// A particle, as it was at the moment that is drawn.
typedef struct moment {
    dio_vec3 at;
    float share_of_life, rotation;
} moment;

// False if it was not born yet. One of a burst in this tick has not moved, and shows at once.
static bool look_back(const dio_particles *particles, const dio_particle *particle, float lag,
                      moment *out)
{
    float age = particle->age_seconds;
    float back = age > 0 ? lag * particles->tick_seconds : 0;
    float undone = back > 0 ? back / dio_min(age, particles->tick_seconds) : 0;
    *out = (moment){
        {particle->x - particle->moved.x * undone, particle->y - particle->moved.y * undone,
         particle->z - particle->moved.z * undone},
        (age - back) / particle->life_seconds,
        particle->rotation - particle->spin * back,
    };
    return back <= age && fabs(out->at.y) < FARTHEST && fabs(out->at.z) < FARTHEST;
}

// `by` is where the rotation and scale take (1, 0).
static dio_vec2 turn(dio_vec2 by, dio_vec2 point)
{
    return (dio_vec2){by.x * point.x - by.y * point.y, by.y * point.x + by.x * point.y};
}

static dio_rect turn_bounds(dio_vec2 by, dio_rect rect, dio_vec3 at)
{
    dio_vec2 half = {(rect.right - rect.left) / 2, (rect.bottom - rect.top) / 2};
    dio_vec2 middle = turn(by, (dio_vec2){rect.left + half.x, rect.top + half.y});
    dio_vec2 reach = {fabsf(by.x) * half.x + fabsf(by.y) * half.y,
                      fabsf(by.y) * half.x + fabsf(by.x) * half.y};
    middle = (dio_vec2){middle.x + (float)at.x, middle.y + (float)(at.y - at.z)};
    return (dio_rect){middle.x - reach.x, middle.y - reach.y, middle.x + reach.x,
                      middle.y + reach.y};
}

static bool shape(const dio_particle *particle, const moment *then, const dio_eye *eye,
                  dio_card *card, dio_quad *quad)
{
    const dio_effect *effect = particle->effect;
    dio_shade shade =
        effect->shades[(int)(then->share_of_life * (2 * (DIO_EFFECT_SHADES - 1)) + 1) >> 1];
    const dio_guise *guise = effect->sequence ? dio_effect_guise_at(effect, then->share_of_life)
                                              : &effect->guises.items[particle->guise];
    float scale = particle->scale * shade.scale;
    dio_vec2 by = {scale, 0};
    if (then->rotation != 0) {
        by = (dio_vec2){scale * cosf(then->rotation), scale * sinf(then->rotation)};
    }
    dio_rect bounds = turn_bounds(by, guise->bounds, then->at);
    if (!dio_rect_overlaps(bounds, dio_rect_of_bounds(eye->seen)) || dio_rect_is_empty(bounds)) {
        return false;
    }
    // While it comes down to rest it is still in the air.
    bool flat = particle->flat && (effect->look.flat || then->at.z == particle->z);
    *card =
        (dio_card){bounds, (float)then->at.y, (float)then->at.z, effect->look.layer, flat, false};
    dio_point place = dio_eye_place(eye, then->at.x, then->at.y - then->at.z);
    dio_vec2 corner = turn(by, guise->quad.corner);
    *quad = guise->quad;
    quad->corner = (dio_vec2){corner.x + (float)place.x, corner.y + (float)place.y};
    quad->across = turn(by, guise->quad.across);
    quad->down = turn(by, guise->quad.down);
    quad->color = shade.color;
    return true;
}

void dio_particles_gather(const dio_particles *particles, const dio_eye *eye, double lag,
                          dio_card *cards, dio_quad *quads, dio_particle_indices *seen)
{
    DIO_RESERVE(*seen, particles->all.count - particles->first);
    uint32_t count = 0;
    for (uint32_t i = particles->first; i < particles->all.count; i++) {
        const dio_particle *particle = &particles->all.items[i];
        DIO_PREFETCH_AHEAD(particle, DIO_PARTICLES_AHEAD);
        moment then;
        if (look_back(particles, particle, (float)lag, &then) &&
            shape(particle, &then, eye, &cards[count], &quads[count])) {
            seen->items[count++] = i;
        }
    }
    seen->count = count;
}
