// `diorama new`: writes a game to start from, and what an editor needs in order to check it.
#ifndef DIO_APP_STARTER_H
#define DIO_APP_STARTER_H

#include "app/options.h"

// Says what to do next on standard output, and returns the exit status.
int dio_starter_run(const dio_options *options);

#endif
