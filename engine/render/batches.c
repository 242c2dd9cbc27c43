#include "render/batches.h"

#include <string.h>

#define NO_MATERIAL UINT32_MAX

enum { LOOK_AHEAD = 32 };

typedef struct writer {
    dio_batches *batches;
    dio_quad *out;
    uint32_t written;
    uint32_t material;
    const dio_shader *shader;
} writer;

static inline void write_quad(writer *to, const dio_quad *quad)
{
    if (dio_quad_material(quad) != to->material) {
        to->material = dio_quad_material(quad);
        DIO_PUSH(to->batches->runs, (dio_batch){to->written, to->material, to->shader});
    }
    to->out[to->written++] = *quad;
}

// A quad may lie across two cache lines.
static inline void ask_for(const dio_quad *quad)
{
    DIO_PREFETCH(&quad->corner);
    DIO_PREFETCH(&quad->color);
}

// Drawing order jumps about in memory, so each quad is asked for well before it is needed.
static void write_quads(writer to, const dio_quad_list *list)
{
    const dio_quad *quads = list->quads;
    const uint32_t *order = list->order;
    const uint32_t *starts = list->starts;
    const uint32_t groups = list->group_count;
    if (!order) {
        for (uint32_t i = 0; i < list->quad_count; i++) {
            write_quad(&to, &quads[i]);
        }
    } else if (groups == list->quad_count) {
        for (uint32_t i = 0; i < groups; i++) {
            ask_for(&quads[order[i + LOOK_AHEAD < groups ? i + LOOK_AHEAD : i]]);
            write_quad(&to, &quads[order[i]]);
        }
    } else {
        for (uint32_t i = 0; i < groups; i++) {
            ask_for(&quads[starts[order[i + LOOK_AHEAD < groups ? i + LOOK_AHEAD : i]]]);
            for (uint32_t quad = starts[order[i]]; quad < starts[order[i] + 1]; quad++) {
                write_quad(&to, &quads[quad]);
            }
        }
    }
}

static const uint32_t *place_shaded(dio_batches *batches, const dio_quad_list *list)
{
    DIO_RESERVE(batches->shaded_places, list->quad_count);
    uint32_t *places = batches->shaded_places.items;
    memset(places, 0, list->quad_count * sizeof *places);
    for (uint32_t i = 0; i < list->shaded_count; i++) {
        places[list->shaded[i].quad] = i + 1;
    }
    return places;
}

// A loop of its own, so that a list with no shaders pays nothing for them.
static void write_shaded(writer to, const dio_quad_list *list, dio_framing *framings)
{
    const uint32_t *places = place_shaded(to.batches, list);
    for (uint32_t i = 0; i < list->group_count; i++) {
        const uint32_t *group = &list->starts[list->order[i]];
        for (uint32_t quad = group[0]; quad < group[1]; quad++) {
            const dio_shader *shader = NULL;
            if (places[quad] > 0) {
                shader = list->shaded[places[quad] - 1].shader;
                framings[to.written] = list->shaded[places[quad] - 1].framing;
            }
            if (shader != to.shader && !dio_shaders_match(shader, to.shader)) {
                to.shader = shader;
                to.material = NO_MATERIAL;
            }
            write_quad(&to, &list->quads[quad]);
        }
    }
}

void dio_batches_write(dio_batches *batches, const dio_quad_list *list, dio_quad *quads,
                       dio_framing *framings)
{
    batches->runs.count = 0;
    writer to = {batches, quads, .material = NO_MATERIAL};
    if (list->shaded_count > 0) {
        write_shaded(to, list, framings);
    } else {
        write_quads(to, list);
    }
}

void dio_batches_free(dio_batches *batches)
{
    free(batches->runs.items);
    free(batches->shaded_places.items);
}
