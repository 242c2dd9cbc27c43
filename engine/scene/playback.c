#include "scene/playback.h"

#include <math.h>

// Six sixtieths of a second must end a frame of 100 ms, however the sum was rounded.
static const double ROUNDING_SECONDS = 1e-9;

static uint32_t frame_at(const dio_playback *playback)
{
    return playback->animation->lap[playback->step % playback->animation->lap_length];
}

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

uint32_t dio_playback_advance(dio_playback *playback, const dio_sheet *sheet, double seconds)
{
    const dio_animation *animation = playback->animation;
    playback->seconds += seconds;
    if (playback->seconds >= animation->lap_seconds) {
        skip_whole_laps(playback);
    }
    while (!playback->finished) {
        double duration = sheet->frames[frame_at(playback)].duration_seconds;
        if (playback->seconds + ROUNDING_SECONDS < duration) {
            break;
        }
        playback->seconds -= duration;
        if (animation->step_limit == 0) {
            playback->step = (playback->step + 1) % animation->lap_length;
        } else if (playback->step + 1 < animation->step_limit) {
            playback->step++;
        } else {
            playback->finished = true;
        }
    }
    return frame_at(playback);
}
