// What a client needs to have the same level as its server: the chance that went into its reading,
// the cells that have changed since, and a checksum.
#include "lua/errors.h"
#include "lua/maps.h"

// core.random_state(state?) -> that of math.random, before any that is given replaces it
static int l_random_state(lua_State *L)
{
    dio_random *random = &dio_lua_script(L)->simulation_random;
    dio_random next = *random;
    dio_lua_require_simulation(L, "loading a level");
    if (!lua_isnoneornil(L, 1)) {
        size_t size = 0;
        const char *given = luaL_checklstring(L, 1, &size);
        // From a state of zeroes only zeroes come.
        bool is_state = size == sizeof next && memcmp(given, &(dio_random){0}, size) != 0;
        luaL_argcheck(L, is_state, 1, "not a random state");
        memcpy(&next, given, size);
    }
    lua_pushlstring(L, (const char *)random, sizeof *random);
    *random = next;
    return 1;
}

static void add_to_buffer(void *buffer, const uint8_t *bytes, size_t size)
{
    luaL_addlstring(buffer, (const char *)bytes, size);
}

static dio_lua_map *check_held(lua_State *L)
{
    dio_lua_check_map(L, 1);
    return lua_touserdata(L, 1);
}

// core.changed_cells(map) -> all that differ from its file, or ever have, as bytes
static int l_changed_cells(lua_State *L)
{
    dio_lua_map *held = check_held(L);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    dio_revision_pack_all(&held->revision, held->map, add_to_buffer, &buffer);
    luaL_pushresult(&buffer);
    return 1;
}

// core.take_changed_cells(map) -> those since the last call, or nil. It follows changed_cells.
static int l_take_changed_cells(lua_State *L)
{
    dio_lua_map *held = check_held(L);
    if (!held->revision.has_news) {
        return 0;
    }
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    dio_revision_pack_news(&held->revision, held->map, add_to_buffer, &buffer);
    luaL_pushresult(&buffer);
    return 1;
}

// core.change_cells(map, bytes)
static int l_change_cells(lua_State *L)
{
    dio_lua_require_simulation(L, "set_tile");
    dio_lua_map *held = check_held(L);
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 2, &size);
    dio_reader from = dio_reader_of(bytes, size);
    while (!dio_reader_is_done(&from)) {
        dio_strip strip;
        luaL_argcheck(L, dio_revision_unpack(&from, held->map, &strip), 2, "not a map's cells");
        for (int i = 0; i < DIO_CHUNK_SIDE; i++, strip.start.column++) {
            if (strip.changed >> i & 1) {
                dio_lua_set_map_cell(L, held, strip.start, strip.cells[i]);
            }
        }
    }
    return 0;
}

// core.map_checksum(map, note) -> an integer
static int l_map_checksum(lua_State *L)
{
    const dio_map *map = dio_lua_check_map(L, 1);
    size_t size = 0;
    const char *note = luaL_checklstring(L, 2, &size);
    lua_pushinteger(L, (lua_Integer)(dio_map_checksum(map, note, size) >> 1));
    return 1;
}

void dio_lua_open_revisions(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"random_state", l_random_state},
        {"changed_cells", l_changed_cells},
        {"take_changed_cells", l_take_changed_cells},
        {"change_cells", l_change_cells},
        {"map_checksum", l_map_checksum},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
