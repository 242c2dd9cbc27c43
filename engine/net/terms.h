// What both ends must have alike in order to play together.
#ifndef DIO_NET_TERMS_H
#define DIO_NET_TERMS_H

#include "base/error.h"
#include "files/mods.h"
#include "net/bytes.h"

enum { DIO_DIGEST_SIZE = 16, DIO_TERMS_NAME_SIZE = 65 };

typedef enum dio_content {
    DIO_CONTENT_SCRIPTS,
    DIO_CONTENT_DATA,
    DIO_CONTENT_MEDIA,
    DIO_CONTENTS
} dio_content;

// The game, or one mod.
typedef struct dio_fingerprint {
    char name[DIO_TERMS_NAME_SIZE];
    uint8_t digests[DIO_CONTENTS][DIO_DIGEST_SIZE];
} dio_fingerprint;

typedef struct dio_terms {
    char version[DIO_TERMS_NAME_SIZE]; // The engine's.
    dio_fingerprint game;
    dio_fingerprint mods[DIO_MOST_MODS]; // In load order.
    uint32_t mod_count;
} dio_terms;

void dio_terms_write(const dio_terms *terms, dio_writer *to);
void dio_terms_read(dio_terms *terms, dio_reader *from);

// If they differ, `err` tells the client's player how.
bool dio_terms_agree(const dio_terms *server, const dio_terms *client, dio_error *err);

#endif
