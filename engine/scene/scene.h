// Everything in the world that can be seen.
#ifndef DIO_SCENE_SCENE_H
#define DIO_SCENE_SCENE_H

#include "scene/keyring.h"
#include "scene/sprites.h"
#include "terrain/terrain.h"

typedef struct dio_scene {
    dio_nodes nodes;
    dio_sprites sprites;
    dio_keyring keys;
    dio_terrain *terrain;
} dio_scene;

// Borrows the atlas until it is destroyed.
dio_scene *dio_scene_create(dio_atlas *atlas);
void dio_scene_destroy(dio_scene *scene); // Accepts NULL.

// Removes a node, with any sprites that it still has.
void dio_scene_remove_node(dio_scene *scene, uint32_t node);

// A sprite's quad and bounds relative to where its actor is drawn, given the actor's transform at
// the same `lag`.
void dio_scene_pose_sprite(const dio_scene *scene, uint32_t sprite, dio_transform actor, double lag,
                           dio_quad *quad, dio_rect *bounds);

// Around the shown sprites on and below a node, as (x, y - z). Empty if there are none.
dio_rect dio_scene_bounds(const dio_scene *scene, uint32_t node);
dio_rect dio_scene_sprite_bounds(const dio_scene *scene, uint32_t sprite);

#endif
