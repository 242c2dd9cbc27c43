#include "files/source.h"

#include <errno.h>
#include <string.h>

#include "files/spellings.h"
#include "platform/disk.h"

void dio_listing_free(dio_listing *listing)
{
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        free(listing->paths.items[i]);
    }
    free(listing->paths.items);
    *listing = (dio_listing){0};
}

// What follows `folder` and its slash, or NULL unless `path` is below it.
static const char *below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) {
        return NULL;
    }
    if (length == 0 || folder[length - 1] == '/') {
        return path + length;
    }
    return path[length] == '/' ? path + length + 1 : NULL;
}

// Bundles

const struct dio_bundle_file *dio_bundle_find(const dio_bundle *bundle, const char *path)
{
    for (size_t i = 0; i < bundle->count; i++) {
        if (strcmp(bundle->files[i].path, path) == 0) {
            return &bundle->files[i];
        }
    }
    return NULL;
}

static dio_entry_kind kind_in_bundle(const dio_bundle *bundle, const char *path)
{
    for (size_t i = 0; i < bundle->count; i++) {
        if (below(path, bundle->files[i].path)) {
            return DIO_ENTRY_FOLDER;
        }
    }
    return dio_bundle_find(bundle, path) ? DIO_ENTRY_FILE : DIO_ENTRY_NOTHING;
}

static void names_in_bundle(const dio_bundle *bundle, const char *folder, dio_listing *out)
{
    const char *previous = "";
    for (size_t i = 0; i < bundle->count; i++) {
        const char *rest = below(folder, bundle->files[i].path);
        // A bundle is sorted, so the files of one inner folder are neighbours.
        if (rest && (!*previous || !below(previous, rest))) {
            char *name = dio_copy_text(rest, strcspn(rest, "/"));
            DIO_PUSH(out->paths, name);
            previous = name;
        }
    }
}

// Folders

// The caller frees it.
static char *system_path(const dio_files *files, const char *path)
{
    size_t size = strlen(files->root) + strlen(path) + 2;
    char *joined = dio_alloc(size, 1);
    snprintf(joined, size, "%s/%s", files->root, path);
    return joined;
}

static char *real_path(const dio_files *files, const char *path)
{
    char *joined = system_path(files, path);
    char *real = dio_disk_real_path(joined);
    free(joined);
    return real;
}

static dio_entry_kind entry_kind(dio_disk_kind kind)
{
    switch (kind) {
    case DIO_DISK_NOTHING:
        return DIO_ENTRY_NOTHING;
    case DIO_DISK_FILE:
        return DIO_ENTRY_FILE;
    case DIO_DISK_FOLDER:
        return DIO_ENTRY_FOLDER;
    default:
        return DIO_ENTRY_SPECIAL;
    }
}

static dio_entry_kind kind_behind_link(const dio_files *files, const char *path)
{
    char *real = real_path(files, path);
    if (!real) {
        return DIO_ENTRY_BROKEN_LINK;
    }
    bool inside = strcmp(real, files->root) == 0 || below(files->root, real);
    dio_entry_kind kind = inside ? entry_kind(dio_disk_kind_of(real)) : DIO_ENTRY_OUTWARD_LINK;
    free(real);
    return kind;
}

static dio_entry_kind kind_on_disk(const dio_files *files, const char *path)
{
    char *joined = system_path(files, path);
    dio_disk_kind kind = dio_disk_kind_of(joined);
    free(joined);
    return kind == DIO_DISK_LINK ? kind_behind_link(files, path) : entry_kind(kind);
}

static void keep_name(void *listing, const char *name)
{
    DIO_PUSH(((dio_listing *)listing)->paths, dio_copy_text(name, strlen(name)));
}

static void ignore_name(void *context, const char *name)
{
    (void)context;
    (void)name;
}

static bool fail_to_read(const char *path, dio_error *err)
{
    return dio_fail(err, "%s: cannot be read: %s", *path ? path : ".", strerror(errno));
}

static bool names_on_disk(const dio_files *files, const char *folder, dio_listing *out,
                          dio_error *err)
{
    char *joined = system_path(files, folder);
    bool listed = dio_disk_each_name(joined, keep_name, out) || fail_to_read(folder, err);
    free(joined);
    return listed;
}

static bool read_whole(FILE *file, size_t size, const char *path, dio_bytes *out, dio_error *err)
{
    if (size > DIO_LARGEST_FILE) {
        return dio_fail(err, "%s: has %zu bytes, expected at most %d MiB", path, size,
                        DIO_LARGEST_FILE >> 20);
    }
    dio_bytes bytes = {.data = dio_alloc(size + 1, 1)};
    bytes.size = fread(bytes.data, 1, size, file);
    if (ferror(file)) {
        fail_to_read(path, err);
        free(bytes.data);
        return false;
    }
    *out = bytes;
    return true;
}

static bool read_from_disk(const dio_files *files, const char *path, dio_bytes *out, dio_error *err)
{
    char *joined = system_path(files, path);
    size_t size = 0;
    FILE *file = dio_disk_open(joined, &size);
    bool read = file ? read_whole(file, size, path, out, err) : fail_to_read(path, err);
    if (file) {
        fclose(file);
    }
    free(joined);
    return read;
}

// Either

dio_files *dio_files_open_folder(const char *folder, dio_error *err)
{
    char *root = dio_disk_real_path(folder);
    if (!root || !dio_disk_each_name(root, ignore_name, NULL)) {
        dio_error_set(err, "%s: cannot be opened: %s; expected a game's folder", folder,
                      strerror(errno));
        free(root);
        return NULL;
    }
    dio_files *files = dio_alloc(1, sizeof *files);
    *files = (dio_files){.root = root, .spellings = dio_spellings_create()};
    return files;
}

dio_files *dio_files_open_bundle(const dio_bundle *bundle)
{
    dio_files *files = dio_alloc(1, sizeof *files);
    *files = (dio_files){.bundle = bundle, .spellings = dio_spellings_create()};
    return files;
}

const char *dio_files_name(const dio_files *files)
{
    return files->root ? strrchr(files->root, '/') + 1 : "";
}

void dio_files_close(dio_files *files)
{
    if (files) {
        dio_spellings_destroy(files->spellings);
        free(files->root);
        free(files);
    }
}

dio_entry_kind dio_source_kind(const dio_files *files, const char *path)
{
    return files->bundle ? kind_in_bundle(files->bundle, path) : kind_on_disk(files, path);
}

bool dio_source_same_folder(const dio_files *files, const char *a, const char *b)
{
    if (files->bundle) {
        return strcmp(a, b) == 0;
    }
    char *real_a = real_path(files, a);
    char *real_b = real_path(files, b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

time_t dio_source_changed_at(const dio_files *files, const char *folder)
{
    if (files->bundle) {
        return 0;
    }
    char *joined = system_path(files, folder);
    time_t changed_at = dio_disk_changed_at(joined);
    free(joined);
    return changed_at;
}

bool dio_source_names(const dio_files *files, const char *folder, dio_listing *out, dio_error *err)
{
    if (!files->bundle) {
        return names_on_disk(files, folder, out, err);
    }
    names_in_bundle(files->bundle, folder, out);
    return true;
}

bool dio_source_read(const dio_files *files, const char *path, dio_bytes *out, dio_error *err)
{
    if (!files->bundle) {
        return read_from_disk(files, path, out, err);
    }
    const struct dio_bundle_file *file = dio_bundle_find(files->bundle, path);
    *out = (dio_bytes){dio_copy_text((const char *)file->data, file->size), file->size};
    return true;
}
