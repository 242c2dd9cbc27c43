#include "render/batches.h"

#include <string.h>

#include "base/lanes.h"

#define NO_MATERIAL UINT32_MAX

enum {
    LOOK_AHEAD = 24,
    FAR_AHEAD = 2 * LOOK_AHEAD,
    FEW_QUADS = 4096, // This many stay in the cache, and need not be asked for.
};

typedef struct writer {
    dio_batches *batches;
    dio_quad *out;
    uint32_t written;
    uint32_t material;
    const dio_shader *shader;
} writer;

static inline void note_material(writer *to, const dio_quad *quad)
{
    if (dio_quad_material(quad) != to->material) {
        to->material = dio_quad_material(quad);
        DIO_PUSH(to->batches->runs, (dio_batch){to->written, to->material, to->shader});
    }
}

static inline void write_quad(writer *to, dio_quad quad)
{
    note_material(to, &quad);
    to->out[to->written++] = quad;
}

// A crowd's quads would push out of the cache much that the next frame needs.
static inline void send_quad(dio_quad *out, const dio_quad *quad, dio_floats place)
{
    dio_floats_send(&out->corner, dio_floats_load(&quad->corner) + place);
    dio_floats_send(&out->down, dio_floats_load(&quad->down));
}

static void write_as_listed(writer to, const dio_quad_list *list)
{
    for (uint32_t i = 0; i < list->quad_count; i++) {
        write_quad(&to, list->quads[i]);
    }
}

// Drawing order jumps about in memory, so what a card needs is asked for well before its turn.
static inline void ask_for_imprint(dio_imprints imprints, const uint32_t *card)
{
    DIO_PREFETCH(&imprints.items[card[FAR_AHEAD]]);
}

static inline const dio_quad *first_quad_of(dio_imprints imprints, const dio_imprint *imprint)
{
    return imprint->costume == DIO_NONE ? &imprints.quads[imprint->first_quad]
                                        : &imprints.shapes[imprint->costume].quad;
}

// Writes cards for as long as each wears a costume of the present material, and returns the next.
static const uint32_t *write_run(writer *to, dio_imprints imprints, const uint32_t *first,
                                 const uint32_t *end)
{
    const uint32_t material = to->material;
    const uint32_t *card = first;
    dio_quad *out = to->out + to->written;
    for (; card < end; card++, out++) {
        ask_for_imprint(imprints, card);
        const dio_imprint *imprint = &imprints.items[*card];
        if (imprint->costume == DIO_NONE) {
            break;
        }
        const dio_quad *quad = &imprints.shapes[imprint->costume].quad;
        if (dio_quad_material(quad) != material) {
            break;
        }
        send_quad(out, quad, dio_floats_load_two(&imprint->place));
    }
    to->written += (uint32_t)(card - first);
    return card;
}

static inline void write_card(writer *to, dio_imprints imprints, uint32_t card)
{
    const dio_imprint *imprint = &imprints.items[card];
    const dio_quad *quad = first_quad_of(imprints, imprint);
    dio_floats place =
        imprint->costume == DIO_NONE ? (dio_floats){0} : dio_floats_load_two(&imprint->place);
    for (uint32_t left = dio_imprints_quad_count(imprints, card); left > 0; left--, quad++) {
        note_material(to, quad);
        send_quad(&to->out[to->written++], quad, place);
    }
}

static void write_cards(writer to, const dio_quad_list *list)
{
    const dio_imprints imprints = list->imprints;
    const uint32_t *card = list->order;
    const uint32_t *end = card + list->card_count;
    const uint32_t *near_end = list->card_count > FAR_AHEAD ? end - FAR_AHEAD : card;
    if (imprints.variety <= FEW_QUADS) {
        while ((card = write_run(&to, imprints, card, near_end)) < near_end) {
            write_card(&to, imprints, *card++);
        }
    }
    for (; card < near_end; card++) {
        ask_for_imprint(imprints, card);
        const dio_quad *later = first_quad_of(imprints, &imprints.items[card[LOOK_AHEAD]]);
        DIO_PREFETCH(&later->corner); // A quad may lie across two cache lines.
        DIO_PREFETCH(&later->color);
        write_card(&to, imprints, *card);
    }
    for (; card < end; card++) {
        write_card(&to, imprints, *card);
    }
    dio_floats_finish_sending();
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

// A loop of its own, so that a list with no shaders pays nothing for them. It can write anywhere.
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
    } else if (list->shaded_count > 0 || (uintptr_t)quads % sizeof(dio_floats) != 0) {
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
