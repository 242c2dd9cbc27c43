// `diorama test`: runs each of a game's own tests in a fresh game.
#ifndef DIO_APP_TESTER_H
#define DIO_APP_TESTER_H

#include "app/options.h"

// Reports on standard output, and returns the exit status.
int dio_tester_run(const dio_options *options);

#endif
