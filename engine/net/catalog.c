#include "net/catalog.h"

#include <sodium.h>
#include <stdio.h>

#include "base/utf8.h"
#include "files/path.h"
#include "net/words.h"

enum { NUMBER_SIZE = 6 };

static const struct ending {
    const char *text;
    dio_content content;
} ENDINGS[] = {
    {".lua", DIO_CONTENT_SCRIPTS},
    {".tmx", DIO_CONTENT_DATA},
    {".tmj", DIO_CONTENT_DATA},
    {".tsx", DIO_CONTENT_DATA},
    {".tsj", DIO_CONTENT_DATA},
    {".tx", DIO_CONTENT_DATA},
    {".tj", DIO_CONTENT_DATA},
    {".ldtk", DIO_CONTENT_DATA},
    {".ldtkl", DIO_CONTENT_DATA},
    {".json", DIO_CONTENT_DATA},
    {".tiled-project", DIO_CONTENT_DATA},
    {".png", DIO_CONTENT_MEDIA},
    {".jpg", DIO_CONTENT_MEDIA},
    {".jpeg", DIO_CONTENT_MEDIA},
    {".wav", DIO_CONTENT_MEDIA},
    {".ogg", DIO_CONTENT_MEDIA},
    {".mp3", DIO_CONTENT_MEDIA},
    {".ttf", DIO_CONTENT_MEDIA},
    {".otf", DIO_CONTENT_MEDIA},
    {".ttc", DIO_CONTENT_MEDIA},
    {".glsl", DIO_CONTENT_MEDIA},
    {".frag", DIO_CONTENT_MEDIA},
};

static bool is_in(const char *path, const char *folder)
{
    dio_path first = {""};
    dio_path_append(&first, path, strcspn(path, "/"));
    return strchr(path, '/') && dio_path_compare_letters(first.text, folder) == 0;
}

// DIO_CONTENTS for a file that has no part in a match.
static dio_content content_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (!dot || is_in(path, "tests") || is_in(path, "mods")) {
        return DIO_CONTENTS;
    }
    for (size_t i = 0; i < DIO_COUNT(ENDINGS); i++) {
        if (dio_path_compare_letters(dot, ENDINGS[i].text) == 0) {
            return ENDINGS[i].content;
        }
    }
    return DIO_CONTENTS;
}

// This is where a run's screenshot lands, and it does not make another game.
static bool is_loose_picture(const char *path)
{
    return !strchr(path, '/') && dio_path_compare_letters(strrchr(path, '.'), ".png") == 0;
}

static bool is_statistics(dio_bytes bytes)
{
    static const char OPENING[] = "{\n  \"frame_ms\": {\"p50\":";
    return strncmp(bytes.data, OPENING, strlen(OPENING)) == 0;
}

static void digest_name(crypto_generichash_state *state, const char *path)
{
    crypto_generichash_update(state, (const uint8_t *)path, strlen(path) + 1);
}

// A checkout on Windows has other line endings, and is the same game.
static bool digest_text(crypto_generichash_state *state, const dio_files *source, const char *path,
                        dio_error *err)
{
    dio_bytes bytes;
    if (!dio_files_read(source, path, &bytes, err)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = dio_utf8_bom_length(bytes.data, bytes.size); i < bytes.size; i++) {
        bytes.data[kept] = bytes.data[i];
        kept += bytes.data[i] != '\r' || bytes.data[i + 1] != '\n';
    }
    if (!is_statistics(bytes)) {
        uint8_t digest[DIO_DIGEST_SIZE];
        crypto_generichash(digest, sizeof digest, (const uint8_t *)bytes.data, kept, NULL, 0);
        digest_name(state, path);
        crypto_generichash_update(state, digest, sizeof digest);
    }
    free(bytes.data);
    return true;
}

static void list_as(dio_catalog *catalog, const char *start, const char *path)
{
    size_t size = strlen(start) + strlen(path) + 1;
    char *whole = dio_alloc(size, 1);
    snprintf(whole, size, "%s%s", start, path);
    DIO_PUSH(catalog->files.paths, whole);
}

// `address` starts the paths that mean a mod's own files. It is empty for the game.
static bool add_source(dio_catalog *catalog, const dio_files *source, const char *address,
                       dio_fingerprint *print, dio_error *err)
{
    crypto_generichash_state states[DIO_CONTENTS];
    for (int i = 0; i < DIO_CONTENTS; i++) {
        crypto_generichash_init(&states[i], NULL, 0, DIO_DIGEST_SIZE);
    }
    dio_listing all = {0};
    bool read = dio_files_list(source, "", &all, err);
    for (uint32_t i = 0; read && i < all.paths.count; i++) {
        const char *path = all.paths.items[i];
        dio_content content = content_of(path);
        if (content == DIO_CONTENTS) {
            continue;
        }
        if (content != DIO_CONTENT_MEDIA) {
            read = digest_text(&states[content], source, path, err);
        } else if (!is_loose_picture(path)) {
            digest_name(&states[content], path);
        }
        list_as(catalog, "", path);
        if (*address) {
            list_as(catalog, address, path);
        }
    }
    for (int i = 0; i < DIO_CONTENTS; i++) {
        crypto_generichash_final(&states[i], print->digests[i], DIO_DIGEST_SIZE);
    }
    dio_listing_free(&all);
    return read;
}

static bool add_mod(dio_catalog *catalog, const dio_files *files, uint32_t source, dio_error *err)
{
    const char *address = NULL;
    const dio_files *own = dio_files_laid_mod(files, source, &address);
    dio_fingerprint *print = &catalog->terms.mods[catalog->terms.mod_count++];
    const char *name = strchr(address, '/') + 1;
    dio_words_clean(print->name, sizeof print->name, name, strlen(name) - 1);
    return add_source(catalog, own, address, print, err);
}

bool dio_catalog_fingerprint(const dio_files *source, dio_fingerprint *out, dio_error *err)
{
    dio_catalog *scratch = dio_alloc(1, sizeof *scratch);
    bool read = add_source(scratch, source, "", out, err);
    dio_catalog_destroy(scratch);
    return read;
}

// It depends on no other file. With ten thousand files, two share one in one game of five million.
static uint64_t number_of(const char *path)
{
    static const uint8_t KEY[crypto_shorthash_KEYBYTES] = {0};
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)path, strlen(path), KEY);
    uint64_t number = 0;
    for (int i = 0; i < NUMBER_SIZE; i++) {
        number = number << 8 | hash[i];
    }
    return number + 1;
}

static int compare_to_path(const void *number, const void *path)
{
    uint64_t own = *(const uint64_t *)number;
    uint64_t other = number_of(*(char *const *)path);
    return (own > other) - (own < other);
}

static int compare_paths(const void *a, const void *b)
{
    return compare_to_path(&(uint64_t){number_of(*(char *const *)a)}, b);
}

static void sort_and_thin(dio_listing *listing)
{
    char **paths = listing->paths.items;
    if (!paths) {
        return;
    }
    qsort(paths, listing->paths.count, sizeof *paths, compare_paths);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        if (kept > 0 && strcmp(paths[kept - 1], paths[i]) == 0) {
            free(paths[i]);
        } else {
            paths[kept++] = paths[i];
        }
    }
    listing->paths.count = kept;
}

dio_catalog *dio_catalog_make(const dio_files *files, const char *game_name, dio_error *err)
{
    dio_catalog *catalog = dio_alloc(1, sizeof *catalog);
    dio_terms *terms = &catalog->terms;
    snprintf(terms->version, sizeof terms->version, "%s", DIO_VERSION);
    dio_words_clean(terms->game.name, sizeof terms->game.name, game_name, strlen(game_name));
    bool made = dio_files_list(files, "builtin", &catalog->files, err) &&
                add_source(catalog, dio_files_alone(files), "", &terms->game, err);
    for (uint32_t source = 1; made && source < dio_files_source_count(files); source++) {
        made = add_mod(catalog, files, source, err);
    }
    if (!made) {
        dio_catalog_destroy(catalog);
        return NULL;
    }
    sort_and_thin(&catalog->files);
    return catalog;
}

void dio_catalog_destroy(dio_catalog *catalog)
{
    if (catalog) {
        dio_listing_free(&catalog->files);
        free(catalog);
    }
}

bool dio_catalog_lists_alike(const dio_catalog *a, const dio_catalog *b)
{
    bool is_alike = a->files.paths.count == b->files.paths.count;
    for (uint32_t i = 0; is_alike && i < a->files.paths.count; i++) {
        is_alike = strcmp(a->files.paths.items[i], b->files.paths.items[i]) == 0;
    }
    return is_alike;
}

const char *dio_catalog_path(const dio_catalog *catalog, uint64_t number)
{
    char **paths = catalog->files.paths.items;
    char **found =
        paths ? bsearch(&number, paths, catalog->files.paths.count, sizeof *paths, compare_to_path)
              : NULL;
    return found ? *found : NULL;
}

static uint64_t find(const dio_catalog *catalog, const char *path)
{
    uint64_t number = number_of(path);
    return dio_catalog_path(catalog, number) ? number : 0;
}

uint64_t dio_catalog_number(const dio_catalog *catalog, const dio_files *files, const char *path)
{
    uint64_t number = find(catalog, path);
    dio_path spelled;
    if (number > 0 || !dio_files_has(files, path, &spelled)) {
        return number;
    }
    number = find(catalog, spelled.text);
    if (number > 0) {
        return number;
    }
    // The path of a mod's own file keeps the letter case that it was written in.
    for (uint32_t i = 0; i < catalog->files.paths.count; i++) {
        if (dio_path_compare_letters(catalog->files.paths.items[i], spelled.text) == 0) {
            return number_of(catalog->files.paths.items[i]);
        }
    }
    return 0;
}
