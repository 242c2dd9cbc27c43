// A game's network, and what the player has allowed it. Nothing is made until it is needed.
#ifndef DIO_LUA_ONLINE_H
#define DIO_LUA_ONLINE_H

#include "net/catalog.h"
#include "net/network.h"
#include "platform/events.h"

// From the command line. The texts are borrowed, and NULL if they were not given.
typedef struct dio_net_flags {
    const char *host, *join, *password;
    dio_weather weather;
} dio_net_flags;

// {0} is offline.
typedef struct dio_online {
    dio_net_flags flags;
    dio_network *network;
    dio_catalog *catalog;
    double asked_until; // The player has lately pressed something.
} dio_online;

void dio_online_destroy(dio_online *online);

// Give it only what comes from a real device.
void dio_online_notice(dio_online *online, const dio_event *event);

// A script may reach past this machine only in answer to the player.
bool dio_online_allows(const dio_online *online, const dio_address *address);

// After a reload, so that a client with the saved files is let in. If files have come or gone it
// does nothing, since peers go on using the old numbers.
void dio_online_review(dio_online *online, const dio_files *files);

dio_network *dio_online_network(dio_online *online);

static inline bool dio_online_is_active(const dio_online *online)
{
    return online->network && dio_network_is_active(online->network);
}

#endif
