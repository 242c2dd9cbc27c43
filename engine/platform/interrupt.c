#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.
#include "platform/interrupt.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t requested;

static void note_request(int number)
{
    (void)number;
    requested = 1;
}

void dio_interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = note_request};
    sigemptyset(&action.sa_mask);
    // timeout(1) sends this twice at once: to the process, and then to its group.
    sigaction(SIGTERM, &action, NULL);
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGINT, &action, NULL);
}

bool dio_interrupt_was_requested(void)
{
    return requested;
}
