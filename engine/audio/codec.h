// What the decoder asks of each format. Private to this folder.
#ifndef DIO_AUDIO_CODEC_H
#define DIO_AUDIO_CODEC_H

#include <stdint.h>

#include "base/error.h"
#include "files/files.h"

typedef struct dio_codec {
    void *state;
    int rate, channels;
    int64_t frames;
    // Where each channel belongs: Left, Right, Centre, a surround's l or r, or '-' for nowhere.
    // NULL if the format does not say.
    const char *layout;
    // Interleaved. Returns how many frames there were: 0 at the end, or at damage beyond repair.
    int (*read)(void *state, float *out, int frames);
    bool (*seek)(void *state, int64_t frame);
    void (*close)(void *state);
} dio_codec;

// Each borrows the file until it is closed. `err` gives the cause, and not the file's name.
bool dio_codec_open_wav(dio_bytes file, dio_codec *out, dio_error *err);
bool dio_codec_open_vorbis(dio_bytes file, dio_codec *out, dio_error *err);
bool dio_codec_open_mp3(dio_bytes file, dio_codec *out, dio_error *err);

#endif
