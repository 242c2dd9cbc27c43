#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): the C library names it.

#include "platform/watchdog.h"

#include <SDL.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

// Debuggers pass this one on without stopping, and it means nothing by default.
enum { BEAT_SIGNAL = SIGURG };

// A signal's handler has no argument to find this by.
static struct {
    dio_watchdog_beat *beat;
    void *context;
    int users;
    pthread_t watched;
    clockid_t clock;
    SDL_Thread *thread;
    SDL_sem *stopping;
    atomic_uint stretch;  // Odd during one.
    atomic_uint measured; // The stretch that `spent_ms` is of.
    atomic_int spent_ms;
} dog;

static void take_beat(int number)
{
    (void)number;
    int kept = errno;
    if (dog.measured == dog.stretch && dog.stretch % 2 == 1) {
        dog.beat(dog.context, dog.spent_ms);
    }
    errno = kept;
}

static int64_t processor_ms(void)
{
    struct timespec time = {0};
    clock_gettime(dog.clock, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static int watch(void *unused)
{
    (void)unused;
    int64_t began_ms = 0;
    while (SDL_SemWaitTimeout(dog.stopping, DIO_WATCHDOG_BEAT_MS / 2) == SDL_MUTEX_TIMEDOUT) {
        unsigned stretch = dog.stretch;
        if (stretch % 2 == 0) {
            continue;
        }
        int64_t now_ms = processor_ms();
        if (stretch != dog.measured) {
            began_ms = now_ms;
            dog.spent_ms = 0;
            dog.measured = stretch;
        } else if (now_ms - began_ms - dog.spent_ms >= DIO_WATCHDOG_BEAT_MS) {
            dog.spent_ms = (int)(now_ms - began_ms);
            pthread_kill(dog.watched, BEAT_SIGNAL);
        }
    }
    return 0;
}

void dio_watchdog_start(void)
{
    if (dog.users++ > 0) {
        return;
    }
    dog.watched = pthread_self();
    pthread_getcpuclockid(dog.watched, &dog.clock);

    struct sigaction action = {.sa_handler = take_beat, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(BEAT_SIGNAL, &action, NULL);
    // Whatever started the program may have left it blocked.
    sigaddset(&action.sa_mask, BEAT_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);

    dog.stopping = SDL_CreateSemaphore(0);
    dog.thread = dog.stopping ? SDL_CreateThread(watch, "watchdog", NULL) : NULL;
    if (!dog.thread) {
        dio_out_of_memory();
    }
}

void dio_watchdog_stop(void)
{
    if (--dog.users > 0) {
        return;
    }
    SDL_SemPost(dog.stopping);
    SDL_WaitThread(dog.thread, NULL);
    SDL_DestroySemaphore(dog.stopping);
}

void dio_watchdog_enter(dio_watchdog_beat *beat, void *context)
{
    dog.beat = beat;
    dog.context = context;
    dog.stretch++;
}

void dio_watchdog_leave(void)
{
    dog.stretch++;
}

void dio_watchdog_end_process(const char *message)
{
    if (write(STDERR_FILENO, message, strlen(message)) > 0) {
        (void)!write(STDERR_FILENO, "\n", 1);
    }
    _exit(EXIT_FAILURE);
}

size_t dio_process_footprint(void)
{
    char line[128] = "";
    FILE *figures = fopen("/proc/self/statm", "re");
    if (!figures) {
        return 0;
    }
    const char *resident = fgets(line, sizeof line, figures) ? strchr(line, ' ') : NULL;
    fclose(figures);
    return resident ? strtoull(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
}
