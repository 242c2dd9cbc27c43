// Everything in the world that can be seen.
#ifndef DIO_SCENE_SCENE_H
#define DIO_SCENE_SCENE_H

#include "scene/emitters.h"
#include "scene/keyring.h"
#include "scene/lights.h"
#include "scene/sprites.h"
#include "terrain/terrain.h"

typedef struct dio_map_age {
    uint32_t serial;
    double seconds;
} dio_map_age;

typedef struct dio_scene {
    dio_nodes nodes;
    dio_sprites sprites;
    dio_keyring keys;
    dio_lights lights;
    dio_shader_library shaders;
    dio_particles particles;
    dio_emitters emitters;
    dio_terrain *terrain;
    dio_map_age map_ages[DIO_MOST_MAPS]; // By serial, for the maps of the last tick.
    uint32_t map_age_count;
} dio_scene;

// Borrows both until it is destroyed.
dio_scene *dio_scene_create(dio_atlas *atlas, dio_typesetter *typesetter);
void dio_scene_destroy(dio_scene *scene); // Accepts NULL.

// Moves the animations of sprites and of tiles on, and the particles.
void dio_scene_animate(dio_scene *scene, double seconds);

// How long a map of the terrain has been animated.
double dio_scene_map_seconds(const dio_scene *scene, uint32_t serial);

// Removes a node, with any sprites that it still has.
void dio_scene_remove_node(dio_scene *scene, uint32_t node);

// A sprite's quad and bounds relative to where its actor is drawn, given the actor's transform at
// the same `lag`.
void dio_scene_pose_sprite(const dio_scene *scene, uint32_t sprite, const dio_transform *actor,
                           double lag, dio_quad *quad, dio_rect *bounds);

// Whether an actor has an upright sprite that is shown, on the screen or off it.
static inline bool dio_scene_shows_upright(const dio_scene *scene, uint32_t node)
{
    for (uint32_t sprite = scene->nodes.items[node].first_sprite; sprite != DIO_NONE;
         sprite = scene->sprites.items[sprite].next) {
        const dio_shape *shape = dio_sprites_shape(&scene->sprites, sprite);
        if (shape->shown && !shape->flat) {
            return true;
        }
    }
    return false;
}

// The height of the floor below an actor: for one with a mover, what its footprint is on or over.
double dio_scene_floor_below(const dio_scene *scene, uint32_t node);

// Around the shown sprites on and below a node, as (x, y - z). Empty if there are none.
dio_rect dio_scene_bounds(const dio_scene *scene, uint32_t node);
dio_rect dio_scene_sprite_bounds(const dio_scene *scene, uint32_t sprite);

#endif
