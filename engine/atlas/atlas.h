// Loads sheets once each, and packs their pictures into shared pages so that a change of image
// does not end a batch. Calls no OpenGL: a renderer copies what has changed.
#ifndef DIO_ATLAS_ATLAS_H
#define DIO_ATLAS_ATLAS_H

#include "atlas/picture.h"
#include "atlas/sheet.h"
#include "base/color.h"
#include "files/files.h"

enum {
    DIO_PAGE_SIDE = 2048, // Both of these are the least that OpenGL ES 3.0 promises.
    DIO_MOST_PAGES = 256,
    DIO_MOST_TEXTURES = 1 << 8, // The pages, and one for each picture too large for a page.
    DIO_MOST_REGIONS = 1 << 20,
    DIO_MOST_HELD_PIXELS = 1 << 29, // Of all pictures together, which is 2 GiB.
    DIO_WHITE_REGION = 0,           // One white pixel, always there.
};

typedef struct dio_atlas dio_atlas;

// Cuts a picture into cells, numbered along its rows. {0} leaves it whole.
typedef struct dio_grid {
    int cell_width, cell_height;
    int margin;  // Around the cells.
    int spacing; // Between them.
    bool loose;  // A strip that is left over is ignored, as in Tiled. Otherwise it is an error.
    bool keyed;  // Opaque pixels of `color_key` are transparent.
    dio_color color_key;
    dio_area part; // Only this much of the picture is used. All of it, if this has no size.
} dio_grid;

// Borrows `files` until it is destroyed.
dio_atlas *dio_atlas_create(const dio_files *files);
void dio_atlas_destroy(dio_atlas *atlas); // Accepts NULL.

// The sheet of a picture or of a sheet's JSON, which stays valid until it is released. On failure
// returns NULL, and the atlas keeps nothing of it. Quick for a sheet that is already loaded.
const dio_sheet *dio_atlas_acquire(dio_atlas *atlas, const char *path, dio_grid grid,
                                   dio_error *err);

// Holds a loaded sheet once more, and says how it was cut.
dio_grid dio_atlas_hold(dio_atlas *atlas, const dio_sheet *sheet);

// A sheet that nobody holds stays loaded, until its room is needed or the atlas is swept.
void dio_atlas_release(dio_atlas *atlas, const dio_sheet *sheet);
void dio_atlas_sweep(dio_atlas *atlas);

// Lets the atlas grow rather than sweep, until it has loaded this many pixels since it last did.
void dio_atlas_put_off_sweeps(dio_atlas *atlas, size_t pixels);

// Whether a loaded sheet was made from this file, as its JSON or as its picture.
bool dio_atlas_has_read(const dio_atlas *atlas, const char *path);

// Loads those sheets again. Whoever holds an old one may keep it, or ask for the newest, which
// lasts as any sheet does that nobody holds. On failure nothing has changed.
bool dio_atlas_reload(dio_atlas *atlas, const char *path, dio_error *err);
const dio_sheet *dio_atlas_newest(const dio_atlas *atlas, const dio_sheet *sheet);

// Keeps a picture no larger than a page as one region, until it is disowned. Takes its pixels, even
// on failure.
bool dio_atlas_adopt(dio_atlas *atlas, dio_picture picture, uint32_t *region, dio_error *err);
void dio_atlas_disown(dio_atlas *atlas, uint32_t region);

// A region for part of a sheet's picture, which lasts as long as the sheet. Quick the second time.
// Fails only when there is no region left.
bool dio_atlas_cut(dio_atlas *atlas, const dio_sheet *sheet, dio_area part, uint32_t *region);

// A rectangle of a page, or of a picture's own texture. Its number stays the same when it moves.
typedef struct dio_region {
    uint16_t x, y, width, height;
    uint32_t page;
} dio_region;

typedef struct dio_placement {
    dio_picture picture; // `rgba` is NULL in a vacant placement.
    uint32_t texture;    // As in dio_sheet.
    uint32_t page;
    int x, y;
    uint64_t version; // The layout's version when it was put there.
} dio_placement;

// Borrowed until the atlas next changes.
typedef struct dio_layout {
    uint64_t version; // Grows with every change, from 1.
    uint32_t page_count;
    const dio_placement *placements;
    uint32_t placement_count;
    const dio_region *regions;
    uint32_t region_count;
} dio_layout;

dio_layout dio_atlas_layout(const dio_atlas *atlas);

#endif
