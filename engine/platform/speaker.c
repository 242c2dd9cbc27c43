#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.

#include "platform/speaker.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/memory.h"

struct dio_speaker {
    dio_speaker_desc desc;
    SDL_AudioDeviceID device;
};

static void fill(void *argument, Uint8 *out, int size)
{
    const dio_speaker_desc *desc = argument;
    desc->render(desc->context, (float *)out, size / (int)(2 * sizeof(float)));
}

static bool open_device(dio_speaker *speaker, dio_error *err)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return dio_fail(err, "there is no sound device (%s)", SDL_GetError());
    }
    SDL_AudioSpec wanted = {.freq = speaker->desc.rate,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = (Uint16)speaker->desc.frames,
                            .callback = fill,
                            .userdata = &speaker->desc};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device == 0) {
        dio_error_set(err, "cannot open the sound device (%s)", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return speaker->device != 0;
}

// ALSA and JACK write a page of complaints to standard error as they look for a device.
static bool open_quietly(dio_speaker *speaker, dio_error *err)
{
    int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    bool diverted = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    if (nowhere >= 0) {
        close(nowhere);
    }
    bool opened = open_device(speaker, err);
    if (diverted) {
        dup2(kept, STDERR_FILENO);
    }
    if (kept >= 0) {
        close(kept);
    }
    return opened;
}

dio_speaker *dio_speaker_open(const dio_speaker_desc *desc, dio_error *err)
{
    dio_speaker *speaker = dio_alloc(1, sizeof *speaker);
    speaker->desc = *desc;
    if (!open_quietly(speaker, err)) {
        free(speaker);
        return NULL;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void dio_speaker_close(dio_speaker *speaker)
{
    if (speaker) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(speaker);
    }
}

bool dio_speaker_is_lost(const dio_speaker *speaker)
{
    return SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED;
}
