#include "files/zips.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <zip.h>

#include "files/path.h"
#include "platform/disk.h"

enum {
    MOST_ENTRIES = 100000,
    MOST_FOLDERS_DEEP = 32,
    MOST_UNPACKED_MIB = 4096,
    // A large, empty map shrinks a thousandfold, so any zip may hold this much and the ratio more.
    ALLOWED_MIB = 64,
    MOST_RATIO = 100,
    // Past this, checking would hold up the start, and a file is checked when it is first read.
    CHECKED_AT_ONCE_MIB = 64,
};

// Of a Unix mode, which is in the top half of an entry's attributes.
enum { KIND_BITS = 0170000, LINK_KIND = 0120000 };

struct dio_zip {
    zip_t *handle;
    char *name;
    char *bytes; // For one that is not on a disk.
    uint64_t size;
    uint64_t packed, unpacked; // Its entries' sizes so far.
};

void dio_zip_close(dio_zip *zip)
{
    if (zip) {
        zip_discard(zip->handle);
        free(zip->name);
        free(zip->bytes);
        free(zip);
    }
}

// Asks for one byte too many: libzip checks the checksum only at the end, and stops at no size.
static bool unpack(zip_file_t *file, dio_bytes bytes, dio_error *err)
{
    zip_int64_t count = zip_fread(file, bytes.data, bytes.size);
    zip_int64_t beyond = count < 0 ? count : zip_fread(file, &(char){0}, 1);
    if (beyond < 0) {
        bool is_checksum = zip_error_code_zip(zip_file_get_error(file)) == ZIP_ER_CRC;
        return dio_fail(err, "%s", is_checksum ? "its checksum is wrong" : zip_file_strerror(file));
    }
    return (beyond == 0 && (size_t)count == bytes.size) ||
           dio_fail(err, "it does not have the %zu bytes that the zip says", bytes.size);
}

bool dio_zip_read(dio_zip *zip, const dio_archive_entry *entry, dio_bytes *out, dio_error *err)
{
    dio_bytes bytes = {dio_alloc(entry->size + 1, 1), entry->size};
    zip_file_t *file = zip_fopen_index(zip->handle, entry->number, 0);
    bool read = file ? unpack(file, bytes, err) : dio_fail(err, "%s", zip_strerror(zip->handle));
    if (file) {
        zip_fclose(file);
    }
    if (!read) {
        free(bytes.data);
        return dio_fail(err, "%s: %s is damaged: %s", zip->name, entry->path, err->message);
    }
    *out = bytes;
    return true;
}

// Sets `*is_clutter` for what systems leave in a zip unasked.
static bool check_name(const char *name, bool *is_clutter, dio_error *err)
{
    if (dio_path_is_absolute(name)) {
        return dio_fail(err, "is an absolute path, expected one inside the zip");
    }
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' && *at != '\r') { // A Mac folder's icon is "Icon\r".
            return dio_fail(err, "has a control character in its name");
        }
    }
    for (int depth = 0; *name; name += strspn(name, "/\\"), depth++) {
        size_t length = strcspn(name, "/\\");
        if (length == 2 && strncmp(name, "..", length) == 0) {
            return dio_fail(err, "leads outside its folder, expected a path with no \"..\"");
        }
        if (depth > MOST_FOLDERS_DEEP) {
            return dio_fail(err, "is too deep, expected at most %d folders", MOST_FOLDERS_DEEP);
        }
        *is_clutter |= dio_path_is_clutter(name, length);
        name += length;
    }
    return true;
}

static bool check_kind(const dio_zip *zip, const zip_stat_t *status, dio_error *err)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip->handle, status->index, 0, &system, &attributes);
    if ((system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
        (attributes >> 16 & KIND_BITS) == LINK_KIND) {
        return dio_fail(err, "is a link, expected a file");
    }
    if (status->encryption_method != ZIP_EM_NONE) {
        return dio_fail(err, "is encrypted, expected a zip with no password");
    }
    return status->comp_method == ZIP_CM_STORE || status->comp_method == ZIP_CM_DEFLATE ||
           dio_fail(err, "is compressed by method %d, expected Deflate, the usual one",
                    status->comp_method);
}

static bool count_size(dio_zip *zip, const zip_stat_t *status, dio_error *err)
{
    if (status->size > DIO_LARGEST_FILE) {
        return dio_fail(err, "unpacks to %" PRIu64 " bytes, expected at most %d MiB", status->size,
                        DIO_LARGEST_FILE >> 20);
    }
    if (status->comp_size > zip->size - zip->packed) {
        return dio_fail(err, "overlaps other entries, or is larger than the zip");
    }
    zip->packed += status->comp_size;
    zip->unpacked += status->size;
    uint64_t most_mib = ALLOWED_MIB + (MOST_RATIO * zip->size >> 20);
    most_mib = most_mib < MOST_UNPACKED_MIB ? most_mib : MOST_UNPACKED_MIB;
    return zip->unpacked <= most_mib << 20 ||
           dio_fail(err, "is too much to unpack, expected at most %" PRIu64 " MiB from this zip",
                    most_mib);
}

static bool add_entry(dio_archive *archive, const zip_stat_t *status, dio_error *err)
{
    bool is_clutter = false;
    dio_path path;
    if (!check_name(status->name, &is_clutter, err) || !dio_path_tidy(status->name, &path, err)) {
        return false;
    }
    if (is_clutter || !*path.text || !*dio_path_name(status->name)) {
        return true;
    }
    if (!check_kind(archive->zip, status, err) || !count_size(archive->zip, status, err)) {
        return false;
    }
    dio_path_compose(&path);
    char *copy = dio_copy_text(path.text, strlen(path.text));
    DIO_PUSH(archive->entries, (dio_archive_entry){copy, status->size, NULL, status->index});
    return true;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const dio_archive_entry *)a)->path, ((const dio_archive_entry *)b)->path);
}

static bool list_entries(dio_archive *archive, dio_error *err)
{
    dio_zip *zip = archive->zip;
    zip_int64_t count = zip_get_num_entries(zip->handle, 0);
    if (count > MOST_ENTRIES) {
        return dio_fail(err, "%s: has %" PRId64 " entries, expected at most %d", zip->name, count,
                        MOST_ENTRIES);
    }
    for (zip_int64_t i = 0; i < count; i++) {
        // A name that is valid UTF-8 is taken as that, whatever its flag says.
        zip_stat_t status;
        if (zip_stat_index(zip->handle, (zip_uint64_t)i, ZIP_FL_ENC_GUESS, &status) != 0) {
            return dio_fail(err, "%s: is damaged: %s", zip->name, zip_strerror(zip->handle));
        }
        if (!add_entry(archive, &status, err)) {
            int shown = (int)strcspn(status.name, "\n\r\x1b");
            return dio_fail(err, "%s: %.*s %s", zip->name, shown < 200 ? shown : 200, status.name,
                            err->message);
        }
    }
    if (archive->entries.count > 0) {
        qsort(archive->entries.items, archive->entries.count, sizeof(dio_archive_entry),
              compare_entries);
    }
    return true;
}

static bool check_entries(const dio_archive *archive, dio_error *err)
{
    bool reads = archive->zip->unpacked <= (uint64_t)CHECKED_AT_ONCE_MIB << 20;
    for (uint32_t i = 0; i < archive->entries.count; i++) {
        const dio_archive_entry *entry = &archive->entries.items[i];
        if ((i > 0 && compare_entries(entry - 1, entry) == 0) ||
            dio_archive_has_folder(archive, entry->path)) {
            return dio_fail(err, "%s: %s is there twice, expected each name once",
                            archive->zip->name, entry->path);
        }
        dio_bytes bytes = {0};
        if (reads && !dio_zip_read(archive->zip, entry, &bytes, err)) {
            return false;
        }
        free(bytes.data);
    }
    return true;
}

// Takes the source and the bytes.
static dio_archive *open_source(zip_source_t *source, dio_bytes bytes, const char *name,
                                dio_error *err)
{
    if (!source) {
        dio_out_of_memory();
    }
    dio_archive *archive = dio_alloc(1, sizeof *archive);
    dio_zip *zip = dio_alloc(1, sizeof *zip);
    *archive = (dio_archive){.zip = zip, .users = 1};
    zip_error_t why;
    zip_error_init(&why);
    *zip = (dio_zip){.handle = zip_open_from_source(source, ZIP_RDONLY, &why),
                     .name = dio_copy_text(name, strlen(name)),
                     .bytes = bytes.data,
                     .size = bytes.size};
    if (!zip->handle) {
        zip_source_free(source);
    }
    bool opened = zip->handle && bytes.size > 0
                      ? list_entries(archive, err) && check_entries(archive, err)
                      : dio_fail(err, "%s: is not a zip, or is only part of one (%s)", name,
                                 zip->handle ? "it is empty" : zip_error_strerror(&why));
    zip_error_fini(&why);
    if (!opened) {
        dio_archive_release(archive);
        return NULL;
    }
    return archive;
}

dio_archive *dio_zip_open_file(const char *system_path, const char *name, dio_error *err)
{
    dio_bytes unread = {0};
    FILE *file = dio_disk_open(system_path, &unread.size);
    if (!file) {
        dio_error_set(err, "%s: cannot be read: %s", name, strerror(errno));
        return NULL;
    }
    return open_source(zip_source_filep_create(file, 0, -1, NULL), unread, name, err);
}

dio_archive *dio_zip_open_bytes(dio_bytes taken, const char *name, dio_error *err)
{
    return open_source(zip_source_buffer_create(taken.data, taken.size, 0, NULL), taken, name, err);
}
