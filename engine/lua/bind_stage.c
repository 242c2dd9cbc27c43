// One frame's cameras.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/shaders.h"

enum { LONGEST_VIEW = 1 << 16 };

static dio_stage *check_painting(lua_State *L)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_PAINT) {
        dio_lua_raise(L, "a camera can be shown only while a frame is drawn");
    }
    return dio_lua_script(L)->engine.stage;
}

// core.begin_painting(), once the brains have arranged
static int l_begin_painting(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    script->phase = script->phase == DIO_PHASE_ARRANGE ? DIO_PHASE_PAINT : script->phase;
    return 0;
}

// core.add_camera(x, y, width, height, centre_x, centre_y, zoom, shader?)
static int l_add_camera(lua_State *L)
{
    dio_stage *stage = check_painting(L);
    luaL_argcheck(L, stage->camera_count < DIO_MOST_CAMERAS, 1, "too many cameras");
    dio_camera camera = {0};
    camera.viewport.x = dio_lua_integer_in(L, 1, "x", 0, LONGEST_VIEW);
    camera.viewport.y = dio_lua_integer_in(L, 2, "y", 0, LONGEST_VIEW);
    camera.viewport.width = dio_lua_integer_in(L, 3, "width", 0, LONGEST_VIEW);
    camera.viewport.height = dio_lua_integer_in(L, 4, "height", 0, LONGEST_VIEW);
    camera.zoom = dio_lua_number_in(L, 7, "zoom", 0.001, 1000);
    camera.left = luaL_checknumber(L, 5) - camera.viewport.width / camera.zoom / 2;
    camera.top = luaL_checknumber(L, 6) - camera.viewport.height / camera.zoom / 2;
    camera.shader = dio_lua_wear_shader(L, 8, DIO_LUA_FIRST_CAMERA_WEARER - stage->camera_count);
    stage->cameras[stage->camera_count++] = camera;
    return 0;
}

// core.shade_view(seconds, shader?, covers_hud)
static int l_shade_view(lua_State *L)
{
    dio_shading *shading = &check_painting(L)->shading;
    shading->seconds = luaL_checknumber(L, 1);
    shading->shader = dio_lua_wear_shader(L, 2, DIO_LUA_VIEW_WEARER);
    shading->covers_hud = lua_toboolean(L, 3);
    return 0;
}

void dio_lua_open_stage(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"begin_painting", l_begin_painting},
        {"add_camera", l_add_camera},
        {"shade_view", l_shade_view},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
