// How a kind of particle is born, moves and looks. Read-only once it is made.
#ifndef DIO_SCENE_EFFECT_H
#define DIO_SCENE_EFFECT_H

#include "atlas/atlas.h"
#include "scene/look.h"

enum { DIO_EFFECT_SHADES = 128 };

typedef struct dio_range {
    float least, most;
} dio_range;

// One of its pictures, at a scale of 1 and about its origin.
typedef struct dio_guise {
    dio_quad quad;
    dio_rect bounds;
    float until; // In a sequence, the share of a life at which the next takes over.
    uint32_t frame;
} dio_guise;

// How it looks at one of evenly spaced moments of a life.
typedef struct dio_shade {
    dio_color color; // As in a quad.
    float scale;
} dio_shade;

typedef struct dio_effect {
    uint32_t holders; // Scripts, emitters, particles and other effects.
    dio_atlas *atlas;
    dio_look look; // Holds its sheet.
    DIO_ARRAY(dio_guise) guises;
    bool sequence; // They follow each other over a life. Otherwise a particle keeps one.
    dio_shade shades[DIO_EFFECT_SHADES];

    dio_range count, life_seconds, scale, z, speed, rise, rotation, spin;
    float direction, spread;
    float radius; // It is born within this, or within the box.
    dio_vec2 box;
    float gravity, drag, bounce;
    bool solid, aligned;
    struct dio_effect *splash; // Held. May be NULL, and has no splash of its own.
} dio_effect;

// Has no guise yet, and the caller holds it.
dio_effect *dio_effect_create(dio_atlas *atlas);

// Adds a frame of its look's sheet. Returns the frame's width.
float dio_effect_add_guise(dio_effect *effect, uint32_t frame, float until);

const dio_guise *dio_effect_guise_at(const dio_effect *effect, float share_of_life);

static inline dio_effect *dio_effect_hold(dio_effect *effect)
{
    effect->holders++;
    return effect;
}

// The last holder frees it. Accepts NULL.
void dio_effect_release(dio_effect *effect);

#endif
