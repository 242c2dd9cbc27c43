// What an atlas is made of. Private to this folder.
#ifndef DIO_ATLAS_ENTRIES_H
#define DIO_ATLAS_ENTRIES_H

#include "atlas/json_sheet.h"
#include "atlas/pages.h"
#include "base/slots.h"

// An image file's pixels, shared by all the sheets that are cut from it.
typedef struct image {
    char *key;
    size_t key_size;
    dio_picture picture; // Belongs to the pages once it is placed.
    dio_survey survey;
    uint32_t placement; // DIO_NONE until then.
    uint32_t sheet_count;
    uint32_t slot;
    bool outdated; // It has given up its key.
} image;

// Only as much of `path` as is used counts as the key.
typedef struct sheet_key {
    int grid[10];
    char path[DIO_PATH_SIZE];
} sheet_key;

typedef struct entry {
    dio_sheet sheet; // First, so that a sheet's address is its entry's.
    dio_sheet_draft draft;
    dio_grid grid;
    image *image;
    size_t holders;
    DIO_ARRAY(char *) spellings; // The first is the found path.
    DIO_ARRAY(uint32_t) cuts;    // Regions besides its frames'.
    dio_lookup cuts_by_area;
    bool outdated; // It has given up its keys, and lasts only for those who hold it.
} entry;

struct dio_atlas {
    const dio_files *files;
    dio_pages *pages;
    dio_slots image_slots;
    DIO_ARRAY(image *) images; // NULL in a vacant slot, as in `entries`.
    dio_lookup images_by_key;
    dio_slots entry_slots;
    DIO_ARRAY(entry *) entries;
    dio_lookup entries_by_key;
    size_t pixels_since_sweep, pixels_between_sweeps;
};

bool dio_entry_find(const dio_atlas *atlas, const char *path, dio_grid grid, uint32_t *slot);
void dio_entry_add_key(dio_atlas *atlas, const char *path, dio_grid grid, uint32_t slot);
void dio_entry_remove_keys(dio_atlas *atlas, entry *e);
void dio_entry_evict(dio_atlas *atlas, uint32_t slot);
bool dio_entry_load(dio_atlas *atlas, const char *path, dio_grid grid, uint32_t *slot,
                    dio_error *err);

#endif
