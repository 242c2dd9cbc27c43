#include "files/spellings.h"

#include <string.h>

#include "files/path.h"

// Some file systems keep times only this finely, so a second change this soon may not show.
enum { CLOCK_STEP_SECONDS = 2, REMEMBERED_FOLDERS = 8 };

typedef struct known_folder {
    dio_path path;
    dio_listing names; // Sorted by their letters.
    time_t changed_at;
    bool is_settled; // Any further change will show in `changed_at`.
} known_folder;

struct dio_spellings {
    known_folder folders[REMEMBERED_FOLDERS];
    unsigned oldest;
};

dio_spellings *dio_spellings_create(void)
{
    return dio_alloc(1, sizeof(dio_spellings));
}

void dio_spellings_destroy(dio_spellings *spellings)
{
    for (int i = 0; i < REMEMBERED_FOLDERS; i++) {
        dio_listing_free(&spellings->folders[i].names);
    }
    free(spellings);
}

static known_folder *place_for(dio_spellings *spellings, const dio_path *folder)
{
    for (int i = 0; i < REMEMBERED_FOLDERS; i++) {
        if (strcmp(spellings->folders[i].path.text, folder->text) == 0) {
            return &spellings->folders[i];
        }
    }
    known_folder *known = &spellings->folders[spellings->oldest++ % REMEMBERED_FOLDERS];
    known->path = *folder;
    known->is_settled = false;
    return known;
}

static int compare_names(const void *a, const void *b)
{
    int by_letters = dio_path_compare_letters(*(char *const *)a, *(char *const *)b);
    return by_letters ? by_letters : strcmp(*(char *const *)a, *(char *const *)b);
}

static bool refresh(const dio_source *source, known_folder *known, dio_error *err)
{
    time_t now = time(NULL);
    time_t changed_at = dio_source_changed_at(source, known->path.text);
    if (known->is_settled && known->changed_at == changed_at) {
        return true;
    }
    dio_listing_free(&known->names);
    bool listed = dio_source_names(source, known->path.text, &known->names, err);
    if (known->names.paths.count > 0) {
        qsort(known->names.paths.items, known->names.paths.count, sizeof(char *), compare_names);
    }
    known->changed_at = changed_at;
    known->is_settled = listed && now - changed_at >= CLOCK_STEP_SECONDS;
    return listed;
}

static uint32_t first_not_before(const dio_listing *names, const char *name)
{
    uint32_t low = 0;
    uint32_t high = names->paths.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (dio_path_compare_letters(names->paths.items[middle], name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool dio_spellings_find(const dio_source *source, const dio_path *folder, const char *name,
                        const char *matches[2], dio_error *err)
{
    known_folder *known = place_for(source->spellings, folder);
    if (!refresh(source, known, err)) {
        return false;
    }
    uint32_t at = first_not_before(&known->names, name);
    for (int i = 0; i < 2; i++, at++) {
        const char *next = at < known->names.paths.count ? known->names.paths.items[at] : NULL;
        matches[i] = next && dio_path_compare_letters(next, name) == 0 ? next : NULL;
    }
    return true;
}
