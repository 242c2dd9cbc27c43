#include "motion/escape.h"

#include "motion/relief.h"

enum { MOST_HOPS = 16 };

static const double LONGEST_HOP = 1 << 20;

// It would sooner go this much further than through another block, and so keeps to its side of a
// wall.
static const double TOLL = 256;

typedef struct way_out {
    dio_vec3 direction;
    double distance;
    double cost;
} way_out;

static const dio_barrier *block_around(dio_move *move)
{
    dio_move_look(move, dio_body_bounds(&move->body));
    if (!move->side_view && move->body.at.z != move->walled_z) {
        return dio_relief_footing(move).around;
    }
    for (uint32_t i = 0; i < move->barriers.count; i++) {
        const dio_barrier *barrier = &move->barriers.items[i];
        if (barrier->kind == DIO_BLOCK && !(barrier->one_way && move->side_view) &&
            dio_body_covers(&move->body, barrier)) {
            return barrier;
        }
    }
    return NULL;
}

static double distance_out_of(const dio_body *body, const dio_barrier *barrier, dio_vec3 direction)
{
    if (direction.z > 0) {
        bool is_endless = barrier->block->shallow || barrier->box.top - body->at.z > TOLL;
        return is_endless ? INFINITY : barrier->box.top - body->at.z;
    }
    dio_sweep sweep = {dio_flat(body->at), dio_scaled(dio_flat(direction), LONGEST_HOP),
                       body->half};
    dio_transit transit;
    dio_sweep_cross(&sweep, barrier->box.bounds, barrier->block, &transit);
    return transit.clear * LONGEST_HOP;
}

static dio_vec3 moved(dio_vec3 from, dio_vec3 direction, double distance)
{
    return (dio_vec3){from.x + direction.x * distance, from.y + direction.y * distance,
                      from.z + direction.z * distance};
}

static bool is_in_world(const dio_move *move)
{
    return !move->bounds ||
           dio_bounds_touch(dio_move_range(move),
                            dio_bounds_around(dio_flat(move->body.at), (dio_point){0, 0}));
}

// For the blocks, other than water, that a hop would take the body into.
static double toll_of(dio_move *move, dio_point by)
{
    const dio_sweep sweep = {dio_flat(move->body.at), by, move->body.half};
    dio_move_look(move, dio_sweep_bounds(&sweep));
    double toll = 0;
    for (uint32_t i = 0; i < move->barriers.count; i++) {
        const dio_barrier *barrier = &move->barriers.items[i];
        dio_transit transit;
        if (barrier->block && !barrier->block->shallow &&
            (move->side_view ? !barrier->one_way : dio_body_is_beside(&move->body, barrier->box)) &&
            dio_sweep_cross(&sweep, barrier->box.bounds, barrier->block, &transit) &&
            transit.enter >= 0) {
            toll += TOLL;
        }
    }
    return toll;
}

// Hops from block to block in one direction, and keeps the way if it is the best so far.
static void try_direction(dio_move *move, dio_vec3 direction, way_out *best)
{
    const dio_vec3 start = move->body.at;
    way_out way = {.direction = direction};
    for (int hops = 0; hops <= MOST_HOPS && way.cost < best->cost && is_in_world(move); hops++) {
        const dio_barrier *around = block_around(move);
        if (!around) {
            *best = way;
            break;
        }
        double hop = distance_out_of(&move->body, around, direction);
        if (hop >= best->cost) {
            break;
        }
        way.distance += hop;
        way.cost += hop + toll_of(move, dio_scaled(dio_flat(direction), hop));
        move->body.at = moved(start, direction, way.distance);
    }
    move->body.at = start;
}

static way_out find_way_out(dio_move *move)
{
    const double slant = sqrt(0.5);
    const dio_vec3 directions[] = {
        {0, -1, 0},         {0, 1, 0},          {-1, 0, 0},        {1, 0, 0}, {-slant, -slant, 0},
        {slant, -slant, 0}, {-slant, slant, 0}, {slant, slant, 0}, {0, 0, 1},
    };
    way_out best = {.cost = LONGEST_HOP};
    const dio_bins *solids = move->solids;
    move->solids = NULL;
    move->seen = DIO_NO_BOUNDS;
    for (size_t i = 0; i < DIO_COUNT(directions) - move->side_view; i++) {
        try_direction(move, directions[i], &best);
    }
    move->solids = solids;
    move->seen = DIO_NO_BOUNDS;
    return best;
}

dio_plight dio_escape(dio_move *move, double seconds)
{
    dio_body *body = &move->body;
    if (!block_around(move)) {
        return DIO_IN_THE_CLEAR;
    }
    way_out way = find_way_out(move);
    body->at = moved(body->at, way.direction, dio_least(way.distance, DIO_EASING_SPEED * seconds));
    return way.distance > 0 ? DIO_ESCAPING : DIO_BURIED;
}
