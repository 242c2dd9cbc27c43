// Reloading. The old sheets step aside, and come back if any of the new ones cannot be loaded.
#include <string.h>

#include "atlas/entries.h"

typedef struct renewal {
    uint32_t old_slot, new_slot; // The new one is DIO_NONE until it is loaded.
    bool took_image_key;
} renewal;

static bool is_made_from(const entry *e, const char *path)
{
    return e && !e->outdated &&
           (strcmp(e->sheet.path, path) == 0 ||
            strcmp(e->image->key + offsetof(sheet_key, path), path) == 0);
}

bool dio_atlas_has_read(const dio_atlas *atlas, const char *path)
{
    for (uint32_t slot = 0; slot < atlas->entries.count; slot++) {
        if (is_made_from(atlas->entries.items[slot], path)) {
            return true;
        }
    }
    return false;
}

// A sheet's picture is read again with it, since the two are often saved together.
static renewal step_aside(dio_atlas *atlas, uint32_t slot)
{
    entry *e = atlas->entries.items[slot];
    renewal begun = {slot, DIO_NONE, !e->image->outdated};
    if (begun.took_image_key) {
        dio_lookup_remove(&atlas->images_by_key, e->image->key, e->image->key_size);
    }
    e->image->outdated = true;
    dio_entry_remove_keys(atlas, e);
    e->holders++;
    return begun;
}

static void step_back(dio_atlas *atlas, renewal begun)
{
    entry *e = atlas->entries.items[begun.old_slot];
    e->outdated = false;
    for (uint32_t i = 0; i < e->spellings.count; i++) {
        dio_entry_add_key(atlas, e->spellings.items[i], e->grid, begun.old_slot);
    }
    if (begun.took_image_key) {
        e->image->outdated = false;
        dio_lookup_add(&atlas->images_by_key, e->image->key, e->image->key_size, e->image->slot);
    }
}

// A way of cutting the picture that nobody uses any more need not fit it still.
static bool load_successors(dio_atlas *atlas, renewal *all, uint32_t count, dio_error *err)
{
    bool any = false;
    for (uint32_t i = 0; i < count; i++) {
        const entry *old = atlas->entries.items[all[i].old_slot];
        if (dio_entry_load(atlas, old->sheet.path, old->grid, &all[i].new_slot, err)) {
            atlas->entries.items[all[i].new_slot]->holders++;
            any = true;
        } else if (old->holders > 1) {
            return false;
        }
    }
    return any;
}

bool dio_atlas_reload(dio_atlas *atlas, const char *path, dio_error *err)
{
    DIO_ARRAY(renewal) all = {0};
    for (uint32_t slot = 0; slot < atlas->entries.count; slot++) {
        const entry *e = atlas->entries.items[slot];
        if (is_made_from(e, path)) {
            DIO_PUSH(all, step_aside(atlas, slot));
        } else if (e && e->outdated && e->holders == 0) {
            dio_entry_evict(atlas, slot);
        }
    }
    bool loaded = load_successors(atlas, all.items, all.count, err);
    for (uint32_t i = 0; i < all.count; i++) {
        uint32_t slot = all.items[i].new_slot;
        atlas->entries.items[all.items[i].old_slot]->holders--;
        if (slot != DIO_NONE && loaded) {
            atlas->entries.items[slot]->holders--;
        } else if (slot != DIO_NONE) {
            dio_entry_evict(atlas, slot);
        }
    }
    for (uint32_t i = 0; !loaded && i < all.count; i++) {
        step_back(atlas, all.items[i]);
    }
    free(all.items);
    return loaded;
}

const dio_sheet *dio_atlas_newest(const dio_atlas *atlas, const dio_sheet *sheet)
{
    const entry *e = (const entry *)sheet;
    uint32_t slot = 0;
    return e->outdated && dio_entry_find(atlas, sheet->path, e->grid, &slot)
               ? &atlas->entries.items[slot]->sheet
               : sheet;
}
