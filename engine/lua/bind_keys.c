// Sort keys and marks, which exist only while brains arrange a frame.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"

static dio_scene *check_arranging(lua_State *L, const char *what)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_ARRANGE) {
        dio_lua_raise(L,
                      "%s belongs in a brain's arrange(scene): sort keys last for one frame, "
                      "and arrange runs before each",
                      what);
    }
    return dio_lua_scene(L);
}

static dio_bearer check_bearer(lua_State *L, int index, bool is_sprite)
{
    if (!is_sprite) {
        return (dio_bearer){dio_lua_check_actor(L, index), DIO_NONE};
    }
    uint32_t sprite = dio_lua_check_part(L, index, DIO_LUA_SPRITE);
    const dio_sprites *sprites = &dio_lua_scene(L)->sprites;
    if (!dio_sprites_shape(sprites, sprite)->alone) {
        dio_lua_raise(L, "a Sprite takes sort keys only with alone = true; or else mark its actor");
    }
    return (dio_bearer){sprites->ties[sprite].owner, sprite};
}

// core.reserve_sort_key() -> key
static int l_reserve_sort_key(lua_State *L)
{
    uint32_t key = 0;
    dio_error err;
    if (!dio_keyring_reserve(&check_arranging(L, "reserve_sort_key")->keys, &key, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    lua_pushinteger(L, key);
    return 1;
}

static int mark(lua_State *L, bool is_sprite, bool in_front)
{
    dio_scene *scene = check_arranging(L, in_front ? "always_in_front_of" : "always_behind");
    dio_bearer bearer = check_bearer(L, 1, is_sprite);
    double key = dio_lua_number_or_nan(L, 2);
    if (!(key >= 1 && key <= scene->keys.reserved) || key != (uint32_t)key) {
        dio_lua_refuse(L, 2, "the key", "one that scene:reserve_sort_key() gave in this frame");
    }
    dio_error err;
    if (!dio_keyring_mark(&scene->keys, &scene->nodes, bearer, (uint32_t)key, in_front, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

static int l_actor_in_front_of(lua_State *L)
{
    return mark(L, false, true);
}

static int l_actor_behind(lua_State *L)
{
    return mark(L, false, false);
}

static int l_sprite_in_front_of(lua_State *L)
{
    return mark(L, true, true);
}

static int l_sprite_behind(lua_State *L)
{
    return mark(L, true, false);
}

// core.stack(scene, { back, ..., front })
static int l_stack(lua_State *L)
{
    dio_scene *scene = check_arranging(L, "stack");
    if (!lua_istable(L, 2) || lua_rawlen(L, 2) > DIO_MOST_KEYS) {
        dio_lua_refuse(L, 2, "what is stacked", "a list of actors and sprites");
    }
    uint32_t count = (uint32_t)lua_rawlen(L, 2);
    dio_bearer few[16];
    dio_bearer *list =
        count <= DIO_COUNT(few) ? few : lua_newuserdatauv(L, count * sizeof *list, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(L, 2, i + 1);
        list[i] = check_bearer(L, -1, dio_lua_handle(L, -1, DIO_LUA_SPRITE).generation != 0);
        lua_pop(L, 1);
    }
    dio_error err;
    if (!dio_keyring_stack(&scene->keys, &scene->nodes, list, count, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

void dio_lua_open_keys(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"reserve_sort_key", l_reserve_sort_key},
        {"actor_in_front_of", l_actor_in_front_of},
        {"actor_behind", l_actor_behind},
        {"sprite_in_front_of", l_sprite_in_front_of},
        {"sprite_behind", l_sprite_behind},
        {"stack", l_stack},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
