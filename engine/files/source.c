#include "files/source.h"

#include <errno.h>
#include <string.h>

#include "files/path.h"
#include "files/spellings.h"
#include "files/zips.h"
#include "platform/disk.h"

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

// The caller frees it.
static char *system_path(const dio_source *source, const char *path)
{
    size_t size = strlen(source->root) + strlen(path) + 2;
    char *joined = dio_alloc(size, 1);
    snprintf(joined, size, "%s/%s", source->root, path);
    return joined;
}

static char *real_path(const dio_source *source, const char *path)
{
    char *joined = system_path(source, path);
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

static dio_entry_kind kind_behind_link(const dio_source *source, const char *path)
{
    char *real = real_path(source, path);
    if (!real) {
        return DIO_ENTRY_BROKEN_LINK;
    }
    bool inside = strcmp(real, source->root) == 0 || below(source->root, real);
    dio_entry_kind kind = inside ? entry_kind(dio_disk_kind_of(real)) : DIO_ENTRY_OUTWARD_LINK;
    free(real);
    return kind;
}

static dio_entry_kind kind_on_disk(const dio_source *source, const char *path)
{
    char *joined = system_path(source, path);
    dio_disk_kind kind = dio_disk_kind_of(joined);
    free(joined);
    return kind == DIO_DISK_LINK ? kind_behind_link(source, path) : entry_kind(kind);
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

static bool names_on_disk(const dio_source *source, const char *folder, dio_listing *out,
                          dio_error *err)
{
    char *joined = system_path(source, folder);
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

static bool read_from_disk(const dio_source *source, const char *path, dio_bytes *out,
                           dio_error *err)
{
    char *joined = system_path(source, path);
    size_t size = 0;
    FILE *file = dio_disk_open(joined, &size);
    bool read = file ? read_whole(file, size, path, out, err) : fail_to_read(path, err);
    if (file) {
        fclose(file);
    }
    free(joined);
    return read;
}

// What its archive calls a path. One that is too long to be there comes out as no entry's.
static dio_path archive_path(const dio_source *source, const char *path)
{
    dio_path whole = source->folder;
    return !*path || dio_path_append(&whole, path, strlen(path)) ? whole : (dio_path){"/"};
}

// Takes the root or the archive. NULL if it has neither.
static dio_source *make_source(char *root, dio_archive *archive)
{
    if (!root && !archive) {
        return NULL;
    }
    dio_source *source = dio_alloc(1, sizeof *source);
    source->root = root;
    source->archive = archive;
    source->spellings = dio_spellings_create();
    return source;
}

dio_source *dio_source_open(const char *place, const char *name, dio_error *err)
{
    char *real = dio_disk_real_path(place);
    if (real && dio_disk_kind_of(real) == DIO_DISK_FILE) {
        dio_archive *archive = dio_zip_open_file(real, name, err);
        free(real);
        return make_source(NULL, archive);
    }
    if (!real || !dio_disk_each_name(real, ignore_name, NULL)) {
        dio_error_set(err, "%s: cannot be opened: %s; expected a folder or a zip", name,
                      strerror(errno));
        free(real);
        return NULL;
    }
    return make_source(real, NULL);
}

dio_source *dio_source_open_bundle(const dio_bundle *bundle)
{
    return make_source(NULL, dio_archive_of_bundle(bundle));
}

dio_source *dio_source_open_within(const dio_source *source, const char *path, const char *name,
                                   dio_error *err)
{
    if (source->root) {
        char *joined = system_path(source, path);
        dio_source *inner = dio_source_open(joined, name, err);
        free(joined);
        return inner;
    }
    if (dio_source_kind(source, path) == DIO_ENTRY_FILE) {
        dio_bytes bytes;
        bool read = dio_source_read(source, path, &bytes, err);
        return read ? make_source(NULL, dio_zip_open_bytes(bytes, name, err)) : NULL;
    }
    source->archive->users++;
    dio_source *inner = make_source(NULL, source->archive);
    inner->folder = archive_path(source, path);
    return inner;
}

void dio_source_close(dio_source *source)
{
    if (source) {
        dio_spellings_destroy(source->spellings);
        dio_archive_release(source->archive);
        free(source->root);
        free(source);
    }
}

dio_entry_kind dio_source_kind(const dio_source *source, const char *path)
{
    if (source->root) {
        return kind_on_disk(source, path);
    }
    dio_path whole = archive_path(source, path);
    if (dio_archive_find(source->archive, whole.text)) {
        return DIO_ENTRY_FILE;
    }
    return dio_archive_has_folder(source->archive, whole.text) ? DIO_ENTRY_FOLDER
                                                               : DIO_ENTRY_NOTHING;
}

bool dio_source_same_folder(const dio_source *source, const char *a, const char *b)
{
    char *real_a = real_path(source, a);
    char *real_b = real_path(source, b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

time_t dio_source_changed_at(const dio_source *source, const char *folder)
{
    if (!source->root) {
        return 0;
    }
    char *joined = system_path(source, folder);
    time_t changed_at = dio_disk_changed_at(joined);
    free(joined);
    return changed_at;
}

bool dio_source_names(const dio_source *source, const char *folder, dio_listing *out,
                      dio_error *err)
{
    if (source->root) {
        return names_on_disk(source, folder, out, err);
    }
    dio_archive_names(source->archive, archive_path(source, folder).text, out);
    return true;
}

bool dio_source_read(const dio_source *source, const char *path, dio_bytes *out, dio_error *err)
{
    if (source->root) {
        return read_from_disk(source, path, out, err);
    }
    const dio_archive_entry *entry =
        dio_archive_find(source->archive, archive_path(source, path).text);
    if (source->archive->zip) {
        return dio_zip_read(source->archive->zip, entry, out, err);
    }
    *out = (dio_bytes){dio_copy_text((const char *)entry->data, entry->size), entry->size};
    return true;
}
