// A flow field: the way to one moving target from wherever its chasers are. It spreads only when
// one of them asks from beyond it, and then by a limited amount of work a tick.
#ifndef DIO_PATHS_FIELD_H
#define DIO_PATHS_FIELD_H

#include "paths/search.h"

// Each chaser asks the way this often, so a field lasts at least as long.
enum { DIO_TICKS_BETWEEN_AIMS = 8 };

// A search from where the target was at some time.
typedef struct dio_wave {
    dio_search search;
    uint64_t digest; // The land's, then.
    uint32_t age;    // In ticks.
} dio_wave;

// {0} is ready for use.
typedef struct dio_field {
    dio_tolls *tolls; // Borrowed, for its searches. May be NULL.
    bool has_goal;
    dio_vec3 goal;  // Where a chaser can stand, at or near the target.
    dio_wave near;  // Small, so it is fresh however long the next takes to spread.
    dio_wave fresh; // Begun anew once it has reached every chaser,
    dio_wave stale; // when this keeps what it was, for those that it has yet to reach again.
    uint32_t allowance, near_allowance;
    bool behind; // The allowance ran out in this tick.
} dio_field;

typedef enum dio_heading {
    DIO_STAY,
    DIO_TO_AIM,
    DIO_TO_GOAL, // It is near and in the clear.
} dio_heading;

typedef struct dio_bearing {
    dio_point aim;
    dio_spot_key aim_spot; // At or by the aim. 0 for where the target is, or was.
    dio_spot_key spot;     // Where the chaser is.
    uint8_t heading;       // A dio_heading.
    bool is_waiting;       // The fresh wave has yet to reach `spot`.
    bool is_due;           // For the chaser to set, when it needs to ask again.
} dio_bearing;

// Call once a tick. Until the next call, the fresh wave may do `allowance` work.
void dio_field_tick(dio_field *field, dio_chart *chart, dio_vec3 target, uint32_t allowance);

// `last` is what the same chaser was last told.
dio_bearing dio_field_ask(dio_field *field, dio_chart *chart, dio_vec3 from, dio_bearing last);

// Spreads the fresh wave towards a spot. False if it must go on in another tick.
bool dio_field_spread(dio_field *field, dio_chart *chart, dio_spot_key spot);

void dio_field_free(dio_field *field);

#endif
