#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.

#include "game_folder.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char folder_name[] = "my 游戏";

int game_begin(void **state)
{
    game *g = *state = dio_alloc(1, sizeof *g);
    const char *temporary = getenv("TMPDIR");
    snprintf(g->scratch, sizeof g->scratch, "%s/diorama-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(g->scratch) || chdir(g->scratch) != 0 || mkdir(folder_name, 0700) != 0 ||
        chdir(folder_name) != 0) {
        return -1;
    }
    g->files = dio_files_open(".", &g->err);
    g->atlas = dio_atlas_create(g->files);
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int game_end(void **state)
{
    game *g = *state;
    dio_atlas_destroy(g->atlas);
    dio_files_close(g->files);
    int result = nftw(g->scratch, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    free(g);
    return result;
}

static void make_folders_for(const char *path)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *folder = dio_copy_text(path, (size_t)(slash - path));
        mkdir(folder, 0700);
        free(folder);
    }
}

void put_bytes(const char *path, const void *data, size_t size)
{
    make_folders_for(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void put_text(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

void put_json(const char *path, const char *text)
{
    char *json = dio_copy_text(text, strlen(text));
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_text(path, json);
    free(json);
}

static void put_and_free(const char *path, dio_picture picture)
{
    make_folders_for(path);
    dio_error err;
    assert_true(dio_picture_write_png(&picture, path, &err));
    free(picture.rgba);
}

void put_picture(const char *path, int width, int height)
{
    size_t size = (size_t)width * (size_t)height * 4;
    put_and_free(path, (dio_picture){width, height, memset(dio_alloc(size, 1), 255, size)});
}

void put_drawing(const char *path, int width, const char *pixels)
{
    size_t count = strlen(pixels);
    dio_picture picture = {width, (int)count / width, dio_alloc(count, 4)};
    for (size_t i = 0; i < count; i++) {
        memset(picture.rgba + 4 * i, pixels[i] == '#' ? 255 : 0, 4);
    }
    put_and_free(path, picture);
}

const dio_sheet *acquire(game *g, const char *path, dio_grid grid)
{
    const dio_sheet *sheet = dio_atlas_acquire(g->atlas, path, grid, &g->err);
    if (!sheet) {
        fail_msg("%s", g->err.message);
        abort(); // Not reached, which cmocka does not tell the analyzer.
    }
    return sheet;
}

void expect_refusal(game *g, const char *path, dio_grid grid, const char *message)
{
    assert_null(dio_atlas_acquire(g->atlas, path, grid, &g->err));
    assert_string_equal(g->err.message, message);
}
