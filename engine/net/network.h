// A run's connections: one match, hosted or joined, and any queries. Use it from one thread. While
// that thread is busy, as with a level that is loading, another keeps the connections alive.
#ifndef DIO_NET_NETWORK_H
#define DIO_NET_NETWORK_H

#include "net/address.h"
#include "net/talk.h"
#include "net/weather.h"

typedef struct dio_network dio_network;

// From 1, and never used again. Calls about one that has gone do nothing.
typedef int64_t dio_peer;

typedef struct dio_traffic {
    uint64_t sent, received; // Bytes in datagrams, without the headers of UDP and IP.
} dio_traffic;

typedef enum dio_bulletin_kind {
    DIO_BULLETIN_OPENED,
    DIO_BULLETIN_MESSAGE,
    DIO_BULLETIN_QUESTION, // Give dio_network_answer.
    DIO_BULLETIN_STATUS,   // Ends a query that succeeded.
    DIO_BULLETIN_CLOSED,   // Ends any other, a join, and a client that had opened.
} dio_bulletin_kind;

typedef struct dio_bulletin {
    dio_bulletin_kind kind;
    dio_peer peer;
    char identity[2 * crypto_sign_PUBLICKEYBYTES + 1]; // In hexadecimal. Empty on a client.
    dio_buffer message;
    dio_status status;
    dio_cause cause;
    char reason[DIO_LONGEST_REASON + 1];
} dio_bulletin;

// DIORAMA_NET_TIMEOUT in the environment gives the seconds of silence that end a connection.
dio_network *dio_network_create(dio_weather weather);

// Accepts NULL. Closes the match, and waits a moment for the farewells to arrive.
void dio_network_destroy(dio_network *network);

// These two need there to be no match. A port of 0 is filled in.
bool dio_network_host(dio_network *network, const dio_party *party, dio_address *address,
                      dio_error *err);
dio_peer dio_network_join(dio_network *network, const dio_party *party, const dio_address *address);

// 0 if DIO_MOST_QUERIES are out.
dio_peer dio_network_query(dio_network *network, const dio_address *address);

// Ends the match, if there is one. There is no more news of it. `reason` may be NULL.
void dio_network_close(dio_network *network, dio_cause cause, const char *reason);

// Changes terms that a match has borrowed.
void dio_network_revise(dio_network *network, dio_terms *borrowed, const dio_terms *next);

bool dio_network_has_match(const dio_network *network);
bool dio_network_is_hosting(const dio_network *network);
bool dio_network_is_active(const dio_network *network); // It has a match or a query.

// Takes what has arrived. The news of it is borrowed until the next, and NULL after the last.
void dio_network_poll(dio_network *network);
const dio_bulletin *dio_network_next(dio_network *network);

// The size is from 1 to dio_largest_message.
void dio_network_send(dio_network *network, dio_peer peer, dio_lane lane, const void *message,
                      size_t size);
void dio_network_flush(dio_network *network);

void dio_network_answer(dio_network *network, dio_peer peer, const dio_status *status);
void dio_network_drop(dio_network *network, dio_peer peer, dio_cause cause, const char *reason);

typedef struct dio_line_state {
    double round_trip_seconds;
    size_t backlog; // Reliable bytes that are not yet acknowledged.
} dio_line_state;

dio_line_state dio_network_measure(dio_network *network, dio_peer peer);
dio_traffic dio_network_traffic(dio_network *network);

#endif
