#include "net/terms.h"

#include "net/words.h"

static void write_fingerprint(const dio_fingerprint *print, dio_writer *to)
{
    dio_put_words(to, print->name);
    dio_put_bytes(to, print->digests, sizeof print->digests);
}

static void read_fingerprint(dio_fingerprint *print, dio_reader *from)
{
    dio_take_words(from, print->name, sizeof print->name);
    dio_take_bytes(from, print->digests, sizeof print->digests);
}

void dio_terms_write(const dio_terms *terms, dio_writer *to)
{
    dio_put_words(to, terms->version);
    write_fingerprint(&terms->game, to);
    dio_put_count(to, terms->mod_count);
    for (uint32_t i = 0; i < terms->mod_count; i++) {
        write_fingerprint(&terms->mods[i], to);
    }
}

void dio_terms_read(dio_terms *terms, dio_reader *from)
{
    dio_take_words(from, terms->version, sizeof terms->version);
    read_fingerprint(&terms->game, from);
    uint64_t count = dio_take_count(from);
    from->failed |= count > DIO_MOST_MODS;
    terms->mod_count = from->failed ? 0 : (uint32_t)count;
    for (uint32_t i = 0; i < terms->mod_count; i++) {
        read_fingerprint(&terms->mods[i], from);
    }
}

// NULL if there is none.
static const char *difference(const dio_fingerprint *a, const dio_fingerprint *b)
{
    static const char *const WHAT[DIO_CONTENTS] = {"its scripts", "its levels or sheets",
                                                   "the names of its pictures, sounds or fonts"};
    for (int i = 0; i < DIO_CONTENTS; i++) {
        if (memcmp(a->digests[i], b->digests[i], DIO_DIGEST_SIZE) != 0) {
            return WHAT[i];
        }
    }
    return NULL;
}

// The first of one's mods that the other lacks, or NULL.
static const char *extra_mod(const dio_terms *one, const dio_terms *other)
{
    for (uint32_t i = 0; i < one->mod_count; i++) {
        bool is_shared = false;
        for (uint32_t k = 0; k < other->mod_count; k++) {
            is_shared |= strcmp(one->mods[i].name, other->mods[k].name) == 0;
        }
        if (!is_shared) {
            return one->mods[i].name;
        }
    }
    return NULL;
}

static bool mods_agree(const dio_terms *server, const dio_terms *client, dio_error *err)
{
    const char *name = extra_mod(server, client);
    if (name) {
        return dio_fail(err, "the server has the mod \"%s\", and you do not", name);
    }
    name = extra_mod(client, server);
    if (name) {
        return dio_fail(err, "you have the mod \"%s\", and the server does not", name);
    }
    for (uint32_t i = 0; i < server->mod_count; i++) {
        const dio_fingerprint *mod = &server->mods[i];
        if (client->mod_count != server->mod_count ||
            strcmp(mod->name, client->mods[i].name) != 0) {
            return dio_fail(err, "the server loads its mods in another order");
        }
        const char *what = difference(mod, &client->mods[i]);
        if (what) {
            return dio_fail(err, "the server has another version of the mod \"%s\": %s differ",
                            mod->name, what);
        }
    }
    return true;
}

// A game's name may be only that of its folder, so the same files under another name will do.
bool dio_terms_agree(const dio_terms *server, const dio_terms *client, dio_error *err)
{
    if (strcmp(server->version, client->version) != 0) {
        return dio_fail(err, "the server runs Diorama %s, and you run %s", server->version,
                        client->version);
    }
    const char *what = difference(&server->game, &client->game);
    if (what && strcmp(server->game.name, client->game.name) != 0) {
        return dio_fail(err, "the server plays another game: \"%s\", not \"%s\"", server->game.name,
                        client->game.name);
    }
    if (what) {
        return dio_fail(err, "the server has another version of the game: %s differ", what);
    }
    return mods_agree(server, client, err);
}
