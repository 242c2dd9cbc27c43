#include "atlas/atlas.h"

#include <assert.h>
#include <string.h>

#include "atlas/entries.h"

// A path can be spelled in endless ways. Any beyond this many are looked up on disk each time.
enum { MOST_SPELLINGS = 32 };

// Gives the size of the key. `path` is shorter than DIO_PATH_SIZE.
static size_t make_key(const char *path, dio_grid grid, sheet_key *key)
{
    dio_color color = grid.color_key;
    int color_key = grid.keyed ? color.red << 16 | color.green << 8 | color.blue : -1;
    const int numbers[DIO_COUNT(key->grid)] = {
        grid.cell_width, grid.cell_height, grid.margin, grid.spacing,    grid.loose,
        color_key,       grid.part.x,      grid.part.y, grid.part.width, grid.part.height};
    size_t length = strlen(path);
    memcpy(key->grid, numbers, sizeof numbers);
    memcpy(key->path, path, length + 1);
    return offsetof(sheet_key, path) + length;
}

// Images

static bool decode_file(const dio_files *files, const char *path, dio_picture *out, dio_error *err)
{
    dio_bytes bytes;
    if (!dio_files_read(files, path, &bytes, err)) {
        return false;
    }
    bool decoded = dio_picture_decode(path, bytes.data, bytes.size, out, err);
    free(bytes.data);
    return decoded;
}

static image *hold_image(dio_atlas *atlas, const char *path, dio_grid grid, dio_error *err)
{
    sheet_key key;
    size_t size =
        make_key(path, (dio_grid){.keyed = grid.keyed, .color_key = grid.color_key}, &key);
    uint32_t slot = 0;
    if (dio_lookup_find(atlas->images_by_key, &key, size, &slot)) {
        atlas->images.items[slot]->sheet_count++;
        return atlas->images.items[slot];
    }
    dio_picture picture;
    if (!decode_file(atlas->files, path, &picture, err)) {
        return NULL;
    }
    if (grid.keyed) {
        dio_picture_key_out(&picture, grid.color_key);
    }
    slot = dio_slots_take(&atlas->image_slots).index;
    if (slot == atlas->images.count) {
        DIO_PUSH(atlas->images, NULL);
    }
    image *held = atlas->images.items[slot] = dio_alloc(1, sizeof *held);
    *held = (image){
        dio_copy_text((const char *)&key, size), size, picture, {0}, DIO_NONE, 1, slot, false};
    dio_lookup_add(&atlas->images_by_key, &key, size, slot);
    return held;
}

static void release_image(dio_atlas *atlas, image *held)
{
    if (--held->sheet_count > 0) {
        return;
    }
    if (held->placement == DIO_NONE) {
        free(held->picture.rgba);
    } else {
        dio_pages_remove(atlas->pages, held->placement);
    }
    if (!held->outdated) {
        dio_lookup_remove(&atlas->images_by_key, held->key, held->key_size);
    }
    dio_slots_release(&atlas->image_slots, held->slot);
    atlas->images.items[held->slot] = NULL;
    free(held->survey.sums);
    free(held->key);
    free(held);
}

// Room. Sheets that nobody holds give way, but not at once: a flip book comes back to them.

static bool place(dio_atlas *atlas, dio_picture picture, uint32_t *placement, dio_error *err)
{
    atlas->pixels_since_sweep += (size_t)picture.width * (size_t)picture.height;
    if (dio_pages_fit(atlas->pages, picture, placement) ||
        (atlas->pixels_since_sweep <= atlas->pixels_between_sweeps &&
         dio_pages_make_room(atlas->pages, picture, placement, err))) {
        return true;
    }
    dio_atlas_sweep(atlas);
    return dio_pages_make_room(atlas->pages, picture, placement, err);
}

static bool reserve_regions(dio_atlas *atlas, uint32_t count, dio_error *err)
{
    if (dio_pages_regions_left(atlas->pages) < count) {
        dio_atlas_sweep(atlas);
    }
    return dio_pages_regions_left(atlas->pages) >= count ||
           dio_fail(err, "expected at most %d frames in all the sheets in use", DIO_MOST_REGIONS);
}

// Keys

bool dio_entry_find(const dio_atlas *atlas, const char *path, dio_grid grid, uint32_t *slot)
{
    sheet_key key;
    return strlen(path) < DIO_PATH_SIZE &&
           dio_lookup_find(atlas->entries_by_key, &key, make_key(path, grid, &key), slot);
}

void dio_entry_add_key(dio_atlas *atlas, const char *path, dio_grid grid, uint32_t slot)
{
    sheet_key key;
    dio_lookup_add(&atlas->entries_by_key, &key, make_key(path, grid, &key), slot);
}

void dio_entry_remove_keys(dio_atlas *atlas, entry *e)
{
    for (uint32_t i = 0; !e->outdated && i < e->spellings.count; i++) {
        sheet_key key;
        size_t size = make_key(e->spellings.items[i], e->grid, &key);
        dio_lookup_remove(&atlas->entries_by_key, &key, size);
    }
    e->outdated = true;
}

static void remember_spelling(dio_atlas *atlas, uint32_t slot, const char *path)
{
    entry *e = atlas->entries.items[slot];
    if (e->spellings.count < MOST_SPELLINGS && strcmp(path, e->sheet.path) != 0) {
        DIO_PUSH(e->spellings, dio_copy_text(path, strlen(path)));
        dio_entry_add_key(atlas, path, e->grid, slot);
    }
}

// Entries

static void free_entry(dio_atlas *atlas, entry *e)
{
    for (uint32_t i = 0; i < e->sheet.frame_count; i++) {
        dio_pages_remove_region(atlas->pages, e->sheet.frames[i].region);
    }
    for (uint32_t i = 0; i < e->cuts.count; i++) {
        dio_pages_remove_region(atlas->pages, e->cuts.items[i]);
    }
    dio_entry_remove_keys(atlas, e);
    for (uint32_t i = 0; i < e->spellings.count; i++) {
        free(e->spellings.items[i]);
    }
    if (e->image) {
        release_image(atlas, e->image);
    }
    dio_draft_free(&e->draft);
    dio_lookup_free(&e->cuts_by_area);
    free(e->cuts.items);
    free(e->spellings.items);
    free(e);
}

void dio_entry_evict(dio_atlas *atlas, uint32_t slot)
{
    free_entry(atlas, atlas->entries.items[slot]);
    atlas->entries.items[slot] = NULL;
    dio_slots_release(&atlas->entry_slots, slot);
}

static bool cut_picture(dio_atlas *atlas, entry *e, dio_error *err)
{
    e->image = hold_image(atlas, e->draft.path, e->grid, err);
    return e->image && dio_draft_cut_grid(&e->draft, &e->image->picture, e->grid, err);
}

static bool cut_by_json(dio_atlas *atlas, entry *e, dio_error *err)
{
    if (!dio_grid_is_whole(e->grid) || dio_grid_has_part(e->grid)) {
        return dio_fail(err, "%s: lists its own frames, expected a PNG or JPEG to cut into a grid",
                        e->draft.path);
    }
    dio_path picture_path;
    if (!dio_json_sheet_read(&e->draft, atlas->files, &picture_path, err)) {
        return false;
    }
    e->image = hold_image(atlas, picture_path.text, e->grid, err);
    if (!e->image) {
        return dio_fail(err, "%s: cannot load its picture: %s", e->draft.path, err->message);
    }
    return dio_json_sheet_check_frames(&e->draft, &e->image->picture, picture_path.text, err);
}

// Comes last, so that a sheet with a fault takes no room and pushes nothing out.
static bool store(dio_atlas *atlas, entry *e, dio_error *err)
{
    image *held = e->image;
    if (!reserve_regions(atlas, e->draft.frames.count, err) ||
        (held->placement == DIO_NONE && !place(atlas, held->picture, &held->placement, err))) {
        return dio_fail(err, "%s: there is no room for it: %s", e->draft.path, err->message);
    }
    dio_draft_find_opaque(&e->draft, &held->picture, &held->survey);
    for (uint32_t i = 0; i < e->draft.frames.count; i++) {
        dio_frame *frame = &e->draft.frames.items[i];
        frame->region = dio_pages_add_region(atlas->pages, held->placement, frame->stored);
    }
    e->sheet = dio_draft_sheet(&e->draft);
    e->sheet.texture = dio_atlas_layout(atlas).placements[held->placement].texture;
    return true;
}

bool dio_entry_load(dio_atlas *atlas, const char *path, dio_grid grid, uint32_t *slot,
                    dio_error *err)
{
    entry *e = dio_alloc(1, sizeof *e);
    DIO_PUSH(e->spellings, dio_copy_text(path, strlen(path)));
    e->draft.path = e->spellings.items[0];
    e->grid = grid;
    bool cut = dio_json_sheet_has_extension(path) ? cut_by_json(atlas, e, err)
                                                  : cut_picture(atlas, e, err);
    if (!cut || !store(atlas, e, err)) {
        free_entry(atlas, e);
        return false;
    }
    *slot = dio_slots_take(&atlas->entry_slots).index;
    if (*slot == atlas->entries.count) {
        DIO_PUSH(atlas->entries, NULL);
    }
    atlas->entries.items[*slot] = e;
    dio_entry_add_key(atlas, path, grid, *slot);
    return true;
}

const dio_sheet *dio_atlas_acquire(dio_atlas *atlas, const char *path, dio_grid grid,
                                   dio_error *err)
{
    uint32_t slot = 0;
    if (!dio_entry_find(atlas, path, grid, &slot)) {
        dio_path found;
        if (!dio_files_find(atlas->files, path, &found, err) ||
            (!dio_entry_find(atlas, found.text, grid, &slot) &&
             !dio_entry_load(atlas, found.text, grid, &slot, err))) {
            return NULL;
        }
        remember_spelling(atlas, slot, path);
    }
    atlas->entries.items[slot]->holders++;
    return &atlas->entries.items[slot]->sheet;
}

dio_grid dio_atlas_hold(dio_atlas *atlas, const dio_sheet *sheet)
{
    (void)atlas;
    entry *e = (entry *)sheet;
    e->holders++;
    return e->grid;
}

void dio_atlas_release(dio_atlas *atlas, const dio_sheet *sheet)
{
    (void)atlas;
    entry *e = (entry *)sheet;
    assert(e->holders > 0);
    e->holders--;
}

bool dio_atlas_cut(dio_atlas *atlas, const dio_sheet *sheet, dio_area part, uint32_t *region)
{
    entry *e = (entry *)sheet;
    if (dio_lookup_find(e->cuts_by_area, &part, sizeof part, region)) {
        return true;
    }
    if (dio_pages_regions_left(atlas->pages) == 0) {
        return false;
    }
    *region = dio_pages_add_region(atlas->pages, e->image->placement, part);
    dio_lookup_add(&e->cuts_by_area, &part, sizeof part, *region);
    DIO_PUSH(e->cuts, *region);
    return true;
}

void dio_atlas_put_off_sweeps(dio_atlas *atlas, size_t pixels)
{
    atlas->pixels_between_sweeps = pixels;
}

void dio_atlas_sweep(dio_atlas *atlas)
{
    atlas->pixels_since_sweep = 0;
    for (uint32_t slot = 0; slot < atlas->entries.count; slot++) {
        entry *e = atlas->entries.items[slot];
        if (e && e->holders == 0) {
            dio_entry_evict(atlas, slot);
        }
    }
}

// The atlas

bool dio_atlas_adopt(dio_atlas *atlas, dio_picture picture, uint32_t *region, dio_error *err)
{
    assert(picture.width <= DIO_PAGE_SIDE && picture.height <= DIO_PAGE_SIDE);
    uint32_t placement = 0;
    if (!reserve_regions(atlas, 1, err) || !place(atlas, picture, &placement, err)) {
        free(picture.rgba);
        return false;
    }
    dio_area whole = {0, 0, picture.width, picture.height};
    *region = dio_pages_add_region(atlas->pages, placement, whole);
    return true;
}

void dio_atlas_disown(dio_atlas *atlas, uint32_t region)
{
    uint32_t placement = dio_pages_placement_of(atlas->pages, region);
    dio_pages_remove_region(atlas->pages, region);
    dio_pages_remove(atlas->pages, placement);
}

dio_layout dio_atlas_layout(const dio_atlas *atlas)
{
    return dio_pages_layout(atlas->pages);
}

dio_atlas *dio_atlas_create(const dio_files *files)
{
    dio_atlas *atlas = dio_alloc(1, sizeof *atlas);
    atlas->files = files;
    atlas->pages = dio_pages_create();
    uint32_t region = DIO_NONE;
    dio_error err;
    dio_atlas_adopt(atlas, (dio_picture){1, 1, memset(dio_alloc(4, 1), 255, 4)}, &region, &err);
    assert(region == DIO_WHITE_REGION);
    return atlas;
}

void dio_atlas_destroy(dio_atlas *atlas)
{
    if (!atlas) {
        return;
    }
    for (uint32_t slot = 0; slot < atlas->entries.count; slot++) {
        if (atlas->entries.items[slot]) {
            free_entry(atlas, atlas->entries.items[slot]);
        }
    }
    free(atlas->entries.items);
    free(atlas->images.items);
    dio_slots_free(&atlas->entry_slots);
    dio_slots_free(&atlas->image_slots);
    dio_lookup_free(&atlas->entries_by_key);
    dio_lookup_free(&atlas->images_by_key);
    dio_pages_destroy(atlas->pages);
    free(atlas);
}
