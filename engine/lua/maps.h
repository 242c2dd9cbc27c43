// A level's map as a Lua value. Lua owns it, and core.free_map ends it without waiting.
#ifndef DIO_LUA_MAPS_H
#define DIO_LUA_MAPS_H

#include "lua/context.h"
#include "map/map.h"
#include "net/revision.h"

typedef struct dio_lua_map {
    dio_map *map;   // NULL once it is freed.
    dio_layer next; // Holds the props of the layer that is being made.
    dio_revision revision;
    bool finished;
    size_t counted_bytes;
} dio_lua_map;

// Pushes one that has no map yet.
dio_lua_map *dio_lua_new_map(lua_State *L);

// After it has grown: counts it as the scripts' memory.
void dio_lua_weigh_map(lua_State *L, dio_lua_map *held);

// Changes a cell of a finished map, or raises.
void dio_lua_set_map_cell(lua_State *L, dio_lua_map *held, dio_edit where, dio_cell cell);

// Takes it out of the terrain too. A second call does nothing.
void dio_lua_free_map(lua_State *L, dio_lua_map *held);

// Each is borrowed from the stack, and raises for anything but a map at that stage.
dio_lua_map *dio_lua_check_unfinished_map(lua_State *L, int index);
dio_map *dio_lua_check_map(lua_State *L, int index);

#endif
