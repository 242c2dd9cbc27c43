#include <string.h>

#include "lua/determinism.h"

enum { LIST = 1, COMPARATOR, VALUES, LONGEST_LIST = 1 << 26 };

static bool comes_before(lua_State *L, int a, int b)
{
    bool custom = !lua_isnil(L, COMPARATOR);
    lua_pushvalue(L, COMPARATOR);
    lua_rawgeti(L, VALUES, a);
    lua_rawgeti(L, VALUES, b);
    if (custom) {
        lua_call(L, 2, 1);
    }
    bool before = custom ? lua_toboolean(L, -1) : lua_compare(L, -2, -1, LUA_OPLT);
    lua_pop(L, custom ? 1 : 3);
    return before;
}

static void merge_sort(lua_State *L, int *order, int *spare, int count)
{
    if (count < 2) {
        return;
    }
    int half = count / 2;
    merge_sort(L, order, spare, half);
    merge_sort(L, order + half, spare, count - half);
    if (!comes_before(L, order[half], order[half - 1])) {
        return;
    }
    memcpy(spare, order, (size_t)half * sizeof *order);
    for (int left = 0, right = half; left < half;) {
        int to = left + right - half;
        bool take_right = right < count && comes_before(L, order[right], spare[left]);
        order[to] = take_right ? order[right++] : spare[left++];
    }
}

// Sorts a copy, so a comparator that fails or contradicts itself loses nothing from the list.
int dio_lua_sort(lua_State *L)
{
    luaL_checktype(L, LIST, LUA_TTABLE);
    lua_settop(L, COMPARATOR);
    if (!lua_isnil(L, COMPARATOR)) {
        luaL_checktype(L, COMPARATOR, LUA_TFUNCTION);
    }
    lua_Integer length = luaL_len(L, LIST);
    luaL_argcheck(L, length <= LONGEST_LIST, LIST, "the list is too long to sort");
    int count = length < 0 ? 0 : (int)length;
    lua_createtable(L, count, 0);
    int *order = lua_newuserdatauv(L, (size_t)(count + count / 2) * sizeof *order, 0);
    for (int i = 1; i <= count; i++) {
        order[i - 1] = i;
        lua_geti(L, LIST, i);
        lua_rawseti(L, VALUES, i);
    }
    merge_sort(L, order, order + count, count);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, VALUES, order[i - 1]);
        lua_seti(L, LIST, i);
    }
    return 0;
}
