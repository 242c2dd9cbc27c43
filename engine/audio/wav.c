#include <SDL.h>

#include "audio/codec.h"

// SDL unpacks a whole file at once, and ADPCM grows fourfold.
enum { LARGEST_MEGABYTES = 64 };

typedef struct wav {
    SDL_AudioSpec spec;
    Uint8 *data;
    int64_t frames, at;
} wav;

static float sample_at(const wav *file, int64_t index)
{
    switch (file->spec.format) {
    case AUDIO_U8:
        return (float)(file->data[index] - 128) * 0x1p-7F;
    case AUDIO_S16LSB:
        return (float)(Sint16)SDL_SwapLE16(((const Uint16 *)file->data)[index]) * 0x1p-15F;
    case AUDIO_S32LSB:
        return (float)(Sint32)SDL_SwapLE32(((const Uint32 *)file->data)[index]) * 0x1p-31F;
    default:
        return SDL_SwapFloatLE(((const float *)file->data)[index]);
    }
}

static int read_wav(void *state, float *out, int frames)
{
    wav *file = state;
    int count = (int)SDL_min(frames, file->frames - file->at);
    for (int i = 0; i < count * file->spec.channels; i++) {
        out[i] = sample_at(file, file->at * file->spec.channels + i);
    }
    file->at += count;
    return count;
}

static bool seek_wav(void *state, int64_t frame)
{
    ((wav *)state)->at = frame;
    return true;
}

static void close_wav(void *state)
{
    SDL_FreeWAV(((wav *)state)->data);
    free(state);
}

bool dio_codec_open_wav(dio_bytes file, dio_codec *out, dio_error *err)
{
    static const char *const layouts[] = {[3] = "LRC", "LRlr",    "LRClr",
                                          "LRC-lr",    "LRC-Clr", "LRC-lrlr"};
    if (file.size > (size_t)LARGEST_MEGABYTES << 20) {
        return dio_fail(err, "a WAV file may be at most %d MB; save it as Ogg Vorbis",
                        LARGEST_MEGABYTES);
    }
    wav *opened = dio_alloc(1, sizeof *opened);
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &opened->spec,
                        &opened->data, &size)) {
        free(opened);
        return dio_fail(err, "cannot read this WAV file (%s)", SDL_GetError());
    }
    size_t channels = opened->spec.channels;
    opened->frames = (int64_t)(size / (channels * SDL_AUDIO_BITSIZE(opened->spec.format) / 8));
    *out = (dio_codec){
        .state = opened,
        .rate = opened->spec.freq,
        .channels = (int)channels,
        .frames = opened->frames,
        .layout = channels < DIO_COUNT(layouts) ? layouts[channels] : NULL,
        .read = read_wav,
        .seek = seek_wav,
        .close = close_wav,
    };
    return true;
}
