// Sounds that last, and that a game can change: what lies behind Sound components. There may be far
// more of them than voices. One that loops has a voice only while it is in range and loud enough.
#ifndef DIO_AUDIO_SOUNDERS_H
#define DIO_AUDIO_SOUNDERS_H

#include "audio/voices.h"

enum { DIO_MOST_SOUNDERS = 1 << 16 };

typedef struct dio_sounder {
    dio_sound sound; // With no clip, it is silent.
    dio_handle voice;
    bool due; // To start from its beginning.
} dio_sounder;

// {0} is empty.
typedef struct dio_sounders {
    dio_slots slots;
    DIO_ARRAY(dio_sounder) all;
    uint32_t ticks;
} dio_sounders;

bool dio_sounders_add(dio_sounders *sounders, dio_handle *out, dio_error *err);
void dio_sounders_free(dio_sounders *sounders);

// NULL if the handle is stale. Borrowed until another is added.
dio_sounder *dio_sounders_find(dio_sounders *sounders, dio_handle handle);

// Another clip fades the old one out, and starts.
void dio_sounder_set(dio_sounder *sounder, dio_voices *voices, dio_sound sound);
void dio_sounder_restart(dio_sounder *sounder, dio_voices *voices);

// Fades it out. Does nothing if the handle is stale.
void dio_sounders_remove(dio_sounders *sounders, dio_voices *voices, dio_handle handle);

// Whether any has a clip.
bool dio_sounders_want_voices(const dio_sounders *sounders);

void dio_sounders_update(dio_sounders *sounders, dio_voices *voices);

#endif
