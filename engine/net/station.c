#include "net/station.h"

#include <errno.h>

#include "net/sieve.h"
#include "platform/clock.h"

enum {
    LINES = 2 * DIO_MOST_PEERS, // ENet ignores a caller that it has no line for, so some are spare.
    CALLS_A_SECOND = 16,        // From one address.
    EVENTS_AT_ONCE = 16384,
    DATAGRAMS_A_ROUND = 256, // ENet reads no more in one call.
    ROUNDS_AT_ONCE = 16,
    SOCKET_BUFFER = 4 << 20,
    TOO_MANY_CALLS = 1, // Goes with ENet's own disconnection.
};

static bool serves(const dio_station *station)
{
    return station->party.side == DIO_SERVING;
}

static dio_connection *add_connection(dio_station *station)
{
    dio_connection *connection =
        dio_connection_create(++station->commons->last_id, &station->party);
    DIO_PUSH(station->connections, connection);
    return connection;
}

// Opening and closing

static ENetHost *open_host(const ENetAddress *address, bool listens)
{
    ENetHost *host = enet_host_create(address, listens ? LINES : 1, DIO_LANES, 0, 0);
    if (host) {
        host->intercept = listens ? dio_sieve_for_server : dio_sieve_for_client;
        host->duplicatePeers = DIO_MOST_PEERS_AN_ADDRESS;
        host->maximumPacketSize = listens ? DIO_LARGEST_CLIENT_PACKET : DIO_LARGEST_SERVER_PACKET;
        host->maximumWaitingData = listens ? 8 * DIO_LARGEST_CLIENT_PACKET : DIO_LARGEST_BACKLOG;
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    }
    return host;
}

static ENetAddress any_loopback_port(void)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(0x7f000001), 0};
}

static dio_station *create(dio_commons *commons, const dio_party *party, const dio_address *address)
{
    dio_station *station = dio_alloc(1, sizeof *station);
    station->commons = commons;
    station->party = *party;
    station->address = *address;
    return station;
}

dio_station *dio_station_listen(dio_commons *commons, const dio_party *party, dio_address *address,
                                dio_error *err)
{
    dio_station *station = create(commons, party, address);
    ENetAddress front = {.port = address->port};
    enet_address_set_host_ip(&front, address->host);
    bool is_relayed = dio_weather_is_bad(&commons->weather);
    ENetAddress own = is_relayed ? any_loopback_port() : front;
    station->host = open_host(&own, true);
    if (station->host && is_relayed) {
        station->relay = dio_relay_open(&front, station->host->address, commons->weather);
    }
    if (!station->host || (is_relayed && !station->relay)) {
        dio_error_set(err, "cannot listen on %s:%d: %s", address->host, address->port,
                      strerror(errno));
        dio_station_destroy(station);
        return NULL;
    }
    address->port = is_relayed ? front.port : station->host->address.port;
    crypto_shorthash_keygen(station->door_key);
    for (int i = 0; i < DIO_DOORS; i++) {
        station->doors[i].rate = CALLS_A_SECOND;
    }
    return station;
}

dio_station *dio_station_call(dio_commons *commons, const dio_party *party,
                              const dio_address *address)
{
    dio_station *station = create(commons, party, address);
    station->lookup = dio_lookup_begin(address);
    add_connection(station);
    return station;
}

static ENetPeer *dial(dio_station *station, ENetAddress target)
{
    ENetAddress own = any_loopback_port();
    bool is_local = dio_address_is_loopback(&station->address);
    if (dio_weather_is_bad(&station->commons->weather)) {
        ENetAddress front = own;
        station->relay = dio_relay_open(&front, target, station->commons->weather);
        if (!station->relay) {
            return NULL;
        }
        target = front;
    }
    station->host = open_host(is_local || station->relay ? &own : NULL, false);
    return station->host ? enet_host_connect(station->host, &target, DIO_LANES, 0) : NULL;
}

static void dial_when_found(dio_station *station)
{
    dio_connection *connection = station->connections.items[0];
    ENetAddress target = {.port = station->address.port};
    dio_lookup_state state = dio_lookup_poll(station->lookup, &target.host);
    if (state == DIO_LOOKUP_BUSY || connection->talk.stage == DIO_TALK_OVER) {
        return;
    }
    dio_lookup_end(station->lookup);
    station->lookup = NULL;
    connection->line = state == DIO_LOOKUP_FOUND ? dial(station, target) : NULL;
    if (connection->line) {
        connection->line->data = connection;
        return;
    }
    dio_error err;
    dio_error_set(&err, "cannot reach %s: %s", station->address.host,
                  state == DIO_LOOKUP_FOUND ? strerror(errno)
                                            : "no machine of that name was found");
    dio_talk_lose(&connection->talk, DIO_CAUSE_LOST, err.message);
}

void dio_station_close(dio_station *station, dio_cause cause, const char *reason)
{
    station->is_closed = true;
    for (uint32_t i = 0; i < station->connections.count; i++) {
        dio_talk_end(&station->connections.items[i]->talk, cause, reason);
        station->connections.items[i]->is_settled = true;
    }
    dio_station_flush(station);
}

bool dio_station_is_spent(const dio_station *station)
{
    return station->connections.count == 0 && (station->is_closed || !serves(station));
}

void dio_station_destroy(dio_station *station)
{
    for (uint32_t i = 0; i < station->connections.count; i++) {
        dio_connection_destroy(station->connections.items[i]);
    }
    free(station->connections.items);
    if (station->host) {
        enet_host_destroy(station->host);
    }
    dio_relay_close(station->relay);
    dio_lookup_end(station->lookup);
    sodium_memzero(&station->party, sizeof station->party);
    free(station);
}

// Events

// A handshake costs the server far more than a datagram costs the caller, and is a guess at the
// password too.
static bool may_call(dio_station *station, const ENetPeer *line, double now)
{
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&line->address.host, sizeof line->address.host,
                     station->door_key);
    return dio_quota_spend(&station->doors[hash[0] % DIO_DOORS], 1, now);
}

static void connect_line(dio_station *station, ENetPeer *line, double now)
{
    if (serves(station) && (station->is_closed || !may_call(station, line, now))) {
        enet_peer_disconnect_now(line, station->is_closed ? 0 : TOO_MANY_CALLS);
        return;
    }
    dio_connection *connection = line->data =
        serves(station) ? add_connection(station) : line->data;
    dio_connection_begin(connection, line);
    if (station->connections.count > DIO_MOST_PEERS) {
        dio_talk_end(&connection->talk, DIO_CAUSE_REFUSED, "the server is full");
    }
}

static void take_event(dio_station *station, const ENetEvent *event, double now)
{
    dio_connection *connection = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        connect_line(station, event->peer, now);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (connection) {
            dio_talk_hear(&connection->talk, (dio_lane)event->channelID, event->packet->data,
                          event->packet->dataLength, now);
        }
        enet_packet_destroy(event->packet);
    } else if (connection) {
        event->peer->data = connection->line = NULL;
        bool is_refused = event->data == TOO_MANY_CALLS && !serves(station);
        dio_talk_lose(&connection->talk, is_refused ? DIO_CAUSE_REFUSED : DIO_CAUSE_LOST,
                      is_refused ? "there were too many connections from your address; try again"
                                 : "the connection was lost");
    }
}

// A failure here is that of one datagram, such as one that is too long.
static void take_events(dio_station *station, double now)
{
    ENetHost *host = station->host;
    int rounds = 0;
    for (int events = 0; events < EVENTS_AT_ONCE && rounds < ROUNDS_AT_ONCE; events++) {
        ENetEvent event;
        enet_uint32 before = host->totalReceivedPackets;
        int result = enet_host_service(host, &event, 0);
        enet_uint32 datagrams = host->totalReceivedPackets - before;
        rounds += datagrams >= DATAGRAMS_A_ROUND;
        if (result > 0) {
            take_event(station, &event, now);
        } else if (result == 0 && datagrams < DATAGRAMS_A_ROUND) {
            return;
        }
    }
}

// Upkeep

// ENet tells of no caller until it has answered once, and would keep its line for half a minute.
static void hurry_callers(const dio_station *station)
{
    enet_uint32 patience_ms = (enet_uint32)(station->commons->silence_seconds * 1000 / 2);
    for (size_t i = 0; i < station->host->peerCount; i++) {
        if (station->host->peers[i].state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(&station->host->peers[i], 0, patience_ms, patience_ms);
        }
    }
}

static void count_traffic(const dio_station *station)
{
    station->commons->traffic.sent += station->host->totalSentData;
    station->commons->traffic.received += station->host->totalReceivedData;
    station->host->totalSentData = station->host->totalReceivedData = 0;
}

void dio_station_serve(dio_station *station)
{
    double now = dio_clock_seconds();
    if (station->lookup && station->connections.count > 0) {
        dial_when_found(station);
    }
    if (station->host) {
        take_events(station, now);
        hurry_callers(station);
        count_traffic(station);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < station->connections.count; i++) {
        dio_connection *connection = station->connections.items[i];
        dio_connection_tend(connection, &station->address, station->commons->silence_seconds, now);
        if (connection->is_settled && !connection->line) {
            dio_connection_destroy(connection);
        } else {
            station->connections.items[kept++] = connection;
        }
    }
    station->connections.count = kept;
}

void dio_station_flush(dio_station *station)
{
    for (uint32_t i = 0; i < station->connections.count; i++) {
        dio_talk_flush(&station->connections.items[i]->talk);
    }
    if (station->host) {
        enet_host_flush(station->host);
        count_traffic(station);
    }
}
