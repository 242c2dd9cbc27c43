#include "platform/watch.h"

#include <errno.h>
#include <stdalign.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "platform/clock.h"
#include "platform/disk.h"

// A file counts once its writer has closed it, so one that is truncated first is never seen empty.
enum { EVENTS = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO };

static const double PAUSE_SECONDS = 0.03;
static const double LONGEST_HOLD_SECONDS = 0.15;

// One that is below two of the added folders is listed twice, with one descriptor.
typedef struct watched {
    int descriptor;
    char *place;        // The system's path, ending in a slash.
    size_t root_length; // How much of that is the added folder's.
} watched;

typedef struct change {
    char *path;
    bool removed;
    bool created; // Under this name, since changes were last told.
} change;

struct dio_watch {
    int descriptor;
    DIO_ARRAY(watched) folders;
    DIO_ARRAY(change) held; // As they came, with repeats.
    double first_held_at, last_held_at;
    dio_changes told;
};

static bool ends_with(const char *name, const char *ending)
{
    size_t length = strlen(name);
    return length >= strlen(ending) && strcmp(name + length - strlen(ending), ending) == 0;
}

static bool is_editors_own(const char *name)
{
    static const char *const ENDINGS[] = {"~",    "#",    ".swp",  ".tmp",
                                          ".bak", ".log", ".orig", ".tiled-session"};
    for (size_t i = 0; i < DIO_COUNT(ENDINGS); i++) {
        if (ends_with(name, ENDINGS[i])) {
            return true;
        }
    }
    return name[0] == '.';
}

static char *join(const char *start, const char *name, const char *end)
{
    size_t size = strlen(start) + strlen(name) + strlen(end) + 1;
    char *joined = dio_alloc(size, 1);
    snprintf(joined, size, "%s%s%s", start, name, end);
    return joined;
}

static void hold(dio_watch *watch, watched in, const char *name, uint32_t what)
{
    watch->last_held_at = dio_clock_seconds();
    if (watch->held.count == 0) {
        watch->first_held_at = watch->last_held_at;
    }
    DIO_PUSH(watch->held, (change){join(in.place + in.root_length, name, ""),
                                   what & (IN_DELETE | IN_MOVED_FROM), what & IN_CREATE});
}

// Folders

typedef struct visit {
    dio_watch *watch;
    watched in;
    bool is_new; // What is in it was put there before it could be watched.
} visit;

static void add_folder(dio_watch *watch, char *place, size_t root_length, bool is_new);

static void visit_name(void *context, const char *name)
{
    const visit *to = context;
    if (is_editors_own(name)) {
        return;
    }
    char *place = join(to->in.place, name, "");
    if (dio_disk_kind_of(place) == DIO_DISK_FOLDER) {
        add_folder(to->watch, join(place, "/", ""), to->in.root_length, to->is_new);
    } else if (to->is_new) {
        hold(to->watch, to->in, name, IN_CLOSE_WRITE);
    }
    free(place);
}

// Takes `place`.
static void add_folder(dio_watch *watch, char *place, size_t root_length, bool is_new)
{
    watched added = {inotify_add_watch(watch->descriptor, place, EVENTS), place, root_length};
    if (added.descriptor < 0 && errno != ENOENT) {
        dio_log("diorama: %s: cannot be watched, so nothing in it reloads: %s", place,
                errno == ENOSPC ? "raise fs.inotify.max_user_watches" : strerror(errno));
    }
    bool is_wanted = added.descriptor >= 0;
    for (uint32_t i = 0; i < watch->folders.count; i++) {
        watched *known = &watch->folders.items[i];
        if (known->root_length == root_length && strcmp(known->place, place) == 0) {
            known->descriptor = added.descriptor; // It may have been made again.
            is_wanted = false;
        }
    }
    if (added.descriptor >= 0 && (is_wanted || is_new)) {
        dio_disk_each_name(place, visit_name, &(visit){watch, added, is_new});
    }
    if (is_wanted) {
        DIO_PUSH(watch->folders, added);
    } else {
        free(place);
    }
}

// After it has been moved away or removed. Its entries stay, since it often comes back.
static void drop_folder(dio_watch *watch, watched in, const char *name)
{
    char *place = join(in.place, name, "/");
    for (uint32_t i = 0; i < watch->folders.count; i++) {
        if (strncmp(watch->folders.items[i].place, place, strlen(place)) == 0) {
            watch->folders.items[i].descriptor = -1;
        }
    }
    free(place);
}

// Events

static void take_event(dio_watch *watch, const struct inotify_event *event)
{
    bool has_overflowed = event->mask & IN_Q_OVERFLOW;
    if (!has_overflowed && (event->len == 0 || is_editors_own(event->name))) {
        return;
    }
    for (uint32_t i = 0, count = watch->folders.count; i < count; i++) {
        watched in = watch->folders.items[i];
        if (has_overflowed && strlen(in.place) == in.root_length) {
            add_folder(watch, join(in.place, "", ""), in.root_length, true);
        } else if (has_overflowed || in.descriptor != event->wd) {
            continue;
        } else if (!(event->mask & IN_ISDIR)) {
            hold(watch, in, event->name, event->mask);
        } else if (event->mask & (IN_CREATE | IN_MOVED_TO)) {
            add_folder(watch, join(in.place, event->name, "/"), in.root_length, true);
        } else {
            drop_folder(watch, in, event->name);
        }
    }
}

static void take_events(dio_watch *watch)
{
    alignas(struct inotify_event) char events[1 << 14];
    for (ssize_t size; (size = read(watch->descriptor, events, sizeof events)) > 0;) {
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            take_event(watch, event);
            at += sizeof *event + event->len;
        }
    }
}

// By path, and then as they came.
static int compare_changes(const void *a, const void *b)
{
    const change *first = *(change *const *)a;
    const change *second = *(change *const *)b;
    int order = strcmp(first->path, second->path);
    return order != 0 ? order : (first > second) - (first < second);
}

// A file that came and went was an editor's, whatever its name. One that has only been created is
// still being written.
static void tell(dio_watch *watch)
{
    uint32_t count = watch->held.count;
    change **sorted = dio_alloc(count, sizeof(change *));
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = &watch->held.items[i];
    }
    qsort(sorted, count, sizeof(change *), compare_changes);
    for (uint32_t first = 0, last = 0; last < count; last++) {
        char *path = sorted[last]->path;
        bool is_last = last + 1 == count || strcmp(path, sorted[last + 1]->path) != 0;
        bool came_and_went = sorted[first]->created && sorted[last]->removed;
        if (is_last && !came_and_went && !sorted[last]->created) {
            DIO_PUSH(watch->told, path);
        } else {
            free(path);
        }
        first = is_last ? last + 1 : first;
    }
    free(sorted);
    watch->held.count = 0;
}

static void forget_told(dio_watch *watch)
{
    while (watch->told.count > 0) {
        free(watch->told.items[--watch->told.count]);
    }
}

const dio_changes *dio_watch_poll(dio_watch *watch)
{
    forget_told(watch);
    take_events(watch);
    double now = dio_clock_seconds();
    if (watch->held.count > 0 && (now - watch->last_held_at >= PAUSE_SECONDS ||
                                  now - watch->first_held_at >= LONGEST_HOLD_SECONDS)) {
        tell(watch);
    }
    return watch->told.count > 0 ? &watch->told : NULL;
}

void dio_watch_add(dio_watch *watch, const char *folder)
{
    add_folder(watch, join(folder, "/", ""), strlen(folder) + 1, false);
}

dio_watch *dio_watch_open(dio_error *err)
{
    int descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (descriptor < 0) {
        dio_error_set(err, "--dev cannot watch files: %s", strerror(errno));
        return NULL;
    }
    dio_watch *watch = dio_alloc(1, sizeof *watch);
    watch->descriptor = descriptor;
    return watch;
}

void dio_watch_close(dio_watch *watch)
{
    if (!watch) {
        return;
    }
    close(watch->descriptor);
    forget_told(watch);
    for (uint32_t i = 0; i < watch->held.count; i++) {
        free(watch->held.items[i].path);
    }
    for (uint32_t i = 0; i < watch->folders.count; i++) {
        free(watch->folders.items[i].place);
    }
    free(watch->told.items);
    free(watch->held.items);
    free(watch->folders.items);
    free(watch);
}
