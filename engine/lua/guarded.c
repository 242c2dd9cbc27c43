#include "lua/guarded.h"

#include "lua/errors.h"
#include "lua/guard.h"

enum {
    LONGEST_RANGE = 1 << 28,
    // Lua does not count the C stack across a close, so each may use as much as a whole script.
    MOST_NESTED_CLOSES = 8,
};

static int call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static lua_State *check_thread(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTHREAD);
    return lua_tothread(L, 1);
}

static bool has_failed(lua_State *thread)
{
    return lua_status(thread) != LUA_OK && lua_status(thread) != LUA_YIELD;
}

static bool is_active(lua_State *thread)
{
    lua_Debug frame;
    return lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame);
}

static int fail_with(lua_State *L, const char *message)
{
    lua_pushstring(L, message);
    return -1;
}

// Passes `count` values. Returns how many came back, or -1 with an error on the stack.
static int resume(lua_State *L, lua_State *thread, int count)
{
    dio_guard *guard = dio_lua_script(L)->guard;
    if (is_active(thread)) {
        return fail_with(L, "cannot resume non-suspended coroutine");
    }
    if (has_failed(thread) || (lua_status(thread) == LUA_OK && lua_gettop(thread) == 0)) {
        return fail_with(L, "cannot resume dead coroutine");
    }
    if (!lua_checkstack(thread, count) || !dio_guard_push_thread(guard, thread)) {
        return fail_with(L, "stack overflow");
    }
    lua_xmove(L, thread, count);
    int results = 0;
    lua_resume(thread, L, count, &results);
    dio_guard_pop_thread(guard);
    if (has_failed(thread)) {
        lua_xmove(thread, L, 1);
        return -1;
    }
    if (!lua_checkstack(L, results + 1)) {
        lua_pop(thread, results);
        return fail_with(L, "too many results to resume");
    }
    lua_xmove(thread, L, results);
    return results;
}

// Closes a coroutine's variables. On failure, pushes the error.
static bool close_thread(lua_State *L, lua_State *thread)
{
    dio_script *script = dio_lua_script(L);
    if (has_failed(thread) && dio_guard_has_stopped(thread)) {
        lua_pushliteral(L, "the coroutine was stopped");
        return false;
    }
    if (script->nested_closes == MOST_NESTED_CLOSES ||
        !dio_guard_push_thread(script->guard, thread)) {
        dio_lua_raise(L, "too many coroutines are being closed inside each other");
    }
    script->nested_closes++;
    bool closed = lua_resetthread(thread) == LUA_OK;
    script->nested_closes--;
    dio_guard_pop_thread(script->guard);
    lua_xmove(thread, L, closed ? 0 : 1);
    return closed;
}

int dio_lua_resume(lua_State *L)
{
    int results = resume(L, check_thread(L), lua_gettop(L) - 1);
    int count = results < 0 ? 1 : results;
    lua_pushboolean(L, results >= 0);
    lua_insert(L, -count - 1);
    return count + 1;
}

static int l_wrapped(lua_State *L)
{
    lua_State *thread = lua_tothread(L, lua_upvalueindex(1));
    int results = resume(L, thread, lua_gettop(L));
    if (results >= 0) {
        return results;
    }
    if (has_failed(thread)) {
        close_thread(L, thread);
    }
    if (lua_type(L, -1) == LUA_TSTRING) {
        luaL_where(L, 1);
        lua_insert(L, -2);
        lua_concat(L, 2);
    }
    return lua_error(L);
}

int dio_lua_wrap(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    lua_pushcclosure(L, l_wrapped, 1);
    return 1;
}

int dio_lua_close(lua_State *L)
{
    lua_State *thread = check_thread(L);
    if (is_active(thread)) {
        return luaL_error(L, "cannot close a %s coroutine", thread == L ? "running" : "normal");
    }
    lua_settop(L, 1);
    lua_pushboolean(L, close_thread(L, thread));
    lua_insert(L, 2);
    return lua_gettop(L) - 1;
}

static int l_handle(lua_State *L)
{
    lua_settop(L, 1);
    if (!dio_guard_has_stopped(L)) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 1);
        lua_call(L, 1, 1);
    }
    return 1;
}

int dio_lua_xpcall(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TFUNCTION);
    if (lua_tocfunction(L, 2) != dio_lua_report_error) {
        lua_pushvalue(L, 2);
        lua_pushcclosure(L, l_handle, 1);
        lua_replace(L, 2);
    }
    return call_original(L);
}

int dio_lua_rep(lua_State *L)
{
    size_t length = 0;
    size_t gap = 0;
    luaL_checklstring(L, 1, &length);
    luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &gap);
    if (length + gap == 0) {
        lua_pushliteral(L, "");
        return 1;
    }
    return call_original(L);
}

static void check_range(lua_State *L, lua_Integer first, lua_Integer last)
{
    if (last > first && (lua_Unsigned)last - (lua_Unsigned)first > LONGEST_RANGE) {
        dio_lua_raise(L, "cannot move more than %d elements at once", LONGEST_RANGE);
    }
}

int dio_lua_move(lua_State *L)
{
    check_range(L, luaL_checkinteger(L, 2), luaL_checkinteger(L, 3));
    return call_original(L);
}

// A few dozen keys can give a table a length of 2^50.
static int shift(lua_State *L, bool has_position)
{
    if (has_position && lua_istable(L, 1) && lua_tointeger(L, 2) > 0) {
        check_range(L, lua_tointeger(L, 2), (lua_Integer)lua_rawlen(L, 1));
    }
    return call_original(L);
}

int dio_lua_insert(lua_State *L)
{
    return shift(L, lua_gettop(L) == 3);
}

int dio_lua_remove(lua_State *L)
{
    return shift(L, lua_gettop(L) > 1);
}
