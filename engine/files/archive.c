#include "files/archive.h"

#include <string.h>

#include "files/zips.h"

const struct dio_bundle_file *dio_bundle_find(const dio_bundle *bundle, const char *path)
{
    for (size_t i = 0; i < bundle->count; i++) {
        if (strcmp(bundle->files[i].path, path) == 0) {
            return &bundle->files[i];
        }
    }
    return NULL;
}

dio_archive *dio_archive_of_bundle(const dio_bundle *bundle)
{
    dio_archive *archive = dio_alloc(1, sizeof *archive);
    archive->users = 1;
    for (size_t i = 0; i < bundle->count; i++) {
        const struct dio_bundle_file *file = &bundle->files[i];
        char *path = dio_copy_text(file->path, strlen(file->path));
        DIO_PUSH(archive->entries, (dio_archive_entry){path, file->size, file->data, 0});
    }
    return archive;
}

void dio_archive_release(dio_archive *archive)
{
    if (archive && --archive->users == 0) {
        for (uint32_t i = 0; i < archive->entries.count; i++) {
            free(archive->entries.items[i].path);
        }
        free(archive->entries.items);
        dio_zip_close(archive->zip);
        free(archive);
    }
}

static uint32_t first_not_before(const dio_archive *archive, const char *path)
{
    uint32_t low = 0;
    uint32_t high = archive->entries.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(archive->entries.items[middle].path, path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const dio_archive_entry *dio_archive_find(const dio_archive *archive, const char *path)
{
    uint32_t at = first_not_before(archive, path);
    bool found = at < archive->entries.count && strcmp(archive->entries.items[at].path, path) == 0;
    return found ? &archive->entries.items[at] : NULL;
}

typedef struct span {
    uint32_t first, end;
} span;

// The entries below the folder that is the first `length` bytes of `path`.
static span span_below(const dio_archive *archive, const char *path, size_t length)
{
    if (length == 0) {
        return (span){0, archive->entries.count};
    }
    char *bound = dio_alloc(length + 2, 1);
    memcpy(bound, path, length);
    bound[length] = '/';
    uint32_t first = first_not_before(archive, bound);
    bound[length]++;
    uint32_t end = first_not_before(archive, bound);
    free(bound);
    return (span){first, end};
}

bool dio_archive_has_folder(const dio_archive *archive, const char *path)
{
    span below = span_below(archive, path, strlen(path));
    return below.first < below.end;
}

void dio_archive_names(const dio_archive *archive, const char *folder, dio_listing *out)
{
    size_t start = strlen(folder) + (*folder != '\0');
    for (span rest = span_below(archive, folder, strlen(folder)); rest.first < rest.end;) {
        const char *path = archive->entries.items[rest.first].path;
        size_t length = strcspn(path + start, "/");
        DIO_PUSH(out->paths, dio_copy_text(path + start, length));
        rest.first =
            path[start + length] ? span_below(archive, path, start + length).end : rest.first + 1;
    }
}
