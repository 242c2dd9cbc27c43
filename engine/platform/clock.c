#include "platform/clock.h"

#include <SDL.h>
#include <math.h>
#include <time.h>

double dio_clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void dio_clock_sleep(double seconds)
{
    if (seconds > 0) {
        SDL_Delay((Uint32)ceil(seconds * 1000));
    }
}

uint32_t dio_clock_seed(void)
{
    return (uint32_t)(SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL));
}
