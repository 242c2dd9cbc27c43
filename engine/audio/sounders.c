#include "audio/sounders.h"

// A crowd of loops that have no voice take turns to ask for one.
enum { TICKS_BETWEEN_TRIES = 8 };

bool dio_sounders_add(dio_sounders *sounders, dio_handle *out, dio_error *err)
{
    if (dio_slots_used(&sounders->slots) == DIO_MOST_SOUNDERS) {
        return dio_fail(err, "a world may have %d Sound components", DIO_MOST_SOUNDERS);
    }
    *out = dio_slots_take(&sounders->slots);
    if (out->index == sounders->all.count) {
        DIO_PUSH(sounders->all, (dio_sounder){0});
    }
    return true;
}

void dio_sounders_free(dio_sounders *sounders)
{
    dio_slots_free(&sounders->slots);
    free(sounders->all.items);
}

dio_sounder *dio_sounders_find(dio_sounders *sounders, dio_handle handle)
{
    return dio_slots_holds(&sounders->slots, handle) ? &sounders->all.items[handle.index] : NULL;
}

static void hush(dio_sounder *sounder, dio_voices *voices)
{
    dio_voices_stop(voices, sounder->voice, sounder->sound.fade_seconds);
    sounder->voice = (dio_handle){0};
}

void dio_sounder_restart(dio_sounder *sounder, dio_voices *voices)
{
    hush(sounder, voices);
    sounder->due = true;
}

void dio_sounder_set(dio_sounder *sounder, dio_voices *voices, dio_sound sound)
{
    sound.clip = dio_clip_newest(sound.clip);
    bool changes_clip = sound.clip != sounder->sound.clip;
    sounder->sound = sound;
    if (changes_clip) {
        dio_sounder_restart(sounder, voices);
    }
}

void dio_sounders_remove(dio_sounders *sounders, dio_voices *voices, dio_handle handle)
{
    dio_sounder *sounder = dio_sounders_find(sounders, handle);
    if (sounder) {
        hush(sounder, voices);
        *sounder = (dio_sounder){0};
        dio_slots_release(&sounders->slots, handle.index);
    }
}

bool dio_sounders_want_voices(const dio_sounders *sounders)
{
    for (uint32_t i = 0; i < sounders->all.count; i++) {
        if (sounders->all.items[i].sound.clip) {
            return true;
        }
    }
    return false;
}

static void update(dio_sounder *sounder, dio_voices *voices, bool has_turn)
{
    dio_sound *sound = &sounder->sound, *playing = dio_voices_find(voices, sounder->voice);
    if (!playing && !sounder->due && !(sound->loops && has_turn)) {
        return;
    }
    sounder->due = false;
    if (dio_voices_locate(voices, sound) == 0 && sound->loops) {
        hush(sounder, voices);
    } else if (playing) {
        *playing = *sound;
    } else {
        sounder->voice = dio_voices_start(voices, *sound);
    }
}

void dio_sounders_update(dio_sounders *sounders, dio_voices *voices)
{
    sounders->ticks++;
    for (uint32_t i = 0; i < sounders->all.count; i++) {
        if (sounders->all.items[i].sound.clip) {
            update(&sounders->all.items[i], voices,
                   (sounders->ticks + i) % TICKS_BETWEEN_TRIES == 0);
        }
    }
}
