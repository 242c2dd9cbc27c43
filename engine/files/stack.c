#include "files/stack.h"

#include <string.h>

#include "files/path.h"
#include "platform/disk.h"

static dio_files *view_of(dio_source *source)
{
    dio_files *files = dio_alloc(1, sizeof *files);
    DIO_PUSH(files->stack, source);
    return files;
}

dio_files *dio_files_of_source(dio_source *source)
{
    dio_files *files = source ? view_of(source) : NULL;
    if (files) {
        files->alone = view_of(source);
    }
    return files;
}

dio_path dio_files_stem(const char *place)
{
    char *real = dio_disk_real_path(place);
    const char *name = real ? strrchr(real, '/') + 1 : dio_path_name(place);
    const char *dot = strrchr(name, '.');
    bool has_ending = dot && dio_path_compare_letters(dot, ".zip") == 0;
    dio_path stem = {""};
    dio_path_append(&stem, name, has_ending ? (size_t)(dot - name) : strlen(name));
    free(real);
    return stem;
}

// A game's zip often holds its folder, perhaps with a note beside it. Takes the files.
static dio_files *unwrap(dio_files *files, const char *place, dio_error *err)
{
    dio_listing paths = {0};
    dio_path found;
    if (!dio_files_has(files, "game.lua", &found)) {
        dio_files_list_folder(files, "", &paths, err);
    }
    const dio_source *source = files->stack.items[0];
    const char *folder = NULL;
    uint32_t folders = 0;
    for (uint32_t i = 0; i < paths.paths.count; i++) {
        if (dio_source_kind(source, paths.paths.items[i]) == DIO_ENTRY_FOLDER) {
            folder = paths.paths.items[i];
            folders++;
        }
    }
    if (folders == 1) {
        dio_files *inner = dio_files_of_source(dio_source_open_within(source, folder, place, err));
        dio_files_close(files);
        files = inner;
    }
    dio_listing_free(&paths);
    return files;
}

dio_files *dio_files_open(const char *place, dio_error *err)
{
    dio_files *files = dio_files_of_source(dio_source_open(place, place, err));
    if (files && !dio_files_source_folder(files, 0)) {
        files = unwrap(files, place, err);
    }
    if (files) {
        files->name = dio_files_stem(place);
    }
    return files;
}

dio_files *dio_files_open_bundle(const dio_bundle *bundle)
{
    return dio_files_of_source(dio_source_open_bundle(bundle));
}

void dio_files_lay_builtin(dio_files *files, const dio_bundle *bundle)
{
    if (!files->builtin) {
        files->builtin = dio_source_open_bundle(bundle);
    }
}

void dio_files_close(dio_files *files)
{
    if (files) {
        for (uint32_t i = 0; i < files->mods.count; i++) {
            dio_files_close(files->mods.items[i].files);
        }
        dio_source_close(files->stack.items[0]);
        dio_source_close(files->builtin);
        free(files->mods.items);
        free(files->stack.items);
        free(files->alone->stack.items);
        free(files->alone);
        free(files);
    }
}

const char *dio_files_name(const dio_files *files)
{
    return files->name.text;
}

const dio_files *dio_files_alone(const dio_files *files)
{
    return files->alone;
}

uint32_t dio_files_source_count(const dio_files *files)
{
    return files->stack.count;
}

const char *dio_files_source_folder(const dio_files *files, uint32_t source)
{
    return files->stack.items[source]->root;
}
