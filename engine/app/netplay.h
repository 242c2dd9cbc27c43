// The network's part in a run.
#ifndef DIO_APP_NETPLAY_H
#define DIO_APP_NETPLAY_H

#include "app/game.h"
#include "app/options.h"
#include "app/stats.h"
#include "lua/online.h"

bool dio_netplay_check(const dio_options *options, dio_error *err);

// Before the game is loaded. The options have passed the check.
void dio_netplay_allow(dio_game *game, const dio_options *options);

// With --frames, a game that others are in must still keep time. `*due` starts at 0.
void dio_netplay_pace(dio_game *game, double *due);

void dio_netplay_report(dio_game *game, dio_frame_report *report);

// After a script's error on a client: a nil is most often something that only the server has.
void dio_netplay_explain(dio_game *game);

// After a script's error: nobody is left waiting for a game that has stopped.
void dio_netplay_abandon(dio_game *game);

#endif
