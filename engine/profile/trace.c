#include "profile/trace.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/clock.h"

// This is the format's plain list, which viewers accept even if a crash leaves it unclosed.
bool dio_trace_open(dio_trace *trace, const char *path, dio_error *err)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return dio_fail(err, "cannot write the trace %s: %s", path, strerror(errno));
    }
    *trace = (dio_trace){file, dio_copy_text(path, strlen(path)), dio_clock_seconds()};
    fputs("[{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,\"args\":{\"name\":\"Diorama\"}}",
          file);
    return true;
}

// A class is named after its file, so its name can be any bytes.
static void write_escaped(FILE *file, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t letter = dio_utf8_next(&text, end);
        if (letter < ' ' || letter == '"' || letter == '\\' ||
            letter == DIO_REPLACEMENT_CHARACTER) {
            fprintf(file, "\\u%04x", letter);
        } else {
            fwrite(start, 1, (size_t)(text - start), file);
        }
    }
}

static long long nanoseconds_at(const dio_trace *trace, double seconds)
{
    return llround(fmax(seconds - trace->began, 0) * 1e9);
}

// Both ends are rounded, and not the length, so that spans which meet do not overlap.
static void write_span(const dio_trace *trace, const dio_timed_zone *zone,
                       const dio_span_of_time *span)
{
    long long start = nanoseconds_at(trace, span->start);
    long long length = nanoseconds_at(trace, span->start + span->cost.seconds) - start;
    fputs(",\n{\"name\":\"", trace->file);
    write_escaped(trace->file, zone->owner);
    fputs(*zone->owner ? ":" : "", trace->file);
    write_escaped(trace->file, zone->name);
    fprintf(trace->file,
            "\",\"cat\":\"%s\",\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":%lld.%03lld,"
            "\"dur\":%lld.%03lld,\"args\":{\"calls\":%lld,\"bytes\":%lld}}",
            *zone->owner ? "class" : "phase", start / 1000, start % 1000, length / 1000,
            length % 1000, llround(span->cost.calls), llround(span->cost.bytes));
}

bool dio_trace_add(dio_trace *trace, const dio_profiler *profiler, size_t heap_bytes)
{
    // Backwards, since of two spans that begin together a viewer takes the first for the outer.
    for (uint32_t i = profiler->spans.count; i-- > 0;) {
        const dio_span_of_time *span = &profiler->spans.items[i];
        write_span(trace, &profiler->zones.items[span->zone], span);
    }
    fprintf(trace->file,
            ",\n{\"name\":\"script memory\",\"ph\":\"C\",\"pid\":1,\"ts\":%lld,"
            "\"args\":{\"bytes\":%zu}}",
            nanoseconds_at(trace, profiler->now) / 1000, heap_bytes);
    return !ferror(trace->file) && ftell(trace->file) < (long)DIO_LARGEST_TRACE_MEGABYTES << 20;
}

bool dio_trace_close(dio_trace *trace, dio_error *err)
{
    if (!trace->file) {
        return true;
    }
    fputs("]\n", trace->file);
    bool written = !ferror(trace->file);
    written = (fclose(trace->file) == 0 && written) ||
              dio_fail(err, "cannot write the trace %s: %s", trace->path, strerror(errno));
    free(trace->path);
    *trace = (dio_trace){0};
    return written;
}
