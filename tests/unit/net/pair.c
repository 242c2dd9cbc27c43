#include "pair.h"

#include <stdio.h>

static uint8_t *copy_of(const uint8_t *data, size_t size)
{
    uint8_t *copy = dio_alloc(size ? size : 1, 1);
    return size ? memcpy(copy, data, size) : copy;
}

static void keep(void *context, dio_lane lane, const uint8_t *data, size_t size)
{
    DIO_PUSH(((end *)context)->sent, (packet){lane, copy_of(data, size), size});
}

static void begin(end *one, dio_side side, const char *password)
{
    snprintf(one->terms.version, sizeof one->terms.version, "1.0.0");
    snprintf(one->terms.game.name, sizeof one->terms.game.name, "duel");
    one->party = (dio_party){.side = side, .terms = &one->terms, .tick_rate = 60};
    snprintf(one->party.password, sizeof one->party.password, "%s", password);
    crypto_sign_keypair(one->party.identity.public_key, one->party.identity.secret_key);
    one->talk = (dio_talk){.party = &one->party, .transmit = keep, .context = one};
    dio_talk_begin(&one->talk);
}

pair *pair_create(dio_side side, const char *servers_password, const char *clients_password)
{
    if (sodium_init() < 0) {
        abort();
    }
    pair *both = dio_alloc(1, sizeof *both);
    begin(&both->server, DIO_SERVING, servers_password);
    begin(&both->client, side, clients_password);
    return both;
}

static void free_end(end *one)
{
    for (uint32_t i = 0; i < one->sent.count; i++) {
        free(one->sent.items[i].data);
    }
    free(one->sent.items);
    dio_talk_free(&one->talk);
}

void pair_destroy(pair *both)
{
    free_end(&both->client);
    free_end(&both->server);
    free(both);
}

void pair_hear(const pair *both, end *hearer, packet heard)
{
    uint8_t *copy = copy_of(heard.data, heard.size);
    dio_talk_hear(&hearer->talk, heard.lane, copy, heard.size, both->now);
    free(copy);
}

static bool pass(const pair *both, end *from, end *to)
{
    if (from->passed == from->sent.count) {
        return false;
    }
    pair_hear(both, to, from->sent.items[from->passed++]);
    return true;
}

bool pair_step(pair *both)
{
    return pass(both, &both->client, &both->server) || pass(both, &both->server, &both->client);
}

void pair_settle(pair *both)
{
    while (pair_step(both)) {
    }
}
