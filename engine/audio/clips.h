// Effects, decoded whole and kept by path. When they outgrow their budget, those that have been
// silent longest give up their samples, and are decoded again if they are wanted.
#ifndef DIO_AUDIO_CLIPS_H
#define DIO_AUDIO_CLIPS_H

#include "audio/samples.h"
#include "files/files.h"

enum { DIO_MOST_CLIP_SAMPLES = 1 << 24, DIO_CLIP_PARTS = 32 };

typedef struct dio_clip {
    char *path;
    dio_samples samples;               // Its planes are NULL while it is not in memory.
    float level_ahead[DIO_CLIP_PARTS]; // The RMS of the loudest of its parts, from each one on.
    uint32_t holders;
    uint64_t last_wanted, last_picked; // Turns.
    struct dio_clip *newer;            // Once its file has been reloaded.
} dio_clip;

// Starts as {.files, .budget_samples}.
typedef struct dio_clips {
    const dio_files *files;
    int64_t budget_samples, held_samples;
    uint64_t turn;
    DIO_ARRAY(dio_clip *) all;
} dio_clips;

// NULL on failure. The clip lasts until they are all freed.
dio_clip *dio_clips_load(dio_clips *clips, const char *path, dio_error *err);
void dio_clips_free(dio_clips *clips);

// By a path as the folder spells it. NULL if it has not been loaded.
dio_clip *dio_clips_find(const dio_clips *clips, const char *path);

// Loads its file again as another clip, since the mixer may be reading this one.
bool dio_clips_reload(dio_clips *clips, dio_clip *clip, dio_error *err);
dio_clip *dio_clip_newest(dio_clip *clip); // Accepts NULL.

// Keeps the clip's samples in memory until it is let go. Fails only if its file has changed.
bool dio_clips_hold(dio_clips *clips, dio_clip *clip, dio_error *err);
void dio_clip_let_go(dio_clip *clip);

// How loud the rest of it is.
float dio_clip_level_after(const dio_clip *clip, double seconds);

#endif
