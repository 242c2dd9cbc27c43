#include "profile/profiler.h"

#include <math.h>
#include <stdio.h>

#include "platform/clock.h"

enum { FRAMES_A_READING = 30 };

static uint64_t mix(uint64_t key, const char *text)
{
    do {
        key = (key ^ (unsigned char)*text) * 0x100000001b3U;
    } while (*text++);
    return key;
}

static uint32_t find_zone(dio_profiler *profiler, const char *name, const char *owner,
                          uint32_t parent)
{
    uint64_t key = mix(mix(0xcbf29ce484222325U + parent, name), owner);
    uint32_t at = (uint32_t)(key >> 32) % DIO_COUNT(profiler->places);
    for (; profiler->places[at]; at = (at + 1) % DIO_COUNT(profiler->places)) {
        if (profiler->zones.items[profiler->places[at] - 1].key == key) {
            return profiler->places[at] - 1U;
        }
    }
    bool is_last = profiler->zones.count == DIO_MOST_ZONES - 1;
    if (profiler->zones.count < DIO_MOST_ZONES) {
        dio_timed_zone zone = {key, .parent = parent};
        snprintf(zone.name, sizeof zone.name, "%s", is_last ? "the rest" : name);
        snprintf(zone.owner, sizeof zone.owner, "%s", is_last ? "all" : owner);
        DIO_PUSH(profiler->zones, zone);
        profiler->places[at] = (uint16_t)profiler->zones.count;
    }
    return profiler->zones.count - 1;
}

dio_profiler *dio_profiler_create(void)
{
    dio_profiler *profiler = dio_alloc(1, sizeof *profiler);
    find_zone(profiler, "frame", "", DIO_NONE);
    return profiler;
}

void dio_profiler_destroy(dio_profiler *profiler)
{
    if (profiler) {
        free(profiler->zones.items);
        free(profiler->spans.items);
        free(profiler->unspanned.items);
        free(profiler);
    }
}

void dio_profiler_meter(dio_profiler *profiler, const uint64_t *allocated)
{
    profiler->meter = allocated;
    profiler->metered = *allocated;
}

static void add_cost(dio_cost *to, dio_cost more)
{
    *to = (dio_cost){to->seconds + more.seconds, to->bytes + more.bytes, to->calls + more.calls};
}

static void charge_hook(dio_profiler *profiler, uint32_t index, dio_cost cost)
{
    dio_timed_zone *zone = &profiler->zones.items[index];
    if (zone->unspanned.calls == 0 && zone->unspanned.seconds == 0) {
        DIO_PUSH(profiler->unspanned, index);
    }
    add_cost(&zone->unspanned, cost);
}

static bool is_hook(const dio_profiler *profiler, uint32_t zone)
{
    return profiler->zones.items[zone].owner[0] != '\0';
}

// Reads the clock and the meter. What has passed is the innermost zone's, if that is a hook.
static void catch_up(dio_profiler *profiler)
{
    uint64_t metered = profiler->meter ? *profiler->meter : 0;
    double now = dio_clock_seconds();
    dio_cost passed = {now - profiler->now, (double)(metered - profiler->metered), 0};
    profiler->now = now;
    profiler->metered = metered;
    profiler->bytes += passed.bytes;
    if (profiler->depth > 0 && is_hook(profiler, profiler->open[profiler->depth - 1].zone)) {
        charge_hook(profiler, profiler->open[profiler->depth - 1].zone, passed);
    }
}

static void add_span(dio_profiler *profiler, uint32_t zone, double start, dio_cost cost)
{
    DIO_PUSH(profiler->spans, (dio_span_of_time){zone, start, cost});
    add_cost(&profiler->zones.items[zone].in_frame, cost);
}

static void span_hooks(dio_profiler *profiler)
{
    double start = profiler->unspanned_since;
    for (uint32_t i = 0; i < profiler->unspanned.count; i++) {
        dio_cost *cost = &profiler->zones.items[profiler->unspanned.items[i]].unspanned;
        add_span(profiler, profiler->unspanned.items[i], start, *cost);
        start += cost->seconds;
        *cost = (dio_cost){0};
    }
    profiler->unspanned.count = 0;
    profiler->unspanned_since = profiler->now;
}

static void open_zone(dio_profiler *profiler, uint32_t zone, uint32_t phase)
{
    if (is_hook(profiler, zone)) {
        charge_hook(profiler, zone, (dio_cost){.calls = 1});
    } else {
        span_hooks(profiler);
        phase = zone;
    }
    profiler->open[profiler->depth++] =
        (struct dio_open_zone){zone, phase, profiler->now, profiler->bytes};
}

uint32_t dio_profiler_enter(dio_profiler *profiler, const char *name, const char *owner)
{
    uint32_t depth = profiler->depth;
    if (depth > 0 && depth < DIO_DEEPEST_ZONE) {
        uint32_t phase = profiler->open[depth - 1].phase;
        uint32_t zone = find_zone(profiler, name, owner ? owner : "", owner ? DIO_NONE : phase);
        catch_up(profiler);
        open_zone(profiler, zone, phase);
    }
    return depth;
}

void dio_profiler_leave(dio_profiler *profiler, uint32_t depth)
{
    catch_up(profiler);
    while (profiler->depth > depth) {
        const struct dio_open_zone *open = &profiler->open[--profiler->depth];
        if (!is_hook(profiler, open->zone)) {
            span_hooks(profiler);
            add_span(profiler, open->zone, open->start,
                     (dio_cost){profiler->now - open->start, profiler->bytes - open->bytes, 1});
        }
    }
}

void dio_profiler_stage(dio_profiler *profiler, const char *name)
{
    if (!profiler) {
        return;
    }
    dio_profiler_leave(profiler, 1);
    if (profiler->depth == 0) {
        profiler->spans.count = 0;
        open_zone(profiler, 0, 0);
    }
    dio_profiler_enter(profiler, name, NULL);
}

static void take_reading(dio_timed_zone *zone, double frames)
{
    dio_cost sum = zone->in_reading;
    zone->mean = (dio_cost){sum.seconds / frames, sum.bytes / frames, sum.calls / frames};
    zone->worst_seconds = zone->worst_in_reading;
}

static void count_frame(dio_profiler *profiler)
{
    profiler->frame_seconds[profiler->frames++ % DIO_FRAMES_REMEMBERED] =
        (float)profiler->zones.items[0].in_frame.seconds;
    bool is_whole = ++profiler->frames_in_reading == FRAMES_A_READING;
    for (uint32_t i = 0; i < profiler->zones.count; i++) {
        dio_timed_zone *zone = &profiler->zones.items[i];
        add_cost(&zone->in_reading, zone->in_frame);
        zone->worst_in_reading = fmax(zone->worst_in_reading, zone->in_frame.seconds);
        if (is_whole || profiler->frames < FRAMES_A_READING) {
            take_reading(zone, profiler->frames_in_reading);
        }
        if (is_whole) {
            zone->in_reading = (dio_cost){0};
            zone->worst_in_reading = 0;
        }
    }
    profiler->frames_in_reading %= FRAMES_A_READING;
}

void dio_profiler_end_frame(dio_profiler *profiler, bool counts)
{
    dio_profiler_leave(profiler, 0);
    if (counts) {
        count_frame(profiler);
    }
    for (uint32_t i = 0; i < profiler->zones.count; i++) {
        profiler->zones.items[i].in_frame = (dio_cost){0};
    }
}
