#include "audio/music.h"

#include <math.h>
#include <string.h>

static const float REWIND_FADE_SECONDS = 0.03F;

static bool find_loop_frame(const dio_music_desc *desc, const dio_samples *format, int64_t *frame,
                            dio_error *err)
{
    *frame = llround(desc->loop_start_seconds * format->rate);
    if (*frame >= format->frames) {
        return dio_fail(err, "%s: loop_start must be less than its %.10g seconds, got %.10g",
                        desc->path, dio_samples_seconds(format), desc->loop_start_seconds);
    }
    *frame = desc->loops ? *frame : DIO_NO_LOOP;
    return true;
}

static bool change_to(dio_music *music, dio_voices *voices, const dio_files *files,
                      const dio_music_desc *desc, dio_error *err)
{
    dio_music next = {0};
    next.waiting = dio_decoder_open(files, desc->path, &next.format, err);
    if (!next.waiting || !find_loop_frame(desc, &next.format, &next.loop_frame, err)) {
        dio_decoder_close(next.waiting);
        return false;
    }
    dio_music_stop(music, voices, desc->fade_seconds);
    *music = next;
    return true;
}

bool dio_music_play(dio_music *music, dio_voices *voices, const dio_files *files,
                    const dio_music_desc *desc, dio_error *err)
{
    dio_path path;
    if (!dio_files_find(files, desc->path, &path, err)) {
        return false;
    }
    dio_voices_collect(voices); // It may have ended since the last tick.
    int64_t loop_frame;
    bool goes_on = strcmp(path.text, music->path.text) == 0 &&
                   (music->waiting || dio_voices_find(voices, music->voice));
    if ((!goes_on && !change_to(music, voices, files, desc, err)) ||
        !find_loop_frame(desc, &music->format, &loop_frame, err)) {
        return false;
    }
    music->path = path;
    music->loop_frame = loop_frame;
    music->sound = (dio_sound){.group = desc->group,
                               .volume = desc->volume,
                               .pitch = 1,
                               .fade_seconds = desc->fade_seconds};
    return true;
}

bool dio_music_rewind(dio_music *music, dio_voices *voices, const dio_files *files, dio_error *err)
{
    dio_voices_collect(voices);
    if (!music->waiting && !dio_voices_find(voices, music->voice)) {
        return true;
    }
    dio_music old = *music;
    bool loops = old.loop_frame != DIO_NO_LOOP;
    dio_music_desc desc = {.path = old.path.text,
                           .fade_seconds = REWIND_FADE_SECONDS,
                           .loops = loops,
                           .loop_start_seconds =
                               loops ? (double)old.loop_frame / old.format.rate : 0};
    if (!change_to(music, voices, files, &desc, err)) {
        return false;
    }
    music->path = old.path;
    music->sound = old.sound;
    return true;
}

void dio_music_stop(dio_music *music, dio_voices *voices, float fade_seconds)
{
    dio_voices_stop(voices, music->voice, fade_seconds);
    dio_decoder_close(music->waiting);
    music->waiting = NULL;
}

void dio_music_update(dio_music *music, dio_voices *voices)
{
    if (music->waiting && dio_voices_have_idle_track(voices)) {
        music->feed = dio_feed_start(music->waiting, music->format, music->loop_frame);
        music->voice = dio_voices_start_feed(voices, music->sound, music->feed);
        music->waiting = NULL;
    }
    dio_sound *playing = dio_voices_find(voices, music->voice);
    if (playing) {
        *playing = music->sound;
        dio_feed_set_loop(music->feed, music->loop_frame);
    }
}
