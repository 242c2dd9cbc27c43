#include "files/copying.h"

#include <errno.h>
#include <string.h>

#include "platform/disk.h"

// The caller frees it.
static char *whole_path(const dio_copying *copying, const char *path, const char *ending)
{
    size_t size = strlen(copying->root) + strlen(path) + strlen(ending) + 2;
    char *whole = dio_alloc(size, 1);
    snprintf(whole, size, "%s/%s%s", copying->root, path, ending);
    return whole;
}

static void remember(dio_copying *copying, const char *path)
{
    DIO_PUSH(copying->made.paths, dio_copy_text(path, strlen(path)));
}

static bool make_folder(dio_copying *copying, const char *path, dio_error *err)
{
    dio_disk_kind kind = dio_disk_kind_of(path);
    if (kind != DIO_DISK_NOTHING) {
        bool is_below_root = strlen(path) > strlen(copying->root);
        return kind == DIO_DISK_FOLDER || (kind == DIO_DISK_LINK && !is_below_root) ||
               dio_fail(err, "%s: is in the way, and is no folder", path);
    }
    if (!dio_disk_make_folder(path)) {
        return dio_fail(err, "%s: cannot be made: %s", path, strerror(errno));
    }
    remember(copying, path);
    return true;
}

// Makes each folder that a slash ends. The path is as it was afterwards.
static bool make_folders(dio_copying *copying, char *path, dio_error *err)
{
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = make_folder(copying, path, err);
        *slash = '/';
    }
    return made;
}

bool dio_copying_make_root(dio_copying *copying, dio_error *err)
{
    char *path = whole_path(copying, "", "");
    bool made = *copying->root ? make_folders(copying, path, err)
                               : dio_fail(err, "a folder's name cannot be empty");
    free(path);
    return made;
}

bool dio_copying_has(const dio_copying *copying, const char *path)
{
    char *whole = whole_path(copying, path, "");
    bool has = dio_disk_kind_of(whole) != DIO_DISK_NOTHING;
    free(whole);
    return has;
}

static bool write_new(dio_copying *copying, const char *path, const struct dio_bundle_file *file,
                      dio_error *err)
{
    FILE *stream = fopen(path, "wbx");
    if (stream) {
        remember(copying, path);
        bool written = fwrite(file->data, 1, file->size, stream) == file->size;
        if (fclose(stream) == 0 && written) {
            return true;
        }
    }
    return dio_fail(err, "%s: cannot be written: %s", path, strerror(errno));
}

bool dio_copying_add(dio_copying *copying, const struct dio_bundle_file *file, dio_error *err)
{
    char *path = whole_path(copying, file->path, "");
    bool added = make_folders(copying, path, err) && write_new(copying, path, file, err);
    free(path);
    return added;
}

bool dio_copying_replace(dio_copying *copying, const struct dio_bundle_file *file, dio_error *err)
{
    char *path = whole_path(copying, file->path, "");
    char *unfinished = whole_path(copying, file->path, ".unfinished");
    bool replaced = make_folders(copying, path, err);
    if (replaced) {
        remove(unfinished);
        replaced = write_new(copying, unfinished, file, err) &&
                   (rename(unfinished, path) == 0 ||
                    dio_fail(err, "%s: cannot be replaced: %s", path, strerror(errno)));
    }
    free(unfinished);
    free(path);
    return replaced;
}

void dio_copying_end(dio_copying *copying, bool keeps)
{
    for (uint32_t i = copying->made.paths.count; !keeps && i-- > 0;) {
        remove(copying->made.paths.items[i]);
    }
    dio_listing_free(&copying->made);
}
