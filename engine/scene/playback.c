#include "scene/playback.h"

#include <math.h>

// Six sixtieths of a second must end a frame of 100 ms, however the sum was rounded.
static const double ROUNDING_SECONDS = 1e-9;

static const uint32_t ALL_EVENTS = UINT32_MAX;

// Keeps a very fast animation from costing more than one lap a tick.
static void skip_whole_laps(dio_playback *playback)
{
    const dio_animation *animation = playback->animation;
    double laps = floor(playback->seconds / animation->lap_seconds);
    if (animation->step_limit > 0) {
        uint32_t laps_left = (animation->step_limit - 1 - playback->step) / animation->lap_length;
        laps = fmin(laps, laps_left);
        playback->step += (uint32_t)laps * animation->lap_length;
    }
    playback->seconds -= laps * animation->lap_seconds;
}

static double duration_of(const dio_playback *playback, const dio_sheet *sheet)
{
    double even = playback->animation->step_seconds;
    return even > 0 ? even : sheet->frames[dio_playback_frame(playback)].duration_seconds;
}

// Leaves the present frame, or finishes on it, if its time is up.
static bool step_on(dio_playback *playback, const dio_sheet *sheet)
{
    const dio_animation *animation = playback->animation;
    double duration = duration_of(playback, sheet);
    if (playback->finished || playback->seconds + ROUNDING_SECONDS < duration) {
        return false;
    }
    playback->seconds -= duration;
    if (animation->step_limit == 0) {
        playback->step = (playback->step + 1) % animation->lap_length;
    } else if (playback->step + 1 < animation->step_limit) {
        playback->step++;
    } else {
        playback->finished = true;
    }
    return true;
}

uint32_t dio_playback_advance(dio_playback *playback, const dio_sheet *sheet, double seconds)
{
    playback->played_seconds += seconds;
    playback->seconds += seconds;
    playback->events_told = ALL_EVENTS;
    if (playback->seconds >= playback->animation->lap_seconds) {
        skip_whole_laps(playback);
    }
    while (step_on(playback, sheet)) {
    }
    return dio_playback_frame(playback);
}

void dio_playback_seek(dio_playback *playback, const dio_sheet *sheet, double seconds)
{
    *playback = (dio_playback){.animation = playback->animation};
    if (seconds > 0) {
        dio_playback_advance(playback, sheet, seconds);
    }
    if (playback->finished) {
        playback->finished = false;
        playback->seconds = duration_of(playback, sheet);
    }
}

void dio_playback_give(dio_playback *playback, double seconds)
{
    playback->played_seconds += seconds;
    playback->seconds += seconds;
    playback->behind = !playback->finished;
}

// The frame's own come first, and then the one that the animation adds.
static const char *untold_event(const dio_playback *playback, const dio_sheet *sheet)
{
    const dio_animation *animation = playback->animation;
    uint32_t place = playback->step % animation->lap_length;
    const dio_frame *frame = &sheet->frames[animation->lap[place]];
    if (playback->events_told < frame->event_count) {
        return frame->events[playback->events_told];
    }
    bool is_next = playback->events_told == frame->event_count && place < animation->event_count;
    return is_next ? animation->events[place] : NULL;
}

dio_news dio_playback_next(dio_playback *playback, const dio_sheet *sheet)
{
    while (playback->behind) {
        const char *event = untold_event(playback, sheet);
        if (event) {
            playback->events_told++;
            return (dio_news){DIO_NEWS_EVENT, event};
        }
        if (!step_on(playback, sheet)) {
            break;
        }
        if (playback->finished) {
            playback->behind = false;
            return (dio_news){DIO_NEWS_END, playback->animation->name};
        }
        playback->events_told = 0;
        if (playback->step == 0) {
            return (dio_news){DIO_NEWS_LOOP, playback->animation->name};
        }
    }
    playback->behind = false;
    return (dio_news){0};
}
