// Transforms and attachment. An actor's fields are in the world, and a component's are relative.
#include <string.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/names.h"
#include "lua/objects.h"

static dio_nodes *nodes_of(lua_State *L)
{
    return &dio_lua_scene(L)->nodes;
}

static void tell_movers(lua_State *L, uint32_t node, bool jumped)
{
    dio_movers_follow(dio_lua_script(L)->engine.movers, nodes_of(L), node, jumped);
}

static void give_node(lua_State *L, int object, dio_handle node)
{
    dio_lua_set_handle(L, object, DIO_LUA_NODE, node);
    dio_lua_set_node_object(L, node.index, object);
}

static dio_handle give_component_node(lua_State *L, int object, uint32_t parent)
{
    dio_handle node;
    dio_error err;
    if (!dio_nodes_add_component(nodes_of(L), parent, &node, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    give_node(L, object, node);
    return node;
}

static bool is_unmounted_sprite(lua_State *L, int index)
{
    return dio_lua_handle(L, index, DIO_LUA_NODE).generation == 0 &&
           dio_lua_handle(L, index, DIO_LUA_SPRITE).generation != 0;
}

static uint32_t owner_of_sprite(lua_State *L, int index)
{
    return dio_lua_scene(L)->sprites.ties[dio_lua_check_part(L, index, DIO_LUA_SPRITE)].owner;
}

// The node of an actor or scene component. Most sprites never need one, so theirs is made here.
static uint32_t need_node(lua_State *L, int index)
{
    if (is_unmounted_sprite(L, index)) {
        dio_sprites *sprites = &dio_lua_scene(L)->sprites;
        uint32_t sprite = dio_lua_check_part(L, index, DIO_LUA_SPRITE);
        dio_sprites_mount(sprites, sprite,
                          give_component_node(L, index, owner_of_sprite(L, index)));
    }
    return dio_lua_check_part(L, index, DIO_LUA_NODE);
}

// core.make_actor(actor)
static int l_make_actor(lua_State *L)
{
    dio_lua_check_slot(L, 1);
    dio_lua_require_simulation(L, "spawning an actor");
    dio_handle node;
    dio_error err;
    if (!dio_nodes_add_actor(nodes_of(L), &node, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    give_node(L, 1, node);
    return 0;
}

// core.make_scene_component(component, owner)
static int l_make_scene_component(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    give_component_node(L, 1, dio_lua_check_actor(L, 2));
    return 0;
}

static int push_point(lua_State *L, dio_vec3 point)
{
    dio_lua_push_float(L, point.x);
    dio_lua_push_float(L, point.y);
    dio_lua_push_float(L, point.z);
    return 3;
}

// core.position(object) -> x, y, z in the world
static int l_position(lua_State *L)
{
    return push_point(L, dio_nodes_world_position(nodes_of(L), dio_lua_check_actor(L, 1)));
}

// core.component_position(component) -> x, y, z in the world
static int l_component_position(lua_State *L)
{
    uint32_t node = is_unmounted_sprite(L, 1) ? owner_of_sprite(L, 1) : need_node(L, 1);
    return push_point(L, dio_nodes_world_position(nodes_of(L), node));
}

// core.previous_position(actor) -> x, y, z, where drawing takes it to have been a tick ago
static int l_previous_position(lua_State *L)
{
    return push_point(L, dio_nodes_world(nodes_of(L), dio_lua_check_actor(L, 1), 1).position);
}

// core.set_position(actor, x, y, z?)
static int l_set_position(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    dio_lua_require_simulation(L, "moving an actor");
    dio_vec3 to;
    to.x = dio_lua_number(L, 2, "x");
    to.y = dio_lua_number(L, 3, "y");
    to.z = dio_lua_is_absent(L, 4) ? dio_nodes_world_position(nodes_of(L), node).z
                                   : dio_lua_number(L, 4, "z");
    dio_nodes_set_world_position(nodes_of(L), node, to);
    tell_movers(L, node, false);
    return 0;
}

// core.teleport(actor, x, y, z?)
static int l_teleport(lua_State *L)
{
    l_set_position(L);
    uint32_t node = dio_lua_check_actor(L, 1);
    dio_nodes_cut(nodes_of(L), node);
    tell_movers(L, node, true);
    return 0;
}

// core.attach(object, parent?, keep)
static int l_attach(lua_State *L)
{
    dio_lua_require_simulation(L, "attaching");
    dio_keep keep = dio_lua_choice(L, 3, "what to keep", "world", "relative") ? DIO_KEEP_RELATIVE
                                                                              : DIO_KEEP_WORLD;
    uint32_t node = lua_isnil(L, 2) ? dio_lua_check_actor(L, 1) : need_node(L, 1);
    uint32_t parent = lua_isnil(L, 2) ? DIO_NONE : need_node(L, 2);
    dio_error err;
    if (!dio_nodes_attach(nodes_of(L), node, parent, keep, &err)) {
        const char *child = dio_lua_push_description(L, 1);
        dio_lua_raise(L, "cannot attach %s to %s: %s", child, dio_lua_push_description(L, 2),
                      err.message);
    }
    tell_movers(L, node, keep == DIO_KEEP_RELATIVE);
    return 0;
}

// core.parent(object) -> an actor, a component or nil
static int l_parent(lua_State *L)
{
    uint32_t parent = DIO_NONE;
    if (is_unmounted_sprite(L, 1)) {
        parent = owner_of_sprite(L, 1);
    } else {
        uint32_t node = need_node(L, 1);
        parent = nodes_of(L)->items[node].parent;
    }
    lua_pushnil(L);
    if (parent != DIO_NONE) {
        dio_lua_push_node_object(L, parent);
    }
    return 1;
}

static void append_attached_actors(lua_State *L, uint32_t node)
{
    const dio_nodes *nodes = nodes_of(L);
    for (uint32_t child = nodes->details[node]->first_child; child != DIO_NONE;
         child = nodes->details[child]->next_sibling) {
        if (dio_nodes_is_actor(nodes, child)) {
            dio_lua_push_node_object(L, child);
            lua_pushboolean(L, true);
            lua_rawset(L, -3);
        } else {
            append_attached_actors(L, child);
        }
    }
}

// core.attached_actors(actor) -> the set of those attached to it or to its components
static int l_attached_actors(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    lua_newtable(L);
    append_attached_actors(L, node);
    return 1;
}

// core.bounds(object) -> x, y, width, height, or nil
static int l_bounds(lua_State *L)
{
    dio_scene *scene = dio_lua_scene(L);
    dio_rect bounds = is_unmounted_sprite(L, 1)
                          ? dio_scene_sprite_bounds(scene, dio_lua_check_part(L, 1, DIO_LUA_SPRITE))
                          : dio_scene_bounds(scene, need_node(L, 1));
    if (dio_rect_is_empty(bounds)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushnumber(L, bounds.left);
    lua_pushnumber(L, bounds.top);
    lua_pushnumber(L, bounds.right - bounds.left);
    lua_pushnumber(L, bounds.bottom - bounds.top);
    return 4;
}

// Assigns the value to the running accessor's field. `scale` stands for both of the scales.
static void assign(lua_State *L, dio_transform *transform)
{
    const char *name = dio_lua_this_field(L)->name;
    double value = dio_lua_number(L, 2, name);
    *(double *)dio_lua_field_in(L, transform) = value;
    if (strcmp(name, "scale") == 0) {
        transform->pose.scale_y = value;
    }
}

static int get_coordinate(lua_State *L)
{
    dio_transform world;
    world.position = dio_nodes_world_position(nodes_of(L), dio_lua_check_actor(L, 1));
    dio_lua_push_float(L, *(double *)dio_lua_field_in(L, &world));
    return 1;
}

static int set_coordinate(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    dio_lua_require_simulation(L, "moving an actor");
    dio_transform world;
    world.position = dio_nodes_world_position(nodes_of(L), node);
    *(double *)dio_lua_field_in(L, &world) = dio_lua_number(L, 2, dio_lua_this_field(L)->name);
    dio_nodes_set_world_position(nodes_of(L), node, world.position);
    tell_movers(L, node, false);
    return 0;
}

static int get_pose(lua_State *L)
{
    dio_transform world = dio_nodes_world(nodes_of(L), dio_lua_check_actor(L, 1), 0);
    dio_lua_push_float(L, *(double *)dio_lua_field_in(L, &world));
    return 1;
}

static int set_pose(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    dio_lua_require_simulation(L, "moving an actor");
    dio_transform world = dio_nodes_world(nodes_of(L), node, 0);
    assign(L, &world);
    dio_nodes_set_world_pose(nodes_of(L), node, world.pose);
    tell_movers(L, node, false);
    return 0;
}

static int get_local(lua_State *L)
{
    dio_transform local = {.pose = DIO_PLAIN_POSE};
    if (is_unmounted_sprite(L, 1)) {
        dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    } else {
        local = dio_nodes_local(nodes_of(L), need_node(L, 1));
    }
    lua_pushnumber(L, *(double *)dio_lua_field_in(L, &local));
    return 1;
}

static int set_local(lua_State *L)
{
    uint32_t node = need_node(L, 1);
    dio_nodes *nodes = nodes_of(L);
    if (dio_lua_script(L)->phase != DIO_PHASE_SIMULATE) {
        if (dio_nodes_carries_actor(nodes, node)) {
            dio_lua_require_simulation(L, "moving a component that carries an actor");
        }
        dio_nodes_cut(nodes, node); // It is meant for this very frame.
    }
    dio_transform local = dio_nodes_local(nodes, node);
    assign(L, &local);
    dio_nodes_set_local(nodes, node, local);
    tell_movers(L, node, false);
    return 0;
}

static dio_node *check_item(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    return &nodes_of(L)->items[node];
}

static int get_visible(lua_State *L)
{
    lua_pushboolean(L, !check_item(L)->hidden);
    return 1;
}

static int set_visible(lua_State *L)
{
    check_item(L)->hidden = !dio_lua_boolean(L, 2, "visible");
    return 0;
}

static int get_collides(lua_State *L)
{
    lua_pushboolean(L, !check_item(L)->ghost);
    return 1;
}

static int set_collides(lua_State *L)
{
    dio_lua_require_simulation(L, "setting collides");
    check_item(L)->ghost = !dio_lua_boolean(L, 2, "collides");
    return 0;
}

// clang-format off
#define POSITION_FIELDS(get, set)                         \
    {"x", get, set, offsetof(dio_transform, position.x)}, \
    {"y", get, set, offsetof(dio_transform, position.y)}, \
    {"z", get, set, offsetof(dio_transform, position.z)}

#define POSE_FIELDS(get, set)                                       \
    {"rotation", get, set, offsetof(dio_transform, pose.rotation)}, \
    {"scale", get, set, offsetof(dio_transform, pose.scale_x)},     \
    {"scale_x", get, set, offsetof(dio_transform, pose.scale_x)},   \
    {"scale_y", get, set, offsetof(dio_transform, pose.scale_y)}
// clang-format on

void dio_lua_open_nodes(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_actor", l_make_actor},
        {"make_scene_component", l_make_scene_component},
        {"position", l_position},
        {"component_position", l_component_position},
        {"previous_position", l_previous_position},
        {"set_position", l_set_position},
        {"teleport", l_teleport},
        {"attach", l_attach},
        {"parent", l_parent},
        {"attached_actors", l_attached_actors},
        {"bounds", l_bounds},
        {NULL, NULL},
    };
    static const dio_lua_field actor_fields[] = {
        POSITION_FIELDS(get_coordinate, set_coordinate),
        POSE_FIELDS(get_pose, set_pose),
        {"visible", get_visible, set_visible, 0},
        {"collides", get_collides, set_collides, 0},
        {0},
    };
    static const dio_lua_field component_fields[] = {
        POSITION_FIELDS(get_local, set_local),
        POSE_FIELDS(get_local, set_local),
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "actor_fields", actor_fields);
    dio_lua_add_fields(L, "scene_component_fields", component_fields);
}
