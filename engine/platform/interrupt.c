#include "platform/interrupt.h"

#include <signal.h>

static volatile sig_atomic_t requested;

static void note_request(int number)
{
    requested = 1;
    signal(number, SIG_DFL);
}

void dio_interrupt_catch(void)
{
    signal(SIGINT, note_request);
    signal(SIGTERM, note_request);
}

bool dio_interrupt_was_requested(void)
{
    return requested;
}
