// A talk that is carried over ENet, and ended if it is silent or slow. Private to this folder.
#ifndef DIO_NET_CONNECTION_H
#define DIO_NET_CONNECTION_H

#include <enet/enet.h>

#include "net/network.h"

enum {
    DIO_LARGEST_CLIENT_PACKET = 64 << 10,
    DIO_LARGEST_SERVER_PACKET = DIO_LARGEST_SERVER_MESSAGE + DIO_LARGEST_CLIENT_PACKET,
};

typedef struct dio_connection {
    dio_peer id;
    dio_talk talk;
    ENetPeer *line; // NULL until there is an address to call, and after hanging up.
    size_t backlog;
    bool has_reached; // The other end has answered.
    double began_at, heard_at;
    double ended_at;               // 0 until the station has seen that the talk is over.
    bool is_announced, is_settled; // Its opening, and its end, need no more telling.
    int messages_due;              // In this tick.
} dio_connection;

// Borrows the party.
dio_connection *dio_connection_create(dio_peer id, const dio_party *party);
void dio_connection_destroy(dio_connection *connection);

// When ENet has connected.
void dio_connection_begin(dio_connection *connection, ENetPeer *line);

// Holds it to its limits, and hangs up once it is over and its farewell has arrived.
void dio_connection_tend(dio_connection *connection, const dio_address *server,
                         double silence_seconds, double now);

#endif
