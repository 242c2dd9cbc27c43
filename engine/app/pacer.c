#include "app/pacer.h"

#include <math.h>

static const double MOST_CATCH_UP_SECONDS = 0.1;

int dio_pacer_advance(dio_pacer *pacer, double now)
{
    pacer->owed_seconds += fmin(now - pacer->now, fmax(MOST_CATCH_UP_SECONDS, pacer->tick_seconds));
    pacer->now = now;
    double ticks = floor(pacer->owed_seconds / pacer->tick_seconds);
    pacer->owed_seconds = fmax(0, pacer->owed_seconds - ticks * pacer->tick_seconds);
    return (int)ticks;
}
