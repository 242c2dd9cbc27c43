// Turns real time into whole ticks.
#ifndef DIO_APP_PACER_H
#define DIO_APP_PACER_H

// Starts with only `tick_seconds` and `now` set.
typedef struct dio_pacer {
    double tick_seconds;
    double now;
    double owed_seconds; // Less than a tick.
} dio_pacer;

// How many ticks are due. After a stall the game slows down, rather than run ever more ticks a
// frame.
int dio_pacer_advance(dio_pacer *pacer, double now);

// The share of a tick by which a frame drawn now is behind the last one.
static inline double dio_pacer_lag(const dio_pacer *pacer)
{
    return 1 - pacer->owed_seconds / pacer->tick_seconds;
}

#endif
