// Where a server is, as people write it and as ENet wants it.
#ifndef DIO_NET_ADDRESS_H
#define DIO_NET_ADDRESS_H

#include <stdint.h>

#include "base/error.h"

typedef struct dio_address {
    char host[256]; // An IPv4 address or a name. "localhost" is read as "127.0.0.1".
    uint16_t port;
} dio_address;

// ADDRESS:PORT, to join. To listen on, the address is in figures, or left out to mean all of this
// machine's, and the port may be 0.
bool dio_address_parse(const char *text, bool listens, dio_address *out, dio_error *err);

// Never true of a name, since looking one up already leaves the machine.
bool dio_address_is_loopback(const dio_address *address);

// Turns a name into an address on a thread of its own. Figures are ready at once.
typedef struct dio_lookup dio_lookup;

typedef enum dio_lookup_state {
    DIO_LOOKUP_BUSY,
    DIO_LOOKUP_FOUND,
    DIO_LOOKUP_FAILED
} dio_lookup_state;

dio_lookup *dio_lookup_begin(const dio_address *address);
dio_lookup_state dio_lookup_poll(dio_lookup *lookup, uint32_t *host); // In network order.
void dio_lookup_end(dio_lookup *lookup);                              // Accepts NULL. Never waits.

#endif
