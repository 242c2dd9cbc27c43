// What one end of a connection may ask of the other. docs/formats.md states these.
#ifndef DIO_NET_QUOTAS_H
#define DIO_NET_QUOTAS_H

#include <math.h>
#include <stdbool.h>

enum {
    DIO_MOST_PEERS = 256,
    DIO_MOST_PEERS_AN_ADDRESS = 64,
    DIO_MOST_QUERIES = 64,
    DIO_LARGEST_MESSAGE = 16 << 10, // But for a server's reliable ones.
    DIO_LARGEST_SERVER_MESSAGE = 16 << 20,
    DIO_LARGEST_BACKLOG = 32 << 20, // Sent, and not yet acknowledged.
    DIO_LONGEST_REASON = 512,
    DIO_LONGEST_PASSWORD = 256,
    DIO_SILENCE_SECONDS = 10,
    DIO_BURST_SECONDS = 5,
};

// A steady rate, of which DIO_BURST_SECONDS' worth may be saved up. It starts full, with only
// `rate` set.
typedef struct dio_quota {
    double rate; // A second.
    double paid_until;
} dio_quota;

// False, and nothing is spent, if there is too little.
static inline bool dio_quota_spend(dio_quota *quota, double amount, double now)
{
    double until = fmax(quota->paid_until, now) + amount / quota->rate;
    if (until > now + DIO_BURST_SECONDS) {
        return false;
    }
    quota->paid_until = until;
    return true;
}

#endif
