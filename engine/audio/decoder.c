#include "audio/decoder.h"

#include <math.h>
#include <string.h>

#include "audio/codec.h"

enum { MOST_CHANNELS = 255, SCRATCH_SAMPLES = 4096 };

// A file of floats can hold anything, and one NaN would silence the whole mix.
static const float LOUDEST_SAMPLE = 4;

struct dio_decoder {
    dio_bytes file;
    dio_codec codec;
    float shares[2][MOST_CHANNELS]; // Of each of the file's channels, in the left and the right.
    float scratch[SCRATCH_SAMPLES];
};

static bool has_mark(dio_bytes file, size_t at, const char *mark)
{
    return file.size >= at + strlen(mark) && memcmp(file.data + at, mark, strlen(mark)) == 0;
}

// An MP3 has no header: it starts with a tag or a frame, sometimes after padding.
static bool looks_like_mp3(dio_bytes file)
{
    const unsigned char *bytes = (const unsigned char *)file.data;
    size_t at = 0;
    while (at < file.size && bytes[at] == 0) {
        at++;
    }
    return has_mark(file, at, "ID3") || (bytes[at] == 0xFF && (bytes[at + 1] & 0xE6) == 0xE2);
}

static bool open_codec(dio_bytes file, dio_codec *codec, dio_error *err)
{
    if (has_mark(file, 0, "RIFF") && has_mark(file, 8, "WAVE")) {
        return dio_codec_open_wav(file, codec, err);
    }
    if (has_mark(file, 0, "OggS")) {
        return dio_codec_open_vorbis(file, codec, err);
    }
    if (looks_like_mp3(file)) {
        return dio_codec_open_mp3(file, codec, err);
    }
    const char *found = file.size == 0                         ? "an empty file"
                        : has_mark(file, 0, "fLaC")            ? "FLAC"
                        : has_mark(file, 0, "FORM")            ? "AIFF"
                        : has_mark(file, 0, "MThd")            ? "MIDI"
                        : has_mark(file, 4, "ftyp")            ? "MP4"
                        : has_mark(file, 0, "version https:/") ? "a Git LFS pointer"
                                                               : "something else";
    return dio_fail(err, "expected WAV, Ogg Vorbis or MP3, and found %s", found);
}

static bool check_codec(dio_decoder *decoder, dio_error *err)
{
    const dio_codec *codec = &decoder->codec;
    if (codec->rate < DIO_LOWEST_RATE || codec->rate > DIO_HIGHEST_RATE) {
        return dio_fail(err, "has %d samples a second, expected from %d to %d", codec->rate,
                        DIO_LOWEST_RATE, DIO_HIGHEST_RATE);
    }
    bool starts = codec->frames > 0 && codec->read(codec->state, decoder->scratch, 1) == 1 &&
                  codec->seek(codec->state, 0);
    return starts || dio_fail(err, "holds no sound; it is empty, or was cut short");
}

static void share_channels(dio_decoder *decoder)
{
    const dio_codec *codec = &decoder->codec;
    const float half_power = sqrtf(0.5F);
    for (int i = 0; i < codec->channels; i++) {
        int place = codec->layout ? codec->layout[i] : "LR"[i % 2];
        decoder->shares[0][i] = place == 'L' ? 1 : place == 'l' || place == 'C' ? half_power : 0;
        decoder->shares[1][i] = place == 'R' ? 1 : place == 'r' || place == 'C' ? half_power : 0;
    }
}

dio_decoder *dio_decoder_open(const dio_files *files, const char *path, dio_samples *format,
                              dio_error *err)
{
    dio_bytes file;
    if (!dio_files_read(files, path, &file, err)) {
        return NULL;
    }
    dio_decoder *decoder = dio_alloc(1, sizeof *decoder);
    decoder->file = file;
    if (!open_codec(file, &decoder->codec, err) || !check_codec(decoder, err)) {
        dio_error_set(err, "%s: %s", path, err->message);
        dio_decoder_close(decoder);
        return NULL;
    }
    share_channels(decoder);
    const dio_codec *codec = &decoder->codec;
    *format = (dio_samples){
        .rate = codec->rate, .channels = codec->channels > 1 ? 2 : 1, .frames = codec->frames};
    return decoder;
}

void dio_decoder_close(dio_decoder *decoder)
{
    if (decoder) {
        if (decoder->codec.close) {
            decoder->codec.close(decoder->codec.state);
        }
        free(decoder->file.data);
        free(decoder);
    }
}

static void mix_down(const dio_decoder *decoder, const float *shares, int frames, float *out)
{
    const float *sample = decoder->scratch;
    for (int i = 0; i < frames; i++) {
        float sum = 0;
        for (int channel = 0; channel < decoder->codec.channels; channel++) {
            sum += *sample++ * shares[channel];
        }
        out[i] = fabsf(sum) <= LOUDEST_SAMPLE ? sum
                 : isnan(sum)                 ? 0
                                              : copysignf(LOUDEST_SAMPLE, sum);
    }
}

int64_t dio_decoder_read(dio_decoder *decoder, const dio_samples *into, int64_t at, int64_t count)
{
    const dio_codec *codec = &decoder->codec;
    int64_t done = 0, most = SCRATCH_SAMPLES / codec->channels;
    while (done < count) {
        int wanted = (int)(count - done < most ? count - done : most);
        int got = codec->read(codec->state, decoder->scratch, wanted);
        if (got == 0) {
            break;
        }
        for (int side = 0; side < into->channels; side++) {
            mix_down(decoder, decoder->shares[side], got, into->planes[side] + at + done);
        }
        done += got;
    }
    return done;
}

bool dio_decoder_seek(dio_decoder *decoder, int64_t frame)
{
    return decoder->codec.seek(decoder->codec.state, frame);
}
