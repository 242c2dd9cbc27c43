#include "app/pack.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/check.h"
#include "app/game.h"
#include "app/shipped.h"
#include "files/packing.h"
#include "files/path.h"
#include "platform/disk.h"
#include "platform/durable.h"
#include "platform/interrupt.h"
#include "platform/progress.h"

typedef struct system_path {
    char text[4096];
} system_path;

static system_path output_of(const dio_options *options, const dio_files *files)
{
    system_path output;
    snprintf(output.text, sizeof output.text, "%s%s",
             options->output ? options->output : dio_files_name(files),
             options->output ? "" : ".zip");
    return output;
}

static bool is_empty_file(const char *place)
{
    size_t size = 0;
    FILE *file = dio_disk_open(place, &size);
    return file && fclose(file) == 0 && size == 0;
}

static bool is_same_file(const char *a, const char *b)
{
    char *real_a = dio_disk_real_path(a), *real_b = dio_disk_real_path(b);
    bool is_same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return is_same;
}

static bool is_free(const char *output, const char *game, dio_error *err)
{
    dio_disk_kind kind = dio_disk_kind_of(output);
    bool is_spare = kind == DIO_DISK_FILE && !is_same_file(output, game) &&
                    (dio_pack_is_ours(output) || is_empty_file(output));
    return kind == DIO_DISK_NOTHING || is_spare ||
           dio_fail(err, "%s is %s; name another file with --output", output,
                    kind == DIO_DISK_FOLDER      ? "a folder"
                    : is_same_file(output, game) ? "the game itself"
                                                 : "there already, and is not an earlier pack");
}

static bool passes(const dio_options *options, bool is_the_zip, bool *lacks_id, dio_error *err)
{
    dio_check_result result;
    if (!dio_check_game(options, !is_the_zip, &result, err)) {
        return false;
    }
    *lacks_id = result.lacks_id;
    return result.faults == 0 ||
           dio_fail(err, "%u fault%s%s", result.faults, result.faults == 1 ? "" : "s",
                    is_the_zip ? " without the files that a pack leaves out" : "");
}

static bool goes_on(const dio_listing *paths, uint32_t done)
{
    dio_progress_show("Packing", done + 1, paths->paths.count, paths->paths.items[done]);
    return !dio_interrupt_was_requested();
}

static bool write_draft(const dio_files *files, const dio_listing *paths, const char *draft,
                        const char *output, dio_error *err)
{
    bool written = dio_pack_write(&(dio_packing){files, paths, goes_on}, draft, err);
    dio_progress_clear();
    return written || dio_fail(err, "cannot write %s: %s", output, err->message);
}

// The zip gets its name only once it has passed the same check as the game.
static bool pack(const dio_options *options, const dio_files *files, dio_error *err)
{
    system_path output = output_of(options, files);
    dio_listing paths = {0};
    dio_options as_packed = *options;
    char *draft = dio_durable_draft_for(output.text);
    as_packed.game = draft;
    bool lacks_id = false;
    bool packed = is_free(output.text, options->game, err) &&
                  passes(options, false, &lacks_id, err) && dio_shipped_list(files, &paths, err) &&
                  write_draft(files, &paths, draft, output.text, err);
    if (packed) {
        packed = passes(&as_packed, true, &lacks_id, err) &&
                 is_free(output.text, options->game, err) &&
                 (dio_durable_replace(draft, output.text) ||
                  dio_fail(err, "cannot write %s: %s", output.text, strerror(errno)));
        dio_durable_remove(draft);
    }
    if (packed && lacks_id) {
        dio_log(
            "diorama: warning: game.lua has no id, so saves go by the zip's name, and a renamed "
            "copy will not find them; add id = \"%s\"",
            dio_files_name(files));
    }
    if (packed) {
        dio_log("diorama: wrote %s, with %u file%s", output.text, paths.paths.count,
                paths.paths.count == 1 ? "" : "s");
    }
    free(draft);
    dio_listing_free(&paths);
    return packed;
}

int dio_pack_run(const dio_options *options)
{
    dio_error err;
    dio_files *files = dio_game_find(options->game, &err);
    bool packed = files && pack(options, files, &err);
    dio_files_close(files);
    if (!packed) {
        dio_log("diorama: %s; nothing was packed", err.message);
    }
    return packed ? 0 : DIO_EXIT_FAULT;
}
