// One run of a game, from loading it to the exit status. Says what goes wrong on standard error.
#ifndef DIO_APP_RUN_H
#define DIO_APP_RUN_H

#include "app/options.h"

typedef struct dio_run dio_run;

// Never NULL: a run that could not begin has no frames, and ends with its status.
dio_run *dio_run_begin(dio_options options);

// Takes input, ticks and draws. Returns false when the run is over.
bool dio_run_frame(dio_run *run);

// Frees the run, and returns the exit status.
int dio_run_end(dio_run *run);

#endif
