#include "audio/audio.h"

#include <string.h>

#include "platform/clock.h"

enum { BUDGET_SAMPLES = 4 * DIO_MOST_CLIP_SAMPLES, DEVICE_FRAMES = 4 * DIO_BLOCK_FRAMES };

// A device that has stalled is not waited for longer than this.
static const double LONGEST_GOODBYE_SECONDS = 0.25;

dio_audio *dio_audio_create(const dio_files *files, const dio_nodes *nodes)
{
    dio_audio *audio = dio_alloc(1, sizeof *audio);
    audio->clips = (dio_clips){.files = files, .budget_samples = BUDGET_SAMPLES};
    dio_volumes_reset(&audio->groups);
    audio->voices.clips = &audio->clips;
    audio->voices.groups = &audio->groups;
    audio->voices.nodes = nodes;
    audio->voices.random = dio_random_seeded(dio_clock_seed());
    return audio;
}

void dio_audio_destroy(dio_audio *audio)
{
    if (audio) {
        dio_audio_silence(audio);
        dio_music_stop(&audio->music, &audio->voices, 0);
        dio_sounders_free(&audio->sounders);
        free(audio->shots.items);
        dio_clips_free(&audio->clips);
        free(audio);
    }
}

static void render(void *mixer, float *out, int frames)
{
    dio_mixer_render(mixer, out, frames);
}

static void close_device(dio_audio *audio)
{
    dio_speaker_close(audio->speaker);
    dio_voices_abandon(&audio->voices);
    dio_mixer_destroy(audio->voices.mixer);
    audio->speaker = NULL;
    audio->voices.mixer = NULL;
    audio->may_use_device = false;
}

static void open_device(dio_audio *audio)
{
    audio->voices.mixer = dio_mixer_create();
    dio_error err;
    audio->speaker = dio_speaker_open(
        &(dio_speaker_desc){DIO_MIXER_RATE, DEVICE_FRAMES, render, audio->voices.mixer}, &err);
    if (!audio->speaker) {
        dio_log("diorama: playing without sound: %s", err.message);
        close_device(audio);
    }
}

static dio_clip *pick(dio_audio *audio, dio_clip *const *clips, int count)
{
    int last = 0;
    for (int i = 1; i < count; i++) {
        last = clips[i]->last_picked > clips[last]->last_picked ? i : last;
    }
    uint64_t skipped = count > 2 ? dio_random_up_to(&audio->voices.random, (uint64_t)count - 2) : 0;
    dio_clip *picked = clips[(last + 1 + (int)skipped) % count];
    picked->last_picked = ++audio->clips.turn;
    return picked;
}

void dio_audio_play(dio_audio *audio, dio_sound sound, dio_clip *const *clips, int count)
{
    if (audio->may_use_device) {
        sound.clip = dio_clip_newest(pick(audio, clips, count));
        dio_shots_add(&audio->shots, sound);
    }
}

void dio_audio_end_world(dio_audio *audio)
{
    dio_shots_drop_worldly(&audio->shots);
    dio_voices_stop_all(&audio->voices, DIO_SOUND_OF_WORLD);
}

static bool has_something_to_play(const dio_audio *audio)
{
    return audio->shots.count > 0 || audio->music.waiting ||
           dio_sounders_want_voices(&audio->sounders);
}

void dio_audio_update(dio_audio *audio, double seconds, bool world_is_paused)
{
    if (audio->speaker && dio_speaker_is_lost(audio->speaker)) {
        dio_log("diorama: playing without sound: the device was lost");
        close_device(audio);
    } else if (!audio->speaker && audio->may_use_device && has_something_to_play(audio)) {
        open_device(audio);
    }
    if (audio->speaker) {
        dio_voices_collect(&audio->voices);
        dio_music_update(&audio->music, &audio->voices);
        dio_shots_fire(&audio->shots, &audio->voices);
        dio_sounders_update(&audio->sounders, &audio->voices);
        dio_voices_publish(&audio->voices, seconds, world_is_paused);
    }
}

void dio_audio_silence(dio_audio *audio)
{
    if (audio->speaker) {
        dio_voices_stop_all(&audio->voices, DIO_SOUND_OF_GAME);
        dio_mixer_publish(audio->voices.mixer, &audio->voices.score);
        double deadline = dio_clock_seconds() + LONGEST_GOODBYE_SECONDS;
        // The last sleep lets the end of the fade out of the limiter.
        for (bool busy = true; busy && dio_clock_seconds() < deadline;) {
            busy = dio_voices_collect(&audio->voices) > 0;
            dio_clock_sleep((double)DEVICE_FRAMES / DIO_MIXER_RATE);
        }
    }
    close_device(audio);
}

void dio_audio_suspend(dio_audio *audio)
{
    bool may_use_device = audio->may_use_device;
    dio_error ignored; // The music then stays silent.
    dio_music_rewind(&audio->music, &audio->voices, audio->clips.files, &ignored);
    dio_audio_silence(audio);
    audio->may_use_device = may_use_device;
}

bool dio_audio_has_read(const dio_audio *audio, const char *path)
{
    return dio_clips_find(&audio->clips, path) || strcmp(audio->music.path.text, path) == 0;
}

bool dio_audio_reload(dio_audio *audio, const char *path, dio_error *err)
{
    dio_clip *clip = dio_clips_find(&audio->clips, path);
    if (clip && !dio_clips_reload(&audio->clips, clip, err)) {
        return false;
    }
    for (uint32_t i = 0; clip && i < audio->sounders.all.count; i++) {
        dio_sounder *sounder = &audio->sounders.all.items[i];
        if (sounder->sound.clip == clip) {
            // One that does not loop must not be set off by this.
            bool due = sounder->due || sounder->sound.loops;
            dio_sounder_set(sounder, &audio->voices, sounder->sound);
            sounder->due = due;
        }
    }
    return strcmp(audio->music.path.text, path) != 0 ||
           dio_music_rewind(&audio->music, &audio->voices, audio->clips.files, err);
}
