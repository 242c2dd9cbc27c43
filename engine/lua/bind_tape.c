// What a recording keeps for the framework. foundation/tape.lua is the way to use it.
#include <string.h>

#include "lua/answers.h"
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/plain.h"

bool dio_lua_is_replaying(lua_State *L)
{
    const dio_taping *taping = dio_lua_script(L)->taping;
    return taping && taping->reader;
}

// Drawing happens a different number of times in each run, so it has no part in a recording.
static dio_taping *live_taping(lua_State *L)
{
    const dio_script *script = dio_lua_script(L);
    bool is_live = script->taping && script->taping->is_live && script->phase == DIO_PHASE_SIMULATE;
    return is_live ? script->taping : NULL;
}

void dio_lua_record_answer(lua_State *L, const char *question, int64_t number, const char *data,
                           size_t size)
{
    const dio_taping *taping = live_taping(L);
    if (taping && taping->writer) {
        dio_tape_write(taping->writer,
                       (dio_tape_entry){DIO_TAPE_ANSWER, question, number, data, .size = size});
    }
}

static const dio_tape_entry *take_named(dio_tape_reader *reader, dio_tape_kind kind,
                                        const char *name)
{
    const dio_tape_entry *next = dio_tape_peek(reader);
    return next && strcmp(next->name, name) == 0 ? dio_tape_take(reader, kind) : NULL;
}

const dio_tape_entry *dio_lua_recall_answer(lua_State *L, const char *question)
{
    dio_taping *taping = live_taping(L);
    if (!taping || !taping->reader) {
        return NULL;
    }
    const dio_tape_entry *answer = take_named(taping->reader, DIO_TAPE_ANSWER, question);
    if (!answer) {
        if (!*taping->unanswered.message) {
            dio_error_set(&taping->unanswered, "%s", question);
        }
        dio_lua_raise(L, "the recording has no answer to \"%s\"", question);
    }
    return answer;
}

static int push_data(lua_State *L, const dio_tape_entry *entry)
{
    dio_error err;
    if (!dio_lua_unpack(L, entry->data, entry->size, &err) || !lua_istable(L, -1)) {
        dio_lua_raise(L, "the recording's \"%s\" makes no sense", entry->name);
    }
    return 1;
}

// The tables that packing makes are not the game's, and a replay would not make them.
static dio_tape_entry pack_entry(lua_State *L, dio_tape_kind kind)
{
    const char *name = dio_lua_string(L, 1, "a name");
    luaL_checktype(L, 2, LUA_TTABLE);
    dio_heap *heap = &dio_lua_script(L)->heap;
    uint64_t made = heap->made[false];
    dio_lua_pack(L, 2, name, DIO_LARGEST_TAPE_DATA);
    heap->made[false] = made;
    return (dio_tape_entry){kind, name, 0, lua_tostring(L, -1), .size = lua_rawlen(L, -1)};
}

// core.tape_mode() -> "recording" | "replaying" | nil, whether this moment is on the tape
static int l_tape_mode(lua_State *L)
{
    const dio_taping *taping = dio_lua_script(L)->taping;
    lua_pushstring(L, !taping ? NULL : taping->reader ? "replaying" : "recording");
    lua_pushboolean(L, live_taping(L) != NULL);
    return 2;
}

// core.off_tape(fn, ...) -> its results. What it asks is not recorded, and what it makes is
// numbered apart.
static int l_off_tape(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    luaL_checkany(L, 1);
    luaL_argcheck(L, script->taping, 1, "there is no tape");
    bool was_live = script->taping->is_live, was_apart = script->heap.apart;
    script->taping->is_live = false;
    script->heap.apart = true;
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    script->taping->is_live = was_live;
    script->heap.apart = was_apart;
    return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

// core.record_answer(question, values) -> a copy, made just as a replay will make it
static int l_record_answer(lua_State *L)
{
    dio_tape_entry answer = pack_entry(L, DIO_TAPE_ANSWER);
    dio_lua_record_answer(L, answer.name, 0, answer.data, answer.size);
    return push_data(L, &answer);
}

// core.recall_answer(question) -> values
static int l_recall_answer(lua_State *L)
{
    const dio_tape_entry *answer = dio_lua_recall_answer(L, dio_lua_string(L, 1, "a question"));
    return answer ? push_data(L, answer) : 0;
}

// core.record_note(topic, values)
static int l_record_note(lua_State *L)
{
    const dio_taping *taping = live_taping(L);
    if (taping && taping->writer) {
        dio_tape_write(taping->writer, pack_entry(L, DIO_TAPE_NOTE));
    }
    return 0;
}

// core.recall_note(topic) -> values, if such a note comes next
static int l_recall_note(lua_State *L)
{
    const char *topic = dio_lua_string(L, 1, "a topic");
    const dio_taping *taping = live_taping(L);
    const dio_tape_entry *note =
        taping && taping->reader ? take_named(taping->reader, DIO_TAPE_NOTE, topic) : NULL;
    return note ? push_data(L, note) : 0;
}

// core.finish_recording(reason)
static int l_finish_recording(lua_State *L)
{
    const char *reason = dio_lua_string(L, 1, "a reason");
    dio_taping *taping = live_taping(L);
    if (taping && taping->writer) {
        dio_error_set(&taping->finished, "%s", reason);
        taping->is_live = false;
    }
    return 0;
}

// core.quote(text) -> a recording's text, fit for the log
static int l_quote(lua_State *L)
{
    lua_pushstring(L, dio_tape_quote(luaL_checkstring(L, 1)).message);
    return 1;
}

void dio_lua_open_tape(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"tape_mode", l_tape_mode},
        {"off_tape", l_off_tape},
        {"record_answer", l_record_answer},
        {"recall_answer", l_recall_answer},
        {"record_note", l_record_note},
        {"recall_note", l_recall_note},
        {"finish_recording", l_finish_recording},
        {"quote", l_quote},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
