#include "scene/effect.h"

dio_effect *dio_effect_create(dio_atlas *atlas)
{
    dio_effect *effect = dio_alloc(1, sizeof *effect);
    effect->atlas = atlas;
    effect->look = dio_look_default();
    return dio_effect_hold(effect);
}

float dio_effect_add_guise(dio_effect *effect, uint32_t frame, float until)
{
    dio_look look = effect->look;
    look.frame = frame;
    if (!look.has_origin && !dio_frame_or_white(look.sheet, frame)->has_pivot) {
        look.has_origin = true;
        look.origin = (dio_vec2){0.5F, 0.5F};
    }
    dio_guise guise = {.until = until, .frame = frame};
    dio_look_shape(&look, &guise.quad, &guise.bounds);
    DIO_PUSH(effect->guises, guise);
    return dio_look_size(&look).x;
}

const dio_guise *dio_effect_guise_at(const dio_effect *effect, float share_of_life)
{
    const dio_guise *first = effect->guises.items;
    for (uint32_t count = effect->guises.count; count > 1; count -= count / 2) {
        first += first[count / 2 - 1].until <= share_of_life ? count / 2 : 0;
    }
    return first;
}

void dio_effect_release(dio_effect *effect)
{
    while (effect && --effect->holders == 0) {
        dio_effect *splash = effect->splash;
        if (effect->look.sheet) {
            dio_atlas_release(effect->atlas, effect->look.sheet);
        }
        free(effect->guises.items);
        free(effect);
        effect = splash;
    }
}
