// A client's side of the courses: it keeps those that have come until their time, and moves each
// node along its own, smoothly.
#ifndef DIO_NET_MIRRORS_H
#define DIO_NET_MIRRORS_H

#include "motion/movers.h"
#include "net/course.h"
#include "scene/scene.h"

enum { DIO_MOST_MIRRORS = 1 << 23, DIO_MOST_WAITING_COURSES = 1 << 18 };

typedef struct dio_mirror {
    uint64_t id;
    bool gone;
    bool is_actor;
    bool own;     // The client moves it itself, unless it is an actor that is attached.
    bool stirred; // A component is left alone at rest, for `arrange`, until this is set.
    bool placed;  // It has had a course.
    bool cut;     // It has just jumped.
    dio_handle node, sprite;
    dio_course course, newest;
    uint32_t course_sent, newest_sent; // The ticks of the messages that they came in.
    dio_axes error;                    // How far it is shown off its course.
    uint32_t next;                     // While driving: the waiting course that it is heading for.
    uint32_t heading_for;              // That course's tick, if it was in the last tick.
} dio_mirror;

typedef struct dio_waiting_course {
    uint64_t id;
    uint32_t sent;
    dio_course course;
} dio_waiting_course;

// {0} is empty.
typedef struct dio_mirrors {
    DIO_ARRAY(dio_mirror) all; // In order of id.
    uint32_t gone;
    DIO_ARRAY(dio_waiting_course) waiting; // In order of arrival.
    DIO_ARRAY(uint64_t) astray;            // Those that driving found under the wrong parent.
} dio_mirrors;

// It has no node yet. Fails unless the id is above all that it has.
bool dio_mirrors_add(dio_mirrors *mirrors, uint64_t id, bool is_actor);
void dio_mirrors_remove(dio_mirrors *mirrors, uint64_t id);
void dio_mirrors_free(dio_mirrors *mirrors);

// NULL if there is none. Borrowed until one is added or removed.
dio_mirror *dio_mirrors_find(const dio_mirrors *mirrors, uint64_t id);

// Keeps a course until its time. Fails if too many are waiting.
bool dio_mirrors_offer(dio_mirrors *mirrors, uint64_t id, const dio_course *course, uint32_t sent);

// Takes a course now, with no smoothing, unless it has a later one.
void dio_mirror_start(dio_mirror *mirror, const dio_course *course, uint32_t sent);

typedef struct dio_drive {
    dio_scene *scene;
    dio_movers *movers;
    double tick, step;     // The tick to show, and how far that is on from the last.
    double lead;           // The ticks between two packets.
    double ticks_a_second; // Of the world's time. 0 in a pause.
    uint64_t last_id;      // Courses for ids above this wait for their mirrors.
} dio_drive;

void dio_mirrors_drive(dio_mirrors *mirrors, const dio_drive *drive);

// Puts one node on its course, even if it is the client's own. It must be under the right parent.
void dio_mirror_place(dio_mirror *mirror, const dio_drive *drive);

// DIO_NONE if it has none.
uint32_t dio_mirror_node(dio_mirror *mirror, const dio_scene *scene);

#endif
