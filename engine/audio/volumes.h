// Volume groups. Every sound is in one, and the master scales them all.
#ifndef DIO_AUDIO_VOLUMES_H
#define DIO_AUDIO_VOLUMES_H

#include "base/error.h"

enum { DIO_GROUP_MASTER, DIO_GROUP_MUSIC, DIO_GROUP_EFFECTS };
enum { DIO_MOST_VOLUME_GROUPS = 64, DIO_LONGEST_GROUP_NAME = 63 };

typedef struct dio_volumes {
    int count;
    char names[DIO_MOST_VOLUME_GROUPS][DIO_LONGEST_GROUP_NAME + 1];
    float levels[DIO_MOST_VOLUME_GROUPS];
} dio_volumes;

// The three that always exist, at full volume.
void dio_volumes_reset(dio_volumes *groups);

// Adds the group if it is new.
bool dio_volumes_find(dio_volumes *groups, const char *name, int *group, dio_error *err);

float dio_volumes_gain(const dio_volumes *groups, int group);

#endif
