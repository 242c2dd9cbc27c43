#include "scene/renewal.h"

static uint32_t same_frame(const dio_sheet *old, uint32_t frame, const dio_sheet *sheet)
{
    dio_error ignored;
    const char *name = old->frames[frame].name;
    if (name) {
        dio_sheet_find_frame(sheet, name, &frame, &ignored);
    }
    return frame < sheet->frame_count ? frame : 0;
}

static bool renew_sprite(dio_sprites *sprites, uint32_t sprite, const dio_sheet *sheet,
                         dio_error *err)
{
    const dio_sprite_detail *detail = sprites->details[sprite];
    if (!dio_repertoire_fit(detail->repertoire, sheet, err)) {
        return false;
    }
    dio_playback before = detail->playback;
    dio_error ignored;
    const dio_animation *animation =
        before.animation
            ? dio_repertoire_find(detail->repertoire, sheet, before.animation->name, &ignored)
            : NULL;
    dio_look look = *dio_sprites_look(sprites, sprite);
    look.frame = same_frame(look.sheet, look.frame, sheet);
    look.sheet = sheet;
    dio_sprites_show(sprites, sprite, sheet, look.frame);
    dio_sprites_set_look(sprites, sprite, &look); // It keeps its own tiling.
    if (animation) {
        dio_sprites_play(sprites, sprite, animation);
        // One that has ended stays so, however long it has become, and does not end again.
        bool has_ended = before.finished && animation->step_limit > 0;
        double end_seconds = animation->lap_seconds * (animation->step_limit + 1.0);
        dio_sprites_seek(sprites, sprite, has_ended ? end_seconds : before.played_seconds);
        dio_sprites_own_detail(sprites, sprite)->playback.finished = has_ended;
    }
    return true;
}

bool dio_scene_renew_sprites(dio_scene *scene, dio_error *err)
{
    dio_sprites *sprites = &scene->sprites;
    bool renewed = true;
    for (uint32_t sprite = 0; sprite < sprites->slots.generations.count; sprite++) {
        bool is_used = dio_slots_holds(&sprites->slots, dio_slots_handle(&sprites->slots, sprite));
        const dio_sheet *old = is_used ? dio_sprites_look(sprites, sprite)->sheet : NULL;
        const dio_sheet *sheet = old ? dio_atlas_newest(sprites->atlas, old) : NULL;
        if (sheet != old) {
            renewed &= renew_sprite(sprites, sprite, sheet, err);
        }
    }
    return renewed;
}

static void renew_effect(dio_effect *effect)
{
    const dio_sheet *old = effect ? effect->look.sheet : NULL;
    const dio_sheet *sheet = old ? dio_atlas_newest(effect->atlas, old) : NULL;
    if (sheet == old) {
        return;
    }
    dio_atlas_hold(effect->atlas, sheet);
    effect->look.sheet = sheet;
    uint32_t count = effect->guises.count;
    effect->guises.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        dio_guise guise = effect->guises.items[i];
        dio_effect_add_guise(effect, same_frame(old, guise.frame, sheet), guise.until);
    }
    dio_atlas_release(effect->atlas, old);
}

void dio_scene_renew_particles(dio_scene *scene)
{
    for (uint32_t i = scene->particles.first; i < scene->particles.all.count; i++) {
        dio_effect *effect = scene->particles.all.items[i].effect;
        renew_effect(effect);
        renew_effect(effect->splash);
    }
}

static bool are_cut_alike(const dio_sheet *a, const dio_sheet *b)
{
    bool alike = a->frame_count == b->frame_count;
    for (uint32_t i = 0; alike && i < a->frame_count; i++) {
        const dio_frame *first = &a->frames[i];
        const dio_frame *second = &b->frames[i];
        alike = first->size.x == second->size.x && first->size.y == second->size.y &&
                first->stored.x == second->stored.x && first->stored.y == second->stored.y;
    }
    return alike;
}

static bool renew_map(dio_map *map)
{
    for (uint32_t i = 0; i < map->sheets.count; i++) {
        const dio_sheet *old = map->sheets.items[i];
        const dio_sheet *sheet = dio_atlas_newest(map->atlas, old);
        if (sheet != old && !are_cut_alike(old, sheet)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < map->tiles.count; i++) {
        dio_tile *tile = &map->tiles.items[i];
        tile->sheet = tile->sheet ? dio_atlas_newest(map->atlas, tile->sheet) : NULL;
    }
    for (uint32_t i = 0; i < map->sheets.count; i++) {
        const dio_sheet *old = map->sheets.items[i];
        map->sheets.items[i] = dio_atlas_newest(map->atlas, old);
        dio_atlas_hold(map->atlas, map->sheets.items[i]);
        dio_atlas_release(map->atlas, old);
    }
    return true;
}

bool dio_scene_renew_maps(dio_scene *scene)
{
    uint32_t count = 0;
    const dio_placed_map *placed = dio_terrain_maps(scene->terrain, &count);
    bool renewed = true;
    for (uint32_t i = 0; i < count; i++) {
        renewed &= renew_map(placed[i].map);
    }
    return renewed;
}

void dio_scene_renew_labels(dio_scene *scene)
{
    dio_sprites *sprites = &scene->sprites;
    for (uint32_t sprite = 0; sprite < sprites->slots.generations.count; sprite++) {
        if (sprites->details[sprite]->label) {
            dio_sprites_measure_label(sprites, sprite);
        }
    }
}
