// A game's folder that lasts for one test. It is the working directory meanwhile, and its parent
// is a scratch folder too, for what should lie outside the game.
#ifndef DIO_TESTS_GAME_FOLDER_H
#define DIO_TESTS_GAME_FOLDER_H

#include "atlas/atlas.h"
#include "unit.h"

typedef struct game {
    char scratch[DIO_PATH_SIZE];
    dio_files *files;
    dio_atlas *atlas;
    dio_error err;
} game;

int game_begin(void **state);
int game_end(void **state);

// The test's `*state` is a game.
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, game_begin, game_end)

// Each makes the folders that it needs.
void put_bytes(const char *path, const void *data, size_t size);
void put_text(const char *path, const char *text);
void put_picture(const char *path, int width, int height); // Opaque white.

// As put_text, with ' standing for ".
void put_json(const char *path, const char *text);

// '#' is an opaque pixel and anything else a clear one.
void put_drawing(const char *path, int width, const char *pixels);

// Fails the test, with the atlas's message, unless the sheet loads.
const dio_sheet *acquire(game *g, const char *path, dio_grid grid);

void expect_refusal(game *g, const char *path, dio_grid grid, const char *message);

#endif
