// What the parts of a run share: run_start.c, run_reload.c and the frames in run.c.
#ifndef DIO_APP_RUN_STATE_H
#define DIO_APP_RUN_STATE_H

#include "app/display.h"
#include "app/loading.h"
#include "app/pacer.h"
#include "app/reloader.h"
#include "app/replay.h"
#include "app/run.h"

struct dio_run {
    dio_options options;
    dio_game *game;
    dio_display *display;   // NULL when headless.
    dio_reloader *reloader; // NULL without --dev.
    dio_replay *replay;     // NULL without --record or --replay.
    dio_tools *tools;       // NULL unless an option wants them.
    dio_pacer pacer;
    double frame_due; // With --frames, while networked.
    dio_stats stats;
    int64_t frames;
    int status;
    bool has_started; // The game's first level was built.
    bool over;
    bool broken; // By something other than a script. Nothing more is run or written.
};

// Logs the message and ends the run. Returns false.
bool dio_run_give_up(dio_run *run, int status, const char *message);

// Whether no script has failed.
bool dio_run_is_sound(const dio_run *run);

// After a script fails, a run that somebody is watching goes on, as the error screen.
void dio_run_check(dio_run *run, bool succeeded);

// The same, for a step that a recording holds.
void dio_run_end_step(dio_run *run, bool succeeded);

// Takes the files. The game has an error if its scripts could not be loaded.
dio_game *dio_run_load_game(const dio_run *run, dio_files *files);
void dio_run_adopt_game(dio_run *run, dio_game *game);
void dio_run_start_game(dio_run *run);

// Takes in the files that have been saved since the last frame.
void dio_run_reload(dio_run *run);

#endif
