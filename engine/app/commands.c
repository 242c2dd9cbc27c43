#include "app/commands.h"

#include "app/check.h"
#include "app/pack.h"
#include "app/run.h"
#include "app/starter.h"
#include "app/status.h"
#include "app/tester.h"
#include "app/viewer.h"

static int play(const dio_options *options)
{
    dio_run *run = dio_run_begin(*options);
    while (dio_run_frame(run)) {
    }
    return dio_run_end(run);
}

const dio_command_row DIO_COMMANDS[DIO_COMMAND_COUNT] = {
    [DIO_PLAY] = {NULL, "game", NULL, "[GAME]", "play a game's folder or zip, or else the sample",
                  play},
    [DIO_CHECK] = {"check", "game", "my-game", "check GAME",
                   "list the faults in its scripts, levels, assets and mods", dio_check_run},
    [DIO_PACK] = {"pack", "game", "my-game", "pack GAME",
                  "check it, and write the zip that players run", dio_pack_run},
    [DIO_VIEW] = {"view", "map", "levels/town.tmx", "view MAP", "look at a level's file",
                  dio_viewer_run},
    [DIO_STATUS] = {"status", "address", "192.168.1.20:7777", "status ADDRESS:PORT",
                    "print a server's level, mode and players as JSON", dio_status_run},
    [DIO_NEW] = {"new", "folder", "mygame", "new DIR", "start a game, ready to play",
                 dio_starter_run},
    [DIO_TEST] = {"test", "game", "mygame", "test GAME [TEXT]",
                  "run its tests, or those whose names have this text", dio_tester_run},
};
