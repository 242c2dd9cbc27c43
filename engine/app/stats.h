// What --stats writes.
#ifndef DIO_APP_STATS_H
#define DIO_APP_STATS_H

#include "base/error.h"
#include "base/memory.h"

typedef enum dio_timing {
    DIO_TIMING_FRAME,
    DIO_TIMING_SCRIPT,
    DIO_TIMING_SORT,
    DIO_TIMING_COLLECTOR,
    DIO_TIMING_TICK,
    DIO_TIMING_COUNT
} dio_timing;

typedef struct dio_frame_report {
    double seconds[DIO_TIMING_COUNT];
    uint32_t sprites, draw_calls, fallback_cards;
    size_t script_bytes;
    uint64_t bytes_sent, bytes_received; // In the whole run.
} dio_frame_report;

// {0} is empty.
typedef struct dio_stats {
    DIO_ARRAY(float) milliseconds[DIO_TIMING_COUNT];
    dio_frame_report last;
} dio_stats;

void dio_stats_add(dio_stats *stats, const dio_frame_report *frame);

// Reorders the samples, so it comes last.
bool dio_stats_write(dio_stats *stats, const char *path, dio_error *err);

void dio_stats_free(dio_stats *stats);

#endif
