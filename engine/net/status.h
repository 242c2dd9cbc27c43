// What a server tells anyone who asks.
#ifndef DIO_NET_STATUS_H
#define DIO_NET_STATUS_H

#include "net/terms.h"

typedef struct dio_status {
    char game[DIO_TERMS_NAME_SIZE], version[DIO_TERMS_NAME_SIZE];
    char level[256], mode[256];
    uint32_t players, max_players, spectators;
    bool has_password;
} dio_status;

void dio_status_write(const dio_status *status, dio_writer *to);
void dio_status_read(dio_status *status, dio_reader *from);

#endif
