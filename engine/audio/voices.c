#include "audio/voices.h"

#include <assert.h>
#include <math.h>

enum { CROWDED_TRACKS = DIO_MIXER_TRACKS - DIO_MIXER_TRACKS / 8 };

static const float CLEARLY_LOUDER = 1.4F;
static const float GAME_SOUND_FAVOUR = 100; // A menu's click outranks the loudest battle.
static const float STOLEN_FADE_SECONDS = 0.03F;
static const float LOOP_FADE_SECONDS = 0.02F; // A loop's first frame is seldom silent.

static void follow(const dio_voices *voices, dio_sound *sound, float shares[2])
{
    shares[0] = shares[1] = 1;
    if (sound->scope == DIO_SOUND_PLACED) {
        if (dio_slots_holds(&voices->nodes->slots, sound->node)) {
            sound->position = dio_nodes_world_position(voices->nodes, sound->node.index);
        }
        dio_ears_hear(&voices->ears, sound->position, sound->range, shares);
    }
}

float dio_voices_locate(const dio_voices *voices, dio_sound *sound)
{
    float shares[2];
    follow(voices, sound, shares);
    return fmaxf(shares[0], shares[1]);
}

// Works out the voice's gains, and from them how much it would be missed.
static void weigh(const dio_voices *voices, dio_voice *voice, float gains[2])
{
    dio_sound *sound = &voice->sound;
    follow(voices, sound, gains);
    for (int side = 0; side < 2; side++) {
        gains[side] *= sound->volume * dio_volumes_gain(voices->groups, sound->group);
    }
    if (sound->clip) {
        voice->loudness = fmaxf(gains[0], gains[1]) *
                          dio_clip_level_after(sound->clip, voice->seconds_played) *
                          (sound->scope == DIO_SOUND_OF_GAME ? GAME_SOUND_FAVOUR : 1);
    }
}

static dio_handle handle_of(const dio_voices *voices, int track)
{
    return (dio_handle){(uint32_t)track, voices->score.tracks[track].serial};
}

typedef struct rivals {
    int count, faintest;
} rivals;

// The effects that are playing: those of one clip, or with NULL, all.
static rivals find_rivals(const dio_voices *voices, const dio_clip *clip)
{
    rivals found = {0};
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        const dio_track *track = &voices->score.tracks[i];
        const dio_voice *voice = &voices->items[i];
        if (track->samples && !track->stopping && (!clip || voice->sound.clip == clip)) {
            if (found.count++ == 0 || voice->loudness < voices->items[found.faintest].loudness) {
                found.faintest = i;
            }
        }
    }
    return found;
}

static bool displace(dio_voices *voices, rivals others, const dio_voice *voice)
{
    if (voice->loudness <= voices->items[others.faintest].loudness * CLEARLY_LOUDER) {
        return false;
    }
    dio_voices_stop(voices, handle_of(voices, others.faintest), STOLEN_FADE_SECONDS);
    return true;
}

// -1 if every one is busy.
static int idle_track(const dio_voices *voices)
{
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        if (voices->score.tracks[i].serial == 0) {
            return i;
        }
    }
    return -1;
}

static dio_handle occupy(dio_voices *voices, int index, dio_voice voice, dio_track track)
{
    voices->last_serial = voices->last_serial % UINT32_MAX + 1;
    track.serial = voices->last_serial;
    voices->items[index] = voice;
    voices->score.tracks[index] = track;
    return handle_of(voices, index);
}

dio_handle dio_voices_start(dio_voices *voices, dio_sound sound)
{
    dio_voice voice = {.sound = sound};
    dio_track track = {.samples = &sound.clip->samples};
    weigh(voices, &voice, track.gains);
    rivals copies = find_rivals(voices, sound.clip);
    bool has_all_copies = copies.count >= sound.copies;
    rivals others = has_all_copies ? copies : find_rivals(voices, NULL);
    int index = idle_track(voices);
    if (index < 0 || ((has_all_copies || others.count >= DIO_MOST_VOICES) &&
                      !displace(voices, others, &voice))) {
        return (dio_handle){0};
    }
    dio_error err;
    if (!dio_clips_hold(voices->clips, sound.clip, &err)) {
        dio_log("diorama: %s", err.message);
        return (dio_handle){0};
    }
    voice.sound.pitch *= 1 + sound.vary * (float)(2 * dio_random_share(&voices->random) - 1);
    if (sound.loops && copies.count > 0) {
        // In step, two fires would sound like one that is louder.
        track.first_frame = dio_random_share(&voices->random) * (double)track.samples->frames;
    }
    return occupy(voices, index, voice, track);
}

bool dio_voices_have_idle_track(const dio_voices *voices)
{
    return idle_track(voices) >= 0;
}

dio_handle dio_voices_start_feed(dio_voices *voices, dio_sound sound, dio_feed *feed)
{
    int index = idle_track(voices);
    assert(index >= 0);
    return occupy(voices, index, (dio_voice){.sound = sound}, (dio_track){.feed = feed});
}

static dio_track *track_of(dio_voices *voices, dio_handle voice)
{
    dio_track *track = &voices->score.tracks[voice.index];
    return voice.generation != 0 && track->serial == voice.generation ? track : NULL;
}

dio_sound *dio_voices_find(dio_voices *voices, dio_handle voice)
{
    const dio_track *track = track_of(voices, voice);
    return track && !track->stopping ? &voices->items[voice.index].sound : NULL;
}

void dio_voices_stop(dio_voices *voices, dio_handle voice, float fade_seconds)
{
    dio_track *track = track_of(voices, voice);
    if (track) {
        track->fade_seconds =
            track->stopping ? fminf(track->fade_seconds, fade_seconds) : fade_seconds;
        track->stopping = true;
    }
}

void dio_voices_stop_all(dio_voices *voices, dio_sound_scope from_scope)
{
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        if (voices->items[i].sound.scope >= from_scope) {
            dio_voices_stop(voices, handle_of(voices, i), STOLEN_FADE_SECONDS);
        }
    }
}

static void vacate(dio_voices *voices, int index)
{
    dio_track *track = &voices->score.tracks[index];
    if (track->samples) {
        dio_clip_let_go(voices->items[index].sound.clip);
    }
    dio_feed_destroy(track->feed);
    *track = (dio_track){0};
}

// Long fades must not take the tracks that new sounds need.
static void hurry_fades(dio_voices *voices)
{
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        if (voices->score.tracks[i].stopping) {
            dio_voices_stop(voices, handle_of(voices, i), STOLEN_FADE_SECONDS);
        }
    }
}

int dio_voices_collect(dio_voices *voices)
{
    int busy = 0;
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        uint32_t serial = voices->score.tracks[i].serial;
        if (serial != 0 && dio_mixer_has_finished(voices->mixer, i, serial)) {
            vacate(voices, i);
        } else if (serial != 0) {
            busy++;
        }
    }
    if (busy > CROWDED_TRACKS) {
        hurry_fades(voices);
    }
    return busy;
}

void dio_voices_publish(dio_voices *voices, double seconds, bool world_is_paused)
{
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        dio_track *track = &voices->score.tracks[i];
        dio_voice *voice = &voices->items[i];
        const dio_sound *sound = &voice->sound;
        if (track->serial == 0) {
            continue;
        }
        weigh(voices, voice, track->gains);
        track->pitch = sound->pitch;
        track->loops = sound->loops;
        // Travel ends a pause, which must not bring back what it has just stopped.
        track->paused = (world_is_paused && sound->scope != DIO_SOUND_OF_GAME) ||
                        (track->paused && track->stopping);
        if (!track->stopping) {
            track->fade_seconds = fmaxf(sound->fade_seconds, sound->loops ? LOOP_FADE_SECONDS : 0);
        }
        voice->seconds_played += track->paused || sound->loops ? 0 : seconds * sound->pitch;
    }
    dio_mixer_publish(voices->mixer, &voices->score);
}

void dio_voices_abandon(dio_voices *voices)
{
    for (int i = 0; i < DIO_MIXER_TRACKS; i++) {
        vacate(voices, i);
    }
}
