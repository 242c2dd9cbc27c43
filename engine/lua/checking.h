// What `diorama check` asks of a script, in place of a run.
#ifndef DIO_LUA_CHECKING_H
#define DIO_LUA_CHECKING_H

#include "lua/script.h"

typedef enum dio_asset_kind {
    DIO_ASSET_IMAGE, // A picture, or a sheet's JSON.
    DIO_ASSET_SOUND,
    DIO_ASSET_FONT,
    DIO_ASSET_SHADER,
} dio_asset_kind;

// A file or a level that ended an earlier try, and is not run again.
typedef struct dio_stop {
    dio_path subject;
    dio_error cause;
} dio_stop;

// The script writes lines to standard error, each of which starts with one of these.
enum {
    DIO_TOLD_STEP = 1, // "DONE TOTAL"
    DIO_TOLD_SUBJECT,  // What is now running.
    DIO_TOLD_FAULT,    // "FILE", DIO_TOLD_SEPARATOR, "LINE: cause"
    DIO_TOLD_WARNING,  // The same.
    DIO_TOLD_NO_ID,    // game.lua gives none.
    DIO_TOLD_SEPARATOR = 31,
};

typedef struct dio_checking {
    bool only_replaced; // Leaves the mods out, and checks the files that they would hide.
    const dio_stop *stops;
    uint32_t stop_count;
    bool (*load_asset)(void *context, dio_asset_kind kind, const char *path, dio_error *err);
    void *context;
} dio_checking;

// Fails only if it is cut short. Each step has the time that one entry into Lua may take.
bool dio_script_check(dio_script *script, const dio_checking *checking);

#endif
