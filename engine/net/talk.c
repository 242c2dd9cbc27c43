#include "net/talk.h"

#include "net/opening.h"
#include "net/words.h"

enum {
    PACKET_SIZE = 1200, // With its seal and ENet's heading, this still fits one datagram.
    // A client's quotas grow with the tick rate, since it sends its input every tick.
    MESSAGES_A_SECOND = 400,
    MESSAGES_A_TICK = 8,
    BYTES_A_SECOND = 64 << 10,
    BYTES_A_TICK = 256,
    // What may wait while this end is busy. Unreliable messages are let go long before that.
    SERVER_INBOX = 1 << 20,
    CLIENT_INBOX = 2 * DIO_LARGEST_BACKLOG,
    UNRELIABLE_SHARE = 16,
};

static bool serves(const dio_talk *talk)
{
    return talk->party->side == DIO_SERVING;
}

static void append(dio_buffer *buffer, const void *data, size_t size)
{
    if (size > 0) {
        DIO_RESERVE(*buffer, buffer->count + size);
        memcpy(buffer->items + buffer->count, data, size);
        buffer->count += (uint32_t)size;
    }
}

void dio_talk_begin(dio_talk *talk)
{
    talk->messages.rate = MESSAGES_A_SECOND + MESSAGES_A_TICK * talk->party->tick_rate;
    talk->bytes.rate = BYTES_A_SECOND + BYTES_A_TICK * talk->party->tick_rate;
    if (!serves(talk)) {
        dio_opening_greet(talk);
    }
}

void dio_talk_free(dio_talk *talk)
{
    free(talk->outbox[DIO_RELIABLE].items);
    free(talk->outbox[DIO_UNRELIABLE].items);
    free(talk->inbox.items);
    free(talk->sealed.items);
    sodium_memzero(talk, sizeof *talk);
}

size_t dio_largest_message(dio_side sender, dio_lane lane)
{
    return sender == DIO_SERVING && lane == DIO_RELIABLE ? DIO_LARGEST_SERVER_MESSAGE
                                                         : DIO_LARGEST_MESSAGE;
}

// Sending

void dio_talk_send_sealed(dio_talk *talk, dio_lane lane, const uint8_t *data, size_t size)
{
    DIO_RESERVE(talk->sealed, size + DIO_SEAL_SIZE);
    size_t sealed = dio_cipher_seal(&talk->cipher, lane, data, size, talk->sealed.items);
    talk->transmit(talk->context, lane, talk->sealed.items, sealed);
}

// A buffer that one large message has stretched is not kept for the rest of the match.
static void empty(dio_buffer *buffer)
{
    buffer->count = 0;
    if (buffer->capacity > SERVER_INBOX) {
        free(buffer->items);
        *buffer = (dio_buffer){0};
    }
}

static void flush_lane(dio_talk *talk, dio_lane lane)
{
    dio_buffer *outbox = &talk->outbox[lane];
    if (outbox->count > 0 && talk->stage == DIO_TALK_OPEN) {
        dio_talk_send_sealed(talk, lane, outbox->items, outbox->count);
        empty(outbox);
        empty(&talk->sealed);
    }
}

void dio_talk_flush(dio_talk *talk)
{
    flush_lane(talk, DIO_RELIABLE);
    flush_lane(talk, DIO_UNRELIABLE);
}

void dio_talk_say(dio_talk *talk, dio_lane lane, const void *message, size_t size)
{
    if (talk->stage != DIO_TALK_OPEN) {
        return;
    }
    dio_buffer *outbox = &talk->outbox[lane];
    if (outbox->count + size > PACKET_SIZE) {
        flush_lane(talk, lane);
    }
    uint8_t bytes[1 + DIO_LONGEST_COUNT];
    dio_writer head = dio_writer_of(bytes, sizeof bytes);
    if (outbox->count == 0) {
        dio_put_byte(&head, DIO_SEAL_MESSAGES);
    }
    dio_put_count(&head, size);
    append(outbox, head.data, head.size);
    append(outbox, message, size);
}

// Ending

void dio_talk_lose(dio_talk *talk, dio_cause cause, const char *reason)
{
    if (talk->stage != DIO_TALK_OVER) {
        talk->stage = DIO_TALK_OVER;
        talk->cause = cause;
        dio_words_clean(talk->reason, sizeof talk->reason, reason, strlen(reason));
    }
}

void dio_talk_end(dio_talk *talk, dio_cause cause, const char *reason)
{
    talk->inbox.count = talk->inbox_read = 0;
    if (talk->stage == DIO_TALK_OVER) {
        return;
    }
    flush_lane(talk, DIO_RELIABLE);
    dio_talk_lose(talk, cause, reason);
    if (talk->has_keys) {
        uint8_t bytes[2 + DIO_LONGEST_COUNT + DIO_LONGEST_REASON];
        dio_writer to = dio_writer_of(bytes, sizeof bytes);
        dio_put_byte(&to, DIO_SEAL_FAREWELL);
        dio_put_byte(&to, (uint8_t)cause);
        dio_put_words(&to, talk->reason);
        dio_talk_send_sealed(talk, DIO_RELIABLE, to.data, to.size);
    } else if (serves(talk)) {
        dio_opening_refuse(talk, talk->reason);
    }
}

void dio_talk_refuse_nonsense(dio_talk *talk)
{
    dio_talk_end(talk, DIO_CAUSE_DROPPED,
                 serves(talk) ? "the client sent a malformed packet"
                              : "the server sent a malformed packet");
}

// Hearing

void dio_talk_charge(dio_talk *talk, size_t bytes, double now)
{
    if (serves(talk) && !dio_quota_spend(&talk->bytes, (double)bytes, now)) {
        dio_talk_end(talk, DIO_CAUSE_DROPPED, "the client sent too many bytes a second");
    }
}

// Ends the talk unless every message is whole, and within the limits.
static bool vet_messages(dio_talk *talk, dio_lane lane, dio_reader from, double now)
{
    size_t largest = dio_largest_message(serves(talk) ? DIO_JOINING : DIO_SERVING, lane);
    do {
        uint64_t size = dio_take_count(&from);
        if (!dio_take_span(&from, size) || size == 0) {
            dio_talk_refuse_nonsense(talk);
        } else if (size > largest) {
            dio_talk_end(talk, DIO_CAUSE_DROPPED,
                         serves(talk) ? "the client sent a message that is too large"
                                      : "the server sent a message that is too large");
        } else if (serves(talk) && !dio_quota_spend(&talk->messages, 1, now)) {
            dio_talk_end(talk, DIO_CAUSE_DROPPED, "the client sent too many messages a second");
        }
    } while (talk->stage == DIO_TALK_OPEN && dio_reader_left(&from) > 0);
    return talk->stage == DIO_TALK_OPEN;
}

static void hear_messages(dio_talk *talk, dio_lane lane, const dio_reader *from, double now)
{
    if (!vet_messages(talk, lane, *from, now)) {
        return;
    }
    dio_buffer *inbox = &talk->inbox;
    size_t waiting = inbox->count - talk->inbox_read;
    if (talk->inbox_read > waiting) {
        memmove(inbox->items, inbox->items + talk->inbox_read, waiting);
        inbox->count = (uint32_t)waiting;
        talk->inbox_read = 0;
    }
    size_t room = serves(talk) ? SERVER_INBOX : CLIENT_INBOX;
    if (waiting + dio_reader_left(from) > room && lane == DIO_RELIABLE) {
        dio_talk_end(talk, DIO_CAUSE_DROPPED, "more was sent than could be handled");
    } else if (waiting < room / UNRELIABLE_SHARE || lane == DIO_RELIABLE) {
        append(inbox, from->at, dio_reader_left(from));
    }
}

// A client's words are its own, so a server repeats none of them as the reason.
static void hear_farewell(dio_talk *talk, dio_reader *from)
{
    uint8_t cause = dio_take_byte(from);
    char reason[DIO_LONGEST_REASON + 1];
    dio_take_words(from, reason, sizeof reason);
    if (!dio_reader_is_done(from) || cause >= DIO_CAUSES) {
        dio_talk_refuse_nonsense(talk);
    } else if (serves(talk)) {
        dio_talk_lose(talk, DIO_CAUSE_CLOSED, "the player left");
    } else {
        dio_talk_lose(talk, (dio_cause)cause, reason);
    }
}

static void hear_sealed(dio_talk *talk, dio_lane lane, dio_reader from, double now)
{
    uint8_t seal = dio_take_byte(&from);
    bool is_in_order = !from.failed && lane == DIO_RELIABLE;
    bool is_proving = is_in_order && talk->stage == DIO_TALK_PROVING;
    if (seal == DIO_SEAL_MESSAGES && talk->stage == DIO_TALK_OPEN) {
        hear_messages(talk, lane, &from, now);
    } else if (seal == DIO_SEAL_FAREWELL && is_in_order) {
        hear_farewell(talk, &from);
    } else if (seal == DIO_SEAL_PROOF && is_proving && serves(talk)) {
        dio_opening_hear_proof(talk, &from);
    } else if (seal == DIO_SEAL_ADMISSION && is_proving && !serves(talk)) {
        talk->stage = DIO_TALK_OPEN;
        talk->has_opened = true;
    } else {
        dio_talk_refuse_nonsense(talk);
    }
}

void dio_talk_hear(dio_talk *talk, dio_lane lane, uint8_t *packet, size_t size, double now)
{
    // An unreliable packet may overtake the admission.
    if (talk->stage == DIO_TALK_OVER || (lane != DIO_RELIABLE && talk->stage != DIO_TALK_OPEN)) {
        return;
    }
    if (talk->stage == DIO_TALK_GREETING) {
        dio_reader from = dio_reader_of(packet, size);
        dio_opening_hear_greeting(talk, &from);
    } else if (talk->has_keys) {
        hear_sealed(talk, lane, dio_cipher_open(&talk->cipher, lane, packet, size), now);
    } else {
        dio_talk_refuse_nonsense(talk);
    }
}

dio_reader dio_talk_take(dio_talk *talk)
{
    dio_buffer *inbox = &talk->inbox;
    if (talk->inbox_read == inbox->count) {
        empty(inbox);
        talk->inbox_read = 0;
        return (dio_reader){.failed = true};
    }
    dio_reader from =
        dio_reader_of(inbox->items + talk->inbox_read, inbox->count - talk->inbox_read);
    uint64_t size = dio_take_count(&from);
    const uint8_t *message = dio_take_span(&from, size);
    talk->inbox_read = (size_t)(from.at - inbox->items);
    return dio_reader_of(message, size);
}
