#include "audio/shots.h"

enum { MOST_IN_A_TICK = 1 << 14 };

typedef struct finalist {
    const dio_sound *sound;
    float gain;
} finalist;

typedef struct shortlist {
    finalist items[DIO_MOST_VOICES];
    int count;
} shortlist;

void dio_shots_add(dio_shots *shots, dio_sound sound)
{
    if (shots->count < MOST_IN_A_TICK) {
        DIO_PUSH(*shots, sound);
    }
}

void dio_shots_drop_worldly(dio_shots *shots)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < shots->count; i++) {
        if (shots->items[i].scope == DIO_SOUND_OF_GAME) {
            shots->items[kept++] = shots->items[i];
        }
    }
    shots->count = kept;
}

static bool are_alike(const dio_sound *a, const dio_sound *b)
{
    return a->clip == b->clip && a->pitch == b->pitch && a->group == b->group &&
           a->scope == b->scope;
}

// The place that a sound must win: that of its like, or else an empty one, or else the faintest's.
static finalist *contested_place(shortlist *list, const dio_sound *sound)
{
    finalist *faintest = list->items;
    for (finalist *other = list->items; other < list->items + list->count; other++) {
        if (are_alike(other->sound, sound)) {
            return other;
        }
        faintest = other->gain < faintest->gain ? other : faintest;
    }
    if (list->count == DIO_MOST_VOICES) {
        return faintest;
    }
    list->items[list->count] = (finalist){sound, 0};
    return &list->items[list->count++];
}

void dio_shots_fire(dio_shots *shots, dio_voices *voices)
{
    shortlist list = {0};
    for (uint32_t i = 0; i < shots->count; i++) {
        dio_sound *sound = &shots->items[i];
        float gain = dio_voices_locate(voices, sound) * sound->volume *
                     dio_volumes_gain(voices->groups, sound->group);
        finalist *place = gain > 0 ? contested_place(&list, sound) : NULL;
        if (place && gain > place->gain) {
            *place = (finalist){sound, gain};
        }
    }
    for (int i = 0; i < list.count; i++) {
        dio_voices_start(voices, *list.items[i].sound);
    }
    shots->count = 0;
}
