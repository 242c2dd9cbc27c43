// Where the atlas's pictures lie, and the regions cut from them. Knows nothing of files or sheets.
#ifndef DIO_ATLAS_PAGES_H
#define DIO_ATLAS_PAGES_H

#include "atlas/atlas.h"

typedef struct dio_pages dio_pages;

dio_pages *dio_pages_create(void);
void dio_pages_destroy(dio_pages *pages);

// Each of these gives a placement's number, and takes the pixels only when it succeeds.
// The first uses what room there is. The second also repacks, or adds a page or a texture.
bool dio_pages_fit(dio_pages *pages, dio_picture picture, uint32_t *out);
bool dio_pages_make_room(dio_pages *pages, dio_picture picture, uint32_t *out, dio_error *err);

// Frees a placement's pixels, once its regions are gone.
void dio_pages_remove(dio_pages *pages, uint32_t placement);

uint32_t dio_pages_regions_left(const dio_pages *pages);

// `area` is within the placement's picture, and the region follows it wherever it moves.
uint32_t dio_pages_add_region(dio_pages *pages, uint32_t placement, dio_area area);
void dio_pages_remove_region(dio_pages *pages, uint32_t region);
uint32_t dio_pages_placement_of(const dio_pages *pages, uint32_t region);

dio_layout dio_pages_layout(const dio_pages *pages);

#endif
