#include "scene/emitters.h"

#include <math.h>

// Ten bursts a second must fall on every sixth tick of sixty, however the sum was rounded.
static const double ROUNDING = 1e-9;

bool dio_emitters_add(dio_emitters *emitters, dio_handle node, dio_handle *out, dio_error *err)
{
    if (dio_slots_used(&emitters->slots) >= DIO_MOST_EMITTERS) {
        return dio_fail(err, "a world holds at most %d emitters", DIO_MOST_EMITTERS);
    }
    *out = dio_slots_take(&emitters->slots);
    if (out->index == emitters->all.count) {
        DIO_PUSH(emitters->all, (dio_emitter){0});
    }
    emitters->all.items[out->index] = (dio_emitter){.node = node, .rate = 10, .active = true};
    return true;
}

static bool can_emit(const dio_emitters *emitters, const dio_emitter *emitter)
{
    return emitters->particles->shown && emitter->effect &&
           dio_slots_holds(&emitters->nodes->slots, emitter->node);
}

static void burst_at(dio_emitters *emitters, const dio_emitter *emitter, double lag, int count)
{
    dio_transform from = dio_nodes_world(emitters->nodes, emitter->node.index, lag);
    dio_particles_burst(emitters->particles,
                        (dio_burst){emitter->effect, from.position, from.pose.rotation, count,
                                    (float)(lag * emitters->seconds_owed)});
}

static void run(dio_emitters *emitters, dio_emitter *emitter)
{
    double periods = emitter->rate * emitters->seconds_owed;
    if (periods == 0 || !emitter->active || !can_emit(emitters, emitter)) {
        return;
    }
    double due = fmax(0, ceil(periods - emitter->wait - ROUNDING));
    // Any earlier ones would only be pushed out by these.
    int made = (int)fmin(due, ceil(DIO_MOST_PARTICLES / fmax(1, emitter->effect->count.most)));
    for (int left = made; left > 0; left--) {
        burst_at(emitters, emitter, fmin(1, 1 - (emitter->wait + due - left) / periods), -1);
    }
    emitter->wait += due - periods;
}

void dio_emitters_remove(dio_emitters *emitters, uint32_t emitter)
{
    dio_emitter *item = &emitters->all.items[emitter];
    run(emitters, item);
    dio_effect_release(item->effect);
    *item = (dio_emitter){0};
    dio_slots_release(&emitters->slots, emitter);
}

void dio_emitters_burst(dio_emitters *emitters, uint32_t emitter, int count)
{
    if (can_emit(emitters, &emitters->all.items[emitter])) {
        burst_at(emitters, &emitters->all.items[emitter], 0, count);
    }
}

void dio_emitters_run(dio_emitters *emitters)
{
    for (uint32_t i = 0; emitters->particles->shown && i < emitters->all.count; i++) {
        run(emitters, &emitters->all.items[i]);
    }
    emitters->seconds_owed = 0;
}

void dio_emitters_free(dio_emitters *emitters)
{
    for (uint32_t i = 0; i < emitters->all.count; i++) {
        dio_effect_release(emitters->all.items[i].effect);
    }
    free(emitters->all.items);
    dio_slots_free(&emitters->slots);
    *emitters = (dio_emitters){0};
}
