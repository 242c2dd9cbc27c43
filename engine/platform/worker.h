// Work in a process of its own, whose end, however it comes, is not the program's.
#ifndef DIO_PLATFORM_WORKER_H
#define DIO_PLATFORM_WORKER_H

#include "base/error.h"

typedef struct dio_worker_desc {
    int (*work)(void *context);                    // In a copy of this process. Returns its status.
    void (*hear)(void *context, const char *line); // Here: each line of its standard error.
    void *context;
} dio_worker_desc;

// Call while there is only one thread. The worker has no display and no standard output. Fails if
// it cannot start, if its status is not 0, or at an interrupt, which ends it.
bool dio_worker_run(const dio_worker_desc *desc, dio_error *err);

#endif
