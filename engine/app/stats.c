#include "app/stats.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WARM_UP_FRAMES = 20 };

void dio_stats_add(dio_stats *stats, const dio_frame_report *frame)
{
    for (int i = 0; i < DIO_TIMING_COUNT; i++) {
        DIO_PUSH(stats->milliseconds[i], (float)(frame->seconds[i] * 1000));
    }
    stats->last = *frame;
}

static int compare_floats(const void *first, const void *second)
{
    float a = *(const float *)first;
    float b = *(const float *)second;
    return (a > b) - (a < b);
}

static void write_percentiles(FILE *file, const char *name, float *samples, size_t count)
{
    float p50 = 0;
    float p99 = 0;
    float most = 0;
    if (count > WARM_UP_FRAMES) {
        samples += WARM_UP_FRAMES;
        count -= WARM_UP_FRAMES;
    }
    if (count > 0) {
        qsort(samples, count, sizeof *samples, compare_floats);
        p50 = samples[(count - 1) / 2];
        p99 = samples[(size_t)ceil((double)count * 0.99) - 1];
        most = samples[count - 1];
    }
    fprintf(file, "  \"%s\": {\"p50\": %.4f, \"p99\": %.4f, \"max\": %.4f},\n", name, p50, p99,
            most);
}

bool dio_stats_write(dio_stats *stats, const char *path, dio_error *err)
{
    static const char *const names[DIO_TIMING_COUNT] = {"frame_ms", "script_ms", "sort_ms",
                                                        "collector_ms", "tick_ms"};
    FILE *file = fopen(path, "w");
    if (file) {
        fputs("{\n", file);
        for (int i = 0; i < DIO_TIMING_COUNT; i++) {
            write_percentiles(file, names[i], stats->milliseconds[i].items,
                              stats->milliseconds[i].count);
        }
        const dio_frame_report *last = &stats->last;
        fprintf(file, "  \"bytes_sent\": %" PRIu64 ",\n  \"bytes_received\": %" PRIu64 ",\n",
                last->bytes_sent, last->bytes_received);
        fprintf(file,
                "  \"sprites\": %u,\n  \"draw_calls\": %u,\n  \"fallback_cards\": %u,\n"
                "  \"script_bytes\": %zu\n}\n",
                last->sprites, last->draw_calls, last->fallback_cards, last->script_bytes);
    }
    return (file && fclose(file) == 0) ||
           dio_fail(err, "%s: cannot write the statistics: %s", path, strerror(errno));
}

void dio_stats_free(dio_stats *stats)
{
    for (int i = 0; i < DIO_TIMING_COUNT; i++) {
        free(stats->milliseconds[i].items);
    }
}
