// A peer that misbehaves to order, on loopback only: rogue GAME PORT ACT...
// It calls the port, or with 0, listens and prints one. After its acts it waits for the connection
// to end, and prints why. An act is "VERB [TIMES [ZEROES [HEX]]]": bytes, and zeroes to follow
// them.
#include <stdio.h>

#include "net/catalog.h"
#include "net/connection.h"

typedef struct rogue {
    ENetHost *host;
    ENetAddress server;
    dio_connection *connection;
    int calls_refused;
} rogue;

static void serve(rogue *self)
{
    dio_connection *connection = self->connection;
    ENetEvent event;
    for (enet_uint32 ms = 1; enet_host_service(self->host, &event, ms) > 0; ms = 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT && !connection->line) {
            connection->line = event.peer;
            return; // The acts come before anything is heard.
        }
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            dio_talk_hear(&connection->talk, (dio_lane)event.channelID, event.packet->data,
                          event.packet->dataLength, 0);
            enet_packet_destroy(event.packet);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT && event.peer == connection->line) {
            dio_talk_lose(&connection->talk, DIO_CAUSE_LOST, "hung up on");
            connection->line = NULL;
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            self->calls_refused += event.data != 0;
        }
    }
}

static bool is_over(const rogue *self)
{
    return self->connection->talk.stage == DIO_TALK_OVER;
}

// Calls again and again, and hangs up on each answer, until it is turned away.
static void pester(rogue *self)
{
    while (self->calls_refused == 0) {
        ENetPeer *lines[32];
        for (size_t i = 0; i < DIO_COUNT(lines); i++) {
            lines[i] = enet_host_connect(self->host, &self->server, DIO_LANES, 0);
        }
        for (size_t i = 0; i < DIO_COUNT(lines); i++) {
            while (lines[i]->state == ENET_PEER_STATE_CONNECTING) {
                serve(self);
            }
            enet_peer_disconnect_later(lines[i], 0);
        }
    }
}

static void send_once(rogue *self, const char *verb, const uint8_t *bytes, size_t size)
{
    dio_talk *talk = &self->connection->talk;
    if (strcmp(verb, "datagram") == 0) {
        enet_socket_send(self->host->socket, &self->server,
                         &(ENetBuffer){.data = (void *)bytes, .dataLength = size}, 1);
    } else if (strcmp(verb, "packet") == 0) {
        talk->transmit(talk->context, DIO_RELIABLE, bytes, size);
    } else if (strcmp(verb, "sealed") == 0) {
        dio_talk_send_sealed(talk, DIO_RELIABLE, bytes, size);
    } else {
        dio_talk_say(talk, strcmp(verb, "reliable") == 0 ? DIO_RELIABLE : DIO_UNRELIABLE, bytes,
                     size);
    }
}

static void perform(rogue *self, const char *verb, const char *rest)
{
    dio_talk *talk = &self->connection->talk;
    if (strcmp(verb, "open") == 0) {
        dio_connection_begin(self->connection, self->connection->line);
        while (!talk->has_opened && !is_over(self)) {
            serve(self);
        }
    } else if (strcmp(verb, "await") == 0) {
        while (dio_talk_take(talk).failed && !is_over(self)) {
            serve(self);
        }
    } else if (strcmp(verb, "pester") == 0) {
        pester(self);
        dio_talk_lose(talk, DIO_CAUSE_REFUSED, "turned away");
    } else {
        char *hex = NULL;
        size_t times = strtoul(rest, &hex, 10);
        size_t zeroes = strtoul(hex, &hex, 10);
        size_t size = 0;
        uint8_t *bytes = dio_alloc(strlen(hex) + zeroes + 1, 1);
        sodium_hex2bin(bytes, strlen(hex), hex, strlen(hex), " ", &size, NULL);
        for (size_t i = 0; i < times; i++) {
            send_once(self, verb, bytes, size + zeroes);
        }
        dio_talk_flush(talk);
        free(bytes);
    }
}

static void act(rogue *self, char *const *acts, int count)
{
    if (self->server.port == 0) {
        printf("listening on 127.0.0.1:%d\n", self->host->address.port);
        fflush(stdout);
    } else {
        enet_host_connect(self->host, &self->server, DIO_LANES, 0);
    }
    while (!self->connection->line) {
        serve(self);
    }
    for (int i = 0; i < count && self->connection->line; i++) {
        size_t length = strcspn(acts[i], " ");
        char *verb = dio_copy_text(acts[i], length);
        perform(self, verb, acts[i] + length);
        free(verb);
    }
    while (self->connection->line && (!is_over(self) || self->connection->backlog > 0)) {
        serve(self);
    }
    printf("ended: %s\n", self->connection->talk.reason);
}

int main(int count, char **arguments)
{
    dio_error err = {"expected a game and a port"};
    dio_files *files = count > 2 && sodium_init() >= 0 ? dio_files_open(arguments[1], &err) : NULL;
    dio_catalog *catalog = files ? dio_catalog_make(files, "game", &err) : NULL;
    if (!catalog) {
        dio_log("%s", err.message);
        return 2;
    }
    ENetAddress own = {ENET_HOST_TO_NET_32(0x7f000001), 0};
    ENetAddress server = {own.host, (enet_uint16)strtoul(arguments[2], NULL, 10)};
    dio_party party = {.side = server.port ? DIO_JOINING : DIO_SERVING,
                       .terms = &catalog->terms,
                       .tick_rate = 100000};
    crypto_sign_keypair(party.identity.public_key, party.identity.secret_key);
    rogue self = {enet_host_create(&own, 256, DIO_LANES, 0, 0), server,
                  dio_connection_create(1, &party), 0};
    act(&self, arguments + 3, count - 3);
    dio_connection_destroy(self.connection);
    enet_host_destroy(self.host);
    dio_catalog_destroy(catalog);
    dio_files_close(files);
    return 0;
}
