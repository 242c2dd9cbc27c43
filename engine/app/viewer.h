// `diorama view`: a map in a window that pans and zooms, or else in a PNG.
#ifndef DIO_APP_VIEWER_H
#define DIO_APP_VIEWER_H

#include "app/options.h"

// Returns the exit status, and says what goes wrong on standard error.
int dio_viewer_run(const dio_options *options);

#endif
