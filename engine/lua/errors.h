// Errors that name the user's file and line, with the engine's own frames left out.
#ifndef DIO_LUA_ERRORS_H
#define DIO_LUA_ERRORS_H

#include "lua/chunks.h"
#include "lua/context.h"

bool dio_lua_is_framework_chunk(const char *name);

// Raises at the nearest line of the user's.
DIO_PRINTF(2) _Noreturn void dio_lua_raise(lua_State *L, const char *format, ...);

_Noreturn void dio_lua_refuse_change(lua_State *L, const char *what);

// Raises unless the simulation may be changed now. `what` names the change.
static inline void dio_lua_require_simulation(lua_State *L, const char *what)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_SIMULATE) {
        dio_lua_refuse_change(L, what);
    }
}

// Lua cuts a long path at the start of a message down to "...tail". If that is `path`, this mends
// it.
const char *dio_lua_push_with_whole_path(lua_State *L, const char *message, const char *path);

// A message handler: turns what was raised into a report.
int dio_lua_report_error(lua_State *L);

#endif
