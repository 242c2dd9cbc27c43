#include "audio/mixer.h"

#include <assert.h>
#include <math.h>
#include <stdatomic.h>

#include "audio/resampler.h"

// Marks the score between the threads as one that the mixer has not seen.
enum { FRESH = 4 };

static const float BLOCK_SECONDS = (float)DIO_BLOCK_FRAMES / DIO_MIXER_RATE;
static const float SHORTEST_FADE_SECONDS = 0.015F; // Any quicker is heard as a click.
static const float GLIDE = 0.3F;                   // Of the way to a new gain, each block.
static const float INAUDIBLE = 1e-4F;
static const float QUARTER_TURN = 1.5707963F;

// How far a track has got.
typedef struct playhead {
    uint32_t serial;
    bool playing;
    double position;
    double fade; // From 0 to 1.
    float gains[2];
} playhead;

struct dio_mixer {
    // A triple buffer: each thread has a score to itself, and swaps it for the one between them.
    dio_score scores[3];
    int writing, reading;
    atomic_int between;
    _Atomic uint32_t finished[DIO_MIXER_TRACKS];

    playhead heads[DIO_MIXER_TRACKS];
    dio_resampler *resampler;
    dio_limiter limiter;
};

dio_mixer *dio_mixer_create(void)
{
    dio_mixer *mixer = dio_alloc(1, sizeof *mixer);
    mixer->reading = 1;
    mixer->between = 2;
    mixer->resampler = dio_resampler_create();
    return mixer;
}

void dio_mixer_destroy(dio_mixer *mixer)
{
    if (mixer) {
        free(mixer->resampler);
        free(mixer);
    }
}

void dio_mixer_publish(dio_mixer *mixer, const dio_score *score)
{
    mixer->scores[mixer->writing] = *score;
    mixer->writing = atomic_exchange(&mixer->between, mixer->writing | FRESH) & ~FRESH;
}

bool dio_mixer_has_finished(dio_mixer *mixer, int track, uint32_t serial)
{
    return mixer->finished[track] == serial;
}

static playhead start(const dio_track *track)
{
    // One that was stopped before it was ever heard is never heard.
    bool at_once = track->fade_seconds == 0 && !track->stopping;
    float share = track->paused ? 0 : 1;
    return (playhead){.serial = track->serial,
                      .playing = true,
                      .position = track->first_frame,
                      .fade = at_once ? 1 : 0,
                      .gains = {track->gains[0] * share, track->gains[1] * share}};
}

// A quarter of a sine, so that two tracks which cross-fade keep their power between them.
static float level_of(const playhead *head, int side)
{
    return head->gains[side] * (head->fade < 1 ? sinf((float)head->fade * QUARTER_TURN) : 1);
}

static void glide(playhead *head, const dio_track *track)
{
    for (int side = 0; side < 2; side++) {
        float goal = track->paused ? 0 : track->gains[side], left = goal - head->gains[side];
        head->gains[side] = fabsf(left) < INAUDIBLE ? goal : head->gains[side] + left * GLIDE;
    }
    double change = BLOCK_SECONDS / fmaxf(track->fade_seconds, SHORTEST_FADE_SECONDS);
    head->fade = track->stopping ? fmax(head->fade - change, 0) : fmin(head->fade + change, 1);
}

static bool is_silent(const playhead *head)
{
    return head->gains[0] == 0 && head->gains[1] == 0;
}

static void add_block(const dio_mixer *mixer, dio_reading reading, const playhead *before,
                      const playhead *after, dio_mix_block *sum)
{
    float frames[DIO_BLOCK_FRAMES];
    for (int side = 0; side < 2; side++) {
        if (side == 0 || reading.samples->channels == 2) {
            dio_resample(mixer->resampler, reading, side, frames, DIO_BLOCK_FRAMES);
        }
        float from = level_of(before, side);
        float slope = (level_of(after, side) - from) / DIO_BLOCK_FRAMES;
        for (int i = 0; i < DIO_BLOCK_FRAMES; i++) {
            sum->sides[side][i] += frames[i] * (from + slope * (float)i);
        }
    }
}

static double end_of(const dio_track *track)
{
    if (track->feed) {
        return (double)dio_feed_end(track->feed);
    }
    return track->loops ? INFINITY : (double)track->samples->frames;
}

// Returns whether there is more of it.
static bool play_block(const dio_mixer *mixer, const dio_track *track, playhead *head,
                       dio_mix_block *sum)
{
    const dio_samples *samples = track->feed ? dio_feed_ring(track->feed) : track->samples;
    dio_reading reading = {samples, track->loops || track->feed, head->position,
                           (double)track->pitch * samples->rate / DIO_MIXER_RATE};
    double next = head->position + reading.step * DIO_BLOCK_FRAMES;
    if (track->feed && !dio_feed_claim(track->feed, (int64_t)head->position - DIO_RESAMPLER_REACH,
                                       (int64_t)next + DIO_RESAMPLER_REACH + 1)) {
        return !track->stopping;
    }
    playhead before = *head;
    glide(head, track);
    if (!is_silent(&before) || !is_silent(head)) {
        add_block(mixer, reading, &before, head, sum);
    } else if (track->paused) {
        return !track->stopping;
    }
    head->position = track->loops ? fmod(next, (double)samples->frames) : next;
    return head->position < end_of(track) && !(track->stopping && head->fade == 0);
}

static void render_block(dio_mixer *mixer, float *out)
{
    dio_mix_block sum = {0};
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        const dio_track *track = &mixer->scores[mixer->reading].tracks[i];
        playhead *head = &mixer->heads[i];
        if (track->serial != 0 && track->serial != head->serial) {
            *head = start(track);
        }
        if (head->playing && !play_block(mixer, track, head, &sum)) {
            head->playing = false;
            mixer->finished[i] = head->serial;
        }
    }
    dio_limiter_pass(&mixer->limiter, &sum, out);
}

void dio_mixer_render(dio_mixer *mixer, float *out, int frames)
{
    assert(frames % DIO_BLOCK_FRAMES == 0);
    if (mixer->between & FRESH) {
        mixer->reading = atomic_exchange(&mixer->between, mixer->reading) & ~FRESH;
    }
    for (; frames > 0; frames -= DIO_BLOCK_FRAMES, out += (size_t)2 * DIO_BLOCK_FRAMES) {
        render_block(mixer, out);
    }
}
