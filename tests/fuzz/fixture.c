#include "fixture.h"

#include <string.h>

#include "target.h"

const char *const fuzz_formats_game = FORMATS_GAME;

dio_files *fixture_with(const char *path, const char *data, size_t size)
{
    static struct dio_bundle_file files[64];
    static dio_bundle bundle;
    const struct dio_bundle_file *replaced = dio_bundle_find(&fuzz_game_bundle, path);
    REQUIRE(replaced && fuzz_game_bundle.count <= DIO_COUNT(files));
    memcpy(files, fuzz_game_bundle.files, fuzz_game_bundle.count * sizeof *files);
    files[replaced - fuzz_game_bundle.files] =
        (struct dio_bundle_file){path, (const unsigned char *)data, size};
    bundle = (dio_bundle){fuzz_game_bundle.count, files};
    return dio_files_open_bundle(&bundle);
}

bool fixture_mentions(const char *data, size_t size, const char *text)
{
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= size; at++) {
        if (data[at] == *text && memcmp(data + at, text, length) == 0) {
            return true;
        }
    }
    return false;
}
