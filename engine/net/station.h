// One socket and the connections on it: a server's, or the one of a client or a query.
// Private to this folder.
#ifndef DIO_NET_STATION_H
#define DIO_NET_STATION_H

#include "net/connection.h"
#include "net/relay.h"

enum { DIO_DOORS = 256 };

// What all of a network's stations have in common.
typedef struct dio_commons {
    dio_weather weather;
    double silence_seconds;
    dio_peer last_id;
    dio_traffic traffic;
} dio_commons;

typedef struct dio_station {
    dio_commons *commons;
    dio_party party;
    dio_address address;
    dio_lookup *lookup;
    ENetHost *host;
    dio_relay *relay;
    DIO_ARRAY(dio_connection *) connections; // In order of id.
    dio_quota doors[DIO_DOORS];              // New connections, by a hash of the address.
    uint8_t door_key[crypto_shorthash_KEYBYTES];
    bool is_closed;
} dio_station;

// NULL on failure. A port of 0 is filled in.
dio_station *dio_station_listen(dio_commons *commons, const dio_party *party, dio_address *address,
                                dio_error *err);

// It has one connection, whose end tells of any failure.
dio_station *dio_station_call(dio_commons *commons, const dio_party *party,
                              const dio_address *address);

void dio_station_destroy(dio_station *station);

// Takes what has arrived, and lets go of the connections that are done with.
void dio_station_serve(dio_station *station);
void dio_station_flush(dio_station *station);

// Ends every talk, with nobody to be told at this end.
void dio_station_close(dio_station *station, dio_cause cause, const char *reason);
bool dio_station_is_spent(const dio_station *station);

#endif
