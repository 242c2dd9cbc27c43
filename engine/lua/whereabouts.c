#include "lua/whereabouts.h"

#include <string.h>

#include "lua/errors.h"

#define LONG_WORK_CHUNK DIO_LUA_FRAMEWORK_CHUNK "foundation/long_work.lua"

enum { MOST_LEVELS_SEARCHED = 500, MOST_LINES_SHOWN = 12 };

// Goes through the frames of Lua functions, from the innermost out.
typedef struct walk {
    const dio_thread_chain *chain;
    int threads_left, level;
    lua_Debug frame;
} walk;

static bool advance(walk *at)
{
    while (at->threads_left > 0) {
        lua_State *thread = at->chain->threads[at->threads_left - 1];
        if (at->level == MOST_LEVELS_SEARCHED || !lua_getstack(thread, at->level++, &at->frame)) {
            at->threads_left--;
            at->level = 0;
        } else if (lua_getinfo(thread, "Sl", &at->frame) && at->frame.currentline > 0) {
            return true;
        }
    }
    return false;
}

dio_whereabouts dio_whereabouts_of(const dio_thread_chain *chain)
{
    dio_whereabouts found = {0};
    walk at = {.chain = chain, .threads_left = chain->count};
    bool has_called_out = false; // Until it has, long work is only beginning or ending.
    while (!found.for_game && advance(&at)) {
        bool is_long_work = strcmp(at.frame.source, LONG_WORK_CHUNK) == 0;
        if (is_long_work && has_called_out) {
            break;
        }
        has_called_out |= !is_long_work;
        found.for_game = !dio_lua_is_framework_chunk(at.frame.source);
        found.in_framework |= !found.for_game;
    }
    return found;
}

bool dio_whereabouts_report(const dio_thread_chain *chain, const char *cause, dio_error *report)
{
    dio_error_set(report, "%s", cause);
    int shown = 0;
    walk at = {.chain = chain, .threads_left = chain->count};
    while (shown < MOST_LINES_SHOWN && advance(&at)) {
        const lua_Debug *frame = &at.frame;
        if (dio_lua_is_framework_chunk(frame->source)) {
            continue;
        }
        const char *file = frame->source[0] == '@' ? frame->source + 1 : frame->short_src;
        if (shown++ == 0) {
            dio_error_set(report, "%.300s:%d: %s", file, frame->currentline, cause);
        } else {
            dio_error_set(report, "%s\n    from %s:%d", report->message, file, frame->currentline);
        }
    }
    return shown > 0;
}
