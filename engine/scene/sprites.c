#include "scene/sprites.h"

static void append_to_owner(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    uint32_t *first = &nodes->items[sprites->details[sprite].owner].first_sprite;
    if (*first == DIO_NONE) {
        *first = sprite;
    } else {
        uint32_t last = sprites->details[*first].previous;
        sprites->items[last].next = sprite;
        sprites->details[sprite].previous = last;
    }
    sprites->details[*first].previous = sprite;
}

static void unlink_from_owner(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    uint32_t *first = &nodes->items[sprites->details[sprite].owner].first_sprite;
    uint32_t next = sprites->items[sprite].next;
    uint32_t previous = sprites->details[sprite].previous;
    sprites->details[next == DIO_NONE ? *first : next].previous = previous;
    if (*first == sprite) {
        *first = next;
    } else {
        sprites->items[previous].next = next;
    }
}

bool dio_sprites_add(dio_sprites *sprites, dio_nodes *nodes, uint32_t owner, dio_look look,
                     dio_handle *out, dio_error *err)
{
    if (dio_slots_used(&sprites->slots) >= DIO_MOST_SPRITES) {
        return dio_fail(err, "a world holds at most %d sprites", DIO_MOST_SPRITES);
    }
    *out = dio_slots_take(&sprites->slots);
    uint32_t sprite = out->index;
    if (sprite >= sprites->capacity) {
        sprites->items =
            dio_grow(sprites->items, &sprites->capacity, sprite + 1, sizeof(dio_sprite));
        sprites->details =
            dio_realloc(sprites->details, sprites->capacity, sizeof(dio_sprite_detail));
    }
    sprites->items[sprite] = (dio_sprite){.next = DIO_NONE};
    sprites->details[sprite] = (dio_sprite_detail){.look = look, .speed = 1, .owner = owner};
    append_to_owner(sprites, nodes, sprite);
    dio_sprites_refresh(sprites, sprite);
    return true;
}

void dio_sprites_remove(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    dio_sprites_play(sprites, sprite, NULL);
    if (sprites->details[sprite].look.sheet) {
        dio_atlas_release(sprites->atlas, sprites->details[sprite].look.sheet);
        sprites->details[sprite].look.sheet = NULL;
    }
    free(sprites->details[sprite].label);
    sprites->details[sprite].label = NULL;
    dio_repertoire_release(sprites->details[sprite].repertoire);
    sprites->details[sprite].repertoire = NULL;
    unlink_from_owner(sprites, nodes, sprite);
    dio_slots_release(&sprites->slots, sprite);
}

void dio_sprites_free(dio_sprites *sprites)
{
    for (uint32_t sprite = 0; sprite < sprites->slots.generations.count; sprite++) {
        free(sprites->details[sprite].label);
        dio_repertoire_release(sprites->details[sprite].repertoire);
    }
    dio_slots_free(&sprites->slots);
    free(sprites->items);
    free(sprites->details);
    free(sprites->playing.items);
    free(sprites->behind.items);
    *sprites = (dio_sprites){0};
}

void dio_sprites_refresh(dio_sprites *sprites, uint32_t sprite)
{
    dio_sprite *item = &sprites->items[sprite];
    const dio_look *look = &sprites->details[sprite].look;
    dio_look_shape(look, &item->quad, &item->bounds);
    item->lettered = sprites->details[sprite].label != NULL;
    if (item->lettered) {
        item->bounds = dio_label_bounds(sprites->details[sprite].label, item->bounds);
    }
    item->layer = look->layer;
    item->shown = look->visible && look->active && !dio_rect_is_empty(item->bounds);
    item->flat = look->flat;
    item->grounded = look->grounded;
    item->alone = look->alone;
    item->dressed = look->flash > 0 || look->shader;
    item->mounted = sprites->details[sprite].mount.generation != 0;
    item->plain = !item->grounded && !item->mounted && !item->lettered && !item->dressed;
}

// After its sheet or its repertoire has changed, and while the old one is still held.
static void play_namesake(dio_sprites *sprites, uint32_t sprite)
{
    const dio_sprite_detail *detail = &sprites->details[sprite];
    const dio_animation *old = detail->playback.animation;
    const dio_sheet *sheet = detail->look.sheet;
    dio_error ignored;
    dio_sprites_play(
        sprites, sprite,
        sheet && old ? dio_repertoire_find(detail->repertoire, sheet, old->name, &ignored) : NULL);
}

bool dio_sprites_set_repertoire(dio_sprites *sprites, uint32_t sprite, dio_repertoire *repertoire,
                                dio_error *err)
{
    dio_sprite_detail *detail = &sprites->details[sprite];
    if (!dio_repertoire_fit(repertoire, detail->look.sheet, err)) {
        return false;
    }
    dio_repertoire *old = detail->repertoire;
    detail->repertoire = dio_repertoire_hold(repertoire);
    play_namesake(sprites, sprite);
    dio_repertoire_release(old);
    return true;
}

bool dio_sprites_set_image(dio_sprites *sprites, uint32_t sprite, const char *path, dio_grid grid,
                           dio_error *err)
{
    const dio_sheet *sheet = path ? dio_atlas_acquire(sprites->atlas, path, grid, err) : NULL;
    if (path && !sheet) {
        return false;
    }
    dio_sprite_detail *detail = &sprites->details[sprite];
    if (!dio_repertoire_fit(detail->repertoire, sheet, err)) {
        dio_atlas_release(sprites->atlas, sheet);
        return false;
    }
    const dio_sheet *old = detail->look.sheet;
    detail->grid = grid;
    detail->look.sheet = sheet;
    if (!sheet || detail->look.frame >= sheet->frame_count) {
        detail->look.frame = 0;
    }
    if (sheet != old) {
        play_namesake(sprites, sprite);
        dio_sprites_refresh(sprites, sprite);
    }
    if (old) {
        dio_atlas_release(sprites->atlas, old);
    }
    return true;
}

void dio_sprites_show(dio_sprites *sprites, uint32_t sprite, const dio_sheet *sheet, uint32_t frame)
{
    dio_sprite_detail *detail = &sprites->details[sprite];
    dio_grid cut = sheet ? dio_atlas_hold(sprites->atlas, sheet) : (dio_grid){0};
    dio_sprites_play(sprites, sprite, NULL);
    if (detail->look.sheet) {
        dio_atlas_release(sprites->atlas, detail->look.sheet);
    }
    // A part or a colour key belongs to this picture, and not to the sprite's next.
    detail->grid = (dio_grid){.cell_width = cut.cell_width,
                              .cell_height = cut.cell_height,
                              .margin = cut.margin,
                              .spacing = cut.spacing};
    detail->look.sheet = sheet;
    detail->look.frame = frame;
    dio_sprites_refresh(sprites, sprite);
}

void dio_sprites_play(dio_sprites *sprites, uint32_t sprite, const dio_animation *animation)
{
    dio_sprite_detail *detail = &sprites->details[sprite];
    if (animation == detail->playback.animation) {
        return;
    }
    if (!detail->playback.animation) {
        detail->playing_at = sprites->playing.count;
        DIO_PUSH(sprites->playing, sprite);
    }
    detail->playback = (dio_playback){.animation = animation};
    if (animation) {
        detail->look.frame = animation->lap[0];
        dio_sprites_refresh(sprites, sprite);
    } else {
        uint32_t last = sprites->playing.items[--sprites->playing.count];
        sprites->playing.items[detail->playing_at] = last;
        sprites->details[last].playing_at = detail->playing_at;
    }
}

static void show_frame(dio_sprites *sprites, uint32_t sprite, uint32_t frame)
{
    if (frame != sprites->details[sprite].look.frame) {
        sprites->details[sprite].look.frame = frame;
        dio_sprites_refresh(sprites, sprite);
    }
}

void dio_sprites_seek(dio_sprites *sprites, uint32_t sprite, double seconds)
{
    dio_sprite_detail *detail = &sprites->details[sprite];
    dio_playback_seek(&detail->playback, detail->look.sheet, seconds);
    show_frame(sprites, sprite, dio_playback_frame(&detail->playback));
}

void dio_sprites_animate(dio_sprites *sprites, double seconds)
{
    sprites->behind.count = sprites->caught_up = 0;
    for (uint32_t i = 0; i < sprites->playing.count; i++) {
        uint32_t sprite = sprites->playing.items[i];
        dio_sprite_detail *detail = &sprites->details[sprite];
        if (!detail->look.active) {
            continue;
        }
        double own = seconds * detail->speed;
        if (detail->heard) {
            dio_playback_give(&detail->playback, own);
            DIO_PUSH(sprites->behind, sprite);
        } else {
            show_frame(sprites, sprite,
                       dio_playback_advance(&detail->playback, detail->look.sheet, own));
        }
    }
}

// A sprite that has been removed or given another animation since is no longer behind.
dio_news dio_sprites_next_news(dio_sprites *sprites, uint32_t *sprite)
{
    for (; sprites->caught_up < sprites->behind.count; sprites->caught_up++) {
        *sprite = sprites->behind.items[sprites->caught_up];
        dio_sprite_detail *detail = &sprites->details[*sprite];
        if (detail->playback.behind && detail->look.active) {
            dio_news news = dio_playback_next(&detail->playback, detail->look.sheet);
            show_frame(sprites, *sprite, dio_playback_frame(&detail->playback));
            if (news.kind != DIO_NEWS_NONE) {
                return news;
            }
        }
    }
    return (dio_news){0};
}
