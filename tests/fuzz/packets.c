// What comes from the network before any script sees it. The first byte chooses what the rest is:
// a datagram, a message's values, or packets for one end of a connection at some step of its life.
#include "lua/plain.h"
#include "net/sieve.h"
#include "net/words.h"
#include "pair.h"
#include "target.h"

enum { TO_CLIENT = 1, HAS_PASSWORD = 2, ASKS = 4, STEPS_SHIFT = 3 }; // In the second byte.
enum { IS_UNRELIABLE = 1, IS_SEALED = 2, FOLLOWS_PROOF = 4 };        // Before each packet.

static bool try_datagram(dio_reader from, dio_error *err)
{
    ENetHost host = {.receivedData = (uint8_t *)from.at,
                     .receivedDataLength = dio_reader_left(&from)};
    return !dio_sieve_for_server(&host, NULL) || dio_fail(err, "it was discarded");
}

// What was decoded can be sent on, and takes no more room. An error here reaches Lua's panic.
static bool try_values(dio_reader from, dio_error *err)
{
    lua_State *L = luaL_newstate();
    int count = dio_lua_decode_all(L, (const char *)from.at, dio_reader_left(&from), err);
    REQUIRE(lua_gettop(L) == (count < 0 ? 0 : count));
    if (count > 0) {
        dio_lua_encode_all(L, 1, "values", 2 * dio_reader_left(&from));
        REQUIRE(dio_lua_decode_all(L, lua_tostring(L, -1), lua_rawlen(L, -1), err) == count);
    }
    lua_close(L);
    return count > 0;
}

// No search would find a signature, so a packet may ask to be the terms that follow a true proof.
static void send_after_proof(pair *both, const uint8_t *bytes, size_t size)
{
    uint8_t proof[1024];
    dio_writer to = dio_writer_of(proof, sizeof proof);
    dio_put_byte(&to, DIO_SEAL_PROOF);
    dio_handshake_prove(&both->server.talk.handshake, &both->client.party.identity,
                        both->client.party.password, &to);
    dio_put_bytes(&to, bytes, size);
    dio_talk_send_sealed(&both->client.talk, DIO_RELIABLE, to.data, to.size);
}

static void hear_one(pair *both, end *speaker, end *hearer, dio_reader *from)
{
    uint8_t how = dio_take_byte(from);
    size_t size = dio_take_byte(from);
    size = size < dio_reader_left(from) ? size : dio_reader_left(from);
    const uint8_t *bytes = dio_take_span(from, size);
    packet next = {how & IS_UNRELIABLE ? DIO_UNRELIABLE : DIO_RELIABLE, (uint8_t *)bytes, size};
    if (bytes && how & (IS_SEALED | FOLLOWS_PROOF)) {
        memcpy(speaker->talk.cipher.sending_key, hearer->talk.cipher.receiving_key,
               crypto_kx_SESSIONKEYBYTES);
        speaker->talk.cipher.sent[next.lane] = hearer->talk.cipher.received[next.lane];
        if (how & FOLLOWS_PROOF && speaker == &both->client) {
            send_after_proof(both, bytes, size);
        } else {
            dio_talk_send_sealed(&speaker->talk, next.lane, bytes, size);
        }
        next = speaker->sent.items[speaker->sent.count - 1];
    }
    pair_hear(both, hearer, next);
}

static void check_end(end *hearer)
{
    dio_talk *talk = &hearer->talk;
    for (dio_reader message = dio_talk_take(talk); !message.failed; message = dio_talk_take(talk)) {
        REQUIRE(talk->has_opened && dio_reader_left(&message) > 0);
    }
    REQUIRE(dio_words_are_clean(talk->reason, strlen(talk->reason)) && talk->cause < DIO_CAUSES);
    REQUIRE(dio_words_are_clean(talk->status.level, strlen(talk->status.level)));
}

static bool try_packets(dio_reader from, dio_error *err)
{
    uint8_t setup = dio_take_byte(&from);
    const char *password = setup & HAS_PASSWORD ? "sesame" : "";
    pair *both = pair_create(setup & ASKS ? DIO_ASKING : DIO_JOINING, password, password);
    for (int steps = setup >> STEPS_SHIFT & 7; steps > 0; steps--) {
        pair_step(both);
    }
    end *hearer = setup & TO_CLIENT ? &both->client : &both->server;
    end *speaker = setup & TO_CLIENT ? &both->server : &both->client;
    while (dio_reader_left(&from) > 0) {
        hear_one(both, speaker, hearer, &from);
    }
    check_end(hearer);
    if (hearer->talk.has_opened && hearer == &both->server) {
        REQUIRE(memcmp(hearer->talk.identity, speaker->party.identity.public_key,
                       crypto_sign_PUBLICKEYBYTES) == 0);
    }
    bool goes_on =
        hearer->talk.cause == DIO_CAUSE_CLOSED || dio_fail(err, "%s", hearer->talk.reason);
    pair_destroy(both);
    return goes_on;
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    dio_reader from = dio_reader_of(data, size);
    uint8_t choice = dio_take_byte(&from);
    return (choice == 'd' ? try_datagram : choice == 'v' ? try_values : try_packets)(from, err);
}
