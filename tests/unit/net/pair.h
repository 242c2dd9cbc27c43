// A client and a server with no socket between them. Their packets wait until a test passes them.
#ifndef DIO_TESTS_PAIR_H
#define DIO_TESTS_PAIR_H

#include "net/talk.h"

typedef struct packet {
    dio_lane lane;
    uint8_t *data; // Owned.
    size_t size;
} packet;

typedef struct end {
    dio_terms terms;
    dio_party party;
    dio_talk talk;
    DIO_ARRAY(packet) sent;
    uint32_t passed; // How many of those have been heard.
} end;

typedef struct pair {
    end client, server;
    double now;
} pair;

// The client has sent its greeting. `side` is joining or asking.
pair *pair_create(dio_side side, const char *servers_password, const char *clients_password);
void pair_destroy(pair *both);

// Hears a copy.
void pair_hear(const pair *both, end *hearer, packet heard);

// Passes one packet, the client's first. False if there is none.
bool pair_step(pair *both);
void pair_settle(pair *both);

#endif
