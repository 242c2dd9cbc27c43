#include "motion/step.h"

#include "motion/body.h"
#include "motion/crowd.h"
#include "motion/drift.h"
#include "motion/jams.h"
#include "motion/overlaps.h"
#include "motion/relief.h"
#include "motion/views.h"

enum { CELLS_IN_A_LEG = 4 };

static const double LEAST_SOLID_CELL = 4;

struct dio_stepper {
    dio_indices walkers, fixed;
    dio_bins solids;
    dio_move move;
    dio_overlap_finder overlaps;
};

dio_stepper *dio_stepper_create(void)
{
    return dio_alloc(1, sizeof(dio_stepper));
}

void dio_stepper_destroy(dio_stepper *stepper)
{
    if (stepper) {
        free(stepper->walkers.items);
        free(stepper->fixed.items);
        dio_bins_free(&stepper->solids);
        dio_move_free(&stepper->move);
        dio_overlap_finder_free(&stepper->overlaps);
        free(stepper);
    }
}

static void bin_fixed(dio_stepper *stepper, dio_movers *movers, uint32_t index, dio_vec3 from,
                      dio_vec3 to)
{
    dio_mover_detail *detail = dio_movers_own_detail(movers, index);
    detail->shift = dio_vec3_minus(to, from);
    detail->place = to;
    dio_box box = dio_movers_box(movers, index, to);
    box.bounds = dio_bounds_union(box.bounds, dio_movers_box(movers, index, from).bounds);
    dio_bins_put(&stepper->solids, index, box, dio_movers_kind(movers, index));
}

static void bin_walkers(dio_stepper *stepper, const dio_movers *movers, const dio_nodes *nodes)
{
    for (uint32_t i = 0; i < stepper->walkers.count; i++) {
        uint32_t index = stepper->walkers.items[i];
        const dio_mover *mover = &movers->items.items[index];
        if (dio_mover_is_a_barrier(mover)) {
            dio_bins_put(&stepper->solids, index,
                         dio_movers_box(movers, index, nodes->positions[mover->node.index]),
                         dio_movers_kind(movers, index));
        }
    }
}

static void clear_bins(dio_stepper *stepper)
{
    dio_bins_clear(&stepper->solids, stepper->walkers.count + stepper->fixed.count,
                   LEAST_SOLID_CELL);
}

static void bin_solids(dio_stepper *stepper, dio_movers *movers, const dio_nodes *nodes)
{
    clear_bins(stepper);
    for (uint32_t i = 0; i < stepper->fixed.count; i++) {
        // What it has done since the last step counts, however it was moved.
        uint32_t index = stepper->fixed.items[i];
        bin_fixed(stepper, movers, index, movers->details.items[index]->place,
                  dio_nodes_world_position(nodes, movers->items.items[index].node.index));
    }
    bin_walkers(stepper, movers, nodes);
}

// On the body's side that struck, in the middle of what the two have in common.
static dio_vec3 place_of(const dio_strike *strike, const dio_body *body)
{
    dio_bounds own = dio_bounds_around(dio_flat(strike->at), body->half);
    dio_bounds other = strike->barrier.box.bounds;
    dio_point middle = dio_bounds_centre(
        (dio_bounds){dio_most(own.left, other.left), dio_most(own.top, other.top),
                     dio_least(own.right, other.right), dio_least(own.bottom, other.bottom)});
    dio_vec3 normal = strike->normal;
    return (dio_vec3){normal.x == 0  ? middle.x
                      : normal.x < 0 ? own.right
                                     : own.left,
                      normal.y == 0  ? middle.y
                      : normal.y < 0 ? own.bottom
                                     : own.top,
                      strike->at.z + (normal.z < 0 ? body->height : 0)};
}

// Tells both sides, if they listen. One that is struck as it comes on bounces too.
static void pass_on(dio_movers *movers, const dio_move *move, const dio_strike *strike)
{
    const dio_mover *mover = &movers->items.items[move->self];
    uint32_t struck = strike->barrier.mover;
    dio_mover *other = struck == DIO_NONE ? NULL : &movers->items.items[struck];
    dio_vec3 back = {0 - strike->normal.x, 0 - strike->normal.y, 0 - strike->normal.z};
    if ((mover->hears | (other ? other->hears : 0)) & DIO_HEARS_HITS) {
        dio_vec3 own = strike->velocity;
        dio_vec3 its = other ? other->velocity : (dio_vec3){0};
        double speed =
            (own.x - its.x) * back.x + (own.y - its.y) * back.y + (own.z - its.z) * back.z;
        dio_touch touch = {.at = place_of(strike, &move->body), .normal = strike->normal};
        if (strike->barrier.block) {
            dio_touch_block(&touch, strike->barrier.block);
        } else if (other) {
            touch.actor = other->node;
        }
        dio_movers_hit(movers, mover, touch, speed);
        if (other) {
            dio_movers_hit(movers, other,
                           (dio_touch){.at = touch.at, .normal = back, .actor = mover->node},
                           speed);
        }
    }
    if (other && other->bounce > 0 && strike->barrier.kind == DIO_FREE) {
        dio_velocity_deflect(&other->velocity, dio_flat(back), other->bounce);
    }
}

// Makes the move that mover's.
static void take_up(dio_move *move, uint32_t index, dio_terrain *terrain)
{
    const dio_mover *mover = &move->movers->items.items[index];
    const dio_mover_detail *detail = move->movers->details.items[index];
    move->self = index;
    move->terrain = detail->ignores & DIO_TERRAIN_GROUP ? NULL : terrain;
    move->body = (dio_body){.at = move->nodes->positions[mover->node.index],
                            .velocity = mover->velocity,
                            .half = dio_mover_half(mover),
                            .height = dio_mover_stature(detail),
                            .step_height = detail->step_height,
                            .bounce = mover->bounce,
                            .gravity = move->movers->gravity * detail->gravity,
                            .on_ground = mover->on_ground,
                            .drops = detail->drops};
}

static void walk(dio_move *move, dio_movers *movers, dio_nodes *nodes, double seconds)
{
    dio_mover *mover = &movers->items.items[move->self];
    dio_mover_detail *detail = dio_movers_own_detail(movers, move->self);
    dio_vec3 *at = &nodes->positions[mover->node.index];
    dio_body_step(move, seconds);
    dio_jam_watch(move, &detail->jostle, dio_scaled(dio_flat(mover->velocity), seconds),
                  dio_along(dio_flat(move->body.at), dio_flat(*at), -1), seconds);
    *at = move->body.at;
    dio_nodes_perch(nodes, mover->node.index, move->perch);
    mover->velocity = move->body.velocity;
    mover->on_ground = move->body.on_ground;
    detail->drops = move->body.drops;
    detail->tracked = false;
    detail->support = move->support == DIO_NONE ? (dio_handle){0}
                                                : dio_slots_handle(&movers->slots, move->support);
    if (mover->on_ground || move->body.gravity == 0) {
        detail->platform = detail->support;
    }
}

static void look_here(dio_move *move)
{
    move->spared = DIO_NONE;
    move->seen = DIO_NO_BOUNDS;
    dio_move_look(move, dio_body_bounds(&move->body));
}

// Notes what the body is over, as a step would, and returns that thing's height.
static double perch(dio_move *move, dio_nodes *nodes)
{
    move->perch = (dio_perch){.line = -INFINITY};
    look_here(move);
    dio_footing footing = dio_relief_footing(move);
    if (footing.below) {
        dio_relief_note_perch(move, footing.floor);
    }
    dio_nodes_perch(nodes, move->movers->items.items[move->self].node.index, move->perch);
    return footing.floor;
}

// One that is held takes no step, but must not be left behind, nor drawn behind what it is on.
static void stay(dio_move *move, dio_nodes *nodes)
{
    if (move->solids && move->movers->details.items[move->self]->support.generation) {
        look_here(move);
        dio_crowd_give_way(move);
        nodes->positions[move->movers->items.items[move->self].node.index] = move->body.at;
    }
    if (!move->side_view && move->body.at.z > 0) {
        perch(move, nodes);
    }
    move->strikes.count = 0;
}

static bool has_any_shifted(const dio_movers *movers, const dio_indices *fixed)
{
    for (uint32_t i = 0; i < fixed->count; i++) {
        dio_vec3 shift = movers->details.items[fixed->items[i]]->shift;
        if (shift.x != 0 || shift.y != 0 || shift.z != 0) {
            return true;
        }
    }
    return false;
}

static void set_scene(dio_stepper *stepper, const dio_movers *movers, const dio_nodes *nodes,
                      dio_terrain *terrain)
{
    dio_move *move = &stepper->move;
    move->side_view = movers->side_view;
    move->terrain_bounds = dio_terrain_bounds(terrain);
    move->leg = CELLS_IN_A_LEG * dio_terrain_grain(terrain);
    move->bounds = movers->bounded ? &movers->bounds : NULL;
    move->solids = stepper->solids.racks_used > 0 ? &stepper->solids : NULL;
    move->movers = movers;
    move->nodes = nodes;
}

static void walk_all(dio_stepper *stepper, dio_movers *movers, dio_nodes *nodes,
                     dio_terrain *terrain, double seconds)
{
    dio_move *move = &stepper->move;
    set_scene(stepper, movers, nodes, terrain);
    bool may_be_pushed = has_any_shifted(movers, &stepper->fixed);
    for (uint32_t i = 0; i < stepper->walkers.count; i++) {
        uint32_t index = stepper->walkers.items[i];
        const dio_mover *mover = &movers->items.items[index];
        if (dio_jam_waits(mover, &dio_movers_own_detail(movers, index)->jostle) && !may_be_pushed) {
            continue;
        }
        take_up(move, index, terrain);
        if (mover->held) {
            stay(move, nodes);
        } else {
            walk(move, movers, nodes, seconds);
        }
        if (dio_mover_is_a_barrier(mover)) {
            dio_bins_move(&stepper->solids, index, dio_movers_box(movers, index, move->body.at));
        }
        for (uint32_t strike = 0; strike < move->strikes.count; strike++) {
            pass_on(movers, move, &move->strikes.items[strike]);
        }
    }
}

void dio_step(dio_stepper *stepper, dio_movers *movers, dio_nodes *nodes, dio_terrain *terrain,
              double seconds)
{
    dio_terrain_trim(terrain);
    movers->indexed = false;
    movers->contacts.items.count = movers->contacts.told = 0;
    dio_overlaps_begin(&stepper->overlaps, movers, nodes);
    dio_drift(movers, nodes, seconds, &stepper->walkers, &stepper->fixed);
    if (seconds > 0) {
        bin_solids(stepper, movers, nodes);
        walk_all(stepper, movers, nodes, terrain, seconds);
    }
    dio_overlaps_find(&stepper->overlaps, movers, nodes);
    dio_contacts_finish(&movers->contacts, nodes);
}

static void list_solids(dio_stepper *stepper, const dio_movers *movers, const dio_nodes *nodes)
{
    stepper->walkers.count = stepper->fixed.count = 0;
    for (uint32_t i = 0; i < movers->items.count; i++) {
        const dio_mover *mover = &movers->items.items[i];
        if (!dio_mover_collides(mover, nodes)) {
            continue;
        }
        if (mover->solid && mover->fixed && movers->details.items[i]->tracked) {
            DIO_PUSH(stepper->fixed, i);
        } else if (dio_mover_walks(mover, &nodes->items[mover->node.index])) {
            DIO_PUSH(stepper->walkers, i);
        }
    }
}

void dio_step_freeze(const dio_venue *venue)
{
    dio_stepper *stepper = venue->stepper;
    list_solids(stepper, venue->movers, venue->nodes);
    clear_bins(stepper);
    for (uint32_t i = 0; i < stepper->fixed.count; i++) {
        dio_vec3 place = venue->movers->details.items[stepper->fixed.items[i]]->place;
        bin_fixed(stepper, venue->movers, stepper->fixed.items[i], place, place);
    }
    bin_walkers(stepper, venue->movers, venue->nodes);
    set_scene(stepper, venue->movers, venue->nodes, venue->terrain);
}

void dio_step_shift(const dio_venue *venue, uint32_t mover, dio_vec3 from, dio_vec3 to)
{
    bin_fixed(venue->stepper, venue->movers, mover, from, to);
}

void dio_step_again(const dio_venue *venue, uint32_t mover, double seconds)
{
    const dio_mover *item = &venue->movers->items.items[mover];
    if (dio_mover_walks(item, &venue->nodes->items[item->node.index])) {
        take_up(&venue->stepper->move, mover, venue->terrain);
        walk(&venue->stepper->move, venue->movers, venue->nodes, seconds);
    } else if (item->leads) {
        dio_drift_again(venue->movers, venue->nodes, mover, seconds);
    }
}

double dio_step_perch(const dio_venue *venue, uint32_t mover, double from_z)
{
    dio_move *move = &venue->stepper->move;
    take_up(move, mover, venue->terrain);
    move->body.at.z = from_z;
    return perch(move, venue->nodes);
}
