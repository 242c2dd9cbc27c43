#include "lua/testing.h"

#include <stdio.h>

#include "lua/entry.h"

#define RUNNER "diorama.testing.runner"

static int enter_begin(lua_State *L)
{
    const dio_test_choice *choice = lua_touserdata(L, 1);
    dio_lua_push_runtime_function(L, "test");
    lua_pushstring(L, choice->path);
    lua_pushstring(L, choice->text);
    lua_pushinteger(L, choice->skipped);
    lua_call(L, 3, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, RUNNER);
    return 0;
}

bool dio_script_begin_test(dio_script *script, const dio_test_choice *choice)
{
    return dio_script_simulate(script, enter_begin, choice);
}

typedef struct resumption {
    const char *fault;
    dio_test_request *request;
    dio_test_found *found;
} resumption;

// Each reads a field of the table on top of the stack.

static void copy_text(lua_State *L, const char *name, char *out, size_t size)
{
    lua_getfield(L, -1, name);
    snprintf(out, size, "%s", luaL_optstring(L, -1, ""));
    lua_pop(L, 1);
}

static double number_of(lua_State *L, const char *name)
{
    lua_getfield(L, -1, name);
    double number = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return number;
}

static void read_request(lua_State *L, dio_test_request *out)
{
    static const char *const NEEDS[] = {"end", "nothing", "start", "tick", "screenshot", NULL};
    copy_text(L, "place", out->place, sizeof out->place);
    copy_text(L, "text", out->text, sizeof out->text);
    out->tolerance = number_of(L, "tolerance");
    out->pixels = (int)number_of(L, "pixels");
    lua_getfield(L, -1, "need");
    out->need = (dio_test_need)luaL_checkoption(L, -1, NULL, NEEDS);
    lua_pop(L, 1);
}

static void read_found(lua_State *L, dio_test_found *out)
{
    copy_text(L, "title", out->title, sizeof out->title);
    out->count = (int)number_of(L, "count");
    lua_getfield(L, -1, "is_module");
    out->is_module = lua_toboolean(L, -1);
    lua_pop(L, 1);
}

// The runner gives a request, what it has found, and any report of a failure.
static int enter_resume(lua_State *L)
{
    const resumption *with = lua_touserdata(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, RUNNER);
    lua_pushstring(L, with->fault);
    lua_call(L, 1, 3);
    lua_pushvalue(L, 2);
    read_request(L, with->request);
    if (lua_istable(L, 3)) {
        lua_pushvalue(L, 3);
        read_found(L, with->found);
    }
    lua_settop(L, 4);
    return lua_isnil(L, 4) ? 0 : lua_error(L);
}

bool dio_script_resume_test(dio_script *script, const char *fault, dio_test_request *request,
                            dio_test_found *found)
{
    return dio_script_simulate(script, enter_resume, &(resumption){fault, request, found});
}
