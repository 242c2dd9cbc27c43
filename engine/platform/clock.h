// Real time, which paces the game but never enters it.
#ifndef DIO_PLATFORM_CLOCK_H
#define DIO_PLATFORM_CLOCK_H

#include <stdint.h>

// From an arbitrary start. Never goes back.
double dio_clock_seconds(void);

void dio_clock_sleep(double seconds);

// Differs from run to run.
uint32_t dio_clock_seed(void);

#endif
