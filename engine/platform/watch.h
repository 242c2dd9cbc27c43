// Tells which files below some folders have been saved, added or removed. Never waits.
#ifndef DIO_PLATFORM_WATCH_H
#define DIO_PLATFORM_WATCH_H

#include "base/error.h"
#include "base/memory.h"

typedef struct dio_watch dio_watch;

// Paths count from the folder that was added. Each is listed once.
typedef DIO_ARRAY(char *) dio_changes;

// NULL on failure.
dio_watch *dio_watch_open(dio_error *err);
void dio_watch_close(dio_watch *watch); // Accepts NULL.

// Watches a folder and all that is or will be below it, but for what links lead to. Adding it again
// does nothing. A folder that cannot be watched is logged.
void dio_watch_add(dio_watch *watch, const char *folder);

// A save is often several steps, so changes are held back until they pause. Editors' own files are
// left out. NULL if there is nothing to tell; otherwise borrowed until the next call.
const dio_changes *dio_watch_poll(dio_watch *watch);

#endif
