#include "net/connection.h"

#include "platform/clock.h"

enum { PING_MS = 250, UNACKNOWLEDGED_MS = 30000, FAREWELL_SECONDS = 3 };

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
    *limit = DIO_LARGEST_SERVER_PACKET;
    if (enet_peer_send(connection->line, (enet_uint8)lane, packet) != 0) {
        enet_packet_destroy(packet);
    }
    *limit = arriving;
}

dio_connection *dio_connection_create(dio_peer id, const dio_party *party)
{
    dio_connection *connection = dio_alloc(1, sizeof *connection);
    connection->id = id;
    connection->talk = (dio_talk){.party = party, .transmit = transmit, .context = connection};
    connection->began_at = connection->heard_at = dio_clock_seconds();
    return connection;
}

void dio_connection_begin(dio_connection *connection, ENetPeer *line)
{
    connection->line = line;
    connection->has_reached = true;
    enet_peer_ping_interval(line, PING_MS);
    enet_peer_timeout(line, 0, UNACKNOWLEDGED_MS, UNACKNOWLEDGED_MS);
    // ENet would answer jitter by discarding unreliable packets. Senders keep to budgets instead.
    line->packetThrottleDeceleration = 0;
    dio_talk_begin(&connection->talk);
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

void dio_connection_destroy(dio_connection *connection)
{
    hang_up(connection);
    dio_talk_free(&connection->talk);
    free(connection);
}

static void enforce_limits(dio_connection *connection, const dio_address *server, double patience,
                           double now)
{
    dio_talk *talk = &connection->talk;
    if (connection->has_reached && connection->line && connection->line->incomingDataTotal > 0) {
        connection->heard_at = now;
        dio_talk_charge(talk, connection->line->incomingDataTotal, now);
        connection->line->incomingDataTotal = 0;
    }
    bool is_slow = !talk->has_opened && now - connection->began_at > patience;
    if (talk->stage == DIO_TALK_OVER) {
        return;
    }
    if (is_slow && talk->party->side != DIO_SERVING) {
        dio_error err;
        dio_error_set(&err, "there was no answer from %s:%d", server->host, server->port);
        dio_talk_lose(talk, DIO_CAUSE_LOST, err.message);
        hang_up(connection);
    } else if (is_slow || now - connection->heard_at > patience) {
        dio_talk_lose(talk, DIO_CAUSE_LOST, "the connection timed out");
        hang_up(connection);
    }
}

// No script hears of a caller that never got in.
static void see_off(dio_connection *connection, double now)
{
    const dio_talk *talk = &connection->talk;
    if (connection->ended_at == 0) {
        connection->ended_at = now;
        char host[64] = "";
        bool is_stranger = talk->party->side == DIO_SERVING && !talk->has_opened;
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

void dio_connection_tend(dio_connection *connection, const dio_address *server,
                         double silence_seconds, double now)
{
    enforce_limits(connection, server, silence_seconds, now);
    if (connection->talk.stage == DIO_TALK_OVER) {
        see_off(connection, now);
    }
}
