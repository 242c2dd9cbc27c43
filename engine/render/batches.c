#include "render/batches.h"

#include <string.h>

#include "base/lanes.h"

#define NO_MATERIAL UINT32_MAX

enum { LOOK_AHEAD = 32 };

typedef struct writer {
    dio_batches *batches;
    dio_quad *out;
    uint32_t written;
    uint32_t material;
    const dio_shader *shader;
} writer;

static inline void write_quad(writer *to, dio_quad quad)
{
    if (dio_quad_material(&quad) != to->material) {
        to->material = dio_quad_material(&quad);
        DIO_PUSH(to->batches->runs, (dio_batch){to->written, to->material, to->shader});
    }
    to->out[to->written++] = quad;
}

static void write_as_listed(writer to, const dio_quad_list *list)
{
    for (uint32_t i = 0; i < list->quad_count; i++) {
        write_quad(&to, list->quads[i]);
    }
}

// Writes the cards from `*next` on for as long as each wears a costume of the present material.
// Drawing order jumps about in memory, so each is asked for well before it is needed.
static void write_run(writer *to, dio_imprints imprints, const uint32_t **next, const uint32_t *end)
{
    const uint32_t material = to->material;
    const uint32_t *card = *next;
    dio_quad *out = to->out + to->written;
    for (; card < end; card++, out++) {
        DIO_PREFETCH(&imprints.items[card[LOOK_AHEAD]]);
        const dio_imprint *imprint = &imprints.items[*card];
        if (imprint->costume == DIO_NONE) {
            break;
        }
        const dio_quad *quad = &imprints.shapes[imprint->costume].quad;
        if (dio_quad_material(quad) != material) {
            break;
        }
        dio_floats place = {imprint->place.x, imprint->place.y};
        dio_floats_store(&out->corner, dio_floats_load(&quad->corner) + place);
        dio_floats_store(&out->down, dio_floats_load(&quad->down));
    }
    to->written += (uint32_t)(card - *next);
    *next = card;
}

static void write_cards(writer to, const dio_quad_list *list)
{
    const dio_imprints imprints = list->imprints;
    const uint32_t *end = list->order + list->card_count;
    const uint32_t *near_end = list->card_count > LOOK_AHEAD ? end - LOOK_AHEAD : list->order;
    for (const uint32_t *card = list->order; card < end; card++) {
        write_run(&to, imprints, &card, near_end);
        for (uint32_t nth = 0; nth < dio_imprints_quad_count(imprints, *card); nth++) {
            write_quad(&to, dio_imprints_quad(imprints, *card, nth));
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
    for (uint32_t i = 0; i < list->card_count; i++) {
        uint32_t card = list->order[i];
        const dio_imprint *imprint = &list->imprints.items[card];
        for (uint32_t nth = 0; nth < dio_imprints_quad_count(list->imprints, card); nth++) {
            uint32_t place = imprint->costume == DIO_NONE ? places[imprint->first_quad + nth] : 0;
            const dio_shader *shader = NULL;
            if (place > 0) {
                shader = list->shaded[place - 1].shader;
                framings[to.written] = list->shaded[place - 1].framing;
            }
            if (shader != to.shader && !dio_shaders_match(shader, to.shader)) {
                to.shader = shader;
                to.material = NO_MATERIAL;
            }
            write_quad(&to, dio_imprints_quad(list->imprints, card, nth));
        }
    }
}

void dio_batches_write(dio_batches *batches, const dio_quad_list *list, dio_quad *quads,
                       dio_framing *framings)
{
    batches->runs.count = 0;
    writer to = {batches, quads, .material = NO_MATERIAL};
    if (!list->order) {
        write_as_listed(to, list);
    } else if (list->shaded_count > 0) {
        write_shaded(to, list, framings);
    } else {
        write_cards(to, list);
    }
}

void dio_batches_free(dio_batches *batches)
{
    free(batches->runs.items);
    free(batches->shaded_places.items);
}
