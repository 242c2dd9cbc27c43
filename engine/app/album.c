#include "app/album.h"

#include <errno.h>
#include <string.h>

#include "platform/disk.h"
#include "platform/durable.h"

#define FOLDER "tests/screenshots"
#define EXPECTED ".png"
#define ACTUAL ".actual.png"
#define DIFFERENCE ".difference.png"

enum { LONGEST_NAME = 64 };

static const char NAME_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

typedef struct disk_path {
    char text[4096 + DIO_PATH_SIZE];
} disk_path;

static dio_path path_of(const char *name, const char *ending)
{
    dio_path path;
    snprintf(path.text, sizeof path.text, FOLDER "/%s%s", name, ending);
    return path;
}

static disk_path on_disk(const char *root, const char *path)
{
    disk_path whole;
    snprintf(whole.text, sizeof whole.text, "%s/%s", root, path);
    return whole;
}

// A link could lead anywhere.
static bool has_own_folder(const char *root, const char *folder)
{
    return root && dio_disk_kind_of(on_disk(root, folder).text) == DIO_DISK_FOLDER;
}

static bool has_album(const char *root)
{
    return has_own_folder(root, "tests") && has_own_folder(root, FOLDER);
}

// What was there is replaced, and never written through.
static bool keep(const char *root, dio_path path, const dio_picture *picture, dio_error *err)
{
    if (!root) {
        return dio_fail(err, "%s cannot be written into a zip", path.text);
    }
    if (has_own_folder(root, "tests") && !dio_disk_make_folder(on_disk(root, FOLDER).text)) {
        return dio_fail(err, FOLDER ": cannot be made: %s", strerror(errno));
    }
    if (!has_album(root)) {
        return dio_fail(err, "%s is not written, since " FOLDER " is a link or no folder",
                        path.text);
    }
    disk_path unfinished = on_disk(root, FOLDER "/.unfinished"), whole = on_disk(root, path.text);
    bool kept = (dio_durable_remove(unfinished.text) &&
                 dio_picture_write_png(picture, unfinished.text, err) &&
                 dio_durable_rename(unfinished.text, whole.text)) ||
                dio_fail(err, "%s: cannot be written: %s", path.text, strerror(errno));
    dio_durable_remove(unfinished.text);
    return kept;
}

typedef struct comparison {
    int count; // Of the pixels that are too far off.
    int worst; // By how much, out of 255.
    int left, top, right, bottom;
    dio_picture picture; // Those pixels in red, on a pale copy of what was expected.
} comparison;

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static int distance(const uint8_t *a, const uint8_t *b)
{
    return most(abs(a[0] - b[0]), most(abs(a[1] - b[1]), abs(a[2] - b[2])));
}

static void count_pixel(comparison *found, int x, int y, int off)
{
    found->count++;
    found->worst = most(found->worst, off);
    found->left = least(found->left, x);
    found->top = least(found->top, y);
    found->right = most(found->right, x);
    found->bottom = most(found->bottom, y);
}

// They are of one size.
static comparison compare(const dio_picture *actual, const dio_picture *expected, double tolerance)
{
    int width = actual->width, height = actual->height;
    comparison found = {.left = width, .top = height};
    found.picture = (dio_picture){width, height, dio_alloc((size_t)width * (size_t)height, 4)};
    for (int i = 0; i < width * height; i++) {
        size_t at = 4 * (size_t)i;
        const uint8_t *wanted = expected->rgba + at;
        int off = distance(actual->rgba + at, wanted);
        uint8_t pale = (uint8_t)(160 + (wanted[0] + wanted[1] + wanted[2]) / 9);
        bool is_wrong = off > tolerance * 255;
        memcpy(found.picture.rgba + at,
               is_wrong ? (uint8_t[]){255, 0, 0, 255} : (uint8_t[]){pale, pale, pale, 255}, 4);
        if (is_wrong) {
            count_pixel(&found, i % width, i / width, off);
        }
    }
    return found;
}

// On failure `*difference` has pixels, unless the two could not be compared.
static bool matches(const dio_files *files, const dio_album_entry *entry, const dio_picture *actual,
                    dio_picture *difference, dio_error *err)
{
    dio_path path = path_of(entry->name, EXPECTED);
    dio_bytes bytes = {0};
    dio_picture expected = {0};
    bool is_read = dio_files_read(files, path.text, &bytes, err) &&
                   dio_picture_decode(path.text, bytes.data, bytes.size, &expected, err);
    free(bytes.data);
    if (!is_read) {
        return false;
    }
    if (expected.width != actual->width || expected.height != actual->height) {
        free(expected.rgba);
        return dio_fail(err, "the view is %d x %d, and %s is %d x %d", actual->width,
                        actual->height, path.text, expected.width, expected.height);
    }
    comparison found = compare(actual, &expected, entry->tolerance);
    free(expected.rgba);
    *difference = found.picture;
    return found.count <= entry->pixels ||
           dio_fail(err, "%d %s from %s, by up to %.2f, from (%d, %d) to (%d, %d)", found.count,
                    found.count == 1 ? "pixel differs" : "pixels differ", path.text,
                    found.worst / 255.0, found.left, found.top, found.right, found.bottom);
}

// Adds to the message where they are.
static void leave_evidence(const char *root, const char *name, const dio_picture *actual,
                           const dio_picture *difference, dio_error *err)
{
    dio_path seen = path_of(name, ACTUAL), marked = path_of(name, DIFFERENCE);
    dio_error cause;
    if (!keep(root, seen, actual, &cause) ||
        (difference->rgba && !keep(root, marked, difference, &cause))) {
        dio_error_set(err, "%s\n    %s", err->message, cause.message);
        return;
    }
    dio_error_set(err, "%s\n    see %s%s%s, and if it is right, run with --update-screenshots",
                  err->message, seen.text, difference->rgba ? " and " : "",
                  difference->rgba ? marked.text : "");
}

static void remove_evidence(const char *root, const char *name)
{
    if (has_album(root)) {
        dio_durable_remove(on_disk(root, path_of(name, ACTUAL).text).text);
        dio_durable_remove(on_disk(root, path_of(name, DIFFERENCE).text).text);
    }
}

static bool write_expected(const char *root, dio_path path, const dio_picture *actual,
                           dio_error *err)
{
    return keep(root, path, actual, err) && printf("wrote %s\n", path.text) >= 0;
}

bool dio_album_compare(const dio_files *files, const dio_album_entry *entry,
                       const dio_picture *actual, dio_error *err)
{
    size_t length = strspn(entry->name, NAME_LETTERS);
    if (length == 0 || length > LONGEST_NAME || entry->name[length]) {
        return dio_fail(err,
                        "a screenshot's name must be up to %d letters, digits, \"-\" and \"_\", "
                        "got \"%.100s\"",
                        LONGEST_NAME, entry->name);
    }
    const char *root = dio_files_source_folder(files, 0);
    remove_evidence(root, entry->name);
    dio_path path = path_of(entry->name, EXPECTED);
    if (!dio_files_has(files, path.text, &path)) {
        return write_expected(root, path_of(entry->name, EXPECTED), actual, err);
    }
    dio_picture difference = {0};
    bool passed = matches(files, entry, actual, &difference, err);
    if (!passed && entry->updates) {
        passed = write_expected(root, path_of(entry->name, EXPECTED), actual, err);
    } else if (!passed) {
        leave_evidence(root, entry->name, actual, &difference, err);
    }
    free(difference.rgba);
    return passed;
}
