// Stops scripts that take too long or too much memory.
//
// No hook is set in normal running. The watchdog's beat, or the heap, sets one that runs once and
// looks at the stack. A stop lasts until the engine has control again: from then on each of the
// game's instructions raises, so nothing can catch it, while the framework may still tidy up.
// A call that no hook can reach is noticed by the beat, which ends the process.
#ifndef DIO_LUA_GUARD_H
#define DIO_LUA_GUARD_H

#include "lua/context.h"

typedef struct dio_guard dio_guard;

// Holds to no limit until it is started. Destroy it before the state is closed.
dio_guard *dio_guard_create(lua_State *L, dio_heap *heap);
void dio_guard_destroy(dio_guard *guard);
void dio_guard_start(dio_guard *guard, dio_limits limits);
const dio_limits *dio_guard_limits(const dio_guard *guard);

// Around each entry into Lua. Leaving gives the report of a stop, or NULL.
void dio_guard_enter(dio_guard *guard, double now_seconds);
const char *dio_guard_leave(dio_guard *guard);

// Around all that runs another coroutine. Nothing between the two may raise. False if too many are
// running inside each other.
bool dio_guard_push_thread(dio_guard *guard, lua_State *thread);
void dio_guard_pop_thread(dio_guard *guard);

// Whether a stop has reached a coroutine. Lua may never call a hook in that one again, so none of
// the game's code may be run there.
bool dio_guard_has_stopped(lua_State *thread);

// Counts a wait, which takes no processor time, as if it did.
void dio_guard_charge(dio_guard *guard, int milliseconds);

#endif
