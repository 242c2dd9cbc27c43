#include "audio/volumes.h"

#include <string.h>

void dio_volumes_reset(dio_volumes *groups)
{
    *groups = (dio_volumes){3, {"master", "music", "effects"}, {1, 1, 1}};
}

bool dio_volumes_find(dio_volumes *groups, const char *name, int *group, dio_error *err)
{
    for (*group = 0; *group < groups->count; ++*group) {
        if (strcmp(groups->names[*group], name) == 0) {
            return true;
        }
    }
    size_t length = strlen(name);
    if (length == 0 || length > DIO_LONGEST_GROUP_NAME) {
        return dio_fail(err, "a volume group's name must have from 1 to %d bytes, got %zu",
                        DIO_LONGEST_GROUP_NAME, length);
    }
    if (groups->count == DIO_MOST_VOLUME_GROUPS) {
        return dio_fail(err, "cannot add the volume group \"%s\": a game may have %d", name,
                        DIO_MOST_VOLUME_GROUPS);
    }
    memcpy(groups->names[*group], name, length + 1);
    groups->levels[*group] = 1;
    groups->count++;
    return true;
}

float dio_volumes_gain(const dio_volumes *groups, int group)
{
    float master = groups->levels[DIO_GROUP_MASTER];
    return group == DIO_GROUP_MASTER ? master : master * groups->levels[group];
}
