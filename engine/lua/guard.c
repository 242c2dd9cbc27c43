#include "lua/guard.h"

#include "lua/errors.h"
#include "lua/whereabouts.h"
#include "platform/watchdog.h"

#if defined(__SANITIZE_ADDRESS__)
enum { DEFAULT_SECONDS = 16 }; // All is about four times slower.
#else
enum { DEFAULT_SECONDS = 4 };
#endif

enum {
    DEFAULT_SCRIPT_MEGABYTES = 1024,
    DEFAULT_SAVED_MEGABYTES = 256,
    MEGABYTE = 1 << 20,
    PATIENCE = 15,    // An entry may last this many times the limit, with the engine's long work.
    FOOTPRINT = 4,    // All memory together may be this many times the scripts' limit.
    TIDYING_MS = 200, // What the framework gets after a stop.
    STUCK_MS = 500,   // A hook that has not run in this time may never.
    STUCK_BEATS = 5,  // If it had this many chances: a busy machine delays beats.
    FOOTPRINT_SPARE = 512 * MEGABYTE, // For the program itself, and the graphics driver.
};

static const double SECONDS_BETWEEN_WEIGHINGS = 0.1;

struct dio_guard {
    dio_heap *heap;
    dio_limits limits;
    bool started;
    int limit_ms;
    size_t limit_bytes;
    dio_thread_chain chain;

    // Of this entry. The beat reads and writes these.
    volatile sig_atomic_t spent_ms;
    volatile sig_atomic_t looked_at_ms; // What had been spent when the hook last ran.
    volatile sig_atomic_t beats;        // Since then.
    volatile sig_atomic_t busy_ms;      // What the game has spent since it last gave way.
    volatile sig_atomic_t wants_look;
    volatile sig_atomic_t stopped;

    lua_Integer looks; // At the time, ever.
    int stopped_at_ms;
    dio_error report;
    double weigh_at_seconds;
    bool too_large; // The process is, which is reported at the game's next line.
};

static void look(lua_State *L, lua_Debug *event);
static void unwind(lua_State *L, lua_Debug *event);

// Lua allows this in a signal's handler. Counting calls too reaches a loop that is all in C.
static void arm(dio_guard *guard)
{
    guard->wants_look = true;
    lua_sethook(guard->chain.threads[guard->chain.count - 1], guard->stopped ? unwind : look,
                LUA_MASKCOUNT | LUA_MASKCALL, 1);
}

static void stop(dio_guard *guard, const dio_error *cause)
{
    if (!guard->stopped) {
        dio_whereabouts_report(&guard->chain, cause->message, &guard->report);
        guard->stopped_at_ms = guard->spent_ms;
        guard->stopped = true;
    }
    arm(guard);
}

static void stop_for_time(dio_guard *guard, bool is_long_work)
{
    dio_error cause;
    double seconds = guard->limits.seconds;
    dio_error_set(&cause,
                  "stopped after %g seconds without a break; if this is no endless loop, allow "
                  "more with --time-limit %g",
                  seconds * (is_long_work ? PATIENCE : 1), 2 * seconds);
    stop(guard, &cause);
}

static void stop_for_memory(dio_guard *guard, const char *what, size_t bytes)
{
    dio_error cause;
    dio_error_set(&cause,
                  "out of memory: %s may use %.10g MB; allow more with --memory-limit %.10g", what,
                  (double)bytes / MEGABYTE, 2 * guard->limits.script_megabytes);
    stop(guard, &cause);
}

static size_t largest_footprint(const dio_guard *guard)
{
    return FOOTPRINT * guard->limit_bytes + FOOTPRINT_SPARE;
}

static bool is_out_of_patience(const dio_guard *guard)
{
    return guard->spent_ms > PATIENCE * guard->limit_ms;
}

static void check_time(dio_guard *guard)
{
    dio_whereabouts where = dio_whereabouts_of(&guard->chain);
    int spent_ms = guard->spent_ms;
    // Such as decoding a picture.
    bool was_one_long_call = guard->beats > 1 && where.in_framework;
    int charged_ms = was_one_long_call ? 0 : spent_ms - guard->looked_at_ms;
    guard->looks++;
    guard->looked_at_ms = spent_ms;
    guard->beats = 0;
    guard->busy_ms = where.for_game ? guard->busy_ms + charged_ms : 0;
    if (guard->busy_ms > guard->limit_ms || is_out_of_patience(guard)) {
        stop_for_time(guard, guard->busy_ms <= guard->limit_ms);
    }
}

static void check_memory(dio_guard *guard, lua_State *L)
{
    if (guard->heap->bytes > guard->heap->crowded_at) {
        lua_gc(L, LUA_GCCOLLECT);
        if (guard->heap->bytes > guard->limit_bytes) {
            stop_for_memory(guard, "scripts and their levels", guard->limit_bytes);
        }
    }
    if (guard->too_large && dio_whereabouts_of(&guard->chain).for_game) {
        guard->too_large = false;
        stop_for_memory(guard, "objects, images, sounds and scripts together",
                        largest_footprint(guard));
    }
}

static void look(lua_State *L, lua_Debug *event)
{
    dio_guard *guard = dio_lua_script(L)->guard;
    lua_sethook(L, NULL, 0, 0);
    guard->wants_look = false;
    if (guard->beats > 0) {
        check_time(guard);
        guard->too_large = dio_process_footprint() > largest_footprint(guard);
    }
    check_memory(guard, L);
    if (guard->stopped || guard->too_large) {
        arm(guard);
    }
    if (guard->stopped) {
        unwind(L, event);
    }
}

static void unwind(lua_State *L, lua_Debug *event)
{
    dio_guard *guard = dio_lua_script(L)->guard;
    if (!guard->stopped) {
        lua_sethook(L, NULL, 0, 0); // The coroutine has outlived an earlier stop.
        return;
    }
    guard->looked_at_ms = guard->spent_ms;
    guard->beats = 0;
    lua_getinfo(L, "S", event);
    bool is_games = event->what[0] != 'C' && !dio_lua_is_framework_chunk(event->source);
    if (is_games || guard->spent_ms > guard->stopped_at_ms + TIDYING_MS) {
        lua_pushstring(L, guard->report.message);
        lua_error(L);
    }
}

// The stack is read only when one call has lasted so long that Lua is not in the midst of moving
// it.
static void take_beat(void *context, int spent_ms)
{
    dio_guard *guard = context;
    guard->spent_ms = spent_ms;
    guard->beats++;
    int stuck_ms = spent_ms - guard->looked_at_ms;
    bool is_overdue = guard->busy_ms + stuck_ms > guard->limit_ms;
    if (stuck_ms > STUCK_MS && guard->beats > STUCK_BEATS && is_overdue) {
        dio_whereabouts where = dio_whereabouts_of(&guard->chain);
        bool is_games_own = where.for_game && !where.in_framework;
        if (is_games_own || is_out_of_patience(guard)) {
            stop_for_time(guard, !is_games_own);
            dio_watchdog_end_process(guard->report.message);
        }
    }
    arm(guard);
}

static void hear_heap(void *context, bool refused)
{
    dio_guard *guard = context;
    if (refused) {
        stop_for_memory(guard, "scripts and their levels", guard->limit_bytes);
    } else if (!guard->wants_look) {
        arm(guard);
    }
}

dio_guard *dio_guard_create(lua_State *L, dio_heap *heap)
{
    dio_guard *guard = dio_alloc(1, sizeof *guard);
    guard->heap = heap;
    guard->limit_ms = INT32_MAX / PATIENCE;
    guard->limit_bytes = SIZE_MAX / FOOTPRINT / 2;
    heap->crowded_at = SIZE_MAX;
    guard->limits =
        (dio_limits){DEFAULT_SECONDS, DEFAULT_SCRIPT_MEGABYTES, DEFAULT_SAVED_MEGABYTES};
    dio_guard_push_thread(guard, L);
    return guard;
}

void dio_guard_destroy(dio_guard *guard)
{
    if (guard->started) {
        dio_watchdog_stop();
    }
    guard->heap->crowded = NULL;
    lua_sethook(guard->chain.threads[0], NULL, 0, 0);
    free(guard);
}

void dio_guard_start(dio_guard *guard, dio_limits limits)
{
    dio_limits *kept = &guard->limits;
    kept->seconds = limits.seconds > 0 ? limits.seconds : kept->seconds;
    kept->script_megabytes =
        limits.script_megabytes > 0 ? limits.script_megabytes : kept->script_megabytes;
    kept->saved_megabytes =
        limits.saved_megabytes > 0 ? limits.saved_megabytes : kept->saved_megabytes;
    guard->limit_ms = (int)(kept->seconds * 1000);
    guard->limit_bytes = (size_t)(kept->script_megabytes * MEGABYTE);

    // With this margin, a game that is nearly at the limit is not for ever collecting.
    guard->heap->crowded_at = guard->limit_bytes + guard->limit_bytes / 8;
    guard->heap->full_at = 2 * guard->limit_bytes;
    guard->heap->crowded_context = guard;
    guard->heap->crowded = hear_heap;
    guard->started = true;
    dio_watchdog_start();
}

const dio_limits *dio_guard_limits(const dio_guard *guard)
{
    return &guard->limits;
}

void dio_guard_enter(dio_guard *guard, double now_seconds)
{
    guard->spent_ms = guard->looked_at_ms = guard->beats = guard->busy_ms = 0;
    guard->stopped = guard->wants_look = false;
    if (guard->started && now_seconds >= guard->weigh_at_seconds) {
        guard->weigh_at_seconds = now_seconds + SECONDS_BETWEEN_WEIGHINGS;
        guard->too_large = dio_process_footprint() > largest_footprint(guard);
    }
    if (guard->too_large) {
        arm(guard);
    }
    dio_watchdog_enter(take_beat, guard);
}

const char *dio_guard_leave(dio_guard *guard)
{
    dio_watchdog_leave();
    lua_sethook(guard->chain.threads[0], NULL, 0, 0);
    return guard->stopped ? guard->report.message : NULL;
}

bool dio_guard_push_thread(dio_guard *guard, lua_State *thread)
{
    if (guard->chain.count == DIO_MOST_NESTED_THREADS) {
        return false;
    }
    guard->chain.threads[guard->chain.count] = thread;
    guard->chain.count++;
    if (guard->wants_look) {
        arm(guard);
    }
    return true;
}

void dio_guard_pop_thread(dio_guard *guard)
{
    guard->chain.count--;
    if (guard->wants_look) {
        arm(guard);
    }
}

bool dio_guard_has_stopped(lua_State *thread)
{
    return lua_gethook(thread) == unwind;
}

void dio_guard_charge(dio_guard *guard, int milliseconds)
{
    guard->busy_ms += milliseconds;
    if (guard->busy_ms > guard->limit_ms) {
        stop_for_time(guard, false);
    }
}

// core.begin_long_work() -> what end_long_work needs
static int l_begin_long_work(lua_State *L)
{
    const dio_guard *guard = dio_lua_script(L)->guard;
    lua_pushinteger(L, guard->busy_ms);
    lua_pushinteger(L, guard->spent_ms);
    lua_pushinteger(L, guard->looks);
    return 3;
}

// core.end_long_work(busy, spent, looks). Work that proved short counts after all, so that an
// endless loop of it is stopped as soon as any other.
static int l_end_long_work(lua_State *L)
{
    dio_guard *guard = dio_lua_script(L)->guard;
    int took_ms = guard->spent_ms - (int)luaL_checkinteger(L, 2);
    guard->busy_ms = (int)luaL_checkinteger(L, 1);
    // One late beat can put much time down to very little work.
    bool was_long = took_ms > guard->limit_ms / 8 && guard->looks - luaL_checkinteger(L, 3) > 1;
    dio_guard_charge(guard, was_long ? 0 : took_ms);
    return 0;
}

void dio_lua_open_guard(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"begin_long_work", l_begin_long_work},
        {"end_long_work", l_end_long_work},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
