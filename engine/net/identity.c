#include "net/identity.h"

#include <errno.h>
#include <string.h>

#include "platform/disk.h"
#include "platform/durable.h"
#include "store/envelope.h"

// It is beside the folders that scripts can name, and in none of them.
#define KEY_FILE "identity.key"

enum { SEED_SIZE = crypto_sign_SEEDBYTES, LARGEST_FILE = 1 << 16 };

typedef struct path {
    char text[4096];
} path;

// One that would be too long is left empty, which names no file.
static path in_folder(const char *root, const dio_stored_name *game, const char *name)
{
    path whole;
    if (snprintf(whole.text, sizeof whole.text, "%s%s/%s", root, game->text, name) >=
        (int)sizeof whole) {
        whole.text[0] = '\0';
    }
    return whole;
}

static bool open_seed(const path *file, dio_bytes bytes, uint8_t *seed, dio_error *err)
{
    uint32_t version = 0;
    bool is_whole = dio_envelope_check(bytes, &version, err);
    if (is_whole && !dio_envelope_is_known(file->text, version, err)) {
        return false;
    }
    if (!is_whole || bytes.size != DIO_ENVELOPE_SIZE + SEED_SIZE) {
        return dio_fail(err, "%s: is damaged; restore it, or delete it", file->text);
    }
    memcpy(seed, bytes.data + DIO_ENVELOPE_SIZE, SEED_SIZE);
    return true;
}

static bool read_seed(const path *file, uint8_t *seed, dio_error *err)
{
    size_t size = 0;
    FILE *stream = dio_disk_open(file->text, &size);
    if (!stream) {
        return dio_fail(err, "%s: cannot be read: %s", file->text, strerror(errno));
    }
    dio_bytes bytes = {dio_alloc(LARGEST_FILE, 1), 0};
    bytes.size = fread(bytes.data, 1, LARGEST_FILE, stream);
    fclose(stream);
    bool is_read = open_seed(file, bytes, seed, err);
    sodium_memzero(bytes.data, bytes.size);
    free(bytes.data);
    return is_read;
}

static bool write_seed(const path *file, const uint8_t *seed)
{
    dio_bytes bytes = dio_envelope_seal(seed, SEED_SIZE);
    bool is_written = dio_durable_write(file->text, bytes.data, bytes.size);
    sodium_memzero(bytes.data, bytes.size);
    free(bytes.data);
    return is_written;
}

// The folder is held, so that two copies that start together agree on one key.
static bool keep_seed(const char *root, const dio_stored_name *game, uint8_t *seed, dio_error *err)
{
    path folder = in_folder(root, game, "");
    path file = in_folder(root, game, KEY_FILE);
    path unfinished = in_folder(root, game, KEY_FILE ".new");
    dio_held_folder held;
    if (!dio_durable_make_folder(folder.text) || !dio_folder_hold(folder.text, &held)) {
        return dio_fail(err, "%s: cannot be made: %s", folder.text, strerror(errno));
    }
    bool kept = dio_disk_kind_of(file.text) != DIO_DISK_NOTHING
                    ? read_seed(&file, seed, err)
                    : (write_seed(&unfinished, seed) &&
                       dio_durable_rename(unfinished.text, file.text) && dio_folder_sync(held)) ||
                          dio_fail(err, "%s: cannot be written: %s", file.text, strerror(errno));
    dio_folder_release(held);
    return kept;
}

dio_identity dio_identity_of(dio_stored_name game)
{
    uint8_t seed[SEED_SIZE];
    randombytes_buf(seed, sizeof seed);
    dio_error err = {"there is no folder for the user's data"};
    char *root = dio_user_data_folder();
    if (!root || !keep_seed(root, &game, seed, &err)) {
        dio_log("diorama: warning: %s. Servers will take you for a new player.", err.message);
    }
    free(root);
    dio_identity identity;
    crypto_sign_seed_keypair(identity.public_key, identity.secret_key, seed);
    sodium_memzero(seed, sizeof seed);
    return identity;
}
