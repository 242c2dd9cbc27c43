#include "atlas/pages.h"

#include <assert.h>

#include "atlas/stb.h"
#include "base/slots.h"

// The packer's context points into itself, so it stays where it was allocated.
typedef struct skyline {
    stbrp_context context;
    stbrp_node nodes[DIO_PAGE_SIDE];
} skyline;

// A skyline only rises. The room of a removed picture comes back when its page is repacked.
typedef struct page {
    skyline *skyline;
    size_t held_pixels;
    size_t removed_pixels; // Since it was last repacked.
} page;

// Where a region lies within its picture.
typedef struct anchor {
    uint32_t placement; // DIO_NONE for a vacant region.
    uint16_t x, y;
} anchor;

struct dio_pages {
    uint64_t version;
    size_t held_pixels;
    DIO_ARRAY(page) pages;
    dio_slots own_textures; // Slot 0 is texture 1.
    dio_slots placement_slots;
    DIO_ARRAY(dio_placement) placements;
    dio_slots region_slots;
    DIO_ARRAY(dio_region) regions;
    DIO_ARRAY(anchor) anchors; // One for each region.
};

static size_t pixel_count(dio_picture picture)
{
    return (size_t)picture.width * (size_t)picture.height;
}

static skyline *empty_skyline(void)
{
    skyline *s = dio_alloc(1, sizeof *s);
    stbrp_init_target(&s->context, DIO_PAGE_SIDE, DIO_PAGE_SIDE, s->nodes, DIO_PAGE_SIDE);
    return s;
}

dio_pages *dio_pages_create(void)
{
    return dio_alloc(1, sizeof(dio_pages));
}

void dio_pages_destroy(dio_pages *pages)
{
    for (uint32_t i = 0; i < pages->pages.count; i++) {
        free(pages->pages.items[i].skyline);
    }
    for (uint32_t i = 0; i < pages->placements.count; i++) {
        free(pages->placements.items[i].picture.rgba);
    }
    free(pages->pages.items);
    free(pages->placements.items);
    free(pages->regions.items);
    free(pages->anchors.items);
    dio_slots_free(&pages->own_textures);
    dio_slots_free(&pages->placement_slots);
    dio_slots_free(&pages->region_slots);
    free(pages);
}

dio_layout dio_pages_layout(const dio_pages *pages)
{
    return (dio_layout){
        .version = pages->version,
        .page_count = pages->pages.count,
        .placements = pages->placements.items,
        .placement_count = pages->placements.count,
        .regions = pages->regions.items,
        .region_count = pages->regions.count,
    };
}

// Regions

static void follow_picture(dio_pages *pages, uint32_t number)
{
    anchor a = pages->anchors.items[number];
    const dio_placement *placement = &pages->placements.items[a.placement];
    dio_region *region = &pages->regions.items[number];
    region->x = (uint16_t)(placement->x + a.x);
    region->y = (uint16_t)(placement->y + a.y);
    region->page = placement->page;
}

uint32_t dio_pages_regions_left(const dio_pages *pages)
{
    return DIO_MOST_REGIONS - dio_slots_used(&pages->region_slots);
}

uint32_t dio_pages_add_region(dio_pages *pages, uint32_t placement, dio_area area)
{
    assert(dio_pages_regions_left(pages) > 0);
    uint32_t number = dio_slots_take(&pages->region_slots).index;
    if (number == pages->regions.count) {
        DIO_PUSH(pages->regions, (dio_region){0});
        DIO_PUSH(pages->anchors, (anchor){0});
    }
    pages->anchors.items[number] = (anchor){placement, (uint16_t)area.x, (uint16_t)area.y};
    pages->regions.items[number] =
        (dio_region){.width = (uint16_t)area.width, .height = (uint16_t)area.height};
    follow_picture(pages, number);
    pages->version++;
    return number;
}

void dio_pages_remove_region(dio_pages *pages, uint32_t region)
{
    pages->anchors.items[region].placement = DIO_NONE;
    dio_slots_release(&pages->region_slots, region);
}

uint32_t dio_pages_placement_of(const dio_pages *pages, uint32_t region)
{
    return pages->anchors.items[region].placement;
}

// Repacking

static stbrp_rect rect_for(dio_picture picture, uint32_t id)
{
    return (stbrp_rect){
        .id = (int)id, .w = (stbrp_coord)picture.width, .h = (stbrp_coord)picture.height};
}

static void move_pictures(dio_pages *pages, const stbrp_rect *rects, uint32_t count)
{
    pages->version++;
    for (uint32_t i = 0; i < count; i++) {
        dio_placement *placement = &pages->placements.items[rects[i].id];
        if (placement->x != rects[i].x || placement->y != rects[i].y) {
            placement->x = rects[i].x;
            placement->y = rects[i].y;
            placement->version = pages->version;
        }
    }
    for (uint32_t i = 0; i < pages->regions.count; i++) {
        if (pages->anchors.items[i].placement != DIO_NONE) {
            follow_picture(pages, i);
        }
    }
}

// Packing in a new order can turn out worse, and then the page stays as it was.
static void repack(dio_pages *pages, uint32_t number)
{
    stbrp_rect *rects = dio_alloc(pages->placements.count, sizeof *rects);
    uint32_t count = 0;
    for (uint32_t i = 0; i < pages->placements.count; i++) {
        const dio_placement *placement = &pages->placements.items[i];
        if (placement->picture.rgba && placement->texture == 0 && placement->page == number) {
            rects[count++] = rect_for(placement->picture, i);
        }
    }
    page *p = &pages->pages.items[number];
    skyline *fresh = empty_skyline();
    if (stbrp_pack_rects(&fresh->context, rects, (int)count)) {
        move_pictures(pages, rects, count);
        free(p->skyline);
        p->skyline = fresh;
    } else {
        free(fresh);
    }
    p->removed_pixels = 0;
    free(rects);
}

// Waiting for this much waste means that each pixel removed pays for moving at most four.
static bool is_worth_repacking(const page *p)
{
    return p->removed_pixels > p->held_pixels / 4;
}

// Placements

static uint32_t keep(dio_pages *pages, dio_placement placement)
{
    uint32_t number = dio_slots_take(&pages->placement_slots).index;
    if (number == pages->placements.count) {
        DIO_PUSH(pages->placements, (dio_placement){0});
    }
    placement.version = ++pages->version;
    pages->placements.items[number] = placement;
    pages->held_pixels += pixel_count(placement.picture);
    return number;
}

static bool fit_on_page(dio_pages *pages, uint32_t number, dio_picture picture, uint32_t *out)
{
    page *p = &pages->pages.items[number];
    stbrp_rect rect = rect_for(picture, 0);
    if (!stbrp_pack_rects(&p->skyline->context, &rect, 1)) {
        return false;
    }
    p->held_pixels += pixel_count(picture);
    *out = keep(pages, (dio_placement){picture, .page = number, .x = rect.x, .y = rect.y});
    return true;
}

static bool needs_own_texture(dio_picture picture)
{
    return picture.width > DIO_PAGE_SIDE || picture.height > DIO_PAGE_SIDE;
}

static bool is_within_budget(const dio_pages *pages, dio_picture picture)
{
    return pages->held_pixels + pixel_count(picture) <= DIO_MOST_HELD_PIXELS;
}

bool dio_pages_fit(dio_pages *pages, dio_picture picture, uint32_t *out)
{
    if (needs_own_texture(picture) || !is_within_budget(pages, picture)) {
        return false;
    }
    // The newest page is the likeliest to have room.
    for (uint32_t number = pages->pages.count; number-- > 0;) {
        if (fit_on_page(pages, number, picture, out)) {
            return true;
        }
    }
    return false;
}

static bool fit_by_repacking(dio_pages *pages, dio_picture picture, uint32_t *out)
{
    for (uint32_t number = 0; number < pages->pages.count; number++) {
        if (is_worth_repacking(&pages->pages.items[number])) {
            repack(pages, number);
        }
        if (fit_on_page(pages, number, picture, out)) {
            return true;
        }
    }
    return false;
}

static bool add_page(dio_pages *pages, dio_picture picture, uint32_t *out, dio_error *err)
{
    if (pages->pages.count == DIO_MOST_PAGES) {
        return dio_fail(err, "all %d pages of %dx%d pixels are full, expected fewer images in use",
                        DIO_MOST_PAGES, DIO_PAGE_SIDE, DIO_PAGE_SIDE);
    }
    DIO_PUSH(pages->pages, (page){.skyline = empty_skyline()});
    return fit_on_page(pages, pages->pages.count - 1, picture, out);
}

static bool add_texture(dio_pages *pages, dio_picture picture, uint32_t *out, dio_error *err)
{
    if (dio_slots_used(&pages->own_textures) == DIO_MOST_TEXTURES - 1) {
        return dio_fail(err, "expected at most %d images in use that are over %d pixels a side",
                        DIO_MOST_TEXTURES - 1, DIO_PAGE_SIDE);
    }
    uint32_t texture = dio_slots_take(&pages->own_textures).index + 1;
    *out = keep(pages, (dio_placement){picture, .texture = texture});
    return true;
}

bool dio_pages_make_room(dio_pages *pages, dio_picture picture, uint32_t *out, dio_error *err)
{
    if (!is_within_budget(pages, picture)) {
        return dio_fail(err, "the images in use would take %zu MiB, expected at most %d MiB",
                        (pages->held_pixels + pixel_count(picture)) >> 18,
                        DIO_MOST_HELD_PIXELS >> 18);
    }
    if (needs_own_texture(picture)) {
        return add_texture(pages, picture, out, err);
    }
    return fit_by_repacking(pages, picture, out) || add_page(pages, picture, out, err);
}

void dio_pages_remove(dio_pages *pages, uint32_t placement)
{
    dio_placement *removed = &pages->placements.items[placement];
    size_t pixels = pixel_count(removed->picture);
    if (removed->texture == 0) {
        pages->pages.items[removed->page].held_pixels -= pixels;
        pages->pages.items[removed->page].removed_pixels += pixels;
    } else {
        dio_slots_release(&pages->own_textures, removed->texture - 1);
    }
    pages->held_pixels -= pixels;
    free(removed->picture.rgba);
    *removed = (dio_placement){.version = ++pages->version};
    dio_slots_release(&pages->placement_slots, placement);
}
