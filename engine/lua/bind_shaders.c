// A Shader is an empty table whose fields are its uniforms. Its dio_shader is a userdata, under a
// key that no script can make, and with the table as its user value.
#include <stdio.h>
#include <string.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/shaders.h"

#define SHADER_TYPE "dio.Shader"
#define VALUES_TYPE "dio.ShaderValues"
#define WORN "dio.worn_shaders"

static const char VALUES_KEY; // Its address is the key.

static dio_shader_library *library_of(lua_State *L)
{
    return &dio_lua_scene(L)->shaders;
}

// Pushes its userdata.
static dio_shader *check_shader(lua_State *L, int index)
{
    dio_shader *shader = NULL;
    if (lua_istable(L, index)) {
        lua_rawgetp(L, index, &VALUES_KEY);
        shader = luaL_testudata(L, -1, VALUES_TYPE);
    }
    if (!shader) {
        dio_lua_refuse(L, index, "shader", "a path, or what dio.shader gives");
    }
    return shader;
}

// Pushes a new Shader for the path at `index`, with every uniform at zero.
static void make_shader(lua_State *L, int index)
{
    const char *path = dio_lua_string(L, index, "a shader's path");
    dio_error err;
    const dio_shader_file *file =
        dio_shader_library_file(library_of(L), dio_lua_script(L)->engine.files, path, &err);
    if (!file) {
        dio_lua_raise(L, "%s", err.message);
    }
    lua_createtable(L, 0, 1);
    luaL_setmetatable(L, SHADER_TYPE);
    size_t size = sizeof(dio_shader) + (size_t)file->value_room * sizeof(dio_shader_value);
    dio_shader *shader = memset(lua_newuserdatauv(L, size, 1), 0, size);
    shader->file = file;
    luaL_setmetatable(L, VALUES_TYPE);
    lua_pushvalue(L, -2);
    lua_setiuservalue(L, -2, 1);
    lua_rawsetp(L, -2, &VALUES_KEY);
}

// core.shader(path) -> Shader
static int l_shader(lua_State *L)
{
    make_shader(L, 1);
    return 1;
}

// core.to_shader(shader | path | nil) -> Shader?
static int l_to_shader(lua_State *L)
{
    lua_settop(L, 1);
    if (lua_type(L, 1) == LUA_TSTRING) {
        make_shader(L, 1);
    } else if (!lua_isnil(L, 1)) {
        check_shader(L, 1);
        lua_pop(L, 1);
    }
    return 1;
}

// core.describe_shader(shader) -> its path, and for each uniform whether it is a sampler
static int l_describe_shader(lua_State *L)
{
    const dio_shader_file *file = check_shader(L, 1)->file;
    lua_pushstring(L, file->path.text);
    lua_newtable(L);
    for (int i = 0; i < file->uniforms.count; i++) {
        lua_pushboolean(L, file->uniforms.items[i].type == DIO_UNIFORM_SAMPLER);
        lua_setfield(L, -2, file->uniforms.items[i].name);
    }
    return 2;
}

// core.shader_edits(shader) -> integer
static int l_shader_edits(lua_State *L)
{
    lua_pushinteger(L, check_shader(L, 1)->edits);
    return 1;
}

// Wearing

void dio_lua_shed_shader(lua_State *L, lua_Integer wearer)
{
    lua_getfield(L, LUA_REGISTRYINDEX, WORN);
    lua_pushnil(L);
    lua_rawseti(L, -2, wearer);
    lua_pop(L, 1);
}

const dio_shader *dio_lua_wear_shader(lua_State *L, int index, lua_Integer wearer)
{
    if (lua_isnoneornil(L, index)) {
        dio_lua_shed_shader(L, wearer);
        return NULL;
    }
    int top = lua_gettop(L);
    lua_getfield(L, LUA_REGISTRYINDEX, WORN);
    if (lua_type(L, index) == LUA_TSTRING) {
        make_shader(L, index);
        index = lua_gettop(L);
    }
    const dio_shader *shader = check_shader(L, index);
    lua_rawseti(L, top + 1, wearer);
    lua_settop(L, top);
    return shader;
}

void dio_lua_push_worn_shader(lua_State *L, lua_Integer wearer)
{
    lua_getfield(L, LUA_REGISTRYINDEX, WORN);
    lua_rawgeti(L, -1, wearer);
    lua_getiuservalue(L, -1, 1);
    lua_replace(L, -3);
    lua_pop(L, 1);
}

// Uniforms

static const dio_uniform *check_uniform(lua_State *L, const dio_shader_file *file, int index)
{
    const char *name = dio_lua_string(L, index, "a uniform's name");
    const dio_uniforms *all = &file->uniforms;
    const dio_uniform *uniform = dio_uniforms_find(all, name);
    if (!uniform) {
        dio_error known = {"none"};
        for (int i = 0; i < all->count; i++) {
            dio_error_set(&known, "%s%s%s %s", i > 0 ? known.message : "", i > 0 ? ", " : "",
                          dio_uniform_type_name(all->items[i].type), all->items[i].name);
        }
        dio_lua_raise(L, "%s has no uniform \"%.99s\"; it has %s", file->path.text, name,
                      known.message);
    }
    return uniform;
}

static void read_vector(lua_State *L, int index, const char *what, int width, dio_shader_value *out)
{
    if (width >= 3 && lua_type(L, index) == LUA_TSTRING) {
        dio_color color = dio_color_premultiply(dio_lua_color(L, index, what), 1);
        const uint8_t channels[] = {color.red, color.green, color.blue, color.alpha};
        for (int i = 0; i < width; i++) {
            out[i].real = (float)channels[i] / 255;
        }
        return;
    }
    // Three numbers for a vec4 are an opaque colour.
    int length = lua_istable(L, index) && lua_rawlen(L, index) <= 4 ? (int)lua_rawlen(L, index) : 0;
    if (length != width && (width != 4 || length != 3)) {
        dio_lua_refuse(L, index, what,
                       width == 4 ? "a color or a list of 4 numbers"
                                  : "a color or a list of 3 numbers");
    }
    out[width - 1].real = 1;
    for (int i = 0; i < length; i++) {
        lua_rawgeti(L, index, i + 1);
        out[i].real = (float)dio_lua_number(L, -1, what);
        lua_pop(L, 1);
    }
}

static int32_t read_image(lua_State *L, int index, const char *what)
{
    int32_t number = 0;
    dio_error err;
    if (!lua_isnil(L, index) &&
        !dio_shader_library_image(library_of(L), dio_lua_script(L)->engine.files,
                                  dio_lua_string(L, index, what), &number, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return number;
}

static void read_element(lua_State *L, int index, const dio_uniform *uniform, dio_shader_value *out)
{
    const char *what = uniform->name;
    if (uniform->type == DIO_UNIFORM_FLOAT) {
        out->real = (float)dio_lua_number(L, index, what);
    } else if (uniform->type == DIO_UNIFORM_VEC2) {
        dio_vec2 pair = dio_lua_pair(L, index, what);
        out[0].real = pair.x;
        out[1].real = pair.y;
    } else if (uniform->type == DIO_UNIFORM_INT) {
        out->whole = dio_lua_integer_in(L, index, what, INT32_MIN, INT32_MAX);
    } else if (uniform->type == DIO_UNIFORM_BOOL) {
        out->whole = dio_lua_boolean(L, index, what);
    } else if (uniform->type == DIO_UNIFORM_SAMPLER) {
        out->whole = read_image(L, index, what);
    } else {
        read_vector(L, index, what, dio_uniform_width(uniform->type), out);
    }
}

static void read_array(lua_State *L, int index, const dio_uniform *uniform, dio_shader_value *out)
{
    if (!lua_istable(L, index) || lua_rawlen(L, index) > (size_t)uniform->elements) {
        char expected[64];
        snprintf(expected, sizeof expected, "a list of at most %d, each a %s", uniform->elements,
                 dio_uniform_type_name(uniform->type));
        dio_lua_refuse(L, index, uniform->name, expected);
    }
    for (int i = 0, length = (int)lua_rawlen(L, index); i < length; i++) {
        lua_rawgeti(L, index, i + 1);
        read_element(L, lua_gettop(L), uniform, out);
        lua_pop(L, 1);
        out += dio_uniform_width(uniform->type);
    }
}

// shader[name] = value. One that is refused changes nothing.
static int l_set_uniform(lua_State *L)
{
    lua_settop(L, 3);
    dio_shader *shader = check_shader(L, 1);
    const dio_uniform *uniform = check_uniform(L, shader->file, 2);
    dio_shader_value values[DIO_MOST_UNIFORM_ELEMENTS * 4];
    size_t size =
        (size_t)uniform->elements * (size_t)dio_uniform_width(uniform->type) * sizeof *values;
    memset(values, 0, size);
    (uniform->is_array ? read_array : read_element)(L, 3, uniform, values);
    memcpy(&shader->values[uniform->first_value], values, size);
    shader->edits += dio_lua_script(L)->phase == DIO_PHASE_SIMULATE;
    return 0;
}

static void push_element(lua_State *L, dio_uniform_type type, const dio_shader_value *values)
{
    if (type == DIO_UNIFORM_FLOAT) {
        lua_pushnumber(L, values->real);
    } else if (type == DIO_UNIFORM_INT) {
        lua_pushinteger(L, values->whole);
    } else if (type == DIO_UNIFORM_BOOL) {
        lua_pushboolean(L, values->whole);
    } else if (type == DIO_UNIFORM_SAMPLER) {
        const dio_shader_image *images = library_of(L)->images.items;
        lua_pushstring(L, values->whole ? images[values->whole - 1].path.text : NULL);
    } else {
        lua_createtable(L, dio_uniform_width(type), 0);
        for (int i = 0; i < dio_uniform_width(type); i++) {
            lua_pushnumber(L, values[i].real);
            lua_rawseti(L, -2, i + 1);
        }
    }
}

// shader[name]
static int l_get_uniform(lua_State *L)
{
    lua_settop(L, 2);
    const dio_shader *shader = check_shader(L, 1);
    const dio_uniform *uniform = check_uniform(L, shader->file, 2);
    const dio_shader_value *values = &shader->values[uniform->first_value];
    if (!uniform->is_array) {
        push_element(L, uniform->type, values);
        return 1;
    }
    lua_createtable(L, uniform->elements, 0);
    for (int i = 0; i < uniform->elements; i++, values += dio_uniform_width(uniform->type)) {
        push_element(L, uniform->type, values);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

void dio_lua_open_shaders(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"shader", l_shader},
        {"to_shader", l_to_shader},
        {"describe_shader", l_describe_shader},
        {"shader_edits", l_shader_edits},
        {NULL, NULL},
    };
    // A NULL function is false.
    static const luaL_Reg metamethods[] = {
        {"__index", l_get_uniform},
        {"__newindex", l_set_uniform},
        {"__metatable", NULL},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
    luaL_newmetatable(L, SHADER_TYPE);
    luaL_setfuncs(L, metamethods, 0);
    luaL_newmetatable(L, VALUES_TYPE);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, WORN);
    lua_pop(L, 3);
}
