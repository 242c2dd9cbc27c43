// diorama status: asks a server what it is playing.
#ifndef DIO_APP_STATUS_H
#define DIO_APP_STATUS_H

#include "app/options.h"

// Returns the exit status.
int dio_status_run(const dio_options *options);

#endif
