#include "files/packing.h"

#include <string.h>
#include <zip.h>

#define MARK "Packed by Diorama."

// Noon on 2 January 2000. libzip takes it to local time and back, and no zone's clocks skipped it.
enum { DOS_TIME = 12 << 11, DOS_DATE = 20 << 9 | 1 << 5 | 2 };

enum { PLAIN_FILE_MODE = 0100644, COMPRESSION_LEVEL = 9 };

// libzip asks for the contents only as it closes, so one file is in memory at a time.
typedef struct entry {
    const dio_packing *packing;
    uint32_t number;
    size_t size, offset;
    dio_bytes bytes;
    dio_error *err;
} entry;

static bool open_entry(entry *e)
{
    const dio_packing *packing = e->packing;
    const char *path = packing->paths->paths.items[e->number];
    if (!packing->goes_on(packing->paths, e->number)) {
        return dio_fail(e->err, "interrupted");
    }
    e->offset = 0;
    return dio_files_read(packing->files, path, &e->bytes, e->err) &&
           (e->bytes.size == e->size || dio_fail(e->err, "%s changed while it was packed", path));
}

static void close_entry(entry *e)
{
    free(e->bytes.data);
    e->bytes = (dio_bytes){0};
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    entry *e = context;
    switch (command) {
    case ZIP_SOURCE_OPEN:
        return open_entry(e) ? 0 : -1;
    case ZIP_SOURCE_READ:
        length = length < e->size - e->offset ? length : e->size - e->offset;
        memcpy(data, e->bytes.data + e->offset, length);
        e->offset += length;
        return (zip_int64_t)length;
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        close_entry(e);
        return 0;
    case ZIP_SOURCE_STAT:
        *(zip_stat_t *)data = (zip_stat_t){.valid = ZIP_STAT_SIZE, .size = e->size};
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_READ}, data, length);
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    default:
        return -1;
    }
}

static bool add_entry(zip_t *zip, entry *e)
{
    const char *path = e->packing->paths->paths.items[e->number];
    if (!dio_files_read(e->packing->files, path, &e->bytes, e->err)) {
        return false;
    }
    e->size = e->bytes.size;
    close_entry(e);
    zip_source_t *source = zip_source_function(zip, serve, e);
    if (!source || zip_file_add(zip, path, source, ZIP_FL_ENC_GUESS) < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(zip, e->number, ZIP_CM_DEFLATE, COMPRESSION_LEVEL) == 0 &&
           zip_file_set_dostime(zip, e->number, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, e->number, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)PLAIN_FILE_MODE << 16) == 0;
}

bool dio_pack_write(const dio_packing *packing, const char *place, dio_error *err)
{
    int code = 0;
    zip_t *zip = zip_open(place, ZIP_CREATE | ZIP_EXCL, &code);
    if (!zip) {
        zip_error_t why;
        zip_error_init_with_code(&why, code);
        dio_error_set(err, "%s", zip_error_strerror(&why));
        zip_error_fini(&why);
        return false;
    }
    *err = (dio_error){""};
    uint32_t count = packing->paths->paths.count;
    entry *entries = dio_alloc(count, sizeof *entries);
    bool written = zip_set_archive_comment(zip, MARK, sizeof MARK - 1) == 0;
    for (uint32_t i = 0; written && i < count; i++) {
        entries[i] = (entry){.packing = packing, .number = i, .err = err};
        written = add_entry(zip, &entries[i]);
    }
    written = written && zip_close(zip) == 0;
    if (!written) {
        dio_error_set(err, "%s", *err->message ? err->message : zip_strerror(zip));
        zip_discard(zip);
    }
    free(entries);
    return written;
}

bool dio_pack_is_ours(const char *place)
{
    zip_t *zip = zip_open(place, ZIP_RDONLY, NULL);
    if (!zip) {
        return false;
    }
    const char *comment = zip_get_archive_comment(zip, NULL, 0);
    bool is_ours = comment && strcmp(comment, MARK) == 0;
    zip_discard(zip);
    return is_ours;
}

// A zip ends in its comment.
bool dio_pack_has_mark(dio_bytes bytes)
{
    size_t length = sizeof MARK - 1;
    return bytes.size > length && memcmp(bytes.data, "PK", 2) == 0 &&
           memcmp(bytes.data + bytes.size - length, MARK, length) == 0;
}
