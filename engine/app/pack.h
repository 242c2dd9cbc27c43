// `diorama pack`.
#ifndef DIO_APP_PACK_H
#define DIO_APP_PACK_H

#include "app/options.h"

// Returns the exit status.
int dio_pack_run(const dio_options *options);

#endif
