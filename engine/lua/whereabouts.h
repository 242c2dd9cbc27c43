// Reads where scripts are, across coroutines. It changes nothing and allocates nothing, so the
// allocator may use it, and so may a watchdog's beat during a long call into C.
#ifndef DIO_LUA_WHEREABOUTS_H
#define DIO_LUA_WHEREABOUTS_H

#include <lua.h>
#include <signal.h>

#include "base/error.h"

enum { DIO_MOST_NESTED_THREADS = 200 }; // As many as Lua would resume.

// The main thread, and then each coroutine that the one before it is running.
typedef struct dio_thread_chain {
    lua_State *volatile threads[DIO_MOST_NESTED_THREADS];
    volatile sig_atomic_t count;
} dio_thread_chain;

typedef struct dio_whereabouts {
    bool in_framework; // The innermost Lua function is the framework's.
    bool for_game;     // A function of the game's is running, or waits on what is no long work.
} dio_whereabouts;

dio_whereabouts dio_whereabouts_of(const dio_thread_chain *chain);

// The game's file and line, the cause, and its callers. False if it has no line to blame.
bool dio_whereabouts_report(const dio_thread_chain *chain, const char *cause, dio_error *report);

#endif
