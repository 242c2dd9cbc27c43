// A course is where a node was at one tick, and how fast it was going. Both ends follow it on in a
// straight line, so a server need only speak when the node leaves it.
#ifndef DIO_NET_COURSE_H
#define DIO_NET_COURSE_H

#include "net/bytes.h"
#include "scene/transform.h"

// x, y, z, rotation and the two scales.
enum { DIO_COURSE_AXES = 6, DIO_COURSE_ROTATION = 3 };

typedef struct dio_axes {
    double of[DIO_COURSE_AXES];
} dio_axes;

typedef struct dio_course {
    dio_axes at;     // Relative to the parent. What moves is rounded, and the rest is exact.
    dio_axes speed;  // Each tick.
    uint64_t parent; // Its net id. 0 is none, or for a component its own actor.
    uint32_t tick;
    uint8_t moving; // A bit for each of x with y, z, rotation and scale.
    uint8_t cuts;   // Counts teleports, and wraps round.
    bool on_ground;
} dio_course;

// What a server sees of a node in one tick.
typedef struct dio_sighting {
    dio_axes at;
    uint64_t parent;
    uint32_t tick;
    bool cut, on_ground;
} dio_sighting;

// {0} has seen nothing.
typedef struct dio_tracker {
    dio_course course;
    dio_axes last, last_step;
    bool started;
    bool restless; // It must be shown the next tick too, if only to see that the node has stopped.
} dio_tracker;

dio_axes dio_axes_of(dio_transform transform);
dio_transform dio_axes_transform(dio_axes axes);

// `to` less `from`, turning the short way round.
dio_axes dio_axes_between(dio_axes from, dio_axes to);

dio_axes dio_course_at(const dio_course *course, double tick);

// One that stays near where this one is at `tick`, and is short to write.
dio_course dio_course_parked(const dio_course *course, uint32_t tick);

// Returns whether it has set a new course.
bool dio_tracker_see(dio_tracker *tracker, const dio_sighting *seen);

enum { DIO_LONGEST_COURSE = 128 };

// `now` is the tick of the message that it is in. Any bytes read as a course of finite numbers.
void dio_put_course(dio_writer *writer, const dio_course *course, uint32_t now);
dio_course dio_take_course(dio_reader *reader, uint32_t now);

static inline uint64_t dio_zigzag(int64_t value)
{
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static inline int64_t dio_unzigzag(uint64_t bits)
{
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

#endif
