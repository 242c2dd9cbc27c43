// Where a frame's time and allocations go. A zone is a phase of the frame, which counts all that
// happens inside it, or one hook of one class, which leaves out the zones that it calls.
#ifndef DIO_PROFILE_PROFILER_H
#define DIO_PROFILE_PROFILER_H

#include "base/slots.h"

enum {
    DIO_MOST_ZONES = 4096, // Any more are counted as one.
    DIO_DEEPEST_ZONE = 256,
    DIO_FRAMES_REMEMBERED = 120,
};

typedef struct dio_cost {
    double seconds, bytes, calls;
} dio_cost;

typedef struct dio_timed_zone {
    uint64_t key;
    char name[32];
    char owner[64];  // A hook's class. Empty for a phase.
    uint32_t parent; // The phase that a phase is part of, or DIO_NONE.
    dio_cost mean;   // A frame, over the last reading.
    double worst_seconds;

    dio_cost in_frame, in_reading;
    double worst_in_reading;
    dio_cost unspanned; // Of a hook, since a phase last began or ended.
} dio_timed_zone;

// A stretch of the frame. The calls of one hook within a phase are joined into one, and those are
// laid end to end, so a frame has few spans however many actors it has.
typedef struct dio_span_of_time {
    uint32_t zone;
    double start;
    dio_cost cost;
} dio_span_of_time;

typedef struct dio_profiler {
    DIO_ARRAY(dio_timed_zone) zones;            // The first is the whole frame.
    DIO_ARRAY(dio_span_of_time) spans;          // Of this frame, or of the one that has just ended.
    float frame_seconds[DIO_FRAMES_REMEMBERED]; // By frame, wrapping round.
    uint32_t frames;

    uint16_t places[2 * DIO_MOST_ZONES]; // By key: a zone's index plus one.
    struct dio_open_zone {
        uint32_t zone, phase;
        double start, bytes;
    } open[DIO_DEEPEST_ZONE];
    uint32_t depth;
    DIO_ARRAY(uint32_t) unspanned; // The hooks that have any such cost,
    double unspanned_since;        // and when that began.
    double now, bytes;
    const uint64_t *meter;
    uint64_t metered;
    uint32_t frames_in_reading;
} dio_profiler;

dio_profiler *dio_profiler_create(void);
void dio_profiler_destroy(dio_profiler *profiler); // Accepts NULL.

// Borrows a count of all the bytes ever allocated, until it is given another.
void dio_profiler_meter(dio_profiler *profiler, const uint64_t *allocated);

// Ends whatever is open, and begins one of the frame's outermost phases. The first begins the
// frame. Accepts a NULL profiler.
void dio_profiler_stage(dio_profiler *profiler, const char *name);

// Begins a hook, or with no `owner`, a phase. Returns what to leave it with.
uint32_t dio_profiler_enter(dio_profiler *profiler, const char *name, const char *owner);

// Also ends the zones inside it, which an error may have left open.
void dio_profiler_leave(dio_profiler *profiler, uint32_t depth);

// A frame that does not count has its spans, but leaves the readings as they are.
void dio_profiler_end_frame(dio_profiler *profiler, bool counts);

#endif
