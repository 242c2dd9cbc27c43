// One end of one connection: packets in, and packets and messages out. It knows of no socket.
//
// Each end's first packet is in the clear, and starts with DIO_MAGIC and its protocol's number,
// whatever the version. All after are sealed, and start with a dio_seal.
#ifndef DIO_NET_TALK_H
#define DIO_NET_TALK_H

#include "net/handshake.h"
#include "net/quotas.h"
#include "net/status.h"

#define DIO_MAGIC "DIORAMA"

enum { DIO_PROTOCOL = 1 };

// Follows the protocol's number.
typedef enum dio_greeting {
    DIO_GREETING_PLAY,
    DIO_GREETING_STATUS,
    DIO_GREETING_REFUSAL
} dio_greeting;

typedef enum dio_seal {
    DIO_SEAL_PROOF,
    DIO_SEAL_ADMISSION,
    DIO_SEAL_MESSAGES, // Each is a count of bytes, and those bytes.
    DIO_SEAL_FAREWELL,
} dio_seal;

typedef enum dio_side { DIO_SERVING, DIO_JOINING, DIO_ASKING } dio_side;

typedef enum dio_talk_stage {
    DIO_TALK_GREETING,
    DIO_TALK_PROVING,
    DIO_TALK_QUESTIONED, // A server owes its status.
    DIO_TALK_OPEN,
    DIO_TALK_OVER,
} dio_talk_stage;

typedef enum dio_cause {
    DIO_CAUSE_CLOSED, // In good order.
    DIO_CAUSE_REFUSED,
    DIO_CAUSE_KICKED,
    DIO_CAUSE_DROPPED, // For a fault.
    DIO_CAUSE_LOST,
    DIO_CAUSES
} dio_cause;

// Who one end is. The terms are borrowed, and NULL for asking. Only joining needs an identity.
typedef struct dio_party {
    dio_side side;
    const dio_terms *terms;
    dio_identity identity;
    char password[DIO_LONGEST_PASSWORD + 1];
    int tick_rate;
} dio_party;

typedef void dio_transmit(void *context, dio_lane lane, const uint8_t *packet, size_t size);

typedef DIO_ARRAY(uint8_t) dio_buffer;

// Starts with only the first three set. `party` is borrowed.
typedef struct dio_talk {
    const dio_party *party;
    dio_transmit *transmit;
    void *context;

    dio_talk_stage stage;
    bool has_opened, has_keys, has_status;
    dio_handshake handshake;
    dio_cipher cipher;
    uint8_t identity[crypto_sign_PUBLICKEYBYTES]; // A client's, once it has opened.
    dio_status status;
    dio_quota messages, bytes;
    dio_buffer outbox[DIO_LANES], inbox, sealed;
    size_t inbox_read;
    dio_cause cause; // Once it is over.
    char reason[DIO_LONGEST_REASON + 1];
} dio_talk;

// When the two ends can reach each other.
void dio_talk_begin(dio_talk *talk);
void dio_talk_free(dio_talk *talk);

// Any bytes are safe. They are overwritten.
void dio_talk_hear(dio_talk *talk, dio_lane lane, uint8_t *packet, size_t size, double now);

// Counts whole datagrams against a client, so that what never becomes a packet is limited too.
void dio_talk_charge(dio_talk *talk, size_t bytes, double now);

// The next message, until the talk is next used. The reader has failed if there is none.
dio_reader dio_talk_take(dio_talk *talk);

size_t dio_largest_message(dio_side sender, dio_lane lane);

// Queues a message that is not too large. Does nothing unless the talk is open.
void dio_talk_say(dio_talk *talk, dio_lane lane, const void *message, size_t size);
void dio_talk_flush(dio_talk *talk);

// Gives a status, with the game, version and password filled in, if one is owed.
void dio_talk_answer(dio_talk *talk, dio_status status);

// Tells the other end why, after all that is queued. Messages not yet taken are discarded.
void dio_talk_end(dio_talk *talk, dio_cause cause, const char *reason);

// The other end has gone. Its messages can still be taken.
void dio_talk_lose(dio_talk *talk, dio_cause cause, const char *reason);

// For this folder.
void dio_talk_send_sealed(dio_talk *talk, dio_lane lane, const uint8_t *data, size_t size);
void dio_talk_refuse_nonsense(dio_talk *talk);

#endif
