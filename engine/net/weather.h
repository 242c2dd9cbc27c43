// A bad connection, for --simulate.
#ifndef DIO_NET_WEATHER_H
#define DIO_NET_WEATHER_H

#include <stdint.h>

#include "base/error.h"

// {0} is a perfect one.
typedef struct dio_weather {
    double delay_ms, jitter_ms; // A round trip takes the delay, give or take the jitter.
    double loss_percent;        // Each way.
    uint64_t seed;
} dio_weather;

// Reads "delay=150,jitter=20,loss=10", or any part of it.
bool dio_weather_parse(const char *text, dio_weather *out, dio_error *err);

static inline bool dio_weather_is_bad(const dio_weather *weather)
{
    return weather->delay_ms > 0 || weather->jitter_ms > 0 || weather->loss_percent > 0;
}

#endif
