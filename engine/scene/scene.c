#include "scene/scene.h"

#include <math.h>

dio_scene *dio_scene_create(dio_atlas *atlas, dio_typesetter *typesetter)
{
    dio_scene *scene = dio_alloc(1, sizeof *scene);
    scene->sprites.atlas = atlas;
    scene->sprites.typesetter = typesetter;
    scene->terrain = dio_terrain_create();
    dio_lights_reset(&scene->lights);
    scene->particles.air.terrain = scene->terrain;
    scene->emitters = (dio_emitters){.particles = &scene->particles, .nodes = &scene->nodes};
    return scene;
}

void dio_scene_destroy(dio_scene *scene)
{
    if (scene) {
        dio_nodes_free(&scene->nodes);
        dio_sprites_free(&scene->sprites);
        dio_keyring_free(&scene->keys);
        dio_lights_free(&scene->lights);
        dio_shader_library_free(&scene->shaders);
        dio_emitters_free(&scene->emitters);
        dio_particles_clear(&scene->particles);
        dio_terrain_destroy(scene->terrain);
        free(scene);
    }
}

double dio_scene_map_seconds(const dio_scene *scene, uint32_t serial)
{
    for (uint32_t i = 0; i < scene->map_age_count; i++) {
        if (scene->map_ages[i].serial == serial) {
            return scene->map_ages[i].seconds;
        }
    }
    return 0;
}

void dio_scene_animate(dio_scene *scene, double seconds)
{
    dio_sprites_animate(&scene->sprites, seconds);
    dio_lights_advance(&scene->lights, seconds);
    dio_particles_advance(&scene->particles, seconds);
    scene->emitters.seconds_owed = seconds;
    uint32_t count = 0;
    const dio_placed_map *maps = dio_terrain_maps(scene->terrain, &count);
    // Maps only ever move towards the front of the list, so no age is overwritten before it is
    // read.
    for (uint32_t i = 0; i < count; i++) {
        double age = dio_scene_map_seconds(scene, maps[i].serial);
        scene->map_ages[i] = (dio_map_age){maps[i].serial, age + seconds};
    }
    scene->map_age_count = count;
}

void dio_scene_remove_node(dio_scene *scene, uint32_t node)
{
    while (scene->nodes.items[node].first_sprite != DIO_NONE) {
        dio_sprites_remove(&scene->sprites, &scene->nodes, scene->nodes.items[node].first_sprite);
    }
    dio_nodes_remove(&scene->nodes, node);
}

// Where a pose takes the unit vectors.
typedef struct axes {
    dio_vec2 x, y;
} axes;

static axes axes_of(dio_pose pose)
{
    double cosine = 1;
    double sine = pose.rotation;
    if (pose.rotation != 0) {
        cosine = cos(pose.rotation);
        sine = sin(pose.rotation);
    }
    return (axes){{(float)(cosine * pose.scale_x), (float)(sine * pose.scale_x)},
                  {(float)(-sine * pose.scale_y), (float)(cosine * pose.scale_y)}};
}

static dio_vec2 turn(axes by, float x, float y)
{
    return (dio_vec2){x * by.x.x + y * by.y.x, x * by.x.y + y * by.y.y};
}

static dio_rect turn_bounds(axes by, dio_rect rect, dio_vec2 shift)
{
    dio_vec2 middle = turn(by, (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2);
    dio_vec2 half = {(rect.right - rect.left) / 2, (rect.bottom - rect.top) / 2};
    dio_vec2 reach = {fabsf(by.x.x) * half.x + fabsf(by.y.x) * half.y,
                      fabsf(by.x.y) * half.x + fabsf(by.y.y) * half.y};
    middle = (dio_vec2){middle.x + shift.x, middle.y + shift.y};
    return (dio_rect){middle.x - reach.x, middle.y - reach.y, middle.x + reach.x,
                      middle.y + reach.y};
}

// The offset turns with the actor. The picture turns with its own node, about the offset.
static dio_vec2 shift_of_mounted(dio_transform actor, dio_vec3 own, axes by, dio_vec2 offset)
{
    dio_vec2 with_actor = turn(axes_of(actor.pose), offset.x, offset.y);
    dio_vec2 with_picture = turn(by, offset.x, offset.y);
    dio_vec3 apart = {own.x - actor.position.x, own.y - actor.position.y, own.z - actor.position.z};
    return (dio_vec2){(float)apart.x + with_actor.x - with_picture.x,
                      (float)(apart.y - apart.z) + with_actor.y - with_picture.y};
}

void dio_scene_pose_sprite(const dio_scene *scene, uint32_t sprite, const dio_transform *actor,
                           double lag, dio_quad *quad, dio_rect *bounds)
{
    const dio_shape *shape = dio_sprites_shape(&scene->sprites, sprite);
    dio_handle mount = scene->sprites.details[sprite]->mount;
    axes by;
    dio_vec2 shift = {0};
    if (dio_slots_holds(&scene->nodes.slots, mount)) {
        dio_transform own = dio_nodes_world(&scene->nodes, mount.index, lag);
        by = axes_of(own.pose);
        shift = shift_of_mounted(*actor, own.position, by,
                                 dio_sprites_look(&scene->sprites, sprite)->offset);
    } else {
        by = axes_of(actor->pose);
    }
    *quad = shape->quad;
    dio_vec2 corner = turn(by, quad->corner.x, quad->corner.y);
    quad->corner = (dio_vec2){corner.x + shift.x, corner.y + shift.y};
    quad->across = turn(by, quad->across.x, quad->across.y);
    quad->down = turn(by, quad->down.x, quad->down.y);
    *bounds = turn_bounds(by, shape->bounds, shift);
}

double dio_scene_floor_below(const dio_scene *scene, uint32_t node)
{
    const dio_perch *perch = dio_nodes_find_perch(&scene->nodes, node);
    double floor =
        dio_terrain_floor_below(scene->terrain, dio_nodes_world_position(&scene->nodes, node));
    return perch && perch->at.z > 0 && perch->at.z > floor ? perch->at.z : floor;
}

dio_rect dio_scene_sprite_bounds(const dio_scene *scene, uint32_t sprite)
{
    const dio_shape *shape = dio_sprites_shape(&scene->sprites, sprite);
    if (!shape->shown) {
        return (dio_rect){0};
    }
    dio_transform actor = dio_nodes_world(&scene->nodes, scene->sprites.ties[sprite].owner, 0);
    dio_quad quad;
    dio_rect bounds;
    dio_scene_pose_sprite(scene, sprite, &actor, 0, &quad, &bounds);
    double z = shape->grounded ? dio_scene_floor_below(scene, scene->sprites.ties[sprite].owner)
                               : actor.position.z;
    float x = (float)actor.position.x;
    float y = (float)(actor.position.y - z);
    return (dio_rect){bounds.left + x, bounds.top + y, bounds.right + x, bounds.bottom + y};
}

static bool hangs_from(const dio_scene *scene, uint32_t sprite, uint32_t node)
{
    const dio_sprite_detail *detail = scene->sprites.details[sprite];
    bool mounted = dio_slots_holds(&scene->nodes.slots, detail->mount);
    uint32_t above = mounted ? detail->mount.index : scene->sprites.ties[sprite].owner;
    while (above != node && above != DIO_NONE) {
        above = scene->nodes.items[above].parent;
    }
    return above == node;
}

dio_rect dio_scene_bounds(const dio_scene *scene, uint32_t node)
{
    const dio_nodes *nodes = &scene->nodes;
    uint32_t actor = node;
    while (!dio_nodes_is_actor(nodes, actor) && nodes->items[actor].parent != DIO_NONE) {
        actor = nodes->items[actor].parent;
    }
    dio_rect all = {0};
    for (uint32_t sprite = nodes->items[actor].first_sprite; sprite != DIO_NONE;
         sprite = scene->sprites.items[sprite].next) {
        dio_rect one = dio_scene_sprite_bounds(scene, sprite);
        if (!dio_rect_is_empty(one) && hangs_from(scene, sprite, node)) {
            all = dio_rect_is_empty(all) ? one : dio_rect_union(all, one);
        }
    }
    return all;
}
