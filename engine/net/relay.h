// Passes datagrams on, both ways, through bad weather. It lies below ENet, so a lost one is really
// sent again, and it has a thread, so a delay is not rounded to ticks.
#ifndef DIO_NET_RELAY_H
#define DIO_NET_RELAY_H

#include <enet/enet.h>

#include "net/weather.h"

typedef struct dio_relay dio_relay;

// Listens at `*front`, filling in a port of 0, for what is meant for `target`. NULL on failure,
// with the cause in errno.
dio_relay *dio_relay_open(ENetAddress *front, ENetAddress target, dio_weather weather);

// Accepts NULL. What is on its way arrives at once.
void dio_relay_close(dio_relay *relay);

#endif
