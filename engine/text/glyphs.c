#include "text/glyphs.h"

// Glyphs that are not shown are dropped once all take this much, or twice what was left last time.
// Those of one frame may take much more, but not so much that they crowd out the game's images.
enum {
    USUAL_PIXELS = DIO_PAGE_SIDE * DIO_PAGE_SIDE / 2,
    MOST_PIXELS = 16 * DIO_PAGE_SIDE * DIO_PAGE_SIDE,
    UPKEEP_PIXELS = 256, // Counted for each, so that tiny and blank ones are bounded too.
};

typedef struct entry {
    uint64_t key; // 0 in a vacant one.
    dio_glyph glyph;
    uint32_t last_frame;
} entry;

struct dio_glyphs {
    dio_atlas *atlas;
    entry *entries; // A hash table that is at most half full.
    uint32_t capacity, count;
    uint32_t frame;
    size_t pixels, pixels_left_last_time;
};

dio_glyphs *dio_glyphs_create(dio_atlas *atlas)
{
    dio_glyphs *glyphs = dio_alloc(1, sizeof *glyphs);
    *glyphs = (dio_glyphs){.atlas = atlas, .capacity = 1024};
    glyphs->entries = dio_alloc(glyphs->capacity, sizeof(entry));
    return glyphs;
}

void dio_glyphs_destroy(dio_glyphs *glyphs)
{
    free(glyphs->entries);
    free(glyphs);
}

static uint64_t key_of(dio_glyph_desc desc)
{
    return (uint64_t)desc.face->number << 56 | (uint64_t)desc.shift << 54 |
           (uint64_t)desc.outline << 42 | (uint64_t)desc.size << 28 | desc.id;
}

static entry *find_entry(const dio_glyphs *glyphs, uint64_t key)
{
    for (uint64_t at = (key ^ key >> 29) * 0x9e3779b97f4a7c15U >> 40;; at++) {
        entry *e = &glyphs->entries[at & (glyphs->capacity - 1)];
        if (e->key == key || e->key == 0) {
            return e;
        }
    }
}

static size_t pixels_of(dio_glyph glyph)
{
    return (size_t)glyph.area.width * (size_t)glyph.area.height + UPKEEP_PIXELS;
}

static void rebuild(dio_glyphs *glyphs, uint32_t capacity, bool only_shown)
{
    dio_glyphs old = *glyphs;
    glyphs->capacity = capacity;
    glyphs->entries = dio_alloc(capacity, sizeof(entry));
    for (const entry *e = old.entries; e < old.entries + old.capacity; e++) {
        if (e->key != 0 && (!only_shown || e->last_frame == glyphs->frame)) {
            *find_entry(glyphs, e->key) = *e;
        } else if (e->key != 0) {
            glyphs->count--;
            glyphs->pixels -= pixels_of(e->glyph);
            if (e->glyph.area.width > 0) {
                dio_atlas_disown(glyphs->atlas, e->glyph.region);
            }
        }
    }
    free(old.entries);
}

static dio_glyph draw(dio_glyphs *glyphs, dio_glyph_desc desc)
{
    dio_glyph glyph;
    dio_picture picture;
    dio_error ignored;
    bool stored = dio_glyph_rasterize(desc, &picture, &glyph.area) &&
                  dio_atlas_adopt(glyphs->atlas, picture, &glyph.region, &ignored);
    return stored ? glyph : (dio_glyph){0};
}

dio_glyph dio_glyphs_find(dio_glyphs *glyphs, dio_glyph_desc desc)
{
    if (glyphs->count >= glyphs->capacity / 2) {
        rebuild(glyphs, 2 * glyphs->capacity, false);
    }
    entry *e = find_entry(glyphs, key_of(desc));
    if (e->key == 0) {
        if (glyphs->pixels > MOST_PIXELS) {
            return (dio_glyph){0};
        }
        *e = (entry){.key = key_of(desc), .glyph = draw(glyphs, desc)};
        glyphs->count++;
        glyphs->pixels += pixels_of(e->glyph);
    }
    e->last_frame = glyphs->frame;
    return e->glyph;
}

void dio_glyphs_end_frame(dio_glyphs *glyphs)
{
    if (glyphs->pixels > MOST_PIXELS ||
        (glyphs->pixels > USUAL_PIXELS && glyphs->pixels > 2 * glyphs->pixels_left_last_time)) {
        rebuild(glyphs, glyphs->capacity, true);
        glyphs->pixels_left_last_time = glyphs->pixels;
    }
    glyphs->frame++;
}
