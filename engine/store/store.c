// A write goes to SLOT.new. Then SLOT.save becomes SLOT.previous, and SLOT.new takes its place.
// Between those two renames there is only SLOT.previous, which a read falls back on.
#include "store/store.h"

#include <errno.h>
#include <string.h>

#include "platform/disk.h"
#include "platform/durable.h"

#define CURRENT ".save"
#define PREVIOUS ".previous"
#define UNFINISHED ".new"
#define DAMAGED ".damaged"

typedef struct path {
    char text[4096];
} path;

// A store's folder, while it is held.
typedef struct visit {
    path folder;
    dio_held_folder held;
    bool exists;
} visit;

typedef enum condition { ABSENT, BROKEN, UNREADABLE, WHOLE } condition;

static bool fail_at(const path *where, const char *what, dio_error *err)
{
    return dio_fail(err, "%s: cannot be %s: %s", where->text, what, strerror(errno));
}

// One that would be too long is left empty, which names no file.
static path joined(const char *start, const char *middle, const char *end)
{
    path whole;
    if (snprintf(whole.text, sizeof whole.text, "%s%s%s", start, middle, end) >=
        (int)sizeof whole) {
        whole.text[0] = '\0';
    }
    return whole;
}

static path file_of(const visit *at, const char *slot, const char *ending)
{
    return joined(at->folder.text, dio_name_of_slot(slot).text, ending);
}

static bool arrive(const dio_store *store, bool makes, visit *at, dio_error *err)
{
    char *root = dio_user_data_folder();
    if (!root) {
        *at = (visit){.exists = false};
        return !makes ||
               dio_fail(err, "there is no folder for the user's data, and none can be made");
    }
    path game = joined(root, store->game.text, "/");
    free(root);
    at->folder = joined(game.text, store->folder, "/");
    if (makes &&
        !(dio_durable_make_folder(game.text) && dio_durable_make_folder(at->folder.text))) {
        return fail_at(&at->folder, "made", err);
    }
    at->exists = dio_folder_hold(at->folder.text, &at->held);
    return at->exists || (!makes && errno == ENOENT) || fail_at(&at->folder, "opened", err);
}

static bool leave(const visit *at, bool succeeded)
{
    if (at->exists) {
        dio_folder_release(at->held);
    }
    return succeeded;
}

// The caller frees `file->data`, whatever the condition.
static condition examine(path where, dio_bytes *file, uint32_t *version, dio_error *err)
{
    *file = (dio_bytes){0};
    FILE *stream = dio_disk_open(where.text, &file->size);
    if (!stream) {
        condition found = errno == ENOENT ? ABSENT : UNREADABLE;
        dio_error_set(err, "%s: cannot be read: %s", where.text, strerror(errno));
        return found;
    }
    bool whole = file->size <= DIO_ENVELOPE_SIZE + DIO_LARGEST_SAVE ||
                 dio_fail(err, "it is larger than any save");
    if (whole) {
        file->data = dio_alloc(file->size + 1, 1);
        file->size = fread(file->data, 1, file->size, stream);
        whole = dio_envelope_check(*file, version, err);
    }
    fclose(stream);
    if (!whole) {
        dio_error_set(err, "%s is damaged: %s", where.text, err->message);
    }
    return whole ? WHOLE : BROKEN;
}

// A damaged save must not take the place of a good earlier one, and may yet be worth mending. One
// from a newer program stays where it is: a game that could not load it is about to start afresh.
static bool retire(const visit *at, const char *slot, dio_error *err)
{
    path current = file_of(at, slot, CURRENT), newest = current;
    dio_bytes file;
    uint32_t version = 0;
    condition found = examine(current, &file, &version, err), last = found;
    free(file.data);
    if (found != WHOLE) {
        newest = file_of(at, slot, PREVIOUS);
        last = examine(newest, &file, &version, err);
        free(file.data);
    }
    if (last == WHOLE && !dio_envelope_is_known(newest.text, version, err)) {
        return dio_fail(err, "%s, and will not replace it", err->message);
    }
    path next = file_of(at, slot, found == WHOLE ? PREVIOUS : DAMAGED);
    return found == ABSENT || dio_durable_rename(current.text, next.text) ||
           fail_at(&current, "renamed", err);
}

static bool replace(const visit *at, const char *slot, dio_bytes file, dio_error *err)
{
    path unfinished = file_of(at, slot, UNFINISHED);
    path current = file_of(at, slot, CURRENT);
    bool replaced =
        (dio_durable_write(unfinished.text, file.data, file.size) ||
         fail_at(&current, "written", err)) &&
        retire(at, slot, err) &&
        ((dio_durable_rename(unfinished.text, current.text) && dio_folder_sync(at->held)) ||
         fail_at(&current, "written", err));
    if (!replaced) {
        dio_durable_remove(unfinished.text);
    }
    return replaced;
}

bool dio_store_write(const dio_store *store, const char *slot, const void *data, size_t size,
                     dio_error *err)
{
    visit at;
    if (!arrive(store, true, &at, err)) {
        return false;
    }
    dio_bytes file = dio_envelope_seal(data, size);
    bool written = replace(&at, slot, file, err);
    free(file.data);
    return leave(&at, written);
}

typedef struct tally {
    const visit *at;
    path replaced;
    dio_store_use use;
} tally;

static void add_file(void *context, const char *name)
{
    tally *sum = context;
    const char *ending = strrchr(name, '.');
    path where = joined(sum->at->folder.text, name, "");
    if (!ending || strcmp(ending, CURRENT) != 0 || strcmp(where.text, sum->replaced.text) == 0) {
        return;
    }
    size_t size = 0;
    FILE *stream = dio_disk_open(where.text, &size);
    if (stream) {
        fclose(stream);
        sum->use.slots++;
        sum->use.bytes += size;
    }
}

dio_store_use dio_store_measure(const dio_store *store, const char *slot, size_t size)
{
    visit at;
    dio_error ignored; // Writing will meet it too, and say so.
    tally sum = {.at = &at, .use = {1, DIO_ENVELOPE_SIZE + size}};
    if (arrive(store, false, &at, &ignored) && at.exists) {
        sum.replaced = file_of(&at, slot, CURRENT);
        dio_disk_each_name(at.folder.text, add_file, &sum);
        leave(&at, true);
    }
    return sum.use;
}

static bool read_newest(const visit *at, const char *slot, dio_bytes *file, dio_error *err)
{
    uint32_t version = 0;
    path where = file_of(at, slot, CURRENT);
    condition current = examine(where, file, &version, err);
    if (current != WHOLE) {
        free(file->data);
        where = file_of(at, slot, PREVIOUS);
        dio_error other;
        condition previous = examine(where, file, &version, current == ABSENT ? err : &other);
        if (previous != WHOLE) {
            return current == ABSENT && previous == ABSENT;
        }
        if (current != ABSENT) {
            dio_log("diorama: warning: %s; using the previous save", err->message);
        }
    }
    return dio_envelope_is_known(where.text, version, err);
}

bool dio_store_read(const dio_store *store, const char *slot, dio_bytes *out, dio_error *err)
{
    visit at;
    *out = (dio_bytes){0};
    if (!arrive(store, false, &at, err)) {
        return false;
    }
    dio_bytes file = {0};
    bool read = !at.exists || read_newest(&at, slot, &file, err);
    if (read && file.data) {
        *out = (dio_bytes){file.data, file.size - DIO_ENVELOPE_SIZE};
        memmove(out->data, file.data + DIO_ENVELOPE_SIZE, out->size + 1);
    } else {
        free(file.data);
    }
    return leave(&at, read);
}

bool dio_store_delete(const dio_store *store, const char *slot, dio_error *err)
{
    // The newest goes last, so that being stopped halfway cannot bring back an older one.
    static const char *const ENDINGS[] = {UNFINISHED, DAMAGED, PREVIOUS, CURRENT};
    visit at;
    if (!arrive(store, false, &at, err)) {
        return false;
    }
    bool deleted = true;
    for (size_t i = 0; at.exists && deleted && i < DIO_COUNT(ENDINGS); i++) {
        path file = file_of(&at, slot, ENDINGS[i]);
        deleted = (dio_durable_remove(file.text) && dio_folder_sync(at.held)) ||
                  fail_at(&file, "deleted", err);
    }
    return leave(&at, deleted);
}

static void note_slot(void *listing, const char *name)
{
    const char *ending = strrchr(name, '.');
    dio_stored_name slot;
    if (ending && (strcmp(ending, CURRENT) == 0 || strcmp(ending, PREVIOUS) == 0) &&
        dio_slot_of_name(name, (size_t)(ending - name), &slot)) {
        DIO_PUSH(((dio_listing *)listing)->paths, dio_copy_text(slot.text, strlen(slot.text)));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool dio_store_list(const dio_store *store, dio_listing *out, dio_error *err)
{
    visit at;
    if (!arrive(store, false, &at, err)) {
        return false;
    }
    dio_listing found = {0};
    bool listed = !at.exists || dio_disk_each_name(at.folder.text, note_slot, &found) ||
                  fail_at(&at.folder, "read", err);
    char **names = found.paths.items;
    if (names) {
        qsort(names, found.paths.count, sizeof *names, compare_names);
    }
    for (uint32_t i = 0; names && i < found.paths.count; i++) {
        if (i == 0 || strcmp(names[i - 1], names[i]) != 0) {
            DIO_PUSH(out->paths, dio_copy_text(names[i], strlen(names[i])));
        }
    }
    dio_listing_free(&found);
    return leave(&at, listed);
}
