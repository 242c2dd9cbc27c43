// Reads a WAV, Ogg Vorbis or MP3 file as mono or stereo floats. The contents decide the format, and
// the name does not. For one thread at a time.
#ifndef DIO_AUDIO_DECODER_H
#define DIO_AUDIO_DECODER_H

#include "audio/samples.h"
#include "files/files.h"

typedef struct dio_decoder dio_decoder;

// NULL on failure. `format` gets all but its planes; more than two channels are mixed down.
dio_decoder *dio_decoder_open(const dio_files *files, const char *path, dio_samples *format,
                              dio_error *err);
void dio_decoder_close(dio_decoder *decoder); // Accepts NULL.

// Fills `count` frames of `into` from frame `at`. Returns how many there were.
int64_t dio_decoder_read(dio_decoder *decoder, const dio_samples *into, int64_t at, int64_t count);

// To a frame within the file.
bool dio_decoder_seek(dio_decoder *decoder, int64_t frame);

#endif
