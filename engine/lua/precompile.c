// A tool for the build: `precompile NAME FILE` prints one of the framework's files as bytecode.
// Parsing them all at each start would be most of the time that Lua takes before a first frame.
#include <lauxlib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "lua/chunks.h"

static const char *read_block(lua_State *L, void *file, size_t *size)
{
    (void)L;
    static char block[BUFSIZ];
    *size = fread(block, 1, sizeof block, file);
    return block;
}

static int write_block(lua_State *L, const void *block, size_t size, void *file)
{
    (void)L;
    return size > 0 && fwrite(block, size, 1, file) != 1;
}

int main(int argc, char **argv)
{
    FILE *source = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (!source) {
        fputs("Usage: precompile NAME FILE, where the file can be read\n", stderr);
        return EXIT_FAILURE;
    }
    lua_State *L = luaL_newstate();
    const char *chunk_name = lua_pushfstring(L, DIO_LUA_FRAMEWORK_CHUNK "%s", argv[1]);
    bool loaded = lua_load(L, read_block, source, chunk_name, "t") == LUA_OK;
    if (!loaded) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    bool written = loaded && !ferror(source) && lua_dump(L, write_block, stdout, false) == 0;
    lua_close(L);
    fclose(source);
    return written && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
