#include "net/sieve.h"

#include "net/bytes.h"

enum {
    SMALLEST_FRAGMENT = ENET_PROTOCOL_MINIMUM_MTU / 2,
    MOST_OUT_OF_ORDER = 1024,
    MOST_BYTES_AT_ONCE = 2 << 20, // More than any client's quota, which is only checked afterwards.
};

static const size_t COMMAND_SIZES[ENET_PROTOCOL_COMMAND_MASK + 1] = {
    [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
    [ENET_PROTOCOL_COMMAND_CONNECT] = sizeof(ENetProtocolConnect),
    [ENET_PROTOCOL_COMMAND_VERIFY_CONNECT] = sizeof(ENetProtocolVerifyConnect),
    [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
    [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
    [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
    [ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE] = sizeof(ENetProtocolSendUnreliable),
    [ENET_PROTOCOL_COMMAND_SEND_FRAGMENT] = sizeof(ENetProtocolSendFragment),
    [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
    [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
    [ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT] = sizeof(ENetProtocolSendFragment),
};

typedef struct survey {
    size_t peer;         // That the datagram says it is from.
    enet_uint32 claimed; // The size of the largest packet that it has a fragment of.
} survey;

// ENet sets aside a bit for each fragment that is claimed, outside all of its limits.
static bool is_honest_fragment(const ENetProtocolSendFragment *fragment, survey *seen)
{
    enet_uint32 size = ENET_NET_TO_HOST_32(fragment->totalLength);
    seen->claimed = size > seen->claimed ? size : seen->claimed;
    return ENET_NET_TO_HOST_32(fragment->fragmentCount) <= size / SMALLEST_FRAGMENT + 1;
}

static bool takes_honest_command(dio_reader *from, survey *seen)
{
    int kind = *from->at & ENET_PROTOCOL_COMMAND_MASK;
    ENetProtocol command = {0};
    dio_take_bytes(from, &command, COMMAND_SIZES[kind]);
    switch (kind) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return dio_take_span(from, ENET_NET_TO_HOST_16(command.sendReliable.dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return dio_take_span(from, ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return dio_take_span(from, ENET_NET_TO_HOST_16(command.sendFragment.dataLength)) &&
               is_honest_fragment(&command.sendFragment, seen);
    default:
        return COMMAND_SIZES[kind] > 0 && !from->failed;
    }
}

static bool is_honest(const ENetHost *host, survey *seen)
{
    dio_reader from = dio_reader_of(host->receivedData, host->receivedDataLength);
    enet_uint16 heading = 0;
    dio_take_bytes(&from, &heading, sizeof heading);
    heading = ENET_NET_TO_HOST_16(heading);
    seen->peer = heading & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    dio_take_span(&from, heading & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? sizeof(enet_uint16) : 0);
    for (int count = 0; dio_reader_left(&from) > 0; count++) {
        if (count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS || !takes_honest_command(&from, seen)) {
            return false;
        }
    }
    return !from.failed;
}

// ENet walks through all that is waiting for an earlier packet to find each newcomer its place.
// A client that has piled up this much is not heard again, and so times out.
static bool has_piled_up(const ENetPeer *peer)
{
    size_t waiting = 0;
    for (size_t i = 0; i < peer->channelCount; i++) {
        ENetList *lists[] = {&peer->channels[i].incomingReliableCommands,
                             &peer->channels[i].incomingUnreliableCommands};
        for (size_t k = 0; k < 2; k++) {
            for (ENetListIterator at = enet_list_begin(lists[k]); at != enet_list_end(lists[k]);
                 at = enet_list_next(at)) {
                waiting++;
            }
        }
    }
    return waiting > MOST_OUT_OF_ORDER || peer->incomingDataTotal > MOST_BYTES_AT_ONCE;
}

int ENET_CALLBACK dio_sieve_for_client(ENetHost *host, ENetEvent *event)
{
    (void)event;
    return !is_honest(host, &(survey){0});
}

int ENET_CALLBACK dio_sieve_for_server(ENetHost *host, ENetEvent *event)
{
    (void)event;
    survey seen = {0};
    if (!is_honest(host, &seen)) {
        return 1;
    }
    ENetPeer *peer = seen.peer < host->peerCount ? &host->peers[seen.peer] : NULL;
    if (!peer || has_piled_up(peer)) {
        return peer != NULL;
    }
    // ENet would only ignore a packet that is too large. This spends its sender's quota.
    if (seen.claimed > host->maximumPacketSize &&
        peer->address.host == host->receivedAddress.host &&
        peer->address.port == host->receivedAddress.port) {
        peer->incomingDataTotal += MOST_BYTES_AT_ONCE / 2;
    }
    return 0;
}
