// The overlays that keep nothing from frame to frame. Each draws over the world first, and later,
// above all such sketches, its legend or its list.
#ifndef DIO_APP_DEV_OVERLAYS_H
#define DIO_APP_DEV_OVERLAYS_H

#include "app/dev/desk.h"
#include "paths/outline.h"
#include "profile/profiler.h"
#include "render/calls.h"

void dio_collision_sketch(const dio_sketch *sketch, const dio_game *game, double lag);
void dio_collision_legend(dio_desk *desk, const dio_game *game);

dio_way_counts dio_ways_sketch(const dio_sketch *sketch, const dio_game *game);
void dio_ways_legend(dio_desk *desk, dio_way_counts counts);

// `density` is the target's pixels to one of the panel's points.
void dio_calls_sketch(const dio_desk *desk, const dio_call_log *log, float density);
void dio_calls_list(dio_desk *desk, const dio_call_log *log, const dio_game *game,
                    const dio_views *views);

void dio_costs_list(dio_desk *desk, const dio_profiler *profiler, const dio_game *game);

#endif
