// The animations that a script has defined. One repertoire serves any sheet that has its frames.
#ifndef DIO_SCENE_REPERTOIRE_H
#define DIO_SCENE_REPERTOIRE_H

#include "atlas/atlas.h"

typedef struct dio_frame_choice {
    char *name; // NULL for the number.
    uint32_t number;
} dio_frame_choice;

// It owns all that it points to.
typedef struct dio_routine {
    char *name;
    DIO_ARRAY(dio_frame_choice) frames; // With none, it amends the sheet's animation of its name.
    DIO_ARRAY(char *) events;           // As in dio_animation.
    double step_seconds;                // Likewise.
    enum { DIO_LOOP_UNSAID, DIO_LOOP_YES, DIO_LOOP_NO } loop;
} dio_routine;

typedef struct dio_repertoire dio_repertoire;

// The caller holds it, and the last holder frees it. Both of the others accept NULL.
dio_repertoire *dio_repertoire_create(dio_atlas *atlas);
dio_repertoire *dio_repertoire_hold(dio_repertoire *repertoire);
void dio_repertoire_release(dio_repertoire *repertoire);

// A routine to fill in, borrowed until the next is added. Add them all before its first use.
dio_routine *dio_repertoire_add(dio_repertoire *repertoire, const char *name);

// Fails unless every routine can be played from the sheet, which it then holds. Quick after the
// first time. Does nothing if either is NULL.
bool dio_repertoire_fit(dio_repertoire *repertoire, const dio_sheet *sheet, dio_error *err);

// The repertoire's animation, or else the sheet's, or else NULL with the nearest names. The
// repertoire may be NULL. The result lasts as long as both.
const dio_animation *dio_repertoire_find(dio_repertoire *repertoire, const dio_sheet *sheet,
                                         const char *name, dio_error *err);

#endif
