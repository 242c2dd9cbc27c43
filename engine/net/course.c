#include "net/course.h"

#include <math.h>
#include <string.h>

// The axes that move or rest together.
typedef struct group {
    int first, end;
    double grain; // What a moving one is rounded to.
    double plain; // Its value when nothing is written.
    int shift;    // Of its form, within the flags. The common ones come within the first byte.
} group;

enum { GROUP_COUNT = 4 };
static const group GROUPS[GROUP_COUNT] = {
    {0, 2, 1.0 / 8, 0, 0},
    {2, 3, 1.0 / 8, 0, 2},
    {3, 4, 1.0 / 512, 0, 7},
    {4, 6, 1.0 / 1024, 1, 9},
};

enum { PLAIN, RESTING, MOVING, FORM_MASK = 3 };
enum { ON_GROUND = 1 << 4, CUTS_SHIFT = 5, CUTS_MASK = 3, HAS_PARENT = 1 << 11 };

// In grains: how far a node may stray, how fine its speed is, and the change of speed that is more
// likely a jump than a start.
static const double TOLERANCE = 2, SPEED_GRAIN = 1.0 / 32, SURPRISE = 64;

static const double FARTHEST = 1e10, FULL_TURN = 6.283185307179586;

dio_axes dio_axes_of(dio_transform transform)
{
    return (dio_axes){{transform.position.x, transform.position.y, transform.position.z,
                       transform.pose.rotation, transform.pose.scale_x, transform.pose.scale_y}};
}

dio_transform dio_axes_transform(dio_axes axes)
{
    const double *of = axes.of;
    return (dio_transform){{of[0], of[1], of[2]}, {of[3], of[4], of[5]}};
}

dio_axes dio_axes_between(dio_axes from, dio_axes to)
{
    for (int i = 0; i < DIO_COURSE_AXES; i++) {
        to.of[i] -= from.of[i];
    }
    if (fabs(to.of[DIO_COURSE_ROTATION]) > FULL_TURN / 2) {
        to.of[DIO_COURSE_ROTATION] = remainder(to.of[DIO_COURSE_ROTATION], FULL_TURN);
    }
    return to;
}

// Not a number comes out as one of the limits.
static double bounded(double value)
{
    return value > FARTHEST ? FARTHEST : value >= -FARTHEST ? value : -FARTHEST;
}

dio_axes dio_course_at(const dio_course *course, double tick)
{
    dio_axes at = course->at;
    for (int i = 0; course->moving && i < DIO_COURSE_AXES; i++) {
        at.of[i] = bounded(at.of[i] + course->speed.of[i] * (tick - course->tick));
    }
    return at;
}

static double rounded(double value, double grain)
{
    return round(bounded(value) / grain) * grain + 0.0;
}

dio_course dio_course_parked(const dio_course *course, uint32_t tick)
{
    dio_course parked = *course;
    parked.at = dio_course_at(course, tick);
    parked.speed = (dio_axes){0};
    parked.moving = 0;
    parked.tick = tick;
    for (int i = 0; i < DIO_COURSE_ROTATION; i++) {
        parked.at.of[i] = rounded(parked.at.of[i], GROUPS[0].grain);
    }
    return parked;
}

static bool moves(const group *axes, const dio_axes *step, const dio_axes *last_step)
{
    bool any = false;
    for (int i = axes->first; i < axes->end; i++) {
        if (fabs(step->of[i] - last_step->of[i]) > SURPRISE * axes->grain) {
            return false;
        }
        any = any || step->of[i] != 0;
    }
    return any;
}

static bool strays(const dio_course *course, const dio_sighting *seen, uint8_t moving)
{
    dio_axes expected = dio_course_at(course, seen->tick);
    for (int g = 0; g < GROUP_COUNT; g++) {
        double tolerance = moving >> g & 1 ? TOLERANCE * GROUPS[g].grain : 0;
        for (int i = GROUPS[g].first; i < GROUPS[g].end; i++) {
            if (fabs(seen->at.of[i] - expected.of[i]) > tolerance) {
                return true;
            }
        }
    }
    return (course->moving & ~moving) != 0 || course->on_ground != seen->on_ground;
}

static void set_course(dio_course *course, const dio_sighting *seen, const dio_axes *step,
                       uint8_t moving)
{
    *course = (dio_course){.at = seen->at,
                           .parent = seen->parent,
                           .tick = seen->tick,
                           .moving = moving,
                           .cuts = (course->cuts + seen->cut) & CUTS_MASK,
                           .on_ground = seen->on_ground};
    for (int g = 0; g < GROUP_COUNT; g++) {
        for (int i = GROUPS[g].first; moving >> g & 1 && i < GROUPS[g].end; i++) {
            course->at.of[i] = rounded(seen->at.of[i], GROUPS[g].grain);
            course->speed.of[i] = rounded(step->of[i], GROUPS[g].grain * SPEED_GRAIN);
        }
    }
}

// Most things are, most of the time.
static bool is_still(const dio_tracker *tracker, const dio_sighting *seen)
{
    bool same = !tracker->restless && seen->on_ground == tracker->course.on_ground;
    for (int i = 0; same && i < DIO_COURSE_AXES; i++) {
        same = seen->at.of[i] == tracker->last.of[i];
    }
    return same;
}

bool dio_tracker_see(dio_tracker *tracker, const dio_sighting *seen)
{
    bool afresh = !tracker->started || seen->cut || seen->parent != tracker->course.parent;
    if (!afresh && is_still(tracker, seen)) {
        return false;
    }
    dio_axes step = afresh ? (dio_axes){0} : dio_axes_between(tracker->last, seen->at);
    uint8_t moving = 0;
    for (int g = 0; g < GROUP_COUNT; g++) {
        moving |= (uint8_t)(moves(&GROUPS[g], &step, &tracker->last_step) << g);
    }
    tracker->started = true;
    tracker->last = seen->at;
    tracker->last_step = step;
    bool changes = afresh || strays(&tracker->course, seen, moving);
    if (changes) {
        set_course(&tracker->course, seen, &step, moving);
    }
    tracker->restless = changes || moving;
    return changes;
}

// Whole eighths are counted. An odd count stands for the eight bytes after it.
static void put_exact(dio_writer *writer, double value)
{
    double eighths = value * 8;
    if (fabs(value) <= FARTHEST && eighths == round(eighths)) {
        dio_put_count(writer, dio_zigzag((int64_t)eighths) << 1);
        return;
    }
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    dio_put_count(writer, 1);
    for (int shift = 0; shift < 64; shift += 8) {
        dio_put_byte(writer, (uint8_t)(bits >> shift));
    }
}

static double take_exact(dio_reader *reader)
{
    uint64_t count = dio_take_count(reader);
    if (count % 2 == 0) {
        return bounded((double)dio_unzigzag(count >> 1) / 8);
    }
    uint64_t bits = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        bits |= (uint64_t)dio_take_byte(reader) << shift;
    }
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return bounded(value);
}

static void put_grains(dio_writer *writer, double value, double grain)
{
    dio_put_count(writer, dio_zigzag((int64_t)(value / grain)));
}

static double take_grains(dio_reader *reader, double grain)
{
    return bounded((double)dio_unzigzag(dio_take_count(reader)) * grain);
}

static unsigned form_of(const dio_course *course, int g)
{
    const group *axes = &GROUPS[g];
    if (course->moving >> g & 1) {
        return MOVING;
    }
    bool is_plain =
        course->at.of[axes->first] == axes->plain && course->at.of[axes->end - 1] == axes->plain;
    return is_plain ? PLAIN : RESTING;
}

void dio_put_course(dio_writer *writer, const dio_course *course, uint32_t now)
{
    unsigned flags = (course->on_ground ? ON_GROUND : 0) | (unsigned)course->cuts << CUTS_SHIFT |
                     (course->parent ? HAS_PARENT : 0);
    for (int g = 0; g < GROUP_COUNT; g++) {
        flags |= form_of(course, g) << GROUPS[g].shift;
    }
    dio_put_count(writer, flags);
    dio_put_count(writer, now - course->tick);
    if (course->parent) {
        dio_put_count(writer, course->parent);
    }
    for (int g = 0; g < GROUP_COUNT; g++) {
        unsigned form = flags >> GROUPS[g].shift & FORM_MASK;
        for (int i = GROUPS[g].first; i < GROUPS[g].end; i++) {
            if (form == MOVING) {
                put_grains(writer, course->at.of[i], GROUPS[g].grain);
                put_grains(writer, course->speed.of[i], GROUPS[g].grain * SPEED_GRAIN);
            } else if (form == RESTING) {
                put_exact(writer, course->at.of[i]);
            }
        }
    }
}

dio_course dio_take_course(dio_reader *reader, uint32_t now)
{
    uint64_t flags = dio_take_count(reader);
    uint64_t age = dio_take_count(reader);
    dio_course course = {.tick = age < now ? now - (uint32_t)age : 0,
                         .cuts = flags >> CUTS_SHIFT & CUTS_MASK,
                         .on_ground = flags & ON_GROUND};
    course.parent = flags & HAS_PARENT ? dio_take_count(reader) : 0;
    for (int g = 0; g < GROUP_COUNT; g++) {
        unsigned form = flags >> GROUPS[g].shift & FORM_MASK;
        course.moving |= (uint8_t)((form == MOVING) << g);
        for (int i = GROUPS[g].first; i < GROUPS[g].end; i++) {
            if (form == MOVING) {
                course.at.of[i] = take_grains(reader, GROUPS[g].grain);
                course.speed.of[i] = take_grains(reader, GROUPS[g].grain * SPEED_GRAIN);
            } else {
                course.at.of[i] = form == RESTING ? take_exact(reader) : GROUPS[g].plain;
            }
        }
    }
    return course;
}
