// For a binding whose result comes from outside: a recording keeps it, and a replay gives it back.
#ifndef DIO_LUA_ANSWERS_H
#define DIO_LUA_ANSWERS_H

#include "lua/context.h"
#include "lua/taping.h"

bool dio_lua_is_replaying(lua_State *L);

// Does nothing unless the simulation is being recorded.
void dio_lua_record_answer(lua_State *L, const char *question, int64_t number, const char *data,
                           size_t size);

// NULL unless the simulation is being replayed. Raises if the recording asked something else.
// Borrowed until the next question.
const dio_tape_entry *dio_lua_recall_answer(lua_State *L, const char *question);

#endif
