#include "audio/clips.h"

#include <math.h>
#include <string.h>

#include "audio/decoder.h"

static int64_t size_of(const dio_samples *samples)
{
    return samples->frames * samples->channels;
}

static dio_clip *least_wanted(const dio_clips *clips)
{
    dio_clip *least = NULL;
    for (uint32_t i = 0; i < clips->all.count; i++) {
        dio_clip *clip = clips->all.items[i];
        if (clip->samples.planes[0] && clip->holders == 0 &&
            (!least || clip->last_wanted < least->last_wanted)) {
            least = clip;
        }
    }
    return least;
}

static void make_room(dio_clips *clips, int64_t samples)
{
    dio_clip *clip;
    while (clips->held_samples + samples > clips->budget_samples && (clip = least_wanted(clips))) {
        clips->held_samples -= size_of(&clip->samples);
        free(clip->samples.planes[0]);
        clip->samples.planes[0] = clip->samples.planes[1] = NULL;
    }
}

static void measure(dio_clip *clip)
{
    const dio_samples *samples = &clip->samples;
    float loudest = 0;
    for (int part = DIO_CLIP_PARTS - 1; part >= 0; part--) {
        int64_t first = samples->frames * part / DIO_CLIP_PARTS;
        int64_t end = samples->frames * (part + 1) / DIO_CLIP_PARTS;
        double energy = 0;
        for (int64_t i = first; i < end; i++) {
            float left = samples->planes[0][i], right = samples->planes[1][i];
            energy += (left * left + right * right) / 2 / (double)(end - first);
        }
        loudest = fmaxf(loudest, (float)sqrt(energy));
        clip->level_ahead[part] = loudest;
    }
}

static bool decode(dio_clips *clips, dio_clip *clip, dio_error *err)
{
    dio_samples samples;
    dio_decoder *decoder = dio_decoder_open(clips->files, clip->path, &samples, err);
    if (!decoder) {
        return false;
    }
    int most_frames = DIO_MOST_CLIP_SAMPLES / samples.channels;
    if (samples.frames > most_frames) {
        dio_decoder_close(decoder);
        return dio_fail(err,
                        "%s: lasts %.0f seconds, and an effect of its kind may last %d; "
                        "dio.play_music streams a file of any length",
                        clip->path, ceil(dio_samples_seconds(&samples)),
                        most_frames / samples.rate);
    }
    make_room(clips, size_of(&samples));
    dio_samples_allocate(&samples);
    dio_decoder_read(decoder, &samples, 0, samples.frames); // What damage has lost stays silent.
    dio_decoder_close(decoder);
    clips->held_samples += size_of(&samples);
    clip->samples = samples;
    clip->last_wanted = ++clips->turn;
    measure(clip);
    return true;
}

static dio_clip *add(dio_clips *clips, char *path, dio_error *err)
{
    dio_clip loaded = {.path = path};
    if (!decode(clips, &loaded, err)) {
        return NULL;
    }
    dio_clip *clip = dio_alloc(1, sizeof *clip);
    *clip = loaded;
    clip->path = dio_copy_text(path, strlen(path));
    DIO_PUSH(clips->all, clip);
    return clip;
}

dio_clip *dio_clips_find(const dio_clips *clips, const char *path)
{
    for (uint32_t i = 0; i < clips->all.count; i++) {
        if (strcmp(clips->all.items[i]->path, path) == 0) {
            return dio_clip_newest(clips->all.items[i]);
        }
    }
    return NULL;
}

dio_clip *dio_clips_load(dio_clips *clips, const char *path, dio_error *err)
{
    dio_path found;
    if (!dio_files_find(clips->files, path, &found, err)) {
        return NULL;
    }
    dio_clip *clip = dio_clips_find(clips, found.text);
    return clip ? clip : add(clips, found.text, err);
}

bool dio_clips_reload(dio_clips *clips, dio_clip *clip, dio_error *err)
{
    clip->newer = add(clips, clip->path, err);
    return clip->newer != NULL;
}

dio_clip *dio_clip_newest(dio_clip *clip)
{
    while (clip && clip->newer) {
        clip = clip->newer;
    }
    return clip;
}

void dio_clips_free(dio_clips *clips)
{
    for (uint32_t i = 0; i < clips->all.count; i++) {
        dio_clip *clip = clips->all.items[i];
        free(clip->samples.planes[0]);
        free(clip->path);
        free(clip);
    }
    free(clips->all.items);
}

bool dio_clips_hold(dio_clips *clips, dio_clip *clip, dio_error *err)
{
    if (!clip->samples.planes[0] && !decode(clips, clip, err)) {
        return false;
    }
    clip->holders++;
    clip->last_wanted = ++clips->turn;
    return true;
}

void dio_clip_let_go(dio_clip *clip)
{
    clip->holders--;
}

float dio_clip_level_after(const dio_clip *clip, double seconds)
{
    double part = seconds / dio_samples_seconds(&clip->samples) * DIO_CLIP_PARTS;
    return part < DIO_CLIP_PARTS ? clip->level_ahead[(int)part] : 0;
}
