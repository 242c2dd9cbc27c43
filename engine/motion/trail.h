// An actor's last few seconds, tick by tick: what scripts did to it, and where each step left it.
//
// When a server says where it really was after one of those ticks, the later ones are gone through
// again from there. No script runs for that: what they did the first time is done over.
#ifndef DIO_MOTION_TRAIL_H
#define DIO_MOTION_TRAIL_H

#include "motion/bearing.h"
#include "motion/step.h"

enum { DIO_TRAIL_TICKS = 256 };

// What scripts did between two moments.
typedef struct dio_nudge {
    dio_vec3 from, to, velocity;
    uint8_t axes_written;
    uint8_t axes_adjusted; // Read first, so that what was written depends on what was there.
    bool teleports, lifts, drops;
} dio_nudge;

typedef struct dio_footstep {
    dio_nudge before, after;
    double seconds;   // 0 if the movers did not step.
    dio_handle mover; // Which stepped, and how it was then.
    dio_mover item;
    dio_mover_detail detail;
    bool ghost;
    dio_bearing end;
} dio_footstep;

// Owns no memory. Every function needs its node to be in use.
typedef struct dio_trail {
    dio_handle node;
    uint32_t parent;
    int64_t first, last; // Of the ticks that it holds. Only the first's `end` counts.
    dio_bearing mark;    // When scripts last began to run.
    dio_vec3 slip;       // By how much the velocity was wrong at the tick that was last answered,
    int64_t slip_tick;   // which was this.
    dio_footstep ticks[DIO_TRAIL_TICKS];
} dio_trail;

// Forgets all that came before.
void dio_trail_start(dio_trail *trail, const dio_venue *venue, uint32_t node);

// A tick calls these in order. One in which the movers do not step leaves out the middle two.
void dio_trail_begin_tick(dio_trail *trail, const dio_venue *venue);
void dio_trail_before_step(dio_trail *trail, const dio_venue *venue);
void dio_trail_after_step(dio_trail *trail, const dio_venue *venue, double seconds);
void dio_trail_end_tick(dio_trail *trail, const dio_venue *venue);

// Between ticks: says how things stood at the end of the tick `age` before the last. Returns false
// if that is how the trail has it. Otherwise the actor is put where it should be now.
bool dio_trail_correct(dio_trail *trail, const dio_venue *venue, int64_t age, dio_bearing truth);

#endif
