// Movers that chase. Each asks its pack's field the way every few ticks, in turn, and otherwise
// only heads for the point that it was given.
#include "paths/steering.h"

enum {
    // In one tick.
    WORK_FOR_FIELDS = 1024,
    LEAST_WORK_FOR_A_FIELD = 64,
    AIMS_OUT_OF_TURN = 128,

    MOST_TURNS_PASSED = 3,
};

static bool is_pack_for(const dio_pack *pack, dio_handle quarry, const dio_walker *walker)
{
    return pack->size > 0 && pack->quarry.index == quarry.index &&
           pack->quarry.generation == quarry.generation && dio_walkers_match(&pack->walker, walker);
}

void dio_pack_join(dio_paths *paths, uint32_t mover, dio_handle quarry)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_walker walker = dio_paths_walker(paths, mover, errand->gait.max_drop);
    uint32_t at = 0, vacant = paths->packs.count;
    for (; at < paths->packs.count && !is_pack_for(&paths->packs.items[at], quarry, &walker);
         at++) {
        vacant = paths->packs.items[at].size == 0 ? at : vacant;
    }
    if (at == paths->packs.count) {
        at = vacant;
        if (at == paths->packs.count) {
            DIO_PUSH(paths->packs, (dio_pack){0});
        }
        paths->packs.items[at] =
            (dio_pack){.quarry = quarry, .walker = walker, .field.tolls = &paths->tolls};
    }
    paths->packs.items[at].size++;
    errand->pack = at + 1;
    errand->bearing = (dio_bearing){.is_due = true};
}

void dio_pack_leave(dio_paths *paths, uint32_t mover)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_pack *pack = &paths->packs.items[errand->pack - 1];
    if (--pack->size == 0) {
        dio_field_free(&pack->field);
    }
    errand->pack = 0;
}

void dio_packs_tick(dio_paths *paths)
{
    uint32_t spreading = 0;
    for (uint32_t i = 0; i < paths->packs.count; i++) {
        spreading += paths->packs.items[i].field.behind;
    }
    for (uint32_t i = 0; i < paths->packs.count; i++) {
        dio_pack *pack = &paths->packs.items[i];
        if (pack->size > 0 && dio_slots_holds(&paths->nodes->slots, pack->quarry)) {
            // Those that were left behind in the last tick share what there is.
            uint32_t sharers = pack->field.behind && spreading > 0 ? spreading : paths->packs.count;
            uint32_t share = WORK_FOR_FIELDS / sharers;
            dio_field_tick(&pack->field, dio_paths_chart(paths, &pack->walker),
                           dio_nodes_world_position(paths->nodes, pack->quarry.index),
                           share > LEAST_WORK_FOR_A_FIELD ? share : LEAST_WORK_FOR_A_FIELD);
        }
    }
    paths->spare_aims = AIMS_OUT_OF_TURN;
}

static void ask_the_way(dio_paths *paths, uint32_t mover)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_pack *pack = &paths->packs.items[errand->pack - 1];
    dio_walker walker = dio_paths_walker(paths, mover, errand->gait.max_drop);
    if (dio_walkers_match(&walker, &pack->walker)) {
        errand->asked_at = dio_flat(dio_paths_position(paths, mover));
        errand->turns_passed = 0;
        errand->bearing = dio_field_ask(&pack->field, dio_paths_chart(paths, &walker),
                                        dio_paths_position(paths, mover), errand->bearing);
    } else {
        dio_handle quarry = pack->quarry;
        dio_pack_leave(paths, mover);
        dio_pack_join(paths, mover, quarry);
    }
}

static void wait_for_field(dio_paths *paths, dio_pack *pack, dio_bearing *bearing)
{
    if (!pack->field.behind &&
        dio_field_spread(&pack->field, dio_paths_chart(paths, &pack->walker), bearing->spot)) {
        bearing->is_waiting = false;
        bearing->is_due |= bearing->heading == DIO_STAY;
    }
}

// One that is on course, and has gone less than half of the way to its aim, need not ask again. It
// still needs the next wave to reach it.
static void take_turn(dio_paths *paths, uint32_t mover)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_point here = dio_flat(dio_paths_position(paths, mover));
    dio_point gone = dio_point_between(errand->asked_at, here);
    dio_point left = dio_point_between(here, errand->bearing.aim);
    if (errand->bearing.heading == DIO_TO_AIM && !errand->bearing.is_due &&
        errand->turns_passed < MOST_TURNS_PASSED && dio_dot(gone, gone) < dio_dot(left, left) &&
        dio_dot(gone, left) >= 0) {
        errand->turns_passed++;
        errand->bearing.is_waiting = true;
    } else {
        ask_the_way(paths, mover);
    }
}

void dio_pack_steer(dio_paths *paths, uint32_t mover, double seconds)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_bearing *bearing = &errand->bearing;
    dio_pack *pack = &paths->packs.items[errand->pack - 1];
    if (!dio_slots_holds(&paths->nodes->slots, pack->quarry)) {
        dio_paths_conclude(paths, mover, DIO_QUARRY_GONE);
        return;
    }
    if ((paths->tick + mover) % DIO_TICKS_BETWEEN_AIMS == 0) {
        take_turn(paths, mover);
    } else if (bearing->is_due && paths->spare_aims > 0) {
        paths->spare_aims--;
        ask_the_way(paths, mover);
    }
    if (bearing->is_waiting) {
        wait_for_field(paths, pack, bearing);
    }
    if (bearing->heading == DIO_TO_GOAL) {
        dio_paths_head_for(paths, mover, dio_flat(pack->field.goal), seconds);
    } else if (bearing->heading != DIO_TO_AIM) {
        dio_paths_halt(paths, mover);
    } else if (dio_paths_head_for(paths, mover, bearing->aim, seconds) <=
               errand->gait.speed * seconds) {
        bearing->is_due = true;
    }
}
