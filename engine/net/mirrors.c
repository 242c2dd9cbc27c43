#include "net/mirrors.h"

#include <math.h>

// An error is gone in about a third of a second. One above the last of these is a jump.
static const double ERROR_KEPT = 0.8, LEAST_ERROR = 1.0 / 1024, LARGEST_ERROR = 96;

bool dio_mirrors_add(dio_mirrors *mirrors, uint64_t id, bool is_actor)
{
    uint32_t count = mirrors->all.count;
    if (count >= DIO_MOST_MIRRORS || (count > 0 && mirrors->all.items[count - 1].id >= id)) {
        return false;
    }
    DIO_PUSH(mirrors->all, (dio_mirror){.id = id, .is_actor = is_actor});
    return true;
}

dio_mirror *dio_mirrors_find(const dio_mirrors *mirrors, uint64_t id)
{
    uint32_t low = 0;
    for (uint32_t high = mirrors->all.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (mirrors->all.items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    dio_mirror *found = low < mirrors->all.count ? &mirrors->all.items[low] : NULL;
    return found && found->id == id && !found->gone ? found : NULL;
}

void dio_mirrors_remove(dio_mirrors *mirrors, uint64_t id)
{
    dio_mirror *mirror = dio_mirrors_find(mirrors, id);
    if (!mirror) {
        return;
    }
    mirror->gone = true;
    if (++mirrors->gone > mirrors->all.count / 4) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < mirrors->all.count; i++) {
            if (!mirrors->all.items[i].gone) {
                mirrors->all.items[kept++] = mirrors->all.items[i];
            }
        }
        mirrors->all.count = kept;
        mirrors->gone = 0;
    }
}

void dio_mirrors_free(dio_mirrors *mirrors)
{
    free(mirrors->all.items);
    free(mirrors->waiting.items);
    free(mirrors->astray.items);
    *mirrors = (dio_mirrors){0};
}

uint32_t dio_mirror_node(dio_mirror *mirror, const dio_scene *scene)
{
    if (!mirror->node.generation && dio_slots_holds(&scene->sprites.slots, mirror->sprite)) {
        mirror->node = scene->sprites.details[mirror->sprite.index]->mount;
    }
    return dio_slots_holds(&scene->nodes.slots, mirror->node) ? mirror->node.index : DIO_NONE;
}

// Taking courses

static void note_newest(dio_mirror *mirror, const dio_course *course, uint32_t sent)
{
    if (mirror && sent >= mirror->newest_sent) {
        mirror->newest = *course;
        mirror->newest_sent = sent;
    }
}

bool dio_mirrors_offer(dio_mirrors *mirrors, uint64_t id, const dio_course *course, uint32_t sent)
{
    if (mirrors->waiting.count >= DIO_MOST_WAITING_COURSES) {
        return false;
    }
    note_newest(dio_mirrors_find(mirrors, id), course, sent);
    DIO_PUSH(mirrors->waiting, (dio_waiting_course){id, sent, *course});
    return true;
}

void dio_mirror_start(dio_mirror *mirror, const dio_course *course, uint32_t sent)
{
    note_newest(mirror, course, sent);
    if (sent >= mirror->course_sent) {
        mirror->course = *course;
        mirror->course_sent = sent;
        mirror->error = (dio_axes){0};
        mirror->placed = mirror->stirred = true;
    }
}

static dio_axes shown_at(const dio_mirror *mirror, double tick)
{
    dio_axes shown = dio_course_at(&mirror->course, tick);
    for (int i = 0; i < DIO_COURSE_AXES; i++) {
        shown.of[i] += mirror->error.of[i];
    }
    return shown;
}

static double length_of(dio_axes axes)
{
    return fabs(axes.of[0]) + fabs(axes.of[1]) + fabs(axes.of[2]);
}

static bool joins(const dio_course *before, const dio_course *after)
{
    return before->cuts == after->cuts && before->parent == after->parent;
}

// One that it was heading for is met exactly. Otherwise the gap is closed over the next ticks.
static void adopt(dio_mirror *mirror, const dio_waiting_course *due, double tick)
{
    if (due->sent < mirror->course_sent) {
        return;
    }
    dio_axes gap = dio_axes_between(dio_course_at(&due->course, tick), shown_at(mirror, tick));
    bool is_smooth = mirror->placed && joins(&mirror->course, &due->course);
    bool is_met = is_smooth && mirror->heading_for == due->course.tick;
    bool is_far = !is_met && length_of(gap) > LARGEST_ERROR;
    mirror->cut = mirror->cut || is_far || mirror->course.cuts != due->course.cuts;
    dio_mirror_start(mirror, &due->course, due->sent);
    if (is_smooth && !is_met && !is_far) {
        mirror->error = gap;
    }
}

// Whether a change of speed since the last packet is enough to explain the next course.
static bool can_head_for(const dio_mirror *mirror, const dio_course *next, double lead)
{
    double gap = length_of(dio_axes_between(shown_at(mirror, next->tick), next->at));
    double speeds = length_of(mirror->course.speed) + length_of(next->speed);
    return mirror->placed && joins(&mirror->course, next) && gap <= 4 + speeds * lead;
}

static void take_due_courses(dio_mirrors *mirrors, const dio_drive *drive)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mirrors->waiting.count; i++) {
        const dio_waiting_course *waiting = &mirrors->waiting.items[i];
        dio_mirror *mirror = dio_mirrors_find(mirrors, waiting->id);
        double wait = waiting->course.tick - drive->tick;
        if (mirror && wait <= 0) {
            adopt(mirror, waiting, drive->tick);
        } else if (mirror || waiting->id > drive->last_id) {
            note_newest(mirror, &waiting->course, waiting->sent);
            mirrors->waiting.items[kept++] = *waiting;
            if (mirror && !mirror->next && wait < drive->lead &&
                waiting->sent >= mirror->course_sent) {
                mirror->next = kept;
            }
        }
    }
    mirrors->waiting.count = kept;
}

// Driving

// Goes in a straight line from where it was last shown to where the next course starts.
static void head_for(dio_mirror *mirror, const dio_course *next, const dio_drive *drive)
{
    double before = drive->tick - drive->step;
    dio_axes from = shown_at(mirror, fmax(before, mirror->course.tick));
    dio_axes way = dio_axes_between(from, next->at);
    double since = fmin(drive->step, drive->tick - mirror->course.tick);
    double share = since > 0 ? since / (next->tick - drive->tick + since) : 0;
    for (int i = 0; i < DIO_COURSE_AXES; i++) {
        from.of[i] += way.of[i] * share;
    }
    mirror->error = dio_axes_between(dio_course_at(&mirror->course, drive->tick), from);
    mirror->heading_for = next->tick;
}

// Returns whether there was any.
static bool shed_error(dio_mirror *mirror)
{
    bool any = false;
    for (int i = 0; i < DIO_COURSE_AXES; i++) {
        double *error = &mirror->error.of[i];
        any = any || *error != 0;
        *error = fabs(*error) < LEAST_ERROR ? 0 : *error * ERROR_KEPT;
    }
    return any;
}

static bool is_under_its_parent(const dio_mirrors *mirrors, const dio_mirror *mirror,
                                const dio_scene *scene, uint32_t node)
{
    uint32_t above = scene->nodes.items[node].parent;
    if (mirror->course.parent == 0) {
        return above == DIO_NONE || (!mirror->is_actor && dio_nodes_is_actor(&scene->nodes, above));
    }
    dio_mirror *parent = dio_mirrors_find(mirrors, mirror->course.parent);
    return parent && above != DIO_NONE && dio_mirror_node(parent, scene) == above;
}

static void move(dio_mirror *mirror, const dio_drive *drive, uint32_t node)
{
    dio_nodes *nodes = &drive->scene->nodes;
    dio_nodes_set_local(nodes, node, dio_axes_transform(shown_at(mirror, drive->tick)));
    if (mirror->cut) {
        dio_nodes_cut(nodes, node);
    }
    dio_movers_follow(drive->movers, nodes, node, mirror->cut);
    mirror->cut = mirror->stirred = false;

    uint32_t chief = mirror->is_actor ? dio_movers_chief(drive->movers, nodes, node) : DIO_NONE;
    if (chief != DIO_NONE) {
        dio_mover *mover = &drive->movers->items.items[chief];
        const double *speed = mirror->course.speed.of;
        double rate = drive->ticks_a_second;
        mover->velocity = (dio_vec3){speed[0] * rate, speed[1] * rate, speed[2] * rate};
        mover->on_ground = mirror->course.on_ground;
        mover->steered = false;
    }
}

void dio_mirror_place(dio_mirror *mirror, const dio_drive *drive)
{
    uint32_t node = dio_mirror_node(mirror, drive->scene);
    if (mirror->placed && node != DIO_NONE) {
        move(mirror, drive, node);
    }
}

static void drive_one(dio_mirrors *mirrors, dio_mirror *mirror, const dio_drive *drive)
{
    const dio_course *next = mirror->next ? &mirrors->waiting.items[mirror->next - 1].course : NULL;
    mirror->next = mirror->heading_for = 0;
    if (mirror->gone || !mirror->placed) {
        return;
    }
    bool is_lively = true;
    if (next && can_head_for(mirror, next, drive->lead)) {
        head_for(mirror, next, drive);
    } else {
        is_lively = shed_error(mirror) || mirror->course.moving || mirror->stirred;
    }

    uint32_t node = dio_mirror_node(mirror, drive->scene);
    if (node == DIO_NONE || !is_under_its_parent(mirrors, mirror, drive->scene, node)) {
        DIO_PUSH(mirrors->astray, mirror->id);
    } else if (mirror->own && !(mirror->is_actor && mirror->course.parent)) {
        // Should it be let go, it goes on from here.
        mirror->error = dio_axes_between(dio_course_at(&mirror->course, drive->tick),
                                         dio_axes_of(dio_nodes_local(&drive->scene->nodes, node)));
        mirror->cut = false;
    } else if (is_lively || mirror->is_actor) {
        move(mirror, drive, node);
    }
}

void dio_mirrors_drive(dio_mirrors *mirrors, const dio_drive *drive)
{
    mirrors->astray.count = 0;
    take_due_courses(mirrors, drive);
    for (uint32_t i = 0; i < mirrors->all.count; i++) {
        drive_one(mirrors, &mirrors->all.items[i], drive);
    }
}
