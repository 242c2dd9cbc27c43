// A script that has to be stopped may leave nothing to go on with, not even the process. So a
// worker does the checking, and after a stop another starts afresh, without what was running.
#include "app/check.h"

#include <stdio.h>
#include <string.h>

#include "app/examiner.h"
#include "platform/interrupt.h"
#include "platform/progress.h"
#include "platform/worker.h"

typedef struct finding {
    char *file; // Owns the cause too.
    long line;
    const char *cause; // From its colon on.
    bool is_fault;
} finding;

typedef struct check {
    const dio_options *options;
    bool only_replaced, lacks_id;
    DIO_ARRAY(finding) findings;
    DIO_ARRAY(dio_stop) stops;

    // Of the present worker.
    long done, total;
    dio_stop last; // Its subject, and what it has said since.
} check;

static int work(void *context)
{
    const check *c = context;
    dio_checking checking = {
        .only_replaced = c->only_replaced, .stops = c->stops.items, .stop_count = c->stops.count};
    return dio_examine(c->options, checking) ? 0 : DIO_EXIT_FAULT;
}

static void keep_finding(check *c, const char *text, bool is_fault)
{
    finding found = {.file = dio_copy_text(text, strlen(text)), .is_fault = is_fault};
    char *rest = found.file + strcspn(found.file, (char[]){DIO_TOLD_SEPARATOR, '\0'});
    if (*rest) {
        *rest++ = '\0';
    }
    found.line = strtol(rest, &rest, 10);
    found.cause = rest;
    DIO_PUSH(c->findings, found);
}

static void hear(void *context, const char *line)
{
    check *c = context;
    char *rest = NULL;
    switch (*line) {
    case DIO_TOLD_STEP:
        c->done = strtol(line + 1, &rest, 10);
        c->total = strtol(rest, NULL, 10);
        break;
    case DIO_TOLD_SUBJECT:
        c->last = (dio_stop){0};
        snprintf(c->last.subject.text, sizeof c->last.subject.text, "%s", line + 1);
        dio_progress_show("Checking", c->done, c->total, line + 1);
        break;
    case DIO_TOLD_FAULT:
    case DIO_TOLD_WARNING:
        keep_finding(c, line + 1, *line == DIO_TOLD_FAULT);
        break;
    case DIO_TOLD_NO_ID:
        c->lacks_id = true;
        break;
    default:
        dio_error_set(&c->last.cause, "%s%s%s", c->last.cause.message,
                      *c->last.cause.message ? "\n" : "", line);
    }
}

static void forget_findings(check *c, uint32_t kept)
{
    while (c->findings.count > kept) {
        free(c->findings.items[--c->findings.count].file);
    }
}

static bool would_get_further(const check *c)
{
    for (uint32_t i = 0; i < c->stops.count; i++) {
        if (strcmp(c->stops.items[i].subject.text, c->last.subject.text) == 0) {
            return false;
        }
    }
    return *c->last.subject.text && !dio_interrupt_was_requested();
}

static bool run_pass(check *c, bool only_replaced, dio_error *err)
{
    uint32_t kept = c->findings.count;
    c->only_replaced = only_replaced;
    for (;;) {
        c->last = (dio_stop){0};
        if (dio_worker_run(&(dio_worker_desc){work, hear, c}, err)) {
            return true;
        }
        if (!*c->last.cause.message || dio_interrupt_was_requested()) {
            dio_error_set(&c->last.cause, "the check was cut short: %s", err->message);
        }
        if (!would_get_further(c)) {
            *err = c->last.cause;
            return false;
        }
        DIO_PUSH(c->stops, c->last);
        forget_findings(c, kept);
    }
}

static int compare_findings(const void *first, const void *second)
{
    const finding *a = first, *b = second;
    int by_file = strcmp(a->file, b->file);
    int by_line = (a->line > b->line) - (a->line < b->line);
    return by_file ? by_file : by_line ? by_line : strcmp(a->cause, b->cause);
}

// Returns how many are faults.
static uint32_t print_findings(check *c, bool warns)
{
    if (c->findings.count > 0) {
        qsort(c->findings.items, c->findings.count, sizeof(finding), compare_findings);
    }
    uint32_t faults = 0;
    for (uint32_t i = 0; i < c->findings.count; i++) {
        const finding *one = &c->findings.items[i];
        if ((one->is_fault || warns) && (i == 0 || compare_findings(one - 1, one) != 0)) {
            dio_log("%s:%ld%s", one->file, one->line, one->cause);
            faults += one->is_fault;
        }
    }
    return faults;
}

bool dio_check_game(const dio_options *options, bool warns, dio_check_result *out, dio_error *err)
{
    check c = {.options = options};
    bool finished = run_pass(&c, false, err) && run_pass(&c, true, err);
    dio_progress_clear();
    *out = (dio_check_result){print_findings(&c, warns), c.lacks_id};
    forget_findings(&c, 0);
    free(c.findings.items);
    free(c.stops.items);
    return finished;
}

int dio_check_run(const dio_options *options)
{
    dio_check_result result;
    dio_error err;
    if (!dio_check_game(options, true, &result, &err)) {
        dio_log("diorama: %s", err.message);
        return DIO_EXIT_FAULT;
    }
    if (result.faults == 0) {
        dio_log("diorama: no faults");
        return 0;
    }
    dio_log("diorama: %u fault%s", result.faults, result.faults == 1 ? "" : "s");
    return DIO_EXIT_FAULT;
}
