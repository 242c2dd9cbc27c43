// Which of a game's files its players need.
#ifndef DIO_APP_SHIPPED_H
#define DIO_APP_SHIPPED_H

#include "files/files.h"

// Fills an empty listing, in order of path. Warns of each link or device that it passes over.
bool dio_shipped_list(const dio_files *files, dio_listing *out, dio_error *err);

#endif
