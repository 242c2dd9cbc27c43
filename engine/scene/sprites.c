#include "scene/sprites.h"

static const dio_sprite_detail BLANK_DETAIL = {.speed = 1};

// NULL while it shares the blank one.
static dio_sprite_detail *find_own_detail(dio_sprites *sprites, uint32_t sprite)
{
    const dio_sprite_detail *detail = sprites->details[sprite];
    return detail == &BLANK_DETAIL ? NULL : (dio_sprite_detail *)detail;
}

dio_sprite_detail *dio_sprites_own_detail(dio_sprites *sprites, uint32_t sprite)
{
    dio_sprite_detail *detail = find_own_detail(sprites, sprite);
    if (!detail) {
        sprites->details[sprite] = detail = dio_alloc(1, sizeof *detail);
        *detail = BLANK_DETAIL;
    }
    return detail;
}

static void drop_detail(dio_sprites *sprites, uint32_t sprite)
{
    dio_sprite_detail *detail = find_own_detail(sprites, sprite);
    if (detail) {
        free(detail->label);
        dio_repertoire_release(detail->repertoire);
        free(detail);
        sprites->details[sprite] = &BLANK_DETAIL;
    }
}

static void append_to_owner(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    uint32_t *first = &nodes->items[sprites->ties[sprite].owner].first_sprite;
    if (*first == DIO_NONE) {
        *first = sprite;
    } else {
        uint32_t last = sprites->ties[*first].previous;
        sprites->items[last].next = sprite;
        sprites->ties[sprite].previous = last;
    }
    sprites->ties[*first].previous = sprite;
}

static void unlink_from_owner(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    uint32_t *first = &nodes->items[sprites->ties[sprite].owner].first_sprite;
    uint32_t next = sprites->items[sprite].next;
    uint32_t previous = sprites->ties[sprite].previous;
    sprites->ties[next == DIO_NONE ? *first : next].previous = previous;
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
        sprites->ties = dio_realloc(sprites->ties, sprites->capacity, sizeof *sprites->ties);
        sprites->details =
            dio_realloc(sprites->details, sprites->capacity, sizeof *sprites->details);
    }
    sprites->items[sprite] = (dio_sprite){dio_wardrobe_take(&sprites->wardrobe, &look), DIO_NONE};
    sprites->ties[sprite] = (dio_sprite_ties){.owner = owner};
    sprites->details[sprite] = &BLANK_DETAIL;
    append_to_owner(sprites, nodes, sprite);
    return true;
}

void dio_sprites_remove(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite)
{
    dio_sprites_play(sprites, sprite, NULL);
    const dio_sheet *sheet = dio_sprites_look(sprites, sprite)->sheet;
    dio_wardrobe_give_back(&sprites->wardrobe, sprites->items[sprite].costume);
    if (sheet) {
        dio_atlas_release(sprites->atlas, sheet);
    }
    drop_detail(sprites, sprite);
    unlink_from_owner(sprites, nodes, sprite);
    dio_slots_release(&sprites->slots, sprite);
}

void dio_sprites_free(dio_sprites *sprites)
{
    for (uint32_t sprite = 0; sprite < sprites->slots.generations.count; sprite++) {
        drop_detail(sprites, sprite);
    }
    dio_slots_free(&sprites->slots);
    dio_wardrobe_free(&sprites->wardrobe);
    free(sprites->items);
    free(sprites->ties);
    free(sprites->details);
    free(sprites->playing.items);
    free(sprites->behind.items);
    *sprites = (dio_sprites){0};
}

void dio_sprites_set_look(dio_sprites *sprites, uint32_t sprite, const dio_look *look)
{
    dio_sprite *item = &sprites->items[sprite];
    item->costume = dio_wardrobe_exchange(&sprites->wardrobe, item->costume, look);
}

void dio_sprites_mount(dio_sprites *sprites, uint32_t sprite, dio_handle node)
{
    dio_sprites_own_detail(sprites, sprite)->mount = node;
    dio_look look = *dio_sprites_look(sprites, sprite);
    look.mounted = true;
    dio_sprites_set_look(sprites, sprite, &look);
}

void dio_sprites_measure_label(dio_sprites *sprites, uint32_t sprite)
{
    dio_look look = *dio_sprites_look(sprites, sprite);
    dio_label_measure(sprites->details[sprite]->label, sprites->typesetter, &look);
    dio_sprites_set_look(sprites, sprite, &look);
}

// After its sheet or its repertoire has changed, and while the old one is still held.
static void play_namesake(dio_sprites *sprites, uint32_t sprite)
{
    const dio_sprite_detail *detail = sprites->details[sprite];
    const dio_animation *old = detail->playback.animation;
    const dio_sheet *sheet = dio_sprites_look(sprites, sprite)->sheet;
    dio_error ignored;
    dio_sprites_play(
        sprites, sprite,
        sheet && old ? dio_repertoire_find(detail->repertoire, sheet, old->name, &ignored) : NULL);
}

bool dio_sprites_set_repertoire(dio_sprites *sprites, uint32_t sprite, dio_repertoire *repertoire,
                                dio_error *err)
{
    if (!dio_repertoire_fit(repertoire, dio_sprites_look(sprites, sprite)->sheet, err)) {
        return false;
    }
    dio_sprite_detail *detail = dio_sprites_own_detail(sprites, sprite);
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
    if (!dio_repertoire_fit(sprites->details[sprite]->repertoire, sheet, err)) {
        dio_atlas_release(sprites->atlas, sheet);
        return false;
    }
    dio_look look = *dio_sprites_look(sprites, sprite);
    const dio_sheet *old = look.sheet;
    look.tiling = dio_tiling_of(grid);
    look.sheet = sheet;
    look.frame = sheet && look.frame < sheet->frame_count ? look.frame : 0;
    dio_sprites_set_look(sprites, sprite, &look);
    if (sheet != old) {
        play_namesake(sprites, sprite);
    }
    if (old) {
        dio_atlas_release(sprites->atlas, old);
    }
    return true;
}

void dio_sprites_show(dio_sprites *sprites, uint32_t sprite, const dio_sheet *sheet, uint32_t frame)
{
    dio_sprites_play(sprites, sprite, NULL);
    dio_look look = *dio_sprites_look(sprites, sprite);
    const dio_sheet *old = look.sheet;
    look.tiling = sheet ? dio_tiling_of(dio_atlas_hold(sprites->atlas, sheet)) : (dio_tiling){0};
    look.sheet = sheet;
    look.frame = frame;
    dio_sprites_set_look(sprites, sprite, &look);
    if (old) {
        dio_atlas_release(sprites->atlas, old);
    }
}

static void show_frame(dio_sprites *sprites, uint32_t sprite, uint32_t frame)
{
    if (frame != dio_sprites_look(sprites, sprite)->frame) {
        dio_look look = *dio_sprites_look(sprites, sprite);
        look.frame = frame;
        dio_sprites_set_look(sprites, sprite, &look);
    }
}

void dio_sprites_play(dio_sprites *sprites, uint32_t sprite, const dio_animation *animation)
{
    if (animation == sprites->details[sprite]->playback.animation) {
        return;
    }
    dio_sprite_detail *detail = dio_sprites_own_detail(sprites, sprite);
    if (!detail->playback.animation) {
        detail->playing_at = sprites->playing.count;
        DIO_PUSH(sprites->playing, sprite);
    }
    detail->playback = (dio_playback){.animation = animation};
    if (animation) {
        show_frame(sprites, sprite, animation->lap[0]);
    } else {
        uint32_t last = sprites->playing.items[--sprites->playing.count];
        sprites->playing.items[detail->playing_at] = last;
        dio_sprites_own_detail(sprites, last)->playing_at = detail->playing_at;
    }
}

void dio_sprites_seek(dio_sprites *sprites, uint32_t sprite, double seconds)
{
    dio_playback *playback = &dio_sprites_own_detail(sprites, sprite)->playback;
    dio_playback_seek(playback, dio_sprites_look(sprites, sprite)->sheet, seconds);
    show_frame(sprites, sprite, dio_playback_frame(playback));
}

void dio_sprites_animate(dio_sprites *sprites, double seconds)
{
    sprites->behind.count = sprites->caught_up = 0;
    for (uint32_t i = 0; i < sprites->playing.count; i++) {
        uint32_t sprite = sprites->playing.items[i];
        const dio_look *look = dio_sprites_look(sprites, sprite);
        if (!look->active) {
            continue;
        }
        dio_sprite_detail *detail = dio_sprites_own_detail(sprites, sprite);
        double own = seconds * detail->speed;
        if (detail->heard) {
            dio_playback_give(&detail->playback, own);
            DIO_PUSH(sprites->behind, sprite);
        } else {
            show_frame(sprites, sprite, dio_playback_advance(&detail->playback, look->sheet, own));
        }
    }
}

// A sprite that has been removed or given another animation since is no longer behind.
dio_news dio_sprites_next_news(dio_sprites *sprites, uint32_t *sprite)
{
    for (; sprites->caught_up < sprites->behind.count; sprites->caught_up++) {
        *sprite = sprites->behind.items[sprites->caught_up];
        if (sprites->details[*sprite]->playback.behind &&
            dio_sprites_look(sprites, *sprite)->active) {
            dio_playback *playback = &dio_sprites_own_detail(sprites, *sprite)->playback;
            dio_news news = dio_playback_next(playback, dio_sprites_look(sprites, *sprite)->sheet);
            show_frame(sprites, *sprite, dio_playback_frame(playback));
            if (news.kind != DIO_NEWS_NONE) {
                return news;
            }
        }
    }
    return (dio_news){0};
}
