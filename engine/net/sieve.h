// Keeps from ENet the datagrams that would cost it far more than they cost their sender, and that
// no honest one sends. Private to this folder.
#ifndef DIO_NET_SIEVE_H
#define DIO_NET_SIEVE_H

#include <enet/enet.h>

// For a host's `intercept`: 1 discards the datagram that it has just read.
int ENET_CALLBACK dio_sieve_for_client(ENetHost *host, ENetEvent *event);
int ENET_CALLBACK dio_sieve_for_server(ENetHost *host, ENetEvent *event);

#endif
