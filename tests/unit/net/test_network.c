// Networks that talk over loopback, in one process.
#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): for setenv.

#include "net/network.h"
#include "net/station.h"
#include "platform/clock.h"
#include "unit.h"

enum { PATIENCE_SECONDS = 120 };

static const dio_terms TERMS = {.version = "1.0.0"};

typedef struct match {
    dio_network *server, *client;
    dio_address address;
    dio_peer guest, host; // As the server and the client know each other.
} match;

static const dio_bulletin *await(dio_network *network, dio_bulletin_kind kind)
{
    double deadline = dio_clock_seconds() + PATIENCE_SECONDS;
    const dio_bulletin *news = dio_network_next(network);
    while (!news && dio_clock_seconds() < deadline) {
        dio_clock_sleep(0.001);
        dio_network_poll(network);
        news = dio_network_next(network);
    }
    if (!news || news->kind != kind) {
        fail_msg("expected news of kind %d, got %d: %s", kind, news ? (int)news->kind : -1,
                 news ? news->reason : "");
        abort();
    }
    return news;
}

static dio_party joiner(void)
{
    dio_party party = {.side = DIO_JOINING, .terms = &TERMS};
    crypto_sign_keypair(party.identity.public_key, party.identity.secret_key);
    return party;
}

static void host(match *game)
{
    dio_error err;
    dio_party party = {.side = DIO_SERVING, .terms = &TERMS, .tick_rate = 60};
    assert_true(dio_network_host(game->server, &party, &game->address, &err));
}

static match begin(dio_weather servers_weather)
{
    match game = {.server = dio_network_create(servers_weather),
                  .client = dio_network_create((dio_weather){0}),
                  .address = {"127.0.0.1", 0}};
    host(&game);
    dio_party party = joiner();
    game.host = dio_network_join(game.client, &party, &game.address);
    game.guest = await(game.server, DIO_BULLETIN_OPENED)->peer;
    assert_int_equal(await(game.client, DIO_BULLETIN_OPENED)->peer, game.host);
    return game;
}

static void finish(match game)
{
    dio_network_destroy(game.client);
    dio_network_destroy(game.server);
}

static void bad_weather_loses_only_unreliable_messages(void **state)
{
    (void)state;
    enum { COUNT = 100, SIZE = 1100, LAST = 255 };
    match game =
        begin((dio_weather){.delay_ms = 40, .jitter_ms = 10, .loss_percent = 10, .seed = 1});
    double began = dio_clock_seconds();
    for (int i = 0; i < 2 * COUNT; i++) {
        uint8_t message[SIZE] = {(uint8_t)(i % 2), (uint8_t)(i / 2)};
        dio_network_send(game.server, game.guest, (dio_lane)(i % 2), message, sizeof message);
    }
    dio_network_send(game.server, game.guest, DIO_RELIABLE, (uint8_t[]){DIO_RELIABLE, LAST}, 2);
    dio_network_flush(game.server);
    int counts[DIO_LANES] = {0};
    int last[DIO_LANES] = {-1, -1};
    while (last[DIO_RELIABLE] != LAST) {
        const uint8_t *message = await(game.client, DIO_BULLETIN_MESSAGE)->message.items;
        assert_true(dio_clock_seconds() - began >= (40 - 10) / 2.0 / 1000);
        assert_true(message[1] > last[message[0]]);
        last[message[0]] = message[1];
        counts[message[0]]++;
    }
    assert_int_equal(counts[DIO_RELIABLE], COUNT + 1);
    assert_in_range(counts[DIO_UNRELIABLE], 1, COUNT - 1);
    finish(game);
}

// Neither end is polled for longer than silence is allowed, as when a level loads.
static void a_busy_end_is_not_timed_out(void **state)
{
    (void)state;
    setenv("DIORAMA_NET_TIMEOUT", "2", 1);
    match game = begin((dio_weather){0});
    unsetenv("DIORAMA_NET_TIMEOUT");
    for (double until = dio_clock_seconds() + 2.2; dio_clock_seconds() < until;) {
        dio_clock_sleep(0.01);
        dio_network_poll(game.client);
        assert_null(dio_network_next(game.client));
    }
    dio_network_send(game.client, game.host, DIO_RELIABLE, "!", 1);
    dio_network_flush(game.client);
    await(game.server, DIO_BULLETIN_MESSAGE);
    finish(game);
}

static void a_large_message_arrives_and_a_backlog_ends(void **state)
{
    (void)state;
    enum { LARGE = 300000 };
    match game = begin((dio_weather){0});
    uint8_t *bytes = dio_alloc(DIO_LARGEST_SERVER_MESSAGE, 1);
    randombytes_buf(bytes, LARGE);
    dio_network_send(game.server, game.guest, DIO_RELIABLE, bytes, LARGE);
    assert_true(dio_network_measure(game.server, game.guest).backlog > LARGE);
    dio_network_flush(game.server);
    const dio_bulletin *news = await(game.client, DIO_BULLETIN_MESSAGE);
    assert_int_equal(news->message.count, LARGE);
    assert_memory_equal(news->message.items, bytes, LARGE);
    assert_true(dio_network_traffic(game.client).received > LARGE);

    for (int i = 0; i < 8; i++) {
        dio_network_send(game.server, game.guest, DIO_RELIABLE, bytes, DIO_LARGEST_SERVER_MESSAGE);
        assert_true(dio_network_measure(game.server, game.guest).backlog <
                    DIO_LARGEST_BACKLOG + (size_t)2 * DIO_LARGEST_SERVER_PACKET);
    }
    assert_string_equal(await(game.server, DIO_BULLETIN_CLOSED)->reason,
                        "the connection fell too far behind");
    free(bytes);
    finish(game);
}

static void a_farewell_arrives_and_the_port_is_free_again(void **state)
{
    (void)state;
    match game = begin((dio_weather){0});
    dio_network *other = dio_network_create((dio_weather){0});
    dio_error err;
    assert_false(dio_network_host(other, &(dio_party){.side = DIO_SERVING}, &game.address, &err));
    assert_non_null(strstr(err.message, "cannot listen on 127.0.0.1:"));
    dio_network_destroy(other);

    dio_network_close(game.server, DIO_CAUSE_CLOSED, "bed time");
    host(&game);
    assert_string_equal(await(game.client, DIO_BULLETIN_CLOSED)->reason, "bed time");
    assert_false(dio_network_is_active(game.client));

    dio_network_query(game.client, &game.address);
    dio_peer asker = await(game.server, DIO_BULLETIN_QUESTION)->peer;
    dio_network_answer(game.server, asker, &(dio_status){.level = "cave", .players = 3});
    const dio_status *status = &await(game.client, DIO_BULLETIN_STATUS)->status;
    assert_string_equal(status->level, "cave");
    assert_string_equal(status->version, "1.0.0");
    assert_int_equal(status->players, 3);
    finish(game);
}

// Callers that never speak hold every place, from as few addresses as may do so.
static void a_full_server_says_so(void **state)
{
    (void)state;
    match game = begin((dio_weather){0});
    ENetHost *crowds[DIO_MOST_PEERS / DIO_MOST_PEERS_AN_ADDRESS];
    ENetAddress server = {ENET_HOST_TO_NET_32(0x7f000001), game.address.port};
    for (uint32_t i = 0; i < DIO_COUNT(crowds); i++) {
        ENetAddress own = {ENET_HOST_TO_NET_32(0x7f000002 + i), 0};
        crowds[i] = enet_host_create(&own, DIO_MOST_PEERS_AN_ADDRESS, DIO_LANES, 0, 0);
        while (enet_host_connect(crowds[i], &server, DIO_LANES, 0)) {
        }
        ENetEvent event;
        for (int answers = 0; answers < DIO_MOST_PEERS_AN_ADDRESS;) {
            dio_network_poll(game.server);
            answers += enet_host_service(crowds[i], &event, 1) > 0;
            enet_packet_destroy(event.packet);
        }
        enet_host_flush(crowds[i]);
    }
    dio_network *late = dio_network_create((dio_weather){0});
    dio_party party = joiner();
    dio_network_join(late, &party, &game.address);
    assert_string_equal(await(late, DIO_BULLETIN_CLOSED)->reason, "the server is full");
    dio_network_destroy(late);
    for (size_t i = 0; i < DIO_COUNT(crowds); i++) {
        for (size_t k = 0; k < crowds[i]->peerCount; k++) {
            enet_peer_disconnect_now(&crowds[i]->peers[k], 0);
        }
        enet_host_destroy(crowds[i]);
    }
    finish(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_weather_loses_only_unreliable_messages),
        cmocka_unit_test(a_busy_end_is_not_timed_out),
        cmocka_unit_test(a_large_message_arrives_and_a_backlog_ends),
        cmocka_unit_test(a_full_server_says_so),
        cmocka_unit_test(a_farewell_arrives_and_the_port_is_free_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
