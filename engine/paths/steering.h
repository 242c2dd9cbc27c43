// What the two kinds of errand share. Private to this folder.
#ifndef DIO_PATHS_STEERING_H
#define DIO_PATHS_STEERING_H

#include "paths/field.h"
#include "paths/paths.h"

// A mover's way to a place.
typedef struct dio_trip {
    dio_vec3 place;
    dio_route route;       // Empty while it waits for one.
    uint32_t next;         // Of the route's places.
    uint64_t digest;       // The land's, when the route was last known to be clear.
    dio_point mark;        // Where it was in the last tick.
    double gone, expected; // How far it has come since the last check, and should have.
    double least_gap;      // The shortest that the rest of its way has been, at a setback.
    uint32_t setbacks;
} dio_trip;

// The chasers of one actor that are of one kind.
typedef struct dio_pack {
    dio_handle quarry;
    dio_walker walker;
    dio_field field;
    uint32_t size; // At 0 it is vacant.
} dio_pack;

// A mover is on a trip, in a pack, or neither.
typedef struct dio_errand {
    dio_gait gait;
    dio_trip *trip;
    uint32_t pack;         // Its index plus one.
    uint32_t turns_passed; // Since it asked the way,
    dio_point asked_at;    // and where that was.
    dio_bearing bearing;
} dio_errand;

struct dio_paths {
    dio_movers *movers;
    const dio_nodes *nodes;
    dio_land land;
    DIO_ARRAY(dio_chart *) charts; // The most recently used is first.
    dio_planner for_queries;
    dio_tolls tolls; // Of steering alone.

    DIO_ARRAY(dio_errand) errands; // By mover.
    uint32_t errand_count;
    uint32_t tick;
    DIO_ARRAY(dio_outcome) outcomes;
    uint32_t outcomes_taken;

    dio_planner for_trips;
    uint32_t planned; // The mover whose turn it is, or is next.
    bool is_planning;
    uint32_t ticks_behind;  // For how many in a row there has been more to plan than was allowed.
    bool has_waiting;       // Some trip may have no route.
    uint32_t spare_detours; // In this tick.
    dio_walker planned_walker;
    uint64_t planned_digest;

    DIO_ARRAY(dio_pack) packs;
    uint32_t spare_aims; // How many more chasers may ask the way out of turn, in this tick.
};

// Borrowed until the next call.
dio_chart *dio_paths_chart(dio_paths *paths, const dio_walker *walker);

// Ends a mover's errand, halts it, and reports why.
void dio_paths_conclude(dio_paths *paths, uint32_t mover, dio_verdict verdict);

void dio_trips_plan(dio_paths *paths);
void dio_trip_begin(dio_paths *paths, uint32_t mover, dio_vec3 place);
void dio_trip_steer(dio_paths *paths, uint32_t mover, double seconds);
void dio_trip_end(dio_paths *paths, uint32_t mover);

// Reroutes the next stretch round the movers that are there. False if it finds no way.
bool dio_trip_detour(dio_paths *paths, uint32_t mover, dio_chart *chart, dio_vec3 from);

// Makes room and comes back, which loosens a jam.
void dio_trip_step_aside(dio_trip *trip, dio_chart *chart, dio_vec3 from);

void dio_packs_tick(dio_paths *paths);
void dio_pack_join(dio_paths *paths, uint32_t mover, dio_handle quarry);
void dio_pack_steer(dio_paths *paths, uint32_t mover, double seconds);
void dio_pack_leave(dio_paths *paths, uint32_t mover);

static inline dio_vec3 dio_paths_position(const dio_paths *paths, uint32_t mover)
{
    return dio_nodes_world_position(paths->nodes, paths->movers->items.items[mover].node.index);
}

// Heads for a point, and does not overshoot it. Returns how far off it is.
static inline double dio_paths_head_for(dio_paths *paths, uint32_t mover, dio_point aim,
                                        double seconds)
{
    dio_point way = dio_point_between(dio_flat(dio_paths_position(paths, mover)), aim);
    double distance = dio_length(way), speed = paths->errands.items[mover].gait.speed;
    double rate = distance > speed * seconds ? speed / distance : 1 / seconds;
    dio_vec3 *velocity = &paths->movers->items.items[mover].velocity;
    velocity->x = way.x * rate;
    velocity->y = way.y * rate;
    return distance;
}

static inline void dio_paths_halt(dio_paths *paths, uint32_t mover)
{
    dio_vec3 *velocity = &paths->movers->items.items[mover].velocity;
    velocity->x = velocity->y = 0;
}

#endif
