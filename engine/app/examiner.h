// One try at checking a game. It runs the game's scripts, so it is for a worker's process.
#ifndef DIO_APP_EXAMINER_H
#define DIO_APP_EXAMINER_H

#include "app/options.h"
#include "lua/checking.h"

// Tells what it finds as lua/checking.h describes. If it is cut short, it says why and returns
// false. It supplies `load_asset` itself.
bool dio_examine(const dio_options *options, dio_checking checking);

#endif
