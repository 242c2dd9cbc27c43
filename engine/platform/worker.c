#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): the C library names it.

#include "platform/worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/interrupt.h"

enum { MS_BETWEEN_LOOKS = 100 };

static _Noreturn void work(const dio_worker_desc *desc, const int ends[2])
{
    close(ends[0]);
    bool ready = dup2(ends[1], STDERR_FILENO) >= 0 && freopen("/dev/null", "w", stdout) &&
                 setenv("SDL_VIDEODRIVER", "offscreen", 1) == 0;
    exit(ready ? desc->work(desc->context) : EXIT_FAILURE);
}

// Returns when the worker has no more to say, or at an interrupt.
static void listen_to(int descriptor, const dio_worker_desc *desc)
{
    DIO_ARRAY(char) line = {0};
    for (ssize_t count = 1; count > 0 && !dio_interrupt_was_requested();) {
        if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, MS_BETWEEN_LOOKS) <= 0) {
            continue;
        }
        char heard[4096];
        count = read(descriptor, heard, sizeof heard);
        for (ssize_t i = 0; i < count; i++) {
            DIO_PUSH(line, heard[i]);
            if (heard[i] == '\n') {
                line.items[line.count - 1] = '\0';
                desc->hear(desc->context, line.items);
                line.count = 0;
            }
        }
    }
    free(line.items);
}

static bool await(pid_t worker, dio_error *err)
{
    if (dio_interrupt_was_requested()) {
        kill(worker, SIGKILL);
    }
    int status = 0;
    while (waitpid(worker, &status, 0) < 0 && errno == EINTR) {
    }
    if (dio_interrupt_was_requested()) {
        return dio_fail(err, "interrupted");
    }
    if (WIFSIGNALED(status)) {
        return dio_fail(err, "ended by a signal: %s", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) == 0 || dio_fail(err, "ended with status %d", WEXITSTATUS(status));
}

bool dio_worker_run(const dio_worker_desc *desc, dio_error *err)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return dio_fail(err, "cannot open a pipe: %s", strerror(errno));
    }
    signal(SIGCHLD, SIG_DFL); // If it came to us ignored, the worker's status would be lost.
    fflush(NULL);
    pid_t worker = fork();
    if (worker == 0) {
        work(desc, ends);
    }
    bool started = worker > 0 || dio_fail(err, "cannot start a process: %s", strerror(errno));
    close(ends[1]);
    listen_to(ends[0], desc);
    close(ends[0]);
    return started && await(worker, err);
}
