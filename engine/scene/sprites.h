// Sprites, in packed arrays. Each belongs to an actor's node, and holds its sheet in the atlas.
// Functions take the index of a sprite that is in use.
#ifndef DIO_SCENE_SPRITES_H
#define DIO_SCENE_SPRITES_H

#include "atlas/atlas.h"
#include "scene/label.h"
#include "scene/nodes.h"
#include "scene/playback.h"
#include "scene/repertoire.h"
#include "scene/wardrobe.h"

enum { DIO_MOST_SPRITES = 1 << 22 };

// What every frame reads.
typedef struct dio_sprite {
    uint32_t costume;
    uint32_t next; // The actor's sprites, in the order they were added.
} dio_sprite;

typedef struct dio_sprite_ties {
    uint32_t owner;    // The actor's node.
    uint32_t previous; // The first sprite's is the last.
} dio_sprite_ties;

// What a still picture has no need of. Each sprite shares a blank one until then.
typedef struct dio_sprite_detail {
    dio_playback playback;
    double speed;               // Of its animation.
    dio_repertoire *repertoire; // Held. May be NULL.
    dio_label *label;           // Owned. NULL unless the sprite is text.
    dio_handle mount; // Its own node, once it has been moved, turned or scaled within its actor.
    uint32_t playing_at;
    bool heard; // Its animation plays on only as dio_sprites_next_news is asked.
} dio_sprite_detail;

// Empty when only `atlas` and `typesetter` are set, which it borrows.
typedef struct dio_sprites {
    dio_atlas *atlas;
    dio_typesetter *typesetter;
    dio_slots slots;
    uint32_t capacity;
    dio_sprite *items;
    dio_sprite_ties *ties;
    const dio_sprite_detail **details;
    dio_wardrobe wardrobe;
    DIO_ARRAY(uint32_t) playing;
    DIO_ARRAY(uint32_t) behind; // Those that are heard, and were given time in this tick.
    uint32_t caught_up;
} dio_sprites;

bool dio_sprites_add(dio_sprites *sprites, dio_nodes *nodes, uint32_t owner, dio_look look,
                     dio_handle *out, dio_error *err);
void dio_sprites_remove(dio_sprites *sprites, dio_nodes *nodes, uint32_t sprite);

// Does not release the sheets: the atlas ends with the scene.
void dio_sprites_free(dio_sprites *sprites);

// Each is borrowed until any sprite's look changes.
static inline const dio_look *dio_sprites_look(const dio_sprites *sprites, uint32_t sprite)
{
    return &sprites->wardrobe.costumes.items[sprites->items[sprite].costume].look;
}

static inline const dio_shape *dio_sprites_shape(const dio_sprites *sprites, uint32_t sprite)
{
    return &sprites->wardrobe.shapes.items[sprites->items[sprite].costume];
}

// Takes a changed copy of its look, with the same sheet.
void dio_sprites_set_look(dio_sprites *sprites, uint32_t sprite, const dio_look *look);

// Its detail, for changing. That stays where it is for as long as the sprite does.
dio_sprite_detail *dio_sprites_own_detail(dio_sprites *sprites, uint32_t sprite);

// Gives it a node of its own.
void dio_sprites_mount(dio_sprites *sprites, uint32_t sprite, dio_handle node);

// Call after changing a label's text or style.
void dio_sprites_measure_label(dio_sprites *sprites, uint32_t sprite);

// A NULL path is the white rectangle. The animation and frame carry over where the new sheet has
// them. On failure the sprite is unchanged.
bool dio_sprites_set_image(dio_sprites *sprites, uint32_t sprite, const char *path, dio_grid grid,
                           dio_error *err);

// Shows one frame of a sheet that is loaded, and holds the sheet. NULL is the white rectangle.
void dio_sprites_show(dio_sprites *sprites, uint32_t sprite, const dio_sheet *sheet,
                      uint32_t frame);

// Starts the animation unless it is the present one. NULL stops on the present frame.
void dio_sprites_play(dio_sprites *sprites, uint32_t sprite, const dio_animation *animation);

// Starts the animation that it has again, this far in.
void dio_sprites_seek(dio_sprites *sprites, uint32_t sprite, double seconds);

// May be NULL. The animation starts again if there is still one of its name. On failure the sprite
// is unchanged.
bool dio_sprites_set_repertoire(dio_sprites *sprites, uint32_t sprite, dio_repertoire *repertoire,
                                dio_error *err);

void dio_sprites_animate(dio_sprites *sprites, double seconds);

// Plays the heard sprites on to the next news, and says whose it is. Sprites may be changed or
// removed between calls.
dio_news dio_sprites_next_news(dio_sprites *sprites, uint32_t *sprite);

#endif
