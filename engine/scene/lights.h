// Point lights over an ambient level, and what one camera sees of them.
#ifndef DIO_SCENE_LIGHTS_H
#define DIO_SCENE_LIGHTS_H

#include "base/color.h"
#include "scene/nodes.h"
#include "scene/stage.h"

enum { DIO_MOST_LIGHTS = 1 << 16, DIO_MOST_FLARES = 1 << 10 };

#define DIO_FULL_CONE 6.283185307179586

typedef struct dio_shine {
    dio_color color;
    double radius, intensity;
    double cone; // Radians across.
} dio_shine;

#define DIO_PLAIN_SHINE ((dio_shine){DIO_WHITE, 64, 1, DIO_FULL_CONE})

// It is dark once either of its nodes has gone.
typedef struct dio_light {
    dio_shine shine;
    dio_handle node, owner;
    dio_vec2 offset; // On the screen. It turns with the owner, as a sprite's does.
    bool visible, active;
} dio_light;

// A light that has no actor, and fades out.
typedef struct dio_flare {
    dio_shine shine;
    dio_vec3 position;
    double seconds; // Above zero.
    double age;
} dio_flare;

// {0} needs dio_lights_reset.
typedef struct dio_lights {
    dio_color ambient;
    dio_slots slots;
    DIO_ARRAY(dio_light) list;   // By slot. A vacant one is not active.
    DIO_ARRAY(dio_flare) flares; // The oldest first.
    double step_seconds;         // Of the last tick.
} dio_lights;

bool dio_lights_add(dio_lights *lights, dio_handle node, dio_handle owner, dio_handle *out,
                    dio_error *err);
void dio_lights_remove(dio_lights *lights, uint32_t light);

// When there are too many, the oldest goes out.
void dio_lights_flare(dio_lights *lights, dio_flare flare);
void dio_lights_advance(dio_lights *lights, double seconds);

// As a world starts: with a white ambient, and no flares.
void dio_lights_reset(dio_lights *lights);
void dio_lights_free(dio_lights *lights);

// One light on the screen, laid out as the graphics card reads it.
typedef struct dio_glow {
    dio_vec2 centre;       // In world pixels from the camera's top left.
    dio_vec2 ahead, aside; // Two radii. A cone lies along the first.
    float red, green, blue, cone;
} dio_glow;

// {0} is empty; free(lighting.glows.items) ends it.
typedef struct dio_lighting {
    bool in_effect; // Otherwise everything has its own colours.
    dio_color ambient;
    DIO_ARRAY(dio_glow) glows;
} dio_lighting;

// `lag` is the share of a tick by which the frame is behind the simulation.
void dio_lighting_gather(dio_lighting *lighting, const dio_lights *lights, const dio_nodes *nodes,
                         const dio_camera *camera, double lag);

#endif
