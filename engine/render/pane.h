// The graphics card's copy of the chunks of one layer that are around one camera. It is a texture
// that wraps around, so a chunk that comes into view takes the place of one that left on the far
// side, and its size follows the view's and not the map's.
#ifndef DIO_RENDER_PANE_H
#define DIO_RENDER_PANE_H

#include "render/palette.h"
#include "scene/scenery.h"

enum { DIO_MOST_PANE_MATERIALS = 8 };

// {0} is empty.
typedef struct dio_pane {
    GLuint texture;
    int width, height; // In chunks. Powers of two.
    int stride;
    struct dio_pane_chunk *chunks;
    uint64_t edit_count;
    uint32_t materials[DIO_MOST_PANE_MATERIALS], material_count; // Of all that it has held.
    bool has_other_materials;
} dio_pane;

// Whether every graphics card can hold a pane for it.
bool dio_pane_suits(const dio_scan *scan);

// Copies the chunks that have come into view and the cells that have changed, and leaves the
// texture bound to DIO_CELLS_UNIT. Every call takes the same layer and posture. Returns how many
// tiles the scan passes.
uint32_t dio_pane_update(dio_pane *pane, dio_palette *palette, const dio_tile_coat *coat);

// After an update, loads a little of what borders on the scan, so that a scrolling view does not
// need a whole row of chunks in one frame. False if there was nothing to load.
bool dio_pane_read_ahead(dio_pane *pane, dio_palette *palette, const dio_tile_coat *coat);

// The place in the palette of what a coat shows for a cell, or 0.
uint32_t dio_pane_entry(dio_palette *palette, const dio_tile_coat *coat, dio_cell cell);

void dio_pane_free(dio_pane *pane); // Leaves it empty.

#endif
