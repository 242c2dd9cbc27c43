#include "motion/trail.h"

#include "motion/move.h"

// Two machines carry a rider by different sums, since each shows the platform at its own time.
static const double RIDER_ROUNDING = 1e-6;

static dio_footstep *tick_at(dio_trail *trail, int64_t tick)
{
    return &trail->ticks[tick % DIO_TRAIL_TICKS];
}

static dio_bearing bearing_of(const dio_trail *trail, const dio_venue *venue)
{
    return dio_bearing_of(venue->movers, venue->nodes, trail->node.index);
}

static uint32_t mover_of(const dio_trail *trail, const dio_venue *venue)
{
    return dio_movers_chief(venue->movers, venue->nodes, trail->node.index);
}

static void set_mark(dio_trail *trail, const dio_venue *venue)
{
    trail->mark = bearing_of(trail, venue);
    uint32_t mover = mover_of(trail, venue);
    if (mover != DIO_NONE) {
        dio_mover *item = &venue->movers->items.items[mover];
        item->axes_read = item->axes_written = 0;
    }
}

static unsigned axes_that_differ(dio_vec3 a, dio_vec3 b)
{
    return (a.x != b.x ? DIO_AXIS_X : 0) | (a.y != b.y ? DIO_AXIS_Y : 0) |
           (a.z != b.z ? DIO_AXIS_Z : 0);
}

static dio_nudge nudge_since_mark(const dio_trail *trail, const dio_venue *venue)
{
    const dio_bearing *was = &trail->mark;
    dio_bearing now = bearing_of(trail, venue);
    dio_nudge nudge = {
        .from = was->at,
        .to = now.at,
        .velocity = now.velocity,
        .axes_written = (uint8_t)axes_that_differ(was->velocity, now.velocity),
        .teleports =
            venue->nodes->items[trail->node.index].just_placed && axes_that_differ(was->at, now.at),
        .lifts = was->on_ground && !now.on_ground,
        .drops = now.drops && !was->drops,
    };
    uint32_t mover = mover_of(trail, venue);
    if (mover != DIO_NONE) {
        const dio_mover *item = &venue->movers->items.items[mover];
        nudge.axes_written |= item->axes_written | (item->steered ? DIO_AXIS_X | DIO_AXIS_Y : 0);
        nudge.axes_adjusted = nudge.axes_written & item->axes_read;
    }
    return nudge;
}

void dio_trail_start(dio_trail *trail, const dio_venue *venue, uint32_t node)
{
    trail->node = dio_slots_handle(&venue->nodes->slots, node);
    trail->parent = venue->nodes->items[node].parent;
    trail->first = trail->last = trail->slip_tick = 0;
    trail->slip = (dio_vec3){0};
    set_mark(trail, venue);
    trail->ticks[0] = (dio_footstep){.end = trail->mark};
}

void dio_trail_begin_tick(dio_trail *trail, const dio_venue *venue)
{
    if (venue->nodes->items[trail->node.index].parent != trail->parent) {
        dio_trail_start(trail, venue, trail->node.index);
    }
    *tick_at(trail, ++trail->last) = (dio_footstep){0};
    if (trail->last - trail->first == DIO_TRAIL_TICKS) {
        trail->first++;
    }
}

void dio_trail_before_step(dio_trail *trail, const dio_venue *venue)
{
    dio_footstep *step = tick_at(trail, trail->last);
    step->before = nudge_since_mark(trail, venue);
    step->ghost = venue->nodes->items[trail->node.index].ghost;
    uint32_t mover = mover_of(trail, venue);
    if (mover != DIO_NONE) {
        step->mover = dio_slots_handle(&venue->movers->slots, mover);
        step->item = venue->movers->items.items[mover];
        step->detail = *venue->movers->details.items[mover];
    }
}

void dio_trail_after_step(dio_trail *trail, const dio_venue *venue, double seconds)
{
    tick_at(trail, trail->last)->seconds = seconds;
    set_mark(trail, venue);
}

void dio_trail_end_tick(dio_trail *trail, const dio_venue *venue)
{
    dio_footstep *step = tick_at(trail, trail->last);
    step->after = nudge_since_mark(trail, venue);
    set_mark(trail, venue);
    step->end = trail->mark;
}

// One going-over of the trail.
typedef struct rerun {
    dio_trail *trail;
    const dio_venue *venue;
    dio_bearing now;
    // A script that adds to the velocity would have passed an error in it on. This is that error,
    // and the share of it that outlasts a tick.
    dio_vec3 slip, lasts;
} rerun;

static double moved_like(double at, double from, double to)
{
    return at == from ? to : at + (to - from);
}

static void rewrite(double *speed, double *written, double slip, const dio_nudge *nudge,
                    unsigned axis)
{
    *written += nudge->axes_adjusted & axis ? slip : 0;
    *speed = nudge->axes_written & axis ? *written : *speed;
}

static void nudge_again(rerun *run, dio_nudge *nudge)
{
    dio_bearing *now = &run->now;
    if (nudge->teleports) {
        *now = (dio_bearing){nudge->to, now->velocity, now->on_ground, .drops = now->drops};
    } else {
        now->at = (dio_vec3){moved_like(now->at.x, nudge->from.x, nudge->to.x),
                             moved_like(now->at.y, nudge->from.y, nudge->to.y),
                             moved_like(now->at.z, nudge->from.z, nudge->to.z)};
    }
    rewrite(&now->velocity.x, &nudge->velocity.x, run->slip.x, nudge, DIO_AXIS_X);
    rewrite(&now->velocity.y, &nudge->velocity.y, run->slip.y, nudge, DIO_AXIS_Y);
    rewrite(&now->velocity.z, &nudge->velocity.z, run->slip.z, nudge, DIO_AXIS_Z);
    now->on_ground = now->on_ground && !nudge->lifts;
    now->drops = now->drops || nudge->drops;
}

// Where a platform was at the end of a tick, as far as the trail knows.
static dio_vec3 place_of(const dio_venue *venue, uint32_t carrier, const dio_bearing *then)
{
    return dio_handles_match(then->platform, venue->movers->items.items[carrier].node)
               ? then->base
               : venue->movers->details.items[carrier]->place;
}

// Steps with the mover as it was then, and leaves it as it is now.
static void step_as_then(rerun *run, uint32_t mover, const dio_footstep *step)
{
    const dio_venue *venue = run->venue;
    uint32_t node = run->trail->node.index;
    dio_mover *item = &venue->movers->items.items[mover];
    dio_mover_detail *detail = dio_movers_own_detail(venue->movers, mover);
    const dio_mover present_item = *item;
    const dio_mover_detail present_detail = *detail;
    bool is_ghost = venue->nodes->items[node].ghost;
    dio_bearing_impose(&run->now, venue->movers, venue->nodes, node);
    if (dio_handles_match(step->mover, dio_slots_handle(&venue->movers->slots, mover))) {
        dio_handle support = detail->support;
        dio_handle platform = detail->platform;
        *item = step->item;
        *detail = step->detail;
        item->velocity = run->now.velocity;
        item->on_ground = run->now.on_ground;
        detail->drops = run->now.drops;
        detail->support = support;
        detail->platform = platform;
    }
    venue->nodes->items[node].ghost = step->ghost;
    dio_step_again(venue, mover, step->seconds);
    run->now = bearing_of(run->trail, venue);
    venue->nodes->items[node].ghost = is_ghost;
    *item = present_item;
    *detail = present_detail;
}

// All else stands where it is now, but the platform that matters goes back to where it was.
static void step_again(rerun *run, uint32_t mover, const dio_footstep *step)
{
    const dio_venue *venue = run->venue;
    bool has_platform = run->now.platform.generation != 0;
    uint32_t carrier = dio_platform_mover(venue->movers, venue->nodes,
                                          has_platform ? run->now.platform : step->end.platform);
    if (carrier == DIO_NONE || carrier == mover) {
        step_as_then(run, mover, step);
        return;
    }
    dio_vec3 present = venue->movers->details.items[carrier]->place;
    dio_vec3 then = place_of(venue, carrier, &step->end);
    dio_step_shift(venue, carrier, has_platform ? run->now.base : then, then);
    step_as_then(run, mover, step);
    dio_step_shift(venue, carrier, present, present);
}

static void run_from(rerun *run, int64_t tick)
{
    dio_trail *trail = run->trail;
    uint32_t mover = mover_of(trail, run->venue);
    dio_step_freeze(run->venue);
    tick_at(trail, tick)->end = run->now;
    while (tick < trail->last) {
        dio_footstep *step = tick_at(trail, ++tick);
        run->slip = (dio_vec3){run->slip.x * run->lasts.x, run->slip.y * run->lasts.y,
                               run->slip.z * run->lasts.z};
        nudge_again(run, &step->before);
        if (mover != DIO_NONE && step->mover.generation && step->seconds > 0) {
            step_again(run, mover, step);
        }
        nudge_again(run, &step->after);
        step->end = run->now;
    }
}

// Nobody knows what a script does with the velocity, but two errors in a row show how fast it
// fades.
static double share_that_lasts(double slip, double earlier, int64_t ticks)
{
    return ticks > 0 && slip * earlier > 0 ? pow(fmin(slip / earlier, 1), 1 / (double)ticks) : 0;
}

static void weigh_slip(rerun *run, int64_t tick, dio_vec3 believed)
{
    dio_trail *trail = run->trail;
    int64_t ticks = tick - trail->slip_tick;
    dio_vec3 slip = dio_vec3_minus(run->now.velocity, believed);
    dio_vec3 lasts = {share_that_lasts(slip.x, trail->slip.x, ticks),
                      share_that_lasts(slip.y, trail->slip.y, ticks),
                      share_that_lasts(slip.z, trail->slip.z, ticks)};
    run->slip = slip;
    run->lasts = lasts;
    // What is passed on now must not be counted again.
    trail->slip =
        (dio_vec3){lasts.x > 0 ? 0 : slip.x, lasts.y > 0 ? 0 : slip.y, lasts.z > 0 ? 0 : slip.z};
    trail->slip_tick = tick;
}

// Puts a rider on its platform as this machine had it. Returns by how much two that agree may
// differ.
static double bring_aboard(dio_bearing *truth, const dio_venue *venue, const dio_bearing *believed)
{
    uint32_t carrier = dio_platform_mover(venue->movers, venue->nodes, truth->platform);
    if (carrier == DIO_NONE) {
        truth->platform = (dio_handle){0};
        truth->rides = false;
        return 0;
    }
    dio_vec3 base = place_of(venue, carrier, believed);
    if (!axes_that_differ(base, truth->base)) {
        return 0;
    }
    truth->at = dio_vec3_plus(truth->at, dio_vec3_minus(base, truth->base));
    truth->base = base;
    return RIDER_ROUNDING;
}

static bool agree(const dio_bearing *a, const dio_bearing *b, double rounding)
{
    return dio_vec3_length(dio_vec3_minus(a->at, b->at)) <= rounding &&
           !axes_that_differ(a->velocity, b->velocity) && a->on_ground == b->on_ground &&
           a->drops == b->drops && a->rides == b->rides &&
           dio_handles_match(a->platform, b->platform);
}

bool dio_trail_correct(dio_trail *trail, const dio_venue *venue, int64_t age, dio_bearing truth)
{
    uint32_t node = trail->node.index;
    if (trail->parent != DIO_NONE || venue->nodes->items[node].parent != DIO_NONE) {
        return false;
    }
    int64_t tick = age < trail->last - trail->first ? trail->last - age : trail->first;
    const dio_bearing believed = tick_at(trail, tick)->end;
    double rounding = bring_aboard(&truth, venue, &believed);
    rerun run = {trail, venue, .now = truth};
    weigh_slip(&run, tick, believed.velocity);
    if (agree(&truth, &believed, rounding)) {
        return false;
    }
    run_from(&run, tick);
    dio_bearing_impose(&run.now, venue->movers, venue->nodes, node);
    dio_movers_follow(venue->movers, venue->nodes, node, false);
    set_mark(trail, venue);
    return true;
}
