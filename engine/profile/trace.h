// A profiler's frames as a file in Chrome's trace event format, which Perfetto also reads.
#ifndef DIO_PROFILE_TRACE_H
#define DIO_PROFILE_TRACE_H

#include <stdio.h>

#include "base/error.h"
#include "profile/profiler.h"

enum { DIO_LARGEST_TRACE_MEGABYTES = 256 }; // About the most that Chrome's viewer opens.

// {0} is closed.
typedef struct dio_trace {
    FILE *file;
    char *path;
    double began; // On the profiler's clock.
} dio_trace;

bool dio_trace_open(dio_trace *trace, const char *path, dio_error *err);

// Adds the frame that has just ended. False if the trace is now full, or cannot be written.
bool dio_trace_add(dio_trace *trace, const dio_profiler *profiler, size_t heap_bytes);

// Says whether all of it was written. Does nothing to one that is closed.
bool dio_trace_close(dio_trace *trace, dio_error *err);

#endif
