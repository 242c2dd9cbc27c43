// Ctrl+C and SIGTERM, as a request to end the run in good order.
#ifndef DIO_PLATFORM_INTERRUPT_H
#define DIO_PLATFORM_INTERRUPT_H

#include <stdbool.h>

// After this they are only noted. A second Ctrl+C ends the process, for a script that is stuck.
void dio_interrupt_catch(void);

bool dio_interrupt_was_requested(void);

#endif
