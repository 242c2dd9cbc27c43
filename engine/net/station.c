#include "net/station.h"

#include <errno.h>
#include <stdio.h>

#include "platform/clock.h"

enum {
    LINES = 2 * DIO_MOST_PEERS, // ENet ignores a caller that it has no line for, so some are spare.
    CALLS_A_SECOND = 16,        // From one address.
    LARGEST_CLIENT_PACKET = 64 << 10,
    LARGEST_SERVER_PACKET = DIO_LARGEST_SERVER_MESSAGE + LARGEST_CLIENT_PACKET,
    EVENTS_AT_ONCE = 16384,
    DATAGRAMS_A_ROUND = 256, // ENet reads no more in one call.
    ROUNDS_AT_ONCE = 16,
    SOCKET_BUFFER = 4 << 20,
    PING_MS = 250,
    UNACKNOWLEDGED_MS = 30000,
    FAREWELL_SECONDS = 3,
    TOO_MANY_CALLS = 1, // Goes with ENet's own disconnection.
};

static bool serves(const dio_station *station)
{
    return station->party.side == DIO_SERVING;
}

// Connections

static void count_as_delivered(ENetPacket *packet)
{
    ((dio_connection *)packet->userData)->backlog -= packet->dataLength;
}

static void transmit(void *context, dio_lane lane, const uint8_t *data, size_t size)
{
    dio_connection *connection = context;
    if (!connection->line) {
        return;
    }
    ENetPacket *packet = enet_packet_create(
        data, size,
        lane == DIO_RELIABLE ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (!packet) {
        dio_out_of_memory();
    }
    if (lane == DIO_RELIABLE) {
        packet->userData = connection;
        packet->freeCallback = count_as_delivered;
        connection->backlog += size;
    }
    // ENet has one limit for both directions, and it is set for what arrives.
    size_t *limit = &connection->line->host->maximumPacketSize;
    size_t arriving = *limit;
    *limit = LARGEST_SERVER_PACKET;
    if (enet_peer_send(connection->line, (enet_uint8)lane, packet) != 0) {
        enet_packet_destroy(packet);
    }
    *limit = arriving;
}

static dio_connection *add_connection(dio_station *station)
{
    dio_connection *connection = dio_alloc(1, sizeof *connection);
    connection->id = ++station->commons->last_id;
    connection->talk =
        (dio_talk){.party = &station->party, .transmit = transmit, .context = connection};
    connection->began_at = connection->heard_at = dio_clock_seconds();
    DIO_PUSH(station->connections, connection);
    return connection;
}

static void hang_up(dio_connection *connection)
{
    if (connection->line) {
        connection->line->data = NULL;
        enet_host_flush(connection->line->host); // The last acknowledgement.
        enet_peer_disconnect_now(connection->line, 0);
        connection->line = NULL;
    }
}

static void free_connection(dio_connection *connection)
{
    hang_up(connection);
    dio_talk_free(&connection->talk);
    free(connection);
}

// Opening and closing

static ENetHost *open_host(const ENetAddress *address, bool listens)
{
    ENetHost *host = enet_host_create(address, listens ? LINES : 1, DIO_LANES, 0, 0);
    if (host) {
        host->duplicatePeers = DIO_MOST_PEERS_AN_ADDRESS;
        host->maximumPacketSize = listens ? LARGEST_CLIENT_PACKET : LARGEST_SERVER_PACKET;
        host->maximumWaitingData = listens ? 8 * LARGEST_CLIENT_PACKET : DIO_LARGEST_BACKLOG;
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
        free_connection(station->connections.items[i]);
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
    connection->line = line;
    connection->has_reached = true;
    enet_peer_ping_interval(line, PING_MS);
    enet_peer_timeout(line, 0, UNACKNOWLEDGED_MS, UNACKNOWLEDGED_MS);
    // ENet would answer jitter by discarding unreliable packets. Senders keep to budgets instead.
    line->packetThrottleDeceleration = 0;
    dio_talk_begin(&connection->talk);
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

static void enforce_limits(const dio_station *station, dio_connection *connection, double now)
{
    dio_talk *talk = &connection->talk;
    if (connection->has_reached && connection->line && connection->line->incomingDataTotal > 0) {
        connection->heard_at = now;
        dio_talk_charge(talk, connection->line->incomingDataTotal, now);
        connection->line->incomingDataTotal = 0;
    }
    double patience = station->commons->silence_seconds;
    bool is_slow = !talk->has_opened && now - connection->began_at > patience;
    if (talk->stage == DIO_TALK_OVER) {
        return;
    }
    if (is_slow && !serves(station)) {
        dio_error err;
        dio_error_set(&err, "there was no answer from %s:%d", station->address.host,
                      station->address.port);
        dio_talk_lose(talk, DIO_CAUSE_LOST, err.message);
        hang_up(connection);
    } else if (is_slow || now - connection->heard_at > patience) {
        dio_talk_lose(talk, DIO_CAUSE_LOST, "the connection timed out");
        hang_up(connection);
    }
}

// No script hears of a caller that never got in.
static void see_off(const dio_station *station, dio_connection *connection, double now)
{
    const dio_talk *talk = &connection->talk;
    if (connection->ended_at == 0) {
        connection->ended_at = now;
        char host[64] = "";
        bool is_stranger = serves(station) && !talk->has_opened;
        connection->is_settled |= is_stranger;
        if (is_stranger && talk->cause != DIO_CAUSE_CLOSED && connection->line) {
            enet_address_get_host_ip(&connection->line->address, host, sizeof host);
            dio_log("diorama: refused %s: %s", host, talk->reason);
        }
    }
    if (connection->backlog == 0 || now - connection->ended_at > FAREWELL_SECONDS) {
        hang_up(connection);
    }
}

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
        enforce_limits(station, connection, now);
        if (connection->talk.stage == DIO_TALK_OVER) {
            see_off(station, connection, now);
        }
        if (connection->is_settled && !connection->line) {
            free_connection(connection);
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
