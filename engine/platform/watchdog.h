// Interrupts the calling thread while one stretch of its work goes on for long. It measures that
// thread's processor time, so a busy or sleeping machine, a debugger or a slow disk adds none.
// A stretch that is shorter than a beat is never interrupted. It watches one thread in a process.
#ifndef DIO_PLATFORM_WATCHDOG_H
#define DIO_PLATFORM_WATCHDOG_H

#include <stddef.h>

enum { DIO_WATCHDOG_BEAT_MS = 20 };

// Runs on the watched thread between any two instructions, as a signal's handler does.
typedef void dio_watchdog_beat(void *context, int spent_ms);

// It runs until there have been as many stops as starts.
void dio_watchdog_start(void);
void dio_watchdog_stop(void);

// Around a stretch. Neither calls the system.
void dio_watchdog_enter(dio_watchdog_beat *beat, void *context);
void dio_watchdog_leave(void);

// For a beat: writes a line to standard error, and ends the process with status 1.
_Noreturn void dio_watchdog_end_process(const char *message);

// The bytes of the machine's memory that the process occupies. 0 if the system does not say.
size_t dio_process_footprint(void);

#endif
